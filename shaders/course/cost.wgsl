// 1 searches 3×3 cells, and 2 searches 5×5. | 1 ile 3×3, 2 ile 5×5 hücre aranır.
const REACH = 1;

// Fewer steps than hash, and less well mixed. | hash işlevinden kısa, ama daha az karışık.
fn cheap_hash(cell: vec2f, seed: u32) -> vec2f {
    let n = vec2u(vec2i(cell)) * vec2u(0x9e3779b1u, 0x27d4eb2fu);
    let h = (n.x ^ n.y ^ (seed << 8u)) * 0x85ebca6bu;
    return vec2f(vec2u(h >> 16u, (h >> 6u) & 0xffffu)) / 65536.0;
}

@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let p = pixel.xy / uniforms.resolution.y * uniforms.scale;
    var f = vec2f(9.0);
    for (var y = -REACH; y <= REACH; y++) {
        for (var x = -REACH; x <= REACH; x++) {
            let cell = floor(p) + vec2f(vec2i(x, y));
            let d = distance(p, cell + hash(cell, uniforms.seed));
            f = vec2f(min(f.x, d), min(f.y, max(f.x, d)));
        }
    }
    return vec4f(vec3f(0.1, 0.2, 0.35) + (f.y - f.x), 1.0);
}

struct Uniforms { resolution: vec2f, scale: f32, seed: u32 }
