//! Exercises: the arc that a new site splits, the height of a circle event, and a whole beach line.

use crate::geometry::{Circle, Point, corners};
use crate::kit::Scene;
use crate::kit::drawing::CIRCLE;
use crate::kit::exercise::{
    Board, Exercise, Form, Generator, PAPER, clear_least, general_points, letter, listed, places, whole,
};
use crate::random::Random;
use crate::scene::{Role, Shape, Style};
use crate::words::{say, words};

pub const ALL: &[Generator] = &[split_arc, circle_event, beach_line];

/// This many sites are above the sweep line.
const SITES: usize = 4;
/// The beach line is followed in this many steps across the paper.
const SAMPLES: u32 = 500;
/// An arc of fewer steps is too narrow to find by hand.
const LEAST_ARC: usize = 40;

words! {
    ASK_ARC = "The sweep line moves down, and has just reached {0}. Whose arc is straight above {0}, and is split?",
        "Tarama doğrusu aşağı iniyor ve şimdi {0} noktasına ulaştı. {0} noktasının tam üstündeki, ikiye bölünen yay kimindir?";
    LOWEST = "A parabola is as far from its site as from the sweep line, and the beach line is the lowest one. At x = {0} their heights are: {1}.",
        "Parabol, kendi merkezine ve tarama doğrusuna eşit uzaklıktadır; kıyı çizgisi en alçak olanıdır. x = {0} için yükseklikleri: {1}.";
    HEIGHT = "{0} {1}", "{0} {1}";
    ASK_EVENT = "The sweep line moves down past A, B and C. At which y is it when their circle event happens?",
        "Tarama doğrusu A, B ve C’yi geçerek aşağı iniyor. Bu üçünün çember olayı gerçekleştiğinde doğru hangi y’dedir?";
    EVENT = "It happens at the lowest point of their circle. The centre is {0} and the radius is {1}, so y is {2}.",
        "Olay, çemberlerinin en alt noktasında gerçekleşir. Merkez {0}, yarıçap {1}; buradan y = {2}.";
    ASK_BEACH = "The sweep line has come down to y = {0}. Whose arcs make the beach line, from x = 0 to x = 10? A site may have several.",
        "Tarama doğrusu y = {0} düzeyine indi. x = 0’dan x = 10’a kıyı çizgisini sırayla kimlerin yayları oluşturur? Bir merkezin birden çok yayı olabilir.";
    BEACH = "The beach line is the lowest parabola at each x. It passes from one to the next near x = {0}.",
        "Kıyı çizgisi her x’te en alçak paraboldür. Birinden ötekine şu x değerlerinin yakınında geçer: {0}.";
}

/// The height at `x` of each site's parabola, when the sweep line is at `line`.
fn heights(sites: &[Point], line: f64, x: f64) -> Vec<f64> {
    sites
        .iter()
        .map(|site| ((x - site.x).powi(2) + site.y * site.y - line * line) / (2.0 * (site.y - line)))
        .collect()
}

/// Points of the beach line from left to right, each with the site whose arc it is on.
fn beach(sites: &[Point], line: f64) -> Vec<(usize, Point)> {
    let lowest = |k: u32| {
        let x = PAPER.max.x * f64::from(k) / f64::from(SAMPLES);
        let (site, y) = heights(sites, line, x).into_iter().enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((site, Point::new(x, y)))
    };
    (0..=SAMPLES).filter_map(lowest).collect()
}

/// The board with its sweep line, and the beach line as the solution.
fn swept(sites: &[Point], line: f64) -> (Board, Scene) {
    let mut board = Board::of(sites);
    board.bounds = PAPER;
    board
        .scene
        .lines([[Point::new(0.0, line), Point::new(PAPER.max.x, line)]], Style::line(Role::Guide, 2.6));
    let mut solution = Scene::default();
    solution.add(
        Shape::Path(beach(sites, line).into_iter().map(|(_, point)| point).collect()),
        Style::line(Role::Accepted, 2.4),
    );
    (board, solution)
}

fn split_arc(random: &mut Random) -> Option<Exercise> {
    let mut points = general_points(random, SITES + 1)?;
    points.sort_by(|a, b| b.y.total_cmp(&a.y));
    let (sites, new) = (&points[..SITES], points[SITES]);
    (sites[SITES - 1].y > new.y).then_some(())?;
    let above = heights(sites, new.y, new.x);
    let owner = clear_least(&above, 0.4)?;
    // The nearest site must not be the answer.
    sites.iter().find(|site| site.distance(new) < sites[owner].distance(new))?;
    let why = say!(
        LOWEST,
        new.x,
        listed(above.iter().enumerate().map(|(site, &height)| say!(HEIGHT, letter(site), height)))
    );
    let (board, solution) = swept(sites, new.y);
    let form = Form::one(board.point_choices(places(sites)), owner);
    board.with_marks(&[new]).ask(say!(ASK_ARC, letter(SITES)), form, why, solution)
}

fn circle_event(random: &mut Random) -> Option<Exercise> {
    let sites = general_points(random, 3)?;
    let circle = Circle::through(corners(&sites, [0, 1, 2]));
    let bottom = circle.centre - Point::new(0.0, circle.radius);
    // A centre on whole or half units keeps the sum short.
    let is_plain = [circle.centre.x, circle.centre.y].iter().all(|along| (2.0 * along).fract() == 0.0);
    (is_plain && PAPER.contains(bottom) && sites.iter().all(|site| site.y > bottom.y + 0.4)).then_some(())?;
    let mut solution = Scene::default();
    solution.circles([circle], CIRCLE);
    solution.lines(
        [[Point::new(0.0, bottom.y), Point::new(PAPER.max.x, bottom.y)]],
        Style::line(Role::Accepted, 2.4),
    );
    let mut board = Board::of(&sites);
    board.bounds = PAPER;
    let why = say!(EVENT, circle.centre, circle.radius, bottom.y);
    board.ask(say!(ASK_EVENT), Form::Number { value: bottom.y, tolerance: 0.05 }, why, solution)
}

fn beach_line(random: &mut Random) -> Option<Exercise> {
    let sites = general_points(random, SITES)?;
    let line = whole(random, 0, 2);
    sites.iter().all(|site| site.y > line).then_some(())?;
    let beach = beach(&sites, line);
    let arcs: Vec<&[(usize, Point)]> = beach.chunk_by(|a, b| a.0 == b.0).collect();
    let owners: Vec<usize> = arcs.iter().map(|arc| arc[0].0).collect();
    // Listing the sites from left to right must not be the answer.
    let is_by_x = owners.len() == SITES && owners.is_sorted_by(|&a, &b| sites[a].x < sites[b].x);
    (!is_by_x && arcs.iter().all(|arc| arc.len() >= LEAST_ARC)).then_some(())?;
    let why =
        say!(BEACH, listed(arcs[1..].iter().map(|arc| crate::kit::common::entry(arc[0].1.rounded(0.1).x))));
    let (board, solution) = swept(&sites, line);
    let form = Form::order(board.point_choices(places(&sites)), owners);
    board.ask(say!(ASK_BEACH, line), form, why, solution)
}
