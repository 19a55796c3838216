//! Exercises: the site that moves furthest, a cell's centroid, and two whole iterations in a strip.

use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Bounds, Moments, Point};
use crate::kit::Scene;
use crate::kit::common::entry;
use crate::kit::exercise::{
    Board, Exercise, Form, Generator, PAPER, clear_least, general_points, letter, listed, places, told, whole,
};
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{Argument, say, words};

pub const ALL: &[Generator] = &[furthest_move, centroid, two_iterations];

const SITES: usize = 5;
const STRIP: Bounds = Bounds::new(0.0, 0.0, 12.0, 2.0);

words! {
    ASK_FURTHEST = "These are the cells of five sites. Which site moves furthest in the next iteration of Lloyd’s algorithm?",
        "Bunlar beş merkezin bölgeleri. Lloyd algoritmasının sıradaki yinelemesinde en çok hangi merkez yer değiştirir?";
    MOVES = "Each goes to the centroid of its cell. The distances are: {0}.", "Her biri kendi bölgesinin ağırlık merkezine gider. Uzaklıklar: {0}.";
    MOVE = "{0} {1}", "{0} {1}";
    ASK_CENTROID = "A site has the cell ABCD. To which x coordinate does Lloyd’s algorithm move it?",
        "Bir merkezin bölgesi ABCD. Lloyd algoritması onu hangi x koordinatına taşır?";
    PIECES = "Cut the cell along AC. The triangle ABC has the area {0} and the centroid {1}, and ACD has {2} and {3}. Weighed by area, they give {4}.",
        "Bölgeyi AC boyunca kesin. ABC üçgeninin alanı {0}, ağırlık merkezi {1}; ACD’ninkiler {2} ve {3}. Alanla ağırlıklı ortalamaları {4}.";
    ASK_STRIP = "Three sites stand in a strip from x = 0 to x = 12. Carry out two iterations of Lloyd’s algorithm. At which x is B then?",
        "x = 0’dan x = 12’ye uzanan bir şeritte üç merkez var. Lloyd algoritmasını iki yineleme yürütün. B hangi x’te olur?";
    ITERATION = "The borders are at {0} and {1}, so the sites go to: {2}.", "Sınırlar {0} ve {1} konumunda; merkezlerin yeni yerleri: {2}.";
}

fn moments(ring: &[Point]) -> Option<(f64, Point)> {
    let Moments { area, centroid, .. } = Moments::of([ring], Point::default());
    Some((area, centroid?))
}

fn furthest_move(random: &mut Random) -> Option<Exercise> {
    let sites = general_points(random, SITES)?;
    let diagram = voronoi::diagram(&sites, PAPER, Metric::Euclidean);
    let targets: Vec<Point> =
        places(&sites).map(|site| Some(moments(diagram.cell(site).next()?)?.1)).collect::<Option<_>>()?;
    let moves: Vec<[Point; 2]> = sites.iter().zip(&targets).map(|(&from, &to)| [from, to]).collect();
    let furthest = clear_least(&Vec::from_iter(moves.iter().map(|[from, to]| -from.distance(*to))), 0.6)?;
    let why = say!(
        MOVES,
        listed(moves.iter().enumerate().map(|(site, [from, to])| say!(
            MOVE,
            letter(site),
            Argument::Number(from.distance(*to), 2)
        )))
    );
    let mut solution = Scene::default();
    solution.lines(moves, Style::line(Role::Accepted, 2.0));
    solution.crosses(targets, Role::Accepted, 5.0);
    let mut board = Board::of(&sites).boxed();
    board.scene.lines(diagram.borders().map(|border| border.ends), Style::line(Role::Ink, 1.4));
    let form = Form::one(board.point_choices(places(&sites)), furthest);
    board.ask(say!(ASK_FURTHEST), form, why, solution)
}

fn centroid(random: &mut Random) -> Option<Exercise> {
    let [left, right] = [whole(random, 0, 3), whole(random, 6, 10)];
    let [first, second] = [whole(random, 1, 8), whole(random, 1, 8)];
    ((first - second).abs() >= 3.0).then_some(())?;
    let [a, b, c, d] = [[left, 0.0], [right, 0.0], [right, first], [left, second]].map(Point::from);
    let [(lower_area, lower), (upper_area, upper), (_, whole)] =
        [moments(&[a, b, c])?, moments(&[a, c, d])?, moments(&[a, b, c, d])?];
    let mut solution = Scene::default();
    solution.lines([[a, c]], Style::line(Role::Guide, 1.2).dashed());
    solution.dots([lower, upper], Role::Guide, 4.0);
    solution.crosses([whole], Role::Accepted, 6.0);
    let why = say!(PIECES, lower_area, lower, upper_area, upper, whole);
    Board::of_polygon(&[a, b, c, d]).ask(
        say!(ASK_CENTROID),
        Form::Number { value: whole.x, tolerance: 0.02 },
        why,
        solution,
    )
}

fn two_iterations(random: &mut Random) -> Option<Exercise> {
    let start = [(); 3].map(|()| whole(random, 0, STRIP.max.x as i32));
    start.is_sorted_by(|a, b| b - a >= 2.0).then_some(())?;
    let mut sites = start;
    let mut story = Vec::new();
    let mut middles = Vec::new();
    for _ in 0..2 {
        let [first, second] = [sites[0].midpoint(sites[1]), sites[1].midpoint(sites[2])];
        sites = [first / 2.0, first.midpoint(second), second.midpoint(STRIP.max.x)];
        let exact = |x: f64| Argument::Number(x, 6);
        story.push(say!(ITERATION, exact(first), exact(second), listed(sites.map(|x| entry(exact(x))))));
        middles.push(sites[1]);
    }
    // Stopping after one iteration must not pass.
    ((middles[1] - middles[0]).abs() > 0.1).then_some(())?;
    let on_line = |x: f64| Point::new(x, STRIP.centre().y);
    let mut board = Board::of(&start.map(on_line));
    board.bounds = STRIP;
    board.scene.rings([STRIP.corners()], Style::line(Role::Ink, 1.6).filled(Role::Guide, 0.08));
    let mut solution = Scene::default();
    solution.crosses(sites.map(on_line), Role::Accepted, 6.0);
    board.ask(say!(ASK_STRIP), Form::Number { value: sites[1], tolerance: 0.02 }, told(story), solution)
}
