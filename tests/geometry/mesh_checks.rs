//! What must hold of every `Mesh`, by the exact checker, brute force, a fresh build and a peer.

use spade::Triangulation as _;
use tessellab::geometry::predicates::{between, compare_distances, orient};
use tessellab::geometry::{Point, Triangle, adjacency, ascending, check, lowest_first, ring_sides, sides};
use tessellab::{Location, Mesh, VertexId};

pub fn position(mesh: &Mesh, vertex: VertexId) -> Point {
    mesh.position(vertex).unwrap().into()
}

pub fn number(vertex: VertexId) -> u32 {
    vertex.index() as u32
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_unstable();
    items
}

/// Whether two segments meet at one point that is strictly inside both.
pub fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    orient(a, b, c) * orient(a, b, d) < 0.0 && orient(c, d, a) * orient(c, d, b) < 0.0
}

/// A mesh's contents, with the vertices numbered without gaps and the lists sorted.
#[derive(Debug, PartialEq)]
pub struct Snapshot {
    pub points: Vec<Point>,
    pub triangles: Vec<Triangle>,
    pub edges: Vec<[u32; 2]>,
    pub constraints: Vec<[u32; 2]>,
}

impl Snapshot {
    pub fn of(mesh: &Mesh) -> Self {
        let vertices: Vec<VertexId> = mesh.vertices().collect();
        let rank = |vertex: VertexId| vertices.binary_search(&vertex).expect("a removed vertex") as u32;
        Self {
            points: vertices.iter().map(|&vertex| position(mesh, vertex)).collect(),
            triangles: sorted(mesh.triangles().map(|triangle| lowest_first(triangle.corners().map(rank)))),
            edges: sorted(mesh.edges().map(|edge| edge.ends().map(rank))),
            constraints: sorted(mesh.constraints().map(|ends| ends.map(rank))),
        }
    }

    /// The edges that the triangles have, or else the chain along the line that the points are on.
    fn implied_edges(&self) -> Vec<[u32; 2]> {
        if self.triangles.is_empty() {
            let mut line: Vec<u32> = (0..self.points.len() as u32).collect();
            line.sort_by(|&a, &b| self.points[a as usize].cmp_xy(self.points[b as usize]));
            return sorted(line.windows(2).map(|pair| ascending([pair[0], pair[1]])));
        }
        let mut edges = sorted(self.triangles.iter().flat_map(|&triangle| sides(triangle)).map(ascending));
        edges.dedup();
        edges
    }

    pub fn triangles_by_spade(&self) -> Vec<Triangle> {
        let mut peer = spade::ConstrainedDelaunayTriangulation::<spade::Point2<f64>>::new();
        let handles: Vec<_> =
            self.points.iter().map(|p| peer.insert(spade::Point2::new(p.x, p.y)).unwrap()).collect();
        for &[from, to] in &self.constraints {
            peer.add_constraint(handles[from as usize], handles[to as usize]);
        }
        sorted(peer.inner_faces().map(|face| lowest_first(face.vertices().map(|v| v.index() as u32))))
    }
}

/// The mesh is constrained Delaunay, its handles agree with its triangles, and a fresh build is the same.
pub fn assert_sound(mesh: &Mesh) {
    let found = Snapshot::of(mesh);
    assert_eq!(mesh.vertex_count(), found.points.len());
    assert_eq!(check::delaunay(&found.points, &found.triangles, &found.constraints), []);
    assert_eq!(found.edges, found.implied_edges());
    let marked = mesh.edges().filter(|edge| edge.is_constraint()).map(|edge| edge.ends());
    assert_eq!(sorted(marked), sorted(mesh.constraints()));
    assert_triangles_are_linked(mesh);
    assert_vertices_are_linked(mesh);

    let constraints = found.constraints.iter().map(|ends| ends.map(|end| end as usize));
    let fresh = Mesh::with_constraints(&found.points, constraints).unwrap();
    assert_eq!(found, Snapshot::of(&fresh), "a fresh build differs");
}

fn assert_triangles_are_linked(mesh: &Mesh) {
    let handles: Vec<_> = mesh.triangles().collect();
    let triangles: Vec<Triangle> = handles.iter().map(|triangle| triangle.corners().map(number)).collect();
    for (&triangle, across) in handles.iter().zip(adjacency(&triangles)) {
        assert!(triangle.index() < 2 * mesh.vertex_count());
        assert_eq!(triangle.adjacent(), across.map(|place| place.map(|place| handles[place as usize])));
        assert_eq!(triangle.sides().map(|side| side.ends()), sides(triangle.corners()));
        assert_eq!(triangle.sides().map(|side| side.left()), [Some(triangle); 3]);
        let [a, b, c] = triangle.corners();
        let around: Vec<VertexId> = mesh.neighbours(a).collect();
        assert!(ring_sides(&around).any(|pair| pair == [b, c]), "the neighbours of {a:?} are out of order");
    }
}

fn assert_vertices_are_linked(mesh: &Mesh) {
    let mut directed = Vec::new();
    for edge in mesh.edges() {
        let [from, to] = edge.ends();
        assert_eq!(mesh.edge(from, to), Some(edge));
        assert_eq!(mesh.edge(to, from), Some(edge.reversed()));
        assert_eq!(edge.reversed().is_constraint(), edge.is_constraint());
        directed.extend([[from, to], [to, from]]);
    }
    let leaving = mesh.vertices().flat_map(|vertex| mesh.edges_from(vertex)).map(|edge| edge.ends());
    assert_eq!(sorted(leaving), sorted(directed));
}

/// The corners of whatever holds a point, found by looking at everything.
fn holder_of(mesh: &Mesh, point: Point) -> Vec<VertexId> {
    let at = |vertex: VertexId| position(mesh, vertex);
    let is_on = |[a, b]: [Point; 2]| orient(a, b, point) == 0.0 && between(a, point, b);
    let is_in = |shape: [Point; 3]| sides(shape).into_iter().all(|[a, b]| orient(a, b, point) > 0.0);
    let vertices = mesh.vertices().filter(|&vertex| at(vertex) == point);
    let edges = mesh.edges().map(|edge| edge.ends()).filter(|ends| is_on(ends.map(at)));
    let triangles = mesh.triangles().map(|triangle| triangle.corners()).filter(|shape| is_in(shape.map(at)));
    sorted(vertices.chain(edges.flatten()).chain(triangles.flatten()))
}

pub fn assert_queries_match_brute_force(mesh: &Mesh, point: Point) {
    let found = match mesh.locate(point).unwrap() {
        Location::Vertex(vertex) => vec![vertex],
        Location::Edge(edge) => sorted(edge.ends()),
        Location::Triangle(triangle) => sorted(triangle.corners()),
        Location::Outside => Vec::new(),
    };
    assert_eq!(found, holder_of(mesh, point), "locating {point:?}");

    let Some(nearest) = mesh.nearest(point).unwrap() else { return assert_eq!(mesh.vertex_count(), 0) };
    let is_nearer =
        |&other: &VertexId| compare_distances(point, position(mesh, other), position(mesh, nearest)).is_lt();
    assert_eq!(mesh.vertices().find(is_nearer), None, "it is nearer to {point:?} than {nearest:?}");
}
