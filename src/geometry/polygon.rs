//! Filling any polygon, valid or not, by the even-odd rule.
//!
//! The rings' sides become the constraints of a [constrained triangulation](super::constrained). A flood fill
//! from outside then switches between empty and filled at each constraint that it crosses. Sides that overlap
//! cancel in pairs. The same mesh shows whether the polygon is valid by the OGC's rules for simple features.

use rustc_hash::FxHashMap;

use super::constrained::{Cdt, Subsegment, TooManyCrossings};
use super::mesh::Edge;
use super::{INFINITY, Point, Triangle, lowest_first, ring_ranges, ring_sides};
use crate::sorting::Sorting;

/// The face of a triangle that the flood fill has not reached yet.
const UNREACHED: u32 = u32::MAX;

/// What makes a polygon invalid. Rings count from 0, which is the outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Flaw {
    /// This ring has fewer than three points, apart from duplicates.
    ShortRing(usize),
    /// Two edges cross.
    Crossing,
    /// Two edges run along each other.
    Overlap,
    /// This ring passes twice through one point.
    SelfTouch(usize),
    /// This hole is not inside the outline.
    HoleOutside(usize),
    /// This hole is inside that other hole.
    NestedHole(usize, usize),
    /// Rings that touch cut the inside into parts.
    Disconnected,
}

/// A polygon cut into triangles.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Filled {
    /// The given points, and after them those where edges cross.
    pub points: Vec<Point>,
    /// The triangles inside, each counter-clockwise from its lowest index, sorted.
    pub triangles: Vec<Triangle>,
    /// The rings as given, without points that repeat the one before.
    pub rings: Vec<Vec<u32>>,
    /// The first flaw found, and the index of a point where it is. An empty ring has no such point.
    pub flaw: Option<(Flaw, Option<u32>)>,
    /// Whether two rings share a point, which a valid polygon may do.
    pub touches: bool,
}

/// Fills the polygon whose rings after the first start at the given indices.
///
/// ```
/// use tessellab::geometry::{Point, polygon};
///
/// let bow_tie = [[0.0, 0.0], [2.0, 2.0], [2.0, 0.0], [0.0, 2.0]].map(Point::from);
/// let filled = polygon::fill(&bow_tie, &[]).unwrap();
/// assert_eq!(filled.flaw, Some((polygon::Flaw::Crossing, Some(4))));
/// assert_eq!((filled.points[4], filled.triangles.len()), (Point::new(1.0, 1.0), 2));
/// ```
pub fn fill(points: &[Point], ring_starts: &[u32]) -> Result<Filled, TooManyCrossings> {
    let rings = rings(points, ring_starts);
    let sides: Vec<[u32; 2]> = rings.iter().flat_map(|ring| ring_sides(ring)).collect();
    let cdt = Cdt::with_constraints(points, &sides, Some(|part| part.count % 2 == 1))?;
    drop(sides);

    let subdivision = Subdivision::of(&cdt, ring_starts);
    let short = rings.iter().position(|ring| ring.len() < 3);
    let flaw = match (short, cdt.first_crossing, cdt.first_overlap) {
        (Some(ring), ..) => Some((Flaw::ShortRing(ring), rings[ring].first().copied())),
        (_, Some(vertex), _) => Some((Flaw::Crossing, Some(vertex))),
        (.., Some(vertex)) => Some((Flaw::Overlap, Some(vertex))),
        _ => subdivision
            .flaw_at_a_junction()
            .or_else(|| subdivision.flaw_of_nesting(&rings))
            .map(|(flaw, at)| (flaw, Some(at))),
    };
    let triangles = subdivision.filled_triangles();
    let touches = !subdivision.junctions.is_empty();
    Ok(Filled { points: cdt.editor.points, triangles, rings, flaw, touches })
}

/// See [`Filled::rings`].
pub(crate) fn rings(points: &[Point], ring_starts: &[u32]) -> Vec<Vec<u32>> {
    ring_ranges(ring_starts, points.len())
        .map(|range| without_consecutive_duplicates(points, range))
        .collect()
}

/// The indices of one ring, without any point that is at the same position as the one before it.
fn without_consecutive_duplicates(points: &[Point], range: std::ops::Range<usize>) -> Vec<u32> {
    let mut ring: Vec<u32> = range.map(|index| index as u32).collect();
    ring.dedup_by_key(|index| points[*index as usize]);
    if ring.len() > 1 && points[ring[0] as usize] == points[ring[ring.len() - 1] as usize] {
        ring.pop();
    }
    ring
}

/// The planar subdivision that the constraints make. Each *face* is a connected group of triangles with no
/// constraint between them.
struct Subdivision<'a> {
    cdt: &'a Cdt,
    ring_starts: &'a [u32],
    /// The face of each triangle. Face 0 is the outside.
    face_of: Vec<u32>,
    faces: Vec<Face>,
    /// The vertices where more than two constraints meet.
    junctions: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Face {
    filled: bool,
    /// The face that the flood fill came from, and the constraint that it crossed. The outside has none.
    entrance: Option<(u32, Subsegment)>,
}

impl<'a> Subdivision<'a> {
    /// Floods one face at a time, starting outside. Each constraint that stops a flood leads to a later one.
    fn of(cdt: &'a Cdt, ring_starts: &'a [u32]) -> Self {
        let mesh = &cdt.editor.mesh;
        let mut face_of = vec![UNREACHED; mesh.triangle_count()];
        let mut faces: Vec<Face> = Vec::new();
        let mut entrances: Vec<(Edge, Option<(u32, Subsegment)>)> = Vec::new();
        if let Some(outside) = mesh.edges().find(|&edge| mesh.origin(edge) == INFINITY) {
            entrances.push((outside, None));
        }
        while let Some((edge, entrance)) = entrances.pop() {
            if face_of[edge.triangle() as usize] != UNREACHED {
                continue;
            }
            let face = faces.len() as u32;
            let filled = entrance
                .is_some_and(|(from, crossed)| faces[from as usize].filled != (crossed.count % 2 == 1));
            faces.push(Face { filled, entrance });
            let mut reached = vec![edge];
            while let Some(edge) = reached.pop() {
                if std::mem::replace(&mut face_of[edge.triangle() as usize], face) == face {
                    continue;
                }
                for side in [edge, edge.next(), edge.previous()] {
                    let across = mesh.twin(side);
                    if face_of[across.triangle() as usize] == UNREACHED {
                        match cdt.constraint(side) {
                            Some(&constraint) => entrances.push((across, Some((face, constraint)))),
                            None => reached.push(across),
                        }
                    }
                }
            }
        }
        Self { cdt, ring_starts, face_of, faces, junctions: find_junctions(cdt) }
    }

    fn filled_triangles(&self) -> Vec<Triangle> {
        let filled = (0..).zip(&self.face_of).filter(|&(_, &face)| self.faces[face as usize].filled);
        let mesh = &self.cdt.editor.mesh;
        let mut triangles: Vec<Triangle> =
            filled.map(|(triangle, _)| lowest_first(mesh.corners(Edge::first_of(triangle)))).collect();
        triangles.order();
        triangles
    }

    /// The ring that a constraint came from.
    fn ring_of(&self, constraint: &Subsegment) -> usize {
        self.ring_starts.partition_point(|&start| start <= constraint.source[0])
    }

    /// Looks for rings that cross or touch themselves at a vertex. Going round a vertex where rings only
    /// touch each other, each ring is met exactly twice, and the pairs nest like brackets.
    fn flaw_at_a_junction(&self) -> Option<(Flaw, u32)> {
        self.junctions.iter().find_map(|&vertex| {
            let meeting = self.cdt.editor.around(vertex).filter_map(|edge| self.cdt.constraint(edge));
            let mut rings: Vec<usize> = meeting.map(|constraint| self.ring_of(constraint)).collect();
            let mut open = Vec::new();
            for &ring in &rings {
                if open.pop_if(|last| *last == ring).is_none() {
                    open.push(ring);
                }
            }
            rings.order();
            // A ring that is met three times or more passes through the vertex more than once.
            if let Some(run) = rings.windows(3).find(|run| run[0] == run[2]) {
                return Some((Flaw::SelfTouch(run[0]), vertex));
            }
            (!open.is_empty()).then_some((Flaw::Crossing, vertex))
        })
    }

    /// Looks for a misplaced hole, or for an inside that falls into parts. With no crossings, each ring lies
    /// directly inside at most one other, its parent, and the parent of every hole must be the outline.
    fn flaw_of_nesting(&self, rings: &[Vec<u32>]) -> Option<(Flaw, u32)> {
        let mut parents: FxHashMap<usize, Option<usize>> = FxHashMap::default();
        // This holds the innermost ring round each face.
        let mut innermost: Vec<Option<usize>> = Vec::new();
        for face in &self.faces {
            innermost.push(face.entrance.and_then(|(from, crossed)| {
                let ring = self.ring_of(&crossed);
                let before = innermost[from as usize];
                let parent = *parents.entry(ring).or_insert(before);
                // Crossing the ring that we were in leads out to its parent. Crossing any other leads into
                // it.
                if before == Some(ring) { parent } else { Some(ring) }
            }));
        }
        let misplaced = (1..rings.len()).find_map(|hole| match parents.get(&hole).copied().flatten() {
            Some(0) => None,
            Some(other) => Some((Flaw::NestedHole(hole, other), rings[hole][0])),
            None => Some((Flaw::HoleOutside(hole), rings[hole][0])),
        });
        let editor = &self.cdt.editor;
        let parts_meet = |&vertex: &u32| {
            let faces = editor.around(vertex).map(|edge| self.face_of[edge.triangle() as usize]);
            let filled: Vec<u32> = faces.filter(|&face| self.faces[face as usize].filled).collect();
            filled.iter().any(|&face| face != filled[0])
        };
        misplaced.or_else(|| Some((Flaw::Disconnected, self.junctions.iter().copied().find(parts_meet)?)))
    }
}

/// The vertices where more than two constraints meet.
fn find_junctions(cdt: &Cdt) -> Vec<u32> {
    let mut degrees = vec![0; cdt.editor.points.len()];
    for [from, to] in cdt.constraints().map(|constraint| constraint.ends) {
        degrees[from as usize] += 1;
        degrees[to as usize] += 1;
    }
    (0..).zip(degrees).filter(|&(_, degree)| degree > 2).map(|(vertex, _)| vertex).collect()
}
