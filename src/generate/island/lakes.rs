//! Lakes have one level, and one way out.

use super::{Biome, Island};

impl Island {
    /// Lowers each lake to its lowest cell, and leads all its water there. That cell already drains to lower ground.
    pub(super) fn level_lakes(&mut self) {
        let mut lake_cells: Vec<usize> =
            self.cells().filter(|&cell| self.biome[cell] == Biome::Lake).collect();
        lake_cells.sort_by(|&a, &b| self.elevation[a].total_cmp(&self.elevation[b]));
        let mut is_level = vec![false; self.points.len()];
        for outlet in lake_cells {
            let mut lake =
                Vec::from_iter((!std::mem::replace(&mut is_level[outlet], true)).then_some(outlet));
            let mut place = 0;
            while let Some(&cell) = lake.get(place) {
                for next in self.neighbours[cell].iter().map(|&next| next as usize) {
                    if self.biome[next] == Biome::Lake && !std::mem::replace(&mut is_level[next], true) {
                        self.elevation[next] = self.elevation[outlet];
                        self.downhill[next] = Some(cell as u32);
                        lake.push(next);
                    }
                }
                place += 1;
            }
        }
        self.accumulate_flow(&self.upstream_order());
    }

    /// The cells of land and lake, each after the one that it drains to.
    fn upstream_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = self.cells().filter(|&cell| self.is_sea(cell)).collect();
        let sea_cells = order.len();
        let mut place = 0;
        while let Some(&cell) = order.get(place) {
            let neighbours = self.neighbours[cell].iter().map(|&next| next as usize);
            order.extend(neighbours.filter(|&next| self.downhill[next] == Some(cell as u32)));
            place += 1;
        }
        order.split_off(sea_cells)
    }
}
