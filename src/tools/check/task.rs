//! Holding a submission to the points or the polygon that were set.

use crate::formats::Input;
use crate::geometry::check::Fault;
use crate::geometry::findings::{Finding, findings};
use crate::geometry::nearest::Tree;
use crate::geometry::voronoi::Metric;
use crate::geometry::{Bounds, Duplicate, Point, Triangle, outline_of, polygon};
use crate::kit::Error;
use crate::words::say;

use super::text;

/// A point that was handed in stands for a set one that is this near, as a part of the largest coordinate. Programs often
/// print only six digits.
const PRINTING_ERROR: f64 = 1e-5;
/// Far from the origin that would be too lenient, so it is never more than this part of the task's size.
const LARGEST_ERROR: f64 = 1e-4;

/// The points to show, which are those handed in and then any that are missing, and what is wrong.
pub struct Held {
    pub points: Vec<Point>,
    pub findings: Vec<Finding>,
    /// The polygon's sides, if one was set.
    pub outline: Option<Vec<[u32; 2]>>,
}

/// Whether the task is a polygon by its own form: it has several rings, or one that ends where it began.
pub fn has_rings(task: &Input) -> bool {
    !task.ring_starts.is_empty() || (task.points.len() > 3 && task.points.first() == task.points.last())
}

pub fn hold(handed_in: &Input, task: &Input, is_polygon: bool) -> Result<Held, Error> {
    let bounds = Bounds::around(task.points.iter().copied()).ok_or(Error::Refused(say!(text::EMPTY_TASK)))?;
    let reach = (PRINTING_ERROR * bounds.magnitude()).min(LARGEST_ERROR * bounds.extent());
    let tree = Tree::new(&task.points);
    let set_point = |p: Point| {
        Some(task.points[tree.nearest(p, Metric::Euclidean, reach.max(f64::MIN_POSITIVE))?.1 as usize])
    };
    let matches: Vec<Option<Point>> = handed_in.points.iter().map(|&p| set_point(p)).collect();

    // The task's points follow those handed in, so each is a duplicate of the one that stands for it, or else is missing.
    let mut points: Vec<Point> =
        handed_in.points.iter().zip(&matches).map(|(&p, set)| set.unwrap_or(p)).collect();
    let given = points.len();
    let all = [&points[..], &task.points].concat();
    let mut index_of: Vec<Option<u32>> =
        (0..all.len()).map(|index| (index < given).then_some(index as u32)).collect();
    let mut first = Vec::from_iter(0..all.len());
    Duplicate::among(&all)
        .iter()
        .for_each(|duplicate| first[duplicate.point as usize] = duplicate.first as usize);
    let mut found = Vec::new();
    for index in given..all.len() {
        index_of[index] = index_of[first[index]].or_else(|| {
            points.push(all[index]);
            found.push(Finding::MissingPoint(points.len() as u32 - 1));
            Some(points.len() as u32 - 1)
        });
    }
    let mut is_used = vec![false; given];
    handed_in
        .triangles
        .iter()
        .flatten()
        .for_each(|&corner| _ = is_used.get_mut(corner as usize).map(|is_used| *is_used = true));
    found.extend(
        (0..given)
            .filter(|&index| is_used[index] && matches[index].is_none())
            .map(|index| Finding::ExtraPoint(index as u32)),
    );

    let renumbered =
        |triangle: &Triangle| triangle.map(|corner| index_of[given + corner as usize].unwrap_or_default());
    let cover = if is_polygon {
        let filled = polygon::fill(&task.points, &task.ring_starts)
            .ok()
            .filter(|filled| filled.points.len() == task.points.len() && !filled.triangles.is_empty());
        filled.ok_or(Error::Refused(say!(text::BAD_POLYGON)))?.triangles
    } else {
        crate::geometry::delaunay::triangulate(&task.points).triangles()
    };
    let outline = outline_of(&Vec::from_iter(cover.iter().map(renumbered)));
    // Wrong points make every other fault beside the point. The submission's own edges waive nothing.
    if found.is_empty() {
        found = findings(&points, &handed_in.triangles, &[], Some(&outline));
        // A point that is only listed, such as a giant triangle's corner, does no harm.
        found.retain(|finding| !matches!(*finding, Finding::Fault(Fault::Unused(point)) if matches[point as usize].is_none()));
    }
    Ok(Held { points, findings: found, outline: is_polygon.then_some(outline) })
}
