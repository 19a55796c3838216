//! The run. It has a step for each corner, and one more for the closed hull.

use std::sync::Arc;

use super::text::{self, line};
use super::{DIRECTION, Direction, FILL};
use crate::formats::{Data, Record};
use crate::geometry::predicates::{between, orient};
use crate::geometry::{Bounds, Point};
use crate::kit::drawing::{DOT_RADIUS, NAME_SIZE};
use crate::kit::{Exportable, Frame, Names, Narration, Note, Scene, Stages, State, Takes, Watchable, common};
use crate::scene::{Role, Shape, Style};
use crate::words::say;

pub struct Wrapping {
    points: Arc<[Point]>,
    /// The indices of the hull's corners, in the order found.
    corners: Vec<u32>,
    names: Names,
    stages: Stages,
}

impl Wrapping {
    pub fn of(state: &State) -> Self {
        let points = state.input().points;
        let corners = wrap(&points, state.get(DIRECTION));
        let names = Names::of(Takes::Points, points.len());
        Self { stages: Stages::of([corners.len() + 1]), points, corners, names }
    }
}

fn wrap(points: &[Point], direction: Direction) -> Vec<u32> {
    let inside = if direction == Direction::CounterClockwise { 1.0 } else { -1.0 };
    let Some(start) = (0..points.len()).min_by(|&a, &b| points[a].cmp_xy(points[b])) else {
        return Vec::new();
    };
    let mut corners = vec![start as u32];
    let mut current = start;
    loop {
        let mut next = start;
        for (index, &point) in points.iter().enumerate().filter(|(_, point)| **point != points[current]) {
            let side = inside * orient(points[current], points[next], point);
            // Of points in one direction, the farthest is the corner.
            let is_farther = points[next] == points[current] || between(points[current], points[next], point);
            if side < 0.0 || (side == 0.0 && is_farther) {
                next = index;
            }
        }
        if points[next] == points[start] {
            return corners;
        }
        corners.push(next as u32);
        current = next;
    }
}

impl Watchable for Wrapping {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        common::bounds_of(&self.points, frame.state)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        match self.corners.get(frame.step) {
            Some(&corner) if frame.step == 0 => {
                say!(text::START, self.names.point(corner)).at_line(line::START)
            }
            Some(&corner) => say!(text::NEXT, self.names.point(corner)).at_line(line::NEXT),
            None if self.points.is_empty() => say!(common::NO_POINTS).at_line(line::START),
            None => say!(text::DONE, self.corners.len()).at_line(line::DONE),
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let reached = self.corners.iter().cycle().take(frame.step + 1);
        let string: Vec<Point> = reached.map(|&corner| self.points[corner as usize]).collect();
        if frame.state.get(FILL) {
            scene.rings([string.clone()], Style::fill(Role::Accepted, 0.2));
        }
        scene.add(Shape::Path(string), Style::line(Role::Current, 2.5)).named(text::STRING);
        scene.dots(self.points.clone(), Role::Ink, DOT_RADIUS);
        scene.labels(self.names.labels(&self.points, &[]), Role::Ink, NAME_SIZE);
        scene
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        vec![common::figure(text::CORNERS, self.corners.len().min(frame.step + 1))]
    }
}

impl Exportable for Wrapping {
    fn result(&self) -> Record {
        vec![("points", Data::Points(self.points.clone())), ("hull", Data::Indices(self.corners.clone()))]
    }
}
