// Cellular noise: every cell of a lattice holds one site. `src/noise/distances.rs` is the CPU twin.

// A pixel, as uv from the middle of the picture and a small shift. The shift is added only once the cell
// is split off, so it rounds alike in every copy of a tile. The arms reach from its middle to its samples.
struct Place { uv: Vector, shift: Vector, arms: Arms }

// A pixel in one lattice.
struct Spot { cell: Cell, inside: Vector, arms: Arms, period: Vector, seed: u32, turn: vec2f }

// The measures of the ways to the four nearest sites, and the way to the nearest and its hash.
struct Nearest { first: Samples, second: Samples, third: Samples, fourth: Samples, way: Vector, hash: Hashes }

fn locate(place: Place, layer: Layer, index: u32) -> Spot {
    var density = vector_of(layer.density.xyz) * uniforms.scale;
    if TILE {
        density = max(round(density), Vector(1.0));
    }
    let coarse = vector_of(layer.inside.xyz) + place.uv * density;
    let fine = coarse - floor(coarse) + place.shift * density;
    let cell = cell_of(layer.cell.xyz) + Cell(floor(coarse)) + Cell(floor(fine));
    var arms = Arms();
    if FOUR_SAMPLES {
        // Cells that are smaller than a pixel cannot be seen, and longer arms would only widen the search.
        let longest = Vector(0.5);
        arms = Arms(clamp(place.arms[0] * density, -longest, longest), clamp(place.arms[1] * density, -longest, longest));
    }
    let angle = 6.28318531 * uniforms.time;
    return Spot(cell, fine - floor(fine), arms, density, uniforms.seed + index * 0x9e3779b9u, vec2f(cos(angle), sin(angle)));
}

// A cell near a spot. In a tile the lattice wraps; `%` would be unsafe for negative cells on WebGL2.
fn neighbour(spot: Spot, offset: Cell) -> Cell {
    if TILE {
        let cell = spot.cell + offset;
        return cell - Cell(spot.period) * Cell(floor((Vector(cell) + 0.5) / spot.period));
    }
    return spot.cell + offset;
}

// The way from a spot to the site of a cell near it. A site never leaves its cell.
fn way_to_site(spot: Spot, offset: Cell, hash: u32) -> Vector {
    var site = random_site(hash, spot.turn);
    if ORDERLY {
        let odd_row = f32(neighbour(spot, offset).y & 1);
        let regular = vector_of(vec3f(0.5 + uniforms.stagger * (0.5 * odd_row - 0.25), 0.5, 0.5));
        site = site * uniforms.randomness + regular * (1.0 - uniforms.randomness);
    }
    return site + (Vector(offset) - spot.inside);
}

// A number that sorts as the length of a vector does, and is cheaper.
fn measure(v: Vector) -> f32 {
    if METRIC == MANHATTAN { return dot(abs(v), Vector(1.0)); }
    if METRIC == CHEBYSHEV { return largest(abs(v)); }
    if METRIC == MINKOWSKI { return dot(pow(abs(v) + 1e-9, Vector(uniforms.exponent)), Vector(1.0)); }
    return dot(v, v);
}

fn lengths(measured: Samples) -> Samples {
    if METRIC == EUCLIDEAN { return sqrt(measured); }
    if METRIC == MINKOWSKI { return pow(measured + 1e-37, Samples(1.0 / uniforms.exponent)); }
    return measured;
}

// How far a spot's samples are from its middle, along each axis.
fn spread_of(spot: Spot) -> Vector {
    return max(abs(spot.arms[0]), abs(spot.arms[1]));
}

// The shortest way from a spot to a cell near it, and to any cell of a ring of cells, less some slack.
fn gap_to_cell(spot: Spot, offset: Cell, slack: Vector) -> Vector {
    let corner = Vector(offset) - spot.inside;
    return max(max(corner, -1.0 - corner) - slack, Vector(0.0));
}

fn gap_to_ring(spot: Spot, ring: i32, slack: Vector) -> Vector {
    return vector_of(vec3f(f32(ring) - 0.5 - largest(abs(spot.inside - 0.5) + slack), 0.0, 0.0));
}

// A cell's ring is how many cells away it is, along the axis on which it is furthest.
fn ring_of(at: vec3i) -> i32 {
    return max(abs(at.x), max(abs(at.y), abs(at.z)));
}

// The cell after this one, row by row and ring by ring. One loop over these is faster than a loop for each axis.
fn next_in_rings(at: vec3i) -> vec3i {
    let ring = ring_of(at);
    // A row that is not on the ring's rim has only its two ends in it.
    if at.x < ring { return vec3i(select(ring, at.x + 1, max(abs(at.y), abs(at.z)) == ring), at.yz); }
    if at.y < ring { return vec3i(-ring, at.y + 1, at.z); }
    return select(-(ring + 1) * vec3i(1, 1, DEPTH), vec3i(-ring, -ring, at.z + 1), at.z < ring * DEPTH);
}

fn visit(before: Nearest, spot: Spot, offset: Cell) -> Nearest {
    let hash = hash_cell(neighbour(spot, offset), spot.seed);
    let way = way_to_site(spot, offset, hash);
    let measured = measures(way, spot.arms);
    var found = before;
    found.first = min(before.first, measured);
    if RANK > 1 { found.second = min(before.second, max(before.first, measured)); }
    if RANK > 2 { found.third = min(before.third, max(before.second, measured)); }
    if RANK > 3 { found.fourth = min(before.fourth, max(before.third, measured)); }
    if BORDERS { found.way = select(before.way, way, any_one(measured) < any_one(before.first)); }
    if CELLS_DIFFER { found.hash = select(before.hash, Hashes(hash), measured < before.first); }
    return found;
}

// Written out, because WebGPU guards every loop with a counter, which keeps drivers from unrolling it.
fn visit_three(before: Nearest, spot: Spot, y: i32, z: i32) -> Nearest {
    var found = visit(before, spot, cell_of(vec3i(-1, y, z)));
    found = visit(found, spot, cell_of(vec3i(0, y, z)));
    return visit(found, spot, cell_of(vec3i(1, y, z)));
}

fn visit_nine(before: Nearest, spot: Spot, z: i32) -> Nearest {
    return visit_three(visit_three(visit_three(before, spot, -1, z), spot, 0, z), spot, 1, z);
}

fn cell_of_block(k: i32) -> Cell {
    return cell_of(vec3i(k % 3 - 1, (k / 3) % 3 - 1, k / 9 - DEPTH));
}

// Visits the spot's own cell and those that touch it.
fn search_block(spot: Spot) -> Nearest {
    let far = Samples(1e30);
    var found = Nearest(far, far, far, far, Vector(), Hashes());
    if COMPACT {
        for (var k = 0; k < BLOCK; k++) {
            found = visit(found, spot, cell_of_block(k));
        }
        return found;
    }
    if SOLID { found = visit_nine(visit_nine(found, spot, -1), spot, 1); }
    return visit_nine(found, spot, 0);
}

// The measure that a site must beat to change the feature.
fn to_beat(found: Nearest) -> f32 {
    if RANK == 1 { return greatest(found.first); }
    if RANK == 2 { return greatest(found.second); }
    if RANK == 3 { return greatest(found.third); }
    return greatest(found.fourth);
}

// Four sites are always within 4 cells, in any metric, so no ring further out can matter.
fn search(spot: Spot) -> Nearest {
    var found = search_block(spot);
    let slack = spread_of(spot);
    var at = vec3i(-2, -2, -2 * DEPTH);
    while ring_of(at) <= 4 && measure(gap_to_ring(spot, ring_of(at), slack)) < to_beat(found) {
        if measure(gap_to_cell(spot, cell_of(at), slack)) < to_beat(found) {
            found = visit(found, spot, cell_of(at));
        }
        at = next_in_rings(at);
    }
    return found;
}
