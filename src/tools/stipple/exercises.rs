//! Exercises on a row of pixels: the dot that moves furthest, a weighted centroid, and a whole iteration.

use std::ops::Range;

use crate::geometry::{Bounds, Point};
use crate::kit::Scene;
use crate::kit::common::entry;
use crate::kit::exercise::{Board, Exercise, Form, Generator, clear_least, letter, listed, told, whole};
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{Message, say, words};

pub const ALL: &[Generator] = &[furthest_move, weighted_centroid, gap_after_iteration];

/// The side of a pixel, so that its middle has whole coordinates.
const PIXEL: f64 = 2.0;
const DARKEST: i32 = 3;

words! {
    ROW = "From the left, these pixels have the darkness: {0}. A pixel weighs its darkness squared.", "Bu piksellerin koyulukları soldan sağa: {0}. Bir pikselin ağırlığı koyuluğunun karesidir.";
    ASK_FURTHEST = "Each dot moves to the weighted centroid of the pixels that are nearest to it. Which moves furthest?",
        "Her nokta, kendisine en yakın piksellerin ağırlıklı ağırlık merkezine taşınıyor. En çok hangisi yer değiştirir?";
    ASK_CENTROID = "They are all in the cell of the dot A. To which x does it move?", "Hepsi A noktasının bölgesinde. Nokta hangi x’e taşınır?";
    ASK_GAP = "Carry out one iteration of weighted Lloyd on both dots. How far apart are they then?", "İki noktaya da ağırlıklı Lloyd’un bir yinelemesini uygulayın. Sonra aralarındaki uzaklık kaç olur?";
    GOES = "{0} has the weights {1}, at x = {2}. Their weighted mean is {3}.", "{0} noktasının ağırlıkları {1}; yerleri x = {2}. Ağırlıklı ortalamaları {3}.";
}

/// Pixels, and the run of them that each dot's cell covers.
struct Row {
    darkness: Vec<f64>,
    dots: Vec<Point>,
    cells: Vec<Range<usize>>,
}

fn middle_of(pixel: usize) -> f64 {
    PIXEL * (pixel as f64 + 0.5)
}

impl Row {
    /// The borders between the dots fall between pixels.
    fn new(random: &mut Random, pixels: usize, count: usize) -> Option<Self> {
        let darkness = Vec::from_iter((0..pixels).map(|_| whole(random, 0, DARKEST)));
        let dots = Vec::from_iter(
            (0..count).map(|_| Point::new(whole(random, 1, 2 * pixels as i32 - 1), PIXEL / 2.0)),
        );
        dots.is_sorted_by(|a, b| b.x - a.x >= PIXEL).then_some(())?;
        let border = |pair: &[Point]| {
            Some(pair[0].x.midpoint(pair[1].x) / PIXEL)
                .filter(|pixel| pixel.fract() == 0.0)
                .map(|pixel| pixel as usize)
        };
        let ends: Vec<usize> = [Some(0)]
            .into_iter()
            .chain(dots.windows(2).map(border))
            .chain([Some(pixels)])
            .collect::<Option<_>>()?;
        let cells = Vec::from_iter(ends.windows(2).map(|pair| pair[0]..pair[1]));
        let is_uneven =
            |cell: &Range<usize>| darkness[cell.clone()].windows(2).any(|pair| pair[0] != pair[1]);
        cells.iter().all(is_uneven).then_some(Self { darkness, dots, cells })
    }

    fn weight(&self, pixel: usize) -> f64 {
        self.darkness[pixel] * self.darkness[pixel]
    }

    fn centroid(&self, dot: usize) -> f64 {
        let pixels = || self.cells[dot].clone();
        pixels().map(|pixel| self.weight(pixel) * middle_of(pixel)).sum::<f64>()
            / pixels().map(|pixel| self.weight(pixel)).sum::<f64>()
    }

    fn board(&self) -> Board {
        let mut board = Board::of(&self.dots);
        board.bounds = Bounds::new(0.0, 0.0, PIXEL * self.darkness.len() as f64, PIXEL);
        for (pixel, darkness) in self.darkness.iter().enumerate() {
            let square = Bounds::new(PIXEL * pixel as f64, 0.0, PIXEL * (pixel + 1) as f64, PIXEL);
            board.scene.rings(
                [square.corners()],
                Style::line(Role::Waiting, 1.0).filled(Role::Guide, 0.16 * darkness),
            );
        }
        board
    }

    fn ask(&self, question: Message, form: Form) -> Option<Exercise> {
        let goes = |dot: usize| {
            let list = |value: &dyn Fn(usize) -> f64| {
                listed(self.cells[dot].clone().map(|pixel| entry(value(pixel))))
            };
            say!(GOES, letter(dot), list(&|pixel| self.weight(pixel)), list(&middle_of), self.centroid(dot))
        };
        let mut solution = Scene::default();
        solution.crosses(
            Vec::from_iter((0..self.dots.len()).map(|dot| Point::new(self.centroid(dot), PIXEL / 2.0))),
            Role::Accepted,
            6.0,
        );
        let prompt = say!(ROW, listed(self.darkness.iter().map(|&darkness| entry(darkness)))).then(question);
        self.board().ask(prompt, form, told((0..self.dots.len()).map(goes)), solution)
    }
}

fn furthest_move(random: &mut Random) -> Option<Exercise> {
    let row = Row::new(random, 7, 3)?;
    let furthest =
        clear_least(&Vec::from_iter((0..3).map(|dot| -(row.centroid(dot) - row.dots[dot].x).abs())), 0.5)?;
    row.ask(say!(ASK_FURTHEST), Form::one(row.board().point_choices(0..3), furthest))
}

fn weighted_centroid(random: &mut Random) -> Option<Exercise> {
    let row = Row::new(random, 4, 1)?;
    // Forgetting to square must not pass.
    let unsquared = (0..4).map(|pixel| row.darkness[pixel] * middle_of(pixel)).sum::<f64>()
        / row.darkness.iter().sum::<f64>();
    ((unsquared - row.centroid(0)).abs() > 0.1).then_some(())?;
    row.ask(say!(ASK_CENTROID), Form::Number { value: row.centroid(0), tolerance: 0.02 })
}

fn gap_after_iteration(random: &mut Random) -> Option<Exercise> {
    let row = Row::new(random, 6, 2)?;
    let gap = row.centroid(1) - row.centroid(0);
    ((gap - row.dots[0].distance(row.dots[1])).abs() > 0.1).then_some(())?;
    row.ask(say!(ASK_GAP), Form::Number { value: gap, tolerance: 0.02 })
}
