//! How links, flags and presets spell numbers and geometry.

use super::Error;
use crate::decimal;
use crate::formats::{Input, Problem, ReadError, coordinate, excerpt};
use crate::geometry::{Bounds, MAX_POINTS, MIN_COORDINATE, Point};

/// The version of the algorithms and defaults, in links and in JSON results.
pub const VERSION: u32 = 1;

pub fn parse_switch(text: &str) -> Option<bool> {
    match text {
        "" | "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

/// Exactly `N` coordinates with commas between them.
pub fn numbers<const N: usize>(text: &str) -> Option<[f64; N]> {
    let items = text.split(',').take(N + 1).map(|item| coordinate(decimal::parse(item.trim())?).ok());
    items.collect::<Option<Vec<f64>>>()?.try_into().ok()
}

/// The shortest spelling that reads back as the same number.
pub fn written(value: f64) -> String {
    if value == 0.0 || (1e-5..1e16).contains(&value.abs()) {
        decimal::plain(value)
    } else {
        decimal::scientific(value, None)
    }
}

pub fn joined(values: &[f64]) -> String {
    values.iter().map(|&value| written(value)).collect::<Vec<_>>().join(",")
}

/// Rings of points: `0,0;4,0;0,4_1,1;1,2;2,1`.
pub fn parse_rings(text: &str) -> Result<Input, Error> {
    if text.bytes().filter(|byte| b";_".contains(byte)).count() >= MAX_POINTS {
        return Err(Error::Read(ReadError::from(Problem::TooManyPoints)));
    }
    let mut count = 0;
    let mut point = |pair: &str| {
        count += 1;
        numbers(pair).map(Point::from).ok_or_else(|| Error::BadPoint(count, excerpt(pair)))
    };
    let rings = text.split('_').map(|ring| items(ring).map(&mut point).collect());
    Ok(Input::of_rings(&rings.collect::<Result<Vec<_>, _>>()?))
}

/// Some geometry with the edges and the triangles that a link lists.
pub fn with_joins(mut input: Input, edges: Option<&str>, triangles: Option<&str>) -> Result<Input, Error> {
    fn indices<const N: usize>(text: &str) -> Option<[u32; N]> {
        text.split(',')
            .take(N + 1)
            .map(|index| index.trim().parse().ok())
            .collect::<Option<Vec<u32>>>()?
            .try_into()
            .ok()
    }
    let count = input.points.len();
    let edge = |(place, pair)| {
        indices(pair)
            .filter(|ends| ends.iter().all(|&end| (end as usize) < count))
            .ok_or(Problem::BadEdge(place))
    };
    let refused = |problem: Problem| Error::Read(problem.into());
    input.edges =
        items(edges.unwrap_or_default()).enumerate().map(edge).collect::<Result<_, _>>().map_err(refused)?;
    input.triangles = items(triangles.unwrap_or_default())
        .map(indices)
        .collect::<Option<_>>()
        .ok_or(refused(Problem::BadTriangles))?;
    Ok(input)
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(';').filter(|item| !item.trim().is_empty())
}

/// Reads `xmin,ymin,xmax,ymax`.
pub fn parse_bounds(text: &str) -> Option<Bounds> {
    let [xmin, ymin, xmax, ymax] = numbers(text)?;
    let bounds = Bounds::new(xmin, ymin, xmax, ymax);
    // A box must be much larger than the rounding of its coordinates to hold anything.
    let least = (1e-12 * bounds.magnitude()).max(1e12 * MIN_COORDINATE);
    (bounds.size().x.min(bounds.size().y) >= least).then_some(bounds)
}
