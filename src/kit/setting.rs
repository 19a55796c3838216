use super::Error;
use super::spelling::{joined, numbers, parse_bounds, parse_switch, written};
use crate::decimal;
use crate::formats::excerpt;
use crate::geometry::Bounds;
use crate::noise::{Ramp, parse_colour};
use crate::words::Text;

/// The longest seed, in characters.
pub const MAX_SEED: usize = 200;

/// A named starting point: other defaults, and perhaps geometry, written as in a link.
#[derive(Debug, PartialEq)]
pub struct Preset {
    /// Its name in links.
    pub name: &'static str,
    /// Its name on the page.
    pub label: Text,
    /// What it sets, such as `pts=0,0;4,0;0,4&bounds=-2,-2,8,8`.
    pub link: &'static str,
}

/// The values that a setting takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// `true` or `false`.
    Switch,
    /// A number.
    Number {
        /// The least and the greatest allowed.
        range: [f64; 2],
        /// Whether it must be whole.
        whole: bool,
        /// The slider's least value, greatest value and step. The rest of the range can be typed.
        slider: [f64; 3],
    },
    /// One of some names. With no names it is a position in space, `x,y,z`, for which no variant can be added.
    Choice(&'static [(&'static str, Text)]),
    /// One of some presets.
    Preset(&'static [Preset]),
    /// Any short text.
    Seed,
    /// `x,y`, which can be dragged on the picture.
    Point,
    /// `xmin,ymin,xmax,ymax`.
    Bounds,
    /// A list of at most this many whole numbers, which actions on the picture edit.
    List(usize),
    /// An sRGB colour, as six hexadecimal digits.
    Colour,
    /// A colour [`Ramp`].
    Ramp,
}

/// What changing a setting changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It makes the geometry, and so replaces the user's own.
    Input,
    /// The algorithm runs again.
    Run,
    /// Only the picture changes.
    View,
    /// Only what a tap on the picture does. Its control sits on the picture.
    Tap,
}

/// One control, link key and flag.
#[derive(Debug, PartialEq)]
pub struct Setting {
    /// Its name in links and flags.
    pub name: &'static str,
    /// Its name on the page.
    pub label: Text,
    /// The values that it takes.
    pub kind: Kind,
    /// Its value when none is given. Empty means that it has none.
    pub default: &'static str,
    /// What it changes.
    pub effect: Effect,
    /// The heading of the part of the panel that it begins.
    pub heading: Option<Text>,
    /// Another setting, and those of its values for which this one matters.
    pub condition: Option<(&'static str, &'static [&'static str])>,
}

impl Setting {
    /// Checks a value and returns it as links spell it.
    pub fn admit(&'static self, text: &str) -> Result<String, Error> {
        self.spelling(text).ok_or_else(|| Error::BadValue(self, excerpt(text)))
    }

    fn spelling(&self, given: &str) -> Option<String> {
        let text = given.trim();
        match self.kind {
            Kind::Switch => parse_switch(text).map(|on| on.to_string()),
            Kind::Number { range: [least, greatest], whole, .. } => {
                let value = decimal::parse(text)?;
                ((least..=greatest).contains(&value) && (!whole || value.fract() == 0.0))
                    .then(|| written(value))
            }
            Kind::Choice([]) if text.is_empty() => Some(String::new()),
            Kind::Choice([]) => Some(joined(&numbers::<3>(text)?)),
            Kind::Choice(_) | Kind::Preset(_) => {
                self.choices().iter().any(|c| c.0 == text).then(|| text.to_owned())
            }
            Kind::Seed => (given.chars().count() <= MAX_SEED).then(|| given.to_owned()),
            Kind::Point | Kind::Bounds | Kind::List(_) if text.is_empty() => Some(String::new()),
            Kind::Point => Some(joined(&numbers::<2>(text)?)),
            Kind::Bounds => {
                parse_bounds(text).map(|Bounds { min, max }| joined(&[min.x, min.y, max.x, max.y]))
            }
            Kind::List(most) => {
                let items =
                    text.split(',').take(most + 1).map(|item| item.trim().parse::<u32>().ok().map(f64::from));
                items
                    .collect::<Option<Vec<f64>>>()
                    .filter(|items| items.len() <= most)
                    .map(|items| joined(&items))
            }
            Kind::Colour | Kind::Ramp if !super::HAS_GPU_TOOLS => None,
            Kind::Colour => {
                parse_colour(text).map(|[red, green, blue]| format!("{red:02x}{green:02x}{blue:02x}"))
            }
            Kind::Ramp => {
                Some(Ramp::parse(text)?.stops().iter().map(ToString::to_string).collect::<Vec<_>>().join(";"))
            }
        }
    }

    /// The name and the label of each value, for a choice or a preset.
    pub fn choices(&self) -> Vec<(&'static str, Text)> {
        match self.kind {
            Kind::Choice(choices) => choices.to_vec(),
            Kind::Preset(presets) => presets.iter().map(|preset| (preset.name, preset.label)).collect(),
            _ => Vec::new(),
        }
    }
}
