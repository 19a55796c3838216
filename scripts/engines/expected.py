"""What each tool's model must be like. Every check yields its faults."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from parts import Box, Json, Part, Vector, box_of, box_round, size_of

Faults = Iterator[str]
# Places agree within this part of the model's size, as they are 32-bit numbers.
TOLERANCE = 1e-5
# The height of an island's elevation 1.
PEAK = 110


@dataclass
class Model:
    parts: list[Part]
    is_gltf: bool

    def named(self, start: str) -> list[Part]:
        return [part for part in self.parts if part.name.startswith(start)]

    def __post_init__(self) -> None:
        self.slack = TOLERANCE * max(size_of(box_round(self.parts)))

    def near(self, what: str, found: Vector, wanted: Vector) -> Faults:
        if not math.dist(found, wanted) <= self.slack:
            yield f"{what} is {found}, not {wanted}"

    def fills(self, what: str, found: Box, wanted: Box) -> Faults:
        yield from self.near(f"the least corner of {what}", found[0], wanted[0])
        yield from self.near(f"the greatest corner of {what}", found[1], wanted[1])


def equal(what: str, found: object, wanted: object) -> Faults:
    if found != wanted:
        yield f"{what}: {found}, not {wanted}"


def as_declared(model: Model, declared: list[Part]) -> Faults:
    """The engine has all that is in the file."""
    found = {part.name: part for part in model.parts}
    yield from equal("parts", len(model.parts), len(declared))
    for wanted in declared:
        name = wanted.name
        if not (part := found.get(name)):
            yield f"{name} is missing"
            continue
        for key in ("parent", "triangles", "has_uvs", "has_colours"):
            yield from equal(f"{name}, {key}", getattr(part, key), getattr(wanted, key))
        yield from model.near(f"the origin of {name}", part.origin, wanted.origin)
        yield from model.fills(name, part.box, wanted.box)
        for material in wanted.materials:
            # An engine makes up a name for a material that has none.
            if not any(
                material.name in ("", other.name)
                and (material.alpha, material.images) == (other.alpha, other.images)
                for other in part.materials
            ):
                yield f"{name} has {part.materials}, without {material}"


def ground(model: Model, vertices: Iterable[Vector]) -> Faults:
    yield from model.fills("the ground", box_round(model.parts), box_of(vertices))
    if any(part.area_facing_up <= 0 for part in model.parts):
        yield "the ground does not face up"


def mesh(model: Model, result: Json) -> Faults:
    """Points and triangles, level or at heights, with the plane's y along −z."""
    points, triangles = result["points"], result["triangles"]
    heights = result.get("heights", [0] * len(points))
    used = {corner for triangle in triangles for corner in triangle}
    yield from ground(model, [(points[k][0], heights[k], -points[k][1]) for k in used])
    count = sum(part.triangles for part in model.parts)
    yield from equal("triangles", count, len(triangles))


def island(model: Model, result: Json) -> Faults:
    xmin, ymin, xmax, ymax = result["bounds"]
    middle = (xmin + xmax) / 2, (ymin + ymax) / 2
    sites = zip(result["points"], result["elevation"], strict=True)
    vertices = [(x - middle[0], PEAK * z, middle[1] - y) for (x, y), z in sites]
    land = Model(model.named("island"), model.is_gltf)
    yield from ground(land, vertices)
    yield from equal("the island's colours", land.parts[0].has_colours, True)


def shards(model: Model, result: Json) -> Faults:
    """Those of `fracture`, which stand upright, or those of `shatter`."""
    found = {part.name: part for part in model.named("shard")}
    yield from equal("shards", len(found), len(result["shards"]))
    for number, shard in enumerate(result["shards"], 1):
        name = f"shard {number}"
        if not (part := found.get(name)):
            yield f"{name} is missing"
            continue
        if "rings" in shard:
            depths = [corner[2] for corner in part.box]
            vertices = [(x, y, z) for x, y in shard["rings"][0] for z in depths]
        else:
            vertices = shard["vertices"]
            yield from equal(
                f"{name}, triangles", part.triangles, len(shard["triangles"])
            )
        yield from model.fills(name, part.box, box_of(vertices))
        if part.volume <= 0:
            yield f"{name} is flat or inside out"
        if model.is_gltf:
            pivot = [*shard["pivot"], 0][:3]
            yield from model.near(f"the pivot of {name}", part.origin, pivot)
            yield from colliders(model, part)
    if model.is_gltf and result["tool"] == "shatter":
        names = {
            material.name for part in found.values() for material in part.materials
        }
        yield from equal("materials", names, {"outside", "inside"})


def colliders(model: Model, shard: Part) -> Faults:
    parts = model.named(f"UCX_{shard.name}_")
    if parts and sum(part.volume for part in parts) < 0.9 * shard.volume:
        yield f"the colliders of {shard.name} do not hold it"
    for part in parts:
        yield from equal(f"{part.name}, parent", part.parent, shard.name)
        yield from equal(
            f"{part.name}, ending", part.name.split("-")[-1], "convcolonly"
        )
        materials = [(material.name, material.alpha) for material in part.materials]
        yield from equal(f"{part.name}, materials", materials, [("collider", 0)])


def shards_with_colliders(model: Model, result: Json) -> Faults:
    yield from shards(model, result)
    parents = {part.parent for part in model.named("UCX_")}
    wanted = len(result["shards"]) if model.is_gltf else 0
    yield from equal("shards with colliders", len(parents), wanted)


def shards_alone(model: Model, result: Json) -> Faults:
    yield from shards(model, result)
    yield from equal("colliders", len(model.named("UCX_")), 0)


def dungeon(model: Model, result: Json) -> Faults:
    """Level floors, one over another, each with walls that rise from it."""
    plans = result.get("floors") or [result["tiles"]]
    found = {part.name: part for part in model.parts}
    yield from equal("floors", len(model.named("floor")), len(plans))
    yield from equal("stairs", bool(model.named("stairs")), len(plans) > 1)
    levels = []
    for number, plan in enumerate(plans, 1):
        floor, walls = found.get(f"floor {number}"), found.get(f"walls {number}")
        if not floor or not walls:
            yield f"floor {number} or its walls are missing"
            continue
        levels.append(floor.box[1][1])
        if walls.box[1][1] <= levels[-1] or size_of(floor.box)[1] >= 1:
            yield f"floor {number} does not lie level, under its walls"
        dug = box_of(
            (column, row)
            for row, line in enumerate(plan)
            for column, tile in enumerate(line)
            if tile != "#"
        )
        # A tile is a unit, and the floor may go on under the walls at either end.
        tiles = [side + 1 for side in size_of(dug)]
        size = size_of(floor.box)[::2]
        if not all(-0.01 < a - b < 2.01 for a, b in zip(size, tiles, strict=True)):
            yield f"floor {number} measures {size}, and has {tiles} tiles"
    if levels not in (sorted(set(levels)), sorted(set(levels), reverse=True)):
        yield f"the floors are not in order: they are at {levels}"


def material(model: Model, result: Json) -> Faults:
    if not all(part.has_uvs and part.materials[0].images >= 3 for part in model.parts):
        yield "the material's maps are missing"


Check = Callable[[Model, Json], Faults]

# For each case, the command line and its check.
CASES: dict[str, tuple[str, Check]] = {
    "ear-clipping": ("ear-clipping", mesh),
    "delaunay": ("delaunay", mesh),
    "refine": ("refine", mesh),
    "navmesh": ("navmesh", mesh),
    "terrain": ("terrain --preset hills", mesh),
    "island": ("island", island),
    "dungeon": ("dungeon --preset tower", dungeon),
    "fracture": ("fracture", shards_with_colliders),
    "fracture-glass": ("fracture --pattern glass", shards_with_colliders),
    "fracture-bare": ("fracture --colliders=false", shards_alone),
    "shatter": ("shatter", shards_with_colliders),
    "shatter-bare": ("shatter --colliders=false", shards_alone),
    "texture": ("texture --preset cobblestone", material),
}
