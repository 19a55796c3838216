@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let uv = pixel.xy / uniforms.resolution.y;
    let sway = 0.012 * sin(18.0 * uv.yx + uniforms.time);
    let f = voronoi_noise(uv + sway, uniforms.scale, uniforms.seed);
    let body = mix(uniforms.deep, uniforms.shallow, f.x);
    let rim = exp(-14.0 * (f.y - f.x));
    return vec4f(body + 0.55 * rim, 1.0);
}

struct Uniforms {
    resolution: vec2f, time: f32, scale: f32, seed: u32,
    deep: vec3f, // = #0a2a5e
    shallow: vec3f, // = #19b5b0
}
