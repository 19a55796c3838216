//! The insertion of one point: its events, and the steps that show them.
//!
//! Each hull edge has a ghost triangle outside it, whose third corner is [`INFINITY`]. A point beyond the hull
//! makes ghosts bad, just as a point inside makes ordinary triangles bad.

use crate::geometry::delaunay::Event;
use crate::geometry::{INFINITY, Triangle};

/// The test of whether a triangle's circumcircle holds the new point.
#[derive(Clone, Copy)]
pub struct CircleTest {
    pub triangle: Triangle,
    pub is_bad: bool,
}

/// What happened when one point arrived.
#[derive(Default)]
pub struct Insertion {
    pub point: u32,
    /// The earlier point at the same position, if there is one.
    pub duplicate_of: Option<u32>,
    /// Ghost triangles that stay are left out. A point that makes no triangle has no tests.
    pub tests: Vec<CircleTest>,
    /// The new triangles, each with the point as its last corner.
    pub fan: Vec<Triangle>,
}

/// One step of an insertion.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Arrival,
    /// The test with this index.
    Test(usize),
    /// The bad triangles are shown together.
    Count,
    /// The bad triangles are removed.
    Cavity,
    /// The point is joined to the cavity's rim.
    Fan,
}

impl Insertion {
    /// The arrival, then one for each test, and then the count, the cavity and the fan.
    pub fn steps(&self) -> usize {
        if self.tests.is_empty() { 1 } else { self.tests.len() + 4 }
    }

    /// The phase of one of its steps, counted from 0.
    pub fn phase(&self, offset: usize) -> Phase {
        if offset == 0 {
            return Phase::Arrival;
        }
        match offset.saturating_sub(self.tests.len()) {
            0 => Phase::Test(offset - 1),
            1 => Phase::Count,
            2 => Phase::Cavity,
            _ => Phase::Fan,
        }
    }

    /// The triangles that a phase shows as bad.
    pub fn bad_at(&self, phase: Phase) -> impl Iterator<Item = Triangle> {
        let shown = match phase {
            Phase::Arrival | Phase::Fan => 0,
            Phase::Test(index) => index + 1,
            Phase::Count | Phase::Cavity => self.tests.len(),
        };
        self.tests.iter().take(shown).filter(|test| test.is_bad).map(|test| test.triangle)
    }

    fn has_tested(&self, triangle: Triangle) -> bool {
        self.tests.iter().any(|test| triangle.iter().all(|corner| test.triangle.contains(corner)))
    }
}

/// Adds an event to the latest insertion, or begins a new one.
pub fn record(insertions: &mut Vec<Insertion>, event: Event) {
    if let Event::Arrived(point) = event {
        insertions.push(Insertion { point, ..Insertion::default() });
    }
    let Some(insertion) = insertions.last_mut() else { return };
    match event {
        Event::Repeats(first) => insertion.duplicate_of = Some(first),
        Event::Bad(triangle) => insertion.tests.push(CircleTest { triangle, is_bad: true }),
        // A triangle that touches the cavity on two sides is tested twice, and shown once.
        Event::Good(triangle) if is_finite(&triangle) && !insertion.has_tested(triangle) => {
            insertion.tests.push(CircleTest { triangle, is_bad: false });
        }
        Event::Made(triangle) => insertion.fan.push(triangle),
        _ => {}
    }
}

/// Whether a triangle is an ordinary one, and not a ghost.
pub fn is_finite(triangle: &Triangle) -> bool {
    !triangle.contains(&INFINITY)
}

/// The hull edge of a ghost triangle, with the outside on its left.
pub fn hull_edge(triangle: Triangle) -> Option<[u32; 2]> {
    match triangle {
        [a, b, INFINITY] | [b, INFINITY, a] | [INFINITY, a, b] => Some([a, b]),
        _ => None,
    }
}
