//! A choropleth: cells in classes, each with a colour and a line of the legend.

use std::collections::BTreeMap;

use crate::formats::{Cell, excerpt};
use crate::kit::common::entry;
use crate::scene::{Role, Style, Swatch, TINTS};
use crate::words::{Argument, Message, say, words};

/// From little to much. They stay light enough for dark dots and lines on top.
const RAMP: [u32; 5] = [0xfdf3d6, 0xfadfa8, 0xf7bf7e, 0xf09a66, 0xe2705c];
const UNKNOWN: Role = Role::Paint(0xd9dbdf);

words! {
    RANGE = "{0} to {1}", "{0} – {1}";
    OTHERS = "Others, or no value", "Ötekiler ya da değeri olmayanlar";
    NO_VALUE = "No value", "Değer yok";
}

pub struct Shading {
    /// The class of each site.
    pub classes: Vec<usize>,
    /// The colour and the name of each class.
    pub key: Vec<(Role, Message)>,
}

impl Shading {
    /// Classes with about as many cells in each, so that one very large value does not make all the others look alike.
    pub fn of_numbers(values: &[Option<f64>]) -> Self {
        let mut sorted: Vec<f64> = values.iter().flatten().copied().collect();
        sorted.sort_by(f64::total_cmp);
        // With few cells the greatest gets a class of its own, since that is the one that people look for.
        let has_lone_top = sorted.len() <= 100;
        let [shared, count] = if has_lone_top {
            [sorted.len().saturating_sub(1), RAMP.len() - 1]
        } else {
            [sorted.len(), RAMP.len()]
        };
        let ends =
            (1..=count).filter_map(|class| sorted.get((class * shared).div_ceil(count).checked_sub(1)?));
        let mut tops: Vec<f64> = ends.chain(sorted.last()).copied().collect();
        tops.dedup();
        let line = |(class, &top): (usize, &f64)| {
            let first =
                class.checked_sub(1).map_or(0, |below| sorted.partition_point(|&value| value <= tops[below]));
            let [from, to] = Argument::apart(sorted[first], top);
            let colour = RAMP[class * (RAMP.len() - 1) / (tops.len() - 1).max(1)];
            (Role::Paint(colour), if sorted[first] == top { entry(top) } else { say!(RANGE, from, to) })
        };
        Self {
            classes: values
                .iter()
                .map(|value| value.map_or(tops.len(), |value| tops.partition_point(|&top| top < value)))
                .collect(),
            key: tops.iter().enumerate().map(line).chain([(UNKNOWN, NO_VALUE.into())]).collect(),
        }
    }

    /// A column is of numbers if most of its cells are. Otherwise its commonest texts get a tint each.
    pub fn of_cells(cells: &[Cell]) -> Self {
        let numbers: Vec<Option<f64>> = cells.iter().map(Cell::number).collect();
        if 2 * numbers.iter().flatten().count() > cells.iter().filter(|&cell| *cell != Cell::Empty).count() {
            return Self::of_numbers(&numbers);
        }
        let mut counts = BTreeMap::<&str, usize>::new();
        for cell in cells.iter().filter(|&cell| *cell != Cell::Empty) {
            *counts.entry(cell.text()).or_default() += 1;
        }
        let mut texts: Vec<&str> = counts.keys().copied().collect();
        texts.sort_by_key(|text| std::cmp::Reverse(counts[text]));
        texts.truncate(TINTS - 1);
        let key = texts.iter().enumerate().map(|(class, text)| (Role::tint(class), entry(excerpt(text))));
        Self {
            classes: cells
                .iter()
                .map(|cell| texts.iter().position(|&text| text == cell.text()).unwrap_or(texts.len()))
                .collect(),
            key: key.chain([(Role::tint(TINTS - 1), OTHERS.into())]).collect(),
        }
    }

    pub fn roles(&self) -> Vec<Role> {
        self.key.iter().map(|line| line.0).collect()
    }

    /// Whether its colours are the same light ones in both themes.
    pub fn is_light(&self) -> bool {
        matches!(self.key[0].0, Role::Paint(_))
    }

    /// The classes that some of the given sites are in.
    pub fn legend(&self, sites: &[usize]) -> Vec<(Swatch, Message)> {
        let used = self
            .key
            .iter()
            .enumerate()
            .filter(|&(class, _)| sites.iter().any(|&site| self.classes[site] == class));
        used.map(|(_, (role, name))| {
            (Swatch::Area(Style::line(Role::Waiting, 1.0).filled(*role, 1.0)), name.clone())
        })
        .collect()
    }
}
