//! Which of a table's columns, or of a record's keys, are x and y, the height and the name.

use rustc_hash::FxHashMap;

use super::{Notice, ReadFailure, Remedy, text};
use crate::formats::{Problem, excerpt};
use crate::words::{Message, say};

/// The names of x and of y in each family, the most trusted family first.
const AXES: [[&[&str]; 2]; 3] = [
    [&["x"], &["y"]],
    [&["lon", "lng", "long", "longitude", "boylam"], &["lat", "latitude", "enlem"]],
    [&["easting", "east", "rechtswert", "sağa"], &["northing", "north", "hochwert", "yukarı", "yukari"]],
];
const PLAIN: usize = 0;
const DEGREES: usize = 1;
/// Words that may stand beside x and y and still mean a position, as `price_x` does not.
const POSITION_WORDS: [&str; 22] = [
    "point",
    "pos",
    "position",
    "coord",
    "coords",
    "coordinate",
    "koordinat",
    "koordinatı",
    "loc",
    "location",
    "centroid",
    "centre",
    "center",
    "utm",
    "geo",
    "world",
    "m",
    "km",
    "cm",
    "mm",
    "ft",
    "px",
];
const HEIGHT_NAMES: [&str; 10] =
    ["z", "elevation", "elev", "ele", "altitude", "alt", "height", "yükseklik", "kot", "rakım"];
const LABEL_NAMES: [&str; 8] = ["name", "label", "ad", "adı", "isim", "etiket", "title", "bezeichnung"];

/// What is known of a column from its header and its first cells.
pub(super) struct Column<'a> {
    /// Empty if the column has no name.
    pub name: &'a str,
    pub first_cell: &'a str,
    pub holds_numbers: bool,
    /// Whether it runs 0, 1, 2 or 1, 2, 3.
    pub counts_rows: bool,
    /// Whether a header leaves it unnamed, as R and pandas do with their row numbers.
    pub is_index: bool,
}

/// The columns of x and y.
#[derive(Clone, Copy)]
pub(super) struct Axes {
    pub columns: [usize; 2],
    pub in_degrees: bool,
}

/// The words of a name, in lower case: `decimalLatitude`, `POINT_Y` and `xcoord` have two each.
pub(super) fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut before = ' ';
    // No name of an axis is this long, and a cell that is looked at may be a whole polygon.
    for letter in name.chars().take(100) {
        if (before.is_lowercase() && letter.is_uppercase()) || before.is_numeric() != letter.is_numeric() {
            spaced.push(' ');
        }
        spaced.push(if letter == 'İ' { 'i' } else { letter });
        before = letter;
    }
    let spaced = spaced.to_lowercase();
    let words = spaced.split(|c: char| !c.is_alphanumeric()).flat_map(|word| {
        let joins = |at: usize| {
            word.split_at_checked(at).filter(|&(first, second)| {
                let is_glued = |axis, rest: &str| {
                    matches!(axis, "x" | "y" | "z") && rest.len() > 2 && POSITION_WORDS.contains(&rest)
                };
                is_glued(first, second) || is_glued(second, first)
            })
        };
        let (first, second) = joins(1).or(joins(word.len().saturating_sub(1))).unwrap_or((word, ""));
        [first, second]
    });
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// A name that speaks of an axis.
struct AxisName {
    /// 0 for x and 1 for y.
    axis: usize,
    family: usize,
    /// The name's other words, which its partner shares.
    stem: Vec<String>,
}

impl AxisName {
    fn of(name: &str) -> Option<Self> {
        let mut words = words_of(name);
        let meaning = |word: &str| {
            let axis_in = |names: &[&[&str]; 2]| names.iter().position(|names| names.contains(&word));
            AXES.iter().enumerate().find_map(|(family, names)| Some((axis_in(names)?, family)))
        };
        // In `Longitude (east)` the first word decides, and in `stop_lat` the last.
        let mut places = (0..words.len().min(1)).chain((1..words.len()).rev());
        let (place, (axis, family)) = places.find_map(|place| Some((place, meaning(&words[place])?)))?;
        words.remove(place);
        Some(Self { axis, family, stem: words })
    }
}

/// Whether a name speaks of x or of y.
pub(super) fn names_an_axis(name: &str) -> bool {
    AxisName::of(name).is_some()
}

/// Two columns whose names belong together.
#[derive(Clone, Copy)]
pub(super) struct NamedPair {
    pub columns: [usize; 2],
    family: usize,
    /// Whether the names have no other words.
    is_bare: bool,
    /// Whether the names can only be those of a position.
    is_certain: bool,
}

/// The pairs among some numbered names, the most trusted first.
pub(super) fn named_pairs<'a>(names: impl Iterator<Item = (usize, &'a str)>) -> Vec<NamedPair> {
    let named: Vec<(usize, AxisName)> =
        names.filter_map(|(column, name)| Some((column, AxisName::of(name)?))).collect();
    let pair = |(x_column, x): &(usize, AxisName), (y_column, y): &(usize, AxisName)| {
        let means_position = x.family != PLAIN || x.stem.iter().all(|word| POSITION_WORDS.contains(&&**word));
        NamedPair {
            columns: [*x_column, *y_column],
            family: x.family,
            is_bare: x.stem.is_empty() && y.stem.is_empty(),
            is_certain: x.family == y.family && means_position,
        }
    };
    // Names are matched by family and stem, failing that by family, and failing that anyhow.
    for strictness in [2, 1, 0] {
        let mut groups: FxHashMap<_, [Vec<&(usize, AxisName)>; 2]> = FxHashMap::default();
        for entry @ (_, name) in &named {
            let group = ((strictness > 0).then_some(name.family), (strictness > 1).then_some(&name.stem));
            groups.entry(group).or_default()[name.axis].push(entry);
        }
        let mut pairs = Vec::new();
        for [xs, ys] in groups.values() {
            // Two of a kind are enough to show that there is a doubt.
            pairs.extend(xs.iter().take(2).flat_map(|x| ys.iter().take(2).map(|y| pair(x, y))));
        }
        pairs.sort_by_key(|pair| (!pair.is_bare, !pair.is_certain, pair.family, pair.columns));
        if !pairs.is_empty() {
            return pairs;
        }
    }
    Vec::new()
}

/// The columns of x and y, with a notice if their names did not settle it. Where two readings are both likely,
/// the failure asks for the columns.
pub(super) fn choose_axes(columns: &[Column]) -> Result<(Axes, Option<Notice>), ReadFailure> {
    let numeric = || (0..columns.len()).filter(|&place| columns[place].holds_numbers);
    let guess = |message| Some(Notice::with_remedy(message, Remedy::Columns));
    let title = |place: usize| title_of(place, columns[place].name);
    let mut pairs = named_pairs(numeric().map(|place| (place, columns[place].name)));
    let all_pairs = pairs.clone();
    // R calls its row numbers X, beside whatever the coordinates are called.
    prefer(&mut pairs, |pair| !pair.columns.iter().any(|&place| columns[place].counts_rows));
    prefer(&mut pairs, |pair| {
        let [x, y] = pair.columns.map(|place| columns[place].name.starts_with(char::is_uppercase));
        x == y
    });
    let Some(&best) = pairs.first() else {
        let unindexed: Vec<usize> = numeric().filter(|&place| !columns[place].is_index).collect();
        return match unindexed[..] {
            [] | [_] => Err(Problem::NoPoints.into()),
            [x, y] => {
                let are_bare_pairs =
                    columns.len() == 2 && columns.iter().all(|column| column.name.is_empty());
                let notice = guess(say!(text::GUESSED_COLUMNS, title(x), title(y)));
                Ok((Axes { columns: [x, y], in_degrees: false }, notice.filter(|_| !are_bare_pairs)))
            }
            _ => Err(which_columns(columns).into()),
        };
    };
    let [x, y] = best.columns.map(title);
    let is_apart = |other: &&NamedPair| other.columns.iter().all(|column| !best.columns.contains(column));
    let notice = match pairs.get(1).or_else(|| all_pairs.iter().find(is_apart)) {
        Some(other) => {
            let [other_x, other_y] = other.columns.map(title);
            let are_equals =
                pairs.len() > 1 && (best.is_bare, best.is_certain) == (other.is_bare, other.is_certain);
            if are_equals && (!best.is_bare || best.family == other.family) {
                let question = say!(text::TWO_PAIRS, x, y, other_x, other_y);
                return Err(ReadFailure::worded(which_columns(columns), question));
            }
            guess(say!(text::ANOTHER_PAIR, x, y, other_x, other_y))
        }
        None if !best.is_certain && numeric().count() > 2 => guess(say!(text::GUESSED_COLUMNS, x, y)),
        None => None,
    };
    Ok((Axes { columns: best.columns, in_degrees: best.family == DEGREES }, notice))
}

/// The columns that the user chose.
pub(super) fn chosen_axes(chosen: [usize; 2], columns: &[Column]) -> Result<Axes, ReadFailure> {
    let last = chosen[0].max(chosen[1]);
    if last >= columns.len() {
        return Err(ReadFailure::worded(
            Problem::MissingCoordinate,
            say!(text::NO_SUCH_COLUMN, last + 1, columns.len()),
        ));
    }
    let in_degrees = AxisName::of(columns[chosen[0]].name).is_some_and(|name| name.family == DEGREES);
    Ok(Axes { columns: chosen, in_degrees })
}

/// Keeps only the pairs that pass a test, if any does.
fn prefer(pairs: &mut Vec<NamedPair>, test: impl Fn(&NamedPair) -> bool) {
    if pairs.iter().any(&test) {
        pairs.retain(test);
    }
}

pub(super) fn which_columns(columns: &[Column]) -> Problem {
    let numeric = columns.iter().enumerate().filter(|(_, column)| column.holds_numbers);
    let shown =
        |column: &Column| excerpt(if column.name.is_empty() { column.first_cell } else { column.name });
    Problem::WhichColumns(numeric.map(|(place, column)| (place, shown(column))).collect())
}

/// A column as a message speaks of it.
pub(super) fn title_of(place: usize, name: &str) -> Message {
    if name.is_empty() {
        say!(text::COLUMN, place + 1)
    } else {
        say!(text::NAMED_COLUMN, place + 1, excerpt(name))
    }
}

fn height_rank(name: &str) -> Option<usize> {
    let mut words = words_of(name);
    words.retain(|word| !POSITION_WORDS.contains(&&**word));
    HEIGHT_NAMES.iter().position(|name| words == [*name])
}

pub(super) fn names_heights(name: &str) -> bool {
    height_rank(name).is_some()
}

/// The column of heights, if one is named so.
pub(super) fn height_column(columns: &[Column]) -> Option<usize> {
    let rank = |column: &Column| height_rank(column.name).filter(|_| column.holds_numbers);
    let ranked = columns.iter().enumerate().filter_map(|(place, column)| Some((rank(column)?, place)));
    ranked.min().map(|(_, place)| place)
}

/// How sure it is that an attribute of this name is a label: 0 is the surest.
pub(super) fn label_rank(name: &str) -> Option<usize> {
    let name = name.trim().replace('İ', "i").to_lowercase();
    LABEL_NAMES.iter().position(|known| *known == name)
}

/// A table's column of names: the one that says so, or else the first that holds text.
pub(super) fn label_column(columns: &[Column], geometry: [usize; 2]) -> Option<usize> {
    let others = || columns.iter().enumerate().filter(|(place, _)| !geometry.contains(place));
    let ranked = others().filter_map(|(place, column)| Some((label_rank(column.name)?, place)));
    let texts = || {
        others()
            .filter(|(_, column)| !column.holds_numbers && column.first_cell.contains(char::is_alphabetic))
    };
    let last_word = |column: &Column| words_of(column.name).pop().unwrap_or_default();
    ranked.min().map(|(_, place)| place).or_else(|| {
        let (first, column) = texts().next()?;
        // People know a stop by `stop_name`, not by `stop_id`.
        let named = texts().find(|(_, other)| last_word(column) == "id" && last_word(other) == "name");
        Some(named.map_or(first, |(place, _)| place))
    })
}
