// A pixel is sampled at the ends of two arms that cross in its middle. The four samples share one search,
// and each number that differs between them is a vector. `one_sample.wgsl` has the same names.

alias Samples = vec4f;
alias Hashes = vec4u;

fn mean(values: Samples) -> f32 { return dot(values, Samples(0.25)); }
fn greatest(values: Samples) -> f32 { return max(max(values.x, values.y), max(values.z, values.w)); }
fn any_one(values: Samples) -> f32 { return values.x; }
fn any_hash(hashes: Hashes) -> u32 { return hashes.x; }

fn chances(hashes: Hashes, use_number: u32) -> Samples {
    return Samples(chance(hashes.x, use_number), chance(hashes.y, use_number), chance(hashes.z, use_number), chance(hashes.w, use_number));
}

// The measure of the way to a site from each sample, given the way from the middle.
fn measures(way: Vector, arms: Arms) -> Samples {
    return Samples(measure(way - arms[0]), measure(way - arms[1]), measure(way + arms[0]), measure(way + arms[1]));
}

// A smooth quantity at each sample, from its value and its gradient in the middle.
fn extrapolated(value: f32, gradient: Vector, arms: Arms) -> Samples {
    let rise = gradient * arms;
    return value + Samples(rise, -rise);
}

// The arms, given the directions of a pixel's sides. They are turned, so no two samples share a row or a column.
fn arms_of(across: Vector, up: Vector) -> Arms {
    return Arms(0.375 * across + 0.125 * up, 0.375 * up - 0.125 * across) * pixel_width();
}

// How much the plane that best fits the samples rises across a pixel, and up it.
fn slope(values: Samples) -> vec2f {
    let rise = values.xy - values.zw;
    return vec2f(0.375 * rise.x - 0.125 * rise.y, 0.125 * rise.x + 0.375 * rise.y) / 0.3125;
}
