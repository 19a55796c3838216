//! The half-edge mesh, and the two walks that it makes quick.

use super::figure::{Figure, ON_ONE_LINE, arrow, letter, write_at};
use crate::geometry::{Point, Triangle, corners, delaunay, sides};
use crate::kit::common::entry;
use crate::kit::drawing::middle;
use crate::kit::{Note, Scene};
use crate::scene::{Role, Style};
use crate::words::{Message, say, words};

words! {
    SPLIT = "Each triangle owns three half-edges, which run counter-clockwise round it. Triangle t has the numbers 3t, 3t + 1 and 3t + 2.",
        "Her üçgenin, çevresinde saat yönünün tersine dönen üç yarım kenarı vardır. t üçgenininkiler 3t, 3t + 1 ve 3t + 2 numaralarını alır.";
    NEXT = "The half-edge after {0} is {1}. It is found by counting, and needs no storage.",
        "{0} numaralı yarım kenardan sonra {1} gelir. Bu sayarak bulunur; saklamaya gerek yoktur.";
    TWIN = "The twin of {0} is {1}: the same edge the other way, in the triangle next door. One look-up crosses over.",
        "{0} numaranın ikizi {1}: aynı kenar, ters yönde ve komşu üçgende. Tabloya bir kez bakarak karşıya geçilir.";
    ROUND = "To go round {0}, take the twin and then the next: {1}, {2}, {3}. This half-edge leaves {0} too.",
        "{0} noktasının çevresinde dönmek için ikize, sonra da sonrakine geçin: {1}, {2}, {3}. Bu yarım kenar da {0} noktasından çıkar.";
    BACK = "The walk is back at {0}. It met all {1} triangles at {2}, and searched no list.",
        "Yürüyüş {0} numaraya geri döndü. {2} noktasındaki {1} üçgenin hepsine uğradı ve hiçbir listeyi taramadı.";
    ON_THE_HULL = "{0} is on the hull and has no twin, so the walk ends. An outer triangle with a corner at infinity would let it go on.",
        "{0} numara dışbükey zarfta ve ikizi yok; yürüyüş burada biter. Bir köşesi sonsuzda olan bir dış üçgen, sürmesini sağlardı.";
    HALF_EDGE = "Half-edge", "Yarım kenar";
    ORIGIN = "Origin", "Başlangıç";
    TWIN_HEAD = "Twin", "İkiz";
}

const LISTING: &str = "origin[e],  twin[e]
next(e) = 3·⌊e / 3⌋ + (e + 1) % 3
e = twin[e]
e = next(twin[e])";

/// A half-edge is drawn this part of the way from its side to its triangle's middle.
const INSET: f64 = 0.2;

#[derive(Clone)]
struct HalfEdges {
    points: Vec<Point>,
    triangles: Vec<Triangle>,
    ends: Vec<[u32; 2]>,
    head: f64,
}

fn next(edge: usize) -> usize {
    edge / 3 * 3 + (edge + 1) % 3
}

impl HalfEdges {
    fn twin(&self, edge: usize) -> Option<usize> {
        let [from, to] = self.ends[edge];
        self.ends.iter().position(|&other| other == [to, from])
    }

    fn inset(&self, edge: usize, part: f64) -> [Point; 2] {
        let centre = middle(&corners(&self.points, self.triangles[edge / 3]));
        let [from, to] = corners(&self.points, self.ends[edge]).map(|end| end.towards(centre, part));
        [from.towards(to, 0.1), from.towards(to, 0.9)]
    }

    /// Marks the half-edges that a step goes through, the last most strongly.
    fn draw(&self, scene: &mut Scene, way: &[usize]) {
        let shapes = self.triangles.iter().map(|&triangle| corners(&self.points, triangle));
        scene.rings(shapes, Style::line(Role::Waiting, 1.0));
        for edge in 0..self.ends.len() {
            let (role, width) = match way.iter().rposition(|&passed| passed == edge) {
                Some(place) if place + 1 == way.len() => (Role::Current, 3.6),
                Some(_) => (Role::Accepted, 2.8),
                None => (Role::Guide, 1.4),
            };
            arrow(scene, self.inset(edge, INSET), self.head, Style::line(role, width));
            write_at(scene, middle(&self.inset(edge, 2.3 * INSET)), role, edge.to_string());
        }
    }

    fn add_step(&self, figure: &mut Figure, message: Message, line: usize, way: Vec<usize>) {
        let row = |edge: usize| {
            let twin = self.twin(edge).map_or(entry("–"), entry);
            vec![entry(edge), entry(letter(self.ends[edge][0] as usize)), twin]
        };
        let head = [HALF_EDGE, ORIGIN, TWIN_HEAD].map(Message::from).into();
        let table =
            Note::Table { head, rows: (0..self.ends.len()).map(row).collect(), active: way.last().copied() };
        let mesh = self.clone();
        figure.show(message, line, move |scene, _, _| mesh.draw(scene, &way)).with(table);
    }
}

pub fn walks(points: Vec<Point>) -> Figure {
    let mut figure = Figure::of(&points, LISTING);
    let triangulation = delaunay::triangulate(&points);
    figure.edges = triangulation.edges();
    let triangles = triangulation.triangles();
    let ends = triangles.iter().copied().flat_map(sides).collect();
    let mesh = HalfEdges { points, triangles, ends, head: figure.head() };
    // The walk is round the last point, or as late a one as has an inner edge.
    let inner = (0..mesh.ends.len()).filter(|&edge| mesh.twin(edge).is_some());
    let Some(first) =
        inner.rev().max_by_key(|&edge| mesh.ends[edge][0]).or((!mesh.ends.is_empty()).then_some(0))
    else {
        return figure.stuck(ON_ONE_LINE);
    };
    let name = letter(mesh.ends[first][0] as usize);
    mesh.add_step(&mut figure, say!(SPLIT), 0, Vec::new());
    mesh.add_step(&mut figure, say!(NEXT, first, next(first)), 1, vec![first, next(first)]);
    if let Some(twin) = mesh.twin(first) {
        mesh.add_step(&mut figure, say!(TWIN, first, twin), 2, vec![first, twin]);
    }
    let mut met = vec![first];
    loop {
        let edge = met[met.len() - 1];
        let Some(twin) = mesh.twin(edge) else {
            mesh.add_step(&mut figure, say!(ON_THE_HULL, edge), 3, met);
            return figure;
        };
        if next(twin) == first {
            let message = say!(BACK, first, met.len(), name);
            met.push(first);
            mesh.add_step(&mut figure, message, 3, met);
            return figure;
        }
        met.push(next(twin));
        mesh.add_step(
            &mut figure,
            say!(ROUND, name.clone(), edge, twin, next(twin)),
            3,
            vec![edge, twin, next(twin)],
        );
    }
}
