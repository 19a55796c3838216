@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let p = pixel.xy / uniforms.resolution.y * uniforms.scale;

    var f1 = 9.0;
    for (var y = 0.0; y <= 0.0; y += 1.0) {
        for (var x = -1.0; x <= 1.0; x += 1.0) {
            let cell = floor(p) + vec2f(x, y);
            let site = cell + hash(cell, uniforms.seed);
            f1 = min(f1, distance(p, site));
        }
    }
    return vec4f(vec3f(0.1, 0.2, 0.35) + f1, 1.0);
}

struct Uniforms { resolution: vec2f, scale: f32, seed: u32 }
