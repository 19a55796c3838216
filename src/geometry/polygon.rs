//! Polygons as they really come: filled by the even-odd rule, whatever is wrong with them.
//!
//! The rings become the kept edges of a [constrained triangulation](super::constrained). A flood from
//! outside then changes between empty and full at each of them. Edges that run together cancel in pairs.
//! The same mesh shows whether the polygon is valid by the OGC's rules for simple features.

use rustc_hash::FxHashMap;

use super::constrained::{Builder, Piece, TooManyCrossings};
use super::mesh::Edge;
use super::{INFINITY, Point, Triangle, ascending, lowest_first, ring_ranges, ring_sides};
use crate::sorting::Sorting;

/// What makes a polygon invalid. Rings count from 0, which is the outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// This ring has fewer than three points, apart from repeats.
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
pub struct Filled {
    /// The given points, and after them those where edges cross.
    pub points: Vec<Point>,
    /// The triangles inside, each counter-clockwise from its lowest index, sorted.
    pub triangles: Vec<Triangle>,
    /// The rings as given, without points that repeat the one before.
    pub rings: Vec<Vec<u32>>,
    /// The first flaw found, and the index of a point where it is. An empty ring has no place.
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
    let rings: Vec<Vec<u32>> =
        ring_ranges(ring_starts, points.len()).map(|range| without_repeats(points, range)).collect();
    let mut builder = Builder::new(points);
    let mut pieces =
        builder.cut_at_vertices(&rings.iter().flat_map(|ring| ring_sides(ring)).collect::<Vec<_>>())?;
    let overlap = pieces.iter().find(|piece| piece.count > 1).map(|piece| piece.ends[0]);
    pieces.retain(|piece| piece.count % 2 == 1);
    builder.keep_all(pieces)?;

    let survey = Survey::of(&builder, ring_starts);
    let short = rings.iter().position(|ring| ring.len() < 3);
    let flaw = match (short, builder.first_crossing, overlap) {
        (Some(ring), ..) => Some((Flaw::ShortRing(ring), rings[ring].first().copied())),
        (_, Some(vertex), _) => Some((Flaw::Crossing, Some(vertex))),
        (.., Some(vertex)) => Some((Flaw::Overlap, Some(vertex))),
        _ => survey
            .flaw_at_a_junction()
            .or_else(|| survey.flaw_of_nesting(&rings))
            .map(|(flaw, at)| (flaw, Some(at))),
    };
    let (triangles, touches) = (survey.triangles(), !survey.junctions.is_empty());
    Ok(Filled { points: builder.editor.points, triangles, rings, flaw, touches })
}

fn without_repeats(points: &[Point], range: std::ops::Range<usize>) -> Vec<u32> {
    let mut ring: Vec<u32> = range.map(|index| index as u32).collect();
    ring.dedup_by_key(|index| points[*index as usize]);
    if ring.len() > 1 && points[ring[0] as usize] == points[ring[ring.len() - 1] as usize] {
        ring.pop();
    }
    ring
}

/// The regions that the kept edges part the plane into.
struct Survey<'a> {
    builder: &'a Builder,
    ring_starts: &'a [u32],
    /// The region of each triangle. Region 0 is the outside.
    region_of: Vec<u32>,
    regions: Vec<Region>,
    /// The vertices where more than two kept edges meet.
    junctions: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Region {
    full: bool,
    /// The region that the flood came from, and the piece that it crossed.
    entrance: Option<(u32, Piece)>,
}

impl<'a> Survey<'a> {
    fn of(builder: &'a Builder, ring_starts: &'a [u32]) -> Self {
        let mesh = &builder.editor.mesh;
        let mut region_of = vec![u32::MAX; mesh.triangle_count()];
        let mut regions: Vec<Region> = Vec::new();
        let outside = mesh.edges().find(|&edge| mesh.origin(edge) == INFINITY);
        let mut entrances: Vec<(Edge, Option<(u32, Piece)>)> =
            outside.map(|edge| (edge, None)).into_iter().collect();
        while let Some((edge, entrance)) = entrances.pop() {
            if region_of[edge.triangle() as usize] != u32::MAX {
                continue;
            }
            let (region, mut reached) = (regions.len() as u32, vec![edge]);
            let full =
                entrance.is_some_and(|(from, piece)| regions[from as usize].full != (piece.count % 2 == 1));
            regions.push(Region { full, entrance });
            while let Some(edge) = reached.pop() {
                if std::mem::replace(&mut region_of[edge.triangle() as usize], region) == region {
                    continue;
                }
                for side in [edge, edge.next(), edge.previous()] {
                    let across = mesh.twin(side);
                    if region_of[across.triangle() as usize] == u32::MAX {
                        match builder.kept.get(&ascending(mesh.ends(side))) {
                            Some(&piece) => entrances.push((across, Some((region, piece)))),
                            None => reached.push(across),
                        }
                    }
                }
            }
        }
        let mut degrees = vec![0; builder.editor.points.len()];
        builder.kept.keys().flatten().for_each(|&end| degrees[end as usize] += 1);
        let junctions =
            (0..).zip(degrees).filter(|&(_, degree)| degree > 2).map(|(vertex, _)| vertex).collect();
        Self { builder, ring_starts, region_of, regions, junctions }
    }

    fn triangles(&self) -> Vec<Triangle> {
        let full = (0..).zip(&self.region_of).filter(|&(_, &region)| self.regions[region as usize].full);
        let mesh = &self.builder.editor.mesh;
        let mut triangles: Vec<Triangle> =
            full.map(|(triangle, _)| lowest_first(mesh.corners(Edge::first_of(triangle)))).collect();
        triangles.order();
        triangles
    }

    fn ring_of(&self, piece: &Piece) -> usize {
        self.ring_starts.partition_point(|&start| start <= piece.source[0])
    }

    /// Going round a vertex, rings that only touch open and close like brackets, each once.
    fn flaw_at_a_junction(&self) -> Option<(Flaw, u32)> {
        let Builder { editor, kept, .. } = self.builder;
        self.junctions.iter().find_map(|&vertex| {
            let pieces =
                editor.around(vertex).filter_map(|edge| kept.get(&ascending(editor.mesh.ends(edge))));
            let mut rings: Vec<usize> = pieces.map(|piece| self.ring_of(piece)).collect();
            let mut open = Vec::new();
            for &ring in &rings {
                if open.pop_if(|last| *last == ring).is_none() {
                    open.push(ring);
                }
            }
            rings.order();
            let twice = rings.windows(3).find(|run| run[0] == run[2]).map(|run| Flaw::SelfTouch(run[0]));
            Some((twice.or((!open.is_empty()).then_some(Flaw::Crossing))?, vertex))
        })
    }

    /// With no crossings, each ring lies directly inside one other ring or none.
    fn flaw_of_nesting(&self, rings: &[Vec<u32>]) -> Option<(Flaw, u32)> {
        let mut parents: FxHashMap<usize, Option<usize>> = FxHashMap::default();
        let mut innermost: Vec<Option<usize>> = Vec::new();
        for region in &self.regions {
            innermost.push(region.entrance.and_then(|(from, piece)| {
                let (ring, before) = (self.ring_of(&piece), innermost[from as usize]);
                let parent = *parents.entry(ring).or_insert(before);
                if before == Some(ring) { parent } else { Some(ring) }
            }));
        }
        let misplaced = (1..rings.len()).find_map(|hole| match parents.get(&hole).copied().flatten() {
            Some(0) => None,
            Some(other) => Some((Flaw::NestedHole(hole, other), rings[hole][0])),
            None => Some((Flaw::HoleOutside(hole), rings[hole][0])),
        });
        let editor = &self.builder.editor;
        let parts_meet = |&vertex: &u32| {
            let regions = editor.around(vertex).map(|edge| self.region_of[edge.triangle() as usize]);
            let full: Vec<u32> = regions.filter(|&region| self.regions[region as usize].full).collect();
            full.iter().any(|&region| region != full[0])
        };
        misplaced.or_else(|| Some((Flaw::Disconnected, self.junctions.iter().copied().find(parts_meet)?)))
    }
}
