//! Library calls that the worker's module exports, so that the benchmark times the code that is shipped.

use wasm_bindgen::prelude::*;

use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Bounds, Ignore, Moments, Point, Region, delaunay, poisson};

/// What a call returned. It becomes numbers only on demand, outside the timing.
#[wasm_bindgen]
pub struct Timed(Box<dyn Fn() -> Vec<f64>>);

#[wasm_bindgen]
impl Timed {
    /// The Delaunay triangulation of x, y pairs. Its numbers are the triangles' corners.
    pub fn delaunay(coordinates: &[f64]) -> Self {
        let triangulation = delaunay::triangulate(bytemuck::cast_slice(coordinates));
        Self(Box::new(move || triangulation.unsorted_triangles().flatten().map(f64::from).collect()))
    }

    /// The Voronoi cells of x, y pairs in a square. Its numbers are their areas.
    pub fn voronoi(coordinates: &[f64], side: f64) -> Self {
        let square = Bounds::new(0.0, 0.0, side, side);
        let count = coordinates.len() / 2;
        let diagram = voronoi::diagram(bytemuck::cast_slice(coordinates), square, Metric::Euclidean);
        let area = move |site| Moments::of(diagram.cell(site), square.centre()).area;
        Self(Box::new(move || (0..count).map(&area).collect()))
    }

    /// Poisson disk samples in a square, if there is not too much room. Its numbers are x, y pairs.
    pub fn poisson(side: f64, radius: f64) -> Option<Self> {
        let options = poisson::Options { radius, tries: 30, tile: false, maximal: false };
        let region = Region::of_box(Bounds::new(0.0, 0.0, side, side));
        let points: Vec<Point> = poisson::sample(&region, options, 1, &mut Ignore).ok()?;
        Some(Self(Box::new(move || bytemuck::cast_slice(&points).to_vec())))
    }

    /// The answer, to be checked.
    pub fn numbers(&self) -> Vec<f64> {
        self.0()
    }
}
