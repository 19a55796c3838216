@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let p = pixel.xy / uniforms.resolution.y * uniforms.scale;
    let cell = floor(p);

    let site = cell + 0.5;
    let d = distance(p, site);
    return vec4f(vec3f(0.1, 0.2, 0.35) + d, 1.0);
}

struct Uniforms { resolution: vec2f, scale: f32, seed: u32 }
