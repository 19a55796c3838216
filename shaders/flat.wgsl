// One map, seen straight on.

// `at` is from the middle of the picture, with the shorter side as its unit.
fn flat_surface(at: vec2f) -> Surface {
    var place = Place(vector_of(vec3f(at * uniforms.span, 0.0)), Vector(), Arms());
    if FOUR_SAMPLES || HORIZON {
        let across = vector_of(vec3f(1.0, 0.0, 0.0));
        let up = vector_of(vec3f(0.0, 1.0, 0.0));
        if FOUR_SAMPLES { place.arms = arms_of(across, up); }
        return occluded_surface(place, across, up);
    }
    return surface(place);
}

// Whether a plain 3×3 search would have been wrong.
fn is_missed(at: vec2f) -> bool {
    var place = Place(vector_of(vec3f(at * uniforms.span, 0.0)), Vector(), Arms());
    if WARP { place = warped(place); }
    let spot = locate(place, uniforms.layers[0], 0u);
    // The allowance is for a compiler that rounds the two searches differently.
    return to_beat(search_block(spot)) > to_beat(search(spot)) * 1.00001;
}

fn picture(at: vec2f) -> vec4f {
    if SHOW_MISSES { return vec4f(select(0.45 * chosen_map(flat_surface(at)), vec3f(1.0, 0.2, 0.4), is_missed(at)), 1.0); }
    if ALPHA {
        let here = flat_surface(at);
        return vec4f(here.albedo, here.opacity);
    }
    return vec4f(chosen_map(flat_surface(at)), 1.0);
}
