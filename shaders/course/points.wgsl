// This runs once for every pixel. | Bu, her piksel için bir kez çalışır.
@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let uv = pixel.xy / uniforms.resolution.y;
    let mouse = uniforms.mouse / uniforms.resolution.y;

    var nearest = distance(uv, vec2f(0.25, 0.3));
    nearest = min(nearest, distance(uv, vec2f(0.55, 0.15)));
    nearest = min(nearest, distance(uv, vec2f(0.35, 0.8)));

    // Rings show the distance, like contours. | Halkalar uzaklığı eş yükselti gibi gösterir.
    let shade = 1.7 * nearest + 0.04 * cos(150.0 * nearest);
    return vec4f(vec3f(0.1, 0.2, 0.35) + shade, 1.0);
}

struct Uniforms { resolution: vec2f, mouse: vec2f }
