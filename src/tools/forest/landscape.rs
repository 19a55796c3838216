//! What the input says of the ground beyond its outline: an island's soil and ways, and any heights.

use crate::formats::Content;
use crate::generate::forest::Soil;
use crate::generate::terrain::{Interpolation, Surface};
use crate::geometry::Point;
use crate::kit::State;

#[derive(Default)]
pub struct Landscape {
    pub soil: Option<Soil>,
    pub rivers: Vec<[Point; 2]>,
    pub roads: Vec<[Point; 2]>,
    surface: Option<Surface>,
}

impl Landscape {
    pub fn of(state: &State) -> Self {
        let Some(Content::Island(island)) = state.extras.content() else {
            let points = state.input().points;
            let heights = state.extras.columns.iter().flat_map(|columns| columns.column(0, points.len()));
            let (points, heights): (Vec<Point>, Vec<f64>) =
                points.iter().zip(heights).filter_map(|(&at, cell)| Some((at, cell.number()?))).unzip();
            return Self { surface: Surface::new(&points, &heights, &[]).ok(), ..Self::default() };
        };
        let sites: Vec<Point> = island.points.iter().copied().map(Point::from).collect();
        let lines = |ways: &[Vec<u32>]| {
            ways.iter()
                .flat_map(|way| way.windows(2).map(|pair| [0, 1].map(|end| sites[pair[end] as usize])))
                .collect()
        };
        let above_sea: Vec<f64> = island.elevation.iter().map(|elevation| elevation.max(0.0)).collect();
        Self {
            soil: island
                .biomes()
                .map(|biomes| Soil::new(&sites, &biomes, island.rivers.iter().chain(&island.roads))),
            rivers: lines(&island.rivers),
            roads: lines(&island.roads),
            surface: Surface::new(&sites, &above_sea, &[]).ok(),
        }
    }

    /// The height of the ground at some places, if the input has heights.
    pub fn heights(&self, places: &[Point]) -> Option<Vec<f64>> {
        let surface = self.surface.as_ref().filter(|surface| !surface.triangles().is_empty())?;
        places.iter().map(|&at| surface.height_near(at, Interpolation::Linear)).collect()
    }
}
