//! Bowyer–Watson as textbooks have it: inside a giant triangle, with every circle tested for every point.

use super::figure::{Figure, letter};
use crate::geometry::predicates::in_circle;
use crate::geometry::{
    Bounds, Circle, Duplicate, Point, Triangle, corners, delaunay, lowest_first, outline_of,
};
use crate::kit::Scene;
use crate::kit::common::{self, figure};
use crate::kit::drawing::{BAD_AREA, BAD_CIRCLE, MESH, NEW_AREA};
use crate::scene::{Role, Style};
use crate::words::{say, words};

words! {
    START = "Start with one giant triangle round all the points. Every point will then land inside the mesh.",
        "Bütün noktaları içine alan tek bir dev üçgenle başlayın. Böylece her nokta ağın içine düşer.";
    BAD = "{0} is tested against {1} {1|circle|circles}, and is inside {2}. {2|That triangle is|Those triangles are} bad.",
        "{0} noktası {1} çemberle sınanıyor ve {2} tanesinin içinde çıkıyor. Bunların üçgenleri kötü üçgendir.";
    CAVITY = "Remove the bad {0|triangle|triangles}. The edges that only one of them had are the cavity’s rim: here {1}.",
        "{0} kötü üçgeni silin. Yalnızca birine ait olan kenarlar oyuğun çevresini oluşturur: burada {1} kenar.";
    FAN = "Join {0} to each edge of the rim, which makes {1} new triangles.", "{0} noktasını çevredeki her kenara bağlayın; {1} yeni üçgen oluşur.";
    STRIP = "Every point is in. Now remove the {0} triangles that touch a corner of the giant one.",
        "Bütün noktalar eklendi. Şimdi dev üçgenin bir köşesine değen {0} üçgeni silin.";
    WHOLE = "The {0} {0|triangle that is left is|triangles that are left are} the Delaunay triangulation. It took {1} circle tests to find {2} bad triangles.",
        "Kalan {0} üçgen Delaunay üçgenlemesidir. {2} kötü üçgeni bulmak için {1} çember testi yapıldı.";
    LACKING = "{0} {0|triangle is|triangles are} left, and {1} {1|is|are} missing: a giant corner was inside {1|its circle|their circles}. The giant triangle was too small.",
        "{0} üçgen kaldı, {1} üçgen ise eksik: {1|çemberine|çemberlerine} dev üçgenin bir köşesi girmişti. Dev üçgen küçük geldi.";
    SCAFFOLD = "Touches the giant triangle", "Dev üçgene değen";
    BAD_TRIANGLE = "Bad triangle", "Kötü üçgen";
    RIM = "The cavity’s rim", "Oyuğun çevresi";
    NEW_TRIANGLE = "New triangle", "Yeni üçgen";
    MISSING = "Missing", "Eksik";
    TESTS = "Circle tests", "Çember testi";
    TESTS_PLOT = "Circle tests so far, after each point", "Her noktadan sonra toplam çember testi";
}

const LISTING: &str = "mesh = [giant]
for P in points:
    bad = [T for T in mesh if P in circle(T)]
    rim = edges(bad) - shared_edges(bad)
    mesh = mesh - bad + [ABP for AB in rim]
mesh = mesh - touching(giant)
return mesh";

/// A giant triangle of up to this size is shown whole.
const LARGEST_SHOWN: f64 = 2.0;

/// Some triangles of the given points, which are followed by the giant's three corners.
#[derive(Clone)]
struct Mesh {
    points: Vec<Point>,
    triangles: Vec<Triangle>,
}

impl Mesh {
    fn touches_giant(&self, triangle: Triangle) -> bool {
        triangle.iter().any(|&corner| corner as usize >= self.points.len() - 3)
    }

    fn shapes(&self, triangles: &[Triangle]) -> Vec<[Point; 3]> {
        triangles.iter().map(|&triangle| corners(&self.points, triangle)).collect()
    }

    fn draw(&self, scene: &mut Scene, scaffold_opacity: f64) {
        let (scaffold, real): (Vec<_>, Vec<_>) =
            self.triangles.iter().partition(|&&triangle| self.touches_giant(triangle));
        scene
            .rings(self.shapes(&scaffold), Style::line(Role::Waiting, 1.0).faded(scaffold_opacity))
            .named(SCAFFOLD);
        scene.rings(self.shapes(&real), MESH.filled(Role::Guide, 0.08));
    }
}

/// An equilateral triangle round a box. At size 1 it only just holds the box's circle.
fn giant_triangle(bounds: Bounds, size: f64) -> [Point; 3] {
    let reach = bounds.size().length().max(1.0) * 1.01 * size;
    [210f64, 330.0, 90.0].map(|angle| bounds.centre() + Point::from_angle(angle.to_radians()) * reach)
}

pub fn bowyer_watson(given: Vec<Point>, size: f64) -> Figure {
    let mut drawn = Figure::of(&given, LISTING);
    let right = delaunay::triangulate(&given);
    drawn.edges = right.edges();
    let giant = giant_triangle(drawn.bounds, size);
    drawn.bounds = giant_triangle(drawn.bounds, size.min(LARGEST_SHOWN))
        .into_iter()
        .fold(drawn.bounds, Bounds::including);
    let count = given.len() as u32;
    let mut mesh =
        Mesh { points: [&given[..], &giant].concat(), triangles: vec![[count, count + 1, count + 2]] };
    let before = mesh.clone();
    drawn.show(say!(START), 0, move |scene, _, _| before.draw(scene, 1.0));

    let duplicates = Duplicate::among(&given);
    let mut tests = vec![0.0];
    let mut bad_count = 0;
    for point in (0..count).filter(|&point| duplicates.iter().all(|duplicate| duplicate.point != point)) {
        tests.push(tests[tests.len() - 1] + mesh.triangles.len() as f64);
        bad_count += insert(&mut drawn, &mut mesh, point, tests[tests.len() - 1] as usize);
    }

    let (scaffold, left): (Vec<Triangle>, Vec<Triangle>) =
        mesh.triangles.iter().partition(|&&triangle| mesh.touches_giant(triangle));
    let before = mesh.clone();
    let scaffold_shapes = mesh.shapes(&scaffold);
    drawn.show(say!(STRIP, scaffold.len()), 5, move |scene, _, tween| {
        scene.rings(scaffold_shapes.clone(), BAD_AREA.faded(0.6 * tween));
        before.draw(scene, 1.0);
    });
    // Ties may be settled another way here, so what is missing is judged by the giant's corners.
    let holds_giant = |triangle: &[Point; 3]| {
        giant.iter().any(|&corner| in_circle(triangle[0], triangle[1], triangle[2], corner) > 0.0)
    };
    let mut missing = right.triangles();
    missing.retain(|triangle| !left.iter().any(|&own| lowest_first(own) == *triangle));
    let missing: Vec<[Point; 3]> = mesh.shapes(&missing).into_iter().filter(holds_giant).collect();
    let total = tests[tests.len() - 1] as usize;
    let verdict = if missing.is_empty() {
        say!(WHOLE, left.len(), total, bad_count)
    } else {
        say!(LACKING, left.len(), missing.len())
    };
    drawn.show(verdict, 6, move |scene, _, tween| {
        scene.circles(missing.iter().copied().map(Circle::through), BAD_CIRCLE.faded(0.6));
        scene
            .rings(missing.clone(), Style::line(Role::Rejected, 2.0).filled(Role::Rejected, 0.4))
            .named(MISSING);
        mesh.draw(scene, 1.0 - 0.8 * tween);
    });
    drawn.with(figure(TESTS, total)).with(common::plot(TESTS_PLOT, &tests, tests.len() - 1));
    drawn
}

/// Inserts a point in three steps, and returns how many triangles were bad.
fn insert(drawn: &mut Figure, mesh: &mut Mesh, point: u32, tests: usize) -> usize {
    let at = mesh.points[point as usize];
    let name = letter(point as usize);
    let is_bad = |&&triangle: &&Triangle| {
        let [a, b, c] = corners(&mesh.points, triangle);
        in_circle(a, b, c, at) > 0.0
    };
    let (bad, good): (Vec<Triangle>, Vec<Triangle>) = mesh.triangles.iter().partition(is_bad);
    let before = mesh.clone();
    let bad_shapes = mesh.shapes(&bad);
    drawn.show(say!(BAD, name.clone(), mesh.triangles.len(), bad.len()), 2, move |scene, _, tween| {
        scene.rings(bad_shapes.clone(), BAD_AREA.faded(tween)).named(BAD_TRIANGLE);
        before.draw(scene, 1.0);
        scene.circles(bad_shapes.iter().copied().map(Circle::through), BAD_CIRCLE.faded(tween));
        scene.spotlight(at, Role::Current);
    });
    drawn.with(figure(TESTS, tests));

    let rim = outline_of(&bad);
    let rim_ends: Vec<[Point; 2]> = rim.iter().map(|&edge| corners(&mesh.points, edge)).collect();
    mesh.triangles = good;
    let (holed, ends) = (mesh.clone(), rim_ends.clone());
    drawn.show(say!(CAVITY, bad.len(), rim.len()), 3, move |scene, _, _| {
        holed.draw(scene, 1.0);
        scene.lines(ends.clone(), Style::line(Role::Current, 3.0)).named(RIM);
        scene.spotlight(at, Role::Current);
    });
    drawn.with(figure(TESTS, tests));

    let holed = mesh.clone();
    drawn.show(say!(FAN, name, rim.len()), 4, move |scene, _, tween| {
        holed.draw(scene, 1.0);
        let fan = rim_ends.iter().map(|&[a, b]| [a, b, a.towards(b, 0.5).towards(at, tween)]);
        scene.rings(fan, NEW_AREA).named(NEW_TRIANGLE);
    });
    drawn.with(figure(TESTS, tests));
    mesh.triangles.extend(rim.iter().map(|&[a, b]| [a, b, point]));
    bad.len()
}
