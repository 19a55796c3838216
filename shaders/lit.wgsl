// The material under a lamp, on a plane, a sphere or a cube. Noise of three dimensions is carved as a solid.

struct Hit {
    position: vec3f,
    flat_uv: vec2f,
    across: vec3f,
    normal: vec3f,
    // How far inside the shape's outline the pixel is.
    margin: f32,
}

fn hit_sphere(at: vec2f, turn: mat3x3f) -> Hit {
    let p = at / 0.44;
    let normal = turn * normalize(vec3f(p, sqrt(max(1.0 - dot(p, p), 1e-6))));
    // Mercator's projection keeps cells round. Three tiles go once round the equator.
    let level = clamp(normal.y, -0.9999, 0.9999);
    let uv = vec2f(atan2(normal.x, normal.z), 0.5 * log((1.0 + level) / (1.0 - level))) * 0.47746483;
    return Hit(0.47746483 * normal, uv, normalize(vec3f(normal.z + 1e-6, 0.0, -normal.x)), normal, 0.44 - length(at));
}

// Mercator's cells shrink to nothing at the poles, so each pole has a cap in stereographic projection instead.
fn on_cap(hit: Hit) -> Hit {
    let n = hit.normal;
    let shrink = 1.0 / (1.0 + abs(n.y));
    let across = vec3f(1.0 - n.x * n.x * shrink, -sign(n.y) * n.x, -n.x * n.z * shrink);
    return Hit(hit.position, vec2f(n.x, -sign(n.y) * n.z) * shrink, across, n, hit.margin);
}

fn hit_cube(at: vec2f, turn: mat3x3f) -> Hit {
    let eye = turn * vec3f(0.0, 0.0, 5.0);
    let way = turn * normalize(vec3f(at * 0.385, -1.0)) + 1e-7;
    let entries = (-0.5 * sign(way) - eye) / way;
    let exits = (0.5 * sign(way) - eye) / way;
    let entry = max(entries.x, max(entries.y, entries.z));
    let face = select(select(vec3f(0.0, 0.0, 1.0), vec3f(0.0, 1.0, 0.0), entry == entries.y), vec3f(1.0, 0.0, 0.0), entry == entries.x);
    let normal = -sign(way) * face;
    let across = vec3f(normal.z + abs(normal.y), 0.0, -normal.x);
    let position = eye + entry * way;
    let uv = vec2f(dot(position, across), dot(position, cross(normal, across)));
    return Hit(position, uv, across, normal, 0.2 * (min(exits.x, min(exits.y, exits.z)) - entry));
}

// A GGX highlight from one lamp, over light from the sky. The normal is in the viewer's axes.
fn light(material: Surface, normal: vec3f) -> vec3f {
    let lamp = normalize(vec3f(-0.5, 0.62, 0.6));
    let albedo = pow(material.albedo + 1e-6, vec3f(2.2));
    let facing = max(dot(normal, lamp), 0.0);
    let mirrored = max(dot(normal, normalize(lamp + vec3f(0.0, 0.0, 1.0))), 0.0);
    let width = pow(max(material.roughness, 0.15), 4.0);
    let highlight = 0.012 * width / pow(mirrored * mirrored * (width - 1.0) + 1.0, 2.0);
    let sky = mix(vec3f(0.16, 0.14, 0.13), vec3f(0.4, 0.44, 0.5), 0.5 + 0.5 * normal.y);
    var lit = albedo * (sky + vec3f(1.25, 1.18, 1.05) * facing) * material.occlusion + highlight * facing;
    if METAL {
        // Metal only mirrors, in its own colour: the lamp, and a sky that is brightest behind the lamp.
        let towards_lamp = 0.5 + 0.5 * dot(reflect(vec3f(0.0, 0.0, -1.0), normal), lamp);
        let mirrored_sky = sky + 1.1 * pow(towards_lamp + 1e-6, 6.0);
        let metal = albedo * (mirrored_sky * material.occlusion + 8.0 * highlight * facing);
        lit = mix(mix(lit, albedo + highlight * facing, uniforms.glow), metal, material.metallic);
        return pow(saturate(lit) + 1e-6, vec3f(1.0 / 2.2));
    }
    return pow(saturate(mix(lit, albedo + highlight * facing, uniforms.glow)) + 1e-6, vec3f(1.0 / 2.2));
}

// The colour of a hit, and the height there.
fn shade(hit: Hit, turn: mat3x3f) -> vec4f {
    let up = cross(hit.normal, hit.across);
    let across_uv = either(vec2f(1.0, 0.0), hit.across);
    let up_uv = either(vec2f(0.0, 1.0), up);
    let place = Place(either(hit.flat_uv, hit.position) * uniforms.span, Vector(), arms_of(across_uv, up_uv));
    let here = occluded_surface(place, across_uv, up_uv);
    if MAP != ALBEDO { return vec4f(chosen_map(here), here.height); }
    let normal = (mat3x3f(hit.across, up, hit.normal) * here.normal) * turn;
    return vec4f(mix(uniforms.ground, light(here, normal), here.opacity), here.height);
}

// Where the cap meets the rest, the higher of the two surfaces shows, so cells lie over each other and do not blur.
fn shade_sphere(hit: Hit, turn: mat3x3f) -> vec3f {
    let cap_share = saturate((abs(hit.normal.y) - 0.62) / 0.16);
    var sum = vec4f();
    for (var chart = i32(cap_share == 1.0); chart <= i32(cap_share > 0.0); chart++) {
        var charted = hit;
        if chart == 1 { charted = on_cap(hit); }
        let found = shade(charted, turn);
        sum += exp2(20.0 * found.a + 28.0 * select(1.0 - cap_share, cap_share, chart == 1)) * vec4f(found.rgb, 1.0);
    }
    return sum.rgb / sum.a;
}

fn picture(at: vec2f) -> vec4f {
    var turn = mat3x3f(1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0);
    var hit = Hit(vec3f(at, 0.0), at, turn[0], turn[2], 1.0);
    if SHAPE == SPHERE {
        turn = turning();
        hit = hit_sphere(at, turn);
    }
    if SHAPE == CUBE {
        turn = turning();
        hit = hit_cube(at, turn);
    }
    let cover = saturate(0.5 + hit.margin * min(uniforms.resolution.x, uniforms.resolution.y));
    if cover == 0.0 {
        return vec4f(uniforms.ground, 1.0);
    }
    if SHAPE == SPHERE && DIMENSIONS == 2 { return vec4f(mix(uniforms.ground, shade_sphere(hit, turn), cover), 1.0); }
    return vec4f(mix(uniforms.ground, shade(hit, turn).rgb, cover), 1.0);
}
