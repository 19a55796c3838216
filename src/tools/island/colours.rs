//! How each biome is named and coloured, and the colour of a cell in each phase.

use super::steps::Phase;
use super::{relief, text};
use crate::formats::BIOME_NAMES;
use crate::generate::island::{Biome, DEEPEST, Island};
use crate::words::Text;

/// How a biome is shown.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub biome: Biome,
    /// Its name on the page.
    pub label: Text,
    pub colour: u32,
}

/// Every biome, in the order in which [`Biome`] declares them.
pub const BIOMES: [Appearance; 11] = [
    Appearance { biome: Biome::Sea, label: text::SEA, colour: 0x2c6497 },
    Appearance { biome: Biome::Lake, label: text::LAKE, colour: 0x5aa5cf },
    Appearance { biome: Biome::Beach, label: text::BEACH, colour: 0xe9dbaa },
    Appearance { biome: Biome::Desert, label: text::DESERT, colour: 0xd6c488 },
    Appearance { biome: Biome::Grassland, label: text::GRASSLAND, colour: 0xa3c06c },
    Appearance { biome: Biome::Forest, label: text::FOREST, colour: 0x69a45a },
    Appearance { biome: Biome::Rainforest, label: text::RAINFOREST, colour: 0x418853 },
    Appearance { biome: Biome::Shrubland, label: text::SHRUBLAND, colour: 0xa2a67a },
    Appearance { biome: Biome::Taiga, label: text::TAIGA, colour: 0x5f8a6a },
    Appearance { biome: Biome::Rock, label: text::ROCK, colour: 0x9d978d },
    Appearance { biome: Biome::Snow, label: text::SNOW, colour: 0xf1f3f5 },
];

const BARE_LAND: u32 = 0xcdbf95;
const SHALLOWS: u32 = 0x7cc4d6;
pub const DEPTHS: u32 = 0x285c90;
const LOWLAND: u32 = 0x86ad72;
const UPLAND: u32 = 0xc9b27f;
const SUMMIT: u32 = 0xffffff;
const DRY: u32 = 0xead9a4;
const WET: u32 = 0x1f7a68;
const SUNLIGHT: u32 = 0xfffbe0;
const SHADOW: u32 = 0x1c2a4a;

/// A blend moves in this many steps, so that many cells share a colour and can be painted in one batch.
const BLEND_STEPS: f64 = 20.0;

pub fn appearance(biome: Biome) -> Appearance {
    BIOMES[biome as usize]
}

/// A biome's name in files.
pub fn name_of(biome: Biome) -> &'static str {
    BIOME_NAMES[biome as usize].1
}

pub fn cell_colour(island: &Island, cell: usize, phase: Phase, is_shaded: bool) -> u32 {
    let biome = island.biome[cell];
    let elevation = island.elevation[cell];
    let own = appearance(biome).colour;
    match phase {
        Phase::Land | Phase::Lakes if island.is_land(cell) => BARE_LAND,
        // Lakes are not told from the sea until the next step.
        Phase::Land => appearance(Biome::Sea).colour,
        Phase::Lakes => own,
        _ if biome == Biome::Sea => blend(SHALLOWS, DEPTHS, (elevation / DEEPEST).sqrt()),
        _ if biome == Biome::Lake => own,
        Phase::Elevation | Phase::Drainage | Phase::Rivers => height_colour(elevation),
        Phase::Moisture => blend(DRY, WET, island.moisture[cell]),
        _ if is_shaded => hill_shaded(own, relief::normal(island, cell)),
        _ => own,
    }
}

fn height_colour(elevation: f64) -> u32 {
    if elevation < 0.5 {
        blend(LOWLAND, UPLAND, 2.0 * elevation)
    } else {
        blend(UPLAND, SUMMIT, 2.0 * elevation - 1.0)
    }
}

/// The colour of a slope under a sun in the north-west.
fn hill_shaded(colour: u32, [east, north, _]: [f64; 3]) -> u32 {
    let light = 0.62 * (north - east);
    if light > 0.0 { blend(colour, SUNLIGHT, 0.7 * light) } else { blend(colour, SHADOW, -0.85 * light) }
}

/// The colour that is a fraction of the way from one to another.
fn blend(from: u32, to: u32, fraction: f64) -> u32 {
    let fraction = (fraction.clamp(0.0, 1.0) * BLEND_STEPS).round() / BLEND_STEPS;
    let from = from.to_be_bytes();
    let to = to.to_be_bytes();
    u32::from_be_bytes(std::array::from_fn(|k| {
        (f64::from(from[k]) + (f64::from(to[k]) - f64::from(from[k])) * fraction) as u8
    }))
}
