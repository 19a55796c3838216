//! One tool's result as another's input: a dungeon's floor, or an island's land.

use super::Fitter;
use super::polygons::of_wound_rings;
use crate::formats::reading::ReadFailure;
use crate::formats::reading::dataset::Origin;
use crate::formats::{Content, Input, Packed, SavedIsland, Wanted, coordinate};
use crate::generate::dungeon::{Level, Tile, TilePosition};
use crate::generate::island::Biome;
use crate::geometry::predicates::orient;
use crate::geometry::{Point, rings_of, union};
use crate::words::{say, words};

/// The settings, as in a link, of plants that suit the size of an island.
const ISLAND_PLANTS: &str = "large=20&small=11&small-gap=13&bushes=8&bush-gap=8&compare=false";
/// An agent of this radius gets through a corridor that is one tile wide.
const DUNGEON_AGENT: f64 = 0.3;

words! {
    NO_POLYGON = "This is the result of {0}, which is about points and has no outline of its own. Give it to a tool that takes points, such as delaunay or voronoi.",
        "Bu, {0} aracının sonucu: noktalarla ilgili, kendine ait bir dış çizgisi yok. Onu delaunay ya da voronoi gibi nokta alan bir araca verin.";
    NOT_A_LEVEL = "This tool opens only the JSON that it has saved.", "Bu araç yalnızca kendi kaydettiği JSON dosyasını açar.";
    FIRST_FLOOR = "Only the first of the dungeon’s {0} floors is used.", "Zindanın {0} katından yalnızca ilki kullanıldı.";
    ROOM_CENTRES = "The centres of the dungeon’s rooms are taken as the points.", "Zindandaki odaların merkezleri nokta olarak alındı.";
    NO_LAND = "The island has no land.", "Adada hiç kara yok.";
}

impl Fitter<'_> {
    /// The input, if the file is one of our results and is not to be taken as plain features.
    pub(super) fn result(&mut self) -> Result<Option<Input>, ReadFailure> {
        let wants_polygon = matches!(self.wanted, Wanted::Polygon | Wanted::Floor | Wanted::Ground);
        match &self.dataset.origin {
            Some(Origin::Dungeon(saved)) if self.wanted == Wanted::Level => {
                self.extras.packed = Some(Packed::of(&Content::Level(saved.clone())));
                Ok(Some(Input::default()))
            }
            _ if self.wanted == Wanted::Level => Err(say!(NOT_A_LEVEL).into()),
            Some(Origin::Dungeon(saved)) => {
                let level = saved.level()?;
                if level.floors.len() > 1 {
                    self.note(say!(FIRST_FLOOR, level.floors.len()));
                }
                if !wants_polygon {
                    self.note(say!(ROOM_CENTRES));
                }
                Ok(wants_polygon.then(|| self.first_floor(&level)))
            }
            Some(Origin::Island(island, cells)) if wants_polygon => self.land(island, cells).map(Some),
            Some(Origin::Points(tool)) if wants_polygon => Err(say!(NO_POLYGON, tool.as_str()).into()),
            _ => Ok(None),
        }
    }

    /// The outline of the open tiles, a tile to a unit. Locked doors count as open. The top left corner is the origin and y is
    /// up, so that a navmesh's model lies on the dungeon's.
    fn first_floor(&mut self, level: &Level) -> Input {
        let floor = &level.floors[0];
        let [columns, rows] = floor.tiles.size;
        let in_plane = |[x, y]: TilePosition| Point::new(x.into(), 0.0 - f64::from(y));
        let points: Vec<Point> =
            (0..=rows).flat_map(|y| (0..=columns).map(move |x| [x, y])).map(in_plane).collect();
        let halves = |[x, y]: TilePosition| {
            let [a, b, c, d] =
                [[x, y + 1], [x + 1, y + 1], [x + 1, y], [x, y]].map(|[x, y]| y * (columns + 1) + x);
            [[a, b, c], [a, c, d]]
        };
        let open = floor.tiles.places().filter(|&tile| floor.tiles[tile] != Tile::Solid);
        let corners = |ring: Vec<u32>| {
            let at = |k: usize| points[ring[k % ring.len()] as usize];
            (1..=ring.len()).filter(|&k| orient(at(k - 1), at(k), at(k + 1)) != 0.0).map(at).collect()
        };
        let [from, to] = [floor.start, floor.exit].map(|tile| in_plane(tile) + Point::new(0.5, -0.5));
        self.suggestions =
            format!("from={},{}&to={},{}&agent-radius={DUNGEON_AGENT}", from.x, from.y, to.x, to.y);
        of_wound_rings(
            rings_of(&points, &Vec::from_iter(open.flat_map(halves))).into_iter().map(corners).collect(),
        )
    }

    /// The coast and the shores of the lakes. A tool that plants gets the island itself too.
    fn land(&mut self, island: &SavedIsland, cells: &[Vec<Vec<[f64; 2]>>]) -> Result<Input, ReadFailure> {
        let biomes = island.biomes().unwrap_or_default();
        let land = cells.iter().zip(biomes).filter(|(_, biome)| !matches!(biome, Biome::Sea | Biome::Lake));
        let corner = |&[x, y]: &[f64; 2]| Ok(Point::new(coordinate(x)?, coordinate(y)?).flushed());
        let rings = land.flat_map(|(rings, _)| rings).map(|ring| ring.iter().map(corner).collect());
        let (points, triangles) = union::covered(&rings.collect::<Result<Vec<Vec<Point>>, ReadFailure>>()?)?;
        if triangles.is_empty() {
            return Err(say!(NO_LAND).into());
        }
        if self.wanted == Wanted::Ground {
            self.extras.packed = Some(Packed::of(&Content::Island(island.clone())));
            self.suggestions = ISLAND_PLANTS.to_owned();
        }
        let positions = |ring: Vec<u32>| ring.into_iter().map(|vertex| points[vertex as usize]).collect();
        Ok(of_wound_rings(rings_of(&points, &triangles).into_iter().map(positions).collect()))
    }
}
