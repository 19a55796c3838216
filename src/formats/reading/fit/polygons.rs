//! One polygon of all that a file holds.

use rustc_hash::FxHashMap;

use super::Fitter;
use super::nesting::{Shape, nesting};
use crate::formats::reading::dataset::Grouping;
use crate::formats::reading::{PartKind, ReadFailure, text};
use crate::formats::{Input, Wanted};
use crate::geometry::polygon::{self, Flaw};
use crate::geometry::union::unite;
use crate::geometry::{Point, signed_area};
use crate::words::say;

/// Polygons that share a border overlap by less than this part of their area, from rounding.
const SLIVER: f64 = 1e-9;

type Ring = Vec<Point>;

impl Fitter<'_> {
    pub(super) fn polygon(&mut self) -> Result<Input, ReadFailure> {
        let mut polygons: Vec<Vec<Ring>> = Vec::new();
        for part in self.dataset.parts().filter(|part| part.is_ring()) {
            match (part.kind(), polygons.last_mut()) {
                (PartKind::Hole, Some(polygon)) => polygon.push(part.points().to_vec()),
                _ => polygons.push(vec![part.points().to_vec()]),
            }
        }
        if !polygons.is_empty() {
            self.leave_out(PartKind::Line);
            self.leave_out(PartKind::Points);
            return self.united(&polygons);
        }
        let lines: Vec<&[Point]> = self
            .dataset
            .parts()
            .filter(|part| part.kind() == PartKind::Line)
            .map(|part| part.points())
            .collect();
        if lines.is_empty() {
            return self.polygon_of_points();
        }
        self.leave_out(PartKind::Points);
        let rings = self.rings_of_lines(&lines);
        self.nested(rings)
    }

    /// Polygons that neither overlap nor share a side keep their vertices as they are.
    fn united(&mut self, polygons: &[Vec<Ring>]) -> Result<Input, ReadFailure> {
        let separate = Input { several_parts: polygons.len() > 1, ..Input::of_rings(&polygons.concat()) };
        if polygons.len() == 1 {
            return Ok(separate);
        }
        let mut all_wound = Vec::new();
        for rings in polygons {
            all_wound.extend(
                rings
                    .iter()
                    .zip(which_are_outlines(rings)?)
                    .map(|(ring, is_outline)| wound(ring, is_outline)),
            );
        }
        let all_wound = Input::of_rings(&all_wound);
        let Some(union) = unite(&all_wound.points, &all_wound.ring_starts)? else { return Ok(separate) };
        if self.wanted == Wanted::Anything && union.overlap < SLIVER {
            return Ok(separate);
        }
        // A ring that crosses itself winds both ways, and the tool is to report it rather than we to hide it.
        for (place, rings) in polygons.iter().enumerate() {
            if matches!(flaw_of(rings)?, Some(Flaw::Crossing | Flaw::Overlap)) {
                self.note(say!(text::NOT_UNITED, place + 1));
                return Ok(separate);
            }
        }
        self.note(say!(text::UNITED, polygons.len()));
        Ok(of_wound_rings(union.rings))
    }

    /// Joins lines that meet end to end. Closed ones are outlines, and open ones are closed if there are no others.
    fn rings_of_lines(&mut self, lines: &[&[Point]]) -> Vec<Ring> {
        let (mut closed, open): (Vec<Ring>, Vec<Ring>) =
            joined(lines).into_iter().partition(|line| line.len() > 3 && line.first() == line.last());
        if closed.is_empty() {
            self.note(say!(text::OPEN_LINES_CLOSED, open.len()));
            return open;
        }
        if !open.is_empty() {
            self.note(say!(text::OPEN_LINES_LEFT_OUT, open.len()));
        }
        closed.iter_mut().for_each(|ring| _ = ring.pop());
        closed
    }

    /// A ring inside another is a hole, one inside a hole is an island, and rings that overlap unite.
    fn nested(&mut self, rings: Vec<Ring>) -> Result<Input, ReadFailure> {
        if rings.len() == 1 {
            return Ok(Input::of_rings(&rings));
        }
        let flaw = flaw_of(&rings)?;
        let as_given = Input { several_parts: flaw.is_some(), ..Input::of_rings(&rings) };
        // On a floor, a ring across a wall is an obstacle and must not be united with the room.
        if !matches!(flaw, Some(Flaw::Crossing | Flaw::Overlap)) || self.wanted == Wanted::Floor {
            return Ok(as_given);
        }
        let shapes: Vec<Shape> = rings.iter().map(|ring| Shape::new(vec![ring])).collect();
        let mut polygons: Vec<Vec<Ring>> = Vec::new();
        // For each ring that is an outline, the place of its polygon.
        let mut outline_of = vec![None; rings.len()];
        for (ring, container) in nesting(&shapes) {
            match container.and_then(|container| outline_of[container]) {
                Some(polygon) => Vec::push(&mut polygons[polygon], rings[ring].clone()),
                None => {
                    outline_of[ring] = Some(polygons.len());
                    polygons.push(vec![rings[ring].clone()]);
                }
            }
        }
        self.united(&polygons)
    }

    /// Points are the corners of one ring, unless the file groups them in several.
    fn polygon_of_points(&mut self) -> Result<Input, ReadFailure> {
        let input = self.every_position();
        if let Grouping::Blocks(starts) = &self.dataset.grouping {
            let mut rings = Input { ring_starts: starts.clone(), ..input.clone() }.rings();
            if rings.iter().all(|ring| ring.len() >= 3) {
                self.note(say!(text::BLOCKS_AS_RINGS, rings.len()));
                rings.iter_mut().filter(|ring| ring.first() == ring.last()).for_each(|ring| _ = ring.pop());
                return self.nested(rings);
            }
            // Empty lines that leave no block long enough for a ring are only spacing.
            if rings.iter().any(|ring| ring.len() >= 3) {
                self.note(say!(text::BLOCKS_JOINED, rings.len()));
            }
        }
        Ok(input)
    }
}

fn flaw_of(rings: &[Ring]) -> Result<Option<Flaw>, ReadFailure> {
    let input = Input::of_rings(rings);
    Ok(polygon::fill(&input.points, &input.ring_starts)?.flaw.map(|(flaw, _)| flaw))
}

/// In a valid polygon only the first ring is an outline. Esri's JSON lists a feature's islands among its holes.
fn which_are_outlines(rings: &[Ring]) -> Result<Vec<bool>, ReadFailure> {
    let mut is_outline = Vec::from_iter((0..rings.len()).map(|place| place == 0));
    if rings.len() > 1 && flaw_of(rings)?.is_some() {
        let shapes: Vec<Shape> = rings.iter().map(|ring| Shape::new(vec![ring])).collect();
        for (ring, container) in nesting(&shapes) {
            is_outline[ring] = container.is_none_or(|container| !is_outline[container]);
        }
    }
    Ok(is_outline)
}

fn wound(ring: &Ring, counter_clockwise: bool) -> Ring {
    let mut ring = ring.clone();
    if (signed_area(&ring) > 0.0) != counter_clockwise {
        ring.reverse();
    }
    ring
}

/// A polygon of counter-clockwise outlines and clockwise holes, with an outline first.
pub(super) fn of_wound_rings(mut rings: Vec<Ring>) -> Input {
    let is_outline = |ring: &Ring| signed_area(ring) > 0.0;
    let first = rings.iter().position(is_outline).unwrap_or(0);
    rings.rotate_left(first);
    Input {
        several_parts: rings.iter().filter(|ring| is_outline(ring)).count() > 1,
        ..Input::of_rings(&rings)
    }
}

/// The chains that lines make where they meet end to end, as the walls of a plan do.
pub(super) fn joined(lines: &[&[Point]]) -> Vec<Ring> {
    let mut ending_at = FxHashMap::<_, Vec<usize>>::default();
    for (index, line) in lines.iter().enumerate().rev().filter(|(_, line)| line.first() != line.last()) {
        for end in [line[0], line[line.len() - 1]] {
            ending_at.entry(end.bits()).or_default().push(index);
        }
    }
    let mut used = vec![false; lines.len()];
    let mut chains = Vec::new();
    for (start, line) in lines.iter().enumerate() {
        if std::mem::replace(&mut used[start], true) {
            continue;
        }
        let mut chain = line.to_vec();
        // The chain grows at one end, is turned round to grow at the other, and is turned back.
        for _ in 0..2 {
            while let Some(&end) = chain.last().filter(|&end| *end != chain[0])
                && let Some(waiting) = ending_at.get_mut(&end.bits())
                && let Some(next) = std::iter::from_fn(|| waiting.pop()).find(|&line| !used[line])
            {
                used[next] = true;
                if lines[next][0] == end {
                    chain.extend(&lines[next][1..]);
                } else {
                    chain.extend(lines[next].iter().rev().skip(1));
                }
            }
            chain.reverse();
        }
        chains.push(chain);
    }
    chains
}
