//! Times the texture's shader by timestamp queries: F2 − F1 beside a tutorial's, and the materials beside those of
//! the released command line, which `TESSELLAB_RELEASED` names.

mod bench;
mod compute;

use std::process::Command;
use std::time::Instant;

use bench::Bench;
use tessellab::noise::Texture;
use tessellab::tools::{Backdrop, Outcome, link};

const LINK: &str = "#/texture?feature=f2-f1&profile=linear&spread=1";
const FOUR_K: [u32; 2] = [3840, 2160];
const MATERIAL_SIZE: u32 = 512;
const RELEASED_PRESETS: &str = "plain organic cobblestone mosaic cracked-mud lava leather scales cells foam caustics stained-glass craters cloud";
const ZIPPED_PRESETS: [&str; 4] = ["plain", "cobblestone", "cracked-mud", "lava"];

/// The median time of each of some jobs, which take turns.
fn medians<const COUNT: usize>(rounds: usize, time: impl Fn(usize) -> f64) -> [f64; COUNT] {
    let rounds: Vec<[f64; COUNT]> = (0..rounds).map(|_| std::array::from_fn(&time)).collect();
    std::array::from_fn(|job| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[job]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

fn verdict(ratio: f64, target: f64) -> String {
    format!("{ratio:.2}×  target {target}× {}", if ratio >= target { "met" } else { "MISSED" })
}

fn plain_noise(adapter: &wgpu::Adapter, texture: &Texture) {
    let bench = Bench::new(adapter, FOUR_K, Some(texture.uniforms(FOUR_K)));
    let peer = |sites: &str| format!("{}{sites}", include_str!("sine.wgsl"));
    let sources = [
        texture.shader(FOUR_K),
        peer(include_str!("moving_sine.wgsl")),
        peer(include_str!("still_sine.wgsl")),
    ];
    let pipelines = sources.map(|source| bench.pipeline(&source));
    let greys = |job: usize| {
        bench.draw(&pipelines[job]);
        Vec::from_iter(bench.pixels().into_iter().step_by(4).map(|red| f64::from(red) / 255.0))
    };
    for (grey, nearby) in greys(0).into_iter().zip(texture.sites_round_pixels(FOUR_K)) {
        let exact = nearby.feature(texture.pattern.feature, 0.0).min(1.0);
        assert!((grey - exact).abs() < 1.0 / 255.0, "{grey} is not {exact}");
    }
    for peer in [1, 2] {
        let mean = greys(peer).iter().sum::<f64>() / f64::from(FOUR_K[0] * FOUR_K[1]);
        assert!((0.2..0.4).contains(&mean), "the peer's mean is {mean}");
    }
    let [ours, moving, still] = medians(9, |job| bench.draw(&pipelines[job]));
    println!("F2 − F1 at 3840×2160: {ours:.0} ms, still or moving");
    println!("  3×3 with a sine hash, moving {moving:.0} ms  {}", verdict(moving / ours, 1.2));
    println!("  3×3 with a sine hash, still {still:.0} ms  {}", verdict(still / ours, 1.2));
}

fn saved(program: &str, query: &str, format: &str) -> Vec<u8> {
    let output = Command::new(program)
        .args(["open", &format!("#/texture?{query}"), "--format", format])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// Draws the WGSL that each program exports.
fn materials(adapter: &wgpu::Adapter, programs: [&str; 2]) {
    let bench = Bench::new(adapter, [MATERIAL_SIZE; 2], None);
    let mut ratios = Vec::new();
    println!("Materials at {MATERIAL_SIZE} pixels: ours, released, ratio, mean difference in 255");
    for (preset, map) in
        RELEASED_PRESETS.split(' ').flat_map(|preset| [(preset, "albedo"), (preset, "normal")])
    {
        let query = format!("preset={preset}&map={map}&size={MATERIAL_SIZE}");
        let pipelines = programs
            .map(|program| bench.pipeline(&String::from_utf8(saved(program, &query, "wgsl")).unwrap()));
        let [new, old] = pipelines.each_ref().map(|pipeline| (bench.draw(pipeline), bench.pixels()).1);
        let total: f64 = new.iter().zip(&old).map(|(&new, &old)| f64::from(new.abs_diff(old))).sum();
        let difference = total / f64::from(3 * MATERIAL_SIZE * MATERIAL_SIZE);
        assert!(difference <= 1.0, "{query} has changed by {difference}");
        let [ours, released] = medians(7, |job| bench.draw(&pipelines[job]));
        println!(
            "  {preset:14}{map:7}{ours:7.1} ms {released:7.1} ms {:6.2}× {difference:6.2}",
            released / ours
        );
        ratios.push(released / ours);
    }
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("  geometric mean {}", verdict(mean, 3.0));
}

fn zips(programs: [&str; 2]) {
    println!("A zip at 2,048 pixels, the whole command: ours, released");
    for preset in ZIPPED_PRESETS {
        let [ours, released] = medians(3, |job| {
            let start = Instant::now();
            saved(programs[job], &format!("preset={preset}&size=2048"), "zip");
            start.elapsed().as_secs_f64()
        });
        println!("  {preset:14}{ours:6.2} s {released:6.2} s  {}", verdict(released / ours, 4.0));
    }
}

fn main() {
    let released = std::env::var("TESSELLAB_RELEASED").expect("scripts/bench sets TESSELLAB_RELEASED");
    let programs = [env!("CARGO_BIN_EXE_tessellab"), &released];
    let state = link::read(LINK).state.unwrap();
    let Some(Backdrop::Texture(texture)) = Outcome::of(&state, &mut |_| {}).unwrap().backdrop(&state) else {
        unreachable!("the link is a texture's")
    };
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter =
        pollster::block_on(instance.request_adapter(&Default::default())).expect("there must be an adapter");
    println!("On {}, {}", adapter.get_info().name, adapter.get_info().backend);
    // An argument picks the parts whose names contain it.
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let parts: [(&str, &dyn Fn()); 4] = [
        ("noise", &|| plain_noise(&adapter, &texture)),
        ("materials", &|| materials(&adapter, programs)),
        ("zips", &|| zips(programs)),
        ("compute", &|| {
            compute::flooding(&adapter);
            for preset in ZIPPED_PRESETS {
                let exported = saved(programs[0], &format!("preset={preset}"), "wgsl");
                compute::baking(&adapter, preset, &String::from_utf8(exported).unwrap());
            }
        }),
    ];
    parts.iter().filter(|part| part.0.contains(&wanted)).for_each(|part| part.1());
}
