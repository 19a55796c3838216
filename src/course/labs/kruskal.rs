//! The lab on Kruskal's spanning tree.

use serde_json::{Value, json};

use super::meshes::{EDGES, in_order, shape};
use super::{Function, Mistake, draw_points, points_of, scatter};
use crate::generate::UnionFind;
use crate::geometry::{Point, ascending, corners, delaunay};
use crate::kit::Scene;
use crate::kit::drawing::MESH;
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{Text, words};

words! {
    UNSORTED = "That is a spanning tree, but not the shortest. Sort the edges by length first.", "Bu bir yayılan ağaç, ama en kısası değil. Önce kenarları uzunluğa göre sıralayın.";
    NO_CHECK = "You took the shortest edges, even those that close a loop. Skip an edge whose rooms are joined already.",
        "Döngü kapatanlar dahil en kısa kenarları almışsınız. Odaları zaten bağlı olan kenarı atlayın.";
    SEEN = "Two rooms may both have edges and still be in different parts. Keep a set for each part.",
        "İki odanın da kenarı olabilir, ama yine de ayrı parçalarda olabilirler. Her parça için bir küme tutun.";
    LONGEST = "That is the longest tree. Sort from the shortest.", "Bu en uzun ağaç. En kısadan başlayarak sıralayın.";
}

pub struct Kruskal;

/// Rooms, and the edges between them with lengths that all differ.
#[derive(Clone)]
pub struct Graph {
    rooms: Vec<Point>,
    edges: Vec<([u32; 2], f64)>,
}

impl Graph {
    fn of(rooms: &[Point]) -> Option<Self> {
        let measured = |edge: [u32; 2]| {
            (edge, (rooms[edge[0] as usize].distance(rooms[edge[1] as usize]) * 100.0).round() / 100.0)
        };
        let edges: Vec<_> = delaunay::triangulate(rooms).edges().into_iter().map(measured).collect();
        let graph = Self { rooms: rooms.to_vec(), edges };
        let lengths: Vec<f64> = graph.sorted(1.0).iter().map(|&edge| measured(edge).1).collect();
        lengths.is_sorted_by(|a, b| a < b).then_some(graph)
    }

    /// The edges by their lengths times a factor. With 0 they stay as they are.
    fn sorted(&self, factor: f64) -> Vec<[u32; 2]> {
        let mut edges = self.edges.clone();
        edges.sort_by(|a, b| (factor * a.1).total_cmp(&(factor * b.1)));
        edges.into_iter().map(|(edge, _)| edge).collect()
    }

    fn tree(&self, factor: f64) -> Vec<Vec<f64>> {
        let mut sets = UnionFind::new(self.rooms.len());
        as_lists(self.sorted(factor).into_iter().filter(|&edge| sets.join(edge)))
    }
}

fn as_lists(edges: impl Iterator<Item = [u32; 2]>) -> Vec<Vec<f64>> {
    edges.map(|edge| edge.map(f64::from).into()).collect()
}

/// The two rooms of each edge. Its length may follow them.
fn ends(edges: &[Vec<f64>]) -> Vec<[u32; 2]> {
    let index = |value: Option<&f64>| {
        value.filter(|&&value| value >= 0.0 && value.fract() == 0.0).map_or(u32::MAX, |&value| value as u32)
    };
    in_order(edges.iter().map(|edge| ascending([index(edge.first()), index(edge.get(1))])))
}

impl Function for Kruskal {
    type Input = Graph;
    type Output = Vec<Vec<f64>>;
    const RETURNS: Text = EDGES;

    fn arguments(graph: &Graph) -> Value {
        json!([
            graph.rooms.len(),
            Vec::from_iter(graph.edges.iter().map(|&([a, b], length)| json!([a, b, length])))
        ])
    }

    fn cases(random: &mut Random) -> Vec<Graph> {
        let fixed = [
            &points_of([[0, 0], [8, 0], [5, 3]])[..],
            &points_of([[0, 0], [0, 2], [6, 0], [7, 3]]),
            &points_of([[0, 0], [3, 0], [1, 2], [9, 3]]),
        ];
        let seeded = (0..60).filter_map(|k| Graph::of(&scatter(random, 4 + k % 4)));
        fixed.into_iter().filter_map(Graph::of).chain(seeded.take(16)).collect()
    }

    fn solve(graph: &Graph) -> Self::Output {
        graph.tree(1.0)
    }

    fn agree(a: &Self::Output, b: &Self::Output) -> bool {
        ends(a) == ends(b)
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        vec![
            (UNSORTED, |graph| graph.tree(0.0)),
            (LONGEST, |graph| graph.tree(-1.0)),
            (NO_CHECK, |graph| as_lists(graph.sorted(1.0).into_iter().take(graph.rooms.len() - 1))),
            (SEEN, |graph| {
                let mut seen = std::collections::BTreeSet::new();
                as_lists(graph.sorted(1.0).into_iter().filter(|&[a, b]| seen.insert(a) | seen.insert(b)))
            }),
        ]
    }

    fn draw(graph: &Graph, output: Option<&Self::Output>, role: Role) -> Scene {
        let mut scene = Scene::default();
        scene.lines(
            graph.edges.iter().map(|&(edge, _)| corners(&graph.rooms, edge)),
            Style::line(Role::Waiting, 1.0),
        );
        scene.lines(
            output.into_iter().flat_map(|edges| ends(edges)).filter_map(|edge| shape(&graph.rooms, edge)),
            Style::line(role, 4.0),
        );
        draw_points(&mut scene, &graph.rooms, false);
        scene
    }

    fn showcase() -> Vec<Graph> {
        Vec::from_iter(Graph::of(&points_of([
            [2, 3],
            [9, 1],
            [18, 1],
            [21, 8],
            [16, 14],
            [6, 14],
            [0, 11],
            [7, 5],
            [13, 9],
        ])))
    }

    fn picture(inputs: &[Graph], outputs: &[Self::Output]) -> Scene {
        let mut scene = Scene::default();
        let room = |&centre: &Point| {
            crate::geometry::Bounds { min: centre - Point::new(1.4, 1.0), max: centre + Point::new(1.4, 1.0) }
                .corners()
        };
        scene.rings(inputs[0].rooms.iter().map(room), MESH.filled(Role::tint(8), 1.0));
        scene.layers.extend(Self::draw(&inputs[0], outputs.first(), Role::Guide).layers);
        scene
    }
}
