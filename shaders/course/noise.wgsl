// F1 and F2, in cells. | Hücre biriminde F1 ve F2.
fn voronoi_noise(uv: vec2f, scale: f32, seed: u32) -> vec2f {
    let p = uv * scale;
    var f = vec2f(9.0);
    for (var y = -1.0; y <= 1.0; y += 1.0) {
        for (var x = -1.0; x <= 1.0; x += 1.0) {
            let cell = floor(p) + vec2f(x, y);
            let d = distance(p, cell + hash(cell, seed));
            f = vec2f(min(f.x, d), min(f.y, max(f.x, d)));
        }
    }
    return f;
}
