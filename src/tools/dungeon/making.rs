//! The level that a state asks for, or has opened.

use super::{
    CORRIDOR_WIDTH, CORRIDORS, Digging, FLOORS, HEIGHT, LOCKS, LOOPS, ROOM_SIZE, ROOMS, WIDTH, text,
};
use crate::formats::Content;
use crate::generate::dungeon::{Corridors, Design, Level, Options};
use crate::kit::{Error, State};
use crate::words::{Message, say};

/// About the most tiles in all the floors of a level.
const MAX_TILES: usize = 4_000_000;

/// The level, and where it falls short of what was asked.
pub fn level_of(state: &State) -> Result<(Level, Vec<Message>), Error> {
    if let Some(Content::Level(saved)) = state.extras.content() {
        let warnings = Vec::from_iter(asks_for_a_design(state).then(|| say!(text::FILE_DECIDES)));
        return Ok((saved.level().map_err(Error::Refused)?, warnings));
    }
    let options = Options {
        rooms: state.get(ROOMS),
        size: [state.get(WIDTH) as u32, state.get(HEIGHT) as u32],
        loops: state.get(LOOPS),
        corridors: if digging(state) == Digging::LShaped { Corridors::LShaped } else { Corridors::AStar },
    };
    let design = Design {
        apart: digging(state) == Digging::Apart,
        locks: state.get(LOCKS),
        floors: state.get(FLOORS),
        room_size: state.get(ROOM_SIZE) as u32,
        corridor_width: state.get(CORRIDOR_WIDTH) as u32,
    };
    let pitch = state.get(ROOM_SIZE) + 5 * state.get(CORRIDOR_WIDTH);
    let area = Some(state.get(WIDTH) * state.get(HEIGHT))
        .filter(|&area| area > 0)
        .unwrap_or(options.rooms * pitch * pitch);
    if area * design.floors > MAX_TILES {
        return Err(Error::Refused(say!(text::TOO_MANY_TILES, area * design.floors, MAX_TILES)));
    }
    let level = Level::generate(state.seed(), &options, &design);

    let [columns, rows] = level.floors[0].tiles.size.map(|side| side as usize);
    let placed = level.floors.iter().map(|floor| floor.rooms.len()).min().unwrap_or(0);
    let warnings = [
        (placed < options.rooms).then(|| say!(text::DO_NOT_FIT, placed, options.rooms, columns, rows)),
        (level.locks.len() < design.locks).then(|| say!(text::FEWER_LOCKS, level.locks.len(), design.locks)),
        (design.locks > 0 && state.get(CORRIDORS) == Digging::AStar).then(|| say!(text::LOCKS_KEEP_APART)),
    ];
    Ok((level, warnings.into_iter().flatten().collect()))
}

/// Whether any setting that shapes a level has been changed.
fn asks_for_a_design(state: &State) -> bool {
    let design = |state: &State| {
        let sizes =
            [ROOMS, LOCKS, FLOORS, ROOM_SIZE, CORRIDOR_WIDTH, WIDTH, HEIGHT].map(|key| state.get(key));
        (sizes, state.get(LOOPS), state.get(CORRIDORS), state.seed())
    };
    design(state) != design(&State::new(state.tool))
}

/// Corridors that merge would lead round a lock.
pub fn digging(state: &State) -> Digging {
    if state.get(LOCKS) > 0 { Digging::Apart } else { state.get(CORRIDORS) }
}
