// A cell's site, inside the cell. | Hücrenin merkezinin hücre içindeki yeri.
fn site(cell: vec2f) -> vec2f {
    let phase = 6.2832 * hash(cell, uniforms.seed);
    return 0.5 + 0.5 * sin(phase);
}

@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let p = pixel.xy / uniforms.resolution.y * uniforms.scale;
    var f1 = 9.0;
    for (var y = -1.0; y <= 1.0; y += 1.0) {
        for (var x = -1.0; x <= 1.0; x += 1.0) {
            let cell = floor(p) + vec2f(x, y);
            f1 = min(f1, distance(p, cell + site(cell)));
        }
    }
    // Light gathers at the borders, as in a pool. | Işık, havuzdaki gibi sınırlarda toplanır.
    return vec4f(vec3f(0.0, 0.45, 0.62) + 0.8 * f1 * f1, 1.0);
}

struct Uniforms { resolution: vec2f, time: f32, scale: f32, seed: u32 }
