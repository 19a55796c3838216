//! An exercise's input as it is drawn, and the making of small inputs.

use super::{Choice, Exercise, Form, letter, whole};
use crate::geometry::predicates::{in_circle, orient};
use crate::geometry::{Bounds, Circle, Point, corners, ring_sides};
use crate::kit::common::entry;
use crate::kit::drawing::MESH;
use crate::kit::{Names, Scene};
use crate::random::Random;
use crate::scene::{Marker, Role, Shape, Style};
use crate::words::Message;

/// Seeded points have whole coordinates in this box.
pub const PAPER: Bounds = Bounds::new(0.0, 0.0, 10.0, 8.0);
/// They are at least this far apart, which leaves room for a finger and a label.
const SPACING: f64 = 2.0;
/// No triangle of them is lower than this, so that none looks like a line.
const LEAST_HEIGHT: f64 = 0.3;
/// A point that is nearer than this to a circle is too close to call.
const CIRCLE_MARGIN: f64 = 0.35;

pub struct Board {
    /// They are lettered in this order.
    pub(super) points: Vec<Point>,
    /// The points from this one on are those that the question is about, and have a mark of their own.
    pub(super) marked_from: usize,
    pub(super) edges: Vec<[u32; 2]>,
    pub scene: Scene,
    pub bounds: Bounds,
}

impl Board {
    pub fn of(points: &[Point]) -> Self {
        let bounds = Bounds::around(points.iter().copied()).unwrap_or(PAPER);
        Self {
            points: points.to_vec(),
            marked_from: points.len(),
            edges: Vec::new(),
            scene: Scene::default(),
            bounds,
        }
    }

    pub fn of_polygon(ring: &[Point]) -> Self {
        let mut board = Self::of(ring);
        board.scene.rings([ring], Style::line(Role::Ink, 2.2).filled(Role::Guide, 0.08));
        board.edges = ring_sides(&Vec::from_iter(0..ring.len() as u32)).collect();
        board
    }

    /// The same board on the whole of the paper, with its rim drawn.
    pub fn boxed(mut self) -> Self {
        self.bounds = PAPER;
        self.scene.rings([PAPER.corners()], Style::line(Role::Waiting, 1.6));
        self
    }

    pub fn with_edges(mut self, edges: &[[u32; 2]]) -> Self {
        self.scene.lines(edges.iter().map(|&edge| corners(&self.points, edge)), MESH);
        self.edges.extend(edges);
        self
    }

    pub fn with_marks(mut self, marks: &[Point]) -> Self {
        self.points.extend(marks);
        self.bounds = marks.iter().copied().fold(self.bounds, Bounds::including);
        self
    }

    pub fn point_choices(&self, indices: impl IntoIterator<Item = usize>) -> Vec<Choice> {
        indices
            .into_iter()
            .map(|index| Choice { label: entry(letter(index)), area: vec![self.points[index]] })
            .collect()
    }

    /// Edges or triangles, as choices.
    pub fn shape_choices<const N: usize>(&self, shapes: &[[u32; N]]) -> Vec<Choice> {
        let choice = |&shape: &[u32; N]| Choice {
            label: entry(Names::Letters.sorted(shape)),
            area: corners(&self.points, shape).into(),
        };
        shapes.iter().map(choice).collect()
    }

    /// It is no exercise if every choice is right, or none.
    pub fn ask(self, prompt: Message, form: Form, why: Message, solution: Scene) -> Option<Exercise> {
        form.is_sound().then_some(Exercise { prompt, form, why, board: self, solution })
    }
}

pub(super) fn diamonds(points: &[Point]) -> Shape {
    Shape::Marks(Marker::Diamond, 7.0, points.into())
}

pub fn grid_point(random: &mut Random) -> Point {
    Point::new(whole(random, 0, PAPER.max.x as i32), whole(random, 0, PAPER.max.y as i32))
}

/// Points that are well apart, with no three nearly on a line and no four on a circle.
pub fn general_points(random: &mut Random, count: usize) -> Option<Vec<Point>> {
    const TRIES: usize = 200;
    let mut points: Vec<Point> = Vec::new();
    for _ in 0..TRIES {
        let p = grid_point(random);
        let suits_pair = |j: usize, i: usize| {
            let [a, b] = [points[i], points[j]];
            let longest = a.distance(b).max(a.distance(p)).max(b.distance(p));
            orient(a, b, p).abs() >= LEAST_HEIGHT * longest
                && points[..i].iter().all(|&c| in_circle(a, b, c, p) != 0.0)
        };
        if (0..points.len()).all(|j| points[j].distance(p) >= SPACING && (0..j).all(|i| suits_pair(j, i))) {
            points.push(p);
        }
        if points.len() == count {
            return Some(points);
        }
    }
    None
}

/// A counter-clockwise outline through such points, with at least two reflex vertices. It is a random tour, uncrossed.
pub fn simple_polygon(random: &mut Random, count: usize) -> Option<Vec<Point>> {
    let mut ring = general_points(random, count)?;
    let splits = |[a, b]: [Point; 2], [c, d]: [Point; 2]| orient(a, b, c) * orient(a, b, d) < 0.0;
    let crossing = |ring: &[Point]| {
        let sides: Vec<[Point; 2]> = ring_sides(ring).collect();
        let mut pairs = (0..count).flat_map(|j| (0..j).map(move |i| (i, j)));
        pairs.find(|&(i, j)| splits(sides[i], sides[j]) && splits(sides[j], sides[i]))
    };
    // Each reversal shortens the tour, so they end.
    while let Some((i, j)) = crossing(&ring) {
        ring[i + 1..=j].reverse();
    }
    if ring_sides(&ring).map(|[a, b]| a.cross(b)).sum::<f64>() < 0.0 {
        ring.reverse();
    }
    let is_reflex = |&k: &usize| orient(ring[(k + count - 1) % count], ring[k], ring[(k + 1) % count]) < 0.0;
    ((0..count).filter(is_reflex).count() >= 2).then_some(ring)
}

/// Whether a point is clearly inside a triangle's circle, or clearly outside.
pub fn is_clear_of_circle(triangle: [Point; 3], point: Point) -> bool {
    let circle = Circle::through(triangle);
    (circle.centre.distance(point) - circle.radius).abs() >= CIRCLE_MARGIN
}
