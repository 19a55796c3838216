// Every map at once, for a target of four whole numbers to a pixel. `src/gpu/material.rs` unpacks them.

fn bytes(channels: vec4f) -> u32 {
    let byte = vec4u(round(saturate(channels) * 255.0));
    return byte.x | (byte.y << 8u) | (byte.z << 16u) | (byte.w << 24u);
}

@fragment
fn paint_maps(@builtin(position) pixel: vec4f) -> @location(0) vec4u {
    let at = flat_surface(from_middle(pixel.xy));
    let height = high_and_low_byte(at.height);
    return vec4u(
        bytes(vec4f(at.albedo, at.opacity)),
        bytes(vec4f(0.5 + 0.5 * at.normal, at.glow)),
        bytes(vec4f(at.occlusion, at.roughness, at.metallic, height.x)),
        bytes(vec4f(height.y, at.id)),
    );
}
