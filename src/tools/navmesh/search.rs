//! Finding paths by either method, as a state asks for them.

use super::text;
use super::{AGENT_RADIUS, Method, PATHS, SEARCH, SNAP};
use crate::generate::navmesh::{Glance, NoPath, PathSearch, Pathfinder};
use crate::geometry::{Ignore, Point, Sink};
use crate::kit::common::DETAILED_POINTS;
use crate::kit::{Error, State};
use crate::words::{Message, say};

/// Polyanya's steps. All are counted, but only the first are kept.
#[derive(Default)]
pub struct Glances {
    pub kept: Vec<Glance>,
    pub count: usize,
}

impl Sink<Glance> for Glances {
    fn report(&mut self, glance: impl FnOnce() -> Glance) {
        self.kept.extend((self.count < DETAILED_POINTS).then(glance));
        self.count += 1;
    }
}

/// A start and a goal, on the mesh if the state wants them moved there.
pub fn snapped(pathfinder: &Pathfinder, ends: [Point; 2], state: &State) -> [Point; 2] {
    ends.map(|end| state.get(SNAP).then(|| pathfinder.snap(end)).flatten().unwrap_or(end))
}

/// Only the funnel fills in more than the path and the failure.
pub fn find(
    pathfinder: &Pathfinder,
    [from, to]: [Point; 2],
    method: Method,
    steps: &mut impl Sink<Glance>,
) -> PathSearch {
    match method {
        Method::Funnel => pathfinder.mesh().find_path(from, to),
        Method::Shortest => match pathfinder.path_with(from, to, steps) {
            Ok(path) => PathSearch { path, ..PathSearch::default() },
            Err(failure) => PathSearch { failure: Some(failure), ..PathSearch::default() },
        },
    }
}

/// Why there is no path, if there is none.
pub fn why_no_path(search: &PathSearch, ends: Option<[Point; 2]>, radius: f64) -> Option<Message> {
    let Some([start, goal]) = ends else { return Some(say!(text::NO_FLOOR, radius)) };
    Some(match search.failure? {
        NoPath::StartOff => say!(text::START_OFF, start, radius),
        NoPath::GoalOff => say!(text::GOAL_OFF, goal, radius),
        NoPath::Unreachable => say!(text::UNREACHABLE, radius),
    })
}

/// A path for each trip of the second file, if there is one. Those that fail are empty, and are warned of.
pub fn trips(
    pathfinder: &Pathfinder,
    state: &State,
    warnings: &mut Vec<Message>,
) -> Result<Option<Vec<Vec<Point>>>, Error> {
    let Some(input) = state.second(&PATHS) else { return Ok(None) };
    let (pairs, odd) = input.points.as_chunks::<2>();
    let uneven =
        input.ring_ranges().position(|trip| trip.len() != 2).filter(|_| !input.ring_starts.is_empty());
    if let Some(trip) = uneven.or(odd.first().map(|_| pairs.len())) {
        return Err(Error::Refused(say!(text::NOT_PAIRS, trip + 1)));
    }
    let mut first_failure = None;
    let mut paths = Vec::new();
    for (trip, &ends) in pairs.iter().enumerate() {
        let search = find(pathfinder, snapped(pathfinder, ends, state), state.get(SEARCH), &mut Ignore);
        first_failure = first_failure
            .or_else(|| Some((trip, why_no_path(&search, Some(ends), state.get(AGENT_RADIUS))?)));
        paths.push(search.path);
    }
    let failures = paths.iter().filter(|path| path.is_empty()).count();
    warnings.extend(
        first_failure.map(|(trip, why)| say!(text::FAILED_TRIPS, failures, paths.len(), trip + 1, why)),
    );
    Ok(Some(paths))
}
