"""GEOS's side of districts.rs. It answers each line of its input with one line.

The first line is JSON: the sites and the boundary. After it, "time" makes the cells
and gives the seconds that took, and "areas" gives the areas of the last cells.
"""

import json
import sys
import time

import numpy as np
import shapely


def districts(sites: np.ndarray, ring: np.ndarray) -> np.ndarray:
    """Each site's cell. Only those that the boundary cuts are intersected with it."""
    boundary = shapely.Polygon(ring)
    shapely.prepare(boundary)
    points = shapely.multipoints(sites)
    diagram = shapely.voronoi_polygons(points, extend_to=boundary, ordered=True)
    cells = shapely.get_parts(diagram)
    cut = ~shapely.contains_properly(boundary, cells)
    cells[cut] = shapely.intersection(cells[cut], boundary)
    return cells


def main() -> None:
    sites, ring = (np.array(points) for points in json.loads(input()))
    version = shapely.geos_version_string
    print(f"GEOS {version}, by `shapely` {shapely.__version__}", flush=True)
    cells = None
    for question in sys.stdin:
        if question.strip() == "time":
            # Freeing the last cells is not charged to the peer.
            cells = None
            start = time.perf_counter()
            cells = districts(sites, ring)
            print(time.perf_counter() - start, flush=True)
        else:
            print(json.dumps(shapely.area(cells).tolist()), flush=True)


main()
