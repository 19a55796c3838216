//! The figures and the table of tests that go with the picture.

use super::recording::{Recording, vertex_name};
use super::text;
use crate::geometry::ear_clipping::{Event, Verdict};
use crate::geometry::{Triangle, corners, smallest_angle};
use crate::kit::common::{self, entry, figure};
use crate::kit::{Names, Note};
use crate::words::{Argument, Message, say};

/// The number of recent tests that the table shows.
const TRACE_ROWS: usize = 12;

impl Recording {
    pub fn figures(&self, step: usize) -> Vec<Note> {
        let cut = self.cut_by(step);
        let mut notes = vec![
            figure(text::VERTICES, self.vertex_count()),
            figure(common::TRIANGLES, say!(common::PART_OF, cut.len(), self.filled.triangles.len())),
        ];
        let angles = cut.iter().map(|&triangle| smallest_angle(corners(&self.filled.points, triangle)));
        if let Some(angle) = angles.reduce(f64::min) {
            notes.push(figure(common::SMALLEST_ANGLE, Argument::Degrees(angle)));
        }
        notes
    }

    /// A table of the latest tests up to a step, the oldest first.
    pub fn trace(&self, step: usize) -> Note {
        let tests = self.events.iter().take(step).filter_map(|event| match *event {
            Event::Tested(triangle, verdict) => Some((triangle, verdict)),
            Event::Bridged(_) => None,
        });
        let mut rows: Vec<Vec<Message>> =
            tests.rev().take(TRACE_ROWS).map(|(triangle, verdict)| trace_row(triangle, verdict)).collect();
        rows.reverse();
        Note::Table {
            head: [text::VERTEX, text::CONVEX, text::EMPTY, text::OUTCOME].map(Message::from).into(),
            active: self.event(step).and(rows.len().checked_sub(1)),
            rows,
        }
    }
}

fn trace_row(triangle: Triangle, verdict: Verdict) -> Vec<Message> {
    let yes = say!(text::YES);
    let no = say!(text::NO);
    let skipped = entry("–");
    let shape = Names::Numbers.shape(&triangle);
    let [convex, empty, outcome] = match verdict {
        Verdict::Reflex => [no, skipped, say!(text::IS_REFLEX)],
        Verdict::Flat => [no, skipped, say!(text::IS_FLAT)],
        Verdict::Blocked(by) => [yes, no, say!(text::IS_BLOCKED, vertex_name(by))],
        Verdict::Ear => [yes.clone(), yes, say!(text::IS_CUT, shape)],
        // The last triangle is taken without a test.
        Verdict::Last => return vec![skipped.clone(), skipped.clone(), skipped, say!(text::IS_LAST, shape)],
    };
    vec![entry(vertex_name(triangle[1])), convex, empty, outcome]
}
