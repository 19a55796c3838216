//! Typed keys: how code declares a setting and reads its value. Only links and flags spell values as text.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use super::spelling::{joined, numbers, written};
use super::{Effect, Kind, Preset, Setting};
use crate::decimal;
use crate::geometry::{Bounds, Point};
use crate::noise::{Ramp, parse_colour};
use crate::random::seed_from_text;
use crate::words::Text;

/// A setting whose value is a `T`. A tool lists its keys with [`settings!`], and reads one with
/// [`State::get`](super::State::get).
pub struct Key<T> {
    pub(super) setting: Setting,
    /// The default of a number, which [`Setting`] needs as text.
    pub digits: Digits,
    value: PhantomData<T>,
}

/// The [`Setting`]s of some keys, in the order of the panel.
macro_rules! settings {
    ($($key:expr),* $(,)?) => {
        &[$($key.into_setting(const { &$key.digits })),*]
    };
}

/// A type that a setting can have. The text has been admitted by its [`Setting`].
pub trait Value {
    fn read(text: &str) -> Self;
}

/// A value that code gives to a setting.
pub trait Spell {
    fn spell(&self) -> String;
}

/// An enum whose variants have names in links, which [`choices!`] gives them.
pub trait Choice: Copy + PartialEq + 'static {
    const VARIANTS: &[Self];
    /// Each variant's name and label.
    const NAMES: &[(&str, Text)];
}

/// Names the variants of an enum for links and for the page: `Metric { Euclidean = "euclidean", EUCLIDEAN; … }`.
/// With `enum` in front, it declares the enum too.
macro_rules! choices {
    ($(#[$doc:meta])* enum $type:ident { $($variant:ident = $name:literal, $label:expr;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type { $($variant),* }
        $crate::kit::choices!($type { $($variant = $name, $label;)* });
    };
    ($type:ident { $($variant:ident = $name:literal, $label:expr;)* }) => {
        impl $type {
            /// The variant as links spell it.
            pub(crate) const fn spelling(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }
        }

        impl $crate::kit::Choice for $type {
            const VARIANTS: &[Self] = &[$(Self::$variant),*];
            const NAMES: &[(&str, $crate::words::Text)] = &[$((Self::$variant.spelling(), $label)),*];
        }
    };
}

pub(crate) use {choices, settings};

impl<T> Key<T> {
    const fn new(name: &'static str, label: Text, kind: Kind, default: &'static str) -> Self {
        let setting =
            Setting { name, label, kind, default, effect: Effect::Run, heading: None, condition: None };
        Self { setting, digits: Digits::NONE, value: PhantomData }
    }

    /// Its name in links and flags.
    #[inline(always)]
    pub const fn name(&self) -> &'static str {
        self.setting.name
    }

    /// The same key with another effect than [`Effect::Run`].
    pub const fn with(mut self, effect: Effect) -> Self {
        self.setting.effect = effect;
        self
    }

    /// The same key, as the first under a heading of the panel.
    pub const fn under(mut self, heading: Text) -> Self {
        self.setting.heading = Some(heading);
        self
    }

    /// The same key, offered only while another has one of some values, such as `&[Metric::Manhattan.spelling()]`.
    pub const fn when<Other>(mut self, other: Key<Other>, values: &'static [&'static str]) -> Self {
        self.setting.condition = Some((other.name(), values));
        self
    }

    /// For [`settings!`], which keeps the digits for as long as the program runs.
    pub const fn into_setting(self, digits: &'static Digits) -> Setting {
        if digits.length == 0 { self.setting } else { Setting { default: digits.as_str(), ..self.setting } }
    }
}

impl Key<bool> {
    /// A switch that the run depends on.
    pub const fn switch(name: &'static str, label: Text, default: bool) -> Self {
        Self::new(name, label, Kind::Switch, if default { "true" } else { "false" })
    }

    /// A switch that changes only the picture.
    pub const fn toggle(name: &'static str, label: Text, default: bool) -> Self {
        Self::switch(name, label, default).with(Effect::View)
    }
}

impl Key<usize> {
    /// A whole number. Its slider covers the whole range.
    pub const fn whole(
        name: &'static str,
        label: Text,
        default: usize,
        range: RangeInclusive<usize>,
    ) -> Self {
        let range = [*range.start() as f64, *range.end() as f64];
        Self::numeric(name, label, default as f64, range, true, 1.0)
    }

    /// The same key with a slider that ends early. The rest of the range can be typed.
    pub const fn slider_to(self, end: usize) -> Self {
        let Kind::Number { range: [least, _], .. } = self.setting.kind else { return self };
        self.with_slider([least, end as f64, 1.0])
    }
}

impl Key<f64> {
    /// A number. Its slider covers the whole range in hundredths.
    pub const fn number(name: &'static str, label: Text, default: f64, range: RangeInclusive<f64>) -> Self {
        Self::numeric(name, label, default, [*range.start(), *range.end()], false, 0.01)
    }

    /// The same key with another slider. The rest of the range can be typed.
    pub const fn slider(self, range: RangeInclusive<f64>, step: f64) -> Self {
        self.with_slider([*range.start(), *range.end(), step])
    }
}

impl<T> Key<T> {
    const fn numeric(
        name: &'static str,
        label: Text,
        default: f64,
        range: [f64; 2],
        whole: bool,
        step: f64,
    ) -> Self {
        assert!(range[0] <= default && default <= range[1], "the default is out of range");
        let kind = Kind::Number { range, whole, slider: [range[0], range[1], step] };
        Self { digits: Digits::of(default), ..Self::new(name, label, kind, "") }
    }

    const fn with_slider(mut self, new: [f64; 3]) -> Self {
        if let Kind::Number { slider, .. } = &mut self.setting.kind {
            *slider = new;
        }
        self
    }
}

impl<T: Choice> Key<T> {
    /// One of an enum's variants. The default is a variant's `spelling()`.
    pub const fn choice(name: &'static str, label: Text, default: &'static str) -> Self {
        Self::new(name, label, Kind::Choice(T::NAMES), default)
    }
}

impl Key<Option<Point>> {
    /// A point that can be dragged on the picture. It has no value until it is given one.
    pub const fn point(name: &'static str, label: Text) -> Self {
        Self::new(name, label, Kind::Point, "")
    }

    /// The same key with a default, spelled as in a link.
    pub const fn starting_at(mut self, default: &'static str) -> Self {
        self.setting.default = default;
        self
    }
}

impl Key<Option<[f64; 3]>> {
    /// A position in space. It has no value until it is given one.
    pub const fn position(name: &'static str, label: Text) -> Self {
        Self::new(name, label, Kind::Choice(&[]), "")
    }
}

impl Key<Option<Bounds>> {
    pub const fn bounds(name: &'static str, label: Text) -> Self {
        Self::new(name, label, Kind::Bounds, "")
    }
}

impl Key<Vec<u32>> {
    /// Up to `most` whole numbers, which actions on the picture edit.
    pub const fn list(name: &'static str, label: Text, most: usize) -> Self {
        Self::new(name, label, Kind::List(most), "")
    }
}

impl Key<u64> {
    pub(super) const fn seed(name: &'static str, label: Text, default: &'static str) -> Self {
        Self::new(name, label, Kind::Seed, default)
    }
}

impl Key<Preset> {
    pub(super) const fn preset(name: &'static str, label: Text, presets: &'static [Preset]) -> Self {
        Self::new(name, label, Kind::Preset(presets), presets[0].name)
    }
}

impl Key<[u8; 3]> {
    /// An sRGB colour, with a default of six hexadecimal digits.
    pub const fn colour(name: &'static str, label: Text, default: &'static str) -> Self {
        Self::new(name, label, Kind::Colour, default)
    }
}

impl Key<Ramp> {
    /// A colour ramp, with a default spelled as in a link.
    pub const fn ramp(name: &'static str, label: Text, default: &'static str) -> Self {
        Self::new(name, label, Kind::Ramp, default)
    }
}

macro_rules! values {
    ($($type:ty: $text:ident => $read:expr $(, $value:ident => $spell:expr)?;)*) => {$(
        impl Value for $type {
            fn read($text: &str) -> Self {
                $read
            }
        }

        $(impl Spell for $type {
            fn spell(&self) -> String {
                let $value = self;
                $spell
            }
        })?
    )*};
}

values! {
    bool: text => text == "true", on => on.to_string();
    f64: text => decimal::parse(text).unwrap_or_default(), number => written(*number);
    usize: text => f64::read(text) as usize, count => count.to_string();
    u64: text => seed_from_text(text), seed => seed.to_string();
    Option<Point>: text => numbers(text).map(Point::from),
        point => point.map_or(String::new(), |point| joined(&[point.x, point.y]));
    Option<Bounds>: text => numbers(text).map(|[xmin, ymin, xmax, ymax]| Bounds::new(xmin, ymin, xmax, ymax)),
        bounds => bounds.map_or(String::new(), |Bounds { min, max }| joined(&[min.x, min.y, max.x, max.y]));
    Vec<u32>: text => text.split(',').filter_map(|item| item.parse().ok()).collect(),
        items => joined(&items.iter().copied().map(f64::from).collect::<Vec<_>>());
    Option<[f64; 3]>: text => numbers(text);
    [u8; 3]: text => parse_colour(text).unwrap_or_default();
    Ramp: text => Ramp::parse(text).unwrap_or_default();
}

impl<T: Choice> Value for T {
    fn read(text: &str) -> Self {
        T::VARIANTS[T::NAMES.iter().position(|(name, _)| *name == text).unwrap_or(0)]
    }
}

impl<T: Choice> Spell for T {
    fn spell(&self) -> String {
        T::NAMES[T::VARIANTS.iter().position(|variant| variant == self).unwrap_or(0)].0.to_owned()
    }
}

/// A number as links spell it, written while compiling, where `format!` cannot be used.
#[derive(Clone, Copy)]
pub struct Digits {
    /// The text is at the end.
    bytes: [u8; 11],
    length: u8,
}

impl Digits {
    const NONE: Self = Self { bytes: [0; 11], length: 0 };

    const fn of(number: f64) -> Self {
        // The fewest decimals that give the number back.
        let mut decimals = 0;
        let mut power = 1.0;
        while (number.abs() * power + 0.5) as u32 as f64 / power != number.abs() {
            assert!(decimals < 6, "a default has at most six decimals");
            decimals += 1;
            power *= 10.0;
        }
        let mut rest = (number.abs() * power + 0.5) as u32;
        let mut digits = Self::NONE;
        let mut place = 0;
        while rest > 0 || place <= decimals {
            if place == decimals && decimals > 0 {
                digits.prepend(b'.');
            }
            digits.prepend(b'0' + (rest % 10) as u8);
            rest /= 10;
            place += 1;
        }
        if number < 0.0 {
            digits.prepend(b'-');
        }
        digits
    }

    const fn prepend(&mut self, byte: u8) {
        self.length += 1;
        self.bytes[self.bytes.len() - self.length as usize] = byte;
    }

    const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.bytes.len() - self.length as usize).1) {
            Ok(text) => text,
            Err(_) => "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_default_is_spelled_as_a_link_would_spell_it() {
        for number in [0.0, 46.0, 8000.0, 0.15, -0.02, 1.005, 2_000_000.0] {
            assert_eq!(Digits::of(number).as_str(), written(number));
        }
    }
}
