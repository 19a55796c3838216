//! The labs about a triangle's circle.

use serde_json::{Value, json};

use super::polygons::{A_POINT, A_TRUTH};
use super::{Function, Mistake, Pair, are_near, draw_points, pairs, points_of, scatter, showcase_points};
use crate::geometry::predicates::{in_circle, orient};
use crate::geometry::{Circle, Point, adjacency, corners, delaunay, sides};
use crate::kit::Scene;
use crate::kit::drawing::{DOT_RADIUS, MESH, middle};
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{Text, words};

words! {
    DOUBLED = "Your centre is exactly twice as far from a as it should be. Look at the divisor d.",
        "Merkeziniz a’dan olması gerekenin tam iki katı uzakta. d bölenine bakın.";
    RELATIVE = "That is the centre as seen from a. Add a again.", "Bu, merkezin a’ya göre yeri. a’yı geri ekleyin.";
    MEAN = "That is the centroid. The circumcentre is equally far from the corners, and may lie outside the triangle.",
        "Bu, ağırlık merkezi. Çevrel merkez köşelere eşit uzaklıktadır ve üçgenin dışında da olabilir.";
    ABSOLUTE = "Clockwise triangles come out mirrored. The sign of d matters, so keep it.", "Saat yönündeki üçgenler ters çıkıyor. d’nin işareti önemlidir; onu koruyun.";

    ON_CIRCLE = "A point exactly on the circle is not inside. Use < and not ≤, or flips would never end.",
        "Tam çemberin üzerindeki nokta içeride değildir. ≤ yerine < kullanın; yoksa çevirmeler hiç bitmez.";
    REVERSED = "Inside and outside are swapped.", "İçerisi ile dışarısı yer değiştirmiş.";
    IN_TRIANGLE = "You test the triangle. Its circle holds more: a point may be outside the triangle and still inside the circle.",
        "Üçgeni sınıyorsunuz. Çemberi daha geniştir: bir nokta üçgenin dışında ama çemberin içinde olabilir.";
    UNSQUARED = "You compare a squared distance with a plain radius. Square both, or neither.",
        "Uzaklığın karesini, karesi alınmamış yarıçapla karşılaştırıyorsunuz. Ya ikisinin de karesini alın ya hiçbirinin.";
}

fn counter_clockwise([a, b, c]: [Point; 3]) -> [Point; 3] {
    if orient(a, b, c) > 0.0 { [a, b, c] } else { [a, c, b] }
}

pub struct Circumcentre;

/// The way from a to the centre, made some times as long, from some start.
fn centre_from(start: Point, triangle: [Point; 3], times: f64) -> Pair {
    pairs(&[start + (Circle::through(triangle).centre - triangle[0]) * times])[0]
}

impl Function for Circumcentre {
    type Input = [Point; 3];
    type Output = Pair;
    const RETURNS: Text = A_POINT;

    fn arguments(input: &Self::Input) -> Value {
        json!(pairs(input))
    }

    fn cases(random: &mut Random) -> Vec<Self::Input> {
        let fixed = [
            [[0, 0], [4, 0], [0, 4]],
            [[0, 2], [4, 0], [4, 4]],
            [[0, 2], [4, 0], [8, 2]],
            [[0, 4], [4, 0], [0, 0]],
        ];
        fixed
            .map(points_of)
            .into_iter()
            .chain((0..12).map(|_| corners(&scatter(random, 3), [0, 1, 2])))
            .collect()
    }

    fn solve(&triangle: &Self::Input) -> Pair {
        centre_from(triangle[0], triangle, 1.0)
    }

    fn agree(a: &Pair, b: &Pair) -> bool {
        are_near(a, b)
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        vec![
            (DOUBLED, |&triangle| centre_from(triangle[0], triangle, 2.0)),
            (RELATIVE, |&triangle| centre_from(Point::default(), triangle, 1.0)),
            (MEAN, |triangle| pairs(&[middle(triangle)])[0]),
            (ABSOLUTE, |&[a, b, c]| centre_from(a, [a, b, c], orient(a, b, c).signum())),
        ]
    }

    /// The circle round the answer goes through a, and so shows whether it meets b and c too.
    fn draw(triangle: &Self::Input, output: Option<&Pair>, role: Role) -> Scene {
        let mut scene = Scene::default();
        scene.rings([*triangle], MESH);
        if let Some(centre) = output.copied().map(Point::from) {
            scene.circles(
                [Circle { centre, radius: centre.distance(triangle[0]) }],
                Style::line(role, 1.8).filled(role, 0.06),
            );
            scene.spotlight(centre, role);
        }
        draw_points(&mut scene, triangle, true);
        scene
    }

    fn showcase() -> Vec<Self::Input> {
        let points = showcase_points();
        delaunay::triangulate(&points)
            .triangles()
            .into_iter()
            .map(|triangle| corners(&points, triangle))
            .collect()
    }

    /// A Voronoi border joins the centres of two neighbouring triangles, or leaves the hull at a right angle.
    fn picture(triangles: &[Self::Input], outputs: &[Pair]) -> Scene {
        let mut scene = Scene::default();
        scene.rings(triangles.iter().copied(), Style::line(Role::Waiting, 1.0));
        let centres: Vec<Point> = outputs.iter().copied().map(Point::from).collect();
        let neighbours = adjacency(&delaunay::triangulate(&showcase_points()).triangles());
        for ((&centre, &triangle), across) in centres.iter().zip(triangles).zip(neighbours) {
            let end = |([a, b], other): ([Point; 2], Option<u32>)| {
                other.map_or(centre + (a - b).left() * 10.0, |other| centres[other as usize])
            };
            scene.lines(
                sides(triangle).into_iter().zip(across).map(|side| [centre, end(side)]),
                Style::line(Role::Guide, 2.4),
            );
        }
        scene.dots(centres, Role::Guide, 3.5);
        scene.dots(showcase_points(), Role::Ink, DOT_RADIUS);
        scene
    }
}

pub struct InCircle;

fn determinant(&[a, b, c, p]: &[Point; 4]) -> f64 {
    in_circle(a, b, c, p)
}

impl Function for InCircle {
    type Input = [Point; 4];
    type Output = bool;
    const RETURNS: Text = A_TRUTH;

    fn arguments(input: &Self::Input) -> Value {
        json!(pairs(input))
    }

    /// Where a point is on the circle, floats hold the centre and the radius exactly, so comparing distances is fair.
    fn cases(random: &mut Random) -> Vec<Self::Input> {
        let fixed = [
            [[0, 2], [4, 0], [8, 2], [4, 4]],
            [[0, 2], [4, 0], [4, 4], [8, 2]],
            [[0, 0], [4, 0], [0, 4], [1, 1]],
            [[0, 0], [4, 0], [0, 4], [4, 4]],
            [[0, 2], [4, 0], [8, 2], [9, 5]],
        ];
        let seeded = (0..24).map(|_| {
            let points = scatter(random, 4);
            let [a, b, c] = counter_clockwise(corners(&points, [0, 1, 2]));
            [a, b, c, points[3]]
        });
        fixed.map(points_of).into_iter().chain(seeded).collect()
    }

    fn solve(input: &Self::Input) -> bool {
        determinant(input) > 0.0
    }

    fn agree(a: &bool, b: &bool) -> bool {
        a == b
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        vec![
            (ON_CIRCLE, |input| determinant(input) >= 0.0),
            (REVERSED, |input| determinant(input) < 0.0),
            (REVERSED, |input| determinant(input) <= 0.0),
            (IN_TRIANGLE, |&[a, b, c, p]| {
                sides([a, b, c]).iter().all(|&[from, to]| orient(from, to, p) > 0.0)
            }),
            (UNSQUARED, |&[a, b, c, p]| {
                let circle = Circle::through([a, b, c]);
                circle.centre.distance_squared(p) < circle.radius
            }),
        ]
    }

    /// The circle is filled if the answer puts the point inside.
    fn draw(input: &Self::Input, output: Option<&bool>, role: Role) -> Scene {
        let triangle = corners(input, [0, 1, 2]);
        let mut scene = Scene::default();
        let style = if output == Some(&true) {
            Style::line(role, 1.8).filled(role, 0.2)
        } else {
            Style::line(role, 1.8).dashed()
        };
        scene.circles([Circle::through(triangle)], style);
        scene.rings([triangle], MESH);
        scene.spotlight(input[3], role);
        draw_points(&mut scene, input, true);
        scene
    }

    fn showcase() -> Vec<Self::Input> {
        let points = showcase_points();
        let triples =
            (0..points.len() as u32).flat_map(|c| (0..c).flat_map(move |b| (0..b).map(move |a| [a, b, c])));
        let tests = triples
            .map(|triple| counter_clockwise(corners(&points, triple)))
            .flat_map(|[a, b, c]| points.map(|p| [a, b, c, p]));
        tests.filter(|test| !test[..3].contains(&test[3])).collect()
    }

    /// Bowyer–Watson with a vertex at infinity, which asks the student's function about every real triangle.
    fn picture(inputs: &[Self::Input], outputs: &[bool]) -> Scene {
        /// A wrong test can multiply the triangles at every point.
        const MAX_TRIANGLES: usize = 100;
        let points = showcase_points();
        let is_bad = |triangle: &[Option<Point>; 3], p: Point| match *triangle {
            [Some(a), Some(b), Some(c)] => {
                let call = inputs
                    .iter()
                    .position(|call| call[3] == p && [a, b, c].iter().all(|corner| call.contains(corner)));
                call.is_some_and(|call| outputs[call])
            }
            [Some(a), Some(b), None] | [Some(b), None, Some(a)] | [None, Some(a), Some(b)] => {
                orient(a, b, p) > 0.0
            }
            _ => false,
        };
        let [first, second] = [Some(points[0]), Some(points[1])];
        let mut triangles = vec![[first, second, None], [second, first, None]];
        for &p in points[2..].iter().filter(|_| !outputs.is_empty()) {
            let (bad, good): (Vec<_>, Vec<_>) =
                triangles.into_iter().partition(|triangle| is_bad(triangle, p));
            let edges: Vec<_> = bad.into_iter().flat_map(sides).collect();
            let fan = edges.iter().filter(|&&[a, b]| !edges.contains(&[b, a])).map(|&[a, b]| [a, b, Some(p)]);
            triangles = good.into_iter().chain(fan).take(MAX_TRIANGLES).collect();
        }
        let mut scene = Scene::default();
        for [a, b, c] in triangles.into_iter().filter_map(|[a, b, c]| Some(counter_clockwise([a?, b?, c?]))) {
            let is_delaunay = points.iter().all(|&p| in_circle(a, b, c, p) <= 0.0);
            scene.rings(
                [[a, b, c]],
                MESH.filled(if is_delaunay { Role::Guide } else { Role::Rejected }, 0.16),
            );
        }
        scene.dots(points, Role::Ink, DOT_RADIUS);
        scene
    }
}
