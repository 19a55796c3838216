"""What an engine has made of a file, and what the file itself says that it should."""

import json
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Vector = Sequence[float]
# The least and the greatest corner.
Box = Sequence[Vector]
Json = dict[str, Any]


@dataclass
class Material:
    name: str
    alpha: float
    images: int


@dataclass
class Part:
    """A node with a mesh. Places are in the world, with y up."""

    name: str
    parent: str | None = None
    origin: Vector = (0, 0, 0)
    box: Box = ()
    triangles: int = 0
    materials: list[Material] = field(default_factory=list)
    has_uvs: bool = False
    has_colours: bool = False
    # Only engines give these two. Each is negative if the triangles face the wrong way.
    area_facing_up: float = 0
    volume: float = 0


def box_of(points: Iterable[Vector]) -> Box:
    axes = list(zip(*points, strict=True))
    return [[min(axis) for axis in axes], [max(axis) for axis in axes]]


def box_round(parts: Iterable[Part]) -> Box:
    return box_of(corner for part in parts for corner in part.box)


def size_of(box: Box) -> Vector:
    return [high - low for low, high in zip(*box, strict=True)]


def plus(a: Vector, b: Vector) -> Vector:
    return [x + y for x, y in zip(a, b, strict=True)]


def declared_in(path: Path) -> list[Part]:
    data = path.read_bytes()
    if path.suffix == ".obj":
        return in_obj(data.decode())
    if path.suffix == ".glb":
        data = data[20 : 20 + struct.unpack_from("<I", data, 12)[0]]
    gltf = json.loads(data)
    roots = gltf["scenes"][0]["nodes"]
    return [part for root in roots for part in in_node(gltf, root, Part(""))]


def in_node(gltf: Json, index: int, parent: Part) -> Iterable[Part]:
    node = gltf["nodes"][index]
    assert not {"rotation", "scale", "matrix"} & set(node), "Only shifts are read."
    origin = plus(parent.origin, node.get("translation", (0, 0, 0)))
    part = Part(node["name"], parent.name or None, origin)
    for primitive in (
        gltf["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []
    ):
        attributes = primitive["attributes"]
        positions = gltf["accessors"][attributes["POSITION"]]
        corners = (plus(origin, positions[end]) for end in ("min", "max"))
        part.box = box_of([*part.box, *corners])
        part.triangles += gltf["accessors"][primitive["indices"]]["count"] // 3
        part.materials.append(material_of(gltf["materials"][primitive["material"]]))
        part.has_uvs |= "TEXCOORD_0" in attributes
        part.has_colours |= "COLOR_0" in attributes
    if part.triangles:
        yield part
    for child in node.get("children", []):
        yield from in_node(gltf, child, part)


def material_of(material: Json) -> Material:
    surface = material.get("pbrMetallicRoughness", {})
    is_opaque = material.get("alphaMode", "OPAQUE") == "OPAQUE"
    alpha = 1 if is_opaque else surface.get("baseColorFactor", [1] * 4)[3]
    slots = {**material, **surface}
    images = {slots[key]["index"] for key in slots if key.endswith("Texture")}
    return Material(material.get("name", ""), alpha, len(images))


def in_obj(text: str) -> list[Part]:
    parts: list[Part] = []
    vertices: list[Vector] = []
    materials: list[Material] = []
    for line in text.splitlines():
        keyword, _, rest = line.partition(" ")
        if keyword == "o":
            parts.append(Part(rest))
        elif keyword == "v":
            vertices.append([float(word) for word in rest.split()[:3]])
        elif keyword == "usemtl":
            materials = [Material(rest, 1, 0)]
        elif keyword == "f":
            part = parts[-1]
            corners = [word.split("/") for word in rest.split()]
            places = (vertices[int(corner[0]) - 1] for corner in corners)
            part.box = box_of([*part.box, *places])
            part.triangles += len(corners) - 2
            part.has_uvs |= any(corners[0][1:2])
            part.materials += [new for new in materials if new not in part.materials]
    return parts
