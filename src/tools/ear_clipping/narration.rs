//! Each step in words.

use super::recording::{Recording, vertex_name};
use super::text::{self, line};
use crate::geometry::ear_clipping::{self, Event, MOST_VERTICES, Verdict};
use crate::geometry::polygon::Filled;
use crate::geometry::predicates::orient;
use crate::geometry::{Triangle, corners};
use crate::kit::{Names, Narration, common, polygons};
use crate::words::{Message, say};

impl Recording {
    pub fn narration(&self, step: usize) -> Narration {
        if self.input.points.is_empty() {
            return say!(polygons::NO_POLYGON).at_line(line::START);
        }
        match self.event(step) {
            None if step == 0 => self.introduction().at_line(line::START),
            None => self.conclusion().at_line(line::END),
            Some(Event::Bridged([from, to])) => {
                say!(text::BRIDGED, vertex_name(from), vertex_name(to)).at_line(line::BRIDGE)
            }
            Some(Event::Tested(triangle, verdict)) => self.narrate_test(triangle, verdict),
        }
    }

    fn narrate_test(&self, triangle: Triangle, verdict: Verdict) -> Narration {
        let [a, b, c] = corners(&self.filled.points, triangle);
        let cross = orient(a, b, c);
        let tip = vertex_name(triangle[1]);
        let shape = Names::Numbers.shape(&triangle);
        match verdict {
            Verdict::Reflex => say!(text::REFLEX, tip, cross).at_line(line::CONVEX),
            Verdict::Flat => say!(text::FLAT, tip).at_line(line::CONVEX),
            Verdict::Blocked(by) => say!(text::BLOCKED, tip, shape, vertex_name(by)).at_line(line::EMPTY),
            Verdict::Ear => say!(text::EAR, tip, shape, cross).at_line(line::CUT),
            Verdict::Last => say!(text::LAST, shape).at_line(line::LAST),
        }
    }

    fn introduction(&self) -> Message {
        if let Some(reason) = self.why_no_steps() {
            return reason;
        }
        let Filled { points, rings, triangles, .. } = &self.filled;
        let start = match rings.len() - 1 {
            0 => say!(text::START, self.vertex_count(), triangles.len()),
            holes => say!(text::START_WITH_HOLES, self.vertex_count(), holes, triangles.len()),
        };
        if ear_clipping::is_counter_clockwise(points, &rings[0]) {
            start
        } else {
            start.then(say!(text::CLOCKWISE))
        }
    }

    /// Why the ears are not shown one by one, if they are not.
    fn why_no_steps(&self) -> Option<Message> {
        if let Some(fault) = polygons::fault(&self.filled, self.input.points.len()) {
            Some(fault.then(say!(text::NO_EARS)))
        } else if self.input.several_parts && self.events.is_empty() {
            Some(say!(text::SEVERAL_PARTS))
        } else if self.filled.touches {
            Some(say!(text::TOUCHING))
        } else if self.input.points.len() > MOST_VERTICES {
            Some(say!(text::TOO_LARGE, MOST_VERTICES))
        } else if self.events.is_empty() {
            Some(common::too_large_for_steps())
        } else {
            None
        }
    }

    fn conclusion(&self) -> Message {
        let count = self.filled.triangles.len();
        if count == 0 {
            return say!(polygons::NO_AREA);
        }
        if self.filled.flaw.is_some() {
            return say!(text::FILLED_EVEN_ODD, count);
        }
        if self.events.is_empty() {
            return say!(text::FILLED, count);
        }
        match self.filled.rings.len() - 1 {
            0 => say!(text::DONE, self.vertex_count(), count),
            holes => say!(text::DONE_WITH_HOLES, self.vertex_count(), holes, count),
        }
    }
}
