//! `mark`, which marks handed-in files, and `quiz`, which writes a question bank.

use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, RangedU64ValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::Failure;
use super::destination::Destination;
use super::output::tell;
use crate::course::homework::{Assignment, Gradebook, MAX_FILE_BYTES, Subject, link_value, moodle};
use crate::kit::Tool;
use crate::kit::common::entry;
use crate::random::seed_from_text;
use crate::words::Language;

pub const MARK: &str = "mark";
pub const QUIZ: &str = "quiz";

fn tools() -> impl Iterator<Item = &'static Tool> {
    Subject::all()
        .filter_map(|subject| if let Subject::Exercises(tool) = subject { Some(tool) } else { None })
}

pub fn commands() -> [Command; 2] {
    let flag = |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    let output = || {
        flag("output", "FILE")
            .short('o')
            .value_parser(value_parser!(PathBuf))
            .help("Where to write [default: standard output]")
    };
    let language = || flag("lang", "LANGUAGE").value_parser(["en", "tr"]);
    let mark = Command::new(MARK)
        .about("Marks handed-in homework, and writes a CSV for Moodle or a spreadsheet.")
        .after_help(
            "Example:\n  tessellab mark 'https://example.org/#/homework?…' handed-in/*.json -o marks.csv",
        )
        .arg(Arg::new("link").value_name("LINK").required(true).help("The assignment's link, in quotes"))
        .arg(
            Arg::new("files")
                .value_name("FILE")
                .required(true)
                .num_args(1..)
                .value_parser(value_parser!(PathBuf))
                .help("The students' files, or folders that hold them"),
        )
        .arg(output())
        .arg(language().help("The language of the headings [default: the link's, else en]"))
        .arg(
            Arg::new("semicolons")
                .long("semicolons")
                .action(ArgAction::SetTrue)
                .help("Write semicolons and decimal commas, for Excel in Turkish"),
        );
    let tasks = flag("tasks", "TOOL,…")
        .value_delimiter(',')
        .value_parser(PossibleValuesParser::new(tools().map(|tool| tool.id)));
    let variants = RangedU64ValueParser::<usize>::new().range(1..=moodle::MAX_VARIANTS as u64);
    let quiz = Command::new(QUIZ)
        .about("Writes a bank of seeded questions, which Moodle marks itself.")
        .after_help(
            "Example:\n  tessellab quiz --tasks delaunay,ear-clipping --variants 20 --lang tr -o bank.xml",
        )
        .arg(tasks.help("The tools to ask about [default: all]"))
        .arg(
            flag("variants", "INTEGER")
                .default_value("10")
                .value_parser(variants)
                .help("How many variants of each of a tool's three kinds of question"),
        )
        .arg(
            flag("seed", "SEED")
                .default_value("1")
                .help("Any text. Whoever knows it can make the same bank, with its answers"),
        )
        .arg(language().default_value("en").help("The language of the questions"))
        .arg(output())
        .arg(
            flag("format", "FORMAT")
                .value_parser(["moodle"])
                .default_value("moodle")
                .help("The format: Moodle XML"),
        );
    [mark, quiz]
}

fn language(flags: &ArgMatches) -> Option<Language> {
    Language::of_tag(flags.get_one::<String>("lang")?)
}

pub fn quiz(flags: &ArgMatches) -> Result<(), Failure> {
    let is_wanted =
        |tool: &&Tool| flags.get_many::<String>("tasks").is_none_or(|mut ids| ids.any(|id| id == tool.id));
    let variants = flags.get_one("variants").copied().unwrap_or(1);
    let seed = seed_from_text(flags.get_one::<String>("seed").map_or("", String::as_str));
    let destination = Destination::of(flags)?;
    if flags.value_source("seed") == Some(ValueSource::DefaultValue) && std::io::stderr().is_terminal() {
        tell(
            "note",
            &"Anyone can make this same bank, with its answers. For marks that count, give a secret --seed.",
        );
    }
    destination.write(
        moodle::bank(
            &Vec::from_iter(tools().filter(is_wanted)),
            variants,
            seed,
            language(flags).unwrap_or_default(),
        )
        .as_bytes(),
    )
}

pub fn mark(flags: &ArgMatches) -> Result<(), Failure> {
    let link = flags.get_one::<String>("link").map_or("", String::as_str);
    let assignment = Assignment::read(link).map_err(|error| Failure::Input(error.to_string()))?;
    if assignment.tasks.is_empty() {
        return Err(Failure::Input(
            "The link sets no tasks. It should contain a part like #/homework?tasks=delaunay:3:1.".into(),
        ));
    }
    let destination = Destination::of(flags)?;
    let mut book = Gradebook::default();
    for path in flags.get_many::<PathBuf>("files").into_iter().flatten() {
        add(&mut book, &assignment, path);
    }
    book.problems.iter().for_each(|problem| tell("warning", problem));
    if book.rows.is_empty() {
        return Err(Failure::Input("No file could be marked.".into()));
    }
    let unfinished = book.rows.values().filter(|row| row.total().is_none()).count();
    if unfinished > 0 {
        let warning = format!(
            "Lab code is run only in the page, so the lab marks and the totals of {unfinished} of the students are empty. Add &view=mark to the link, and drop the files there."
        );
        tell("warning", &warning);
    }
    let language = language(flags).or_else(|| Language::of_tag(&link_value(link, "lang")?));
    destination.write(&book.to_csv(&assignment, language.unwrap_or_default(), flags.get_flag("semicolons")))
}

/// Marks a file, or all that a folder holds. Moodle's download has a folder for each student.
fn add(book: &mut Gradebook, assignment: &Assignment, path: &Path) {
    let name = path.display().to_string();
    if let Ok(entries) = path.read_dir() {
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        return paths.iter().for_each(|path| add(book, assignment, path));
    }
    let mut bytes = Vec::new();
    match std::fs::File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
    {
        Ok(_) => book.add(assignment, &name, &bytes),
        Err(error) => book.leave_out(&name, entry(error.to_string())),
    }
}
