//! Random edits of a `Mesh`, beside a model that knows only of vertices and constraints.

use std::collections::BTreeSet;

use tessellab::geometry::predicates::{between, orient};
use tessellab::geometry::{Point, ascending};
use tessellab::random::Random;
use tessellab::{Error, Mesh, VertexId};

use crate::mesh_checks::{Snapshot, assert_queries_match_brute_force, assert_sound, cross, number, position};
use crate::samples::{floats, naming, points};

#[derive(Clone, Copy, Debug)]
enum Edit {
    Insert(Point),
    Remove(u32),
    Move(u32, Point),
    Constrain([u32; 2]),
    Release([u32; 2]),
}

#[derive(Debug, PartialEq)]
enum Outcome {
    Done,
    Vertex(u32),
    Released(bool),
    Occupied(u32),
    Crosses,
}

/// What the documentation says that each edit does to the vertices and the constraints.
#[derive(Clone, Debug, Default)]
struct Model {
    points: Vec<Option<Point>>,
    constraints: BTreeSet<[u32; 2]>,
}

impl Model {
    fn vertices(&self) -> Vec<(u32, Point)> {
        (0..).zip(&self.points).filter_map(|(vertex, &point)| Some((vertex, point?))).collect()
    }

    fn vertex_at(&self, point: Point) -> Option<u32> {
        self.points.iter().position(|&other| other == Some(point)).map(|vertex| vertex as u32)
    }

    fn line(&self, ends: [u32; 2]) -> [Point; 2] {
        ends.map(|end| self.points[end as usize].unwrap())
    }

    /// A line, split at the vertices on it.
    fn pieces(&self, ends: [u32; 2]) -> Vec<[u32; 2]> {
        let [a, b] = self.line(ends);
        let mut chain = self.vertices();
        chain.retain(|&(_, p)| p == a || p == b || (orient(a, b, p) == 0.0 && between(a, p, b)));
        chain.sort_by(|first, second| first.1.cmp_xy(second.1));
        chain.windows(2).map(|pair| ascending([pair[0].0, pair[1].0])).collect()
    }

    fn place(&mut self, vertex: u32, point: Option<Point>) {
        self.points[vertex as usize] = point;
        let others = self.constraints.iter().filter(|ends| !ends.contains(&vertex));
        self.constraints = others.flat_map(|&ends| self.pieces(ends)).collect();
    }

    fn constrain(&mut self, ends: [u32; 2]) -> Outcome {
        if self.constraints.iter().any(|&other| cross(self.line(ends), self.line(other))) {
            return Outcome::Crosses;
        }
        let pieces = self.pieces(ends);
        self.constraints.extend(pieces);
        Outcome::Done
    }

    fn relocate(&mut self, vertex: u32, point: Point) -> Outcome {
        if let Some(other) = self.vertex_at(point) {
            return if other == vertex { Outcome::Done } else { Outcome::Occupied(other) };
        }
        let mut moved = self.clone();
        moved.place(vertex, Some(point));
        for &ends in self.constraints.iter().filter(|ends| ends.contains(&vertex)) {
            if moved.constrain(ends) == Outcome::Crosses {
                return Outcome::Crosses;
            }
        }
        *self = moved;
        Outcome::Done
    }

    fn apply(&mut self, edit: Edit) -> Outcome {
        match edit {
            Edit::Insert(point) => Outcome::Vertex(self.vertex_at(point).unwrap_or_else(|| {
                let vertex = self.points.len() as u32;
                self.points.push(None);
                self.place(vertex, Some(point));
                vertex
            })),
            Edit::Remove(vertex) => {
                self.place(vertex, None);
                Outcome::Done
            }
            Edit::Move(vertex, point) => self.relocate(vertex, point),
            Edit::Constrain(ends) => self.constrain(ends),
            Edit::Release(ends) => {
                let before = self.constraints.len();
                for piece in self.pieces(ends) {
                    self.constraints.remove(&piece);
                }
                Outcome::Released(self.constraints.len() < before)
            }
        }
    }

    fn random_edit(&self, random: &mut Random, point: Point, is_shrinking: bool) -> Edit {
        let vertices = self.vertices();
        if vertices.is_empty() {
            return Edit::Insert(point);
        }
        let ends = [0; 2].map(|_| vertices[random.below(vertices.len() as u32) as usize].0);
        let constraint = self.constraints.iter().nth(random.below(self.constraints.len() as u32) as usize);
        match random.below(12) {
            0..=4 if is_shrinking => Edit::Remove(ends[0]),
            0..=3 => Edit::Insert(point),
            4 => Edit::Remove(ends[0]),
            5..=6 => Edit::Move(ends[0], point),
            7..=9 => Edit::Constrain(ends),
            10 => Edit::Release(constraint.copied().unwrap_or(ends)),
            _ => Edit::Release(ends),
        }
    }
}

fn apply(mesh: &mut Mesh, edit: Edit) -> Outcome {
    let before = mesh.clone();
    let id = |vertex: u32| before.vertex(vertex as usize).unwrap();
    let result = match edit {
        Edit::Insert(point) => mesh.insert(point).map(number).map(Outcome::Vertex),
        Edit::Remove(vertex) => mesh.remove(id(vertex)).map(|()| Outcome::Done),
        Edit::Move(vertex, point) => mesh.move_vertex(id(vertex), point).map(|()| Outcome::Done),
        Edit::Constrain([from, to]) => mesh.add_constraint(id(from), id(to)).map(|()| Outcome::Done),
        Edit::Release([from, to]) => mesh.remove_constraint(id(from), id(to)).map(Outcome::Released),
    };
    result.unwrap_or_else(|error| {
        assert_eq!(Snapshot::of(mesh), Snapshot::of(&before), "a failed edit changed the mesh: {error}");
        match error {
            Error::Occupied(vertex) => Outcome::Occupied(vertex as u32),
            Error::CrossesConstraint(ends) => {
                let [from, to] = ends.map(|end| id(end as u32));
                assert!(before.edge(from, to).is_some_and(|edge| edge.is_constraint()), "{error}");
                Outcome::Crosses
            }
            other => panic!("{other}"),
        }
    })
}

/// Grows a mesh, shrinks it, mostly to nothing, and grows it again. `also` sees it after each edit.
fn edit_at_random(seed: u64, anywhere: impl Fn(&mut Random) -> Point, also: impl Fn(&Mesh)) {
    let mut random = Random::new(seed, "edits");
    let start: Vec<Point> = (0..random.below(14)).map(|_| anywhere(&mut random)).collect();
    let mut mesh = Mesh::from_points(&start).unwrap();
    let mut model = Model::default();
    for &point in &start {
        let first = Some(point).filter(|&point| model.vertex_at(point).is_none());
        model.points.push(first);
    }
    for step in 0..100 {
        let point = anywhere(&mut random);
        let edit = model.random_edit(&mut random, point, (45..85).contains(&step));
        let probe = anywhere(&mut random) * 1.5 - Point::new(1.0, 1.0);
        naming((("seed", seed), ("step", step), model.clone(), edit), || {
            assert_eq!(apply(&mut mesh, edit), model.apply(edit));
            let vertices = mesh.vertices().map(|vertex| (number(vertex), position(&mesh, vertex)));
            assert_eq!(vertices.collect::<Vec<_>>(), model.vertices());
            let constraints = mesh.constraints().map(|ends| ends.map(number));
            assert_eq!(constraints.collect::<BTreeSet<_>>(), model.constraints);
            assert_sound(&mesh);
            assert_queries_match_brute_force(&mesh, point);
            assert_queries_match_brute_force(&mesh, probe);
            also(&mesh);
        });
    }
}

fn on_grid(random: &mut Random, width: u32, height: u32) -> Point {
    Point::new(random.below(width).into(), random.below(height).into())
}

#[test]
fn edits_on_small_grids_give_the_triangles_of_a_fresh_build() {
    for seed in 0..126_u32 {
        edit_at_random(seed.into(), |random| on_grid(random, 2 + seed % 7, 1 + seed / 7 % 6), |_| {});
    }
}

#[test]
fn edits_among_near_ties_give_the_triangles_of_a_fresh_build() {
    for seed in 0..30 {
        let axis = Point::from_angle(Random::new(seed, "turn").unit());
        let turned = |p: Point| axis * p.x + axis.left() * p.y;
        edit_at_random(seed, |random| turned(on_grid(random, 5, 4)), |_| {});
    }
}

#[test]
fn edits_in_general_position_agree_with_spade() {
    let agrees = |mesh: &Mesh| {
        let found = Snapshot::of(mesh);
        assert_eq!(found.triangles, found.triangles_by_spade());
    };
    for seed in 0..30 {
        edit_at_random(seed, |random| Point::new(random.between(0.0, 6.0), random.between(0.0, 6.0)), agrees);
    }
}

#[test]
fn removing_the_end_of_a_constraint_mends_the_circles_that_it_shielded() {
    // The constraint hides (0, 3) from the triangle of the last three points, whose circle holds it.
    let shape = points([(-10, 1), (11, 1), (0, 3), (-2, 0), (2, 0), (0, -1)]);
    for seed in 0..60 {
        let mut random = Random::new(seed, "order");
        let mut left = shape.clone();
        let mut mesh = Mesh::new();
        while !left.is_empty() {
            mesh.insert(left.swap_remove(random.below(left.len() as u32) as usize)).unwrap();
        }
        naming(("seed", seed), || {
            let [from, to] = [0, 1].map(|end| mesh.insert(shape[end]).unwrap());
            mesh.add_constraint(from, to).unwrap();
            mesh.remove(from).unwrap();
            assert_sound(&mesh);
        });
    }
}

#[test]
fn a_mesh_can_be_emptied_and_filled_again() {
    let grid: Vec<[i32; 2]> = (0..25).map(|k| [k * 7 % 5, k / 5]).collect();
    let mut mesh = Mesh::with_constraints(&grid, [[0, 24], [20, 22]]).unwrap();
    let vertices: Vec<VertexId> = mesh.vertices().collect();
    for &vertex in &vertices {
        mesh.remove(vertex).unwrap();
        naming(vertex, || assert_sound(&mesh));
    }
    assert_eq!(mesh.nearest([0, 0]), Ok(None));
    for (index, point) in grid.iter().enumerate() {
        assert_eq!(mesh.insert(point).unwrap().index(), vertices.len() + index);
    }
    assert_eq!(Snapshot::of(&mesh), Snapshot::of(&Mesh::from_points(&grid).unwrap()));
}

#[test]
fn the_nearest_vertex_is_found_behind_long_constraints() {
    for seed in 0..15 {
        let mut mesh = Mesh::from_points(floats(seed, 150)).unwrap();
        let vertices: Vec<VertexId> = mesh.vertices().collect();
        naming(("seed", seed), || {
            let added =
                vertices.chunks(2).filter(|pair| mesh.add_constraint(pair[0], pair[1]).is_ok()).count();
            assert!(added > 2);
            for probe in floats(seed + 100, 100) {
                assert_queries_match_brute_force(&mesh, probe * 1.5 - Point::new(1.5, 1.5));
            }
        });
    }
}
