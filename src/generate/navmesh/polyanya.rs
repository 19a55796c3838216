//! Polyanya (Cui, Harabor and Grastien, 2017): A* on a mesh that finds the true shortest path.
//!
//! A* over triangles must guess where the path crosses each side. Here a node is an *interval* of a side, together
//! with its *root*: the last corner of the path, from which all of the interval can be seen. Nothing is guessed, since
//! the way to any point of the interval is the way to the root and then a straight line.
//!
//! ```text
//!          c            Looking through ab into the next triangle splits the view at its far corner, c.
//!        /   \          If c is a corner of an obstacle it also becomes a root, which looks into the
//!     a -[===]- b       shadow behind it.
//!         \ /
//!         root
//! ```
//!
//! The paper stores an interval's ends, which are rounded. Here it is bounded by two rays through vertices, so every
//! decision is an exact orientation test. Only the order of the search depends on rounded lengths.

use rustc_hash::FxHashMap;

use super::Pathfinder;
use crate::generate::graph::PriorityQueue;
use crate::geometry::mesh::Edge;
use crate::geometry::predicates::orient;
use crate::geometry::{Point, Sink};

/// One look through a side of a triangle.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tools"), allow(dead_code))]
pub(crate) struct Glance {
    /// The path from the start to the root.
    pub route: Vec<Point>,
    /// The interval's left and right end.
    pub interval: [Point; 2],
    /// The least length of a path to the goal that goes this way.
    pub total: f64,
}

/// The start, or a corner and the best way to it so far.
struct Root {
    at: Point,
    /// The distance walked to it.
    cost: f64,
    parent: Option<u32>,
    /// Whether a shorter way to the same corner has been found since.
    is_beaten: bool,
}

/// One side of a view from a root.
#[derive(Clone, Copy)]
enum Ray {
    /// It passes through this side's origin.
    Through(Edge),
    /// It goes on in the direction in which the root was reached.
    Onwards,
}

/// A view from a root into the triangle that has `entry` as a side. That side runs from left to right.
#[derive(Clone, Copy)]
struct View {
    root: u32,
    entry: Edge,
    left: Ray,
    right: Ray,
}

#[derive(Clone, Copy)]
enum Node {
    View(View),
    /// A root at a corner, whose shadow has yet to be looked into.
    Turn {
        root: u32,
        corner: u32,
    },
}

pub(super) struct Search<'a> {
    mesh: &'a Pathfinder,
    goal: Point,
    goal_triangles: Vec<u32>,
    roots: Vec<Root>,
    /// The best root at each corner that has been seen.
    root_at: FxHashMap<u32, u32>,
    nodes: Vec<Node>,
    open: PriorityQueue,
    /// The length and the last root of the best whole path so far.
    best: Option<(f64, u32)>,
}

impl<'a> Search<'a> {
    pub fn new(mesh: &'a Pathfinder, goal: Point, goal_triangles: Vec<u32>) -> Self {
        Self {
            mesh,
            goal,
            goal_triangles,
            roots: Vec::new(),
            root_at: FxHashMap::default(),
            nodes: Vec::new(),
            open: PriorityQueue::default(),
            best: None,
        }
    }

    /// Takes the most promising node again and again, until none promises a shorter path than the best found.
    pub fn run(
        mut self,
        start: Point,
        triangles: &[u32],
        steps: &mut impl Sink<Glance>,
    ) -> Option<Vec<Point>> {
        self.roots.push(Root { at: start, cost: 0.0, parent: None, is_beaten: false });
        for side in triangles.iter().flat_map(|&triangle| Edge::all_of(triangle)) {
            if orient(self.mesh.origin(side), self.mesh.origin(side.next()), start) > 0.0 {
                self.look_across(0, side, Ray::Through(side.next()), Ray::Through(side));
            }
        }
        while let Some((total, node)) = self.open.pop()
            && self.best.is_none_or(|(length, _)| total < length)
        {
            match self.nodes[node as usize] {
                Node::View(View { root, .. }) | Node::Turn { root, .. } if self.root(root).is_beaten => {}
                Node::View(view) => self.follow(view, steps),
                Node::Turn { root, corner } => self.look_into_shadow(root, corner),
            }
        }
        let mut path = self.route_to(self.best?.1);
        path.push(self.goal);
        Some(without_straight_corners(path))
    }

    /// Pushes a view from triangle to triangle, until it splits in two or ends on a wall.
    fn follow(&mut self, mut view: View, steps: &mut impl Sink<Glance>) {
        loop {
            steps.report(|| Glance {
                route: self.route_to(view.root),
                interval: self.interval(view),
                total: self.least_total(view),
            });
            let View { root, entry, left, right } = view;
            if self.goal_triangles.contains(&entry.triangle())
                && self.side_of(root, left, self.goal) <= 0.0
                && self.side_of(root, right, self.goal) >= 0.0
            {
                return self.reach_goal(root);
            }
            // The triangle's far corner is where its right side ends and its left side begins.
            let far = entry.previous();
            let past_left = self.side_of(root, left, self.mesh.origin(far));
            let past_right = -self.side_of(root, right, self.mesh.origin(far));
            if past_left <= 0.0 && past_right <= 0.0 {
                self.see(root, far);
            }
            let through = |side: Edge, left: Ray, right: Ray| {
                Some(View { root, entry: self.mesh.side(side).twin?, left, right })
            };
            let onwards = if past_left >= 0.0 {
                [None, through(entry.next(), left, right)]
            } else if past_right >= 0.0 {
                [through(far, left, right), None]
            } else {
                [through(far, left, Ray::Through(far)), through(entry.next(), Ray::Through(far), right)]
            };
            match onwards {
                [Some(only), None] | [None, Some(only)] => view = only,
                _ => return onwards.into_iter().flatten().for_each(|view| self.push_view(view)),
            }
        }
    }

    /// Looks from a root across a whole triangle that it is in, and out through one side between two rays.
    fn look_across(&mut self, root: u32, side: Edge, left: Ray, right: Ray) {
        if self.goal_triangles.contains(&side.triangle()) {
            self.reach_goal(root);
        }
        self.see(root, side);
        self.see(root, side.next());
        if let Some(entry) = self.mesh.side(side).twin {
            self.push_view(View { root, entry, left, right });
        }
    }

    /// Goes round a corner from its far wall to the line on which it was reached. The rest could be seen before.
    fn look_into_shadow(&mut self, root: u32, corner: u32) {
        let [first, last] = self.mesh.corners[corner as usize].fan;
        let turns_left = self.walls_seen_from(root, corner).iter().all(|&side| side >= 0.0);
        let mut spoke = Some(if turns_left { last } else { first });
        while let Some(edge) = spoke {
            let [right, left] = [edge.next(), edge.previous()];
            let [right_side, left_side] =
                [right, left].map(|end| self.side_of(root, Ray::Onwards, self.mesh.origin(end)));
            let is_split = right_side < 0.0 && left_side > 0.0;
            let ray = |end: Edge, is_cut_off: bool| if is_cut_off { Ray::Onwards } else { Ray::Through(end) };
            self.look_across(
                root,
                right,
                ray(left, is_split && !turns_left),
                ray(right, is_split && turns_left),
            );
            spoke = if turns_left {
                self.mesh.side(edge).twin.map(Edge::next).filter(|_| right_side > 0.0)
            } else {
                self.mesh.side(left).twin.filter(|_| left_side < 0.0)
            };
        }
    }

    /// Makes a root of a side's origin, if that is a corner and no shorter way to it is known.
    fn see(&mut self, from: u32, side: Edge) {
        let Some(corner) = self.mesh.side(side).corner else { return };
        let at = self.mesh.origin(side);
        let cost = self.root(from).cost + self.root(from).at.distance(at);
        let known = self.root_at.get(&corner).copied();
        if at == self.root(from).at || known.is_some_and(|known| self.root(known).cost <= cost) {
            return;
        }
        if let Some(known) = known {
            self.roots[known as usize].is_beaten = true;
        }
        let root = self.roots.len() as u32;
        self.roots.push(Root { at, cost, parent: Some(from), is_beaten: false });
        self.root_at.insert(corner, root);
        // A line that would go on into the obstacle leaves no shadow.
        let [first, last] = self.walls_seen_from(root, corner);
        if !((first > 0.0 && last < 0.0) || (first < 0.0 && last > 0.0)) {
            self.push(cost + at.distance(self.goal), Node::Turn { root, corner });
        }
    }

    /// The sides on which a corner's two walls lie, for someone who arrives at its root.
    fn walls_seen_from(&self, root: u32, corner: u32) -> [f64; 2] {
        let [first, last] = self.mesh.corners[corner as usize].fan;
        [first.next(), last.previous()].map(|end| self.side_of(root, Ray::Onwards, self.mesh.origin(end)))
    }

    fn reach_goal(&mut self, root: u32) {
        let length = self.root(root).cost + self.root(root).at.distance(self.goal);
        if self.best.is_none_or(|(best, _)| length < best) {
            self.best = Some((length, root));
        }
    }

    fn push_view(&mut self, view: View) {
        self.push(self.least_total(view), Node::View(view));
    }

    fn push(&mut self, total: f64, node: Node) {
        self.open.push(total, self.nodes.len() as u32);
        self.nodes.push(node);
    }

    /// A*'s estimate: the length of a path through the interval, if no obstacle lay beyond it.
    fn least_total(&self, view: View) -> f64 {
        let &Root { at, cost, .. } = self.root(view.root);
        let [a, b] = [view.entry, view.entry.next()].map(|side| self.mesh.origin(side));
        let [left, right] = self.interval(view);
        // A goal on the root's side of the interval is as far, by way of the interval, as its mirror image.
        let beyond = (b - a).cross(self.goal - a).min(0.0) / a.distance_squared(b);
        let goal = self.goal - (b - a).left() * (2.0 * beyond);
        let bend = match [left, right].map(|end| (end - at).cross(goal - at)) {
            [past_left, _] if past_left > 0.0 => left,
            [_, past_right] if past_right < 0.0 => right,
            _ => at,
        };
        cost + at.distance(bend) + bend.distance(goal)
    }

    /// Where a view's rays meet its side.
    fn interval(&self, view: View) -> [Point; 2] {
        let [a, b] = [view.entry, view.entry.next()].map(|side| self.mesh.origin(side));
        [(view.left, 0.0), (view.right, 1.0)].map(|(ray, if_parallel)| {
            let [from, to] = self.line(view.root, ray);
            let t = (to - from).cross(from - a) / (to - from).cross(b - a);
            a.towards(b, if t.is_finite() { t.clamp(0.0, 1.0) } else { if_parallel })
        })
    }

    /// Positive if a point is left of a ray.
    fn side_of(&self, root: u32, ray: Ray, point: Point) -> f64 {
        let [from, to] = self.line(root, ray);
        orient(from, to, point)
    }

    fn line(&self, root: u32, ray: Ray) -> [Point; 2] {
        let &Root { at, parent, .. } = self.root(root);
        match ray {
            Ray::Through(side) => [at, self.mesh.origin(side)],
            Ray::Onwards => [self.root(parent.unwrap_or(root)).at, at],
        }
    }

    fn root(&self, root: u32) -> &Root {
        &self.roots[root as usize]
    }

    fn route_to(&self, root: u32) -> Vec<Point> {
        let backwards = std::iter::successors(Some(root), |&root| self.root(root).parent);
        let mut route: Vec<Point> = backwards.map(|root| self.root(root).at).collect();
        route.reverse();
        route
    }
}

/// A path may brush a corner without turning there.
fn without_straight_corners(path: Vec<Point>) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::with_capacity(path.len());
    for point in path {
        if matches!(kept[..], [.., a, b] if orient(a, b, point) == 0.0) {
            kept.pop();
        }
        kept.push(point);
    }
    kept
}
