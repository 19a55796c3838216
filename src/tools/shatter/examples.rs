//! The meshes of the presets, with y up.

use std::f64::consts::{PI, TAU};

use crate::formats::{Part, SavedMesh};
use crate::geometry::Point;

/// A turned shape has this many sides.
const SEGMENTS: u32 = 40;

pub fn named(preset: &str) -> SavedMesh {
    let arc = |count: u32, from: f64, to: f64| {
        (0..=count).map(move |k| Point::from_angle(from + (to - from) * f64::from(k) / f64::from(count)))
    };
    match preset {
        "block" => block([1.5, 1.0, 0.6]),
        "ring" => turned(&Vec::from_iter(
            arc(20, 0.0, TAU)
                .take(20)
                .chain([Point::new(1.0, 0.0)])
                .map(|at| Point::new(1.0, 0.0) + at * 0.4),
        )),
        "ball" => {
            let meridian = arc(20, -PI / 2.0, PI / 2.0).skip(1).take(19);
            turned(&Vec::from_iter(
                [Point::new(0.0, -1.0)].into_iter().chain(meridian).chain([Point::new(0.0, 1.0)]),
            ))
        }
        _ => turned(&vase()),
    }
}

/// Up the outside from the middle of the foot, and down the inside.
fn vase() -> Vec<Point> {
    const HEIGHT: f64 = 2.4;
    const WALL: f64 = 0.11;
    let outside = |k: u32| {
        let t = f64::from(k) / 24.0;
        Point::new(0.62 + 0.27 * libm::sin(6.0 * t - 0.6) - 0.05 * t, HEIGHT * t)
    };
    let inside = (2..=24).rev().map(|k| outside(k) - Point::new(WALL, 0.0));
    [Point::default()]
        .into_iter()
        .chain((0..=24).map(outside))
        .chain(inside)
        .chain([Point::new(0.0, outside(2).y)])
        .collect()
}

/// What a profile of radii and heights sweeps out round the y axis.
fn turned(profile: &[Point]) -> SavedMesh {
    let mut mesh = SavedMesh::default();
    for (row, point) in profile.iter().enumerate() {
        let along = (profile[(row + 1).min(profile.len() - 1)] - profile[row.saturating_sub(1)]).unit();
        for segment in 0..=SEGMENTS {
            let round = Point::from_angle(TAU * f64::from(segment % SEGMENTS) / f64::from(SEGMENTS));
            mesh.vertices.push([point.x * round.y, point.y, point.x * round.x]);
            mesh.normals.push([along.y * round.y, -along.x, along.y * round.x].map(|along| along as f32));
            mesh.uvs.push([segment as f32 / SEGMENTS as f32, 1.0 - row as f32 / (profile.len() - 1) as f32]);
        }
    }
    for first in (0..profile.len() as u32 - 1)
        .flat_map(|row| (0..SEGMENTS).map(move |segment| row * (SEGMENTS + 1) + segment))
    {
        let above = first + SEGMENTS + 1;
        mesh.triangles.extend([[first, first + 1, above + 1], [first, above + 1, above]]);
    }
    mesh
}

/// A box round the origin. Each face has the whole of an image.
fn block(half: [f64; 3]) -> SavedMesh {
    let mut part = Part::default();
    for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
        let [across, up] = [(axis + 1) % 3, (axis + 2) % 3];
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[u, v]| {
            let mut corner = half;
            corner[axis] *= sign;
            corner[across] *= sign * u;
            corner[up] *= v;
            corner
        });
        part.add_face(&corners, |at| [across, up].map(|axis| 0.5 + 0.5 * at[axis] / half[axis]));
    }
    // Only the signs are taken from the part, whose positions have been rounded.
    let vertices =
        part.positions.iter().map(|at| [0, 1, 2].map(|axis| half[axis].copysign(at[axis].into()))).collect();
    SavedMesh { vertices, triangles: part.triangles, uvs: part.uvs, normals: part.normals }
}
