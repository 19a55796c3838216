// The settings that are numbers. Those that choose between kinds of work are the names in capitals, and
// `src/noise/specialise.rs` cuts out the work that is not chosen.

// One lattice: an octave, the warp or the grain.
struct Layer {
    // The cell in the middle of the picture. It is kept apart from the fraction, so panning loses no digits.
    cell: vec4i,
    // The fraction, and the layer's weight.
    inside: vec4f,
    // Its cells to a unit of uv, over the scale.
    density: vec4f,
}

struct Uniforms {
    resolution: vec2f,
    // The part of the loop that has passed, from -0.5 to 0.5, where sine and cosine are most accurate.
    time: f32,
    scale: f32,
    seed: u32,
    // The units of uv along the shorter side.
    span: f32,
    // Where this part of a large picture begins.
    corner: vec2f,
    randomness: f32,
    stagger: f32,
    exponent: f32,
    smoothness: f32,
    spread: f32,
    invert: f32,
    warp: f32,
    variation: f32,
    grout: f32,
    bevel: f32,
    roundness: f32,
    relief: f32,
    depth: f32,
    gloss: f32,
    glow: f32,
    // The direction of a normal map's green: 1 for up, -1 for down.
    green: f32,
    yaw: f32,
    pitch: f32,
    // In a file, alpha is kept and a height is spread over red and green, which gives it 16 bits.
    is_for_file: u32,
    metallic: f32,
    grout_metallic: f32,
    opacity: f32,
    grout_colour: vec4f,
    ground: vec3f,
    curl: f32,
    // Red, green, blue and the place on the ramp.
    stops: array<vec4f, 8>,
    // Six octaves, the warp, and two of grain.
    layers: array<Layer, 9>,
}
