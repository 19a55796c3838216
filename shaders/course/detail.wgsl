@fragment
fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    // A floor that runs to the horizon at the top. | Üstteki ufka kadar uzanan bir zemin.
    let at = (pixel.xy - vec2f(0.5 * uniforms.resolution.x, 0.0)) / uniforms.resolution.y;
    let uv = vec2f(at.x, 1.0) / (at.y + 0.04);
    let pixel_size = length(fwidth(uv));

    var shade = 0.0;
    for (var octave = 0u; octave < 3u; octave++) {
        let scale = uniforms.scale * pow(3.0, f32(octave));
        let cells_in_pixel = scale * pixel_size;
        let f = voronoi_noise(uv, scale, uniforms.seed + octave);
        let stone = min(4.0 * (f.y - f.x), 1.0);
        // 0.72 is about the average of stone. | stone değerinin ortalaması yaklaşık 0.72.
        let fade = 0.0;
        shade += mix(stone, 0.72, fade) * 0.6 / pow(2.0, f32(octave));
    }
    return vec4f(shade * vec3f(0.93, 0.78, 0.6), 1.0);
}

struct Uniforms { resolution: vec2f, scale: f32, seed: u32 }
