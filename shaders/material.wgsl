// From distances to a pattern, and from the pattern to a surface.

// The width of a pixel, in units of uv.
fn pixel_width() -> f32 {
    return uniforms.span / min(uniforms.resolution.x, uniforms.resolution.y);
}

// A feature that the search alone gives.
fn nearest_feature(nearest: Nearest) -> Samples {
    if FEATURE == FIRST { return lengths(nearest.first); }
    if FEATURE == SECOND { return lengths(nearest.second); }
    if FEATURE == THIRD { return lengths(nearest.third); }
    if FEATURE == FOURTH { return lengths(nearest.fourth); }
    if FEATURE == SECOND_LESS_FIRST { return lengths(nearest.second) - lengths(nearest.first); }
    if FEATURE == THIRD_LESS_SECOND { return lengths(nearest.third) - lengths(nearest.second); }
    if FEATURE == FOURTH_LESS_THIRD { return lengths(nearest.fourth) - lengths(nearest.third); }
    if FEATURE == CELL { return chances(nearest.hash, 1u); }
    return lengths(nearest.first);
}

// Turns a distance into a value from 0 to 1.
fn shaped(feature: Samples, nearest: Nearest) -> Samples {
    if FEATURE == CELL { return feature; }
    if PROFILE == CRATER {
        // A bowl and its rim, of a random size, which die away before the cell's border.
        let luck = chances(nearest.hash, 2u);
        let size = 0.25 + 0.75 * luck * luck;
        let r = feature / (uniforms.spread * size);
        let outside = max(1.8 - r, Samples()) / 0.8;
        let height = min(0.85 * r * r - 0.6, 0.25 * outside * outside);
        if FORM != CELLS { return 0.6 + size * height; }
        return 0.6 + size * height * smoothstep(Samples(), Samples(0.25), lengths(nearest.second) - lengths(nearest.first));
    }
    let t = saturate(feature * (1.0 / uniforms.spread));
    if PROFILE == LINEAR { return t; }
    if PROFILE == ROUND { return 1.0 - sqrt(1.0 - t * t); }
    return t * t * (3.0 - 2.0 * t);
}

// The hash and the distance to the rounded border are those of the first octave's cell. `size` scales the height.
struct Pattern { value: Samples, hash: Hashes, border: Samples, size: Samples }

// A rim bends up over this part of a cell.
const CURL_WIDTH = 0.3;

fn octave(place: Place, layer: Layer, index: u32) -> Pattern {
    let spot = locate(place, layer, index);
    let nearest = search(spot);
    var feature = nearest_feature(nearest);
    var border = Samples();
    if JOINTS || FEATURE == EDGE || FEATURE == SMOOTH_MIN {
        let has_joints = JOINTS && index == 0u;
        var max_border = 0.0;
        if FEATURE == EDGE { max_border = uniforms.spread; }
        if FEATURE == EDGE && PROFILE == CRATER { max_border *= 1.8; }
        if JOINTS {
            let rim = 0.5 * uniforms.grout + max(uniforms.bevel, pixel_width() * uniforms.scale);
            if CURL { max_border = max(max_border, 0.5 * uniforms.grout + CURL_WIDTH); }
            max_border = max(max_border, select(0.0, max(rim, corner_reach()), has_joints));
        }
        if has_joints || FEATURE == EDGE || FEATURE == SMOOTH_MIN {
            let around = survey(spot, nearest, max_border, has_joints);
            if FEATURE == EDGE { feature = around.edge; }
            if FEATURE == SMOOTH_MIN { feature -= softness() * log(max(around.weight, Samples(1.0))); }
            if JOINTS { border = select(around.edge, corner_reach() - sqrt(around.bites), around.bites > Samples()); }
        }
    }
    return Pattern(shaped(feature, nearest), nearest.hash, border, Samples(1.0));
}

// An octave that is too fine for the pixels has no weight, and is not worked out.
fn finer_octave(place: Place, layer: Layer, index: u32) -> Samples {
    if layer.inside.w == 0.0 { return Samples(); }
    return layer.inside.w * octave(place, layer, index).value;
}

fn voronoi_noise(uv: Place) -> Pattern {
    var place = uv;
    if WARP { place = warped(uv); }
    if FORM == CELLS { var pattern = octave(place, uniforms.layers[0], 0u); }
    if FORM == SHINGLES { var pattern = shingles(place); }
    if FORM == BUBBLES { var pattern = bubbles(place); }
    if FORM != BUBBLES && OCTAVES > 1 {
        pattern.value *= uniforms.layers[0].inside.w;
        for (var k = 1; k < OCTAVES; k++) {
            pattern.value += finer_octave(place, uniforms.layers[k], u32(k));
        }
    }
    pattern.value = abs(uniforms.invert - pattern.value);
    return pattern;
}

// What the way from one stop of the ramp to the next adds to a pixel's colour.
fn towards_stop(start: vec4f, stop: vec4f, value: Samples, cover: Samples) -> vec3f {
    return (stop.rgb - start.rgb) * mean(cover * saturate((value - start.a) * (1.0 / max(stop.a - start.a, 1e-6))));
}

// The mean colour of the samples. Each counts by its `cover`.
fn ramp(value: Samples, cover: Samples) -> vec3f {
    var colour = uniforms.stops[0].rgb * mean(cover);
    for (var k = 1; k < STOPS; k++) {
        colour += towards_stop(uniforms.stops[k - 1], uniforms.stops[k], value, cover);
    }
    return colour;
}

// Means over a pixel. The albedo is in sRGB and the others are linear. The normal is across, up and out.
struct Surface { albedo: vec3f, height: f32, roughness: f32, occlusion: f32, normal: vec3f, metallic: f32, opacity: f32, glow: f32, id: vec3f }

fn surface(place: Place) -> Surface {
    let pattern = voronoi_noise(place);
    var result = Surface();
    if GRAIN {
        let grain = grain_of(place, uniforms.layers[7], 7u) + grain_of(place, uniforms.layers[8], 8u);
    }
    if JOINTS {
        let pixel = pixel_width() * uniforms.scale;
        let inside = pattern.border - 0.5 * uniforms.grout;
        // The part of the pixel that the grout covers, which also thins a line narrower than the pixel.
        let grout = saturate(0.5 - inside / pixel) - saturate(0.5 - max(inside + uniforms.grout, Samples(0.5 * uniforms.grout)) / pixel);
    }
    if CURL {
        let towards_rim = 1.0 - saturate(inside / CURL_WIDTH);
        let lift = towards_rim * towards_rim * (0.35 + 0.65 * chances(pattern.hash, 6u));
    }
    var cover = Samples(1.0);
    if JOINTS { cover -= grout; }
    if EXTRA_MAPS {
        result.metallic = mix(uniforms.grout_metallic, uniforms.metallic, mean(cover));
        result.opacity = mix(1.0, uniforms.opacity, mean(cover));
        // The emission over the albedo, both in sRGB. Grout gives no light.
        result.glow = pow(uniforms.glow + 1e-9, 1.0 / 2.2) * mean(cover);
        let hash = any_hash(pattern.hash);
        result.id = vec3f(chance(hash, 7u), chance(hash, 8u), chance(hash, 9u));
    }
    if COLOURED {
        var albedo = ramp(pattern.value, cover);
        if VARIED {
            let lightness = mean(cover * (chances(pattern.hash, 3u) - 0.5));
            let warmth = mean(cover * (chances(pattern.hash, 4u) - 0.5));
            albedo *= 1.0 + uniforms.variation * (lightness + vec3f(0.25, 0.0, -0.3) * warmth) / max(mean(cover), 1e-6);
        }
        if CURL { albedo *= 1.0 + 0.3 * uniforms.curl * mean(lift); }
        if JOINTS { albedo += uniforms.grout_colour.rgb * mean(grout); }
        if GRAIN { albedo *= 1.0 + 0.3 * mean(grain); }
        result.albedo = saturate(albedo);
    }
    if RAISED {
        var height = 1.0 - abs(uniforms.relief) * select(pattern.value, 1.0 - pattern.value, uniforms.relief > 0.0);
        var roughness = (1.0 - uniforms.gloss) * (1.15 - 0.3 * height);
        if FORM == BUBBLES { height = pattern.size * (1.0 - abs(uniforms.relief) * pattern.value); }
        if CURL { height *= 1.0 - 0.8 * uniforms.curl * (1.0 - lift); }
        if GRAIN { roughness += 0.2 * grain; }
        if JOINTS {
            let fall = 1.0 - saturate(inside / max(uniforms.bevel, pixel));
            height *= 1.0 - fall * fall;
            if METAL {
                // Metallic grout is a rounded bead that stands over the cells, as the lead of a window does.
                let bead = saturate(-inside / max(0.5 * uniforms.grout, 1e-6));
                height = mix(height, 0.3 * height + (1.0 - 0.3 * height) * sqrt(bead * (2.0 - bead)), uniforms.grout_metallic);
            }
            roughness = mix(roughness, Samples(0.9 - 0.5 * uniforms.grout_metallic), grout);
        }
        if GRAIN { height = 0.05 + 0.9 * height + 0.05 * grain; }
        height = saturate(height);
        result.height = mean(height);
        result.roughness = mean(saturate(roughness));
        result.occlusion = 1.0 - min(2.5 * uniforms.depth, 0.7) * mean((1.0 - height) * (1.0 - height));
        if FOUR_SAMPLES {
            result.normal = normalize(vec3f(-slope(height) * uniforms.depth / (pixel_width() * uniforms.scale), 1.0));
        }
    }
    return result;
}

fn high_and_low_byte(height: f32) -> vec2f {
    let level = round(height * 65535.0);
    let high = floor(level / 256.0);
    return vec2f(high, level - 256.0 * high) / 255.0;
}

fn chosen_map(at: Surface) -> vec3f {
    if MAP == HEIGHT && SHAPE != FLAT { return vec3f(at.height); }
    if MAP == HEIGHT { return select(vec3f(at.height), vec3f(high_and_low_byte(at.height), 0.0), uniforms.is_for_file != 0u); }
    if MAP == NORMAL { return 0.5 + 0.5 * at.normal * vec3f(1.0, uniforms.green, 1.0); }
    if MAP == ROUGHNESS { return vec3f(at.roughness); }
    if MAP == AO { return vec3f(at.occlusion); }
    if MAP == EMISSION { return at.albedo * at.glow; }
    if MAP == METALLIC { return vec3f(at.metallic); }
    if MAP == OPACITY { return vec3f(at.opacity); }
    if MAP == ID { return at.id; }
    if MAP == ORM { return vec3f(at.occlusion, at.roughness, at.metallic); }
    return at.albedo;
}
