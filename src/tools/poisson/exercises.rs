//! Exercises: the candidates that have room, the size of the grid, and a whole series of throws.

use std::f64::consts::SQRT_2;

use crate::geometry::{Bounds, Circle, Point};
use crate::kit::Scene;
use crate::kit::exercise::{Board, Exercise, Form, Generator, PAPER, general_points, letter, told, whole};
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{Message, say, words};

pub const ALL: &[Generator] = &[room, grid_size, throws];

/// The sample has this many points, and this many candidates are thrown.
const POINTS: usize = 3;
const CANDIDATES: usize = 5;
const RADIUS: f64 = 3.0;

words! {
    ASK_ROOM = "The dots are a Poisson disk sample with r = 3. Each diamond is a candidate, tested on its own. Which have room?",
        "Noktalar r = 3 olan bir Poisson disk örneklemi. Her baklava, tek başına sınanan bir aday. Hangilerine yer var?";
    ASK_THROWS = "The dots are a Poisson disk sample with r = 3. The diamonds are thrown in alphabetical order, and one that has room joins the sample. Which join?",
        "Noktalar r = 3 olan bir Poisson disk örneklemi. Baklavalar alfabe sırasıyla deneniyor; yeri olan örnekleme katılıyor. Hangileri katılır?";
    TOO_NEAR = "{0} is only {2} from {1}.", "{0} ile {1} arası yalnızca {2}.";
    HAS_ROOM = "{0} has room: the nearest, {1}, is {2} away.", "{0} için yer var: en yakını {1}, uzaklığı {2}.";
    ASK_GRID = "Bridson’s algorithm fills this box with r = {0}. Its grid has the largest square cells that cannot hold two points. How many cover the box?",
        "Bridson algoritması bu kutuyu r = {0} ile dolduruyor. Izgara hücreleri, iki nokta birden alamayan en büyük karelerdir. Kutuyu kaç hücre örter?";
    GRID = "A cell’s diagonal is r, so its side is r/√2 = {0}. Rounding up gives {1} columns and {2} rows.",
        "Hücrenin köşegeni r, kenarı ise r/√2 = {0}. Yukarı yuvarlayınca {1} sütun ve {2} satır çıkar.";
}

/// The sample's points, then the candidates. No two are exactly r apart.
fn scatter(random: &mut Random) -> Option<Vec<Point>> {
    let points = general_points(random, POINTS + CANDIDATES)?;
    let suits = |j: usize, i: usize| {
        let distance = points[i].distance(points[j]);
        distance != RADIUS && (j >= POINTS || distance > RADIUS)
    };
    (0..points.len()).all(|j| (0..j).all(|i| suits(j, i))).then_some(points)
}

/// Whether each candidate has room, and why. With `is_growing`, one that has joins the sample.
fn verdicts(points: &[Point], is_growing: bool) -> (Vec<bool>, Vec<Message>) {
    let mut sample = Vec::from_iter(0..POINTS);
    let judge = |candidate: usize| {
        let distance = |index: usize| points[index].distance(points[candidate]);
        let nearest = sample
            .iter()
            .copied()
            .fold(0, |best, index| if distance(index) < distance(best) { index } else { best });
        let has_room = distance(nearest) > RADIUS;
        sample.extend((has_room && is_growing).then_some(candidate));
        let [own, other] = [candidate, nearest].map(letter);
        (
            has_room,
            if has_room {
                say!(HAS_ROOM, own, other, distance(nearest))
            } else {
                say!(TOO_NEAR, own, other, distance(nearest))
            },
        )
    };
    (POINTS..points.len()).map(judge).unzip()
}

fn ask(points: &[Point], prompt: Message, is_growing: bool) -> Option<Exercise> {
    let (has_room, reasons) = verdicts(points, is_growing);
    let blocks = |&index: &usize| index < POINTS || (is_growing && has_room[index - POINTS]);
    let mut solution = Scene::default();
    let discs =
        (0..points.len()).filter(blocks).map(|index| Circle { centre: points[index], radius: RADIUS });
    solution.circles(discs, Style::line(Role::Guide, 1.0).filled(Role::Guide, 0.06));
    let board = Board::of(&points[..POINTS]).with_marks(&points[POINTS..]).boxed();
    let form = Form::set(board.point_choices(POINTS..points.len()), |place| has_room[place]);
    board.ask(prompt, form, told(reasons), solution)
}

fn room(random: &mut Random) -> Option<Exercise> {
    ask(&scatter(random)?, say!(ASK_ROOM), false)
}

fn throws(random: &mut Random) -> Option<Exercise> {
    let points = scatter(random)?;
    // A candidate must be kept out by an earlier one.
    (verdicts(&points, true).0 != verdicts(&points, false).0).then_some(())?;
    ask(&points, say!(ASK_THROWS), true)
}

fn grid_size(random: &mut Random) -> Option<Exercise> {
    let size = Point::new(whole(random, 6, 14), whole(random, 4, PAPER.max.y as i32));
    let radius = whole(random, 2, 8) / 2.0;
    let side = radius / SQRT_2;
    let fits = [size.x / side, size.y / side];
    // Rounding √2 must not change the answer.
    fits.iter().all(|count| (count - count.round()).abs() > 0.15).then_some(())?;
    let [columns, rows] = fits.map(f64::ceil);
    let mut solution = Scene::default();
    for (column, row) in (0..columns as u32).flat_map(|column| (0..rows as u32).map(move |row| (column, row)))
    {
        let min = Point::new(column.into(), row.into()) * side;
        solution.rings(
            [Bounds { min, max: min + Point::new(side, side) }.corners()],
            Style::line(Role::Accepted, 1.0),
        );
    }
    let board = Board::of_polygon(&Bounds { min: Point::default(), max: size }.corners());
    let form = Form::Number { value: columns * rows, tolerance: 0.0 };
    board.ask(say!(ASK_GRID, radius), form, say!(GRID, side, columns, rows), solution)
}
