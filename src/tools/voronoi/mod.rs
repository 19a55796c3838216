//! `voronoi`: wells and their cells, in three metrics, with a probe, teams and the dual.

mod building;
mod diagram;
mod exercises;
mod narration;
mod picture;
mod probe;
mod questions;
mod text;

use crate::formats::FileKind;
use crate::geometry::voronoi::Metric;
use crate::geometry::{MAX_POINTS, Point};
use crate::kit::axes::AXES;
use crate::kit::cells::METRIC;
use crate::kit::common::{self, DETAILED_POINTS};
use crate::kit::{
    Abilities, Action, Change, Declaration, Effect, Error, Handle, Key, PageOptions, Preset, Progress,
};
use crate::kit::{State, Timeline, choices, editing, latitude, practice, settings};

/// Manhattan and Chebyshev cells can take time that is quadratic in the number of sites.
const MAX_NON_EUCLIDEAN_SITES: usize = 20_000;
const TEAM_COUNT: u32 = 3;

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
    showcase: "seed=8&n=16&probe=&unbounded=false",
    timeline: Timeline::FromEnd,
    cost,
    act,
    more_exports: &[(FileKind::CellTable, text::ABOUT_CSV)],
    page_options: PageOptions {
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
    Ok(Abilities::of(building::Building::of(state)).exportable().quizzable().joined())
}

fn cost(state: &State) -> f64 {
    let per_site = if state.get(METRIC) == Metric::Euclidean { 2.0 } else { 16.0 };
    common::cost_of_points(state) * per_site
}

fn act(state: &State, action: &Action) -> Option<Change> {
    let mut next = state.clone();
    match (action, state.get(TAP)) {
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
        }
        _ => return editing::act(state, action),
    }
    Some(next.into())
}

/// Moves a site to the next team, or else selects or deselects its cell.
fn choose(state: &mut State, site: usize) {
    if state.get(TAP) != TapMode::Team {
        let was_selected = state.get(SELECTED) == [site as u32];
        state.put(SELECTED, if was_selected { Vec::new() } else { vec![site as u32] });
    } else if site < DETAILED_POINTS {
        let mut teams = state.get(TEAMS);
        teams.resize(teams.len().max(site + 1), 0);
        teams[site] = (teams[site].min(TEAM_COUNT) + 1) % (TEAM_COUNT + 1);
        state.put(TEAMS, teams);
    }
}
