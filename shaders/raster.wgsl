// A Voronoi diagram in pixels, three ways. Each pixel holds its site's number plus one, or 0 for none, in the
// bytes of a colour, which every GPU can draw to and read back. Positions are in pixels, with y down.

struct Uniforms {
    size: vec2f,
    count: u32,
    metric: u32,
    // From a pixel of the canvas to one of the diagram: times `zoom`, plus `corner`.
    corner: vec2f,
    zoom: f32,
    // The cones' radius, or the length of a jump.
    reach: f32,
    // The ground, the ink, the colour of a wrong pixel, and ten tints.
    colours: array<vec4f, 13>,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var sites: texture_2d<u32>;
@group(0) @binding(2) var owners: texture_2d<f32>;
@group(0) @binding(3) var mistakes: texture_2d<f32>;

const SLICES = 32u;

fn site(owner: u32) -> vec2f {
    return bitcast<vec2f>(textureLoad(sites, vec2u((owner - 1u) & 1023u, (owner - 1u) >> 10u), 0).xy);
}

fn size_of(way: vec2f) -> f32 {
    let v = abs(way);
    return select(select(length(v), v.x + v.y, uniforms.metric == 1u), max(v.x, v.y), uniforms.metric == 2u);
}

fn as_colour(owner: u32) -> vec4f {
    return vec4f(vec4u(owner & 255u, (owner >> 8u) & 255u, owner >> 16u, 255u)) / 255.0;
}

fn owner_at(pixel: vec2f) -> u32 {
    let bytes = vec3u(round(255.0 * textureLoad(owners, vec2i(clamp(pixel, vec2f(0.0), uniforms.size - 0.5)), 0).rgb));
    return bytes.r | (bytes.g << 8u) | (bytes.b << 16u);
}

@vertex
fn whole(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(corner & 1u, corner >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

// Every pixel against every site.
@fragment
fn brute(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    var best = 0u;
    var least = 1e30;
    for (var owner = 1u; owner <= uniforms.count; owner++) {
        let d = size_of(site(owner) - pixel.xy);
        best = select(best, owner, d < least);
        least = min(least, d);
    }
    return as_colour(best);
}

struct Owned {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) owner: u32,
}

fn placed(at: vec2f, depth: f32, owner: u32) -> Owned {
    return Owned(vec4f((2.0 * at / uniforms.size - 1.0) * vec2f(1.0, -1.0), depth, 1.0), owner);
}

// A cone's depth is the distance to its site, so the depth test keeps the nearest (Hoff and others, 1999).
@vertex
fn cone(@builtin(vertex_index) vertex: u32, @builtin(instance_index) index: u32) -> Owned {
    let corner = vertex % 3u;
    let angle = 6.28318531 * f32((vertex / 3u + corner) % SLICES) / f32(SLICES);
    let way = vec2f(cos(angle), sin(angle));
    let out = f32(corner > 0u);
    return placed(site(index + 1u) + out * uniforms.reach * way / size_of(way), 0.999 * out, index + 1u);
}

// A triangle round the centre of a site's own pixel. Of several sites there, the nearest to that centre stays.
@vertex
fn speck(@builtin(vertex_index) corner: u32, @builtin(instance_index) index: u32) -> Owned {
    let centre = floor(clamp(site(index + 1u), vec2f(0.0), uniforms.size - 0.5)) + 0.5;
    let d = size_of(site(index + 1u) - centre);
    return placed(centre + 1.2 * vec2f(vec2u(corner & 1u, corner >> 1u)) - 0.4, 0.999 * d / (1.0 + d), index + 1u);
}

@fragment
fn own(in: Owned) -> @location(0) vec4f {
    return as_colour(in.owner);
}

// One pass of jump flooding (Rong and Tan, 2006): each pixel asks nine others for their sites.
fn flood_step(centre: vec2f) -> u32 {
    var best = 0u;
    var least = 1e30;
    for (var k = 0u; k < 9u; k++) {
        let other = centre + uniforms.reach * (vec2f(vec2u(k % 3u, k / 3u)) - 1.0);
        let owner = owner_at(other);
        if owner > 0u && all(other > vec2f(0.0)) && all(other < uniforms.size) {
            let d = size_of(site(owner) - centre);
            best = select(best, owner, d < least || (d == least && owner < best));
            least = min(least, d);
        }
    }
    return best;
}

// `flood.wgsl` has the same pass as a compute shader.
@fragment
fn flood(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return as_colour(flood_step(pixel.xy));
}

@fragment
fn show(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let at = pixel.xy * uniforms.zoom + uniforms.corner;
    let owner = owner_at(at);
    if any(at < vec2f(0.0)) || any(at >= uniforms.size) || owner == 0u {
        return uniforms.colours[0];
    }
    // A lone wrong pixel would be too small to see, so it gets a halo until the view is zoomed in.
    var wrong = 0.0;
    for (var k = 0u; k < 9u; k++) {
        let near = at + min(1.5 * uniforms.zoom, 1.0) * (vec2f(vec2u(k % 3u, k / 3u)) - 1.0);
        wrong = max(wrong, textureLoad(mistakes, vec2i(clamp(near, vec2f(0.0), uniforms.size - 0.5)), 0).r);
    }
    let next = vec2u(owner_at(at + vec2f(uniforms.zoom, 0.0)), owner_at(at + vec2f(0.0, uniforms.zoom)));
    // Borders fade as cells shrink to a few pixels.
    let roomy = saturate(sqrt(uniforms.size.x * uniforms.size.y / f32(uniforms.count)) / (40.0 * uniforms.zoom) - 0.15);
    let tint = uniforms.colours[3u + (owner - 1u) % 10u];
    if uniforms.reach > 0.0 {
        // Half way through flooding the known pixels are lone specks, which need a stronger colour.
        return saturate(mix(uniforms.colours[0], tint, 2.4));
    }
    return mix(mix(tint, uniforms.colours[1], 0.5 * roomy * f32(any(next != vec2u(owner)))), uniforms.colours[2], wrong);
}
