// The peer's sites in motion, as tutorials have them.
fn site(cell: vec2f) -> vec2f {
    return 0.5 + 0.5 * sin(uniforms.time + 6.2831 * random(cell));
}
