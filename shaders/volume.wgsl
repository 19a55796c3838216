// A cloud: the pattern eats into a heap, and rays march through what is left.

const STEPS = 56;
// A cloud with no sky is thinner, so that its edges fade.
const DENSITY = select(160.0, 700.0, SKY);

// Positive inside the heap, which has a flat base.
fn heap(p: vec3f) -> f32 {
    let low = 1.0 - length((p - vec3f(0.0, -0.1, 0.0)) / vec3f(0.62, 0.24, 0.42));
    let high = 1.0 - length((p - vec3f(-0.05, 0.04, 0.0)) / vec3f(0.36, 0.36, 0.32));
    return min(max(low, high), 5.0 * (p.y + 0.27));
}

fn thickness(p: vec3f) -> f32 {
    let inside = heap(p);
    if inside <= 0.0 {
        return 0.0;
    }
    let value = voronoi_noise(Place(vector_of(p * uniforms.span), Vector(), Arms())).value;
    return inside - 0.62 * (1.0 - value);
}

fn picture(at: vec2f) -> vec4f {
    let turn = turning();
    let sun = turn * normalize(vec3f(-0.55, 0.75, 0.35));
    let reach = sqrt(max(0.42 - dot(at, at), 0.0));
    let stride = 2.0 * reach / f32(STEPS);
    // Each pixel starts at a depth of its own, which trades bands for fine grain.
    var depth = reach - stride * chance(hash_square(vec2i(floor(at * uniforms.resolution.y)), 0u), 0u);
    var colour = vec3f(0.0);
    var clear = 1.0;
    // The pattern is the cost, so each turn of the loop works it out once: at a place, or else towards the sun from it.
    var here = 0.0;
    var steps = 0;
    while steps < 2 * STEPS && clear > 0.02 && depth > -reach {
        let looks_sunwards = here > 0.0;
        while depth > -reach && heap(turn * vec3f(at, depth)) <= 0.0 {
            depth -= stride;
            steps++;
        }
        let p = turn * vec3f(at, depth);
        let found = thickness(p + select(0.0, 0.035, looks_sunwards) * sun);
        here = select(found, here, looks_sunwards);
        // Short strides near the cloud's skin, where all of its shape is.
        let step = stride * select(1.0, 0.4, here != 0.0 && here > -0.1);
        if looks_sunwards {
            let shade = max(found, 0.0) + 0.5 * max(heap(p + 0.14 * sun) - 0.25, 0.0);
            let taken = clear * (1.0 - exp(-DENSITY * here * step));
            colour += taken * ramp(exp(-6.0 * shade) * smoothstep(-0.5, 0.05, p.y), 1.0);
            clear -= taken;
            here = 0.0;
        }
        if here <= 0.0 {
            depth -= step;
            steps++;
        }
    }
    // A ray stops once 98 parts in 100 are hidden.
    let opacity = saturate((1.0 - clear) / 0.98);
    if MAP == OPACITY { return vec4f(vec3f(opacity), 1.0); }
    // Where there is no cloud the colour is that of its edges, so that filtering leaves no dark fringe.
    if ALPHA { return vec4f((colour + 1e-4 * ramp(1.0, 1.0)) / (1.0 - clear + 1e-4), opacity); }
    return vec4f(colour + clear * mix(vec3f(0.72, 0.84, 0.95), vec3f(0.22, 0.47, 0.82), saturate(at.y + 0.5)), 1.0);
}
