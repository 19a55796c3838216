//! `proofs`: one figure for each formula and argument that the lessons rest on.

mod areas;
mod circles;
mod cones;
mod figure;
mod giant;
mod half_edges;
mod insertion;
mod lifting;
mod ridge;
mod spanning_tree;
mod text;

use figure::Figure;

use crate::geometry::Point;
use crate::kit::axes::AXES;
use crate::kit::common::{self, PRESET};
use crate::kit::{Abilities, Action, Change, Declaration, Effect, Error, Key, Preset, Progress, State};
use crate::kit::{editing, settings};
use crate::words::say;

/// The figures are for sums by hand, and their sentences round to a few digits.
const MAX_COORDINATE: f64 = 1e6;
/// A dragged point of a picture with axes stays on multiples of this.
const SNAP: f64 = 0.5;
/// A drag across one unit of the picture turns a solid by this many degrees.
const DEGREES_PER_UNIT: f64 = 16.0;

const PRESETS: &[Preset] = &[
    Preset { name: "in-triangle", label: text::IN_TRIANGLE, link: "axes=true&pts=0,0;6,1;2,5;3,2" },
    Preset { name: "shoelace", label: text::SHOELACE, link: "axes=true&pts=5,1;7,3;6,6;4,4;1,5" },
    Preset { name: "centroid", label: text::CENTROID, link: "axes=true&pts=2,0;6,0;6,6;2,2" },
    Preset { name: "circumcentre", label: text::CIRCUMCENTRE, link: "axes=true&pts=0,2;4,0;8,2" },
    Preset { name: "in-circle", label: text::IN_CIRCLE, link: "axes=true&pts=0,2;4,0;8,2;4,4" },
    Preset { name: "angles", label: text::ANGLES, link: "pts=0,2;4,-1;8,2;3,4" },
    Preset { name: "giant-triangle", label: text::GIANT, link: "pts=0,2;4,0;8,2;4,4;2,2" },
    Preset { name: "infinity", label: text::INFINITY, link: "pts=0,0;8,0;4,0.5;4,5" },
    Preset { name: "cavity", label: text::CAVITY, link: "pts=4,0;4,4;0,1;8,3;1.5,3" },
    Preset { name: "half-edges", label: text::HALF_EDGES, link: "pts=0,0;6,0;7,5;1,6;3,3" },
    Preset { name: "spanning-tree", label: text::SPANNING_TREE, link: "pts=2,3;7,3;0,1;0,6;9,1;9,5;7,7.5" },
    Preset { name: SOLIDS[0], label: text::RIDGE, link: "turn=75&tilt=30" },
    Preset { name: SOLIDS[1], label: text::PARABOLOID, link: "turn=10&tilt=18" },
    Preset { name: SOLIDS[2], label: text::FLIPS_END, link: "tilt=42" },
    Preset { name: SOLIDS[3], label: text::CONES, link: "" },
];

/// The figures in 3D. They have points of their own, and a drag turns them.
const SOLIDS: &[&str] = &["ridge", "paraboloid", "flips-end", "cones"];

const GIANT_SIZE: Key<f64> = Key::number("giant", text::GIANT_SIZE, 1.3, 1.0..=1e4)
    .slider(1.0..=10.0, 0.1)
    .when(PRESET, &["giant-triangle"]);
const TURN: Key<f64> = Key::number("turn", text::TURN, 25.0, -180.0..=180.0)
    .slider(-180.0..=180.0, 1.0)
    .with(Effect::View)
    .when(PRESET, SOLIDS);
const TILT: Key<f64> = Key::number("tilt", text::TILT, 25.0, 0.0..=90.0)
    .slider(0.0..=90.0, 1.0)
    .with(Effect::View)
    .when(PRESET, SOLIDS);

pub const TOOL: Declaration = Declaration {
    settings: settings![common::preset(PRESETS), GIANT_SIZE, TURN, TILT, AXES],
    act,
    // Each figure has a listing of its own.
    ..Declaration::new("proofs", text::TITLE, text::SUMMARY, text::SUMMARY, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    let points = state.input().points;
    if points.iter().any(|p| p.x.abs().max(p.y.abs()) > MAX_COORDINATE) {
        return Err(Error::Refused(say!(text::TOO_FAR, MAX_COORDINATE as usize)));
    }
    Ok(Abilities::of(figure_of(state, &points)?).exportable().joined())
}

fn figure_of(state: &State, points: &[Point]) -> Result<Figure, Error> {
    let polygon = || between(3, 12, points);
    let scatter = || between(4, 26, points);
    Ok(match state.text(PRESET.name()) {
        "in-triangle" => areas::point_in_triangle(exactly(points)?),
        "shoelace" => areas::shoelace(polygon()?),
        "centroid" => areas::centroid(polygon()?),
        "circumcentre" => circles::circumcentre(exactly(points)?),
        "in-circle" => circles::determinant(exactly(points)?),
        "angles" => circles::opposite_angles(exactly(points)?),
        "giant-triangle" => giant::bowyer_watson(between(3, 26, points)?, state.get(GIANT_SIZE)),
        "infinity" => insertion::receding_corner(exactly(points)?),
        "cavity" => insertion::new_circle_is_empty(exactly(points)?),
        "half-edges" => half_edges::walks(scatter()?),
        "spanning-tree" => spanning_tree::proof(scatter()?),
        solid => {
            let [] = exactly(points)?;
            match solid {
                "ridge" => ridge::two_diagonals(),
                "paraboloid" => lifting::circle_and_plane(),
                "flips-end" => lifting::sinking_mesh(),
                _ => cones::lower_envelope(),
            }
        }
    })
}

fn exactly<const COUNT: usize>(points: &[Point]) -> Result<[Point; COUNT], Error> {
    points.try_into().map_err(|_| Error::Refused(say!(text::TAKES_EXACTLY, COUNT, points.len())))
}

fn between(least: usize, most: usize, points: &[Point]) -> Result<Vec<Point>, Error> {
    let refusal = || Error::Refused(say!(text::TAKES_BETWEEN, least, most, points.len()));
    (least..=most).contains(&points.len()).then(|| points.to_vec()).ok_or_else(refusal)
}

/// A figure's points can be moved, and a solid can be turned. A tap adds nothing.
fn act(state: &State, action: &Action) -> Option<Change> {
    let is_solid = SOLIDS.contains(&state.text(PRESET.name()));
    let mut next = state.clone();
    match *action {
        // A zoom shifts the view too, and must not turn it.
        Action::Slide { factor, .. } if is_solid && factor != 1.0 => {}
        Action::Slide { shift, .. } if is_solid => {
            let by = shift * DEGREES_PER_UNIT;
            let angles = Point::new((state.get(TURN) - by.x + 540.0) % 360.0 - 180.0, state.get(TILT) + by.y)
                .rounded(0.1);
            next.put(TURN, angles.x);
            next.put(TILT, angles.y.clamp(0.0, 90.0));
        }
        Action::Reframe if is_solid => next.reset(&[TURN.name(), TILT.name()]),
        Action::Move { handle, to, reach } if reach > 0.0 && state.is_set(AXES) => {
            let to = Point::new((to.x / SNAP).round(), (to.y / SNAP).round()) * SNAP;
            return editing::act(state, &Action::Move { handle, to, reach });
        }
        Action::Tap { .. } => return None,
        _ => return editing::act(state, action),
    }
    Some(next.into())
}
