//! Painted mountains, and the new ways that water must take round them.

use super::world::Paint;
use super::{GradientNoise, Island};
use crate::generate::graph::PriorityQueue;

/// The frequency of the ridges on a painted mountain, in hills per unit of length.
const RIDGE_FREQUENCY: f64 = 0.025;
/// A valley that a mountain has dammed fills up, and keeps this slope so that its water still runs.
const LEAST_SLOPE: f64 = 2e-4;

impl Island {
    pub(super) fn raise_mountains(&mut self, seed: u64, paint: &[Paint]) {
        if paint.iter().all(|paint| paint.mountain == 0.0) {
            return;
        }
        let ridges = GradientNoise::new(seed, "ridges");
        for cell in self.cells() {
            if self.is_land(cell) && paint[cell].mountain > 0.0 {
                // Folding noise at zero makes sharp crests.
                let crest = 1.0 - 0.6 * ridges.fractal(self.points[cell] * RIDGE_FREQUENCY, 2).abs();
                self.elevation[cell] += (1.0 - self.elevation[cell]) * paint[cell].mountain * crest;
            }
        }
        self.fill_pits();
    }

    /// Priority flood (Barnes, Lehman and Mulla, 2014): the sea rises, always at its lowest shore. A cell keeps its
    /// receiver if the flood has been there first, so rivers away from the mountains stay as they were.
    fn fill_pits(&mut self) {
        let mut is_queued: Vec<bool> = self.cells().map(|cell| self.is_sea(cell)).collect();
        let mut is_flooded = is_queued.clone();
        let mut shore = PriorityQueue::default();
        self.cells().filter(|&cell| is_queued[cell]).for_each(|cell| shore.push(0.0, cell as u32));
        let mut reached_from = vec![None; self.points.len()];
        while let Some((level, cell)) = shore.pop() {
            let cell = cell as usize;
            let is_way_down =
                |&below: &u32| is_flooded[below as usize] && self.elevation[below as usize] < level;
            self.downhill[cell] = self.downhill[cell].filter(is_way_down).or(reached_from[cell]);
            is_flooded[cell] = true;
            for next in self.neighbours[cell].iter().map(|&next| next as usize) {
                if !std::mem::replace(&mut is_queued[next], true) {
                    if self.elevation[next] <= level {
                        self.elevation[next] =
                            level + (1.0 - level) * LEAST_SLOPE * self.distance(cell, next).min(100.0);
                    }
                    reached_from[next] = Some(cell as u32);
                    shore.push(self.elevation[next], next as u32);
                }
            }
        }
    }
}
