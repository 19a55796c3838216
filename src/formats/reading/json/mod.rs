//! Geometry in JSON and JSON Lines: lists of points or of rings, tables, GeoJSON, and our own results.

mod document;
mod features;
mod records;
mod results;
mod syntax;
mod value;

use super::dataset::Grouping;
use super::{Dataset, PartKind, ReadFailure, columns, text};
use crate::formats::{Problem, ReadOptions};
use crate::geometry::MAX_POINTS;
use crate::words::say;
use features::{COLLECTION_KEYS, geometry_of};
use records::Schema;
use value::{Object, Value};

pub(super) fn read(file: &str, options: &ReadOptions, dataset: &mut Dataset) -> Result<(), ReadFailure> {
    if syntax::opens_too_deeply(file) {
        return Err(syntax::too_deep());
    }
    let mut reader = Reader { options, dataset, schema: None };
    let mut values = syntax::values(file).peekable();
    let first = values.next().ok_or(Problem::NoPoints)??;
    if values.peek().is_none() {
        return reader.add_whole_file(first);
    }
    // JSON Lines are a list without its brackets and commas.
    let mut list = List::of(first)?;
    reader.add_to_list(&mut list, first)?;
    values.try_for_each(|item| reader.add_to_list(&mut list, item?))
}

struct Reader<'a> {
    options: &'a ReadOptions,
    dataset: &'a mut Dataset,
    schema: Option<Schema>,
}

/// What the list at the top of a file is a list of. Its first item decides.
enum List {
    Points,
    /// With the number of rings so far.
    Rings(usize),
    Features,
}

impl List {
    fn of(first: Value) -> Result<Self, ReadFailure> {
        let is_record = |value: Value| -> Result<bool, ReadFailure> {
            let object = value.object()?;
            Ok(geometry_of(&object).is_none() && object.first_of(&COLLECTION_KEYS).is_none())
        };
        Ok(match (nesting(first), first.first()) {
            (1, _) if first.is_object() => Self::Features,
            (1, None) => Self::Rings(0),
            (1, _) => Self::Points,
            (2, Some(point)) if !point.is_object() || is_record(point)? => Self::Rings(0),
            (0, _) => return Err(first.refuse(Problem::WrongShape)),
            _ => Self::Features,
        })
    }
}

impl<'a> Reader<'_> {
    fn add_whole_file(&mut self, value: Value<'a>) -> Result<(), ReadFailure> {
        if value.is_object() {
            return self.add_top_object(&value.object()?);
        }
        let Some(first) = value.first() else { return Ok(()) };
        if nesting(value) == 1 {
            // Four numbers in a row are more likely two points, or a box, than one point.
            return match first_four(value)? {
                (_, 4..) => Err(value.refuse(Problem::WrongShape)),
                _ => self.add_point(value, None),
            };
        }
        if let Some(columns) = self.bare_columns(value)? {
            self.dataset.note(say!(text::BARE_COLUMNS));
            return self.add_columns(&columns);
        }
        let mut list = List::of(first)?;
        value.for_each(|item| self.add_to_list(&mut list, item))
    }

    fn add_top_object(&mut self, object: &Object<'a>) -> Result<(), ReadFailure> {
        self.take_system(object)?;
        if self.add_result(object)? {
            return Ok(());
        }
        let list = |key: &str| object.get(key).filter(|value| value.is_list());
        let is_column =
            |column: usize| object.entries[column].1.is_list() || object.entries[column].1.is_object();
        let names = object.entries.iter().map(|entry| &*entry.0).enumerate();
        let pair = columns::named_pairs(names).first().map(|pair| pair.columns.map(is_column));
        let has_features = object.first_of(&COLLECTION_KEYS).is_some() || geometry_of(object).is_some();
        match (list("points"), list("columns"), list("data")) {
            (Some(points), ..) => self.add_document(object, points),
            _ if has_features || pair == Some([false; 2]) => self.add_features(object, 0),
            _ if pair == Some([true; 2]) => self.add_columns(object),
            (_, Some(names), Some(rows)) => self.add_rows(names, rows),
            (.., Some(records)) => self.add_whole_file(records),
            _ if object.first_of(&["x", "y"]).is_some() => {
                Err(object.whole.refuse(Problem::MissingCoordinate))
            }
            _ => Err(object.whole.refuse(Problem::WrongShape)),
        }
    }

    /// Two lists of numbers are a list of x and a list of y, if they are too long to be two points.
    fn bare_columns(&mut self, lists: Value<'a>) -> Result<Option<Object<'a>>, ReadFailure> {
        let Some(first) = lists.first().filter(|first| first.is_list() && nesting(*first) == 1) else {
            return Ok(None);
        };
        let length = first_four(first)?.1;
        if length < 3 {
            return Ok(None);
        }
        let ([Some(xs), Some(ys), ..], 2) = first_four(lists)? else { return Ok(None) };
        match length {
            _ if nesting(ys) != 1 || first_four(ys)?.1 != length && length < 5 => Ok(None),
            3 => {
                self.dataset.note(say!(text::MAYBE_COLUMNS));
                Ok(None)
            }
            4 => Err(ReadFailure::worded(Problem::WrongShape, say!(text::POINTS_OR_COLUMNS))),
            _ => Ok(Some(Object { whole: lists, entries: vec![("x".into(), xs), ("y".into(), ys)] })),
        }
    }

    fn add_to_list(&mut self, list: &mut List, item: Value<'a>) -> Result<(), ReadFailure> {
        match list {
            List::Points => self.add_point(item, None),
            List::Features if item.is_list() && nesting(item) == 1 => self.add_point(item, None),
            List::Features if item.is_list() && item.first().is_some_and(Value::is_object) => {
                item.for_each(|feature| self.add_item(feature, 2))
            }
            List::Features => self.add_item(item, 1),
            List::Rings(MAX_POINTS) => Err(item.refuse(Problem::TooManyPoints)),
            List::Rings(count) if item.is_list() => {
                *count += 1;
                let start = self.dataset.positions.len() as u32;
                match &mut self.dataset.grouping {
                    Grouping::Rings { starts, .. } => starts.push(start),
                    grouping => *grouping = Grouping::Rings { starts: Vec::new(), several_parts: false },
                }
                item.for_each(|point| self.add_point(point, None))
            }
            List::Rings(_) => Err(item.refuse(Problem::WrongShape)),
        }
    }

    /// Adds a record, or a bare list of numbers, as a feature of its own.
    fn add_point(&mut self, point: Value<'a>, label: Option<Value<'a>>) -> Result<(), ReadFailure> {
        if point.is_object() {
            self.add_record(&point.object()?)?;
        } else {
            let [.., third, fourth] = self.add_listed_position(point)?;
            if fourth.is_some() {
                self.dataset.note(say!(text::FOUR_NUMBERS));
            }
            third.filter(|third| third.number().is_none()).inspect(|name| self.add_attribute("name", *name));
            self.dataset.end_part(PartKind::Points);
        }
        label.inspect(|label| self.add_attribute("name", *label));
        self.dataset.end_feature();
        Ok(())
    }

    fn add_position(&mut self, position: Value<'a>) -> Result<(), ReadFailure> {
        if position.is_object() {
            self.add_record_position(&position.object()?)
        } else {
            self.add_listed_position(position).map(drop)
        }
    }

    /// Adds x, y and a height, and returns all the items. A fourth is a time or a distance along a line.
    fn add_listed_position(&mut self, position: Value<'a>) -> Result<[Option<Value<'a>>; 4], ReadFailure> {
        let (items @ [Some(x), Some(y), height, _], ..=4) = first_four(position)? else {
            let is_too_long = first_four(position)?.1 > 4;
            return Err(position.refuse(if is_too_long {
                Problem::WrongShape
            } else {
                Problem::MissingCoordinate
            }));
        };
        let added =
            self.dataset.add_position(x.coordinate()?, y.coordinate()?, height.and_then(Value::number));
        added.map(|()| items).map_err(|failure| position.refuse(failure))
    }

    fn add_attribute(&mut self, name: &str, value: Value) {
        let key = self.dataset.attributes.key(name);
        value.with_attribute(|value| self.dataset.attributes.push(key, value));
    }
}

/// The first four items of a list, and its length.
fn first_four(list: Value<'_>) -> Result<([Option<Value<'_>>; 4], usize), ReadFailure> {
    let mut items = [None; 4];
    let mut length = 0;
    list.for_each(|item| {
        if let Some(slot) = items.get_mut(length) {
            *slot = Some(item);
        }
        length += 1;
        Ok(())
    })?;
    Ok((items, length))
}

/// How many lists lie round a value's first number: 1 for a position, 2 for a ring. An object counts as a position.
fn nesting(value: Value) -> usize {
    let opening = value.written.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let lists = opening.clone().take_while(|&byte| byte == b'[').count();
    lists + usize::from(opening.clone().nth(lists) == Some(b'{'))
}

/// Whether an object has keys for x and y.
fn has_axes(object: &Object) -> bool {
    !columns::named_pairs(object.entries.iter().map(|entry| &*entry.0).enumerate()).is_empty()
}
