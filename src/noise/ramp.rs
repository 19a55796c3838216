//! A colour ramp, which turns a value into a colour.

use std::fmt;

use crate::sorting::Sorting;

/// The most stops that a ramp holds.
pub const MAX_STOPS: usize = 8;
/// Two stops count as at least this far apart, so a hard edge causes no division by zero.
const NARROWEST_BLEND: f64 = 1e-6;

/// One colour of a ramp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    /// Its position along the ramp, from 0 to 1.
    pub at: f64,
    /// Red, green and blue, in sRGB.
    pub colour: [u8; 3],
}

/// Colours for the values from 0 to 1, blended as sRGB numbers. It is written `0:000000;1:ffffff`.
#[derive(Clone, Debug, PartialEq)]
pub struct Ramp(Vec<Stop>);

/// Reads six hexadecimal digits, with or without a `#`.
pub fn parse_colour(text: &str) -> Option<[u8; 3]> {
    let hex = Some(text.trim().trim_start_matches('#')).filter(|hex| hex.len() == 6)?;
    let [_, colour @ ..] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    Some(colour)
}

impl Ramp {
    /// Reads 2 to [`MAX_STOPS`] stops, in any order.
    pub fn parse(text: &str) -> Option<Self> {
        let stop = |text: &str| {
            let (at, hex) = text.split_once(':')?;
            let at = crate::decimal::parse(at.trim()).filter(|at| (0.0..=1.0).contains(at))?;
            Some(Stop { at, colour: parse_colour(hex)? })
        };
        let mut stops: Vec<Stop> = text.split(';').map(stop).collect::<Option<_>>()?;
        stops.order_by(|a, b| a.at.total_cmp(&b.at));
        (2..=MAX_STOPS).contains(&stops.len()).then_some(Self(stops))
    }

    /// The stops, in order.
    pub fn stops(&self) -> &[Stop] {
        &self.0
    }

    /// The colour of a value.
    pub fn colour(&self, value: f64) -> [u8; 3] {
        // A stop that the value has passed replaces the colour, and one beyond the next leaves it alone.
        let mut colour = self.0[0].colour.map(f64::from);
        for pair in self.0.windows(2) {
            let width = (pair[1].at - pair[0].at).max(NARROWEST_BLEND);
            let fraction = ((value - pair[0].at) / width).clamp(0.0, 1.0);
            for (channel, &target) in colour.iter_mut().zip(&pair[1].colour) {
                *channel += (f64::from(target) - *channel) * fraction;
            }
        }
        colour.map(|channel| channel.round() as u8)
    }
}

impl Default for Ramp {
    /// From black to white.
    fn default() -> Self {
        Self(vec![Stop { at: 0.0, colour: [0; 3] }, Stop { at: 1.0, colour: [255; 3] }])
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.colour;
        write!(f, "{}:{red:02x}{green:02x}{blue:02x}", crate::decimal::plain(self.at))
    }
}
