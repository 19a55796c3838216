//! Marks, worked out again from the answers, and the table that Moodle and Excel read.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::{Assignment, Attempt, Subject, text};
use crate::words::{Language, Message, say};

/// One student's marks.
#[derive(Clone, PartialEq)]
pub struct Row {
    /// The name of the file.
    pub file: String,
    pub attempt: Attempt,
    /// One for each task. That of a lab is missing until its code has been run.
    pub marks: Vec<Option<f64>>,
}

impl Row {
    pub fn of(assignment: &Assignment, file: String, attempt: Attempt) -> Self {
        let seed = assignment.seed_for(&attempt.student);
        let mut responses = attempt.responses.iter();
        let marks = assignment.tasks.iter().map(|task| {
            let own = responses.by_ref().take(task.count).enumerate();
            match task.subject {
                Subject::Exercises(tool) => {
                    let shares =
                        own.map(|(number, response)| super::exercise(tool, seed, number).form.mark(response));
                    Some(rounded(task.weight * shares.sum::<f64>()))
                }
                Subject::Lab(lab) => own.last().and((!attempt.labs.contains_key(lab.id)).then_some(0.0)),
            }
        });
        Self { marks: marks.collect(), file, attempt }
    }

    pub fn total(&self) -> Option<f64> {
        self.marks.iter().copied().sum::<Option<f64>>().map(rounded)
    }

    /// Moodle refuses a grade above 100 unless its site allows them, and SCORM always does.
    pub fn percentage(&self, assignment: &Assignment) -> Option<f64> {
        self.total().map(|total| rounded(100.0 * total / assignment.worth()).min(100.0))
    }

    /// The marks under [`Gradebook::headings`], after the key.
    pub fn cells(&self, assignment: &Assignment) -> impl Iterator<Item = Option<f64>> {
        self.marks.iter().copied().chain([self.total(), self.percentage(assignment)])
    }
}

/// To two decimals, so that a total is the sum of the marks as they are written.
fn rounded(mark: f64) -> f64 {
    (mark * 100.0).round() / 100.0 + 0.0
}

#[derive(Clone, Default, PartialEq)]
pub struct Gradebook {
    /// By the student's key.
    pub rows: BTreeMap<String, Row>,
    /// Each names a file that was left out, and says why.
    pub problems: Vec<Message>,
}

impl Gradebook {
    /// Marks a file. Of two from one student, the one that was saved later counts.
    pub fn add(&mut self, assignment: &Assignment, name: &str, bytes: &[u8]) {
        let attempt = match Attempt::from_file(bytes, assignment) {
            Ok(attempt) => attempt,
            Err(why) => return self.leave_out(name, why),
        };
        let mut row = Row::of(assignment, name.to_owned(), attempt);
        let kept = match self.rows.entry(row.attempt.student.clone()) {
            Entry::Vacant(place) => {
                place.insert(row);
                return;
            }
            Entry::Occupied(place) => place.into_mut(),
        };
        let is_copy =
            row.attempt.responses == kept.attempt.responses && row.attempt.labs == kept.attempt.labs;
        if row.attempt.saved > kept.attempt.saved {
            std::mem::swap(kept, &mut row);
        }
        let (student, other) = (row.attempt.student, kept.file.clone());
        self.leave_out(
            &row.file,
            if is_copy { say!(text::COPY, student, other) } else { say!(text::SUPERSEDED, student, other) },
        );
    }

    pub fn leave_out(&mut self, name: &str, why: Message) {
        self.problems.push(say!(text::ABOUT_FILE, name, why));
    }

    /// The titles of the columns: the key, each task, the total, and the total as a percentage.
    pub fn headings(assignment: &Assignment) -> Vec<Message> {
        let tasks = assignment.tasks.iter().map(|task| {
            say!(text::COLUMN, task.subject.title(), crate::words::Argument::Number(task.worth(), 8))
        });
        let total = say!(text::COLUMN, text::TOTAL, crate::words::Argument::Number(assignment.worth(), 8));
        [assignment.key.label().into()]
            .into_iter()
            .chain(tasks)
            .chain([total, text::PERCENT.into()])
            .collect()
    }

    /// Semicolons go with decimal commas, as Excel expects where those are usual. It needs the byte order mark to see
    /// that the file is UTF-8, and Moodle drops it.
    pub fn to_csv(&self, assignment: &Assignment, language: Language, has_semicolons: bool) -> Vec<u8> {
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(if has_semicolons { b';' } else { b',' }).terminator(csv::Terminator::CRLF);
        let mut table = builder.from_writer("\u{feff}".as_bytes().to_vec());
        let cell = |mark: Option<f64>| {
            mark.map(|mark| mark.to_string().replace('.', if has_semicolons { "," } else { "." }))
                .unwrap_or_default()
        };
        let headings = Self::headings(assignment).into_iter().chain([text::FILE.into()]);
        let headings: Vec<String> = headings.map(|heading| heading.to_text(language)).collect();
        // The file's name shows whose a mistyped key is. A student chose it, so it must not begin like a formula.
        let file = |row: &Row| {
            if row.file.starts_with(char::is_alphanumeric) {
                row.file.clone()
            } else {
                format!("'{}", row.file)
            }
        };
        let rows = self.rows.iter().map(|(student, row)| {
            [student.clone()].into_iter().chain(row.cells(assignment).map(cell)).chain([file(row)]).collect()
        });
        for record in [headings].into_iter().chain(rows) {
            table.write_record(record).expect("memory takes any bytes");
        }
        table.into_inner().expect("memory takes any bytes")
    }
}
