use std::collections::BTreeMap;
use std::io::Read;
use std::sync::LazyLock;

use tessellab::formats::Format;
use tessellab::gpu::Gpu;
use tessellab::gpu::export::Export;
use tessellab::noise::{Feature, LOOP_SECONDS, Lattice, Norm, Texture};
use tessellab::scene::Theme;
use tessellab::tools::{self, Backdrop, Step};

use crate::support::{assert_tells, gpu, run, state, status_at, story};

pub static PRESETS: LazyLock<Vec<&str>> = LazyLock::new(|| choices("preset"));

pub fn choices(setting: &str) -> Vec<&'static str> {
    tools::find("texture")
        .unwrap()
        .setting(setting)
        .unwrap()
        .choices()
        .iter()
        .map(|choice| choice.0)
        .collect()
}

fn texture(query: &str) -> Texture {
    let state = state(&format!("#/texture?{query}"));
    let Some(Backdrop::Texture(texture)) = run(&state).backdrop(&state) else { panic!() };
    *texture
}

fn baked(gpu: &Gpu, query: &str, size: [u32; 2]) -> Vec<[u8; 4]> {
    pollster::block_on(gpu.bake(&texture(query), size, 0..size[1])).unwrap().as_chunks().0.to_vec()
}

fn file(gpu: &Gpu, query: &str, format: Format) -> Vec<u8> {
    let export = Export::of(&state(&format!("#/texture?{query}")), Theme::Light).unwrap();
    export
        .source(format)
        .unwrap()
        .unwrap_or_else(|| pollster::block_on(export.images(gpu, format, &mut |_| true)).unwrap())
}

/// The largest difference, in cells, between the shader's feature and the CPU's. It is read from a height
/// map whose 16 bits span at least four cells.
fn largest_error(gpu: &Gpu, query: &str, size: [u32; 2]) -> f64 {
    let query = format!("map=height&profile=linear&spread=4&{query}");
    let texture = texture(&query);
    let (feature, smoothness) = (texture.pattern.feature, texture.pattern.smoothness);
    let errors = baked(gpu, &query, size).into_iter().zip(texture.sites_round_pixels(size)).map(
        |([high, low, ..], nearby)| {
            let drawn = f64::from(u16::from_be_bytes([high, low])) / 65535.0;
            match feature {
                // Rounding may pick either of two sites that tie.
                Feature::Cell if nearby.feature(Feature::F2MinusF1, 0.0) < 1e-4 => 0.0,
                Feature::Cell => (drawn - nearby.feature(feature, 0.0)).abs(),
                _ => (texture.pattern.spread * drawn - nearby.feature(feature, smoothness).max(0.0)).abs(),
            }
        },
    );
    errors.fold(0.0, f64::max)
}

const TOLERANCE: f64 = 2e-4;

#[test]
fn every_feature_metric_and_dimension_matches_a_wide_search() {
    let gpu = gpu();
    for (feature, metric) in choices("feature")
        .into_iter()
        .flat_map(|feature| choices("metric").into_iter().map(move |metric| (feature, metric)))
    {
        for (dimensions, size) in [(2, [48, 32]), (3, [16, 12])] {
            let query = format!(
                "feature={feature}&metric={metric}&dimensions={dimensions}&scale=37&slice=0.31&time=1.7&x=-0.6&smoothness=1"
            );
            let error = largest_error(&gpu, &query, size);
            assert!(error <= TOLERANCE, "{query}: {error}");
        }
    }
}

#[test]
fn the_search_is_exact_for_other_lattices_and_far_from_the_origin() {
    let gpu = gpu();
    for query in [
        "x=123456789.123&y=-987654321.7",
        "x=-999999999&zoom=10000",
        "tile=true&scale=2&zoom=0.2",
        "randomness=0.3&stagger=true&stretch=3",
        "metric=minkowski&exponent=8",
        "metric=minkowski&exponent=1",
    ] {
        for feature in ["f4", "edge"] {
            let error = largest_error(&gpu, &format!("{query}&feature={feature}"), [40, 30]);
            assert!(error <= TOLERANCE, "{query} {feature}: {error}");
        }
    }
}

#[test]
fn the_plain_picture_is_a_smoothstep_of_f2_minus_f1() {
    let size = [200, 150];
    for (drawn, nearby) in
        baked(&gpu(), "scale=15&zoom=2", size).into_iter().zip(texture("zoom=2").sites_round_pixels(size))
    {
        let t = (nearby.feature(Feature::F2MinusF1, 0.0) / 0.6).min(1.0);
        assert!(
            drawn[..3]
                .iter()
                .all(|&channel| (f64::from(channel) - 255.0 * t * t * (3.0 - 2.0 * t)).abs() <= 1.0)
        );
    }
}

#[test]
fn a_plain_search_is_marked_wrong_about_as_often_as_it_is_known_to_be() {
    let pixels = baked(&gpu(), "misses=true&feature=f4&scale=200", [256, 256]);
    let part = pixels.iter().filter(|pixel| pixel[0] == 255).count() as f64 / pixels.len() as f64;
    assert!((0.02..0.045).contains(&part), "{part}");
}

#[test]
fn every_preset_repeats_exactly_across_the_edge_of_a_tile() {
    let gpu = gpu();
    for (preset, map) in PRESETS
        .iter()
        .flat_map(|preset| ["albedo", "normal", "height", "roughness", "ao"].map(|map| (preset, map)))
    {
        // Two tiles each way, with the lattice's own edge in the middle.
        let query = format!("preset={preset}&map={map}&view=flat&tile=true&zoom=0.5&x=0.5&y=0.5&time=2");
        let pixels = baked(&gpu, &query, [256, 256]);
        let repeats = |k: usize| pixels[k] == pixels[k % 128 + 256 * (k / 256 % 128)];
        assert!((0..pixels.len()).all(repeats) && pixels.iter().any(|&pixel| pixel != pixels[0]), "{query}");
    }
    let loose = baked(&gpu, "zoom=0.5", [256, 256]);
    assert_ne!(loose[..128], loose[128..256]);
}

#[test]
fn a_wider_canvas_shows_more_cells_of_the_same_size_and_fine_octaves_fade() {
    let gpu = gpu();
    let (square, wide) = (baked(&gpu, "", [64, 64]), baked(&gpu, "", [128, 64]));
    assert!(square.chunks(64).zip(wide.chunks(128)).all(|(square, wide)| square == &wide[32..96]));
    let detailed = |detail: u32, size: u32| {
        baked(&gpu, &format!("map=height&scale=8&lacunarity=4&detail={detail}"), [size; 2])
    };
    assert!(detailed(1, 128) == detailed(5, 128) && detailed(1, 512) != detailed(5, 512));
}

#[test]
fn a_normal_leans_away_from_the_rise_with_green_up_or_down() {
    let (gpu, query) = (gpu(), "scale=2&feature=smooth-f1&spread=1.5");
    let [height, up, down] = ["map=height", "map=normal", "map=normal&green=down"]
        .map(|map| baked(&gpu, &format!("{query}&{map}"), [128; 2]));
    let level = |k: usize| f64::from(u16::from_be_bytes([height[k][0], height[k][1]])) / 65535.0;
    for k in (129..127 * 128).step_by(7).filter(|k| !matches!(k % 128, 0 | 127)) {
        // The depth is 0.2 of a cell, and two pixels are a thirty-second of one.
        let slope =
            [level(k + 1) - level(k - 1), level(k - 128) - level(k + 128)].map(|rise| rise * 0.2 * 32.0);
        let expected =
            slope.map(|part| 127.5 * (1.0 - part / (1.0 + slope[0].powi(2) + slope[1].powi(2)).sqrt()));
        assert!(
            (0..2).all(|axis| (f64::from(up[k][axis]) - expected[axis]).abs() < 4.0),
            "{:?} {expected:?}",
            up[k]
        );
        assert!(up[k][1].abs_diff(255 - down[k][1]) <= 1);
    }
}

#[test]
fn a_zip_holds_each_map_in_its_own_kind_of_pixel_and_with_its_link() {
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(file(
        &gpu(),
        "preset=lava&size=40&green=down",
        Format::Zip,
    )))
    .unwrap();
    let mut found = BTreeMap::new();
    for index in 0..archive.len() {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        if let Ok(reader) = png::Decoder::new(std::io::Cursor::new(&bytes)).read_info() {
            let info = reader.info();
            found.insert(entry.name().unwrap().to_string(), (info.bits_per_pixel(), info.srgb.is_some()));
            assert_eq!(
                tessellab::formats::png::link(&bytes).unwrap(),
                "#/texture?v=1&preset=lava&size=40&green=down"
            );
        }
    }
    let expected = [
        ("albedo", 24, true),
        ("ao", 8, false),
        ("emission", 24, true),
        ("id", 24, false),
        ("metallic", 8, false),
        ("opacity", 8, false),
        ("orm", 24, false),
        ("height", 16, false),
        ("normal-green-down", 24, false),
        ("normal", 24, false),
        ("roughness", 8, false),
    ];
    assert_eq!(found, expected.map(|(name, bits, srgb)| (format!("{name}.png"), (bits, srgb))).into());
}

#[test]
fn an_image_wider_than_one_part_has_no_joint() {
    let (gpu, texture) = (gpu(), texture("tile=true&scale=8&zoom=0.25"));
    let rows = pollster::block_on(gpu.bake(&texture, [4096, 4096], 3000..3002)).unwrap();
    assert!(
        rows.chunks(4 * 4096).all(|row| row[..4 * 3072] == row[4 * 1024..])
            && rows[..4096] != rows[4 * 4096..][..4096]
    );
}

#[test]
fn the_hlsl_of_every_preset_compiles_in_glslang() {
    let (gpu, folder) = (gpu(), tempfile::tempdir().unwrap());
    for preset in PRESETS.iter() {
        std::fs::write(
            folder.path().join("a.hlsl"),
            file(&gpu, &format!("preset={preset}&map=normal"), Format::Hlsl),
        )
        .unwrap();
        let mut glslang = std::process::Command::new("glslangValidator");
        let output = glslang
            .args(["-D", "-V", "-S", "frag", "-e", "paint", "a.hlsl"])
            .current_dir(&folder)
            .output()
            .expect("glslang-tools");
        assert!(output.status.success(), "{preset}: {}", String::from_utf8_lossy(&output.stdout));
    }
}

#[test]
fn the_walk_through_a_pixel_finds_what_the_wide_search_does_and_lights_the_shaders_own_lines() {
    let mut wrong = 0;
    for k in 0..60 {
        let link = format!("#/texture?walk=pixel&feature=f4&metric=manhattan&seed={k}&pixel=0,0&step=12");
        let state = state(&link);
        let status = status_at(&run(&state), &state, state.step);
        let nearby = Lattice::new(k, 0.0).nearby([7.5, 7.5, 0.0], Norm::Manhattan);
        let f4 = status.notes.iter().find_map(|note| match note {
            tools::Note::Figure(name, value) if name.to_string() == "F4" => {
                value.to_string().parse::<f64>().ok()
            }
            _ => None,
        });
        assert!((f4.unwrap() - nearby.sites[3].0).abs() <= 0.005, "{link}");
        wrong += usize::from(status.narration().message.to_string().contains("would have said"));
    }
    assert!(wrong > 0);
    let state = state("#/texture?walk=pixel");
    let status = status_at(&run(&state), &state, Step::At(3));
    assert!(
        status
            .listing
            .as_ref()
            .unwrap()
            .lines()
            .nth(status.narration().line)
            .unwrap()
            .contains("visit_nine(found")
    );
    assert_tells(&story("#/texture?walk=pipeline"), "the scale, 15: 00 00 70 41");
}

#[test]
fn sites_move_smoothly_round_a_loop_inside_their_cells() {
    for cell in (-6..6).flat_map(|x| (-6..6).map(move |y| [x, y, x - y])) {
        let at = |k: u32| {
            let mut lattice = Lattice::new(3, LOOP_SECONDS * f64::from(k) / 200.0);
            lattice.solid = true;
            lattice.site(cell)
        };
        let path: Vec<_> = (0..=200).map(at).collect();
        assert!(path.as_flattened().iter().all(|part| (0.0..1.0).contains(part)));
        assert!(path.windows(2).all(|pair| {
            (1e-9..0.012).contains(&Norm::Euclidean.of(std::array::from_fn(|k| pair[0][k] - pair[1][k])))
        }));
        assert_eq!(path[0], path[200]);
    }
}

#[test]
fn hashes_are_uniform_and_unrelated_between_neighbouring_cells_and_seeds() {
    for (solid, step, next_seed) in [
        (false, [1, 0, 0], 1),
        (false, [0, 1, 0], 1),
        (false, [1, 1, 0], 1),
        (true, [0, 0, 1], 1),
        (false, [0; 3], 2),
        (true, [0; 3], 2),
    ] {
        let (mut lattice, mut next) = (Lattice::new(1, 0.0), Lattice::new(next_seed, 0.0));
        (lattice.solid, next.solid) = (solid, solid);
        for shift in [0, 12, 28] {
            let mut counts = [0.0; 256];
            for (x, y) in (-128..128).flat_map(|x| (-128..128).map(move |y| (x, y))) {
                let pair = [lattice.hash([x, y, 0]), next.hash([x + step[0], y + step[1], step[2]])]
                    .map(|hash| hash >> shift & 15);
                counts[(pair[0] << 4 | pair[1]) as usize] += 1.0;
            }
            let chi_square: f64 = counts.iter().map(|count| (count - 256.0) * (count - 256.0) / 256.0).sum();
            // With 255 degrees of freedom, chance leaves this range about once in ten thousand times.
            assert!((175.0..355.0).contains(&chi_square), "{step:?}: {chi_square}");
        }
    }
}

#[test]
fn every_preset_has_a_picture_of_its_own_in_the_gallery() {
    let picture = |preset: &&str| std::fs::read(format!("public/examples/texture-{preset}.jpg")).unwrap();
    assert_eq!(std::collections::BTreeSet::from_iter(PRESETS.iter().map(picture)).len(), PRESETS.len());
}
