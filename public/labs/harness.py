"""Runs a student's Python in the worker, and reports each step to `worker.js`."""

import array
import importlib
import io
import json
import linecache
import math
import random
import sys
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import Protocol

# Not "__main__", so that a file's own tests stay behind their guard.
MODULE = "lab"
FILE = "lab.py"
LIKELY_IMPORTS = "bisect copy dataclasses fractions heapq itertools unittest"
LARGEST_EXACT_INTEGER = 2**53

Point = tuple[float, float]
Limits = dict[str, int]


class Reporter(Protocol):
    def print(self, text: str) -> bool: ...
    def flush(self) -> None: ...
    def defined(self) -> None: ...
    def returned(self, json: str) -> None: ...
    def missing(self) -> None: ...
    def threw(self, message: str, line: int | None) -> None: ...


def run(job_text: str, limits_text: str, reporter: Reporter) -> None:
    job = json.loads(job_text)
    limits = json.loads(limits_text)
    output = Output(reporter)
    sys.stdout = sys.stderr = output
    sys.stdin = io.StringIO()
    # The marker then sees what the student saw.
    random.seed(0)
    returned = reporter.returned
    try:
        function = define(job["code"], job["name"])
        if not callable(function):
            reporter.missing()
            return
        reporter.defined()
        for arguments in job["calls"]:
            output.has_room = True
            value = function(*map(with_tuples, arguments))
            returned(json.dumps(plain_value(value, limits)))
    except BaseException as error:
        reporter.threw(*explain(error))


class Output(io.TextIOBase):
    """Stands in for both standard streams."""

    def __init__(self, reporter: Reporter) -> None:
        self.reporter = reporter
        self.print = reporter.print
        self.has_room = True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        # Crossing to JavaScript is slow, so it stops once the text would be dropped.
        self.has_room = self.has_room and self.print(text)
        return len(text)

    def flush(self) -> None:
        self.reporter.flush()


def define(code: str, name: str) -> object:
    """Runs the top level as a module, and gives what it calls `name`."""
    module = sys.modules[MODULE] = ModuleType(MODULE)
    vars(module).update({f.__name__: f for f in LENT if f.__name__ != name})
    # A traceback finds its source lines here.
    lines = io.StringIO(code, newline=None).readlines()
    linecache.cache[FILE] = (len(code), None, lines, FILE)
    exec(compile(code, FILE, "exec"), vars(module))
    return vars(module).get(name)


def with_tuples(value: object) -> object:
    """A point, an edge or a triangle becomes a tuple, which can be put in a set."""
    if not isinstance(value, list):
        return value
    if value and all(type(item) in (int, float) for item in value):
        return tuple(value)
    return [with_tuples(item) for item in value]


def plain_value(whole: object, limits: Limits) -> object:
    """A value as JSON can hold it. One too large or too deep becomes its text."""
    room = limits["value"]

    def text_of(value: object) -> str:
        text = value if isinstance(value, str) else repr(value)
        return text[: limits["text"]] + "…" if len(text) > limits["text"] else text

    def plain(value: object, depth: int) -> object:
        nonlocal room
        if not isinstance(value, list | tuple | set | frozenset | array.array):
            if is_plain(value):
                # JavaScript writes some numbers in up to 16 more characters: 1e+20.
                room -= len(text := repr(value)) + (17 if "e+" in text else 3)
                return value
            room -= len(json.dumps(text := text_of(value))) + len(",")
            return text
        room = room - len("[],") if depth < limits["depth"] else -1
        items = []
        for item in value:
            if room < 0:
                break
            items.append(plain(item, depth + 1))
        return items

    value = plain(whole, 0)
    return text_of(whole) if room < 0 else value


def is_plain(value: object) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    if isinstance(value, int):
        return abs(value) <= LARGEST_EXACT_INTEGER
    return value is None


def explain(error: BaseException) -> tuple[str, int | None]:
    """The traceback with only the student's frames, and their innermost line."""
    summary = traceback.TracebackException.from_exception(error)
    keep_own_frames(summary)
    line = summary.stack[-1].lineno if summary.stack else None
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno
    return "".join(summary.format()).rstrip(), line


def keep_own_frames(summary: traceback.TracebackException) -> None:
    summary.stack[:] = [frame for frame in summary.stack if frame.filename == FILE]
    members = getattr(summary, "exceptions", None) or []
    for other in [summary.__cause__, summary.__context__, *members]:
        if other is not None:
            keep_own_frames(other)


def orientation(a: Point, b: Point, c: Point) -> int:
    """1 for a left turn with y up, -1 for a right turn, and 0 on a line."""
    area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    return (area > 0) - (area < 0)


def circumcentre(a: Point, b: Point, c: Point) -> Point:
    bx, by = b[0] - a[0], b[1] - a[1]
    cx, cy = c[0] - a[0], c[1] - a[1]
    b2 = bx * bx + by * by
    c2 = cx * cx + cy * cy
    d = 2 * (bx * cy - by * cx)
    return a[0] + (cy * b2 - by * c2) / d, a[1] + (bx * c2 - cx * b2) / d


def in_circle(a: Point, b: Point, c: Point, p: Point) -> bool:
    """Whether p is strictly inside the circle of the counter-clockwise triangle abc."""
    ax, ay = a[0] - p[0], a[1] - p[1]
    bx, by = b[0] - p[0], b[1] - p[1]
    cx, cy = c[0] - p[0], c[1] - p[1]
    return (
        (ax * ax + ay * ay) * (bx * cy - by * cx)
        + (bx * bx + by * by) * (cx * ay - cy * ax)
        + (cx * cx + cy * cy) * (ax * by - ay * bx)
    ) > 0


LENT: list[Callable[..., object]] = [orientation, circumcentre, in_circle]


def warm_up() -> None:
    """Compiles, before the snapshot, what would otherwise take the student's time."""
    for name in LIKELY_IMPORTS.split():
        importlib.import_module(name)
    for mistake in ("print(mistaken + 1)", "retrun 1"):
        try:
            define(mistake, "")
        except (NameError, SyntaxError) as error:
            explain(error)


warm_up()
