//! What the points have beside their places: their heights, or all their other columns.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Fitter;
use crate::formats::columns::is_json_number;
use crate::formats::reading::columns::names_heights;
use crate::formats::reading::dataset::{Origin, Source};
use crate::formats::reading::table::number_in;
use crate::formats::reading::{Attribute, Feature, PartKind, ReadFailure};
use crate::formats::{Cell, Columns, Input, excerpt};
use crate::generate::island::PEAK;
use crate::words::{say, words};

/// The most cells, empty ones too, that are carried along.
const MAX_CELLS: usize = 40_000_000;
/// What people write in a column of numbers where they have none.
const MISSING: [&str; 8] = ["", "NA", "N/A", "n/a", "#N/A", "NaN", "NULL", "-"];

words! {
    TOO_MANY_CELLS = "The other columns have more than {0} cells in all, and are left out of the exports.",
        "Öteki sütunlarda toplam {0} hücreden fazlası var; bu sütunlar dışa aktarılmayacak.";
    NO_HEIGHTS = "These points have no heights. Give them a third coordinate, or a column of numbers called z.",
        "Bu noktaların yüksekliği yok. Onlara üçüncü bir koordinat ya da z adında bir sayı sütunu verin.";
    WHICH_HEIGHTS = "The heights could be in any of these columns: {0}. Give the right one the heading z.",
        "Yükseklikler şu sütunların herhangi birinde olabilir: {0}. Doğru olanın başlığını z yapın.";
    HEIGHTS_FROM = "The heights are taken from “{0}”, since no column is called z.", "Yükseklikler, z adında bir sütun olmadığından “{0}” sütunundan alındı.";
}

impl<'a> Fitter<'a> {
    /// A row for each point of the input. A column called `name` that only repeats the points' names is not among them.
    pub(super) fn other_columns(&mut self, input: &Input) -> Option<Columns> {
        let dataset = self.dataset;
        let names = &dataset.attributes.names;
        let has_loose_points = self.count(PartKind::Points) > 0;
        let owners = || {
            dataset.features().flat_map(move |feature| {
                let parts =
                    feature.parts().filter(|part| part.kind() == PartKind::Points || !has_loose_points);
                std::iter::repeat_n(feature, parts.map(|part| part.points().len()).sum())
            })
        };
        let repeats_names = |key: usize| {
            let is_label = |(point, feature): (usize, Feature)| {
                written(feature, key).unwrap_or_default().trim()
                    == input.labels.get(point).map_or("", String::as_str)
            };
            names[key] == "name" && !input.labels.is_empty() && owners().enumerate().all(is_label)
        };
        // A separator at the end of each line makes a last column with no name and nothing in it.
        let is_stray = |key: usize| {
            names[key] == format!("column {}", key + 1)
                && owners().all(|feature| written(feature, key).is_none_or(|cell| cell.trim().is_empty()))
        };
        let keys: Vec<usize> = (0..names.len())
            .filter(|&key| !self.is_coordinate(key) && !repeats_names(key) && !is_stray(key))
            .collect();
        if keys.is_empty() || dataset.drawing.is_some() {
            return None;
        }
        if names.len().saturating_mul(input.points.len()) > MAX_CELLS {
            self.note(say!(TOO_MANY_CELLS, MAX_CELLS));
            return None;
        }
        // A table has only text, so a column is of numbers if all its cells are, but for those that stand for none.
        let is_table = dataset.source == Source::Table;
        let mut is_numeric = vec![is_table; names.len()];
        for (key, Attribute::Text(value) | Attribute::Json(value)) in
            dataset.features().flat_map(Feature::keyed_attributes)
        {
            is_numeric[key] =
                is_numeric[key] && (MISSING.contains(&value.trim()) || self.as_json_number(value).is_some());
        }
        let row = |feature: Feature<'a>| {
            let mut cells = vec![Cell::Empty; names.len()];
            for (key, value) in feature.keyed_attributes() {
                cells[key] = match value {
                    Attribute::Json("null") => Cell::Empty,
                    Attribute::Text(text) if !is_table => Cell::Text(text.into()),
                    Attribute::Text(text) if !is_numeric[key] => Cell::Text(text.trim().into()),
                    Attribute::Text(text) => self.as_json_number(text).map_or(Cell::Empty, Cell::Json),
                    Attribute::Json(json) => Cell::Json(json.into()),
                };
            }
            keys.iter().map(|&key| std::mem::replace(&mut cells[key], Cell::Empty)).collect()
        };
        Some(Columns::of(&Vec::from_iter(keys.iter().map(|&key| names[key].as_str())), owners().map(row)))
    }

    /// A table's cell as JSON spells its number. Digits are kept as they were written where they can be.
    fn as_json_number(&self, cell: &'a str) -> Option<Cow<'a, str>> {
        let number = number_in(cell, self.dataset.has_decimal_commas);
        let is_plain =
            is_json_number(cell.trim()) && number.is_none_or(|number| cell.trim().parse() == Ok(number));
        if is_plain { Some(cell.trim().into()) } else { number.map(|number| spelled(number).into()) }
    }

    fn height_in(&self, cell: &str) -> Option<f64> {
        let has_commas = self.dataset.has_decimal_commas;
        number_in(cell, has_commas).or_else(|| number_in(cell, !has_commas))
    }

    /// One column, `z`. It is an error if there are no heights, or if it is not clear which they are.
    pub(super) fn heights(&mut self, input: &Input) -> Result<Columns, ReadFailure> {
        let dataset = self.dataset;
        if let Some(Origin::Island(island, _)) = &dataset.origin {
            return Ok(self.column_of(input, island.elevation.iter().map(|elevation| PEAK * elevation)));
        }
        let names = &dataset.attributes.names;
        // CAD programs write a flat drawing with the heights as a property.
        let is_flat = dataset.source != Source::Table && dataset.heights.iter().all(|&height| height == 0.0);
        if !(dataset.heights.is_empty() || is_flat && names.iter().any(|name| names_heights(name))) {
            dataset.doubtful_height.iter().for_each(|doubt| self.note(doubt.clone()));
            return Ok(self.third_coordinates(input));
        }
        let mut counts = vec![[0; 2]; names.len()];
        for (key, Attribute::Text(value) | Attribute::Json(value)) in
            dataset.features().flat_map(Feature::keyed_attributes)
        {
            counts[key][usize::from(self.height_in(value).is_none())] += 1;
        }
        let mut numeric: Vec<usize> = (0..names.len())
            .filter(|&key| counts[key][0] > counts[key][1] && dataset.label_key != Some(key))
            .collect();
        // A surveyor's file numbers its points.
        let counts_rows = |key: usize| {
            let numbers = || {
                dataset.features().map(|feature| written(feature, key).and_then(|cell| self.height_in(cell)))
            };
            numbers().zip(numbers().skip(1)).all(|(number, next)| number.map(|number| number + 1.0) == next)
        };
        if matches!(numeric[..], [first, _] if counts_rows(first) && !names_heights(&names[first])) {
            numeric.remove(0);
        }
        let key = match (numeric.iter().find(|&&key| names_heights(&names[key])), &numeric[..]) {
            (Some(&key), _) => key,
            (None, []) => return Err(say!(NO_HEIGHTS).into()),
            (None, &[key]) => {
                self.note(say!(HEIGHTS_FROM, excerpt(&names[key])));
                key
            }
            (None, _) => {
                let listed =
                    Vec::from_iter(numeric.iter().take(8).map(|&key| excerpt(&names[key]))).join(", ");
                return Err(say!(WHICH_HEIGHTS, listed).into());
            }
        };
        let of_feature = |feature: Feature| {
            let height = written(feature, key).and_then(|cell| self.height_in(cell)).unwrap_or(f64::NAN);
            std::iter::repeat_n(height, feature.parts().map(|part| part.points().len()).sum())
        };
        Ok(self.column_of(input, dataset.features().flat_map(of_feature)))
    }

    pub(super) fn third_coordinates(&self, input: &Input) -> Columns {
        self.column_of(input, self.dataset.heights.iter().copied())
    }

    /// Takes a height for each of the file's positions. If the input has other points than those, they are matched by place.
    fn column_of(&self, input: &Input, heights: impl Iterator<Item = f64>) -> Columns {
        let positions = &self.dataset.positions;
        let mut heights: Vec<f64> = heights.collect();
        if input.points[..] != positions[..] {
            let known = positions.iter().zip(&heights).filter(|(_, height)| !height.is_nan()).rev();
            let by_place: FxHashMap<_, f64> = known.map(|(at, &height)| (at.bits(), height)).collect();
            heights =
                input.points.iter().map(|at| by_place.get(&at.bits()).copied().unwrap_or(f64::NAN)).collect();
        }
        let cell = |height: f64| {
            if height.is_nan() { Cell::Empty } else { Cell::Json(spelled(height).into()) }
        };
        Columns::of(&["z"], heights.into_iter().map(|height| vec![cell(height)]))
    }

    fn is_coordinate(&self, key: usize) -> bool {
        let used = self.dataset.preview.table.as_ref().and_then(|table| table.columns);
        self.dataset.source == Source::Table && used.is_some_and(|columns| columns.contains(&key))
    }
}

fn written(feature: Feature<'_>, key: usize) -> Option<&str> {
    let (_, Attribute::Text(value) | Attribute::Json(value)) =
        feature.keyed_attributes().find(|(other, _)| *other == key)?;
    Some(value)
}

fn spelled(number: f64) -> String {
    format!("{number:?}").trim_end_matches(".0").to_owned()
}
