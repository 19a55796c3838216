// Patterns of discs round the sites. A block of three cells each way holds all that reach a spot.

// The radii of a shingle, in cells. It is round where the cells are 1.8 times as wide as they are high.
const SHINGLE_RADII = vec3f(0.58, 1.0, 0.75);

// The uppermost shingle that covers each sample. The higher up the picture a site is, the higher its shingle lies.
struct Shingle { level: Samples, distance: Samples, hash: Hashes }

// The block has a fourth row on top, whose shingles shade the ones under them. Distances are in radii.
fn shingle_of(spot: Spot, k: i32) -> Shingle {
    let offset = cell_of(vec3i(k % 3 - 1, (k / 3) % 4 - 1, k / 12 - DEPTH));
    let hash = hash_cell(neighbour(spot, offset), spot.seed);
    let way = way_to_site(spot, offset, hash);
    let shrink = 1.0 / vector_of(SHINGLE_RADII);
    return Shingle(Samples(way.y), lengths(measures(way * shrink, Arms(spot.arms[0] * shrink, spot.arms[1] * shrink))), Hashes(hash));
}

fn uppermost(a: Shingle, b: Shingle) -> Shingle {
    let covers = (b.distance < Samples(1.0)) & (b.level > a.level);
    return Shingle(select(a.level, b.level, covers), select(a.distance, b.distance, covers), select(a.hash, b.hash, covers));
}

// How far each sample is from the rim of another shingle if that lies over its own, or else 1.
fn clearance(own: Shingle, other: Shingle) -> Samples {
    return select(Samples(1.0), other.distance - 1.0, other.level - 1e-5 > own.level);
}

// Overlapping scales. The value goes from 0, where one comes out from under the others, to 1 at its free rim.
fn shingles(place: Place) -> Pattern {
    let spot = locate(place, uniforms.layers[0], 0u);
    var own = Shingle(Samples(-9.0), Samples(1.0), Hashes());
    for (var k = 0; k < TALL_BLOCK; k++) {
        own = uppermost(own, shingle_of(spot, k));
    }
    var exposed = Samples(0.8);
    for (var k = 0; k < TALL_BLOCK; k++) {
        exposed = min(exposed, clearance(own, shingle_of(spot, k)));
    }
    let to_rim = 1.0 - own.distance;
    var nearest = Nearest();
    nearest.hash = own.hash;
    return Pattern(shaped(exposed / (exposed + to_rim + 0.15), nearest), own.hash, to_rim, Samples(1.0));
}

const LARGEST_BUBBLE = 0.7;

// The bubble whose dome is highest over each sample. Heights are squared, and in cells of the first octave.
struct Bubble { height: Samples, next_height: Samples, radius: Samples, hash: Hashes }

fn blow_bubble(before: Bubble, spot: Spot, cell_size: f32, offset: Cell) -> Bubble {
    let hash = hash_cell(neighbour(spot, offset), spot.seed);
    let radius = cell_size * mix(0.15, LARGEST_BUBBLE, chance(hash, 5u));
    let distance = cell_size * lengths(measures(way_to_site(spot, offset, hash), spot.arms));
    let height = radius * radius - distance * distance;
    let is_highest = height > before.height;
    let next_height = max(before.next_height, min(before.height, height));
    return Bubble(max(before.height, height), next_height, select(before.radius, Samples(radius), is_highest), select(before.hash, Hashes(hash), is_highest));
}

// An octave that is too fine for the pixels has bubbles of no size.
fn blow_bubbles(before: Bubble, place: Place, layer: Layer, index: u32) -> Bubble {
    let spot = locate(place, layer, index);
    let cell_size = select(0.0, uniforms.layers[0].density.y / layer.density.y, layer.inside.w > 0.0);
    var found = before;
    for (var k = 0; k < BLOCK; k++) {
        found = blow_bubble(found, spot, cell_size, cell_of_block(k));
    }
    return found;
}

// Foam, with a size of bubble for each octave. The value goes from 0 on a bubble's top to 1 at its rim.
fn bubbles(place: Place) -> Pattern {
    var top = Bubble(Samples(), Samples(), Samples(1e-6), Hashes());
    for (var k = 0; k < OCTAVES; k++) {
        top = blow_bubbles(top, place, uniforms.layers[k], u32(k));
    }
    var nearest = Nearest();
    nearest.hash = top.hash;
    let outwards = sqrt(saturate(1.0 - top.height / (top.radius * top.radius)));
    return Pattern(shaped(outwards, nearest), top.hash, 0.5 * (top.height - top.next_height) / top.radius, top.radius / LARGEST_BUBBLE);
}
