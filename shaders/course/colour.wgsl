@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let p = pixel.xy / uniforms.resolution.y * uniforms.scale;

    var f1 = 9.0;
    var owner = floor(p);
    for (var y = -1.0; y <= 1.0; y += 1.0) {
        for (var x = -1.0; x <= 1.0; x += 1.0) {
            let cell = floor(p) + vec2f(x, y);
            let d = distance(p, cell + hash(cell, uniforms.seed));
            if d < f1 {
                f1 = d;
            }
        }
    }
    // Another seed, so that colour and place are unrelated. | Renk konuma bağlı olmasın diye başka bir tohum.
    let tint = hash(owner, uniforms.seed + 1u);
    let colour = vec3f(0.3 + 0.7 * tint.x, 0.45 + 0.35 * tint.y, 0.7);
    return vec4f(colour * (1.1 - 0.5 * f1), 1.0);
}

struct Uniforms { resolution: vec2f, scale: f32, seed: u32 }
