//! The three pictures: a turn on the grid, the gaps, and the finished sample as trees.

use super::recording::{Recording, Snapshot};
use super::text;
use crate::geometry::poisson::Event;
use crate::geometry::{Bounds, Circle, Point, corners};
use crate::kit::drawing::{DOT_RADIUS, NAME_SIZE, caption};
use crate::kit::{Frame, Scene};
use crate::scene::{Marker, Role, Shape, Style, ease};

const MEADOW: Style = Style::fill(Role::Accepted, 0.08);
/// The grid's lines in one direction are left out if there are more than this.
const MAX_GRID_LINES: usize = 400;
/// The circles of the annulus are polygons whose corners are this many degrees apart.
const ARC_DEGREES: i32 = 5;

/// Writes the number of a point that the step's sentence names.
fn label(scene: &mut Scene, index: usize, at: Point) {
    scene.labels([caption(at, Point::new(1.0, 1.0), 13.0, (index + 1).to_string())], Role::Ink, NAME_SIZE);
}

impl Recording {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        match self.snapshot(frame.step) {
            _ if frame.step == self.stages.last() => self.draw_trees(&mut scene, frame),
            Some(snapshot @ Snapshot { event: None | Some(Event::Filled), .. }) => {
                self.draw_gaps(&mut scene, snapshot);
            }
            snapshot => {
                self.draw_grid(&mut scene);
                self.ground.outline(&mut scene, Point::default());
                if let Some(snapshot) = snapshot {
                    self.draw_turn(&mut scene, snapshot, frame);
                }
            }
        }
        scene
    }

    /// The copies of some points in the eight neighbouring tiles, out to a margin. Only a tile has copies.
    fn copies(&self, points: &[Point], margin: f64) -> Vec<Point> {
        let mut copies = Vec::new();
        if !self.options.tile {
            return copies;
        }
        let size = self.ground.bounds.size();
        let visible = self.ground.bounds.grown(margin);
        for row in -1..2_i32 {
            for column in -1..2_i32 {
                if row == 0 && column == 0 {
                    continue;
                }
                let shift = Point::new(f64::from(column) * size.x, f64::from(row) * size.y);
                copies
                    .extend(points.iter().map(|&point| point + shift).filter(|&copy| visible.contains(copy)));
            }
        }
        copies
    }

    fn draw_trees(&self, scene: &mut Scene, frame: Frame) {
        let bounds = self.ground.bounds;
        let tree_size = 0.4 * self.options.radius.min(bounds.extent() / 8.0);
        self.ground.fill(scene, Point::default(), MEADOW);
        self.ground.outline(scene, Point::default());
        let copies = self.copies(&self.points, self.tile_margin());
        scene
            .add(Shape::Stamps(Marker::Tree, tree_size, copies.into()), Style::fill(Role::Waiting, 0.7))
            .named(text::COPY);

        let mut trees = self.points.to_vec();
        let mut close_pairs = Vec::new();
        if let Some(other) = &self.comparison {
            let shift = self.ground.beside();
            let uniform: Vec<Point> = other.uniform.iter().map(|&point| point + shift).collect();
            self.ground.fill(scene, shift, MEADOW);
            self.ground.outline(scene, shift);
            close_pairs.extend(other.close_pairs.iter().map(|&pair| corners(&uniform, pair)));
            trees.extend(uniform);
            let top = Point::new(bounds.centre().x, bounds.max.y);
            let up = Point::new(0.0, 1.0);
            let titles = [(top, text::POISSON), (top + shift, text::UNIFORM)]
                .map(|(at, title)| caption(at, up, 14.0, frame.write(title)));
            scene.labels(titles, Role::Ink, NAME_SIZE);
        }
        scene
            .add(Shape::Stamps(Marker::Tree, tree_size, trees.into()), Style::fill(Role::Accepted, 1.0))
            .named(text::TREE);
        scene.lines(close_pairs, Style::line(Role::Rejected, 2.0)).named(text::CLOSE_PAIR);
    }

    /// Paints the ground red and covers it with a disc round each point, so that only the gaps stay red.
    fn draw_gaps(&self, scene: &mut Scene, Snapshot { event, made, .. }: Snapshot) {
        let radius = self.options.radius;
        let discs =
            |points: &[Point]| points.iter().map(|&centre| Circle { centre, radius }).collect::<Vec<_>>();
        let points = &self.points[..made];
        let (thrown, added) = points.split_at(self.thrown());
        let with_copies = [points, &self.copies(points, radius)].concat();
        self.ground.fill(scene, Point::default(), Style::fill(Role::Rejected, 1.0)).named(text::GAP);
        scene.circles(discs(&with_copies), Style::fill(Role::Ground, 1.0));
        scene.circles(discs(thrown), Style::line(Role::Waiting, 0.8).faded(0.35));
        self.ground.outline(scene, Point::default());
        scene.dots(thrown, Role::Waiting, DOT_RADIUS).named(text::RETIRED_POINT);
        if event.is_none() {
            // Most gaps are too small to find without a ring round them.
            let gaps = self.points[made..].into();
            scene.add(Shape::Marks(Marker::Dot, 12.0, gaps), Style::line(Role::Rejected, 1.6));
        } else {
            let newest = discs(&points[made - 1..]);
            scene.circles(newest, Style::line(Role::Accepted, 1.6).filled(Role::Accepted, 0.1));
            scene.dots(added, Role::Accepted, DOT_RADIUS).named(text::NEW_POINT);
            label(scene, made - 1, points[made - 1]);
        }
    }

    fn draw_grid(&self, scene: &mut Scene) {
        let Bounds { min, max } = self.ground.bounds;
        let cell = self.cell_size();
        let positions = |from: f64, to: f64, side: f64| {
            let count = ((to - from) / side) as usize;
            let drawn = if count <= MAX_GRID_LINES { count } else { 0 };
            (1..=drawn).map(move |k| from + k as f64 * side)
        };
        let vertical = positions(min.x, max.x, cell.x).map(|x| [Point::new(x, min.y), Point::new(x, max.y)]);
        let horizontal =
            positions(min.y, max.y, cell.y).map(|y| [Point::new(min.x, y), Point::new(max.x, y)]);
        scene
            .lines(vertical.chain(horizontal), Style::line(Role::Waiting, 0.8).faded(0.35))
            .named(text::GRID);
    }

    /// Draws the block of cells that could hold a point within the radius of a candidate.
    fn draw_checked_cells(&self, scene: &mut Scene, candidate: Point) {
        let bounds = self.ground.bounds;
        let cell = self.cell_size();
        let span = |at: f64, from: f64, side: f64| {
            let own_cell = ((at - from) / side).floor();
            let reach = (self.options.radius / side).ceil();
            [from + (own_cell - reach) * side, from + (own_cell + reach + 1.0) * side]
        };
        let [left, right] = span(candidate.x, bounds.min.x, cell.x);
        let [bottom, top] = span(candidate.y, bounds.min.y, cell.y);
        let block = Bounds::new(left, bottom, right, top)
            .corners()
            .map(|corner| if self.options.tile { corner } else { bounds.clamp(corner) });
        scene.rings([block], Style::line(Role::Guide, 1.0).filled(Role::Guide, 0.09)).named(text::CHECKED);
    }

    fn draw_turn(&self, scene: &mut Scene, Snapshot { event, made, thrower }: Snapshot, frame: Frame) {
        let radius = self.options.radius;
        let t = ease(frame.moment);
        let newest = self.points[made - 1];
        let thrower_index = thrower as usize;
        let thrower = self.points[thrower_index];
        let is_throwing = event != Some(Event::Started);
        if is_throwing {
            let grown = if matches!(event, Some(Event::Picked(_))) { t } else { 1.0 };
            self.draw_annulus(scene, thrower, grown);
        }
        match event {
            Some(Event::TooClose(candidate, other)) => {
                self.draw_checked_cells(scene, candidate);
                let circle = Circle { centre: candidate, radius: radius * t };
                scene.circles([circle], Style::line(Role::Rejected, 1.6).dashed());
                let neighbour = self.nearest_copy(self.points[other as usize], candidate);
                scene.lines([[candidate, neighbour]], Style::line(Role::Rejected, 3.0));
                label(scene, other as usize, neighbour);
            }
            Some(Event::Accepted) => {
                self.draw_checked_cells(scene, newest);
                let circle = Circle { centre: newest, radius: radius * t };
                scene.circles([circle], Style::line(Role::Accepted, 1.8));
            }
            _ => {}
        }
        scene.crosses(self.misses(frame.step), Role::Rejected, 4.5).named(text::REJECTED);
        self.draw_points(scene, frame.step);
        if is_throwing {
            scene.spotlight(thrower, Role::Current).named(text::THROWER);
            label(scene, thrower_index, thrower);
        }
        if matches!(event, Some(Event::Started | Event::Accepted)) {
            scene.spotlight(newest, Role::Accepted).named(text::NEW_POINT);
            label(scene, made - 1, newest);
        }
    }

    /// Draws the annulus from r to 2r that candidates land in, at the fraction `grown` of its size.
    fn draw_annulus(&self, scene: &mut Scene, centre: Point, grown: f64) {
        let circle = |radius: f64, winding: f64| {
            let corner = |k: i32| {
                let angle = winding * f64::from(ARC_DEGREES * k).to_radians();
                centre + Point::from_angle(angle) * (radius * grown)
            };
            (0..360 / ARC_DEGREES).map(corner).collect::<Vec<_>>()
        };
        // The inner circle winds the other way, which makes it a hole.
        let annulus = [circle(2.0 * self.options.radius, 1.0), circle(self.options.radius, -1.0)];
        scene.rings(annulus, Style::line(Role::Current, 1.4).filled(Role::Current, 0.16)).named(text::RING);
    }

    /// The candidates that have been rejected in a step's turn, up to and including that step.
    fn misses(&self, step: usize) -> Vec<Point> {
        let (_, attempt) = self.stages.locate(step);
        let turn = &self.snapshots[step - attempt - 1..step];
        let miss = |snapshot: &Snapshot| match snapshot.event {
            Some(Event::Outside(candidate) | Event::TooClose(candidate, _)) => Some(candidate),
            _ => None,
        };
        turn.iter().filter_map(miss).collect()
    }

    /// Draws the points made by a step: their copies, the retired ones and the active ones.
    fn draw_points(&self, scene: &mut Scene, step: usize) {
        let is_active = self.active(step);
        let points = &self.points[..is_active.len()];
        let mut active = Vec::new();
        let mut retired = Vec::new();
        for (index, &point) in points.iter().enumerate() {
            if is_active[index] {
                active.push(point);
            } else {
                retired.push(point);
            }
        }
        scene.dots(self.copies(points, self.options.radius), Role::Waiting, 3.0).named(text::COPY);
        scene.dots(retired, Role::Waiting, DOT_RADIUS).named(text::RETIRED_POINT);
        scene.dots(active, Role::Ink, DOT_RADIUS).named(text::ACTIVE);
    }
}
