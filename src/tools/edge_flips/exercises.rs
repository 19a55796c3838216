//! Exercises: the illegal edges, the determinant of one test, and a whole run of flips.

use crate::geometry::flips::{Flipper, Test};
use crate::geometry::predicates::{in_circle, orient};
use crate::geometry::{Circle, Point, Watch, angles, ascending, corners};
use crate::kit::drawing::CIRCLE;
use crate::kit::exercise::{Board, Exercise, Form, Generator, general_points, listed, told};
use crate::kit::{Names, Scene};
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{Argument, say, words};

pub const ALL: &[Generator] = &[illegal_edges, determinant, flipping];

const POINTS: usize = 6;
/// Opposite angles whose sum is nearer than this to 180° are too close to call.
const ANGLE_MARGIN: f64 = 15.0;
/// No corner of the determinant's triangle is further than this from the fourth point, which keeps the sum small.
const MAX_REACH: f64 = 6.0;

words! {
    ASK_ILLEGAL = "Which inner edges of this mesh are illegal?", "Bu ağın hangi iç kenarları kuraldışıdır?";
    RULE = "An edge is illegal if the two angles opposite it add up to more than 180°. The sums are: {0}.",
        "Karşısındaki iki açının toplamı 180°’yi aşan kenar kuraldışıdır. Toplamlar: {0}.";
    SUM = "{0} {1}", "{0} {1}";
    ASK_DETERMINANT = "Test the edge AC. With a, b and c the vectors from D to A, B and C, what is |a|²(b × c) + |b|²(c × a) + |c|²(a × b)?",
        "AC kenarını sınayın. a, b ve c, D’den A, B ve C’ye giden vektörler olsun. |a|²(b × c) + |b|²(c × a) + |c|²(a × b) kaçtır?";
    TERMS = "a is {0}, b is {1} and c is {2}. The three terms are {3}, {4} and {5}.", "a = {0}, b = {1}, c = {2}. Üç terim: {3}, {4} ve {5}.";
    INSIDE = "The sum is positive, so D is inside the circle, and AC is illegal.", "Toplam artı; D çemberin içinde ve AC kuraldışı.";
    OUTSIDE = "The sum is negative, so D is outside the circle, and AC is legal.", "Toplam eksi; D çemberin dışında ve AC kurala uygun.";
    ASK_FLIPPING = "Flip illegal edges until there are none. Which of the edges drawn here are gone in the end?",
        "Kuraldışı kenar kalmayana dek çevirin. Burada çizili kenarlardan hangileri sonunda kaybolur?";
    FLIP = "{0} is flipped to {1}.", "{0} çevrilip {1} olur.";
    ANY_ORDER = "Any order of flips ends in this mesh.", "Çevirmelerin sırası ne olursa olsun sonuç bu ağdır.";
}

/// The sum of the two angles opposite a quad's diagonal.
fn opposite_sum(points: &[Point], quad: [u32; 4]) -> f64 {
    let [a, b, c, d] = corners(points, quad);
    angles([c, a, b])[0] + angles([d, a, b])[0]
}

fn is_clear(points: &[Point], quad: [u32; 4]) -> bool {
    (opposite_sum(points, quad) - 180.0).abs() >= ANGLE_MARGIN
}

/// A poor mesh's board, and the test of each inner edge.
fn poor_mesh(points: &[Point], mesh: &Flipper) -> Option<(Board, Vec<[u32; 2]>, Vec<Test>)> {
    let edges = mesh.triangulation().edges();
    let (inner, tests): (Vec<[u32; 2]>, Vec<Test>) =
        edges.iter().filter_map(|&edge| Some((edge, mesh.test(edge)?))).unzip();
    let is_fair = inner.len() >= 4 && tests.iter().all(|test| is_clear(points, test.quad));
    is_fair.then(|| (Board::of(points).with_edges(&edges), inner, tests))
}

fn illegal_edges(random: &mut Random) -> Option<Exercise> {
    let points = general_points(random, POINTS)?;
    let (board, inner, tests) = poor_mesh(&points, &Flipper::poor(&points))?;
    let sum = |(&edge, test): (&[u32; 2], &Test)| {
        say!(SUM, Names::Letters.sorted(edge), Argument::Degrees(opposite_sum(&points, test.quad).round()))
    };
    let why = say!(RULE, listed(inner.iter().zip(&tests).map(sum)));
    let form = Form::set(board.shape_choices(&inner), |place| tests[place].illegal);
    board.ask(say!(ASK_ILLEGAL), form, why, Scene::default())
}

fn determinant(random: &mut Random) -> Option<Exercise> {
    let points = general_points(random, 4)?;
    let [a, b, c, d] = corners(&points, [0, 1, 2, 3]);
    let is_convex =
        [[a, b, c], [b, c, d], [c, d, a], [d, a, b]].iter().all(|&[p, q, r]| orient(p, q, r) > 0.0);
    (is_convex && points.iter().all(|p| p.distance(d) <= MAX_REACH)).then_some(())?;
    let term =
        |far: Point, p: Point, q: Point| Argument::Number(far.distance_squared(d) * orient(d, p, q), 6);
    let value = in_circle(a, b, c, d);
    let why = say!(TERMS, a - d, b - d, c - d, term(a, b, c), term(b, c, a), term(c, a, b));
    let mut solution = Scene::default();
    solution.circles([Circle::through([a, b, c])], CIRCLE);
    let board = Board::of_polygon(&points).with_edges(&[[0, 2]]);
    let verdict = if value > 0.0 { INSIDE } else { OUTSIDE };
    board.ask(
        say!(ASK_DETERMINANT),
        Form::Number { value, tolerance: 0.0 },
        why.then(verdict.into()),
        solution,
    )
}

fn flipping(random: &mut Random) -> Option<Exercise> {
    let points = general_points(random, POINTS)?;
    let mut mesh = Flipper::poor(&points);
    let (board, inner, first_tests) = poor_mesh(&points, &mesh)?;
    let mut tests = Vec::new();
    mesh.improve(usize::MAX, &mut Watch(|test: Test| tests.push(test)));
    let last = mesh.triangulation().edges();
    let is_gone = |place: usize| !last.contains(&ascending(inner[place]));
    // An edge that is legal at first must go too, or one look at each would do.
    (0..inner.len()).find(|&place| is_gone(place) && !first_tests[place].illegal)?;
    tests.iter().all(|test| is_clear(&points, test.quad)).then_some(())?;
    let flip = |&Test { quad: [a, b, c, d], .. }: &Test| {
        say!(FLIP, Names::Letters.sorted([a, b]), Names::Letters.sorted([c, d]))
    };
    let why = told(tests.iter().filter(|test| test.illegal).map(flip)).then(say!(ANY_ORDER));
    let mut solution = Scene::default();
    let new_edges = last.iter().filter(|&&edge| mesh.test(edge).is_some() && !inner.contains(&edge));
    solution.lines(new_edges.map(|&edge| corners(&points, edge)), Style::line(Role::Guide, 2.0).dashed());
    let form = Form::set(board.shape_choices(&inner), is_gone);
    board.ask(say!(ASK_FLIPPING), form, why, solution)
}
