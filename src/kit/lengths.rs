//! Sliders and default distances that follow the size of the user's shape.
//!
//! A default never changes, because links rely on it. The page writes a scaled distance out as a setting instead.

use super::spelling::written;
use super::{Kind, Setting, State};
use crate::decimal;
use crate::geometry::{Bounds, Point};

/// A shape that is within this factor of the usual size keeps the usual distances.
const TOLERANCE: f64 = 3.0;

/// The nearest of 1, 2, 5, 10, 20, 50 and so on, in either direction.
fn round_number(value: f64) -> f64 {
    let power = libm::pow(10.0, libm::floor(libm::log10(value)));
    let digit = [(1.4, 1.0), (3.2, 2.0), (7.0, 5.0)].into_iter().find(|&(limit, _)| value < limit * power);
    digit.map_or(10.0, |(_, digit)| digit) * power
}

/// A product without its rounding error, so that it is short when written.
fn times(value: f64, factor: f64) -> f64 {
    let product = value * factor;
    Point::new(product, 0.0).rounded(1e-6 * product.abs()).x
}

impl State {
    /// Roughly how many times as large as usual the shape is.
    fn shape_scale(&self) -> f64 {
        let bounds = match self.own.as_ref().filter(|own| own.points.len() > 2) {
            Some(own) => Bounds::around(own.points.iter().copied()),
            None => self.has(&super::common::BOUNDS).then(|| self.bounds()),
        };
        let ratio = bounds.map_or(1.0, |bounds| bounds.extent() / self.page_options().usual_size);
        if ratio == 0.0 || (1.0 / TOLERANCE..=TOLERANCE).contains(&ratio) { 1.0 } else { round_number(ratio) }
    }

    fn lengths(&self) -> impl Iterator<Item = &'static Setting> + use<> {
        let tool = self.tool;
        self.page_options().lengths.iter().filter_map(move |name| tool.setting(name))
    }

    /// A distance's default, scaled to the shape.
    fn suitable(&self, length: &Setting) -> String {
        written(times(decimal::parse(length.default).unwrap_or(0.0), self.shape_scale()))
    }

    /// Scales the distances that the user has left alone, after the shape of `before` has been replaced. Returns
    /// whether any has changed.
    pub(crate) fn follow_shape(&mut self, before: &Self) -> bool {
        let mut has_changed = false;
        for length in self.lengths() {
            let value = before.text(length.name);
            let suitable = self.suitable(length);
            if (value == length.default || value == before.suitable(length)) && value != suitable {
                has_changed |= self.set(length.name, &suitable).is_ok();
            }
        }
        has_changed
    }

    /// Whether a distance is at a default that is far too long for the shape, as it may be in a link.
    pub(crate) fn has_oversized_default(&self) -> bool {
        self.lengths().any(|length| self.text(length.name) == length.default && self.shape_scale() < 1.0)
    }

    /// The least value, the greatest value and the step of a number's slider.
    pub(crate) fn slider(&self, setting: &Setting) -> [f64; 3] {
        let Kind::Number { slider, .. } = setting.kind else { return [0.0; 3] };
        let scale =
            if self.page_options().lengths.contains(&setting.name) { self.shape_scale() } else { 1.0 };
        slider.map(|number| times(number, scale))
    }
}

impl Setting {
    /// A slider that reaches a typed value: the one given if it does, and otherwise one with the value near its middle.
    pub(crate) fn slider_reaching(&self, slider: [f64; 3], value: f64) -> [f64; 3] {
        let [least, greatest, step] = slider;
        match self.kind {
            Kind::Number { range, whole, .. } if !(least..=greatest).contains(&value) && value != 0.0 => {
                let factor = round_number(2.0 * value.abs() / greatest);
                let [start, end, scaled_step] = slider.map(|number| times(number, factor));
                let end = end.min(range[1]);
                if whole { [least, end, step] } else { [start.max(range[0]).min(value), end, scaled_step] }
            }
            _ => [least.min(value), greatest, step],
        }
    }
}
