// A colour for each t from 0 to 1. | 0 ile 1 arasındaki her t için bir renk.
fn palette(t: f32) -> vec3f {
    let cooled = smoothstep(0.0, 0.25, t);
    let hot = mix(uniforms.core, uniforms.glow, cooled);
    return hot;
}

@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let uv = pixel.xy / uniforms.resolution.y;
    let f = voronoi_noise(uv, uniforms.scale, uniforms.seed);
    return vec4f(palette(2.0 * (f.y - f.x)), 1.0);
}

struct Uniforms {
    resolution: vec2f, scale: f32, seed: u32,
    core: vec3f, // = #fff0a0
    glow: vec3f, // = #e8400c
    rock: vec3f, // = #1e1418
}
