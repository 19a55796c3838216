//! Exercises: the bad triangles, a circumcentre, and a whole insertion.

use crate::geometry::predicates::{in_circle, orient};
use crate::geometry::{Circle, Point, Triangle, corners, delaunay, outline_of, ring_sides};
use crate::kit::drawing::{BAD_AREA, BAD_CIRCLE, CIRCLE};
use crate::kit::exercise::{
    Board, Exercise, Form, Generator, PAPER, general_points, is_clear_of_circle, letter, listed,
};
use crate::kit::{Names, Scene, common};
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{Argument, Message, say, words};

pub const ALL: &[Generator] = &[bad_triangles, circumcentre, insertion];

/// The mesh has this many points before the new one comes.
const POINTS: usize = 7;

words! {
    ASK_BAD = "This mesh is Delaunay, and {0} is about to be added. Which triangles are bad?", "Bu ağ Delaunay ve ona {0} eklenmek üzere. Hangi üçgenler kötüdür?";
    BAD = "A triangle is bad if its circle holds {0}. Its distance from each centre, against the radius: {1}.",
        "Çemberi {0} noktasını içeren üçgen kötüdür. Her merkeze uzaklığı ile yarıçapın karşılaştırması: {1}.";
    TESTED = "{0} {1} {3} {2}", "{0} {1} {3} {2}";
    ASK_CENTRE = "What is the x coordinate of the centre of the circle through A, B and C?", "A, B ve C’den geçen çemberin merkezinin x koordinatı kaçtır?";
    CENTRE = "The centre is where the perpendicular bisectors meet: at {0}, which is {1} from each corner.",
        "Merkez, orta dikmelerin kesiştiği yerdir: {0}. Her köşeye uzaklığı {1}.";
    ASK_INSERTION = "Add {0} to this Delaunay mesh by Bowyer–Watson. Which points is it joined to afterwards?",
        "Bu Delaunay ağına {0} noktasını Bowyer–Watson ile ekleyin. Sonunda hangi noktalara bağlanır?";
    FAN = "So the cavity is {0}, and {1} is joined to every corner of its rim.", "Demek ki oyuk şunlardan oluşur: {0}. {1}, oyuğun çevresindeki her köşeye bağlanır.";
}

/// A mesh, and a point inside it that makes at least two triangles clearly bad.
struct Arrival {
    board: Board,
    points: Vec<Point>,
    triangles: Vec<Triangle>,
    bad: Vec<Triangle>,
}

impl Arrival {
    fn new(random: &mut Random) -> Option<Self> {
        let points = general_points(random, POINTS + 1)?;
        let (old, new) = (&points[..POINTS], points[POINTS]);
        let mesh = delaunay::triangulate(old);
        let triangles = mesh.triangles();
        let is_inside =
            ring_sides(&mesh.hull()).all(|[a, b]| orient(old[a as usize], old[b as usize], new) > 0.0);
        let is_clear = triangles.iter().all(|&triangle| is_clear_of_circle(corners(old, triangle), new));
        let holds_new = |&triangle: &Triangle| {
            let [a, b, c] = corners(old, triangle);
            in_circle(a, b, c, new) > 0.0
        };
        let bad: Vec<Triangle> = triangles.iter().copied().filter(holds_new).collect();
        let board = Board::of(old).with_edges(&mesh.edges()).with_marks(&[new]);
        (is_inside && is_clear && bad.len() >= 2).then_some(Self { board, points, triangles, bad })
    }

    fn circle(&self, triangle: Triangle) -> Circle {
        Circle::through(corners(&self.points, triangle))
    }

    fn tests(&self) -> Message {
        let test = |&triangle: &Triangle| {
            let Circle { centre, radius } = self.circle(triangle);
            let [distance, radius] = Argument::apart(centre.distance(self.points[POINTS]), radius);
            say!(
                TESTED,
                Names::Letters.sorted(triangle),
                distance,
                radius,
                if self.bad.contains(&triangle) { "<" } else { ">" }
            )
        };
        say!(BAD, letter(POINTS), listed(self.triangles.iter().map(test)))
    }
}

fn bad_triangles(random: &mut Random) -> Option<Exercise> {
    let arrival = Arrival::new(random)?;
    let mut solution = Scene::default();
    solution.circles(arrival.bad.iter().map(|&triangle| arrival.circle(triangle)), BAD_CIRCLE);
    let choices = arrival.board.shape_choices(&arrival.triangles);
    let form = Form::set(choices, |place| arrival.bad.contains(&arrival.triangles[place]));
    let why = arrival.tests();
    arrival.board.ask(say!(ASK_BAD, letter(POINTS)), form, why, solution)
}

fn circumcentre(random: &mut Random) -> Option<Exercise> {
    let points = general_points(random, 3)?;
    let circle = Circle::through(corners(&points, [0, 1, 2]));
    let mut board = Board::of(&points).with_edges(&[[0, 1], [1, 2], [2, 0]]);
    board.bounds = PAPER;
    // A whole number could be read off the grid.
    (board.bounds.contains(circle.centre) && (circle.centre.x - circle.centre.x.round()).abs() > 0.1)
        .then_some(())?;
    let mut solution = Scene::default();
    solution.circles([circle], CIRCLE);
    solution.dots([circle.centre], Role::Accepted, 6.0);
    let form = Form::Number { value: circle.centre.x, tolerance: 0.02 };
    board.ask(say!(ASK_CENTRE), form, say!(CENTRE, circle.centre, circle.radius), solution)
}

fn insertion(random: &mut Random) -> Option<Exercise> {
    let arrival = Arrival::new(random)?;
    let rim: Vec<usize> = outline_of(&arrival.bad).iter().map(|side| side[0] as usize).collect();
    let mut solution = Scene::default();
    solution
        .rings(arrival.bad.iter().map(|&triangle| corners(&arrival.points, triangle)), BAD_AREA.faded(0.5));
    let spokes = rim.iter().map(|&corner| [arrival.points[corner], arrival.points[POINTS]]);
    solution.lines(spokes, Style::line(Role::Accepted, 2.4));
    let cavity = listed(arrival.bad.iter().map(|&triangle| common::entry(Names::Letters.sorted(triangle))));
    let why = arrival.tests().then(say!(FAN, cavity, letter(POINTS)));
    let form = Form::set(arrival.board.point_choices(0..POINTS), |point| rim.contains(&point));
    arrival.board.ask(say!(ASK_INSERTION, letter(POINTS)), form, why, solution)
}
