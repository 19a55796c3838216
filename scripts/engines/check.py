"""Writes the models, has both engines import them, and checks what they found.

Run by scripts/check-engines as: check.py PROGRAM FOLDER [WORD …]
"""

import json
import re
import subprocess
import sys
import zipfile
from itertools import chain
from pathlib import Path

from expected import CASES, Model, as_declared
from parts import Json, Material, Part, box_of, declared_in

HERE = Path(__file__).parent
ENGINES = {
    "blender": [sys.executable, str(HERE / "in_blender.py")],
    "three": ["node", str(HERE / "in-three.js")],
}


def run(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def model_formats(program: str, tool: str) -> list[str]:
    """Those of a tool's formats that are models, as its help lists them."""
    listed = re.search(r"The format: (.*)", run(program, tool, "--help"))
    return re.findall(r"\b(?:gltf|glb|obj)\b", listed[1]) if listed else []


def write(program: str, case: str, folder: Path) -> tuple[list[Path], Json]:
    """A case's models, and its JSON result."""
    command = [program, *CASES[case][0].split()]
    if command[1] == "texture":
        archive = folder / f"{case}.zip"
        run(*command, "--size", "256", "-o", str(archive))
        with zipfile.ZipFile(archive) as maps:
            maps.extractall(folder / case)
        return [(folder / case / "material.gltf")], {}
    paths = [folder / f"{case}.{end}" for end in model_formats(program, command[1])]
    for path in paths:
        run(*command, "-o", str(path))
    return paths, json.loads(run(*command))


def imported(engine: str, path: Path) -> list[Part]:
    parts = []
    for found in json.loads(Path(f"{path}.{engine}.json").read_text()):
        part = Part(**found)
        part.materials = [Material(**material) for material in found["materials"]]
        if engine == "blender":
            # What is up in a file must have become Blender's z.
            part.origin, *corners = [(x, z, -y) for x, y, z in (part.origin, *part.box)]
            part.box = box_of(corners)
        parts.append(part)
    return parts


def passes(engine: str, case: str, path: Path, result: Json) -> bool:
    model = Model(imported(engine, path), path.suffix != ".obj")
    faults = list(
        chain(as_declared(model, declared_in(path)), CASES[case][1](model, result))
    )
    triangles = sum(part.triangles for part in model.parts)
    summary = f"{len(model.parts)} parts, {triangles} triangles"
    print(f"{'FAILED' if faults else 'ok':6} {engine:7} {path.name}: {summary}")
    for fault in faults[:5]:
        print(f"         {fault}")
    if faults[5:]:
        print(f"         and {len(faults) - 5} more")
    return not faults


def main(program: str, folder: Path, words: list[str]) -> bool:
    cases = [case for case in CASES if any(word in case for word in words or [""])]
    if not cases:
        sys.exit(f"No case matches. Choose from: {' '.join(CASES)}")
    outcomes = []
    for tool in re.findall(r"^  ([a-z-]+)  ", run(program, "--help"), re.MULTILINE):
        if tool not in (*CASES, "help", "open") and model_formats(program, tool):
            print(f"FAILED {tool} writes models, and has no case in expected.py")
            outcomes.append(False)

    folder.mkdir(parents=True, exist_ok=True)
    files: list[tuple[str, Path, Json]] = []
    for case in cases:
        try:
            paths, result = write(program, case, folder)
        except subprocess.CalledProcessError:
            paths = []
        if not paths:
            print(f"FAILED {case}: the program wrote no model")
            outcomes.append(False)
        files += [(case, path, result) for path in paths]

    for engine, command in ENGINES.items():
        # Its version comes first.
        print(run(*command, *(str(path) for _, path, _ in files)).splitlines()[0])
        outcomes += [passes(engine, *file) for file in files]
    print(
        f"{sum(outcomes)} of {len(outcomes)} passed. Look at the pictures in {folder}"
    )
    return all(outcomes)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1], Path(sys.argv[2]).resolve(), sys.argv[3:]))
