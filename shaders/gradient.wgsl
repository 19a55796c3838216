// Gradient noise (Perlin, 2002), which warps the cells and gives them grain.

// The value is from about -0.7 to 0.7.
struct Noise { value: f32, gradient: Vector }

// Adds the share of one corner of the spot's cell. Each `channel` gives another noise from the same hashes.
fn add_corner(sum: Noise, spot: Spot, channel: u32, corner: i32) -> Noise {
    let offset = cell_of(vec3i(corner & 1, (corner >> 1u) & 1, corner >> 2u));
    let bits = hash_cell(neighbour(spot, offset), spot.seed) * channel;
    let uphill = normalize(vector_of(vec3f(vec3u(bits >> 24u, (bits >> 16u) & 0xffu, (bits >> 8u) & 0xffu)) - 127.5));
    let t = spot.inside;
    let height = dot(uphill, t - Vector(offset));
    let blend = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
    let shares = select(1.0 - blend, blend, offset == Cell(1));
    var gradient = Vector();
    if FOUR_SAMPLES {
        let growth = 30.0 * t * t * (1.0 - t) * (1.0 - t) * (2.0 * Vector(offset) - 1.0);
        gradient = sum.gradient + product(shares) * uphill + height * growth * products_of_others(shares);
    }
    return Noise(sum.value + product(shares) * height, gradient);
}

fn gradient_noise(spot: Spot, channel: u32) -> Noise {
    var sum = Noise();
    for (var k = 0; k < CORNERS; k++) {
        sum = add_corner(sum, spot, channel, k);
    }
    return sum;
}

fn warped(place: Place) -> Place {
    let spot = locate(place, uniforms.layers[6], 6u);
    let x = gradient_noise(spot, 1u);
    let y = gradient_noise(spot, 0x9e3779b1u);
    var z = Noise();
    if SOLID { z = gradient_noise(spot, 0x85ebca6bu); }
    var moved = place;
    moved.shift += uniforms.warp * vector_of(vec3f(x.value, y.value, z.value));
    if FOUR_SAMPLES {
        // The warp stretches the pixel too.
        let stretch = transpose(mat3x2f(x.gradient * spot.arms, y.gradient * spot.arms, z.gradient * spot.arms));
        moved.arms += uniforms.warp * Arms(vector_of(stretch[0]), vector_of(stretch[1]));
    }
    return moved;
}

fn grain_of(place: Place, layer: Layer, index: u32) -> Samples {
    let spot = locate(place, layer, index);
    let noise = gradient_noise(spot, 1u);
    return layer.inside.w * extrapolated(noise.value, noise.gradient, spot.arms);
}
