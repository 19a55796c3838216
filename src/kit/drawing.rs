//! Styles, names and labels that make all tools look alike.

use std::f64::consts::TAU;

use super::common::DETAILED_POINTS;
use super::{Scene, Takes};
use crate::geometry::Point;
use crate::scene::{Label, Role, Shape, Style, TINTS};
use crate::sorting::Sorting;
use crate::words::{Argument, Message, say, words};

pub const DOT_RADIUS: f64 = 5.0;
pub const NAME_SIZE: f64 = 15.0;
pub const MESH: Style = Style::line(Role::Ink, 1.4);
pub const CIRCLE: Style = Style::line(Role::Guide, 1.6).filled(Role::Guide, 0.06);
pub const BAD_CIRCLE: Style = Style::line(Role::Rejected, 1.6).dashed();
pub const BAD_AREA: Style = Style::fill(Role::Rejected, 0.2);
pub const NEW_AREA: Style = Style::line(Role::Accepted, 2.4).filled(Role::Accepted, 0.2);

words! {
    NUMBERED_POINT = "point {0}", "{0}. nokta";
    LETTERED_POINT = "point {0}", "{0} noktası";
}

/// A point as a warning names it. A file knows it by its number, and [`Names::used_in`] gives the page its letter.
pub fn numbered_point(index: usize) -> Message {
    say!(NUMBERED_POINT, index + 1)
}

/// How points are called on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    /// A, B, C, for a few points.
    Letters,
    /// 1, 2, 3, for the vertices of a polygon and for many points.
    Numbers,
}

impl Names {
    /// The names for `count` points of a kind of geometry.
    pub fn of(takes: Takes, count: usize) -> Self {
        if matches!(takes, Takes::Points | Takes::Mesh) && count <= 26 {
            Self::Letters
        } else {
            Self::Numbers
        }
    }

    /// The name of a point.
    pub fn point(self, index: u32) -> String {
        match self {
            Self::Letters => char::from(b'A' + (index % 26) as u8).to_string(),
            Self::Numbers => (u64::from(index) + 1).to_string(),
        }
    }

    /// A message in which each [`numbered_point`] has the name that the picture gives it.
    pub(crate) fn used_in(self, message: Message) -> Message {
        message.with_phrases(NUMBERED_POINT, &|arguments| match (self, arguments) {
            (Self::Letters, &[Argument::Count(number)]) => {
                Some(say!(LETTERED_POINT, self.point(number as u32 - 1)))
            }
            _ => None,
        })
    }

    /// The name of an edge or a triangle: `ABC`, or `3-4-5`.
    pub fn shape(self, corners: &[u32]) -> String {
        let names: Vec<String> = corners.iter().map(|&corner| self.point(corner)).collect();
        names.join(if self == Self::Letters { "" } else { "-" })
    }

    /// The name of an edge or a triangle, with its corners in order of their names.
    pub(crate) fn sorted<const N: usize>(self, mut corners: [u32; N]) -> String {
        corners.order();
        self.shape(&corners)
    }

    /// A label for each point, in the widest gap between its edges. Large inputs get none.
    pub(crate) fn labels(self, points: &[Point], edges: &[[u32; 2]]) -> Vec<Label> {
        if points.len() > DETAILED_POINTS {
            return Vec::new();
        }
        let mut angles = vec![Vec::new(); points.len()];
        // Finding the gaps is worth its time only when the labels are seen without zooming in.
        for [a, b] in edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).take_while(|_| points.len() <= 200) {
            angles[a as usize].push((points[b as usize] - points[a as usize]).angle());
        }
        let label = |(index, (&at, angles))| Label {
            at,
            towards: widest_gap(angles),
            gap: 9.0,
            text: self.point(index),
        };
        (0..).zip(points.iter().zip(angles)).map(label).collect()
    }
}

fn widest_gap(mut angles: Vec<f64>) -> Point {
    angles.order_by(f64::total_cmp);
    angles.extend(angles.first().map(|first| first + TAU));
    let widest = angles.windows(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])));
    widest.map_or(Point::new(1.0, 1.0), |gap| Point::from_angle(gap[0].midpoint(gap[1])))
}

/// The mean of some corners.
pub fn middle(corners: &[Point]) -> Point {
    corners[0]
        + corners.iter().fold(Point::default(), |sum, &p| sum + (p - corners[0]))
            * (corners.len() as f64).recip()
}

/// A label moved out past the ring of [`Scene::spotlight`](crate::scene::Scene::spotlight).
pub fn spotlit(label: &Label) -> Label {
    Label { gap: 15.0, ..label.clone() }
}

/// Text that lies in some direction from a point.
pub fn caption(at: Point, towards: Point, gap: f64, text: String) -> Label {
    Label { at, towards, gap, text }
}

/// Fills each region with the tint of its number, one layer to a tint.
pub fn tinted<Ring: Into<Vec<Point>>>(
    scene: &mut Scene,
    regions: impl IntoIterator<Item = (usize, Ring)>,
    opacity: f64,
) {
    let mut batches = vec![Vec::<Vec<Point>>::new(); TINTS];
    regions.into_iter().for_each(|(tint, ring)| batches[tint % TINTS].push(ring.into()));
    for (tint, rings) in batches.into_iter().enumerate() {
        scene.rings(rings, Style::fill(Role::tint(tint), opacity));
    }
}

/// A tint for each region that differs from its neighbours'. It is the region's own number where it can
/// be, so that colours hardly change during a drag.
pub fn distinct_tints(neighbours: &[Vec<u32>]) -> Vec<usize> {
    let mut tints: Vec<usize> = Vec::with_capacity(neighbours.len());
    for (region, near) in neighbours.iter().enumerate() {
        let free = |tint: &usize| near.iter().all(|&other| tints.get(other as usize) != Some(tint));
        tints.push((region..region + TINTS).map(|tint| tint % TINTS).find(free).unwrap_or(0));
    }
    tints
}

/// Writes more after the letter or number of each of `count` points, which the narration goes on using.
pub fn extend_names(scene: &mut Scene, takes: Takes, count: usize, more: &dyn Fn(usize) -> Option<String>) {
    let names = Names::of(takes, count);
    for layer in &mut scene.layers {
        let Shape::Labels(_, labels) = &mut layer.shape else { continue };
        for label in labels {
            let index = label
                .text
                .parse()
                .unwrap_or_else(|_| label.text.bytes().next().map_or(0, |letter| u32::from(letter % 32)))
                .wrapping_sub(1);
            if let Some(more) =
                more(index as usize).filter(|more| names.point(index) == label.text && *more != label.text)
            {
                label.text = format!("{} {more}", label.text);
            }
        }
    }
}
