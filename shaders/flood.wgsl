// One pass of jump flooding as a compute shader. It is joined to `raster.wgsl` only on a device that can run it,
// because WebGL2 would refuse the whole module. `src/gpu/flood.rs` adds WORKGROUP_SIDE.

@group(0) @binding(4) var next_owners: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn flood_by_compute(@builtin(global_invocation_id) id: vec3u) {
    // The last workgroups may reach past the image.
    if all(id.xy < vec2u(uniforms.size)) {
        textureStore(next_owners, id.xy, as_colour(flood_step(vec2f(id.xy) + 0.5)));
    }
}
