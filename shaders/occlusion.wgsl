// The surface, with its occlusion from the heights round it if that is asked for.

// How much of the sky's light arrives. The horizon is looked for in eight directions, at three distances in each.
fn horizon_occlusion(place: Place, height: f32, across: Vector, up: Vector) -> f32 {
    var hidden = 0.0;
    var steepest = 0.0;
    for (var look = 0; look < 24; look++) {
        let angle = 0.78539816 * f32(look / 3) + 0.3;
        let distance = 0.06 * pow(2.6, f32(look % 3));
        let shift = (cos(angle) * across + sin(angle) * up) * distance / uniforms.scale;
        let rise = (surface(Place(place.uv, shift, place.arms)).height - height) * uniforms.depth / distance;
        steepest = max(select(steepest, 0.0, look % 3 == 0), rise);
        // Light is weighed by its cosine, so a horizon hides the square of its sine.
        hidden += select(0.0, steepest * steepest / (1.0 + steepest * steepest), look % 3 == 2);
    }
    return 1.0 - hidden / 8.0;
}

fn occluded_surface(place: Place, across: Vector, up: Vector) -> Surface {
    var at = surface(place);
    if HORIZON { at.occlusion = horizon_occlusion(place, at.height, across, up); }
    return at;
}
