//! The labs that rest on the cross product: a turn, an ear, and a centroid.

use serde_json::{Value, json};

use super::{Function, Mistake, Pair, are_near, draw_points, pairs, points_of, showcase_points};
use crate::geometry::predicates::orient;
use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Bounds, Point, ring_sides, sides};
use crate::kit::Scene;
use crate::kit::drawing::{self, DOT_RADIUS, MESH, NEW_AREA, middle};
use crate::kit::exercise::{grid_point, simple_polygon};
use crate::random::Random;
use crate::scene::{Role, Shape, Style};
use crate::words::{Text, words};

words! {
    A_SIGN = "It must return 1, −1 or 0.", "1, −1 ya da 0 döndürmeli.";
    REVERSED = "Left and right are swapped. With y up, a positive cross product is a left turn.",
        "Sol ile sağ yer değiştirmiş. y yukarı bakarken artı vektörel çarpım sola dönüş demektir.";
    NO_ZERO = "Three points on a line turn neither way. Return 0 when the cross product is 0.",
        "Aynı doğru üzerindeki üç nokta hiçbir yana dönmez. Vektörel çarpım 0 ise 0 döndürün.";
    RAW = "That is the cross product itself. Return only its sign.", "Bu, vektörel çarpımın kendisi. Yalnızca işaretini döndürün.";
    NOT_RELATIVE = "You measured from the origin. Subtract a from b and from c first.", "Başlangıç noktasından ölçmüşsünüz. Önce b ile c’den a’yı çıkarın.";

    A_TRUTH = "It must return true or false.", "Doğru ya da yanlış (true, false) döndürmeli.";
    CONVEX_ONLY = "Being convex is not enough. No other vertex may be in the triangle.", "Dışbükey olmak yetmez. Üçgenin içinde başka köşe de bulunmamalı.";
    EMPTY_ONLY = "An empty triangle is not enough. At a reflex vertex it lies outside the polygon, so test the turn too.",
        "Boş üçgen yetmez. İçbükey köşede üçgen çokgenin dışında kalır; dönüş yönünü de sınayın.";
    STRICT = "A vertex exactly on the diagonal blocks the ear too. Count a turn of 0 as inside.",
        "Tam köşegenin üzerindeki bir köşe de kulağı engeller. Sıfır dönüşü içeride sayın.";
    OWN_CORNERS = "You never find an ear. The triangle’s own three corners are on it, so skip them.",
        "Hiç kulak bulamıyorsunuz. Üçgenin kendi üç köşesi de onun üzerindedir; onları atlayın.";

    A_POINT = "It must return a point: a list of two numbers.", "Bir nokta, yani iki sayıdan oluşan bir liste döndürmeli.";
    MEAN = "That is the mean of the corners. Weigh each triangle of the fan by its signed area.",
        "Bu, köşelerin ortalaması. Yelpazedeki her üçgeni işaretli alanıyla ağırlıklandırın.";
    DOUBLED = "Your answer is twice too large. A cross product is twice an area, so check the divisor.",
        "Yanıtınız iki kat büyük. Vektörel çarpım alanın iki katıdır; böleni denetleyin.";
    HALVED = "Your answer is half of the right one. Check the divisor: it is 3 times the sum of the cross products.",
        "Yanıtınız doğrusunun yarısı. Böleni denetleyin: vektörel çarpımlar toplamının 3 katı olmalı.";
    OPEN = "The edge from the last corner back to the first is missing from your sums.", "Son köşeden ilkine dönen kenar toplamlarınızda yok.";
}

fn sign(value: f64) -> f64 {
    if value == 0.0 { 0.0 } else { value.signum() }
}

fn polygon(random: &mut Random, count: usize) -> Vec<Point> {
    std::iter::repeat_with(|| simple_polygon(random, count)).flatten().next().unwrap_or_default()
}

pub struct Orientation;

impl Function for Orientation {
    type Input = [Point; 3];
    type Output = f64;
    const RETURNS: Text = A_SIGN;

    fn arguments(input: &Self::Input) -> Value {
        json!(pairs(input))
    }

    fn cases(random: &mut Random) -> Vec<Self::Input> {
        let fixed = [
            [[0, 0], [4, 0], [4, 3]],
            [[0, 0], [0, 3], [4, 3]],
            [[0, 0], [2, 1], [4, 2]],
            [[5, 5], [6, 2], [1, 1]],
            [[1, 4], [7, 4], [3, 4]],
        ];
        fixed
            .map(points_of)
            .into_iter()
            .chain((0..30).map(|_| [(); 3].map(|()| grid_point(random))))
            .collect()
    }

    fn solve(&[a, b, c]: &Self::Input) -> f64 {
        sign(orient(a, b, c))
    }

    fn agree(a: &f64, b: &f64) -> bool {
        a == b
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        vec![
            (REVERSED, |input| -Self::solve(input)),
            (NO_ZERO, |input| if Self::solve(input) > 0.0 { 1.0 } else { -1.0 }),
            (NO_ZERO, |input| if Self::solve(input) < 0.0 { -1.0 } else { 1.0 }),
            (RAW, |&[a, b, c]| orient(a, b, c)),
            (NOT_RELATIVE, |&[_, b, c]| sign(b.cross(c))),
        ]
    }

    /// The answer is drawn as the side of ab on which it puts c.
    fn draw(input: &Self::Input, output: Option<&f64>, role: Role) -> Scene {
        let [a, b, _] = *input;
        let mut scene = Scene::default();
        if let Some(&answer) = output {
            let [along, across] = [(b - a).unit() * 100.0, (b - a).unit().left() * (100.0 * sign(answer))];
            scene.rings(
                [[a - along, a + along, a + along + across, a - along + across]],
                Style::line(role, 1.5).filled(role, 0.15),
            );
        }
        scene.add(Shape::Path(input.to_vec()), Style::line(Role::Ink, 2.0));
        draw_points(&mut scene, input, true);
        scene
    }

    fn showcase() -> Vec<Self::Input> {
        let points = showcase_points();
        let triples =
            points.into_iter().flat_map(|a| points.into_iter().flat_map(move |b| points.map(|c| [a, b, c])));
        triples.filter(|[a, b, c]| a != b && b != c && c != a).collect()
    }

    /// An edge of the convex hull has every other point on its left.
    fn picture(inputs: &[Self::Input], outputs: &[f64]) -> Scene {
        let points = showcase_points();
        let others = points.len() - 2;
        let is_on_hull = |(_, turns): &(&[Self::Input], &[f64])| turns.iter().all(|&turn| turn == 1.0);
        let mut scene = Scene::default();
        for (calls, _) in inputs.chunks(others).zip(outputs.chunks(others)).filter(is_on_hull) {
            let [a, b, _] = calls[0];
            let inwards = (b - a).unit().left() * 0.7;
            scene.rings([[a, b, b + inwards, a + inwards]], Style::fill(Role::Guide, 0.18));
            scene.lines([[a, b]], Style::line(Role::Guide, 3.0));
        }
        scene.dots(points, Role::Ink, DOT_RADIUS);
        scene
    }
}

pub struct Ear;

fn corner((ring, tip): &(Vec<Point>, usize)) -> [Point; 3] {
    [tip + ring.len() - 1, *tip, tip + 1].map(|place| ring[place % ring.len()])
}

fn is_convex(input: &(Vec<Point>, usize)) -> bool {
    Orientation::solve(&corner(input)) > 0.0
}

/// Whether another vertex has three turns, from the triangle's sides, that `blocks` accepts.
fn is_blocked(input: &(Vec<Point>, usize), blocks: fn([f64; 3]) -> bool) -> bool {
    let triangle = corner(input);
    input.0.iter().any(|&p| !triangle.contains(&p) && blocks(sides(triangle).map(|[a, b]| orient(a, b, p))))
}

fn is_in_or_on(turns: [f64; 3]) -> bool {
    turns.iter().all(|&turn| turn >= 0.0) || turns.iter().all(|&turn| turn <= 0.0)
}

fn every_corner(ring: Vec<Point>) -> impl Iterator<Item = (Vec<Point>, usize)> {
    (0..ring.len()).map(move |tip| (ring.clone(), tip))
}

impl Function for Ear {
    type Input = (Vec<Point>, usize);
    type Output = bool;
    const RETURNS: Text = A_TRUTH;

    fn arguments((ring, tip): &Self::Input) -> Value {
        json!([pairs(ring), tip])
    }

    fn cases(random: &mut Random) -> Vec<Self::Input> {
        let dart = points_of([[0, 0], [6, 3], [0, 6], [2, 3]]);
        let on_the_diagonal = points_of([[0, 0], [4, 0], [4, 4], [2, 2], [0, 4]]);
        let straight = points_of([[0, 0], [2, 0], [4, 0], [4, 3], [0, 3]]);
        let rings = [dart.to_vec(), on_the_diagonal.to_vec(), straight.to_vec()].into_iter();
        rings.chain((6..=8).map(|count| polygon(random, count))).flat_map(every_corner).collect()
    }

    fn solve(input: &Self::Input) -> bool {
        is_convex(input) && !is_blocked(input, is_in_or_on)
    }

    fn agree(a: &bool, b: &bool) -> bool {
        a == b
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        vec![
            (CONVEX_ONLY, is_convex),
            (EMPTY_ONLY, |input| !is_blocked(input, is_in_or_on)),
            (STRICT, |input| {
                is_convex(input) && !is_blocked(input, |turns| turns.iter().all(|&turn| turn > 0.0))
            }),
            (OWN_CORNERS, |_| false),
        ]
    }

    /// An ear is filled, and what is none is crossed out.
    fn draw(input: &Self::Input, output: Option<&bool>, role: Role) -> Scene {
        let mut scene = Scene::default();
        scene.rings([&input.0[..]], MESH.filled(Role::Guide, 0.08));
        let triangle = corner(input);
        match output {
            Some(true) => _ = scene.rings([triangle], Style::line(role, 2.4).filled(role, 0.3)),
            Some(false) => {
                scene.rings([triangle], Style::line(role, 2.0).dashed());
                scene.crosses([middle(&triangle)], role, 7.0);
            }
            None => {}
        }
        scene.spotlight(triangle[1], Role::Current);
        draw_points(&mut scene, &input.0, false);
        scene
    }

    fn showcase() -> Vec<Self::Input> {
        let cave = [
            [0, 3],
            [2, 0],
            [6, 2],
            [9, 0],
            [13, 1],
            [15, 5],
            [12, 4],
            [7, 5],
            [14, 9],
            [10, 11],
            [7, 8],
            [4, 11],
            [1, 9],
            [5, 5],
        ];
        every_corner(points_of(cave).into()).collect()
    }

    fn picture(inputs: &[Self::Input], outputs: &[bool]) -> Scene {
        let mut scene = Scene::default();
        scene.rings([&inputs[0].0[..]], Style::line(Role::Ink, 2.0).filled(Role::Guide, 0.08));
        for (input, _) in inputs.iter().zip(outputs).filter(|(_, is_ear)| **is_ear) {
            scene.rings([corner(input)], NEW_AREA);
        }
        draw_points(&mut scene, &inputs[0].0, false);
        scene
    }
}

pub struct Centroid;

const PARK: Bounds = Bounds::new(-1.0, -1.0, 21.0, 15.0);

fn crowded_sites() -> [Point; 9] {
    showcase_points().map(|site| site * 0.6 + Point::new(1.0, 1.0))
}

fn centroid_of(edges: impl Iterator<Item = [Point; 2]>) -> Point {
    let (moment, weight) = edges.fold((Point::default(), 0.0), |(moment, weight), [a, b]| {
        (moment + (a + b) * a.cross(b), weight + a.cross(b))
    });
    Point::new(moment.x / (3.0 * weight), moment.y / (3.0 * weight))
}

fn open_sides(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    ring_sides(ring).take(ring.len() - 1)
}

impl Function for Centroid {
    type Input = Vec<Point>;
    type Output = Pair;
    const RETURNS: Text = A_POINT;

    fn arguments(ring: &Self::Input) -> Value {
        json!([pairs(ring)])
    }

    fn cases(random: &mut Random) -> Vec<Self::Input> {
        let mut rings = vec![
            points_of([[1, 1], [7, 1], [1, 4]]).to_vec(),
            points_of([[2, 0], [6, 0], [6, 6], [2, 2]]).to_vec(),
        ];
        rings.extend((6..=8).flat_map(|count| [(); 3].map(|()| polygon(random, count))));
        // The mistake of an open outline should get its hint, and not divide by zero.
        rings.retain(|ring| centroid_of(open_sides(ring)).length().is_finite());
        rings
    }

    fn solve(ring: &Self::Input) -> Pair {
        pairs(&[centroid_of(ring_sides(ring))])[0]
    }

    fn agree(a: &Pair, b: &Pair) -> bool {
        are_near(a, b)
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        vec![
            (MEAN, |ring| pairs(&[middle(ring)])[0]),
            (DOUBLED, |ring| Self::solve(ring).map(|along| along * 2.0)),
            (HALVED, |ring| Self::solve(ring).map(|along| along / 2.0)),
            (OPEN, |ring| pairs(&[centroid_of(open_sides(ring))])[0]),
        ]
    }

    fn draw(ring: &Self::Input, output: Option<&Pair>, role: Role) -> Scene {
        let mut scene = Scene::default();
        scene.rings([&ring[..]], MESH.filled(Role::Guide, 0.08));
        draw_points(&mut scene, ring, false);
        output.inspect(|&&at| _ = scene.spotlight(at.into(), role));
        scene
    }

    fn showcase() -> Vec<Self::Input> {
        let diagram = voronoi::diagram(&crowded_sites(), PARK, Metric::Euclidean);
        (0..crowded_sites().len()).flat_map(|site| diagram.cell(site)).map(<[Point]>::to_vec).collect()
    }

    fn picture(cells: &[Self::Input], outputs: &[Pair]) -> Scene {
        let mut scene = Scene::default();
        drawing::tinted(&mut scene, cells.iter().cloned().enumerate(), 0.7);
        scene.rings(cells.iter().cloned(), MESH);
        scene.dots(PARK.corners(), Role::Ink, 1.0);
        let targets: Vec<Point> = outputs.iter().copied().map(Point::from).collect();
        scene.lines(
            crowded_sites().into_iter().zip(&targets).map(|(from, &to)| [from, to]),
            Style::line(Role::Guide, 2.0),
        );
        scene.dots(crowded_sites(), Role::Ink, DOT_RADIUS);
        scene.crosses(targets, Role::Guide, 6.0);
        scene
    }
}
