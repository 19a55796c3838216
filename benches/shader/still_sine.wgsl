// The peer's sites at rest.
fn site(cell: vec2f) -> vec2f {
    return random(cell);
}
