// The alpha of the place that `texture_at` was last given. The colour is not premultiplied.
var<private> alpha: f32;

// The map at a place. uv runs from 0 to 1 over the baked image, with y up.
fn texture_at(uv: vec2f) -> vec3f {
    if ALPHA {
        let colour = picture(uv - 0.5);
        alpha = colour.a;
        return colour.rgb;
    }
    if BUFFERED { uniforms = settings(); }
    return picture(uv - 0.5).rgb;
}

struct Corner { @builtin(position) position: vec4f, @location(0) uv: vec2f }

// Draw four vertices as a triangle strip.
@vertex
fn quad(@builtin(vertex_index) corner: u32) -> Corner {
    let uv = vec2f(vec2u(corner & 1u, corner >> 1u));
    return Corner(vec4f(uv * 2.0 - 1.0, 0.0, 1.0), uv);
}

@fragment
fn paint(@location(0) uv: vec2f) -> @location(0) vec4f {
    if ANIMATED { let colour = texture_at_time(uv, seconds); }
    if STILL { let colour = texture_at(uv); }
    if ALPHA { return vec4f(colour, alpha); }
    return vec4f(colour, 1.0);
}
