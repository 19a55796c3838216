//! The course: the shader that each stage begins with, and the change that solves its task. The cards are in
//! `public/course/*/shader.txt`, in the same order.

use crate::words::Language;

pub struct Stage {
    /// Its name in links.
    pub id: &'static str,
    /// The pieces of its shader, but for the quad that they all end with.
    parts: &'static [&'static str],
    /// Some of that code, and what takes its place in a solution. The last stage has no task.
    edit: Option<[&'static str; 2]>,
}

macro_rules! wgsl {
    ($name:literal) => {
        include_str!(concat!("../../shaders/course/", $name, ".wgsl"))
    };
}

const HASH: &str = wgsl!("hash");
const NOISE: &str = wgsl!("noise");

const fn stage(id: &'static str, parts: &'static [&'static str], edit: [&'static str; 2]) -> Stage {
    Stage { id, parts, edit: Some(edit) }
}

pub const STAGES: &[Stage] = &[
    stage(
        "points",
        &[wgsl!("points")],
        [
            "nearest = min(nearest, distance(uv, vec2f(0.35, 0.8)));",
            "nearest = min(nearest, distance(uv, vec2f(0.35, 0.8)));\nnearest = min(nearest, distance(uv, mouse));",
        ],
    ),
    stage("lattice", &[wgsl!("lattice")], ["let site = cell;", "let site = cell + 0.5;"]),
    stage(
        "hash",
        &[wgsl!("scatter"), HASH],
        ["let site = cell + 0.5;", "let site = cell + hash(cell, uniforms.seed);"],
    ),
    stage(
        "search",
        &[wgsl!("search"), HASH],
        ["for (var y = 0.0; y <= 0.0; y += 1.0) {", "for (var y = -1.0; y <= 1.0; y += 1.0) {"],
    ),
    stage("borders", &[wgsl!("borders"), HASH], ["f1 = d;", "f2 = f1;\nf1 = d;"]),
    stage("colour", &[wgsl!("colour"), HASH], ["f1 = d;", "f1 = d;\nowner = cell;"]),
    stage(
        "motion",
        &[wgsl!("motion"), HASH],
        ["return 0.5 + 0.5 * sin(phase);", "return 0.5 + 0.5 * sin(phase + uniforms.time);"],
    ),
    stage(
        "warp",
        &[wgsl!("warp"), NOISE, HASH],
        [
            "let f = voronoi_noise(uv, uniforms.scale, uniforms.seed);",
            "let f = voronoi_noise(uv + push, uniforms.scale, uniforms.seed);",
        ],
    ),
    stage(
        "palette",
        &[wgsl!("palette"), NOISE, HASH],
        ["return hot;", "return mix(hot, uniforms.rock, smoothstep(0.15, 0.5, t));"],
    ),
    stage("solid", &[wgsl!("solid"), HASH], ["let place = vec3f(at, 0.0);", "let place = vec3f(at, z);"]),
    stage(
        "detail",
        &[wgsl!("detail"), NOISE, HASH],
        ["let fade = 0.0;", "let fade = smoothstep(0.25, 0.5, cells_in_pixel);"],
    ),
    stage(
        "cost",
        &[wgsl!("cost"), HASH],
        [
            "let d = distance(p, cell + hash(cell, uniforms.seed));",
            "let d = distance(p, cell + cheap_hash(cell, uniforms.seed));",
        ],
    ),
    stage(
        "baking",
        &[wgsl!("baking"), NOISE, HASH],
        ["return stones(uv);", "return textureSample(baked, smoothly, uv);"],
    ),
    Stage { id: "own", parts: &[wgsl!("own"), NOISE, HASH], edit: None },
];

impl Stage {
    pub fn start(&self, language: Language) -> String {
        in_language(&[self.parts, &[wgsl!("quad")]].concat().join("\n"), language)
    }

    /// The whole shader with its task done.
    pub fn goal(&self) -> Option<String> {
        self.edit.map(|[old, new]| self.start(Language::English).replace(old, new))
    }

    /// Whether the goal's picture moves.
    pub fn moves(&self) -> bool {
        self.edit.is_some_and(|[_, new]| new.contains("uniforms.time"))
    }

    /// Only the lines that solve the task.
    pub fn solution(&self) -> Option<&'static str> {
        self.edit.map(|[_, new]| new)
    }
}

/// Keeps one half of each comment that is written `// English | Türkçe`.
pub(super) fn in_language(code: &str, language: Language) -> String {
    let line = |line: &str| {
        let both =
            line.split_once("// ").and_then(|(code, comment)| Some((code, comment.split_once(" | ")?)));
        match (both, language) {
            (Some((code, (comment, _))), Language::English)
            | (Some((code, (_, comment))), Language::Turkish) => {
                format!("{code}// {comment}\n")
            }
            (None, _) => format!("{line}\n"),
        }
    };
    code.lines().map(line).collect()
}
