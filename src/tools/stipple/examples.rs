//! The pictures of the presets, which are computed.

use super::RAMP;
use crate::formats::SavedPhoto;
use crate::geometry::Vector;
use crate::scene::ease;

const SIZE: [usize; 2] = [720, 540];
/// Each ball's centre on a table at y = 0, its radius, and its colour.
const BALLS: [([f64; 2], f64, [f64; 3]); 3] = [
    ([-0.55, -0.3], 1.0, [0.95, 0.36, 0.25]),
    ([1.15, 0.5], 0.62, [0.3, 0.62, 0.92]),
    ([-0.05, 1.35], 0.36, [1.0, 0.8, 0.28]),
];
const EYE: Vector = Vector([0.2, 3.0, 8.0]);
const LOOKED_AT: Vector = Vector([0.2, 0.68, 0.0]);
/// The tangent of half the angle of view, across.
const VIEW: f64 = 0.245;
const LIGHT: Vector = Vector([-0.55, 0.72, 0.42]);

pub fn named(preset: &str) -> SavedPhoto {
    let [width, height] = if preset == RAMP { [SIZE[0], SIZE[1] / 2] } else { SIZE };
    let pixel = |index: usize| {
        let [x, y] = [index % width, index / width].map(|along| (along as f64 + 0.5) / width as f64);
        let colour = if preset == RAMP {
            [1.0 - x; 3]
        } else {
            still_life(2.0 * x - 1.0, height as f64 / width as f64 - 2.0 * y)
        };
        colour.map(|channel| (255.0 * channel).round() as u8)
    };
    SavedPhoto {
        size: [width, height],
        pixels: (0..width * height).map(pixel).collect(),
        full_size: [width, height],
    }
}

fn balls() -> impl Iterator<Item = (Vector, f64, [f64; 3])> {
    BALLS.into_iter().map(|([x, z], radius, colour)| (Vector([x, radius, z]), radius, colour))
}

/// Three glossy balls on a white table, by one ray for each pixel.
fn still_life(across: f64, up: f64) -> [f64; 3] {
    let ahead = (LOOKED_AT - EYE).unit();
    let right = ahead.cross(Vector([0.0, 1.0, 0.0])).unit();
    let ray = (ahead + right * (VIEW * across) + right.cross(ahead) * (VIEW * up)).unit();
    let hit = |(centre, radius, colour): (Vector, f64, [f64; 3])| {
        let along = (centre - EYE).dot(ray);
        let depth = radius * radius - ((centre - EYE).dot(centre - EYE) - along * along);
        (depth > 0.0).then(|| (along - depth.sqrt(), centre, colour))
    };
    let Some((distance, centre, colour)) = balls().filter_map(hit).min_by(|a, b| a.0.total_cmp(&b.0)) else {
        let on_table = EYE + ray * (EYE.0[1] / -ray.0[1]);
        let nearness =
            |(centre, radius, _): (Vector, f64, _)| (radius / (centre - on_table).length()).powi(6);
        return [(0.45 + 0.55 * sunlight(on_table))
            * balls().map(|ball| 1.0 - 0.8 * nearness(ball)).product::<f64>(); 3];
    };
    let at = EYE + ray * distance;
    let normal = (at - centre).unit();
    let lit = normal.dot(LIGHT).max(0.0) * sunlight(at);
    let from_table = 0.26 * (-normal.0[1]).max(0.0);
    let gloss = (ray - normal * (2.0 * ray.dot(normal))).dot(LIGHT).max(0.0).powi(14);
    colour.map(|channel| {
        (channel * (0.14 + from_table + 0.95 * lit) + 0.75 * gloss * lit + 0.22 * lit * lit).min(1.0)
    })
}

/// From 0 in the middle of a shadow to 1 outside all of them. A shadow is softer the further it is from its ball.
fn sunlight(at: Vector) -> f64 {
    let past = |(centre, radius, _): (Vector, f64, _)| {
        let along = (centre - at).dot(LIGHT);
        let gap = (centre - at - LIGHT * along).length() - radius;
        if along > 0.0 { ease(0.5 + gap / (0.4 * along)) } else { 1.0 }
    };
    balls().map(past).product()
}
