//! The surface that a state asks for: through scattered heights, or within an error of a heightmap.

use super::{ERROR, HILLS, INTERVAL, SCALE, text};
use crate::formats::{Content, HeightGrid};
use crate::generate::island::GradientNoise;
use crate::generate::terrain::{self, Contour, Insertion, Interpolation, Surface, TerrainError};
use crate::geometry::{Bounds, Duplicate, MAX_POINTS, Point, Sink};
use crate::kit::common::{self, PRESET};
use crate::kit::drawing::numbered_point;
use crate::kit::{Error, State};
use crate::words::{Message, say};

/// Every insertion is a step until the mesh has this many vertices. After that there is one for each third more.
const SINGLE_INSERTIONS: usize = 30;
/// A mesh with more vertices than this is no step.
const MAX_WATCHED_VERTICES: usize = 30_000;
/// An interval that is chosen to suit gives at most this many levels.
const USUAL_LEVELS: f64 = 16.0;

/// Heights that survey files write where they have none.
const NO_DATA: [f64; 3] = [-999.0, -9_999.0, -32_768.0];

pub struct Ground {
    pub surface: Surface,
    /// The lowest and the highest height.
    pub range: [f64; 2],
    pub bounds: Bounds,
    pub break_lines: Vec<[u32; 2]>,
    pub simplifying: Option<Simplifying>,
    pub interval: f64,
    pub contours: Vec<Contour>,
    pub warnings: Vec<Message>,
}

/// How a heightmap became the mesh.
pub struct Simplifying {
    pub grid: HeightGrid,
    pub insertions: Vec<Insertion>,
    /// The error that is left.
    pub error: f64,
}

/// Keeps the insertions that are steps.
#[derive(Default)]
struct Watched {
    kept: Vec<Insertion>,
    count: usize,
}

impl Sink<Insertion> for Watched {
    fn report(&mut self, insertion: impl FnOnce() -> Insertion) {
        let vertices = 4 + self.count;
        let is_due = vertices < SINGLE_INSERTIONS
            || self.kept.last().is_some_and(|last| 3 * vertices >= 4 * last.vertex);
        self.kept.extend((is_due && vertices <= MAX_WATCHED_VERTICES).then(insertion));
        self.count += 1;
    }
}

impl Ground {
    pub fn of(state: &State) -> Result<Self, Error> {
        let mut warnings = Vec::new();
        let is_example = state.own.is_none() && state.text(PRESET.name()) == HILLS;
        let (surface, simplifying) = match state.extras.content() {
            Some(Content::Grid(grid)) => simplified(grid, state),
            _ if is_example => simplified(hills(), state),
            _ => through_points(state, &mut warnings).map(|surface| (surface, None)),
        }?;
        let extreme =
            |choose: fn(f64, f64) -> f64| surface.heights().iter().copied().reduce(choose).unwrap_or(0.0);
        let range = [extreme(f64::min), extreme(f64::max)];
        if surface.triangles().is_empty() && !surface.points().is_empty() {
            warnings.push(common::why_no_triangles(
                surface.points().len() - Duplicate::among(surface.points()).len(),
            ));
        }
        let lowest = range[0] / state.get(SCALE);
        warnings.extend(NO_DATA.contains(&lowest.round()).then(|| say!(text::LIKE_NO_DATA, lowest)));
        let (interval, contours) = contours_of(&surface, range, state.get(INTERVAL))?;
        Ok(Self {
            bounds: common::bounds_of(surface.points(), state),
            break_lines: if simplifying.is_some() { Vec::new() } else { state.input().edges.to_vec() },
            surface,
            range,
            simplifying,
            interval,
            contours,
            warnings,
        })
    }

    /// From 0 at the lowest point to 1 at the highest.
    pub fn share_of(&self, height: f64) -> f64 {
        (height - self.range[0]) / (self.range[1] - self.range[0]).max(f64::MIN_POSITIVE)
    }
}

fn refusal(error: TerrainError) -> Error {
    Error::Refused(match error {
        TerrainError::BadPoint(index) => say!(text::BAD_HEIGHT, numbered_point(index)),
        _ => say!(text::TOO_MANY_POINTS, MAX_POINTS),
    })
}

fn through_points(state: &State, warnings: &mut Vec<Message>) -> Result<Surface, Error> {
    let input = state.input();
    let columns = state.given_columns();
    let mut given: Vec<Option<f64>> = columns
        .iter()
        .flat_map(|columns| columns.column(0, input.points.len()))
        .map(|cell| cell.number())
        .collect();
    given.resize(input.points.len(), None);
    given.iter_mut().flatten().for_each(|height| *height *= state.get(SCALE));
    if let Some(first) = given.iter().position(Option::is_none) {
        let (points, heights): (Vec<Point>, Vec<f64>) =
            input.points.iter().zip(&given).filter_map(|(&at, &height)| Some((at, height?))).unzip();
        let others = Surface::new(&points, &heights, &[]).map_err(refusal)?;
        warnings.push(say!(text::DRAPED, given.len() - points.len(), numbered_point(first)));
        for (height, &at) in given.iter_mut().zip(input.points.iter()) {
            *height = height.or_else(|| others.height_near(at, Interpolation::Linear));
        }
    }
    let heights: Vec<f64> =
        given.into_iter().collect::<Option<_>>().ok_or_else(|| Error::Refused(say!(text::NO_HEIGHTS)))?;
    let mut clashes = Duplicate::among(&input.points);
    clashes.retain(|duplicate| heights[duplicate.point as usize] != heights[duplicate.first as usize]);
    warnings.extend(common::warn_of_duplicates(&clashes, &input.points));
    Surface::new(&input.points, &heights, &input.edges).map_err(refusal)
}

fn simplified(grid: HeightGrid, state: &State) -> Result<(Surface, Option<Simplifying>), Error> {
    let mut watched = Watched::default();
    let mesh =
        terrain::simplify_with(&grid.heights, grid.size, state.get(ERROR), &mut watched).map_err(refusal)?;
    let points = mesh.pixels.iter().map(|pixel| {
        Point::from([0, 1].map(|axis| grid.origin[axis] + grid.spacing[axis] * f64::from(pixel[axis])))
            .flushed()
    });
    let heights = mesh.heights.iter().map(|height| height * state.get(SCALE)).collect();
    let surface = Surface::of_triangles(points.collect(), heights, mesh.triangles);
    Ok((surface, Some(Simplifying { grid, insertions: watched.kept, error: mesh.error })))
}

/// An interval of 0 stands for the first of 1, 2, 5, 10 and so on that gives few enough contours.
fn contours_of(
    surface: &Surface,
    [low, high]: [f64; 2],
    interval: f64,
) -> Result<(f64, Vec<Contour>), Error> {
    let too_many = |interval: f64| Error::Refused(say!(text::TOO_MANY_CONTOURS, interval, MAX_POINTS));
    if interval > 0.0 {
        return Ok((interval, surface.contours(interval).map_err(|_| too_many(interval))?));
    }
    let least = Some((high - low) / USUAL_LEVELS)
        .filter(|&least| least > 1e-12 * high.abs().max(low.abs()))
        .unwrap_or(high.abs().max(1.0));
    let power = libm::floor(libm::log10(least)) as i32;
    let round = (power..power + 4)
        .flat_map(|power| [1, 2, 5].map(|digit| format!("{digit}e{power}").parse().unwrap_or(1.0)));
    let mut traced = round
        .filter(|&interval| interval >= least)
        .filter_map(|interval| Some((interval, surface.contours(interval).ok()?)));
    Ok(traced.next().unwrap_or((least, Vec::new())))
}

/// A heightmap of ridges beside a plain, so that some parts need many triangles and others few.
fn hills() -> HeightGrid {
    const SIZE: [usize; 2] = [321, 241];
    const SPACING: f64 = 5.0;
    let noise = GradientNoise::new(4, "hills");
    let height = |pixel: usize| {
        let at = Point::new((pixel % SIZE[0]) as f64, (pixel / SIZE[0]) as f64) * 0.01;
        let upland = (0.15 + 0.28 * at.x + 0.8 * noise.at(at * 0.7 + Point::new(9.0, 4.0))).max(0.05);
        let ridge = 1.0 - 1.3 * noise.fractal(at * 1.1, 2).abs() + 0.25 * noise.fractal(at * 3.0, 3);
        (3_000.0 * upland * upland * ridge).round() / 10.0
    };
    HeightGrid {
        size: SIZE,
        heights: (0..SIZE[0] * SIZE[1]).map(height).collect(),
        origin: [0.0; 2],
        spacing: [SPACING; 2],
    }
}
