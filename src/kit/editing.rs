//! What taps and drags do to the geometry. Tools share this, and add to it in their own `act`.

use super::common::BOUNDS;
use super::{Kind, State, Takes};
use crate::formats::{Input, coordinate};
use crate::geometry::{Bounds, MAX_POINTS, Point};

/// With more points than this in view, a press pans instead of picking one.
const MAX_HANDLES: usize = 2_500;

/// Something on the picture that can be picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    /// The input's point at this index.
    Point(usize),
    /// The setting of this name, which is a point.
    Setting(&'static str),
}

/// Something done to the picture, in the input's coordinates. `reach` is how far off a pointer may be.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A tap where there is no handle.
    Tap {
        /// Where.
        at: Point,
        /// How far off it may be.
        reach: f64,
    },
    /// A tap on a handle.
    Select(Handle),
    /// A handle is dragged, or its coordinates are typed, in which case `reach` is 0.
    Move {
        /// What moves.
        handle: Handle,
        /// Where to.
        to: Point,
        /// How far off it may be.
        reach: f64,
    },
    /// A point is added by its coordinates. It comes last.
    Add(Point),
    /// The point at this index is deleted.
    Delete(usize),
    /// A ring was drawn, to replace the polygon.
    Outline(Vec<Point>),
    /// A ring was drawn, as one more hole.
    Hole(Vec<Point>),
    /// The view is panned and zoomed. A tool that takes this keeps its view in its settings.
    Slide {
        /// How far the middle of the picture moves.
        shift: Point,
        /// How much larger things become.
        factor: f64,
    },
    /// The view goes back to where it began.
    Reframe,
}

/// What follows from an action.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The new state.
    pub state: State,
    /// The stage of the new run to play, if there is something to watch.
    pub watch: Option<usize>,
}

impl From<State> for Change {
    fn from(state: State) -> Self {
        Self { state, watch: None }
    }
}

impl State {
    /// The nearest handle within reach of a place, given the part of the plane that is in view.
    pub fn pick(&self, at: Point, reach: f64, visible: Bounds) -> Option<Handle> {
        let near =
            self.handles(visible).map(|(handle, p)| (handle, p.distance(at))).filter(|near| near.1 <= reach);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(handle, _)| handle)
    }

    /// What can be picked up in a part of the plane, and where each is.
    pub fn handles(&self, visible: Bounds) -> impl Iterator<Item = (Handle, Point)> {
        let input = self.input();
        let seen = input
            .points
            .iter()
            .enumerate()
            .filter(|&(_, &p)| visible.contains(p))
            .map(|(index, &p)| (Handle::Point(index), p));
        let mut points: Vec<_> = seen.take(MAX_HANDLES + 1).collect();
        if points.len() > MAX_HANDLES {
            points.clear();
        }
        self.point_settings()
            .filter(|(setting, _)| self.applies(setting))
            .map(|(setting, point)| (Handle::Setting(setting.name), point))
            .chain(points)
    }

    /// Where a handle is, if it still exists.
    pub fn position(&self, handle: Handle) -> Option<Point> {
        match handle {
            Handle::Point(index) => self.input().points.get(index).copied(),
            Handle::Setting(name) => {
                self.point_settings().find(|found| found.0.name == name).map(|found| found.1)
            }
        }
    }
}

/// The usual meaning of each action.
pub fn act(state: &State, action: &Action) -> Option<Change> {
    if matches!(action, Action::Slide { .. } | Action::Reframe) {
        return None;
    }
    if let Action::Move { handle: Handle::Setting(name), to, .. } = *action {
        let mut next = state.clone();
        next.move_point(name, to);
        return Some(next.into());
    }
    let input = state.input();
    let takes = if matches!(action, Action::Outline(_)) { state.tool.takes } else { state.takes() };
    let own = match takes {
        Takes::Nothing => None,
        Takes::Points | Takes::Mesh => edit_points(&input, action),
        Takes::Polygon | Takes::OptionalPolygon => {
            edit_polygon(&input, action).map(|rings| of_rings(&input, &rings))
        }
    }?;
    let mut next = with_edited(state, own, !matches!(action, Action::Outline(_)))?;
    // The other columns follow a point that goes. A ring's are lost if it gains or loses any.
    match action {
        Action::Move { .. } => {}
        _ if takes != Takes::Points => next.extras.columns = None,
        Action::Delete(index) => {
            next.extras.columns = state.given_columns().map(|columns| columns.without_row(*index))
        }
        _ => {}
    }
    if matches!(action, Action::Outline(_)) {
        next.extras.packed = None;
    }
    // Left to follow the points, the box would run away from a dragged one. It does follow those that are typed.
    let is_typed = matches!(action, Action::Add(_)) && state.own.is_some();
    if state.tool.takes == Takes::Points && !is_typed {
        next.put(BOUNDS, Some(state.bounds()));
    }
    Some(next.into())
}

/// The state with its geometry edited, unless that is past a limit.
fn with_edited(state: &State, own: Input, keeps_point_settings: bool) -> Option<State> {
    if own.points.len() > MAX_POINTS
        || own.points.iter().any(|p| coordinate(p.x).and(coordinate(p.y)).is_err())
    {
        return None;
    }
    let mut next = state.clone();
    // A preset's points, such as a probe, would otherwise go once the geometry is the user's own.
    for setting in state.tool.settings.iter().filter(|setting| setting.kind == Kind::Point) {
        if keeps_point_settings {
            next.set(setting.name, state.text(setting.name)).ok()?;
        }
    }
    next.extras.columns = state.given_columns();
    next.own = Some(own);
    Some(next)
}

/// The state with other rings in its polygon.
#[cfg(any(feature = "browser", test))]
pub(super) fn with_rings(state: &State, rings: &[Vec<Point>]) -> Option<Change> {
    let mut next = with_edited(state, of_rings(&state.input(), rings), true)?;
    if next.point_count() != state.point_count() {
        next.extras.columns = None;
    }
    Some(next.into())
}

fn of_rings(before: &Input, rings: &[Vec<Point>]) -> Input {
    Input {
        several_parts: before.several_parts && rings.len() > 1,
        geographic: before.geographic,
        ..Input::of_rings(rings)
    }
}

fn edit_points(input: &Input, action: &Action) -> Option<Input> {
    let mut points = input.points.to_vec();
    let mut labels = input.labels.to_vec();
    let mut edges = input.edges.clone();
    let mut triangles = input.triangles.clone();
    match *action {
        Action::Tap { at, .. } | Action::Add(at) => points.push(at),
        Action::Move { handle: Handle::Point(index), to, .. } => *points.get_mut(index)? = to,
        Action::Delete(index) if index < points.len() => {
            points.remove(index);
            labels.drain(index.min(labels.len())..labels.len().min(index + 1));
            (edges, triangles) = (without(&edges, index as u32), without(&triangles, index as u32));
        }
        _ => return None,
    }
    Some(Input {
        edges,
        triangles,
        geographic: input.geographic,
        ..Input::of_points(points).labelled(labels)
    })
}

/// The edges or triangles that do not use a point, renumbered for its deletion.
fn without<const N: usize>(joins: &[[u32; N]], point: u32) -> std::sync::Arc<[[u32; N]]> {
    joins
        .iter()
        .filter(|join| !join.contains(&point))
        .map(|join| join.map(|end| end - u32::from(end > point)))
        .collect()
}

fn edit_polygon(input: &Input, action: &Action) -> Option<Vec<Vec<Point>>> {
    let mut rings = input.rings();
    let locate = |index: usize| {
        let (ring, range) = input.ring_ranges().enumerate().find(|(_, range)| range.contains(&index))?;
        Some((ring, index - range.start))
    };
    // A ring that repeats its first point at the end has one corner there, not two.
    let open = |ring: &mut Vec<Point>| {
        if ring.len() > 1 && ring.first() == ring.last() {
            ring.pop();
        }
    };
    match action {
        Action::Tap { at, reach } => {
            let (ring, place) = nearest_side(&rings, *at, *reach)?;
            rings[ring].insert(place, *at);
        }
        Action::Add(point) => {
            let ring = rings.last_mut()?;
            open(ring);
            ring.push(*point);
        }
        Action::Move { handle: Handle::Point(index), to, .. } => {
            let (ring, place) = locate(*index)?;
            if place == 0 {
                open(&mut rings[ring]);
            }
            rings[ring][place] = *to;
        }
        Action::Delete(index) => {
            let (ring, place) = locate(*index)?;
            if place == 0 {
                open(&mut rings[ring]);
            }
            rings[ring].remove(place);
            if ring > 0 && rings[ring].len() < 3 {
                rings.remove(ring);
            }
        }
        Action::Outline(ring) => rings = vec![ring.clone()],
        Action::Hole(ring) => rings.push(ring.clone()),
        _ => return None,
    }
    Some(rings)
}

/// The ring with a side within reach of a point, and the place in it of a new vertex on that side.
pub(super) fn nearest_side(rings: &[Vec<Point>], at: Point, reach: f64) -> Option<(usize, usize)> {
    let sides = rings.iter().enumerate().flat_map(|(index, ring)| {
        (0..ring.len())
            .map(move |k| ((index, k + 1), at.distance(at.nearest_on(ring[k], ring[(k + 1) % ring.len()]))))
    });
    sides.filter(|side| side.1 <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|side| side.0)
}
