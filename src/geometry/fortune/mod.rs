//! Fortune's sweep (1987), which finds the Voronoi diagram from the top down in O(n log n) time.
//!
//! A point that is nearer to a site above the sweep line than to the line itself already has its final cell.
//! The edge of that region is the *beach line*, made of arcs of parabolas. The *breakpoints* where arcs meet
//! trace the borders. At a *site event* a new arc splits the one above it. At a *circle event* an arc shrinks
//! to nothing, which leaves a corner of the diagram: the circumcentre of a Delaunay triangle.
//!
//! Events are ordered exactly, so level sites, grids and near ties need no tolerance. At equal heights
//! circle events come first, and sites go from left to right. Of duplicate sites the first is used.

mod beach_line;
mod height;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use beach_line::{Arc, BeachLine};
use height::Height;

use super::mesh::Mesh;
use super::mesh_editor::MeshEditor;
use super::predicates::orient;
use super::triangulation::distinct;
use super::{Point, Sink, Triangle, Triangulation, corners};

/// What the sweep does, in input indices. A circle event is named by the sites of three arcs in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The line reaches a site that is level with all before it, and its arc goes on the right.
    Level(u32),
    /// The line reaches a site, and its arc splits another. The fields are the new site, the site of the arc
    /// on the left of the split one, if there is any, and the site of the split arc.
    Site(u32, Option<u32>, u32),
    /// The middle arc will vanish when the line is at this height, unless something comes between.
    Scheduled([u32; 3], f64),
    /// The three arcs are no longer in a row.
    Cancelled([u32; 3]),
    /// The middle arc vanishes, with the line at this height.
    Circle([u32; 3], f64),
}

/// The Delaunay triangles whose centres the sweep finds, which [`voronoi::from_delaunay`] makes cells of.
///
/// [`voronoi::from_delaunay`]: super::voronoi::from_delaunay
pub fn sweep(sites: &[Point], steps: &mut impl Sink<Event>) -> Triangulation {
    let (order, duplicates) = distinct(sites, |a, b| Point::new(-a.y, a.x).cmp_xy(Point::new(-b.y, b.x)));
    let mut sweep = Sweep {
        sites,
        beach: BeachLine::default(),
        queue: BinaryHeap::new(),
        scheduled: 0,
        triangles: Vec::new(),
    };
    for &site in &order {
        let point = sites[site as usize];
        sweep.close_arcs_down_to(Some(Height::of_site(point)), steps);
        if point.y == sites[order[0] as usize].y {
            steps.report(|| Event::Level(site));
            sweep.beach.push(site);
        } else {
            sweep.open_arc(site, steps);
        }
    }
    sweep.close_arcs_down_to(None, steps);

    let mesh = if sweep.triangles.is_empty() {
        Mesh::of_chain(&order, 0)
    } else {
        Mesh::of_triangles(&sweep.triangles)
    };
    // Cocircular sites can be triangulated in several ways, and flipping picks the one that all the
    // algorithms share. Their triangles have the same centre, so the diagram does not change.
    let mut editor = MeshEditor::new(sites.to_vec(), mesh);
    editor.legalise(&mut editor.mesh.edges().collect(), |_| false);
    Triangulation::new(editor.mesh, duplicates, sites.len())
}

/// A circle event in the queue. The highest comes first, and of equals the earliest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CircleEvent {
    height: Height,
    /// Events are numbered in the order in which they are scheduled.
    id: Reverse<u32>,
    /// The arc that is to vanish.
    arc: Arc,
}

struct Sweep<'a> {
    sites: &'a [Point],
    beach: BeachLine,
    queue: BinaryHeap<CircleEvent>,
    /// How many circle events have been scheduled so far.
    scheduled: u32,
    triangles: Vec<Triangle>,
}

impl Sweep<'_> {
    /// Handles a site event: the arc above the site is split in two, with the new arc between the parts.
    fn open_arc(&mut self, site: u32, steps: &mut impl Sink<Event>) {
        let point = self.sites[site as usize];
        let above = self.beach.find(|pair| height::is_left_of_breakpoint(point, corners(self.sites, pair)));
        let split = self.beach[above].site;
        steps.report(|| Event::Site(site, self.beach[above].before.map(|arc| self.beach[arc].site), split));
        self.cancel(above, steps);
        let new = self.beach.insert_after(above, site);
        let rest = self.beach.insert_after(new, split);
        self.schedule(above, steps);
        self.schedule(rest, steps);
    }

    /// Handles the circle events at or above a height, or all that remain if there is no limit.
    fn close_arcs_down_to(&mut self, limit: Option<Height>, steps: &mut impl Sink<Event>) {
        while self.queue.peek().is_some_and(|next| limit.as_ref().is_none_or(|limit| next.height >= *limit)) {
            let Some(CircleEvent { height, id: Reverse(id), arc }) = self.queue.pop() else { return };
            // A cancelled event stays in the queue, but its arc no longer names it.
            if self.beach[arc].circle_event != Some(id) {
                continue;
            }
            let Some([a, b, c]) = self.beach.triple(arc) else { continue };
            steps.report(|| Event::Circle([a, b, c], height.rounded));
            self.triangles.push([a, c, b]);
            let neighbours = [self.beach[arc].before, self.beach[arc].after];
            for neighbour in neighbours.into_iter().flatten() {
                self.cancel(neighbour, steps);
            }
            self.beach.remove(arc);
            for neighbour in neighbours.into_iter().flatten() {
                self.schedule(neighbour, steps);
            }
        }
    }

    /// Queues an arc's circle event if it is shrinking, as it is when its site and those of its neighbours
    /// turn clockwise.
    fn schedule(&mut self, arc: Arc, steps: &mut impl Sink<Event>) {
        let Some(triple) = self.beach.triple(arc) else { return };
        let [a, b, c] = corners(self.sites, triple);
        if triple[0] != triple[2] && orient(a, b, c) < 0.0 {
            let height = Height::of_circle([a, c, b]);
            steps.report(|| Event::Scheduled(triple, height.rounded));
            self.scheduled += 1;
            self.beach[arc].circle_event = Some(self.scheduled);
            self.queue.push(CircleEvent { height, id: Reverse(self.scheduled), arc });
        }
    }

    /// Cancels an arc's circle event, if it has one, because its neighbours are about to change.
    fn cancel(&mut self, arc: Arc, steps: &mut impl Sink<Event>) {
        if self.beach[arc].circle_event.take().is_none() {
            return;
        }
        if let Some(triple) = self.beach.triple(arc) {
            steps.report(|| Event::Cancelled(triple));
        }
    }
}
