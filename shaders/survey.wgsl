// A second pass over the sites, now that the nearest is known. Every sum has a limited reach and no order.

struct Survey {
    // The distance to the cell's border: exact for Euclidean distance, and half of F2 − F1 otherwise.
    edge: Samples,
    // The sum of the squares of how far each border cuts into the reach of a rounded corner.
    bites: Samples,
    // The sum of every site's weight in the smooth minimum. The nearest has 1.
    weight: Samples,
}

fn softness() -> f32 {
    return 0.15 * uniforms.smoothness + 1e-6;
}

// A corner is rounded by the borders that are nearer than this.
fn corner_reach() -> f32 {
    return 0.5 * uniforms.grout + 0.4 * uniforms.roundness;
}

fn survey_cell(before: Survey, spot: Spot, nearest: Nearest, offset: Cell) -> Survey {
    let way = way_to_site(spot, offset, hash_cell(neighbour(spot, offset), spot.seed));
    var found = before;
    if FEATURE == SMOOTH_MIN {
        let further = max(lengths(measures(way, spot.arms)) - lengths(nearest.first), Samples());
        found.weight += max(exp(-further / softness()) - exp(-6.0), Samples()) / (1.0 - exp(-6.0));
    }
    if BORDERS {
        let apart = way - nearest.way;
        let is_own = dot(apart, apart) < 1e-10;
        var border = Samples();
        if METRIC == EUCLIDEAN {
            let across = apart * inverseSqrt(max(dot(apart, apart), 1e-10));
            border = extrapolated(select(0.5 * dot(way + nearest.way, across), 9.0, is_own), -across, spot.arms);
        }
        if METRIC != EUCLIDEAN {
            border = 0.5 * (lengths(measures(way, spot.arms)) - lengths(measures(nearest.way, spot.arms))) + select(0.0, 9.0, is_own);
        }
        // A sample that lies over the border is as far from it in the cell beyond.
        found.edge = min(before.edge, abs(border));
        if JOINTS {
            let bite = max(corner_reach() - abs(border), Samples());
            found.bites += bite * bite;
        }
    }
    return found;
}

fn survey_three(before: Survey, spot: Spot, nearest: Nearest, y: i32, z: i32) -> Survey {
    var found = survey_cell(before, spot, nearest, cell_of(vec3i(-1, y, z)));
    found = survey_cell(found, spot, nearest, cell_of(vec3i(0, y, z)));
    return survey_cell(found, spot, nearest, cell_of(vec3i(1, y, z)));
}

fn survey_nine(before: Survey, spot: Spot, nearest: Nearest, z: i32) -> Survey {
    return survey_three(survey_three(survey_three(before, spot, nearest, -1, z), spot, nearest, 0, z), spot, nearest, 1, z);
}

fn survey_block(before: Survey, spot: Spot, nearest: Nearest) -> Survey {
    var found = before;
    if COMPACT {
        for (var k = 0; k < BLOCK; k++) {
            found = survey_cell(found, spot, nearest, cell_of_block(k));
        }
        return found;
    }
    if SOLID { found = survey_nine(survey_nine(found, spot, nearest, -1), spot, nearest, 1); }
    return survey_nine(found, spot, nearest, 0);
}

// How far away a site can be and still count. A border is at least half of the difference of two distances away.
fn survey_reach(found: Survey, nearest: Nearest, has_joints: bool) -> f32 {
    var beyond = 2.0 * greatest(found.edge);
    if JOINTS { beyond = max(beyond, select(0.0, 2.0 * corner_reach(), has_joints)); }
    if FEATURE == SMOOTH_MIN { beyond = max(beyond, 6.0 * softness()); }
    return any_one(lengths(Samples(greatest(nearest.first)))) + beyond;
}

// No border further than `max_border` changes the picture, so none is looked for.
fn survey(spot: Spot, nearest: Nearest, max_border: f32, has_joints: bool) -> Survey {
    var found = survey_block(Survey(Samples(max_border), Samples(), Samples()), spot, nearest);
    var slack = spread_of(spot);
    if ORDERLY {
        // Orderly sites keep away from the walls of their cells.
        slack -= (1.0 - uniforms.randomness) * vector_of(vec3f(0.5 - 0.25 * uniforms.stagger, 0.5, 0.5));
    }
    var at = vec3i(-2, -2, -2 * DEPTH);
    while ring_of(at) <= 5 && gap_to_ring(spot, ring_of(at), slack).x < survey_reach(found, nearest, has_joints) {
        let gap = lengths(Samples(measure(gap_to_cell(spot, cell_of(at), slack))));
        if any_one(gap) < survey_reach(found, nearest, has_joints) {
            found = survey_cell(found, spot, nearest, cell_of(at));
        }
        at = next_in_rings(at);
    }
    return found;
}
