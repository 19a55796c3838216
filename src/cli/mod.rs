//! The command line: a subcommand for each tool, `open` for links, and two for homework.

mod arguments;
mod destination;
mod help;
mod homework;
mod input;
mod output;

#[cfg(test)]
pub(crate) use arguments::command;

use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;

use crate::formats::{FileKind, Files};
use crate::tools::link::{self, Display};
use crate::tools::{self, Error, Outcome, State, Step};
use destination::Destination;

/// Why the command stopped, which decides its exit status.
enum Failure {
    Input(String),
    Usage(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error.to_string())
    }
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let matches = arguments::command().get_matches();
    let (message, status) = match matches.subcommand().map(|(name, flags)| run(name, flags)) {
        Some(Err(Failure::Input(message))) => (message, 1),
        Some(Err(Failure::Usage(message))) => (message, 2),
        _ => return ExitCode::SUCCESS,
    };
    output::tell("error", &message);
    ExitCode::from(status)
}

fn run(name: &str, flags: &ArgMatches) -> Result<(), Failure> {
    let (state, display) = match tools::find(name) {
        None if name == homework::MARK => return homework::mark(flags),
        None if name == homework::QUIZ => return homework::quiz(flags),
        Some(tool) => {
            // A picture shows the result unless a step is named.
            let mut state = State::new(tool);
            state.step = state.step_of_result();
            (state, Display::default())
        }
        None => open(flags.get_one::<String>("link").map_or("", String::as_str), flags.contains_id("input"))?,
    };
    let mut state = arguments::applied(state, flags)?;
    if let Ok(Some(&step)) = flags.try_get_one::<Step>("step") {
        state.step = step;
    }
    let kind = output::kind(&state, flags)?;
    let destination = Destination::of(flags)?;
    if let Ok(Some(path)) = flags.try_get_one::<PathBuf>("input") {
        if !state.takes_a_file() {
            return Err(Failure::Usage(format!("{} takes no --input.", state.tool.id)));
        }
        let fitted = input::read(path, state.wanted(), flags)?;
        state.set_input(Files { own: Some(fitted.input), extras: fitted.extras });
        state.take_system(fitted.crs, true).inspect(|warning| output::tell("warning", warning));
        // Flags overrule what the file suggests, and so does a link.
        if tools::find(name).is_some() {
            state.take_suggestions(&fitted.suggestions);
            state = arguments::applied(state, flags)?;
        }
    }
    for (place, file) in state.page_options().second_files.iter().enumerate() {
        if let Ok(Some(path)) = flags.try_get_one::<PathBuf>(file.name) {
            let fitted = input::read_plainly(path, file.wanted)?;
            state.extras.seconds[place] = Some(fitted.input);
            state.take_system(fitted.crs, false).inspect(|warning| output::tell("warning", warning));
        }
    }
    let terminal = std::io::stderr().is_terminal();
    let mut progress = |done: f64| {
        if terminal {
            write!(std::io::stderr(), "{:3.0}%\r", 100.0 * done).ok();
        }
    };
    (state.behaviour().export_warning)(&state, kind).inspect(|warning| output::tell("warning", warning));
    if state.tool.gpu {
        return destination.write(&output::bake(&state, display, kind, &mut progress)?);
    }
    let outcome = Outcome::of(&state, &mut progress)?;
    outcome.warnings().iter().for_each(|warning| output::tell("warning", warning));
    if kind == FileKind::GIF {
        let steps =
            flags.get_one::<[usize; 2]>("steps").copied().or(display.steps).unwrap_or([0, usize::MAX]);
        return destination.write(&output::animate(&outcome, &state, display, steps, &mut progress)?);
    }
    let saved = output::render(&outcome, &state, display, kind, flags.get_flag("caption"))?;
    if let Some((name, bytes)) = &saved.companion {
        destination.write_companion(name, bytes)?;
    }
    destination.write(&saved.bytes)?;
    state.step = Step::At(0);
    let verdict = || outcome.status(&state, &Default::default()).narration().message.to_string();
    if outcome.passed() { Ok(()) } else { Err(Failure::Input(verdict())) }
}

fn open(text: &str, has_file: bool) -> Result<(State, Display), Failure> {
    let link = link::read(text);
    let no_tool =
        || Failure::Input("The link names no tool. It should contain a part like #/delaunay?seed=1.".into());
    match link.errors.into_iter().find(|error| !(has_file && link::asks_for_file(error))) {
        Some(Error::UnknownTool(_)) if !text.contains('#') => Err(no_tool()),
        Some(error) => Err(error.into()),
        None => Ok((link.state.ok_or_else(no_tool)?, link.display)),
    }
}
