// The clock that `paint` reads.
@group(0) @binding(0) var<uniform> seconds: f32;

// The map at a time in seconds. The sites are back where they began every 8.
fn texture_at_time(uv: vec2f, time: f32) -> vec3f {
    setting_time = fract(time / 8.0 + 0.5) - 0.5;
    return texture_at(uv);
}
