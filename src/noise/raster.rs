//! A Voronoi diagram in pixels: what the GPU is to do, and the exact answer to check it against.

use bytemuck::{Pod, Zeroable};

use super::uniforms::shader_colour;
use crate::geometry::nearest::Tree;
use crate::geometry::voronoi::Metric;
use crate::geometry::{Bounds, Point};

/// The WGSL of all three methods, and of the pass that colours their result.
pub const SHADER: &str = include_str!("../../shaders/raster.wgsl");
/// How many triangles make up one cone.
pub const SLICES: u32 = 32;
/// Distances that differ by no more than this fraction of a pixel count as equal, as the GPU rounds them.
const TIE: f64 = 1e-3;
/// A site's coordinates are clamped to this many pixels, so that squared distances fit in an `f32`.
const FURTHEST_SITE: f64 = 1e9;
/// The cones' radius is estimated from about one probe for each site, but from no fewer than this.
const FEWEST_PROBES: usize = 1024;
/// A cone's rim is a polygon inside the true circle, so its radius is enlarged by this factor.
const CONE_MARGIN: f64 = 1.01;

/// How the GPU finds each pixel's site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Every pixel measures every site.
    Brute,
    /// Each site draws a cone, and the depth test keeps the nearest.
    Cones,
    /// Jump flooding: pixels pass sites on to each other, in jumps that halve with each pass.
    Flood,
}

/// One diagram, perhaps only partly made.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    /// The sites, in pixels with y down, rounded as the GPU holds them.
    pub sites: Vec<Point>,
    /// The width and the height.
    pub size: [u32; 2],
    /// The box that the image covers.
    pub bounds: Bounds,
    /// How distance is measured.
    pub metric: Metric,
    /// How the GPU works.
    pub method: Method,
    /// How many sites have had their turn, or how many passes of flooding are done.
    pub done: usize,
}

/// The bytes of the uniform buffer. `shaders/raster.wgsl` explains the fields.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Uniforms {
    size: [f32; 2],
    count: u32,
    metric: u32,
    corner: [f32; 2],
    zoom: f32,
    reach: f32,
    colours: [[f32; 4]; 13],
}

impl Raster {
    /// The finished diagram of some sites in a box, with `longer_side` pixels along the box's longer side.
    pub fn new(sites: &[Point], bounds: Bounds, longer_side: u32, metric: Metric, method: Method) -> Self {
        let scale = f64::from(longer_side) / bounds.extent();
        let size = [bounds.size().x, bounds.size().y].map(|side| ((side * scale).round() as u32).max(1));
        let in_pixels = |p: &Point| {
            Point::from(
                [p.x - bounds.min.x, bounds.max.y - p.y]
                    .map(|along| f64::from((along * scale).clamp(-FURTHEST_SITE, FURTHEST_SITE) as f32)),
            )
        };
        Self { sites: sites.iter().map(in_pixels).collect(), size, bounds, metric, method, done: usize::MAX }
    }

    /// The box that the whole pixels cover, which differs from the bounds by less than one of them.
    pub fn covered(&self) -> Bounds {
        let pixel = self.bounds.extent() / f64::from(self.size[0].max(self.size[1]));
        let Bounds { min, max } = self.bounds;
        Bounds::new(
            min.x,
            max.y - pixel * f64::from(self.size[1]),
            min.x + pixel * f64::from(self.size[0]),
            max.y,
        )
    }

    /// The number of pixels.
    pub fn area(&self) -> usize {
        self.size[0] as usize * self.size[1] as usize
    }

    /// The length of the jumps in each pass of flooding: the powers of two, from the largest down to 1.
    pub fn jumps(&self) -> Vec<u32> {
        (0..self.size[0].max(self.size[1]).next_power_of_two().ilog2())
            .rev()
            .map(|power| 1 << power)
            .collect()
    }

    /// A radius at which the cones are sure to cover the image. It measures how far a grid of probes is
    /// from the sites, and adds the grid's spacing, because no pixel is further than that from a probe.
    pub fn cone_radius(&self, tree: &Tree) -> f64 {
        let spacing = (self.area() as f64 / self.sites.len().max(FEWEST_PROBES) as f64).sqrt().max(1.0);
        let steps_along =
            |side: u32| (0..=(f64::from(side) / spacing).ceil() as u32).map(move |k| f64::from(k) * spacing);
        let probes =
            steps_along(self.size[0]).flat_map(|x| steps_along(self.size[1]).map(move |y| Point::new(x, y)));
        let furthest = probes
            .filter_map(|at| tree.nearest(at, self.metric, f64::INFINITY))
            .fold(0.0, |most, found| found.0.max(most));
        CONE_MARGIN * (furthest + spacing)
    }

    /// Whether some site is clearly nearer to a pixel than its `owner` is. Owners are counted from 1, and a
    /// pixel whose owner is 0 has no site, which is wrong too.
    pub fn is_wrong(&self, tree: &Tree, pixel: usize, owner: u32) -> bool {
        let width = self.size[0] as usize;
        let centre = Point::new((pixel % width) as f64 + 0.5, (pixel / width) as f64 + 0.5);
        let to_owner = self
            .sites
            .get((owner as usize).wrapping_sub(1))
            .map_or(f64::INFINITY, |&site| self.metric.distance(site, centre));
        tree.nearest(centre, self.metric, to_owner - TIE).is_some()
    }

    /// The uniforms of a pass that finds sites, given the cones' radius or the length of its jumps.
    pub fn uniforms(&self, reach: f64) -> Uniforms {
        let count =
            if self.method == Method::Flood { self.sites.len() } else { self.done.min(self.sites.len()) };
        Uniforms {
            size: self.size.map(|side| side as f32),
            count: count as u32,
            metric: self.metric as u32,
            reach: reach as f32,
            ..Uniforms::zeroed()
        }
    }

    /// The uniforms of the pass that shows part of the plane on a canvas of some width. The colours are the
    /// ground, the ink, that of a wrong pixel, and ten tints.
    pub fn uniforms_to_show(&self, visible: Bounds, width: u32, colours: [[u8; 3]; 13]) -> Uniforms {
        // This pass has no use for a reach, so that field tells it whether flooding is still under way.
        let is_flooding = self.method == Method::Flood && self.done < self.jumps().len();
        let scale = f64::from(self.size[0].max(self.size[1])) / self.bounds.extent();
        Uniforms {
            corner: [visible.min.x - self.bounds.min.x, self.bounds.max.y - visible.max.y]
                .map(|along| (along * scale) as f32),
            zoom: (visible.size().x * scale / f64::from(width)) as f32,
            colours: colours.map(|bytes| shader_colour(bytes, 1.0)),
            ..self.uniforms(f64::from(is_flooding))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::uniforms::assert_laid_out;
    use super::*;

    #[test]
    fn the_uniforms_are_laid_out_as_the_shader_reads_them() {
        assert_laid_out!(SHADER, Uniforms: size, count, metric, corner, zoom, reach, colours);
    }
}
