//! A large solid of opaque faces, seen from an orbit. Like a small one it is sorted into the display list, so it needs no
//! GPU and goes into SVG and print. A canvas paints it by way of a [`Raster`](super::Raster).

use super::{Orbit, Raised, Scene};
use crate::geometry::{Point, Vector, ring_sides};

/// Where the light comes from: to the right, up, and towards the viewer.
const LIGHT: Vector = Vector([-0.55, 0.66, 0.51]);
/// How bright a face is that the light does not reach, and how much brighter one that faces it is.
const AMBIENT: f64 = 0.48;
const DIFFUSE: f64 = 0.64;

pub struct Facets {
    orbit: Orbit,
    /// How many units of the picture one of the solid takes.
    scale: f64,
    /// The unit vectors of the turn and of the tilt.
    angles: [Point; 2],
    /// Each face's place in the order of painting, its colour and its corners.
    faces: Vec<(f64, u32, Vec<Point>)>,
}

impl Facets {
    pub fn new(orbit: Orbit, scale: f64) -> Self {
        let angles = [orbit.turn, orbit.tilt].map(|angle| Point::from_angle(angle.to_radians()));
        Self { orbit, scale, angles, faces: Vec::new() }
    }

    /// How many faces it has.
    pub fn count(&self) -> usize {
        self.faces.len()
    }

    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// Where a place is in the picture.
    pub fn project(&self, place: Raised) -> Point {
        let Vector([x, y, _]) = self.seen(place);
        Point::new(x, y)
    }

    /// How far towards the viewer a place is, in the picture's units.
    pub fn nearness(&self, place: Raised) -> f64 {
        self.seen(place).0[2]
    }

    /// The same along the ground. Sorted by this, the faces of a landscape never hide each other wrongly.
    pub fn nearness_on_ground(&self, at: Point) -> f64 {
        let offset = (at - self.orbit.target.0) * self.scale;
        -(self.angles[0].y * offset.x + self.angles[0].x * offset.y)
    }

    /// Adds a flat face of a colour `0xrrggbb`, shaded by its slope. It runs counter-clockwise from outside, and is left
    /// out if it faces away. Faces are painted from the lowest `order` to the highest.
    pub fn face(&mut self, corners: &[Raised], colour: u32, order: f64) {
        let seen: Vec<Vector> = corners.iter().map(|&corner| self.seen(corner)).collect();
        let normal =
            ring_sides(&seen).fold(Vector::default(), |sum, [a, b]| sum + Vector::normal_of([seen[0], a, b]));
        if normal.0[2] > 0.0 {
            let brightness = AMBIENT + DIFFUSE * normal.unit().dot(LIGHT).max(0.0);
            let shaded = u32::from_be_bytes(
                colour.to_be_bytes().map(|channel| (f64::from(channel) * brightness) as u8),
            );
            self.faces.push((
                order,
                shaded,
                seen.iter().map(|&Vector([x, y, _])| Point::new(x, y)).collect(),
            ));
        }
    }

    /// Adds a line whose width is in the solid's units.
    pub fn ribbon(&mut self, ends: [Raised; 2], width: f64, colour: u32, order: f64) {
        let [from, to] = ends.map(|end| self.project(end));
        let along = (to - from).unit() * (width * self.scale / 2.0);
        let [from, to, across] = [from - along * 0.5, to + along * 0.5, along.left()];
        self.faces.push((order, colour, vec![from - across, to - across, to + across, from + across]));
    }

    /// Adds a flat shape that faces the viewer, such as a tree. Its corners are from its foot, in the solid's units.
    pub fn sprite(&mut self, foot: Raised, corners: &[Point], colour: u32, order: f64) {
        let foot = self.project(foot);
        self.faces.push((order, colour, corners.iter().map(|&corner| foot + corner * self.scale).collect()));
    }

    pub fn add_to<Name: Copy + PartialEq>(mut self, scene: &mut Scene<Name>) {
        self.faces.sort_by(|a, b| a.0.total_cmp(&b.0));
        scene.patches_in_order(self.faces.into_iter().map(|(_, colour, ring)| (colour, ring)).collect());
    }

    /// To the right, up, and towards the viewer.
    fn seen(&self, Raised(at, height): Raised) -> Vector {
        let [turn, tilt] = self.angles;
        let offset = at - self.orbit.target.0;
        let turned = turn * offset.x + turn.left() * offset.y;
        let height = height - self.orbit.target.1;
        Vector([turned.x, turned.y * tilt.y + height * tilt.x, height * tilt.y - turned.y * tilt.x])
            * self.scale
    }
}
