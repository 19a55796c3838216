//! The shader's search for one pixel's nearest sites, repeated on the CPU so that it can be stepped through.

use super::settings::PIXEL;
use super::{PLANE, description};
use crate::geometry::{Bounds, Point};
use crate::kit::State;
use crate::noise::{Feature, Map, Profile, Shape, Texture};
use crate::scene::ease;

/// The search always visits the 3×3 block of cells round the pixel.
pub const BLOCK_CELLS: usize = 9;
/// The first ring of cells outside the block. A ring's number is its distance in cells from the pixel's own.
pub const FIRST_OUTER_RING: i32 = 2;
const LAST_RING: i32 = 4;

/// Which cell, counted from the pixel's own.
pub type Offset = [i32; 2];

/// The search for one pixel. Points are measured from the pixel, in cells, unless they are said to be in
/// the scene.
pub struct Search {
    pub texture: Texture,
    /// Where the pixel is in the scene.
    pub pixel: Point,
    /// The size of a cell in the scene.
    cell_size: f64,
    /// The pixel's own cell of the lattice.
    pub cell: [i32; 2],
    /// The lower left corner of that cell.
    pub corner: Point,
    /// The cells visited, in order.
    pub visited: Vec<Offset>,
    /// The cells of the searched rings that were too far away to hold a nearer site.
    pub skipped: Vec<Offset>,
}

/// A state's texture, cut down to what the walk explains: the first octave, flat and without warp.
fn simplified_texture(state: &State) -> Texture {
    let mut texture = description::texture(state);
    let Texture { pattern, material, preview } = &mut texture;
    pattern.slice = None;
    pattern.detail = 0.0;
    pattern.warp = 0.0;
    pattern.stretch = 1.0;
    if pattern.profile == Profile::Crater {
        pattern.profile = Profile::Smooth;
    }
    material.grout = 0.0;
    material.bevel = 0.0;
    material.grain = 0.0;
    material.variation = 0.0;
    preview.shape = Shape::Flat;
    preview.map = Map::Albedo;
    texture
}

impl Search {
    pub fn of(state: &State) -> Self {
        let texture = simplified_texture(state);
        let (_, [density, ..]) = texture.pattern.lattice();
        let span = texture.preview.span;
        let pixel = PLANE.grown(2.0).clamp(state.get(PIXEL).unwrap_or_default());
        let in_lattice = (Point::from(texture.preview.centre) + pixel * span) * density;
        let cell = [in_lattice.x, in_lattice.y].map(f64::floor);
        let mut search = Self {
            texture,
            pixel,
            cell_size: (span * density).recip(),
            // Going through `i64` makes a far cell wrap round rather than saturate.
            cell: cell.map(|coordinate| coordinate as i64 as i32),
            corner: Point::from(cell) - in_lattice,
            visited: (0..BLOCK_CELLS as i32).map(|k| [k % 3 - 1, k / 3 - 1]).collect(),
            skipped: Vec::new(),
        };
        for ring in FIRST_OUTER_RING..=LAST_RING {
            if search.gap_to_ring(ring) >= search.distance_to_beat(search.visited.len()) {
                break;
            }
            search.visit_ring(ring);
        }
        search
    }

    /// Visits each cell of a ring that could hold a nearer site, and skips the others.
    fn visit_ring(&mut self, ring: i32) {
        for y in -ring..=ring {
            for x in -ring..=ring {
                if x.abs().max(y.abs()) != ring {
                    continue;
                }
                let gap = self.length(self.square([x, y]).clamp(Point::default()));
                if gap < self.distance_to_beat(self.visited.len()) {
                    self.visited.push([x, y]);
                } else {
                    self.skipped.push([x, y]);
                }
            }
        }
    }

    /// How many of the nearest sites must be right: those that the feature depends on, and F2, which is always shown.
    pub fn sites_needed(&self) -> usize {
        self.texture.pattern.feature.sites_needed().max(2)
    }

    /// A point's distance from the pixel, in the texture's norm.
    pub fn length(&self, point: Point) -> f64 {
        self.texture.pattern.norm.of([point.x, point.y, 0.0])
    }

    pub fn in_scene(&self, point: Point) -> Point {
        self.pixel + point * self.cell_size
    }

    /// The distance from the pixel to the inner edge of a ring.
    pub fn gap_to_ring(&self, ring: i32) -> f64 {
        f64::from(ring) - 0.5 - (self.corner.x + 0.5).abs().max((self.corner.y + 0.5).abs())
    }

    pub fn square(&self, offset: Offset) -> Bounds {
        let min = self.corner + Point::from(offset.map(f64::from));
        Bounds { min, max: min + Point::new(1.0, 1.0) }
    }

    fn cell_at(&self, [x, y]: Offset) -> [i32; 3] {
        [self.cell[0].wrapping_add(x), self.cell[1].wrapping_add(y), 0]
    }

    pub fn hash(&self, offset: Offset) -> u32 {
        let (lattice, _) = self.texture.pattern.lattice();
        lattice.hash(self.cell_at(offset))
    }

    pub fn site(&self, offset: Offset) -> Point {
        let (lattice, _) = self.texture.pattern.lattice();
        let [x, y, _] = lattice.site(self.cell_at(offset));
        self.square(offset).min + Point::new(x, y)
    }

    /// The nearest sites after a number of cells have been visited, the nearest first.
    pub fn nearest(&self, cells: usize) -> Vec<Point> {
        let mut sites: Vec<Point> = self.visited[..cells].iter().map(|&offset| self.site(offset)).collect();
        sites.sort_by(|&a, &b| self.length(a).total_cmp(&self.length(b)));
        sites.truncate(self.sites_needed());
        sites
    }

    /// How near a site must be to change the feature, after a number of cells have been visited.
    pub fn distance_to_beat(&self, cells: usize) -> f64 {
        self.length(self.nearest(cells)[self.sites_needed() - 1])
    }

    /// The value of the chosen feature at the pixel.
    pub fn feature(&self) -> f64 {
        let pattern = &self.texture.pattern;
        let (lattice, _) = pattern.lattice();
        let at = Point::from(self.cell.map(f64::from)) - self.corner;
        lattice.nearby([at.x, at.y, 0.0], pattern.norm).feature(pattern.feature, pattern.smoothness)
    }

    /// Where a value of the feature lies along the colour ramp, from 0 to 1.
    pub fn ramp_position(&self, feature: f64) -> f64 {
        let pattern = &self.texture.pattern;
        let t = (feature / pattern.spread).clamp(0.0, 1.0);
        let position = match pattern.profile {
            _ if pattern.feature == Feature::Cell => feature,
            Profile::Linear => t,
            Profile::Round => 1.0 - (1.0 - t * t).sqrt(),
            Profile::Smooth | Profile::Crater => ease(t),
        };
        if pattern.invert { 1.0 - position } else { position }
    }
}
