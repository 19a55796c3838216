//! What `--help` says of a tool: the headings, and each setting's sentence and the name of its value.

use clap::Arg;

use crate::formats::Wanted;
use crate::kit::common::PRESET;
use crate::kit::practice::{ANSWERS, MARKS, PRACTICE};
use crate::kit::{Effect, Kind, Setting, State, Takes, Tool};
use crate::words::Language::English;

pub const INPUT: &str = "Input";
pub const READING: &str = "Reading a file";
const SETTINGS: &str = "Settings";
const PICTURE: &str = "Picture";
pub const OUTPUT: &str = "Output";
const PAGE: &str = "Controls of the web page";

/// Where a flag's heading comes among the others. The panel's own headings go with the settings.
pub fn rank(flag: &Arg) -> usize {
    match flag.get_help_heading() {
        Some(INPUT) => 0,
        Some(READING) => 1,
        Some(PICTURE) => 3,
        Some(OUTPUT) => 4,
        Some(PAGE) => 5,
        _ => 2,
    }
}

pub fn heading(tool: &'static Tool, setting: &Setting) -> &'static str {
    let options = State::new(tool).page_options();
    let is_in = |names: &[&str]| names.contains(&setting.name);
    match (panel_heading(tool, setting), setting.effect) {
        _ if is_page_only(tool, setting.name) => PAGE,
        (Some(heading), _) => heading,
        _ if is_in(options.export_settings) => OUTPUT,
        _ if is_in(options.selection) => PICTURE,
        (None, Effect::Input) if tool.takes != Takes::Nothing => INPUT,
        // The picture of a GPU tool is its result.
        (None, Effect::View) if !tool.gpu => PICTURE,
        _ => SETTINGS,
    }
}

/// The heading of the part of the page's panel that a setting is in.
fn panel_heading(tool: &Tool, setting: &Setting) -> Option<&'static str> {
    let mut upwards = tool.settings.iter().rev().skip_while(|other| other.name != setting.name);
    upwards.find_map(|other| other.heading).map(|heading| heading.get(English))
}

fn is_page_only(tool: &'static Tool, name: &str) -> bool {
    let exercises = [PRACTICE.name(), ANSWERS.name(), MARKS.name()];
    exercises.iter().chain(State::new(tool).page_options().page_only).any(|other| *other == name)
}

pub fn value_name(setting: &Setting) -> String {
    let name = match setting.kind {
        Kind::Choice([]) => "X,Y,Z",
        Kind::Choice(_) | Kind::Preset(_) | Kind::Seed => return setting.name.to_ascii_uppercase(),
        Kind::Switch => "true|false",
        Kind::Number { whole: true, .. } | Kind::List(1) => "INTEGER",
        Kind::Number { .. } => "NUMBER",
        Kind::Point => "X,Y",
        Kind::Bounds => "BOX",
        Kind::List(_) => "N,N,…",
        Kind::Colour => "RRGGBB",
        Kind::Ramp => "STOPS",
    };
    name.to_owned()
}

/// A setting's label, when it matters, the values that it takes, and its default.
pub fn sentence(tool: &'static Tool, setting: &Setting) -> String {
    let label = setting.label.get(English);
    let condition = match setting.condition {
        Some((other, values)) if !values.is_empty() && !is_page_only(tool, other) => {
            format!(", with --{other} {}", alternatives(values))
        }
        _ => String::new(),
    };
    let values = match setting.kind {
        Kind::Switch => String::new(),
        Kind::Point | Kind::Choice([]) => ": a position".to_owned(),
        Kind::Choice(_) | Kind::Preset(_) => {
            let names: Vec<&str> = setting.choices().iter().map(|choice| choice.0).collect();
            format!(": {}", alternatives(&names))
        }
        _ => format!(": {}", setting.expects()),
    };
    let default =
        if setting.default.is_empty() { String::new() } else { format!(" [default: {}]", setting.default) };
    format!("{label}{condition}{values}{default}")
}

/// Some names as “a, b or c”.
pub fn alternatives(names: &[&str]) -> String {
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

pub fn examples(tool: &'static Tool) -> String {
    let id = tool.id;
    let usual = tool.exports[0].0.extension();
    let start = match (tool.takes, tool.setting(PRESET.name()).map(Setting::choices)) {
        _ if State::new(tool).wanted() == Wanted::Photo => "--input photo.jpg".to_owned(),
        _ if State::new(tool).wanted() == Wanted::Solid => "--input statue.glb".to_owned(),
        (Takes::Points, _) => "--input points.csv".to_owned(),
        (Takes::Mesh, _) => "--input homework.json".to_owned(),
        (Takes::Nothing, Some(presets)) => format!("--preset {}", presets[presets.len() / 2].0),
        (Takes::Nothing, None) => "--seed 7".to_owned(),
        _ => "--input outline.svg".to_owned(),
    };
    format!("Examples:\n  tessellab {id} -o picture.png\n  tessellab {id} {start} -o result.{usual}")
}
