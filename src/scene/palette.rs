//! The colours of the light and the dark theme.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    /// Dark ink on a light ground.
    #[default]
    Light,
    /// Light ink on a dark ground.
    Dark,
}

impl Theme {
    /// The name used in links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    /// The theme of that name.
    pub fn named(name: &str) -> Option<Self> {
        [Self::Light, Self::Dark].into_iter().find(|theme| theme.name() == name)
    }
}

/// An sRGB colour, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// What a colour means, which is the same in every tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The background.
    Ground,
    /// Points, edges and text.
    Ink,
    /// Grey: waiting or finished.
    Waiting,
    /// Red: rejected or bad.
    Rejected,
    /// Green: accepted or new.
    Accepted,
    /// Orange: the current point.
    Current,
    /// Blue: circles and other constructions.
    Guide,
    /// One of [`TINTS`] soft colours that tell regions apart and mean nothing else.
    Tint(u8),
    /// The colour of a thing, such as grass, written `0xrrggbb`. It is the same in both themes.
    Paint(u32),
}

/// How many tints there are.
pub const TINTS: usize = 10;

/// Each tint's colour in the light theme and in the dark one.
const TINT_SHADES: [(u32, u32); TINTS] = [
    (0xb9d7ee, 0x24465f),
    (0xf7d9a8, 0x5e4822),
    (0xbfe3c9, 0x25513c),
    (0xf3c3c0, 0x603338),
    (0xd5c9ec, 0x43396a),
    (0xe6e7ab, 0x4b5026),
    (0xb2e2e0, 0x1d5054),
    (0xf1cde2, 0x5a3353),
    (0xe2d2bf, 0x4d3f35),
    (0xcbd2e0, 0x384152),
];

impl Role {
    /// The roles that the stylesheet uses too, with the names of their CSS variables.
    pub const SHARED: [(&str, Self); 7] = [
        ("--ground", Self::Ground),
        ("--ink", Self::Ink),
        ("--waiting", Self::Waiting),
        ("--rejected", Self::Rejected),
        ("--accepted", Self::Accepted),
        ("--current", Self::Current),
        ("--guide", Self::Guide),
    ];

    /// The tint of the `index`-th region.
    pub fn tint(index: usize) -> Self {
        Self::Tint((index % TINTS) as u8)
    }

    /// The colour in a theme. The red leans to magenta and the green to blue, and they differ from the
    /// orange in lightness, which keeps the three apart for colour-blind readers.
    pub fn colour(self, theme: Theme) -> Colour {
        let (light, dark) = match self {
            Self::Ground => (0xfbfaf7, 0x14171c),
            Self::Ink => (0x23272f, 0xe6e8ec),
            Self::Waiting => (0x8f949c, 0x767e8b),
            Self::Rejected => (0xc62348, 0xff6584),
            Self::Accepted => (0x00866b, 0x3ad0a8),
            Self::Current => (0xe07b00, 0xffb23e),
            Self::Guide => (0x2464cf, 0x72aaff),
            Self::Paint(colour) => (colour, colour),
            Self::Tint(index) => TINT_SHADES[usize::from(index) % TINTS],
        };
        let [_, channels @ ..] = u32::to_be_bytes(if theme == Theme::Light { light } else { dark });
        Colour(channels)
    }
}
