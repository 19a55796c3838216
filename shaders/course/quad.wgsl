@group(0) @binding(0) var<uniform> uniforms: Uniforms;

// The four corners of the screen. | Ekranın dört köşesi.
@vertex
fn vertex_main(@location(0) at: vec2f) -> @builtin(position) vec4f {
    return vec4f(at, 0.0, 1.0);
}
