@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let uv = pixel.xy / uniforms.resolution.y;
    let push = uniforms.warp * sin(24.0 * uv.yx);

    let f = voronoi_noise(uv, uniforms.scale, uniforms.seed);
    let patch_of_fur = smoothstep(0.06, 0.12, f.y - f.x);
    let fur = vec3f(0.62, 0.33, 0.12) - 0.2 * f.x;
    return vec4f(mix(vec3f(0.96, 0.9, 0.76), fur, patch_of_fur), 1.0);
}

struct Uniforms {
    resolution: vec2f, scale: f32, seed: u32,
    warp: f32, // = 0.015
}
