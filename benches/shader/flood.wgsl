// One pass of jump flooding on a storage buffer, to set beside `flood` in `shaders/raster.wgsl`.

@group(0) @binding(0) var<uniform> jump: i32;
@group(0) @binding(1) var<storage> sites: array<vec2f>;
@group(0) @binding(2) var<storage> before: array<u32>;
@group(0) @binding(3) var<storage, read_write> after: array<u32>;

@compute @workgroup_size(8, 8)
fn flood(@builtin(global_invocation_id) id: vec3u) {
    var best = 0u;
    var least = 1e30;
    for (var k = 0; k < 9; k++) {
        let other = vec2u(vec2i(id.xy) + jump * (vec2i(k % 3, k / 3) - 1));
        let owner = select(0u, before[other.y * SIDE + other.x], all(other < vec2u(SIDE)));
        if owner > 0u {
            let d = distance(sites[owner - 1u], vec2f(id.xy) + 0.5);
            best = select(best, owner, d < least || (d == least && owner < best));
            least = min(least, d);
        }
    }
    after[id.y * SIDE + id.x] = best;
}
