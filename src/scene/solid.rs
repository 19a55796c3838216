//! A small solid, seen from an orbit and sorted into the display list, so that it needs no GPU and can be printed.
//!
//! Pieces are painted from the furthest to the nearest (the painter's algorithm), each at the depth of its middle.
//! That is right as long as they are small and do not pass through each other.

use super::{Label, Layer, Role, Scene, Style};
use crate::geometry::Point;

/// Lines and dots that lie on a face are brought this much nearer, so that the face does not cover them.
const DEPTH_BIAS: f64 = 0.9;
/// A long line is sorted in pieces of about this length.
const PIECE_LENGTH: f64 = 0.5;
/// Where the light comes from: to the right, up, and towards the viewer.
const LIGHT: [f64; 3] = [-0.42, 0.72, 0.55];
/// How bright a face is that the light only grazes.
const AMBIENT: f64 = 0.68;

/// A place in the plane, and a height above it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Raised(pub Point, pub f64);

impl Raised {
    pub fn towards(self, other: Self, t: f64) -> Self {
        Self(self.0.towards(other.0, t), self.1 + (other.1 - self.1) * t)
    }
}

/// A view without perspective. With `turn` 0 and `tilt` 90 it is the plane as it is usually drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    /// What is in the middle of the picture.
    pub target: Raised,
    /// How far the solid is turned counter-clockwise, in degrees.
    pub turn: f64,
    /// How high the viewer is above the plane, in degrees.
    pub tilt: f64,
}

impl Orbit {
    /// Where a place is in the picture, and how far towards the viewer.
    pub fn project(self, Raised(at, height): Raised) -> (Point, f64) {
        let [turn, tilt] = [self.turn, self.tilt].map(|angle| Point::from_angle(angle.to_radians()));
        let offset = at - self.target.0;
        let turned = turn * offset.x + turn.left() * offset.y;
        let height = height - self.target.1;
        (Point::new(turned.x, turned.y * tilt.y + height * tilt.x), height * tilt.y - turned.y * tilt.x)
    }
}

pub struct Solid<Name> {
    orbit: Orbit,
    /// What lies on the floor, under everything else.
    floor: Scene<Name>,
    pieces: Scene<Name>,
    /// For each piece, how far towards the viewer it is.
    depths: Vec<f64>,
    labels: Vec<(Label, Role)>,
}

impl<Name: Copy + PartialEq> Solid<Name> {
    pub fn seen_from(orbit: Orbit) -> Self {
        Self {
            orbit,
            floor: Scene::default(),
            pieces: Scene::default(),
            depths: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// Draws a ring at height 0, behind all that is not on the floor.
    pub fn on_floor(&mut self, ring: &[Point], style: Style) -> &mut Layer<Name> {
        let ring: Vec<Point> = ring.iter().map(|&at| self.orbit.project(Raised(at, 0.0)).0).collect();
        self.floor.rings([ring], style)
    }

    /// Adds an opaque flat face of a colour `0xrrggbb`, shaded by its slope. Its rim may have a colour of its own.
    pub fn face(&mut self, corners: &[Raised], colour: u32, rim: Option<u32>) -> &mut Layer<Name> {
        let brightness = AMBIENT + (1.0 - AMBIENT) * self.light_on(corners);
        let shaded =
            u32::from_be_bytes(colour.to_be_bytes().map(|channel| (f64::from(channel) * brightness) as u8));
        // A rim of the face's own colour hides the seams that antialiasing leaves between faces.
        let line =
            rim.map_or(Style::line(Role::Paint(shaded), 0.8), |rim| Style::line(Role::Paint(rim), 1.2));
        self.sheet(corners, line.filled(Role::Paint(shaded), 1.0))
    }

    /// Adds a flat face that is not shaded, and may be seen through.
    pub fn sheet(&mut self, corners: &[Raised], style: Style) -> &mut Layer<Name> {
        let ring = self.place(corners, 0.0);
        self.pieces.rings([ring], style)
    }

    pub fn line(&mut self, [from, to]: [Raised; 2], style: Style) -> &mut Layer<Name> {
        let count = ((from.0.distance(to.0) + (from.1 - to.1).abs()) / PIECE_LENGTH).ceil().max(1.0);
        let at = |piece: f64| from.towards(to, piece / count);
        for piece in (0..count as u32).map(f64::from) {
            let ends = self.place(&[at(piece), at(piece + 1.0)], DEPTH_BIAS);
            self.pieces.lines([[ends[0], ends[1]]], style);
        }
        self.pieces.layers.last_mut().expect("a line has a piece")
    }

    /// Adds a line that no face hides.
    pub fn line_in_front(&mut self, ends: [Raised; 2], style: Style) -> &mut Layer<Name> {
        let ends = self.place(&ends, f64::INFINITY);
        self.pieces.lines([[ends[0], ends[1]]], style)
    }

    pub fn dot(&mut self, at: Raised, role: Role, radius: f64) -> &mut Layer<Name> {
        let centre = self.place(&[at], 2.0 * DEPTH_BIAS);
        self.pieces.dots(centre, role, radius)
    }

    /// Adds text above a place. Nothing hides it.
    pub fn label(&mut self, at: Raised, role: Role, text: String) {
        let label = Label { at: self.orbit.project(at).0, towards: Point::new(0.3, 1.0), gap: 8.0, text };
        self.labels.push((label, role));
    }

    pub fn into_scene(self, label_size: f64) -> Scene<Name> {
        let mut pieces: Vec<_> = self.depths.into_iter().zip(self.pieces.layers).collect();
        pieces.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut scene = self.floor;
        scene.layers.extend(pieces.into_iter().map(|(_, layer)| layer));
        for (label, role) in self.labels {
            scene.labels([label], role, label_size);
        }
        scene
    }

    /// Projects the corners of the piece that is about to be added, and records its depth.
    fn place(&mut self, corners: &[Raised], bias: f64) -> Vec<Point> {
        let (ring, depths): (Vec<Point>, Vec<f64>) =
            corners.iter().map(|&corner| self.orbit.project(corner)).unzip();
        self.depths.push(depths.iter().sum::<f64>() / depths.len() as f64 + bias);
        ring
    }

    /// From 0 to 1, for the side of a face that is seen. Its normal is found by Newell's method.
    fn light_on(&self, corners: &[Raised]) -> f64 {
        let seen: Vec<(Point, f64)> = corners.iter().map(|&corner| self.orbit.project(corner)).collect();
        let mut normal = [0.0; 3];
        for [(a, a_depth), (b, b_depth)] in crate::geometry::ring_sides(&seen) {
            normal[0] += (a.y - b.y) * (a_depth + b_depth);
            normal[1] += (a_depth - b_depth) * (a.x + b.x);
            normal[2] += (a.x - b.x) * (a.y + b.y);
        }
        let dot = |other: [f64; 3]| normal.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
        (dot(LIGHT) * normal[2].signum() / dot(normal).sqrt().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Shape;

    const ORIGIN: Raised = Raised(Point::new(0.0, 0.0), 0.0);

    #[test]
    fn from_above_it_is_the_plane_and_from_the_side_height_is_up() {
        let place = Raised(Point::new(1.0, 2.0), 3.0);
        for (turn, tilt, x, y, depth) in
            [(0.0, 90.0, 1.0, 2.0, 3.0), (0.0, 0.0, 1.0, 3.0, -2.0), (90.0, 90.0, -2.0, 1.0, 3.0)]
        {
            let seen = Orbit { target: ORIGIN, turn, tilt }.project(place);
            assert!(seen.0.distance(Point::new(x, y)) + (seen.1 - depth).abs() < 1e-12, "{seen:?}");
        }
    }

    #[test]
    fn the_nearer_piece_is_painted_last_from_either_side() {
        for (turn, nearer) in [(0.0, Role::Accepted), (180.0, Role::Rejected)] {
            let mut solid = Solid::<()>::seen_from(Orbit { target: ORIGIN, turn, tilt: 10.0 });
            solid.dot(Raised(Point::new(0.0, -3.0), 0.0), Role::Accepted, 4.0);
            solid.dot(Raised(Point::new(0.0, 3.0), 0.0), Role::Rejected, 4.0);
            let last = solid.into_scene(12.0).layers.pop().unwrap();
            assert!(matches!(last.shape, Shape::Marks(..)) && last.style.uses(&[nearer]));
        }
    }
}
