//! Wide corridors. A floor is made on a coarse grid, and each square then becomes a block of tiles. Whatever kept apart
//! before still does.

use super::{Corridor, Dungeon, Room, Tile, TilePosition, Tiles};

/// A floor with each tile `scale` times as wide and as high, on a map of at least some size.
pub(super) fn widened(coarse: Dungeon, scale: u32, least_size: [u32; 2]) -> Dungeon {
    let room = |room: Room| Room {
        x: room.x * scale,
        y: room.y * scale,
        width: room.width * scale,
        height: room.height * scale,
    };
    let centred = |tile: TilePosition| tile.map(|along| along * scale + scale / 2);
    // This depends only on the tile and its room, so both ends of a flight of stairs move alike.
    let end = |tile: TilePosition| match coarse.room_at(tile).map(|index| coarse.rooms[index]) {
        Some(own) if own.middle_tile() == tile => room(own).middle_tile(),
        _ => centred(tile),
    };
    let corridor = |corridor: &Corridor| {
        let steps = corridor.path.windows(2).flat_map(|pair| {
            let [from, to] = [pair[0], pair[1]].map(centred);
            (1..=scale).map(move |k| [0, 1].map(|axis| (from[axis] * (scale - k) + to[axis] * k) / scale))
        });
        Corridor { path: std::iter::once(centred(corridor.path[0])).chain(steps).collect(), ..*corridor }
    };
    Dungeon {
        tries: coarse.tries.iter().map(|&(tried, obstacle)| (room(tried), obstacle)).collect(),
        rooms: coarse.rooms.iter().copied().map(room).collect(),
        corridors: coarse.corridors.iter().map(corridor).collect(),
        tiles: widened_tiles(&coarse.tiles, scale, least_size),
        start: end(coarse.start),
        exit: end(coarse.exit),
        edges: coarse.edges.clone(),
    }
}

fn widened_tiles(coarse: &Tiles, scale: u32, least_size: [u32; 2]) -> Tiles {
    let mut tiles = Tiles::solid([0, 1].map(|axis| least_size[axis].max(coarse.size[axis] * scale)));
    for [x, y] in coarse.places().filter(|&square| coarse[square] != Tile::Solid) {
        for tile in (Room { x: x * scale, y: y * scale, width: scale, height: scale }).tiles(0) {
            // A door stays one tile thick.
            let is_by_floor =
                Tiles::beside(tile).iter().any(|next| coarse[next.map(|along| along / scale)] == Tile::Floor);
            tiles[tile] =
                if coarse[[x, y]] == Tile::Door && !is_by_floor { Tile::Corridor } else { coarse[[x, y]] };
        }
    }
    tiles
}
