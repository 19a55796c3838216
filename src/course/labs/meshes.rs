//! The labs on whole meshes: a cavity's rim, and Bowyer–Watson.

use serde_json::{Value, json};

use super::{Function, Mistake, draw_points, pairs, points_of, scatter, showcase_points};
use crate::geometry::check::{self, Fault};
use crate::geometry::predicates::in_circle;
use crate::geometry::{Point, Triangle, ascending, corners, delaunay, outline_of, sides};
use crate::kit::drawing::{BAD_AREA, MESH, NEW_AREA};
use crate::kit::faults::Judged;
use crate::kit::{Names, Scene};
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{Text, words};

words! {
    EDGES = "It must return a list of edges, each a list of two indices.", "Her biri iki sıra numarasından oluşan bir kenar listesi döndürmeli.";
    ORDERED_PAIRS = "No shared edge was dropped. Two neighbours run along their edge in opposite directions, so look for [b, a].",
        "Hiçbir ortak kenar atılmamış. İki komşu, ortak kenarlarını ters yönlerde dolaşır; [b, a] kenarını arayın.";
    SHARED = "You kept the shared edges, and dropped the rim. Turn the test round.", "Ortak kenarları tutup çevreyi atmışsınız. Testi ters çevirin.";
    SORTED = "These are the right edges, but some point backwards. Each must keep its triangle’s direction.",
        "Kenarlar doğru, ama bazıları ters yönde. Her biri kendi üçgenindeki yönünü korumalı.";
    ONE_COPY = "You removed only the second copy of each shared edge. Both must go.", "Her ortak kenarın yalnızca ikinci kopyasını silmişsiniz. İkisi de gitmeli.";

    TRIANGLES = "It must return a list of triangles, each a list of three indices from 0.", "Her biri 0’dan başlayan üç sıra numarasından oluşan bir üçgen listesi döndürmeli.";
    GIANT_LEFT = "Some triangles have a corner that is not among the points. Remove all that touch the giant triangle.",
        "Bazı üçgenlerin bir köşesi noktalar arasında yok. Dev üçgene değenlerin hepsini silin.";
    OVERLAP = "Triangles overlap. An edge that two bad triangles share is AB in one and BA in the other, and is not on the rim.",
        "Üçgenler üst üste biniyor. İki kötü üçgenin ortak kenarı birinde AB, ötekinde BA’dır ve çevrede değildir.";
    CONTAINMENT = "A circle is not empty. Remove every triangle whose circle holds the new point, and not only the one that holds it.",
        "Boş olmayan bir çember var. Yalnızca yeni noktayı içeren üçgeni değil, çemberi onu içeren bütün üçgenleri silin.";
    SMALL_GIANT = "Triangles are missing at the hull. If the others are right, the giant triangle is too small.",
        "Dışbükey zarfta eksik üçgenler var. Ötekiler doğruysa dev üçgen küçük gelmiş.";
}

pub fn in_order<const N: usize>(items: impl Iterator<Item = [u32; N]>) -> Vec<[u32; N]> {
    let mut items: Vec<[u32; N]> = items.collect();
    items.sort_unstable();
    items
}

/// The positions of an answer's indices, unless one names no point.
pub fn shape<const N: usize>(points: &[Point], indices: [u32; N]) -> Option<[Point; N]> {
    indices.iter().all(|&index| (index as usize) < points.len()).then(|| corners(points, indices))
}

pub struct Rim;

/// The triangles that a new point makes bad. The student's function is given only those.
#[derive(Clone)]
pub struct Cavity {
    points: Vec<Point>,
    new: Point,
    bad: Vec<Triangle>,
}

impl Cavity {
    fn of(points: &[Point], new: Point) -> Self {
        let mut bad = delaunay::triangulate(points).triangles();
        bad.retain(|&triangle| {
            let [a, b, c] = corners(points, triangle);
            in_circle(a, b, c, new) > 0.0
        });
        Self { points: points.to_vec(), new, bad }
    }

    fn edges(&self) -> Vec<[u32; 2]> {
        self.bad.iter().copied().flat_map(sides).collect()
    }
}

impl Function for Rim {
    type Input = Cavity;
    type Output = Vec<[u32; 2]>;
    const RETURNS: Text = EDGES;

    fn arguments(cavity: &Cavity) -> Value {
        json!([cavity.bad])
    }

    fn cases(random: &mut Random) -> Vec<Cavity> {
        let four = points_of([[0, 2], [4, 0], [8, 2], [4, 4]]);
        let seeded = (0..16).map(|_| scatter(random, 8)).map(|points| Cavity::of(&points[1..], points[0]));
        [Point::new(2.0, 2.0), Point::new(4.2, 2.0)]
            .map(|new| Cavity::of(&four, new))
            .into_iter()
            .chain(seeded)
            .filter(|cavity| !cavity.bad.is_empty())
            .collect()
    }

    fn solve(cavity: &Cavity) -> Self::Output {
        outline_of(&cavity.bad)
    }

    fn agree(a: &Self::Output, b: &Self::Output) -> bool {
        in_order(a.iter().copied()) == in_order(b.iter().copied())
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        vec![
            (ORDERED_PAIRS, Cavity::edges),
            (SHARED, |cavity| {
                cavity.edges().into_iter().filter(|edge| !Self::solve(cavity).contains(edge)).collect()
            }),
            (SORTED, |cavity| Self::solve(cavity).into_iter().map(ascending).collect()),
            (ONE_COPY, |cavity| {
                let edges = cavity.edges();
                edges
                    .iter()
                    .enumerate()
                    .filter(|(place, [a, b])| !edges[..*place].contains(&[*b, *a]))
                    .map(|(_, &edge)| edge)
                    .collect()
            }),
        ]
    }

    fn draw(cavity: &Cavity, output: Option<&Self::Output>, role: Role) -> Scene {
        let mut scene = Scene::default();
        scene.rings(
            cavity.bad.iter().map(|&triangle| corners(&cavity.points, triangle)),
            Style::line(Role::Waiting, 1.0).filled(Role::Waiting, 0.15),
        );
        for [a, b] in output.into_iter().flatten().filter_map(|&edge| shape(&cavity.points, edge)) {
            // Half an arrow's head, on the edge's left, shows its direction even where both directions are given.
            let (tip, back) = (a.towards(b, 0.65), (a - b).unit() * 0.5);
            scene.lines([[a, b], [tip, tip + back - back.left() * 0.6]], Style::line(role, 2.6));
        }
        draw_points(&mut scene, &cavity.points, false);
        scene
    }

    fn showcase() -> Vec<Cavity> {
        vec![Cavity::of(&showcase_points(), Point::new(10.0, 8.5))]
    }

    fn picture(inputs: &[Cavity], outputs: &[Self::Output]) -> Scene {
        let Cavity { points, new, bad } = &inputs[0];
        let mut scene = Scene::default();
        let good =
            delaunay::triangulate(points).triangles().into_iter().filter(|triangle| !bad.contains(triangle));
        scene.rings(good.map(|triangle| corners(points, triangle)), MESH);
        if outputs.is_empty() {
            scene.rings(
                bad.iter().map(|&triangle| corners(points, triangle)),
                MESH.filled(Role::Rejected, 0.2),
            );
        }
        for [a, b] in outputs.iter().flatten().filter_map(|&edge| shape(points, edge)) {
            scene.rings([[a, b, *new]], if (b - a).cross(*new - a) > 0.0 { NEW_AREA } else { BAD_AREA });
        }
        scene.spotlight(*new, Role::Current);
        draw_points(&mut scene, points, false);
        scene
    }
}

pub struct BowyerWatson;

fn faults(points: &[Point], triangles: &[Triangle]) -> Vec<Fault> {
    let mut faults = check::diagnose(points, triangles, &[]);
    faults.retain(|fault| !matches!(fault, Fault::NotCounterClockwise(_)));
    faults
}

impl Function for BowyerWatson {
    type Input = Vec<Point>;
    type Output = Vec<Triangle>;
    const RETURNS: Text = TRIANGLES;

    fn arguments(points: &Self::Input) -> Value {
        json!([pairs(points)])
    }

    fn cases(random: &mut Random) -> Vec<Self::Input> {
        let flat_hull = points_of([[0, 0], [20, 0], [10, 1], [9, 12]]).to_vec();
        let fixed = [
            points_of([[0, 0], [4, 0], [0, 4]]).to_vec(),
            points_of([[0, 2], [4, 0], [8, 2], [4, 4]]).to_vec(),
            flat_hull,
        ];
        fixed.into_iter().chain((4..=8).flat_map(|count| [(); 3].map(|()| scatter(random, count)))).collect()
    }

    fn solve(points: &Self::Input) -> Self::Output {
        delaunay::triangulate(points).triangles()
    }

    fn agree(a: &Self::Output, b: &Self::Output) -> bool {
        let unwound =
            |&[a, b, c]: &Triangle| [a.min(b).min(c), a.max(b).min(a.min(b).max(c)), a.max(b).max(c)];
        in_order(a.iter().map(unwound)) == in_order(b.iter().map(unwound))
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        Vec::new()
    }

    fn diagnose(answers: &[(&Self::Input, &Self::Output)]) -> Option<Text> {
        let rank = |fault: Fault| match fault {
            Fault::NoSuchPoint(_) => 0,
            Fault::Overlap(_) => 1,
            Fault::CircleNotEmpty(..) => 2,
            _ => 3,
        };
        answers
            .iter()
            .flat_map(|(points, triangles)| faults(points, triangles))
            .map(rank)
            .min()
            .map(|rank| [GIANT_LEFT, OVERLAP, CONTAINMENT, SMALL_GIANT][rank])
    }

    fn draw(points: &Self::Input, output: Option<&Self::Output>, _: Role) -> Scene {
        let mut scene = Scene::default();
        if let Some(triangles) = output {
            let faults = Vec::from_iter(faults(points, triangles).into_iter().map(Into::into));
            let mesh = Judged {
                points: points.clone(),
                triangles: triangles.clone(),
                faults,
                names: Names::Numbers,
            };
            mesh.draw(&mut scene, Point::default(), &mesh.faults);
        }
        draw_points(&mut scene, points, false);
        scene
    }

    fn showcase() -> Vec<Self::Input> {
        vec![showcase_points().into()]
    }

    fn picture(inputs: &[Self::Input], outputs: &[Self::Output]) -> Scene {
        Self::draw(&inputs[0], outputs.first(), Role::Guide)
    }
}
