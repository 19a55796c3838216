//! The link codec: `#/delaunay?v=1&seed=42&n=12&step=7&lang=tr`.

mod errors;

pub use crate::kit::spelling::VERSION;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::catalogue;
use crate::formats::{Columns, Crs, Extras, Input, Wanted, excerpt};
use crate::geometry::{Bounds, Point};
use crate::kit::spelling::{joined, parse_bounds, parse_rings, parse_switch, with_joins};
use crate::kit::{Error, State, Step, Takes};
use crate::scene::Theme;
use crate::words::Language;

/// A link longer than this many characters is not offered for sharing.
pub const MAX_LENGTH: usize = 8_000;

const GUIDE: &str = "guide";

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b',').remove(b';').remove(b':').remove(b'.').remove(b'-').remove(b'_');

/// How the page is shown, whatever the tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Display {
    /// The language, if it is not to follow the browser.
    pub language: Option<Language>,
    /// The theme, if it is not to follow the system.
    pub theme: Option<Theme>,
    /// Whether only the picture, the narration and the player are shown.
    pub embed: bool,
    /// Whether an embed has the side panel too.
    pub panel: bool,
    /// Whether it plays once it is seen.
    pub autoplay: bool,
    /// Whether the picture cannot be edited.
    pub locked: bool,
    /// The first and the last step that the player reaches.
    pub steps: Option<[usize; 2]>,
    /// Whether the cards are shown as slides.
    pub present: bool,
    /// The card shown, from 0.
    pub card: usize,
    /// Whether the page without a tool is the guide to the course.
    pub guide: bool,
}

impl Display {
    /// What holds from one tool to the next.
    pub fn carried(self) -> Self {
        Self { steps: None, card: 0, guide: false, ..self }
    }

    fn switches(&mut self) -> [(&'static str, &mut bool); 5] {
        [
            ("embed", &mut self.embed),
            ("panel", &mut self.panel),
            ("autoplay", &mut self.autoplay),
            ("locked", &mut self.locked),
            ("present", &mut self.present),
        ]
    }
}

/// What a link says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    /// The tool and its state. The front page has none.
    pub state: Option<State>,
    /// How the page is shown.
    pub display: Display,
    /// The parts that could not be used, which were left at their defaults.
    pub errors: Vec<Error>,
}

/// Reads a link, or just the part from its `#`.
///
/// ```
/// let link = tessellab::tools::link::read("https://example.org/#/delaunay?n=30");
/// assert_eq!(link.state.unwrap().point_count(), 30);
/// ```
pub fn read(link: &str) -> Link {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment).trim();
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    let id = decoded(path.trim_matches('/'));
    let mut link = Link { state: catalogue::opening(&id), ..Link::default() };
    link.display.guide = id == GUIDE;
    if link.state.is_none() && !id.is_empty() && !link.display.guide {
        link.errors.push(Error::UnknownTool(excerpt(&id)));
    }
    // These belong to the geometry, which may come after them.
    let mut edges = None;
    let mut triangles = None;
    let mut labels = Vec::new();
    let mut several_parts = false;
    let mut geographic = false;
    let takes_geometry = link.state.as_ref().is_some_and(|state| state.tool.takes != Takes::Nothing);
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        match (decoded(key).as_str(), decoded(value)) {
            // A name may hold a semicolon, so the list is split before it is decoded.
            ("labels", _) => labels = value.split(';').map(decoded).collect(),
            ("columns", _) if takes_geometry => {
                let columns = Columns::from_link(value);
                link.errors.extend(
                    columns.is_none().then(|| Error::BadKey("columns", excerpt(value), "z;870;793, …")),
                );
                link.state.iter_mut().for_each(|state| state.extras.columns.clone_from(&columns));
            }
            ("parts", value) => several_parts = parse_switch(&value) == Some(true),
            ("geographic", value) => geographic = parse_switch(&value) == Some(true),
            ("edges", value) if takes_geometry => edges = Some(value),
            ("triangles", value) if takes_geometry => triangles = Some(value),
            (key, value) => {
                let result = link.apply(key, &value);
                link.errors.extend(result.err());
            }
        }
    }
    if let Some(state) = link.state.as_mut().filter(|_| edges.is_some() || triangles.is_some()) {
        let joined = with_joins(state.input(), edges.as_deref(), triangles.as_deref());
        link.errors.extend(joined.map(|input| state.own = Some(input)).err());
    }
    if let Some(state) = &mut link.state {
        state.own = state.own.take().map(|own| Input { several_parts, geographic, ..own.labelled(labels) });
    }
    link
}

impl Link {
    fn apply(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let bad = |key: &'static str, allowed: &'static str| Error::BadKey(key, excerpt(value), allowed);
        if let Some((name, switch)) = self.display.switches().into_iter().find(|switch| switch.0 == key) {
            return parse_switch(value).map(|on| *switch = on).ok_or(bad(name, "1, 0"));
        }
        match (key, &mut self.state) {
            ("v", _) => match value.parse() {
                Ok(VERSION) => {}
                Ok(version) if version > VERSION => return Err(Error::NewerVersion(version)),
                _ => return Err(bad("v", "1")),
            },
            ("lang", _) => {
                self.display.language = Some(Language::of_tag(value).ok_or(bad("lang", "en, tr"))?)
            }
            ("theme", _) => {
                self.display.theme = Some(Theme::named(value).ok_or(bad("theme", "light, dark"))?)
            }
            ("steps", _) => {
                self.display.steps = Some(parse_range(value).ok_or(bad("steps", "0-9, 3-12, …"))?)
            }
            ("card", _) => {
                self.display.card =
                    value.parse::<usize>().map_err(|_| bad("card", "1, 2, …"))?.saturating_sub(1)
            }
            (_, None) => {}
            ("step", Some(state)) => state.step = parse_step(value).ok_or(bad("step", "0, 1, 2, …, end"))?,
            ("pts" | "poly", Some(state)) if state.tool.takes != Takes::Nothing => {
                state.own = Some(parse_rings(value)?);
            }
            ("crs", Some(state)) if state.tool.takes != Takes::Nothing => {
                state.set_crs(Some(Crs::named(value).ok_or(bad("crs", "EPSG:32635, …"))?));
            }
            ("window", Some(state)) => {
                state.window = Some(parse_bounds(value).ok_or(bad("window", "0,0,8,6, …"))?);
            }
            ("own", Some(_)) => return Err(Error::GeometryLeftOut),
            ("file", Some(_)) => return Err(errors::needs_file()),
            (_, Some(state)) => {
                match state.page_options().second_files.iter().position(|file| file.name == key) {
                    Some(place) => state.extras.seconds[place] = Some(parse_rings(value)?),
                    None => state.set(key, value)?,
                }
            }
        }
        Ok(())
    }

    /// Gives the state the files that were left out of the link, if any were.
    #[cfg(any(feature = "browser", test))]
    pub(crate) fn restore(&mut self, files: &crate::formats::Files) {
        let count = self.errors.len();
        self.errors.retain(|error| !asks_for_file(error));
        if let Some(state) = self.state.as_mut().filter(|_| self.errors.len() < count) {
            state.set_files(files.clone());
        }
    }
}

/// Whether an error only says that the link could not hold its file.
#[cfg(any(feature = "browser", feature = "cli", test))]
pub(crate) fn asks_for_file(error: &Error) -> bool {
    *error == Error::GeometryLeftOut || *error == errors::needs_file()
}

/// Reads a range of steps, such as `3-12`.
pub(crate) fn parse_range(text: &str) -> Option<[usize; 2]> {
    let (first, last) = text.split_once('-')?;
    Some([first.parse().ok()?, last.parse().ok()?]).filter(|[first, last]| first <= last)
}

/// Reads a step: a whole number, or `end`.
pub fn parse_step(text: &str) -> Option<Step> {
    if text == "end" { Some(Step::End) } else { text.parse::<u32>().ok().map(|step| Step::At(step as usize)) }
}

/// A state with some more of a link's keys, such as `step=3&marks=0`. Bad ones are passed over.
pub fn amended(state: State, keys: &str) -> Option<State> {
    let mut link = Link { state: Some(state), ..Link::default() };
    keys.split('&')
        .filter_map(|pair| pair.split_once('='))
        .for_each(|(key, value)| _ = link.apply(key, value));
    link.state
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The link from its `#`, or nothing if its files make it longer than `limit` characters, or cannot be in a link at all.
/// Where only the other columns of the points are too long, it has an empty `columns`, of which the tool warns.
pub fn write(state: Option<&State>, display: Display, limit: usize) -> Option<String> {
    let Some(state) = state else { return Some(write_with(None, display, Vec::new())) };
    let size = |input: &Input| input.points.len() + input.edges.len() + input.triangles.len();
    // No point or edge takes fewer than four characters, so a million are never written out.
    let is_too_large =
        state.own.iter().chain(state.extras.seconds.iter().flatten()).any(|input| size(input) > limit / 4);
    if is_too_large || state.extras.packed.is_some() {
        return None;
    }
    let with_columns = |columns: Option<&str>| {
        let mut geometry = state.own.as_ref().map_or_else(Vec::new, |own| geometry_pairs(own, state.takes()));
        geometry.extend(columns.map(|columns| format!("columns={columns}")));
        geometry.extend(
            state.second_files().map(|(file, input)| format!("{}={}", file.name, spelled_rings(input))),
        );
        Some(write_with(Some(state), display, geometry)).filter(|link| link.len() <= limit)
    };
    let can_do_without = state.behaviour().wanted == Some(Wanted::PointsWithColumns);
    with_columns(state.extras.columns.as_ref().map(|columns| &*columns.0))
        .or_else(|| with_columns(can_do_without.then_some(Some(""))?))
}

/// The link from its `#`, with `own=` and a count where the geometry would be, or with `file=1`. Reading it reports
/// [`Error::GeometryLeftOut`] or a refusal, so that other points are never silently shown in their place.
pub fn write_without_geometry(state: &State, display: Display) -> String {
    let mark = match (&state.own, &state.extras) {
        (_, extras) if extras.packed.is_some() => Some("file=1".to_owned()),
        (None, extras) if *extras == Extras::default() => None,
        (own, _) => Some(format!("own={}", own.as_ref().map_or(0, |own| own.points.len()))),
    };
    write_with(Some(state), display, Vec::from_iter(mark))
}

fn spelled_rings(input: &Input) -> String {
    let ring = |ring: &Vec<Point>| ring.iter().map(|p| joined(&[p.x, p.y])).collect::<Vec<_>>().join(";");
    input.rings().iter().map(ring).collect::<Vec<_>>().join("_")
}

fn geometry_pairs(own: &Input, takes: Takes) -> Vec<String> {
    let rings = spelled_rings(own);
    let mut pairs = vec![format!(
        "{}={rings}",
        if matches!(takes, Takes::Points | Takes::Mesh) { "pts" } else { "poly" }
    )];
    for (key, width, indices) in
        [("edges", 2, own.edges.as_flattened()), ("triangles", 3, own.triangles.as_flattened())]
    {
        let item = |item: &[u32]| item.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        pairs.extend(
            (!indices.is_empty())
                .then(|| format!("{key}={}", indices.chunks(width).map(item).collect::<Vec<_>>().join(";"))),
        );
    }
    let labels: Vec<String> =
        own.labels.iter().map(|label| utf8_percent_encode(label, NON_ALPHANUMERIC).to_string()).collect();
    pairs.extend((!labels.is_empty()).then(|| format!("labels={}", labels.join(";"))));
    pairs.extend(
        [(own.several_parts, "parts=1"), (own.geographic, "geographic=1")]
            .into_iter()
            .filter(|mark| mark.0)
            .map(|mark| mark.1.to_owned()),
    );
    pairs
}

fn write_with(state: Option<&State>, mut display: Display, geometry: Vec<String>) -> String {
    let mut pairs = Vec::new();
    if let Some(state) = state {
        pairs.push(format!("v={VERSION}"));
        pairs.extend(
            state.given().map(|(s, text)| format!("{}={}", s.name, utf8_percent_encode(text, ESCAPED))),
        );
        pairs.extend(geometry);
        pairs.extend(state.crs().map(|crs| format!("crs={}", utf8_percent_encode(crs.name(), ESCAPED))));
        pairs.extend(
            state
                .window
                .map(|Bounds { min, max }| format!("window={}", joined(&[min.x, min.y, max.x, max.y]))),
        );
        match state.step {
            Step::Opening => {}
            Step::At(step) => pairs.push(format!("step={step}")),
            Step::End => pairs.push("step=end".to_owned()),
        }
    }
    pairs.extend(display.language.map(|language| format!("lang={}", language.code())));
    pairs.extend(display.theme.map(|theme| format!("theme={}", theme.name())));
    pairs.extend(
        display.switches().into_iter().filter(|switch| *switch.1).map(|switch| format!("{}=1", switch.0)),
    );
    pairs.extend(display.steps.map(|[first, last]| format!("steps={first}-{last}")));
    pairs.extend((display.card > 0).then(|| format!("card={}", display.card + 1)));
    let id = state.map_or(if display.guide { GUIDE } else { "" }, |state| state.tool.id);
    format!("#/{id}{}{}", if pairs.is_empty() { "" } else { "?" }, pairs.join("&"))
}
