// The entry points, which draw the picture on a full-screen quad.

@group(0) @binding(0) var<uniform> uniforms: Uniforms;

@vertex
fn quad(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(corner & 1u, corner >> 1u)) * 2.0 - 1.0, 0.0, 1.0);
}

// The unit is the shorter side in both directions, so cells are square on any canvas.
fn from_middle(pixel: vec2f) -> vec2f {
    let side = min(uniforms.resolution.x, uniforms.resolution.y);
    return (pixel + uniforms.corner - 0.5 * uniforms.resolution) * (vec2f(1.0, -1.0) / side);
}

@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let colour = picture(from_middle(pixel.xy));
    // A file keeps its alpha. On a screen the ground shows through.
    if ALPHA { return select(vec4f(mix(uniforms.ground, colour.rgb, colour.a), 1.0), colour, uniforms.is_for_file != 0u); }
    return colour;
}
