// Two numbers from 0 to 1 for each cell. | Her hücre için 0 ile 1 arasında iki sayı.
fn hash(cell: vec2f, seed: u32) -> vec2f {
    let n = vec2u(vec2i(cell)) * vec2u(0x9e3779b1u, 0x27d4eb2fu);
    var h = (n.x + n.y) ^ (seed * 0x165667b1u);
    h = (h ^ (h >> 16u)) * 0x85ebca6bu;
    h = (h ^ (h >> 13u)) * 0xc2b2ae35u;
    h ^= h >> 16u;
    return vec2f(vec2u(h & 0xffffu, h >> 16u)) / 65536.0;
}
