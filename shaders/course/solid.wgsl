fn site(cell: vec3f) -> vec3f {
    // Each layer of cells has two seeds of its own. | Her hücre katmanının kendi iki tohumu var.
    let seed = uniforms.seed * 1000u + 2u * u32(cell.z + 500.0);
    return cell + vec3f(hash(cell.xy, seed), hash(cell.xy, seed + 1u).x);
}

fn border(p: vec3f) -> f32 {
    var f = vec2f(9.0);
    for (var k = 0; k < 27; k++) {
        let offset = vec3f(vec3i(k % 3, k / 3 % 3, k / 9) - 1);
        let d = distance(p, site(floor(p) + offset));
        f = vec2f(min(f.x, d), min(f.y, max(f.x, d)));
    }
    return f.y - f.x;
}

@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let side = min(uniforms.resolution.x, uniforms.resolution.y);
    let at = 2.2 * (pixel.xy - 0.5 * uniforms.resolution) / side;
    if length(at) > 1.0 { return vec4f(0.07, 0.08, 0.1, 1.0); }
    let z = sqrt(1.0 - dot(at, at));

    let place = vec3f(at, 0.0);
    let stone = smoothstep(0.0, 0.12, border(0.5 * uniforms.scale * place));
    let light = 0.2 + 0.8 * max(dot(vec3f(at, z), vec3f(-0.4, -0.5, 0.77)), 0.0);
    return vec4f(light * mix(vec3f(0.1), vec3f(0.5, 0.85, 0.75), stone), 1.0);
}

struct Uniforms { resolution: vec2f, scale: f32, seed: u32 }
