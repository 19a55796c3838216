//! Thousands of small opaque shapes, painted straight into pixels. A canvas takes several times as long over them.

use super::{Camera, Layer, Shape};
use crate::geometry::{Point, ring_sides};

/// RGBA pixels, top row first, which start transparent. Edges are not smoothed, so it is drawn large and scaled down.
pub struct Raster {
    pub size: [usize; 2],
    pub pixels: Vec<[u8; 4]>,
    camera: Camera,
    /// Where the ring in hand crosses the middles of rows: the row in the upper half, and the column in the lower.
    crossings: Vec<u32>,
}

impl<Name> Layer<Name> {
    /// Its colour, if a raster can paint it.
    pub(super) fn patch_colour(&self) -> Option<u32> {
        self.style.patch_colour().filter(|_| matches!(self.shape, Shape::Rings(_) | Shape::Circles(_)))
    }
}

impl Raster {
    /// What a camera sees, with `scale` pixels to each of its own.
    pub fn new(camera: &Camera, scale: f64) -> Self {
        let camera = Camera { scale: camera.scale * scale, size: camera.size * scale, ..*camera };
        let size =
            [camera.size.x, camera.size.y].map(|side| (side.round() as usize).clamp(1, u16::MAX.into()));
        Self { size, pixels: vec![[0; 4]; size[0] * size[1]], camera, crossings: Vec::new() }
    }

    /// Paints those of some layers that are patches.
    pub fn paint<Name>(&mut self, layers: &[Layer<Name>]) {
        for layer in layers {
            let Some([_, red, green, blue]) = layer.patch_colour().map(u32::to_be_bytes) else { continue };
            let colour = [red, green, blue, u8::MAX];
            match &layer.shape {
                Shape::Rings(rings) => rings.iter().for_each(|ring| self.fill_ring(ring, colour)),
                Shape::Circles(circles) => {
                    circles.iter().for_each(|circle| self.fill_disc(circle.centre, circle.radius, colour))
                }
                _ => {}
            }
        }
    }

    /// The picture on white, with each square of `factor` pixels a side made one.
    pub fn reduced(&self, factor: usize) -> ([usize; 2], Vec<[u8; 3]>) {
        let [width, height] = self.size.map(|side| side / factor);
        let mean = |index: usize| {
            let corner = factor * (index / width * self.size[0] + index % width);
            let block = || (0..factor).flat_map(|row| &self.pixels[corner + row * self.size[0]..][..factor]);
            let sum = |channel: usize| {
                block()
                    .map(|pixel| usize::from(if pixel[3] == 0 { u8::MAX } else { pixel[channel] }))
                    .sum::<usize>()
            };
            [0, 1, 2].map(|channel| (sum(channel) / (factor * factor)) as u8)
        };
        ([width, height], (0..width * height).map(mean).collect())
    }

    /// The first column or row whose middle is past a place.
    fn first_past(&self, along: f64, axis: usize) -> usize {
        ((along + 0.5) as usize).min(self.size[axis])
    }

    /// By the even-odd rule. Two rings cross a row at the same column where they share a side, so no seam shows.
    fn fill_ring(&mut self, ring: &[Point], colour: [u8; 4]) {
        self.crossings.clear();
        for ends in ring_sides(ring) {
            let [a, b] = ends.map(|end| self.camera.to_screen(end));
            let [top, bottom] = if a.y < b.y { [a, b] } else { [b, a] };
            let slant = (bottom.x - top.x) / (bottom.y - top.y);
            for row in self.first_past(top.y, 1)..self.first_past(bottom.y, 1) {
                let column = self.first_past(top.x + slant * (row as f64 + 0.5 - top.y), 0);
                self.crossings.push((row << 16 | column) as u32);
            }
        }
        self.crossings.sort_unstable();
        for &[from, to] in self.crossings.as_chunks().0 {
            let row = &mut self.pixels[(from >> 16) as usize * self.size[0]..];
            row.get_mut((from & 0xffff) as usize..(to & 0xffff) as usize).unwrap_or_default().fill(colour);
        }
    }

    fn fill_disc(&mut self, centre: Point, radius: f64, colour: [u8; 4]) {
        let centre = self.camera.to_screen(centre);
        let radius = radius * self.camera.scale;
        for row in self.first_past(centre.y - radius, 1)..self.first_past(centre.y + radius, 1) {
            let rise = row as f64 + 0.5 - centre.y;
            let half = (radius * radius - rise * rise).max(0.0).sqrt();
            let columns = self.first_past(centre.x - half, 0)..self.first_past(centre.x + half, 0);
            self.pixels[row * self.size[0]..][columns].fill(colour);
        }
    }
}
