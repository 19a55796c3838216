//! Filling the two cavities that a new constraint leaves.
//!
//! ```text
//!        1-----2
//!       / \   / \        Each cavity is a chain of vertices over the constraint, its *base*. A vertex
//!      /   \ /   3       may be in it twice, where an edge dangles into the cavity. Every inner vertex
//!     0-----·-----4      is the middle corner of one triangle, whose other two corners are its *span*.
//! ```

use rustc_hash::FxHashMap;

use super::{Cdt, Event};
use crate::geometry::mesh::Edge;
use crate::geometry::predicates::{encircles, orient};
use crate::geometry::{Point, Sink};
use crate::random::Random;

/// A longer chain is filled incrementally, since gift wrapping can take quadratic time.
const MAX_WRAPPED: usize = 32;
/// A mark with this bit is a place on the rim. It stands only while the rim is being read.
const ON_RIM: u32 = 1 << 31;

/// For each place in a chain but the first and the last, the places of its triangle's other corners.
type Spans = Vec<[usize; 2]>;

/// What lies beyond a side of the cavity.
#[derive(Clone, Copy)]
enum Beyond {
    Mesh(Edge),
    /// The side dangles. This is the place of its other half, and its mark.
    Cavity(usize, u32),
}

impl Cdt {
    /// Replaces the triangles along a constraint by others that have it as an edge, which is returned. Each crossed
    /// edge runs from its right to its left.
    pub(super) fn open_way(&mut self, crossed: &[Edge], steps: &mut impl Sink<Event>) -> Edge {
        let mesh = &self.editor.mesh;
        let beyond = crossed.iter().map(|&edge| mesh.twin(edge).triangle());
        let triangles: Vec<u32> = [crossed[0].triangle()].into_iter().chain(beyond).collect();
        for &triangle in &triangles {
            steps.report(|| Event::Crossed(mesh.corners(Edge::first_of(triangle))));
        }
        let (rim, on_right) = self.rim_along(crossed);
        let mut vertices: Vec<u32> = rim.iter().map(|&side| mesh.origin(side)).collect();
        vertices.push(vertices[0]);
        let beyond = self.beyond_rim(&rim);

        let (right, left) = triangles.split_at(on_right - 1);
        let mut sides = Vec::with_capacity(rim.len());
        let mut suspects = Vec::new();
        let right_base = self.fill_chain(&vertices[..=on_right], right, &mut sides, &mut suspects);
        let left_base = self.fill_chain(&vertices[on_right..], left, &mut sides, &mut suspects);
        self.editor.join(right_base, left_base);
        for (&side, beyond) in sides.iter().zip(beyond) {
            let outer = match beyond {
                Beyond::Mesh(outer) => outer,
                Beyond::Cavity(other, mark) => {
                    self.editor.marks[sides[other].index()] = mark;
                    sides[other]
                }
            };
            self.editor.attach([side], [outer]);
        }
        let ends = [vertices[0], vertices[on_right]];
        let has_flips = !suspects.is_empty();
        self.editor.legalise(&mut suspects, |[a, b]| [a, b] == ends || [b, a] == ends);
        for &triangle in &triangles {
            steps.report(|| Event::Made(self.editor.mesh.corners(Edge::first_of(triangle))));
        }
        if has_flips { self.editor.find_edge(ends).expect("it was not flipped") } else { left_base }
    }

    /// The sides of the crossed triangles that are not crossed themselves, counter-clockwise from the constraint's
    /// start, and how many are on its right.
    fn rim_along(&self, crossed: &[Edge]) -> (Vec<Edge>, usize) {
        let mut right = vec![crossed[0].previous()];
        let mut left = vec![crossed[0].next()];
        for (place, &edge) in crossed.iter().enumerate() {
            let entry = self.editor.mesh.twin(edge);
            let exit = crossed.get(place + 1).copied();
            right.extend(Some(entry.next()).filter(|&side| Some(side) != exit));
            left.extend(Some(entry.previous()).filter(|&side| Some(side) != exit));
        }
        let on_right = right.len();
        right.extend(left.into_iter().rev());
        (right, on_right)
    }

    fn beyond_rim(&mut self, rim: &[Edge]) -> Vec<Beyond> {
        let editor = &mut self.editor;
        let take_mark =
            |(place, side): (u32, &Edge)| std::mem::replace(&mut editor.marks[side.index()], ON_RIM | place);
        let marks: Vec<u32> = (0..).zip(rim).map(take_mark).collect();
        let beyond = |(&side, mark): (&Edge, u32)| {
            let outer = editor.mesh.twin(side);
            match editor.marks[outer.index()].checked_sub(ON_RIM) {
                Some(place) => Beyond::Cavity(place as usize, mark),
                None => Beyond::Mesh(outer),
            }
        };
        rim.iter().zip(marks).map(beyond).collect()
    }

    /// Fills a chain with the given triangles, adds their sides along the chain to `sides`, and returns the side along
    /// the base. Edges that may have to flip go to `suspects`.
    fn fill_chain(
        &mut self,
        vertices: &[u32],
        triangles: &[u32],
        sides: &mut Vec<Edge>,
        suspects: &mut Vec<Edge>,
    ) -> Edge {
        let chain = Chain { vertices, points: &self.editor.points };
        // The page has few points, and its download has no room for the second way.
        let is_long = !cfg!(feature = "web") && vertices.len() > MAX_WRAPPED;
        let incremental = is_long.then(|| chain.filled_incrementally(&mut self.random)).flatten();
        let is_delaunay = incremental.is_none();
        let spans = incremental.unwrap_or_else(|| chain.gift_wrapped());

        let last = vertices.len() - 1;
        let sides_at = |middle: usize| Edge::all_of(triangles[middle - 1]);
        let mut base = sides_at(1)[2];
        for middle in 1..last {
            let [low, high] = spans[middle];
            let [.., own_base] =
                self.editor.mesh.replace(triangles[middle - 1], [low, middle, high].map(|k| vertices[k]));
            // A triangle stands on a side of the one at an end of its span.
            match [low, high] {
                span if span == [0, last] => base = own_base,
                _ if low > 0 && spans[low][1] == high => self.editor.join(own_base, sides_at(low)[1]),
                _ => self.editor.join(own_base, sides_at(high)[0]),
            }
            suspects.extend((!is_delaunay).then_some(own_base));
        }
        let side_after =
            |k: usize| if k > 0 && spans[k][1] == k + 1 { sides_at(k)[1] } else { sides_at(k + 1)[0] };
        sides.extend((0..last).map(side_after));
        base
    }
}

struct Chain<'a> {
    vertices: &'a [u32],
    points: &'a [Point],
}

impl Chain<'_> {
    fn turn(&self, places: [usize; 3]) -> f64 {
        let [a, b, c] = places.map(|place| self.points[self.vertices[place] as usize]);
        orient(a, b, c)
    }

    fn encircles(&self, places: [usize; 4]) -> bool {
        let quad = places.map(|place| self.vertices[place]);
        encircles(quad.map(|vertex| self.points[vertex as usize]), || quad)
    }

    /// The base gets the vertex whose circle holds no other, and so do the two new sides (Anglada, 1997).
    fn gift_wrapped(&self) -> Spans {
        let mut spans = vec![[0; 2]; self.vertices.len()];
        let mut open = vec![[0, self.vertices.len() - 1]];
        while let Some([low, high]) = open.pop() {
            let better = |best, other| if self.encircles([low, best, high, other]) { other } else { best };
            if let Some(middle) = (low + 1..high).reduce(better) {
                spans[middle] = [low, high];
                open.extend([[low, middle], [middle, high]]);
            }
        }
        spans
    }

    /// Takes the vertices out at random, and puts them back one by one (Shewchuk and Brown, 2015). That takes expected
    /// linear time. Their last step, which mends a few triangles that are not Delaunay, is left to flips. The result is
    /// `None` in the rare case that a triangle is left upside down.
    fn filled_incrementally(&self, random: &mut Random) -> Option<Spans> {
        // The third corner of the triangle on the left of each directed edge.
        let mut apexes: FxHashMap<[u32; 2], u32> = FxHashMap::default();
        let mut open = Vec::new();
        for [before, new, after] in self.removals(random).into_iter().rev() {
            open.push([after, before]);
            while let Some([v, w]) = open.pop() {
                let stays = |x: u32| {
                    let [u, v, w, x] = [new, v, w, x].map(|place| place as usize);
                    self.turn([u, v, w]) > 0.0 && !self.encircles([w, v, x, u])
                };
                match apexes.get(&[w, v]).copied().filter(|&x| !stays(x)) {
                    Some(x) => {
                        [[w, v], [v, x], [x, w]].iter().for_each(|side| _ = apexes.remove(side));
                        open.extend([[v, x], [x, w]]);
                    }
                    None => apexes.extend([([new, v], w), ([v, w], new), ([w, new], v)]),
                }
            }
        }
        let mut spans = vec![[0; 2]; self.vertices.len()];
        for (&[low, middle], &high) in
            apexes.iter().filter(|&(&[low, middle], &high)| low < middle && middle < high)
        {
            spans[middle as usize] = [low as usize, high as usize];
        }
        let is_upright = |middle: usize| self.turn([spans[middle][0], middle, spans[middle][1]]) > 0.0;
        (1..self.vertices.len() - 1).all(is_upright).then_some(spans)
    }

    /// Each inner vertex between its neighbours at the time that it is taken out. One that is nearer to the base than
    /// both of them has to wait, or the chain would cross itself too badly.
    fn removals(&self, random: &mut Random) -> Vec<[u32; 3]> {
        let last = self.vertices.len() - 1;
        let heights: Vec<f64> = (0..=last).map(|place| self.turn([0, place, last])).collect();
        let mut links: Vec<[usize; 2]> =
            (0..=last).map(|place| [place.saturating_sub(1), place + 1]).collect();
        let mut remaining: Vec<usize> = (1..last).collect();
        let mut removals = Vec::with_capacity(last);
        while !remaining.is_empty() {
            let pick = random.below(remaining.len() as u32) as usize;
            let place = remaining[pick];
            let [before, after] = links[place];
            if heights[place] >= heights[before].min(heights[after]) {
                remaining.swap_remove(pick);
                links[before][1] = after;
                links[after][0] = before;
                removals.push([before, place, after].map(|place| place as u32));
            }
        }
        removals
    }
}
