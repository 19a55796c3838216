use super::recording::{Phase, Place, Recording, Turn, hull_edge};
use super::text::{self, line};
use crate::geometry::predicates::{in_circle, orient};
use crate::geometry::{Circle, INFINITY, Triangle, corners};
use crate::tools::common::{self, figure};
use crate::tools::{Look, Narration, Note, Run};
use crate::words::{Argument, Message, say};

impl Recording {
    pub fn narration(&self, step: usize) -> Narration {
        match self.place(step) {
            Place::Start if self.points.is_empty() => common::why_no_triangles(0).at_line(line::START),
            Place::Start if self.stages().summary => common::too_large_for_steps().at_line(line::START),
            Place::Start => say!(text::START, self.points.len()).at_line(line::START),
            Place::Turn(turn, phase) => self.narrate_turn(turn, phase),
            Place::End => self.conclusion().at_line(line::END),
        }
    }

    fn narrate_turn(&self, turn: &Turn, phase: Phase) -> Narration {
        let (name, at) = (self.names.point(turn.point), self.points[turn.point as usize]);
        let finite = |triangle: &Triangle| !triangle.contains(&INFINITY);
        let bad = turn.bad(usize::MAX).filter(finite).count();
        let open = turn.bad(usize::MAX).count() - bad;
        let made = turn.fan.iter().copied().filter(finite).count();
        match phase {
            Phase::Arrival => match turn.repeats {
                Some(first) => say!(text::REPEATED, name, self.names.point(first), at),
                None if !turn.tests.is_empty() => say!(text::ARRIVES, name, at),
                None if turn.point == 0 => say!(text::FIRST, name, at),
                None => say!(text::LINED, name, at),
            }
            .at_line(line::ARRIVE),
            Phase::Test(index) => self.narrate_test(turn.point, turn.tests[index]).at_line(line::TEST),
            Phase::Count if open == 0 => say!(text::COUNT, bad, name).at_line(line::COUNT),
            Phase::Count if bad == 0 => say!(text::COUNT_OPEN, name, open).at_line(line::COUNT),
            Phase::Count => say!(text::COUNT_BOTH, bad, name, open).at_line(line::COUNT),
            Phase::Cavity if open == 0 => say!(text::CAVITY, made, name).at_line(line::CAVITY),
            Phase::Cavity => say!(text::OPEN_CAVITY, made, name).at_line(line::CAVITY),
            Phase::Fan => say!(text::FAN, name, made).at_line(line::FAN),
        }
    }

    pub fn narrate_test(&self, point: u32, (triangle, bad): (Triangle, bool)) -> Message {
        let (name, p) = (self.names.point(point), self.points[point as usize]);
        if let Some(edge) = hull_edge(triangle) {
            let ([a, b], edge) = (corners(&self.points, edge), self.names.sorted(edge));
            return if orient(a, b, p) == 0.0 {
                say!(text::ON_HULL, name, edge)
            } else {
                say!(text::BEYOND, name, edge)
            };
        }
        let ([a, b, c], triangle) = (corners(&self.points, triangle), self.names.sorted(triangle));
        let circle = Circle::through([a, b, c]);
        if in_circle(a, b, c, p) == 0.0 {
            return say!(text::ON_CIRCLE, name, triangle, circle.radius);
        }
        let [distance, radius] = Argument::apart(p.distance(circle.centre), circle.radius);
        if bad {
            say!(text::INSIDE, name, triangle, distance, radius)
        } else {
            say!(text::OUTSIDE, name, triangle, distance, radius)
        }
    }

    fn conclusion(&self) -> Message {
        let distinct = self.points.len() - self.result.triangulation.duplicates().len();
        let Some(angle) = self.result.smallest_angle else { return common::why_no_triangles(distinct) };
        let done = say!(text::DONE, distinct, self.result.triangle_count, Argument::Degrees(angle));
        if self.has_ties { done.then(say!(text::TIES)) } else { done }
    }

    pub fn figures(&self, look: Look) -> Vec<Note> {
        let total = self.points.len();
        let (count, snapshot, bad) = match self.place(look.step) {
            Place::Start => (0, None, 0),
            Place::End => (total, Some(self.result.clone()), 0),
            Place::Turn(turn, phase) => {
                let bad = turn.bad(phase.tests_shown()).filter(|triangle| hull_edge(*triangle).is_none());
                (turn.point as usize + 1, Some(self.snapshot_at(turn, phase)), bad.count())
            }
        };
        let mut notes = vec![
            figure(common::POINT, say!(common::PART_OF, count, total)),
            figure(common::TRIANGLES, snapshot.as_ref().map_or(0, |snapshot| snapshot.triangle_count)),
        ];
        let angle = snapshot.and_then(|snapshot| snapshot.smallest_angle);
        notes.extend(angle.map(|angle| figure(common::SMALLEST_ANGLE, Argument::Degrees(angle))));
        notes.extend((bad > 0).then(|| figure(text::BAD_COUNT, bad)));
        notes.extend(look.state.is_on("infinite").then(|| Note::Remark(say!(text::INFINITE_REMARK))));
        notes
    }
}

impl Phase {
    /// How many of the turn's tests have their verdict on show.
    pub fn tests_shown(self) -> usize {
        match self {
            Self::Arrival | Self::Fan => 0,
            Self::Test(index) => index + 1,
            Self::Count | Self::Cavity => usize::MAX,
        }
    }
}
