//! Subcommands and flags, made from the tools' declarations.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::Failure;
use crate::kit::common::PRESET;
use crate::tools::{Kind, Setting, State, TOOLS, Takes, Tool, link};
use crate::words::Language::English;

const EXAMPLES: &str = "Examples:
  tessellab delaunay --seed 42 --n 12
  tessellab delaunay --input points.csv -o mesh.svg
  tessellab texture --preset lava --size 2048 -o lava.png
  tessellab open 'https://example.org/#/delaunay?seed=7' -o result.json";

pub fn command() -> Command {
    let open = Command::new("open")
        .about("Does what a link from the page says.")
        .arg(Arg::new("link").value_name("LINK").required(true).help("The link, in quotes"))
        .args(output_flags("One that the link's tool writes"))
        .arg(step_flag())
        .arg(caption_flag())
        .arg(Arg::new("size").long("size").value_name("PIXELS").help("Another size for a texture"));
    Command::new("tessellab")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(TOOLS.iter().map(|tool| subcommand(tool)))
        .subcommand(open)
}

fn subcommand(tool: &'static Tool) -> Command {
    let input =
        Arg::new("input").long("input").short('i').value_name("FILE").value_parser(value_parser!(PathBuf));
    let input = match tool.takes {
        Takes::Nothing => None,
        Takes::Points => Some(input.help("Points as CSV, JSON, GeoJSON or WKT; - is standard input")),
        Takes::Mesh => Some(input.help("JSON with points and triangles; - is standard input")),
        _ => Some(input.help("A polygon as SVG, GeoJSON, WKT, JSON rings or CSV; - is standard input")),
    };
    Command::new(tool.id)
        .about(tool.summary.get(English))
        .after_help(examples(tool))
        .args(input)
        .args(super::input::flags().into_iter().filter(|_| tool.takes != Takes::Nothing))
        .args(tool.settings.iter().map(flag))
        .args(output_flags(&super::output::names(tool)))
        .arg(step_flag())
        .args((!tool.gpu).then(caption_flag))
}

fn examples(tool: &Tool) -> String {
    let id = tool.id;
    let usual = tool.exports[0].0.extension();
    let start = match (tool.takes, tool.setting(PRESET.name()).map(Setting::choices)) {
        (Takes::Points, _) => "--input points.csv".to_owned(),
        (Takes::Mesh, _) => "--input homework.json".to_owned(),
        (Takes::Nothing, Some(presets)) => format!("--preset {}", presets[presets.len() / 2].0),
        (Takes::Nothing, None) => "--seed 7".to_owned(),
        _ => "--input outline.svg".to_owned(),
    };
    format!("Examples:\n  tessellab {id} -o picture.png\n  tessellab {id} {start} -o result.{usual}")
}

fn flag(setting: &Setting) -> Arg {
    let default =
        if setting.default.is_empty() { String::new() } else { format!(" [default: {}]", setting.default) };
    let flag = Arg::new(setting.name).long(setting.name).value_name("VALUE");
    let label = setting.label.get(English);
    match setting.kind {
        Kind::Switch => flag
            .value_name("false")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true")
            .help(format!("{label}{default}")),
        _ => flag.allow_hyphen_values(true).help(format!("{label}: {}{default}", setting.expects())),
    }
}

fn output_flags(formats: &str) -> [Arg; 2] {
    [
        Arg::new("output")
            .long("output")
            .short('o')
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf))
            .help("Where to write [default: standard output]"),
        Arg::new("format")
            .long("format")
            .value_name("FORMAT")
            .help(format!("{formats} [default: the extension of --output, else the first]")),
    ]
}

fn caption_flag() -> Arg {
    let help = "Put the legend and the step's sentence under an SVG or a PNG";
    Arg::new("caption").long("caption").action(ArgAction::SetTrue).help(help)
}

fn step_flag() -> Arg {
    let parser = |text: &str| link::parse_step(text).ok_or("expected a whole number or end");
    Arg::new("step")
        .long("step")
        .value_name("STEP")
        .value_parser(parser)
        .help("The step that a picture shows, from 0, or end")
}

/// A state with the settings that flags give.
pub fn applied(mut state: State, flags: &ArgMatches) -> Result<State, Failure> {
    for setting in state.tool.settings {
        if let Ok(Some(value)) = flags.try_get_one::<String>(setting.name) {
            state.set(setting.name, value).map_err(|error| Failure::Usage(error.to_string()))?;
        }
    }
    Ok(state)
}
