//! Loading, editing and searching a `Mesh`, beside `spade` with each of its hint generators.

use std::mem::take;

use spade::handles::FixedVertexHandle;
use spade::{
    ConstrainedDelaunayTriangulation, DelaunayTriangulation, HierarchyHintGenerator,
    LastUsedVertexHintGenerator, Point2, Triangulation,
};
use tessellab::geometry::Point;
use tessellab::random::Random;
use tessellab::{Mesh, VertexId};

use crate::inputs::{self, for_spade};
use crate::report::{self, grouped};
use crate::timing::{call, call_on_copy, race};

pub type Constrained = ConstrainedDelaunayTriangulation<Point2<f64>>;
type Spade<Hints> = DelaunayTriangulation<Point2<f64>, (), (), (), Hints>;
type LastUsed = Spade<LastUsedVertexHintGenerator>;
type Hierarchy = Spade<HierarchyHintGenerator<f64>>;

const COUNT: usize = 100_000;
pub const TARGET: Option<f64> = Some(1.5);

/// The points are in general position, so there is only one right answer.
fn assert_same_triangles(ours: &Mesh, theirs: &impl Triangulation<Vertex = Point2<f64>>) {
    let ours = in_order(ours.triangles().map(|triangle| triangle.positions()));
    let theirs = in_order(theirs.inner_faces().map(|face| face.positions().map(|p| [p.x, p.y])));
    assert!(ours == theirs, "our {} triangles are not spade's {}", ours.len(), theirs.len());
}

fn in_order(triangles: impl Iterator<Item = [[f64; 2]; 3]>) -> Vec<[[u64; 2]; 3]> {
    let mut all: Vec<[[u64; 2]; 3]> =
        triangles.map(|corners| corners.map(|corner| corner.map(f64::to_bits))).collect();
    all.iter_mut().for_each(|corners| corners.sort_unstable());
    all.sort_unstable();
    all
}

fn report_beside_the_faster(work: &str, [ours, last_used, hierarchy]: [f64; 3]) {
    let peer = match last_used < hierarchy {
        true => ("`spade`, last-used hints", last_used),
        false => ("`spade`, hierarchy hints", hierarchy),
    };
    report::ratio(work, ours, peer, TARGET);
}

pub fn constrained_load() {
    let points = inputs::uniform(COUNT);
    let edges = inputs::break_lines(&points);
    let their_input = (for_spade(&points), edges.clone());
    let ours = || Mesh::with_constraints(&points, edges.iter().copied()).unwrap();
    let mesh = ours();
    let theirs = Constrained::bulk_load_cdt(for_spade(&points), edges.clone()).unwrap();
    assert_same_triangles(&mesh, &theirs);
    assert_eq!(mesh.constraints().count(), theirs.num_constraints());
    let [ours, theirs] = race([
        call(ours),
        call_on_copy(&their_input, |copy| {
            Constrained::bulk_load_cdt(take(&mut copy.0), take(&mut copy.1)).unwrap()
        }),
    ]);
    let work = format!("Constrained bulk load, 100,000 points and {} edges", grouped(edges.len()));
    report::ratio(&work, ours, ("`spade`", theirs), TARGET);
}

fn insert_ours(points: &[Point]) -> Mesh {
    let mut mesh = Mesh::new();
    for point in points {
        mesh.insert(point).unwrap();
    }
    mesh
}

fn insert_theirs<T: Triangulation<Vertex = Point2<f64>>>(points: &[Point2<f64>]) -> T {
    let mut mesh = T::new();
    for &point in points {
        mesh.insert(point).unwrap();
    }
    mesh
}

pub fn inserts() {
    let points = inputs::uniform(COUNT);
    let theirs = for_spade(&points);
    assert_same_triangles(&insert_ours(&points), &insert_theirs::<Hierarchy>(&theirs));
    let times = race([
        call(|| insert_ours(&points)),
        call(|| insert_theirs::<LastUsed>(&theirs)),
        call(|| insert_theirs::<Hierarchy>(&theirs)),
    ]);
    report_beside_the_faster("100,000 single inserts, in random order", times);
}

/// The same random vertices in the same order, as each library names them, so that neither has to search.
fn handles_to_remove(points: &[Point], theirs: &LastUsed) -> (Vec<VertexId>, Vec<FixedVertexHandle>) {
    let mesh = Mesh::from_points(points).unwrap();
    let ours_at = |p: Point2<f64>| mesh.nearest([p.x, p.y]).unwrap().unwrap();
    let mut remaining: Vec<VertexId> = theirs.vertices().map(|vertex| ours_at(vertex.position())).collect();
    let mut random = Random::new(1, "removals");
    let pick = |_: usize| {
        let place = random.below(remaining.len() as u32) as usize;
        // In `spade`, the last vertex takes over the handle of one that is removed.
        (remaining.swap_remove(place), FixedVertexHandle::from_index(place))
    };
    (0..COUNT).map(pick).unzip()
}

fn remove_ours(mesh: &mut Mesh, vertices: &[VertexId]) {
    for &vertex in vertices {
        mesh.remove(vertex).unwrap();
    }
}

fn remove_theirs(mesh: &mut impl Triangulation, handles: &[FixedVertexHandle]) {
    for &handle in handles {
        mesh.remove(handle);
    }
}

pub fn removals() {
    let points = inputs::uniform(2 * COUNT);
    let mut ours = Mesh::from_points(&points).unwrap();
    let mut last_used = LastUsed::bulk_load(for_spade(&points)).unwrap();
    let hierarchy = Hierarchy::bulk_load(for_spade(&points)).unwrap();
    let (vertices, handles) = handles_to_remove(&points, &last_used);
    let times = race([
        call_on_copy(&ours, |mesh| remove_ours(mesh, &vertices)),
        call_on_copy(&last_used, |mesh| remove_theirs(mesh, &handles)),
        call_on_copy(&hierarchy, |mesh| remove_theirs(mesh, &handles)),
    ]);
    remove_ours(&mut ours, &vertices);
    remove_theirs(&mut last_used, &handles);
    assert_same_triangles(&ours, &last_used);
    report_beside_the_faster("100,000 removals from 200,000 points, in random order", times);
}

/// Each side's search structure is built before the timing: ours by the first query, and theirs by loading.
pub fn nearest() {
    let points = inputs::uniform(COUNT);
    let queries = inputs::queries(COUNT);
    let their_queries = for_spade(&queries);
    let mesh = Mesh::from_points(&points).unwrap();
    let last_used = LastUsed::bulk_load(for_spade(&points)).unwrap();
    let hierarchy = Hierarchy::bulk_load(for_spade(&points)).unwrap();
    let ours = || -> Vec<VertexId> { queries.iter().map(|p| mesh.nearest(p).unwrap().unwrap()).collect() };
    let by_last_used = || -> Vec<FixedVertexHandle> {
        their_queries.iter().map(|&p| last_used.nearest_neighbor(p).unwrap().fix()).collect()
    };
    let by_hierarchy = || -> Vec<FixedVertexHandle> {
        their_queries.iter().map(|&p| hierarchy.nearest_neighbor(p).unwrap().fix()).collect()
    };
    for (vertex, handle) in ours().into_iter().zip(by_hierarchy()) {
        let theirs = hierarchy.vertex(handle).position();
        assert_eq!(mesh.position(vertex), Some([theirs.x, theirs.y]));
    }
    let times = race([call(ours), call(by_last_used), call(by_hierarchy)]);
    report_beside_the_faster("The nearest of 100,000 sites, 100,000 random queries", times);
}
