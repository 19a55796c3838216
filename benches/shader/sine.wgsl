// The peer: F2 − F1 as tutorials have it, by a plain 3×3 search with a sine hash. It is not exact.

struct Uniforms { resolution: vec2f, time: f32, scale: f32 }
@group(0) @binding(0) var<uniform> uniforms: Uniforms;

@vertex
fn quad(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(corner & 1u, corner >> 1u)) * 2.0 - 1.0, 0.0, 1.0);
}

fn random(cell: vec2f) -> vec2f {
    return fract(sin(vec2f(dot(cell, vec2f(127.1, 311.7)), dot(cell, vec2f(269.5, 183.3)))) * 43758.5453);
}

@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let at = pixel.xy / uniforms.resolution.y * uniforms.scale;
    var f = vec2f(8.0);
    for (var y = -1; y <= 1; y++) {
        for (var x = -1; x <= 1; x++) {
            let offset = vec2f(vec2i(x, y));
            let d = length(offset + site(floor(at) + offset) - fract(at));
            f = min(f, vec2f(d, max(f.x, d)));
        }
    }
    return vec4f(vec3f(f.y - f.x), 1.0);
}
