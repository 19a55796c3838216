//! The finished diagram, with its overlays.

use super::building::Building;
use super::probe::Reading;
use super::{SHOW_BISECTORS, SHOW_CENTRES, SHOW_DUAL, SHOW_UNBOUNDED, TEAM_COUNT, TEAMS, text};
use crate::geometry::{Bounds, Point, corners, ring_sides};
use crate::kit::cells::{self, FRAME};
use crate::kit::common::DETAILED_POINTS;
use crate::kit::drawing::caption;
use crate::kit::{Scene, State};
use crate::scene::{Marker, Role, Shape, Style};
use crate::sorting::Sorting;

/// The tint of no team, and then of each team.
const TEAM_TINTS: [usize; TEAM_COUNT as usize + 1] = [9, 0, 1, 4];
/// With more sites than this, whole bisectors would hide the diagram.
const MAX_BISECTED_SITES: usize = 100;

impl Building {
    pub fn draw_diagram(&self, scene: &mut Scene, state: &State) {
        let cells = &self.cells;
        let teams = state.get(TEAMS);
        let team = |site: usize| teams.get(site).map_or(0, |&team| team.min(TEAM_COUNT) as usize);
        let in_teams = teams.iter().any(|&team| team > 0);
        let tint = |site: usize| if in_teams { TEAM_TINTS[team(site)] } else { cells.tints[site] };
        // A selection dims every cell but its own and its neighbours'.
        let is_lit = |site: usize| {
            self.selected.is_none_or(|own| own == site || cells.neighbours[own].contains(&(site as u32)))
        };
        cells.fill(scene, |site| is_lit(site).then(|| tint(site)), 1.0);
        cells.fill(scene, |site| (!is_lit(site)).then(|| tint(site)), 0.2);
        scene.rings([cells.bounds.corners()], FRAME);
        if state.get(SHOW_BISECTORS) && cells.sites.len() <= MAX_BISECTED_SITES {
            self.draw_bisectors(scene);
        }
        cells.draw_borders(scene);
        if state.get(SHOW_UNBOUNDED) {
            self.mark_unbounded(scene);
        }
        let front = cells.diagram.borders().filter(|border| {
            let [a, b] = border.sites.map(|site| team(site as usize));
            a != b && a.min(b) > 0
        });
        scene.lines(front.map(|border| border.ends), Style::line(Role::Ink, 5.0)).named(text::FRONT);
        if let Some(site) = self.selected {
            self.draw_selection(scene, site);
        }
        if state.get(SHOW_DUAL) {
            self.draw_dual(scene, 1.0);
        }
        if state.get(SHOW_CENTRES) {
            self.draw_vertices(scene, self.vertices());
        }
        if let Some(reading) = Reading::of(self, state) {
            reading.draw(scene);
        }
    }

    fn draw_bisectors(&self, scene: &mut Scene) {
        let pairs = self.neighbour_pairs().into_iter();
        let lines = pairs.flat_map(|pair| self.bisector(pair.map(|site| site as usize)));
        scene.lines(lines, Style::line(Role::Guide, 1.0).dashed().faded(0.7)).named(text::BISECTOR);
    }

    fn draw_selection(&self, scene: &mut Scene, site: usize) {
        let cells = &self.cells;
        scene.rings(cells.diagram.cell(site), Style::line(Role::Current, 4.0)).named(text::SELECTED);
        let spokes = cells.neighbours[site].iter().map(|&other| corners(&cells.sites, [site as u32, other]));
        scene.lines(spokes, Style::line(Role::Guide, 2.0)).named(text::NEIGHBOUR);
    }

    /// The pairs of sites whose cells share a border in the box.
    fn neighbour_pairs(&self) -> Vec<[u32; 2]> {
        let lists = (0..).zip(&self.cells.neighbours);
        lists
            .flat_map(|(site, near)| {
                near.iter().filter(move |&&other| site < other).map(move |&other| [site, other])
            })
            .collect()
    }

    /// Joins neighbouring sites, and dashes each Delaunay edge whose border is not in the box.
    pub fn draw_dual(&self, scene: &mut Scene, opacity: f64) {
        let sites = &self.cells.sites;
        let style = Style::line(Role::Guide, 1.8).faded(opacity);
        let name = if self.dual.is_some() { text::DELAUNAY_EDGE } else { text::NEIGHBOUR };
        scene.add(Shape::Edges(sites.clone(), self.neighbour_pairs().into()), style).named(name);
        let edges = self.dual.iter().flat_map(|dual| dual.unsorted_edges());
        let apart = edges.filter(|&[a, b]| self.cells.neighbours[a as usize].binary_search(&b).is_err());
        scene
            .add(Shape::Edges(sites.clone(), apart.collect()), style.dashed().faded(0.6))
            .named(text::NO_BORDER);
    }

    pub fn draw_vertices(&self, scene: &mut Scene, vertices: Vec<Point>) {
        scene
            .add(Shape::Marks(Marker::Diamond, 4.5, vertices.into()), Style::solid(Role::Rejected))
            .named(cells::CORNER);
    }

    /// The points in the box where three cells or more meet.
    fn vertices(&self) -> Vec<Point> {
        let mut ends: Vec<Point> = self.cells.diagram.borders().flat_map(|border| border.ends).collect();
        ends.order_by(|a, b| a.cmp_xy(*b));
        let rounding = self.rounding();
        ends.chunk_by(|a, b| a.distance(*b) <= rounding)
            .filter(|same| same.len() >= 3)
            .map(|same| same[0])
            .collect()
    }

    /// Lengths that differ by no more than this differ only by rounding.
    pub fn rounding(&self) -> f64 {
        1e-13 * self.cells.bounds.magnitude()
    }

    /// Dashes the box where it cuts off an unbounded cell, and writes ∞ by each such cell's longest cut.
    fn mark_unbounded(&self, scene: &mut Scene) {
        let cells = &self.cells;
        let Bounds { min, max } = cells.bounds;
        let on_box = |&[a, b]: &[Point; 2]| {
            (a.x == b.x && [min.x, max.x].contains(&a.x)) || (a.y == b.y && [min.y, max.y].contains(&a.y))
        };
        let mut cuts = Vec::new();
        let mut signs = Vec::new();
        let unbounded = (0..cells.sites.len()).filter(|&site| cells.diagram.is_unbounded(site));
        for site in unbounded.take(DETAILED_POINTS) {
            let sides = cells.diagram.cell(site).flat_map(ring_sides).filter(on_box);
            let longest = sides.clone().max_by(|a, b| a[0].distance(a[1]).total_cmp(&b[0].distance(b[1])));
            signs.extend(longest.map(|[a, b]| caption(a.towards(b, 0.5), (b - a).left(), 4.0, "∞".into())));
            cuts.extend(sides);
        }
        // A line in the background's colour hides the solid box between the dashes.
        scene.lines(cuts.clone(), Style::line(Role::Ground, 2.0));
        scene.lines(cuts, Style::line(Role::Waiting, 1.4).dashed()).named(text::UNBOUNDED);
        scene.labels(signs, Role::Ink, 14.0);
    }
}
