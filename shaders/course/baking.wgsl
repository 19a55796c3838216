fn stones(uv: vec2f) -> vec4f {
    let f = voronoi_noise(uv, uniforms.scale, uniforms.seed);
    return vec4f(vec3f(0.1, 0.2, 0.35) + (f.y - f.x), 1.0);
}

// This is drawn once, into the texture below. | Bu, aşağıdaki dokuya bir kez çizilir.
@fragment
fn bake(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return stones(pixel.xy / uniforms.resolution);
}

@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let uv = 2.0 * pixel.xy / uniforms.resolution.y;
    return stones(uv);
}

@group(0) @binding(1) var baked: texture_2d<f32>;
@group(0) @binding(2) var smoothly: sampler;
struct Uniforms { resolution: vec2f, scale: f32, seed: u32 }
