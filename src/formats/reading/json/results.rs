//! Our own results, where they hold more than `points` or have none.

use serde::Deserialize;

use super::Reader;
use super::value::Object;
use crate::formats::reading::dataset::Origin;
use crate::formats::reading::{PartKind, ReadFailure};
use crate::formats::{Problem, SavedIsland, SavedLevel, excerpt};
use crate::words::{say, words};

/// The tools whose `points` are in no order.
const SCATTERERS: [&str; 8] =
    ["delaunay", "edge-flips", "voronoi", "fortune", "lloyd", "poisson", "terrain", "stipple"];

words! {
    SOLID_SHARDS = "This is the result of shatter, whose shards are solids. No tool takes those: open the mesh that was broken.",
        "Bu, parçaları katı cisim olan shatter aracının sonucu. Hiçbir araç bunları almaz: kırılan ağı açın.";
    UNEVEN_ISLAND = "The island’s lists do not agree: each cell needs a point, an outline, an elevation and a known biome, and rivers and roads must name cells.",
        "Adanın listeleri uyuşmuyor: her bölgenin noktası, dış hattı, yüksekliği ve bilinen bir biyomu olmalı; ırmaklar ve yollar bölgeleri göstermeli.";
    EDITED_TILES = "“tiles” and the first of “floors” differ. “tiles” is used.", "“tiles” ile “floors” listesinin ilki farklı. “tiles” kullanıldı.";
}

impl<'a> Reader<'_> {
    /// Returns whether that is all there is to read. If not, the object's `points` are still to be added.
    pub(super) fn add_result(&mut self, result: &Object<'a>) -> Result<bool, ReadFailure> {
        let Some(tool) = result.get("tool").and_then(|tool| tool.string()) else { return Ok(false) };
        match &*tool {
            "dungeon" => self.add_dungeon(parsed(result)?)?,
            "forest" => self.add_forest(result)?,
            "fracture" => self.add_shards(result)?,
            "shatter" => return Err(say!(SOLID_SHARDS).into()),
            "island" => return self.remember_island(result).map(|()| false),
            other => {
                self.dataset.origin = SCATTERERS.contains(&other).then(|| Origin::Points(other.to_owned()));
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// As points, a dungeon is the centres of its rooms.
    fn add_dungeon(&mut self, saved: SavedLevel) -> Result<(), ReadFailure> {
        let floor = saved.level()?.floors.swap_remove(0);
        for centre in floor.rooms.iter().map(|room| room.centre()) {
            self.dataset.add_position(centre.x, -centre.y, None)?;
            self.dataset.end_part(PartKind::Points);
            self.dataset.end_feature();
        }
        if saved.has_two_first_floors() {
            self.dataset.note(say!(EDITED_TILES));
        }
        self.dataset.origin = Some(Origin::Dungeon(saved));
        Ok(())
    }

    fn remember_island(&mut self, result: &Object) -> Result<(), ReadFailure> {
        #[derive(Deserialize)]
        struct Outlines {
            cells: Vec<Vec<Vec<[f64; 2]>>>,
        }
        let island: SavedIsland = parsed(result)?;
        let Outlines { cells } = parsed(result)?;
        let count = island.points.len();
        let names_cells =
            island.rivers.iter().chain(&island.roads).flatten().all(|&cell| (cell as usize) < count);
        if !names_cells || island.biomes().is_none() || [cells.len(), island.elevation.len()] != [count; 2] {
            return Err(say!(UNEVEN_ISLAND).into());
        }
        self.dataset.origin = Some(Origin::Island(island, cells));
        Ok(())
    }

    fn add_forest(&mut self, result: &Object<'a>) -> Result<(), ReadFailure> {
        self.dataset.origin = Some(Origin::Points("forest".to_owned()));
        result.get("layers").ok_or(Problem::NoPoints)?.for_each(|layer| {
            let layer = layer.object()?;
            self.add_document(&layer, layer.get("points").ok_or(Problem::NoPoints)?)
        })
    }

    fn add_shards(&mut self, result: &Object<'a>) -> Result<(), ReadFailure> {
        result.get("shards").ok_or(Problem::NoPoints)?.for_each(|shard| {
            let mut kind = PartKind::Outline;
            shard.object()?.get("rings").ok_or(Problem::NoPoints)?.for_each(|ring| {
                ring.for_each(|corner| self.add_position(corner))?;
                self.dataset.end_part(std::mem::replace(&mut kind, PartKind::Hole));
                Ok(())
            })?;
            self.dataset.end_feature();
            Ok(())
        })
    }
}

fn parsed<T: serde::de::DeserializeOwned>(result: &Object) -> Result<T, ReadFailure> {
    let malformed = |error: serde_json::Error| {
        let cause = error.to_string();
        let cause = excerpt(cause.rsplit_once(" at line").map_or(&cause[..], |(cause, _)| cause));
        ReadFailure::from(Problem::Malformed("JSON", cause)).at(error.line(), error.column())
    };
    serde_json::from_str(result.whole.written).map_err(malformed)
}
