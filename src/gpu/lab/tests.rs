use std::sync::LazyLock;
use std::time::Instant;

use super::*;
use crate::shader_lab::stages::STAGES;
use crate::shader_lab::{Role, page};
use crate::words::Language;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

fn compile(gpu: &Gpu, runner: &mut Runner, code: &str, goal: Option<String>) -> Result<Compiled, Diagnostic> {
    let job = Job::Compile { code: code.into(), goal, inputs: Inputs::default() };
    match pollster::block_on(runner.answer(gpu, job, &|_, _| {})) {
        Reply::Compiled(compiled) => Ok(compiled),
        Reply::Refused(diagnostic) => Err(diagnostic),
        other => panic!("{other:?}"),
    }
}

fn pixels(gpu: &Gpu, runner: &Runner, inputs: &Inputs) -> Vec<u8> {
    pollster::block_on(runner.program.as_ref().unwrap().pixels(gpu, inputs, [4, 2])).ok().unwrap()
}

/// A fragment shader whose body begins on line 2.
fn painting(body: &str) -> String {
    format!("@fragment fn paint(@location(0) uv: vec2f) -> @location(0) vec4f {{\n{body}\n}}\n")
}

#[test]
fn a_fault_in_half_typed_code_is_marked_within_that_code() {
    let stage = STAGES[1].start(Language::Turkish);
    let mut faults = 0;
    for (caret, _) in stage.char_indices() {
        let (before, after) = stage.split_at(caret);
        for code in [before.to_owned(), format!("{before}—{after}"), format!("{before}ğ{after}")] {
            if let Err(diagnostic) = explain::checked(&code) {
                assert!(code.get(diagnostic.span).is_some(), "{code}");
                faults += 1;
            }
        }
    }
    assert!(faults > 100);
}

#[test]
fn each_stage_runs_unsolved_and_is_solved_by_its_solution_and_fits_its_page() {
    let gpu = Gpu::native().unwrap();
    let mut runner = Runner::new(FORMAT, clock);
    for stage in STAGES {
        let start = stage.start(Language::Turkish);
        let compiled = compile(&gpu, &mut runner, &start, stage.goal()).unwrap();
        assert!(!compiled.is_solved && compiled.remarks.is_empty(), "{}", stage.id);
        let page = page::page(&start, &compiled.interface, &Inputs::default(), Language::Turkish);
        let lines = [start.lines().count(), page.lines().count()];
        assert!(lines[0] <= 56 && lines[1] < 150 && !page.contains('$'), "{} has {lines:?} lines", stage.id);
        assert_eq!(page::set_up_steps(&compiled.interface, &Inputs::default(), Language::English).len(), 8);
        if let Some(goal) = stage.goal() {
            assert!(compile(&gpu, &mut runner, &goal, stage.goal()).unwrap().is_solved, "{}", stage.id);
        }
    }
}

#[test]
fn a_task_is_judged_by_its_picture_at_more_than_one_setting() {
    let gpu = Gpu::native().unwrap();
    let mut runner = Runner::new(FORMAT, clock);
    let stage = &STAGES[2];
    let mut solves = |site: &str| {
        let code = stage.start(Language::English).replace("cell + 0.5", site);
        compile(&gpu, &mut runner, &code, stage.goal()).unwrap().is_solved
    };
    assert!(solves("hash(floor(p), uniforms.seed) + floor(p)"));
    assert!(!solves("cell + hash(cell, 1u)"));
}

#[test]
fn every_usual_way_to_make_the_quad_gives_the_same_picture() {
    let gpu = Gpu::native().unwrap();
    let mut runner = Runner::new(FORMAT, clock);
    let listed = |corners: &str| {
        format!("@builtin(vertex_index) k: u32) -> Out {{ var all = array({corners}); let at = all[k];")
    };
    let quads = [
        "@location(0) at: vec2f) -> Out {".to_owned(),
        "@location(3) corner: vec3f, @location(5) uv: vec2f) -> Out { let at = corner.xy + 1.0 - 2.0 * uv + corner.xy;".into(),
        listed("vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3)"),
        listed("vec2f(-1, -1), vec2f(1, -1), vec2f(-1, 1), vec2f(1, 1)"),
        listed("vec2f(-1, -1), vec2f(1, -1), vec2f(-1, 1), vec2f(-1, 1), vec2f(1, -1), vec2f(1, 1)"),
    ];
    let vertex = |quad: &String| {
        format!(
            "struct Out {{ @builtin(position) position: vec4f, @location(0) uv: vec2f }}
            @vertex fn vertex_main({quad} return Out(vec4f(at, 0, 1), at * 0.5 + 0.5); }}"
        )
    };
    for vertex in quads.iter().map(vertex).chain([String::new()]) {
        let compiled =
            compile(&gpu, &mut runner, &(painting("return vec4f(uv, 0, 1);") + &vertex), None).unwrap();
        assert_eq!(compiled.remarks, [], "{vertex}");
        let found = pixels(&gpu, &runner, &Inputs::default());
        assert_eq!([&found[..4], &found[28..]], [[32, 191, 0, 255], [223, 64, 0, 255]], "{vertex}");
    }
}

#[test]
fn uniforms_are_bound_by_name_wherever_they_lie() {
    let gpu = Gpu::native().unwrap();
    let mut runner = Runner::new(FORMAT, clock);
    let code = painting(
        "return vec4f(u.resolution.x + u.seed, iTime + u.mouse.x, f32(u.count), u.tint.g * 255) / 255.0;",
    ) + "struct U { seed: f32, unused: f32, resolution: vec2f,
            tint: vec3f, // = #004000
            count: i32, mouse: vec2<f32>, }
        @group(1) @binding(2) var<uniform> u: U; @group(0) @binding(0) var<uniform> iTime: f32;";
    let fields = compile(&gpu, &mut runner, &code, None).unwrap().interface.fields;
    let controls: Vec<_> = fields.iter().filter(|field| field.has_control()).collect();
    assert_eq!(Vec::from_iter(controls.iter().map(|field| field.name.as_str())), ["seed", "tint", "count"]);
    assert_eq!(controls[1].role, Role::Colour);
    let values = [("seed".into(), vec![10.0]), ("count".into(), vec![9.0])].into();
    assert_eq!(
        pixels(&gpu, &runner, &Inputs { seconds: 30.0, mouse: [0.5, 0.0], values })[..4],
        [14, 32, 9, 64]
    );
}

#[test]
fn an_endless_loop_is_named_and_the_last_good_code_stays() {
    let gpu = Gpu::native().unwrap();
    let mut runner = Runner::new(FORMAT, clock);
    let counting =
        "fn find() -> vec2<f32> { var k = 0.0; loop { k += 1; if k > 4 { break; } } return vec2f(k); }";
    compile(&gpu, &mut runner, &(painting("return vec4f(find(), 0, 255) / 255.0;") + counting), None)
        .unwrap();
    let inner = "for (var j = 0; j < 3; j++) { sum += uv.x; }";
    for (body, line) in [
        (format!("{inner}\nfor (var k = 0.0; k < 9; k -= 1) {{\n{inner}\n}}\n{inner}"), 4),
        (format!("for (var k = 0; k < 9; k++) {{\n\nwhile true {{ sum += 1; }}\n}}\n{inner}"), 5),
    ] {
        let code = painting(&format!("var sum = 0.0;\n{body}\nreturn vec4f(sum);"));
        let fault = compile(&gpu, &mut runner, &code, None).unwrap_err();
        assert!(fault.line == line && fault.explanation.to_string().contains("does not end"), "{fault:?}");
        assert!(fault.depends_on_values);
    }
    assert_eq!(pixels(&gpu, &runner, &Inputs::default())[..4], [5, 5, 0, 255]);
}

#[test]
fn a_loop_that_is_endless_only_in_a_large_picture_is_timed_with_its_guard_on() {
    let gpu = Gpu::native().unwrap();
    let mut runner = Runner::new(FORMAT, clock);
    let code = "@fragment fn paint(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
        var k = 0.0;
        while all(floor(pixel.xy) == vec2f(20)) && k >= 0.0 { k += 1.0; }
        return vec4f(k);
    }";
    compile(&gpu, &mut runner, code, None).unwrap();
    let inputs = Inputs::default();
    let program = runner.program.as_ref().unwrap();
    let reaches_limit = |side: u32| pollster::block_on(program.reaches_limit(&gpu, &inputs, [side; 2])).ok();
    assert_eq!([16, 32].map(reaches_limit), [Some(false), Some(true)]);
    let reply = pollster::block_on(runner.answer(&gpu, Job::Measure(inputs), &|_, _| {}));
    assert!(matches!(reply, Reply::Measured(_)), "{reply:?}");
}

#[test]
fn guards_stay_on_where_a_stopped_loop_would_leave_no_mark() {
    let counting = "fn count() -> f32 { var k = 0.0; while k < 4 { k += 1; } return k; }";
    let in_struct = "struct Out { @location(0) colour: vec4f }
        @fragment fn paint() -> Out { return Out(vec4f(count())); }";
    let vertex = |depth: &str| {
        format!(
            "@fragment fn paint() -> @location(0) vec4f {{ return vec4f(count()); }}
            @vertex fn place(@location(0) at: vec2f) -> @builtin(position) vec4f {{ return vec4f(at, {depth}, 1); }}"
        )
    };
    for (code, is_marked) in [
        (painting("return vec4f(count());"), true),
        (painting("if count() > uv.x { discard; }\nreturn vec4f(1);"), false),
        (in_struct.to_owned(), false),
        (vertex("0.0"), true),
        (vertex("count()"), false),
    ] {
        let code = code + counting;
        let module = explain::checked(&code).unwrap();
        let interface = inspect::interface_of(&module, &code).unwrap().0;
        let rewritten = rewrite::rewritten(&code, &module, &interface, rewrite::Guards::On);
        assert_eq!(rewritten.marks_every_stop, is_marked, "{code}");
    }
}

#[test]
fn a_parameter_may_have_the_name_of_a_padded_uniform() {
    let gpu = Gpu::native().unwrap();
    let mut runner = Runner::new(FORMAT, clock);
    let code = painting("return vec4f(level(), 0, 0, 255) / 255.0;")
        + "@group(0) @binding(0) var<uniform> uv: f32; fn level() -> f32 { return uv; }";
    compile(&gpu, &mut runner, &code, None).unwrap();
    let inputs = Inputs { values: [("uv".into(), vec![9.0])].into(), ..Inputs::default() };
    assert_eq!(pixels(&gpu, &runner, &inputs)[..4], [9, 0, 0, 255]);
}

#[test]
fn nothing_waits_for_an_abandoned_device() {
    let gpu = Gpu::native().unwrap();
    gpu.abandon();
    assert!(matches!(pollster::block_on(gpu.finish()), Err(GpuError::Cancelled)));
}

#[test]
fn usual_mistakes_are_explained_at_their_line() {
    let mut wrong = Vec::new();
    for (body, line, words) in [
        ("let a = 1.0\n\nreturn vec4f(a);", 2, "“;” is missing after “1.0”"),
        ("let a = (1.0 + 2.0;\nreturn vec4f(a);", 2, "“)” is missing"),
        ("let shade = 1.0;\nreturn vec4f(shad);", 3, "Did you mean “shade”?"),
        ("return vec4f(lenght(uv));", 2, "Did you mean “length”?"),
        ("float a = 1.0;\nreturn vec4f(a);", 2, "write “f32”"),
        ("return vec4f(mod(uv.x, 2.0));", 2, "is GLSL"),
        ("let a = 1.0;\na = 2.0;\nreturn vec4f(a);", 3, "cannot be changed"),
        ("let k = 1i;\nlet a = uv.x * k;\nreturn vec4f(1);", 3, "do not fit"),
        ("var a = 1;\na = uv.x;\nreturn vec4f(1);", 3, "not of the type"),
        ("\nreturn vec4f(uv, 1.0);", 3, "do not add up"),
        ("\nreturn uv;", 3, "not of the type"),
        ("\nreturn vec4f(uv.z);", 3, "no part called “z”"),
        ("\nreturn vec4f(mix(uv.x, 1.0));", 3, "wrong number"),
        ("if uv > vec2f(0.5) { discard; }\nreturn vec4f(1);", 2, "one true or false"),
        ("let a = 1.0;\nlet a = 2.0;\nreturn vec4f(a);", 3, "two things"),
        ("let target = 1.0;", 2, "keeps the word “target”"),
        ("if true {\nreturn vec4f(1);", 4, "closing brace"),
        ("return vec4f(1);\n}", 4, "too many"),
        ("let a = 1.0;", 1, "on every path"),
        ("var k = 0.0;\nloop {\nk += 1;\nif k > 4 { return vec4f(k); }\n}", 3, "after the loop"),
    ] {
        let fault = explain::checked(&painting(body)).unwrap_err();
        if fault.line != line || !fault.explanation.to_string().contains(words) {
            wrong.push(format!("{body:?}: {} {} {}", fault.line, fault.explanation, fault.detail));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_the_lab_cannot_supply_is_refused_by_name() {
    for (declaration, words) in [
        ("@group(0) @binding(0) var<storage> sites: array<vec2f>;", "cannot supply “sites”"),
        ("@group(0) @binding(0) var wood: texture_2d<f32>;", "“wood” has no picture"),
        ("@group(0) @binding(0) var<uniform> big: array<vec4f, 9000000>;", "more than 16,384 bytes"),
    ] {
        let code = painting("return vec4f(1);") + declaration;
        let fault = inspect::interface_of(&explain::checked(&code).unwrap(), &code).unwrap_err();
        assert!(fault.line == 4 && fault.explanation.to_string().contains(words), "{fault:?}");
    }
}
