//! The file behind `--input`, and the flags that say how to read it.

use std::io::{IsTerminal, Read};
use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, value_parser};

use super::Failure;
use super::output::tell;
use crate::formats::{
    self, Fitted, MAX_FILE_BYTES, Preview, Problem, ReadOptions, Remedy, ShapeRole, Wanted,
};

pub fn flags() -> [Arg; 5] {
    let flag = |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    [
        flag("columns", "X,Y")
            .value_parser(parse_columns)
            .help("A table's columns of x and y, counted from 1, or its one column of WKT"),
        flag("encoding", "LABEL")
            .value_parser(parse_encoding)
            .help("The text's encoding, such as windows-1254 [default: utf-8]"),
        flag("skip", "LINES")
            .value_parser(value_parser!(usize))
            .help("The number of lines to pass over at the top of a table"),
        flag("shapes", "N=ROLE,…")
            .value_parser(parse_shapes)
            .help("Make shapes of a drawing filled, a hole or ignored, as in 2=hole,3=ignored"),
        Arg::new("verbose")
            .long("verbose")
            .short('v')
            .action(ArgAction::SetTrue)
            .help("Say how the file was read, and list a drawing's shapes"),
    ]
}

fn place_from_1(number: &str) -> Option<usize> {
    number.trim().parse::<usize>().ok()?.checked_sub(1)
}

fn parse_columns(text: &str) -> Result<[usize; 2], &'static str> {
    let (x, y) = text.split_once(',').unwrap_or((text, text));
    place_from_1(x).zip(place_from_1(y)).map(Into::into).ok_or("expected two numbers from 1, such as 2,3")
}

fn parse_encoding(label: &str) -> Result<String, &'static str> {
    let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
    known.map(|_| label.to_owned()).ok_or("expected a WHATWG label, such as windows-1254, latin1 or utf-16le")
}

fn parse_shapes(text: &str) -> Result<Vec<(usize, ShapeRole)>, &'static str> {
    let choice = |pair: &str| {
        let (shape, name) = pair.split_once('=')?;
        place_from_1(shape).zip(ShapeRole::ALL.iter().copied().find(|role| role.name() == name.trim()))
    };
    text.split(',')
        .map(choice)
        .collect::<Option<_>>()
        .ok_or("expected a list such as 1=filled,2=hole,3=ignored")
}

/// Reads a file, and tells of all that was guessed or left out.
pub fn read(path: &Path, wanted: Wanted, flags: &ArgMatches) -> Result<Fitted, Failure> {
    let options = ReadOptions {
        columns: flags.get_one("columns").copied(),
        encoding: flags.get_one("encoding").cloned(),
        skipped_lines: flags.get_one("skip").copied().unwrap_or(0),
        shapes: flags.get_one("shapes").cloned().unwrap_or_default(),
    };
    read_with(
        path,
        wanted,
        &options,
        flags.get_flag("verbose"),
        " For the second and the third, add --columns 2,3.",
    )
}

/// Reads a second file. The flags for reading are about `--input`, so none applies.
pub fn read_plainly(path: &Path, wanted: Wanted) -> Result<Fitted, Failure> {
    read_with(
        path,
        wanted,
        &ReadOptions::default(),
        false,
        " Give the table a header that calls them x and y.",
    )
}

fn read_with(
    path: &Path,
    wanted: Wanted,
    options: &ReadOptions,
    verbose: bool,
    column_advice: &str,
) -> Result<Fitted, Failure> {
    let name = if path == "-" { "standard input".to_owned() } else { path.display().to_string() };
    let failure = |cause: &dyn std::fmt::Display| Failure::Input(format!("{name}: {cause}"));
    let bytes = bytes_of(path).map_err(|error| failure(&error))?;
    let (fitted, preview) = formats::import(&bytes, options, wanted);
    let fitted = fitted.map_err(|error| {
        let hint = if error.asks_for_columns() { column_advice } else { "" };
        failure(&format_args!("{error}{hint}"))
    })?;
    // A script that finds standard error empty may take it that no coordinate was guessed or left out.
    if verbose || std::io::stderr().is_terminal() {
        tell("note", &fitted.summary);
    }
    if verbose {
        list_shapes(&preview);
    }
    for notice in &fitted.notices {
        tell("warning", &format_args!("{notice}{}", notice.remedy().map_or("", hint_for)));
    }
    Ok(fitted)
}

fn bytes_of(path: &Path) -> std::io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(std::io::stdin())
    } else {
        let file = std::fs::File::open(path)?;
        if file.metadata()?.len() > MAX_FILE_BYTES as u64 {
            return Err(std::io::Error::other(Problem::FileTooLarge.message().to_string()));
        }
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn list_shapes(preview: &Preview) {
    for shape in &preview.shapes {
        let id = if shape.name.is_empty() { String::new() } else { format!(" (“{}”)", shape.name) };
        tell("note", &format_args!("Shape {}{id}: {}.", shape.index + 1, shape.role.name()));
    }
}

fn hint_for(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::Columns => " --columns X,Y chooses others.",
        Remedy::WktColumn => " --columns with that one number reads it.",
        Remedy::SkippedLines => " --skip LINES leaves it out.",
        Remedy::Shapes => " --shapes changes that, and --verbose lists the shapes.",
    }
}
