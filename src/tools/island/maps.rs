//! The island as square images, north up: its heights, and the terrain pack.

use super::HEIGHTMAP_SIZE;
use super::colours::{BIOMES, name_of};
use super::steps::Steps;
use crate::formats::{Data, Geometry, Product, Samples};
use crate::generate::island::{BOUNDS, DEEPEST, PEAK};
use crate::geometry::{Bounds, Point, corners};
use crate::kit::State;

/// A pixel this little outside a triangle counts as inside, so that rounding leaves no holes along its sides.
const WEIGHT_TOLERANCE: f64 = 1e-9;
/// Smoothing is this many box blurs, which is nearly a Gaussian one.
const BLURS: usize = 3;
/// The radius of each, in widths of a cell.
const BLUR_RADIUS: f64 = 0.3;
/// The pack's other images are no larger than this, whatever the size of its heights.
const MAX_MASK_SIDE: usize = 2_049;

impl Steps {
    /// The heights, from the deepest sea at 0 to the highest peak at 65,535.
    pub fn levels(&self, side: usize, is_smooth: bool) -> Vec<u16> {
        let mut levels = vec![0; side * side];
        self.for_each_pixel(side, |pixel, weights| {
            let elevation: f64 =
                weights.into_iter().map(|(cell, weight)| weight * self.island.elevation[cell]).sum();
            levels[pixel] = (f64::from(u16::MAX) * (elevation - DEEPEST) / (1.0 - DEEPEST)).round() as u16;
        });
        let radius =
            (BLUR_RADIUS * side as f64 / (self.island.points.len().max(1) as f64).sqrt()).round() as usize;
        for [along, across] in [[1, side], [side, 1]].into_iter().filter(|_| is_smooth) {
            for line in 0..side {
                let pixels = (0..side).map(|k| line * across + k * along);
                let values = pixels.clone().map(|pixel| f64::from(levels[pixel])).collect();
                let blurred = (0..BLURS).fold(values, |values: Vec<f64>, _| box_blur(&values, radius));
                pixels.zip(blurred).for_each(|(pixel, value)| levels[pixel] = value.round() as u16);
            }
        }
        levels
    }

    /// Smooth heights, a weight for each biome, a mask of water, the trees, and the numbers that place them in a world.
    pub fn pack(&self, state: &State) -> Product {
        let side = state.get(HEIGHTMAP_SIZE);
        let levels = self.levels(side, true);
        let trees = self.tree_rows(state, side, &levels);
        let mut files = vec![
            ("height.png".to_owned(), Product::Image([side; 2], Samples::WideGrey(levels.clone()))),
            ("height.r16".to_owned(), Product::RawHeights(levels)),
        ];
        let mask_side = side.min(MAX_MASK_SIDE);
        let (weights, water) = self.masks(mask_side);
        let names = BIOMES.map(|look| format!("biome-{}.png", name_of(look.biome)));
        let masks = names.into_iter().zip(weights).chain([("water.png".to_owned(), water)]);
        files.extend(masks.map(|(name, mask)| (name, Product::Image([mask_side; 2], Samples::Grey(mask)))));
        let measures = vec![
            ("resolution", Data::Whole(side as u64)),
            ("width", Data::Number(BOUNDS.extent())),
            ("lowest", Data::Number(PEAK * DEEPEST)),
            ("highest", Data::Number(PEAK)),
            ("sea_level", Data::Number(0.0)),
        ];
        files.extend([("trees.csv".to_owned(), trees), ("terrain.json".to_owned(), Product::Json(measures))]);
        Product::Archive(files)
    }

    /// Each biome's share of each pixel, which add up to 255, and whether the pixel is sea, lake or river.
    fn masks(&self, side: usize) -> (Vec<Vec<u8>>, Vec<u8>) {
        let mut shares = vec![vec![0; side * side]; BIOMES.len()];
        let mut water = vec![0; side * side];
        self.for_each_pixel(side, |pixel, weights| {
            shares.iter_mut().for_each(|share| share[pixel] = 0);
            let mut total = 0.0;
            for (cell, weight) in weights {
                // Rounding the running total, not each part, keeps the sum.
                let [before, after] =
                    [total, total + weight.max(0.0)].map(|total: f64| (255.0 * total).round() as u8);
                shares[self.island.biome[cell] as usize][pixel] += after - before;
                total += weight.max(0.0);
            }
            let wet: f64 = weights
                .iter()
                .filter(|(cell, _)| !self.island.is_land(*cell))
                .map(|(_, weight)| weight)
                .sum();
            water[pixel] = if wet > 0.5 { u8::MAX } else { 0 };
        });
        for [from, to] in super::picture::reaches(&self.island.rivers) {
            let [a, b] = corners(&self.island.points, [from, to]).map(|site| in_pixels(site, side));
            let half_width = ((0.7 + 8.0 * self.island.flow[from as usize].sqrt()) * (side - 1) as f64
                / BOUNDS.extent())
            .max(0.6);
            let near = pixels_in(Bounds::of_segment(a, b).grown(half_width), side);
            near.filter(|(_, at)| at.nearest_on(a, b).distance(*at) <= half_width)
                .for_each(|(pixel, _)| water[pixel] = u8::MAX);
        }
        (shares, water)
    }

    /// A tree stands on the smooth ground, whose heights are given.
    fn tree_rows(&self, state: &State, side: usize, levels: &[u16]) -> Product {
        let row = |&(at, cell): &(Point, usize)| {
            let place = in_pixels(at, side);
            let around = pixels_in(Bounds { min: place, max: place }.grown(1.0), side);
            let weighed = |(pixel, centre): (usize, Point)| {
                f64::from(levels[pixel])
                    * (1.0 - (centre.x - place.x).abs())
                    * (1.0 - (centre.y - place.y).abs())
            };
            let height =
                PEAK * (DEEPEST + (1.0 - DEEPEST) * around.map(weighed).sum::<f64>() / f64::from(u16::MAX));
            (
                Geometry::Point(at),
                vec![("height", Data::Number(height)), ("biome", name_of(self.island.biome[cell]).into())],
            )
        };
        Product::Table(self.trees(state).iter().map(row).collect())
    }

    /// Gives each pixel's index, and the three cells round it with their barycentric weights. One on a side comes twice.
    fn for_each_pixel(&self, side: usize, mut take: impl FnMut(usize, [(usize, f64); 3])) {
        let relief = self.relief();
        for &triangle in &relief.triangles {
            let [a, b, c] = corners(&relief.points, triangle).map(|site| in_pixels(site, side));
            let twice_area = (b - a).cross(c - a);
            for (pixel, at) in pixels_in(Bounds::of_segment(a, b).including(c).grown(WEIGHT_TOLERANCE), side)
            {
                let weights =
                    [(b, c), (c, a), (a, b)].map(|(from, to)| (from - at).cross(to - at) / twice_area);
                if weights.iter().all(|&weight| weight >= -WEIGHT_TOLERANCE) {
                    take(pixel, [0, 1, 2].map(|k| (relief.cells[triangle[k] as usize], weights[k])));
                }
            }
        }
    }
}

fn in_pixels(site: Point, side: usize) -> Point {
    Point::new(site.x, BOUNDS.max.y - site.y) * ((side - 1) as f64 / BOUNDS.extent())
}

/// The index and the place of each pixel of a square image that is in a box.
fn pixels_in(Bounds { min, max }: Bounds, side: usize) -> impl Iterator<Item = (usize, Point)> {
    let span = move |from: f64, to: f64| from.ceil() as usize..(to as usize + 1).min(side);
    span(min.y, max.y)
        .flat_map(move |y| span(min.x, max.x).map(move |x| (y * side + x, Point::new(x as f64, y as f64))))
}

/// The mean of each value and those within a radius of it.
fn box_blur(values: &[f64], radius: usize) -> Vec<f64> {
    let mut sums = vec![0.0];
    values.iter().for_each(|value| sums.push(sums[sums.len() - 1] + value));
    let mean = |place: usize| {
        let [first, end] = [place.saturating_sub(radius), (place + radius + 1).min(values.len())];
        (sums[end] - sums[first]) / (end - first) as f64
    };
    (0..values.len()).map(mean).collect()
}
