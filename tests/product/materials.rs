//! A material's files: its maps, its preview, and its shaders.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use naga_oil::compose::{ComposableModuleDescriptor, Composer, NagaModuleDescriptor};
use serde_json::Value;

use crate::cli::tessellab;
use crate::support::{assert_tells, story};
use crate::texture::{PRESETS, choices};

fn saved(query: &str, format: &str) -> Vec<u8> {
    let (status, bytes, errors) = tessellab(&["open", &format!("#/texture?{query}"), "--format", format], "");
    assert_eq!(status, 0, "{errors}");
    bytes
}

fn source(query: &str, format: &str) -> String {
    String::from_utf8(saved(query, format)).unwrap()
}

fn unzipped(query: &str) -> BTreeMap<String, Vec<u8>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(saved(query, "zip"))).unwrap();
    let count = archive.len();
    let file = |index| {
        let mut entry = archive.by_index(index).unwrap();
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().unwrap().to_string(), bytes)
    };
    (0..count).map(file).collect()
}

/// Each pixel's channels, at 8 bits.
fn pixels(file: &[u8]) -> Vec<Vec<u8>> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let channels = reader.next_frame(&mut bytes).unwrap().color_type.samples();
    bytes.chunks(channels).map(<[u8]>::to_vec).collect()
}

fn mean_difference(a: &[Vec<u8>], b: &[Vec<u8>]) -> f64 {
    let [a, b] = [a.concat(), b.concat()];
    assert_eq!(a.len(), b.len());
    a.iter().zip(&b).map(|(&a, &b)| f64::from(a.abs_diff(b))).sum::<f64>() / a.len() as f64
}

#[test]
fn each_map_of_a_zip_is_the_one_that_is_saved_alone() {
    let query = "preset=leaded-glass&scale=2&size=256&green=down";
    let files = unzipped(query);
    for map in choices("map") {
        let name = if map == "normal" { "normal-green-down" } else { map };
        let [zipped, alone] = [&files[&format!("{name}.png")], &saved(&format!("{query}&map={map}"), "png")];
        let difference = mean_difference(&pixels(zipped), &pixels(alone));
        assert!(difference < 1.0, "{map}: {difference}");
    }
}

#[test]
fn lead_is_opaque_metal_and_the_glass_between_it_glows() {
    let files = unzipped("preset=leaded-glass&size=96");
    let [albedo, metallic, opacity, emission, orm] =
        ["albedo", "metallic", "opacity", "emission", "orm"].map(|map| pixels(&files[&format!("{map}.png")]));
    let mut counts = [0; 2];
    for k in 0..albedo.len() {
        assert_eq!((albedo[k][3], orm[k][2]), (opacity[k][0], metallic[k][0]));
        if metallic[k][0] == 255 {
            assert_eq!((opacity[k][0], &emission[k][..]), (255, &[0; 3][..]));
            counts[0] += 1;
        } else if metallic[k][0] == 0 {
            assert!(opacity[k][0].abs_diff(230) <= 1 && emission[k].iter().any(|&channel| channel > 50));
            counts[1] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
    let material = &serde_json::from_slice::<Value>(&files["material.gltf"]).unwrap()["materials"][0];
    assert_eq!(
        (&material["alphaMode"], &material["pbrMetallicRoughness"]["metallicFactor"]),
        (&"BLEND".into(), &1.into())
    );
}

#[test]
fn a_tile_has_one_id_for_each_of_its_cells() {
    let ids = pixels(&saved("tile=true&scale=5&randomness=0.5&map=id&size=64", "png"));
    assert_eq!(std::collections::BTreeSet::from_iter(ids).len(), 25);
}

#[test]
fn the_horizon_darkens_a_floor_beside_a_wall_and_leaves_the_tops_in_the_light() {
    // Square blocks that are a quarter of a cell high, with flat tops and flat lanes of half a cell between them.
    let query = "scale=1&randomness=0&relief=0&grout=0.5&bevel=0.01&depth=0.25&map=ao&size=64";
    let [by_height, by_horizon] =
        ["height", "horizon"].map(|method| pixels(&saved(&format!("{query}&occlusion={method}"), "png")));
    let [crossing, beside_wall, top] = [0, 32 * 64 + 14, 32 * 64 + 32];
    assert_eq!(by_height[crossing], by_height[beside_wall]);
    assert!(by_horizon[beside_wall][0] < 190 && by_horizon[crossing][0] > by_horizon[beside_wall][0] + 30);
    assert_eq!(by_horizon[top], [255]);
}

#[test]
fn a_cloud_without_its_sky_has_alpha() {
    let sprite = pixels(&saved("preset=cloud-sprite&size=24", "png"));
    assert_eq!([sprite[0][3], sprite[12 * 24 + 12][3]], [0, 255]);
}

#[test]
fn a_preview_is_the_view_and_a_png_is_the_map_whatever_the_view() {
    let query = "preset=mosaic&size=32";
    let [flat, sphere] = ["flat", "sphere"].map(|view| format!("{query}&view={view}"));
    assert_eq!(pixels(&saved(&flat, "png")), pixels(&saved(&sphere, "png")));
    assert_eq!(pixels(&saved(&sphere, "preview"))[0], [0xfb, 0xfa, 0xf7]);
}

#[test]
fn cells_at_a_spheres_pole_are_about_as_large_as_at_its_equator() {
    let cells_in_middle = |pitch: u32| {
        let ids = pixels(&saved(&format!("view=sphere&map=id&scale=20&size=120&pitch={pitch}"), "preview"));
        let middle = (40..80).flat_map(|row| &ids[row * 120 + 40..][..40]);
        std::collections::BTreeSet::from_iter(middle).len()
    };
    let [equator, pole] = [0, 90].map(cells_in_middle);
    assert!(equator < 2 * pole && 2 * pole < 3 * equator, "{equator} {pole}");
}

#[test]
fn a_png_of_nine_tiles_is_the_marked_square_at_any_zoom() {
    assert_eq!(pixels(&saved("view=tiles&zoom=2&size=16", "png")), pixels(&saved("size=16", "png")));
}

#[test]
fn a_zip_that_will_not_tile_and_a_stagger_that_breaks_are_warned_of() {
    let warnings = |query: &str, format| {
        tessellab(&["open", &format!("#/texture?size=4&{query}"), "--format", format], "").2
    };
    assert!(warnings("", "zip").contains("will not tile"));
    assert!(
        warnings("tile=true&stagger=true&randomness=0.2&scale=7", "wgsl").contains("A scale of 8 mends it")
    );
    for query in ["preset=cobblestone", "tile=true&stagger=true&randomness=0.2&scale=8"] {
        assert!(!warnings(query, "zip").contains("warning"), "{query}");
    }
}

#[test]
fn the_plain_shader_is_short_and_holds_nothing_that_it_does_not_use() {
    let plain = source("", "wgsl");
    assert!(plain.lines().count() <= 250, "{} lines", plain.lines().count());
    assert!(plain.contains("sRGB") && source("map=normal", "glsl").contains("linear"));
    for unused in ["gradient_noise", "survey", "setting_grout", "var<uniform>"] {
        assert!(!plain.contains(unused), "{unused}");
    }
}

#[test]
fn bevys_composer_imports_every_preset_still_and_animated() {
    for (preset, is_animated) in PRESETS.iter().flat_map(|preset| [(preset, false), (preset, true)]) {
        let module = source(&format!("preset={preset}&animated={is_animated}"), "wgsl");
        let mut composer = Composer::default();
        let library = ComposableModuleDescriptor {
            source: &module,
            as_name: Some("material".into()),
            ..Default::default()
        };
        composer
            .add_composable_module(library)
            .map(|_| ())
            .unwrap_or_else(|error| panic!("{preset}: {:?}", error.inner));
        let call = if is_animated { "texture_at_time(uv, 1.5)" } else { "texture_at(uv)" };
        let user = format!(
            "#import material\n@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {{ return vec4f(material::{call}, 1.0); }}"
        );
        let composed =
            composer.make_naga_module(NagaModuleDescriptor { source: &user, ..Default::default() });
        composed.unwrap_or_else(|error| panic!("{preset}: {:?}", error.inner));
    }
}

#[test]
fn the_walk_gives_the_true_f2_where_the_feature_needs_only_f1() {
    let link = "#/texture?seed=3&feature=f1&metric=manhattan&scale=5.6&walk=pixel&pixel=-0.2445,0.0646";
    assert_tells(&story(link)[12..13], "1.23");
}

#[test]
fn shingles_bubbles_and_the_horizon_repeat_across_the_edge_of_a_tile() {
    for (preset, map) in [("dragon", "normal"), ("suds", "albedo"), ("curled-mud", "ao")] {
        // A preview keeps its zoom, so this is two tiles each way.
        let tiles =
            pixels(&saved(&format!("preset={preset}&map={map}&view=flat&zoom=0.5&size=128"), "preview"));
        assert!((0..tiles.len()).all(|k| tiles[k] == tiles[k % 64 + 128 * (k / 128 % 64)]), "{preset}");
        assert!(tiles.iter().any(|pixel| *pixel != tiles[0]), "{preset}");
    }
}

#[test]
fn a_form_takes_no_notice_of_the_hidden_feature_and_has_craters() {
    for form in ["shingles", "bubbles"] {
        let picture = |more: &str| pixels(&saved(&format!("form={form}&scale=4&size=24&{more}"), "png"));
        assert_eq!(picture("feature=cell"), picture("feature=f3"));
        assert!(std::collections::BTreeSet::from_iter(picture("profile=crater")).len() > 20);
    }
}

#[test]
fn a_clouds_opacity_is_its_alpha_and_its_preview_is_in_colour() {
    let query = "preset=cloud-sprite&detail=0&size=24";
    let [sprite, opacity] =
        ["albedo", "opacity"].map(|map| pixels(&saved(&format!("{query}&map={map}"), "png")));
    assert!(sprite.iter().zip(&opacity).all(|(colour, grey)| colour[3].abs_diff(grey[0]) <= 1));
    assert_eq!(pixels(&saved(&format!("{query}&map=height"), "preview"))[0].len(), 3);
}
