//! Subcommands and flags, made from the tools' declarations.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::{Failure, help};
use crate::formats::Wanted;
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
        .arg(input_flag("The file of a link that needs it again"))
        .args(super::input::flags().map(|flag| flag.hide(true)))
        .next_help_heading(help::OUTPUT)
        .args(output_flags("any that the link's tool writes"))
        .arg(step_flag())
        .arg(steps_flag())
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
        .subcommands(super::homework::commands())
}

fn subcommand(tool: &'static Tool) -> Command {
    let formats: Vec<&str> = State::new(tool).exports().map(|export| export.0.name()).collect();
    let mut output = Vec::from(output_flags(&help::alternatives(&formats)));
    output.push(step_flag());
    output.extend([steps_flag(), caption_flag()].into_iter().filter(|_| !tool.gpu));

    let mut flags = input_flags(tool);
    flags.extend(output.into_iter().map(|flag| flag.help_heading(help::OUTPUT)));
    flags.extend(tool.settings.iter().map(|setting| setting_flag(tool, setting)));
    // clap lists the headings in the order in which it meets them.
    flags.sort_by_key(help::rank);
    Command::new(tool.id).about(tool.summary.get(English)).after_help(help::examples(tool)).args(flags)
}

fn input_flag(content: &str) -> Arg {
    Arg::new("input")
        .long("input")
        .short('i')
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .help(format!("{content}; - is standard input"))
        .help_heading(help::INPUT)
}

fn input_flags(tool: &'static Tool) -> Vec<Arg> {
    let content = match (State::new(tool).wanted(), tool.takes) {
        (Wanted::Level, _) => "A level's JSON",
        (Wanted::Photo, _) => "A PNG or a JPEG",
        (Wanted::Solid, _) => "A closed mesh as OBJ, STL or GLB",
        (Wanted::Heights, _) => "Points with heights, a grey PNG, an ESRI ASCII grid or an island's JSON",
        (Wanted::Ground, _) => "A polygon as SVG, GeoJSON, WKT, JSON rings or CSV, or an island's JSON",
        (Wanted::Floor, _) => "A polygon as SVG, GeoJSON, WKT, JSON rings or CSV, or a dungeon's JSON",
        (Wanted::PolygonOrBreakLines, _) => {
            "A polygon as SVG, GeoJSON, WKT, JSON rings or CSV, or JSON with points and edges"
        }
        (_, Takes::Nothing) => return Vec::new(),
        (_, Takes::Points) => "Points as CSV, JSON, GeoJSON or WKT",
        (_, Takes::Mesh) => "JSON with points and triangles",
        _ => "A polygon as SVG, GeoJSON, WKT, JSON rings or CSV",
    };
    let input = input_flag(content);
    let reading = super::input::flags().map(|flag| {
        let is_for_features = flag.get_id() != "verbose";
        flag.help_heading(help::READING).hide(is_for_features && tool.takes == Takes::Nothing)
    });
    let second = State::new(tool).page_options().second_files.iter().map(|file| {
        let flag =
            Arg::new(file.name).long(file.name).value_name("FILE").value_parser(value_parser!(PathBuf));
        flag.help(file.about.get(English)).help_heading(help::INPUT)
    });
    [input].into_iter().chain(second).chain(reading).collect()
}

fn setting_flag(tool: &'static Tool, setting: &Setting) -> Arg {
    let flag = Arg::new(setting.name)
        .long(setting.name)
        .value_name(help::value_name(setting))
        .help(help::sentence(tool, setting))
        .help_heading(help::heading(tool, setting));
    match setting.kind {
        Kind::Switch => flag.num_args(0..=1).require_equals(true).default_missing_value("true"),
        _ => flag.allow_hyphen_values(true),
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
            .help(format!("The format: {formats} [default: the extension of --output, else the first]")),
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

fn steps_flag() -> Arg {
    let parser = |text: &str| link::parse_range(text).ok_or("expected a range such as 3-12");
    Arg::new("steps")
        .long("steps")
        .value_name("FROM-TO")
        .value_parser(parser)
        .help("The steps of a GIF [default: all]")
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
