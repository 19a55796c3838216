//! Exercises: the nearest site, a point of a bisector, and a whole cell.

use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Point, clip};
use crate::kit::Scene;
use crate::kit::exercise::{
    Board, Exercise, Form, Generator, PAPER, clear_least, general_points, letter, listed, whole,
};
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{say, words};

pub const ALL: &[Generator] = &[nearest_site, bisector, cell];

const SITES: usize = 6;
/// A border that is shorter than this is too close to call.
const LEAST_BORDER: f64 = 0.8;

words! {
    ASK_NEAREST = "The dots are wells, and {0} is a house. Which well’s cell is it in?", "Noktalar birer kuyu, {0} ise bir ev. Ev hangi kuyunun bölgesindedir?";
    NEAREST = "It is in the cell of the nearest well. The squares of the distances are: {0}.", "Ev, en yakın kuyunun bölgesindedir. Uzaklıkların kareleri: {0}.";
    SQUARE = "{0} {1}", "{0} {1}";
    ASK_BISECTOR = "A road runs along y = {0}. At which x does it cross the border between the cells of A and B?",
        "Bir yol y = {0} doğrusu boyunca uzanıyor. A ile B’nin bölgeleri arasındaki sınırı hangi x’te keser?";
    BISECTOR = "Setting the two squared distances equal gives the border: {0}x {4} {1}y = {2}. It meets the road at {3}.",
        "İki uzaklığın karesini eşitlemek sınırı verir: {0}x {4} {1}y = {2}. Bu doğru yolu {3} noktasında keser.";
    ASK_CELL = "Cut out the cell of A from the box, one bisector at a time. Which wells share a border with it in the box?",
        "A’nın bölgesini, orta dikmelerle birer birer keserek kutudan çıkarın. Kutunun içinde hangi kuyular onunla sınır paylaşır?";
    CELL = "What is left of the box has the corners {0}. The other wells’ bisectors miss it.", "Kutudan geriye kalan parçanın köşeleri: {0}. Öteki kuyuların orta dikmeleri ona değmez.";
}

fn borders(sites: &[Point]) -> Scene {
    let mut scene = Scene::default();
    let diagram = voronoi::diagram(sites, PAPER, Metric::Euclidean);
    scene.lines(diagram.borders().map(|border| border.ends), Style::line(Role::Guide, 1.6));
    scene
}

fn nearest_site(random: &mut Random) -> Option<Exercise> {
    let points = general_points(random, SITES + 1)?;
    let (sites, house) = (&points[..SITES], points[SITES]);
    let squares: Vec<f64> = sites.iter().map(|site| site.distance_squared(house)).collect();
    let nearest = clear_least(&squares, 0.5)?;
    // The eye alone must not be enough.
    (clear_least(&squares, 3.5).is_none() && squares[nearest] >= 8.0).then_some(())?;
    let why = say!(
        NEAREST,
        listed(squares.iter().enumerate().map(|(site, &square)| say!(SQUARE, letter(site), square)))
    );
    let board = Board::of(sites).with_marks(&[house]);
    let form = Form::one(board.point_choices(0..SITES), nearest);
    board.ask(say!(ASK_NEAREST, letter(SITES)), form, why, borders(sites))
}

fn bisector(random: &mut Random) -> Option<Exercise> {
    let sites = general_points(random, 2)?;
    let [a, b] = [sites[0], sites[1]];
    let (road, normal, level) = (whole(random, 1, 7), (b - a) * 2.0, b.dot(b) - a.dot(a));
    let crossing = Point::new((level - normal.y * road) / normal.x, road);
    (normal.x > 0.0 && normal.y != 0.0 && PAPER.contains(crossing) && crossing.x.fract() != 0.0)
        .then_some(())?;
    let mut board = Board::of(&sites).boxed();
    board.scene.lines(clip::line(crossing, Point::new(1.0, 0.0), PAPER), Style::line(Role::Guide, 3.0));
    let mut solution = borders(&sites);
    solution.dots([crossing], Role::Accepted, 6.0);
    let why =
        say!(BISECTOR, normal.x, normal.y.abs(), level, crossing, if normal.y < 0.0 { "−" } else { "+" });
    board.ask(say!(ASK_BISECTOR, road), Form::Number { value: crossing.x, tolerance: 0.02 }, why, solution)
}

fn cell(random: &mut Random) -> Option<Exercise> {
    let sites = general_points(random, SITES + 1)?;
    let diagram = voronoi::diagram(&sites, PAPER, Metric::Euclidean);
    let own: Vec<_> = diagram.borders().filter(|border| border.sites[0] == 0).collect();
    let ring = diagram.cell(0).next()?;
    let is_neighbour = |site: usize| own.iter().any(|border| border.sites[1] as usize == site);
    // How far a rival's bisector is from the cell's nearest corner.
    let miss = |rival: Point| {
        ring.iter()
            .map(|&corner| (sites[0].towards(rival, 0.5) - corner).dot((rival - sites[0]).unit()))
            .fold(f64::INFINITY, f64::min)
    };
    let is_clear = own.iter().all(|border| border.ends[0].distance(border.ends[1]) >= LEAST_BORDER)
        && (1..sites.len()).all(|site| is_neighbour(site) || miss(sites[site]) >= LEAST_BORDER / 2.0);
    (is_clear && own.len() >= 3).then_some(())?;
    let mut solution = borders(&sites);
    solution.rings([ring], Style::fill(Role::Accepted, 0.18));
    let why = say!(CELL, listed(ring.iter().map(|&corner| crate::kit::common::entry(corner.rounded(0.1)))));
    let board = Board::of(&sites).boxed();
    let form = Form::set(board.point_choices(1..sites.len()), |place| is_neighbour(place + 1));
    board.ask(say!(ASK_CELL), form, why, solution)
}
