"""Imports files into Blender with its default settings, and writes FILE.blender.json
and FILE.blender.png beside each. The JSON is a list of `parts.Part`, but with z up.
"""

import json
import sys
from pathlib import Path

import bpy
from mathutils import Vector
from parts import Box, Json, box_of


def describe_material(material: bpy.types.Material) -> Json:
    nodes = material.node_tree.nodes
    surface = next(node for node in nodes if node.type == "BSDF_PRINCIPLED")
    images = [node.image for node in nodes if node.type == "TEX_IMAGE"]
    return {
        "name": material.name,
        "alpha": surface.inputs["Alpha"].default_value,
        "images": len({image.name for image in images if image and image.size[0]}),
    }


def describe(part: bpy.types.Object) -> Json:
    mesh = part.data
    vertices = [part.matrix_world @ vertex.co for vertex in mesh.vertices]
    # Measuring from a vertex keeps the digits of a small part that is far away.
    triangles = [
        [vertices[corner] - vertices[0] for corner in triangle.vertices]
        for triangle in mesh.loop_triangles
    ]
    return {
        "name": part.name,
        "parent": part.parent and part.parent.name,
        "origin": list(part.matrix_world.translation),
        "box": box_of(vertices),
        "triangles": len(triangles),
        "materials": [describe_material(each) for each in mesh.materials if each],
        "has_uvs": bool(mesh.uv_layers),
        "has_colours": bool(mesh.color_attributes),
        "area_facing_up": sum((b - a).cross(c - a).z / 2 for a, b, c in triangles),
        "volume": sum(a.dot(b.cross(c)) / 6 for a, b, c in triangles),
    }


def render(box: Box, path: str) -> None:
    scene = bpy.context.scene
    low, high = (Vector(corner) for corner in box)
    size = (high - low).length
    for kind, data, direction in [
        ("sun", bpy.data.lights.new("sun", "SUN"), Vector((-1, -1, 1.5))),
        ("camera", bpy.data.cameras.new("camera"), Vector((0.5, -1, 0.8))),
    ]:
        thing = bpy.data.objects.new(kind, data)
        thing.location = (low + high) / 2 + direction.normalized() * 1.7 * size
        thing.rotation_euler = direction.to_track_quat("Z", "Y").to_euler()
        scene.collection.objects.link(thing)
    bpy.data.lights["sun"].energy = 2.5
    scene.camera = bpy.data.objects["camera"]
    scene.camera.data.clip_start, scene.camera.data.clip_end = size / 10, size * 10
    scene.world = bpy.data.worlds.new("sky")
    scene.view_settings.view_transform = "Standard"
    # Cycles needs no display. A ray may have to pass through many unseen colliders.
    scene.render.engine = "CYCLES"
    scene.cycles.samples, scene.cycles.use_denoising = 12, False
    scene.cycles.transparent_max_bounces = 256
    scene.render.resolution_x, scene.render.resolution_y = 400, 300
    scene.render.filepath = path
    bpy.ops.render.render(write_still=True)


def main() -> None:
    print(f"Blender {bpy.app.version_string}", flush=True)
    for path in sys.argv[1:]:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        if path.endswith(".obj"):
            bpy.ops.wm.obj_import(filepath=path)
        else:
            bpy.ops.import_scene.gltf(filepath=path)
        bpy.context.view_layer.update()
        meshes = [each for each in bpy.data.objects if each.type == "MESH"]
        parts = [describe(each) for each in meshes]
        Path(f"{path}.blender.json").write_text(json.dumps(parts))
        # Shards are drawn a little apart, so that their broken faces show.
        for each in meshes:
            if each.name.startswith("shard"):
                each.location *= 1.15
        corners = (corner for part in parts for corner in part["box"])
        render(box_of(corners), f"{path}.blender.png")


main()
