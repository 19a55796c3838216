//! `voronoi`: wells and their cells, in three metrics, with a probe, teams and the dual.

mod building;
mod diagram;
mod exercises;
mod map;
mod narration;
mod picture;
mod probe;
mod questions;
mod soho;
mod text;

use crate::formats::{FileKind, Wanted};
use crate::geometry::voronoi::Metric;
use crate::geometry::{MAX_POINTS, Point};
use crate::kit::axes::AXES;
use crate::kit::cells::METRIC;
use crate::kit::common::{self, DETAILED_POINTS};
use crate::kit::districts::BOUNDARY;
use crate::kit::{
    Abilities, Action, Change, Declaration, Effect, Error, Handle, Key, PageOptions, Preset, Progress, Takes,
};
use crate::kit::{IS_PAGE, SecondFile, Setting};
use crate::kit::{State, Timeline, choices, editing, latitude, practice, settings};

/// Manhattan and Chebyshev cells can take time that is quadratic in the number of sites.
const MAX_NON_EUCLIDEAN_SITES: usize = 20_000;
const TEAM_COUNT: u32 = 3;

const SOHO: &str = "soho";

const PRESETS: &[Preset] = &[
    Preset { link: "probe=330,260", ..common::RANDOM },
    Preset {
        name: "three-wells",
        label: text::THREE_WELLS,
        link: "pts=0,0;4,0;0,4&bounds=-2,-2,8,7&probe=1,3&centres=true",
    },
    Preset {
        name: "six-pharmacies",
        label: text::SIX_PHARMACIES,
        link: "pts=2,2;3,7;6,4;9,1;9,7;11,4&bounds=0,0,12,9&probe=5,6",
    },
    Preset { name: "twenty-villages", label: text::TWENTY_VILLAGES, link: "seed=18&n=20&dual=true" },
    Preset {
        name: "two-teams",
        label: text::TWO_TEAMS,
        link: "pts=1,5;4,2;4,8;6,5;9,7;10,2;7,3;8,9;11,5;12,8;13,3;15,5&bounds=0,0,16,10&teams=1,1,1,1,1,1,2,2,2,2,2,2&tap=team",
    },
    Preset {
        name: SOHO,
        label: text::SOHO,
        link: "pts=8.6512012,17.8915997;10.9847803,18.5178509;13.37819,17.3945408;14.8798304,17.8099194;8.694768,14.9054699;8.8644161,12.75354;12.5713596,11.72717;10.6609697,7.428647;13.5214596,7.95825;16.4348907,9.2521296;18.9143906,9.7378187;16.0051098,5.0468378;8.9994402,5.1010232&labels=Oxford Market;Castle St E;Oxford St #1;Oxford St #2;Gt Marlborough;Crown Chapel;Broad St;Warwick;Briddle St;So Soho;Dean St;Coventry St;Vigo St&bounds=3,3,20.2,19.2&shade=count",
    },
];

choices! {
    /// What a tap on the picture does.
    enum TapMode {
        Add = "add", text::ADD;
        Select = "select", text::SELECT;
        Probe = "probe", text::PROBE;
        Team = "team", text::TEAM;
    }
}

choices! {
    /// What a cell's colour shows.
    enum Shade {
        Nothing = "none", text::NOTHING;
        Count = "count", text::COUNT;
        Density = "density", text::DENSITY;
        Area = "area", text::AREA;
        Column = "column", text::COLUMN;
    }
}

const COUNTED: SecondFile =
    SecondFile { name: "count", label: text::COUNTED, about: text::ABOUT_COUNTED, wanted: Wanted::Points };

const SHADE: Key<Shade> = Key::choice("shade", text::SHADE, Shade::Nothing.spelling());
/// Which of the sites' other columns shades the cells, from 1.
const COLUMN: Key<usize> =
    Key::whole("column", text::COLUMN, 1, 1..=16_384).slider_to(8).when(SHADE, &[Shade::Column.spelling()]);
/// The sites that take no part, from 0.
const CLOSED: Key<Vec<u32>> = Key::list("closed", text::CLOSED, DETAILED_POINTS);
const SHOW_DUAL: Key<bool> = Key::toggle("dual", text::SHOW_DUAL, false);
const SHOW_CENTRES: Key<bool> = Key::toggle("centres", text::SHOW_CENTRES, false);
const SHOW_BISECTORS: Key<bool> = Key::toggle("bisectors", text::SHOW_BISECTORS, false);
const SHOW_UNBOUNDED: Key<bool> = Key::toggle("unbounded", text::SHOW_UNBOUNDED, true);
const PROBE: Key<Option<Point>> = Key::point("probe", text::PROBE).with(Effect::View);
/// The site whose cell is selected, if there is one.
const SELECTED: Key<Vec<u32>> = Key::list("cell", text::SELECTED, 1);
/// The team of each site in turn, or 0 for none.
const TEAMS: Key<Vec<u32>> = Key::list("teams", text::TEAMS, DETAILED_POINTS).with(Effect::View);
const TAP: Key<TapMode> = Key::choice("tap", text::TAP, TapMode::Add.spelling()).with(Effect::Tap);

pub const TOOL: Declaration = Declaration {
    settings: settings![
        common::preset(PRESETS),
        common::seed("40", Effect::Input),
        common::count(12, MAX_POINTS),
        METRIC,
        SHADE,
        COLUMN,
        CLOSED,
        SHOW_DUAL,
        SHOW_CENTRES,
        SHOW_BISECTORS,
        SHOW_UNBOUNDED,
        PROBE,
        common::BOUNDS,
        SELECTED,
        TEAMS,
        TAP,
        AXES,
        latitude::LATITUDE,
        practice::PRACTICE,
        practice::ANSWERS,
        practice::MARKS,
    ],
    wanted: Some(Wanted::PointsWithColumns),
    showcase: "seed=8&n=16&probe=&unbounded=false",
    timeline: Timeline::FromEnd,
    cost,
    act,
    more_exports: &[(FileKind::CellTable, text::ABOUT_CSV)],
    page_options: PageOptions {
        gives: &[Takes::Points],
        receives_results: true,
        second_files: &[BOUNDARY, COUNTED],
        needs_worker: is_map,
        is_idle,
        taps_places: |state| state.get(TAP) == TapMode::Probe,
        selection: &[SELECTED.name()],
        page_only: &[TAP.name()],
        ..PageOptions::USUAL
    },
    exercises: exercises::ALL,
    ..Declaration::new("voronoi", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    if state.get(METRIC) != Metric::Euclidean {
        common::at_most(MAX_NON_EUCLIDEAN_SITES, state)?;
    }
    if !IS_PAGE && is_map(state) {
        return Ok(Abilities::of(map::Map::of(state)?).exportable().joined());
    }
    Ok(Abilities::of(building::Building::of(state)).exportable().quizzable().joined())
}

/// Whether the cells are those of a real place, rather than of the lesson.
fn is_map(state: &State) -> bool {
    state.second_files().next().is_some()
        || state.text(common::PRESET.name()) == SOHO
        || state.get(SHADE) != Shade::Nothing
        || !state.text(CLOSED.name()).is_empty()
}

fn is_idle(state: &State, setting: &Setting) -> bool {
    let of_lesson = [
        SHOW_CENTRES.name(),
        SHOW_BISECTORS.name(),
        SHOW_UNBOUNDED.name(),
        PROBE.name(),
        TAP.name(),
        practice::PRACTICE.name(),
    ];
    (is_map(state) && of_lesson.contains(&setting.name))
        || (setting.name == common::BOUNDS.name() && state.second(&BOUNDARY).is_some())
}

fn cost(state: &State) -> f64 {
    let per_site = if state.get(METRIC) == Metric::Euclidean { 2.0 } else { 16.0 };
    common::cost_of_points(state) * per_site
}

fn act(state: &State, action: &Action) -> Option<Change> {
    let mut next = state.clone();
    match (action, if is_map(state) { TapMode::Select } else { state.get(TAP) }) {
        (&Action::Tap { at, reach }, TapMode::Probe)
        | (&Action::Move { handle: Handle::Setting(_), to: at, reach }, _) => {
            next.put(PROBE, Some(probe::snapped(state, at, reach)));
        }
        (&Action::Tap { at, .. }, TapMode::Select | TapMode::Team) => {
            let (site, _) = *probe::nearest(&state.input().points, state.get(METRIC), at).first()?;
            choose(&mut next, site);
        }
        (&Action::Select(Handle::Point(site)), _) => choose(&mut next, site),
        (&Action::Delete(site), _) => {
            // The later sites are renumbered, and their teams must follow them.
            next = editing::act(state, action)?.state;
            let mut teams = state.get(TEAMS);
            if site < teams.len() {
                teams.remove(site);
            }
            next.put(TEAMS, teams);
            next.put(SELECTED, Vec::new());
            let closed = state.get(CLOSED).into_iter().filter(|&other| other as usize != site);
            next.put(CLOSED, closed.map(|other| other - u32::from(other as usize > site)).collect());
        }
        _ => return editing::act(state, action),
    }
    Some(next.into())
}

/// Moves a site to the next team, or else selects or deselects its cell.
fn choose(state: &mut State, site: usize) {
    if state.get(TAP) != TapMode::Team || is_map(state) {
        let was_selected = state.get(SELECTED) == [site as u32];
        state.put(SELECTED, if was_selected { Vec::new() } else { vec![site as u32] });
    } else if site < DETAILED_POINTS {
        let mut teams = state.get(TEAMS);
        teams.resize(teams.len().max(site + 1), 0);
        teams[site] = (teams[site].min(TEAM_COUNT) + 1) % (TEAM_COUNT + 1);
        state.put(TEAMS, teams);
    }
}
