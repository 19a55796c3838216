//! Exercises: the ears of a polygon, a cross product, and a whole clipping.

use crate::geometry::predicates::orient;
use crate::geometry::{Point, sides};
use crate::kit::Scene;
use crate::kit::exercise::{Board, Exercise, Form, Generator, letter, places, simple_polygon, told};
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{Message, say, words};

pub const ALL: &[Generator] = &[ears, cross_product, clipping];

const VERTICES: usize = 7;

words! {
    ASK_EARS = "Which vertices of this polygon are the tips of ears?", "Bu çokgenin hangi köşeleri birer kulağın ucudur?";
    REFLEX = "{0} is reflex.", "{0} içbükey.";
    BLOCKED = "{0} is convex, but its triangle holds {1}.", "{0} dışbükey, ama üçgeninde {1} var.";
    OTHERS = "The others are convex, and their triangles are empty.", "Ötekiler dışbükey ve üçgenleri boş.";
    ASK_CROSS = "The outline runs from {0} through {1} to {2}. What is the cross product of the edge into {1} and the edge out of it?",
        "Çevre {0}, {1}, {2} sırasıyla ilerliyor. {1} köşesine giren kenarla ondan çıkan kenarın vektörel çarpımı kaçtır?";
    CROSS = "The edges are (a, b) = {0} and (c, d) = {1}, so ad − bc = {2}. Positive is a left turn, and negative a right turn.",
        "Kenarlar (a, b) = {0} ve (c, d) = {1}; buradan ad − bc = {2}. Artı sola, eksi sağa dönüş demektir.";
    ASK_CLIPPING = "Cut off ears until a triangle is left. Each time, take the ear whose tip comes first in the alphabet. Which four tips go?",
        "Geriye bir üçgen kalana dek kulak kesin. Her seferinde ucu alfabede en önde olan kulağı alın. Hangi dört uç gider?";
    CUT = "So {0} goes.", "O hâlde {0} gider.";
    FIRST_GOES = "{0} is an ear, and goes.", "{0} bir kulaktır ve gider.";
}

/// The triangle at a place in what is left of the outline.
fn corner(left: &[usize], place: usize) -> [usize; 3] {
    [place + left.len() - 1, place, place + 1].map(|place| left[place % left.len()])
}

/// Why the vertex at a place is no ear, if it is none.
fn objection(ring: &[Point], left: &[usize], place: usize) -> Option<Message> {
    let indices = corner(left, place);
    let triangle = indices.map(|index| ring[index]);
    if orient(triangle[0], triangle[1], triangle[2]) <= 0.0 {
        return Some(say!(REFLEX, letter(indices[1])));
    }
    let is_inside = |index: &&usize| sides(triangle).iter().all(|&[a, b]| orient(a, b, ring[**index]) > 0.0);
    left.iter().find(is_inside).map(|&blocker| say!(BLOCKED, letter(indices[1]), letter(blocker)))
}

fn ears(random: &mut Random) -> Option<Exercise> {
    let ring = simple_polygon(random, VERTICES)?;
    let all = Vec::from_iter(places(&ring));
    let objections: Vec<Option<Message>> = places(&ring).map(|place| objection(&ring, &all, place)).collect();
    let triangle = |place: usize| corner(&all, place).map(|index| ring[index]);
    let is_convex = |[a, b, c]: [Point; 3]| orient(a, b, c) > 0.0;
    places(&ring).find(|&place| objections[place].is_some() && is_convex(triangle(place)))?;
    let mut solution = Scene::default();
    for place in places(&ring).filter(|&place| objections[place].is_none()) {
        solution.rings([triangle(place)], Style::line(Role::Accepted, 1.2).filled(Role::Accepted, 0.15));
    }
    let board = Board::of_polygon(&ring);
    let form = Form::set(board.point_choices(places(&ring)), |place| objections[place].is_none());
    board.ask(say!(ASK_EARS), form, told(objections.into_iter().flatten()).then(say!(OTHERS)), solution)
}

fn cross_product(random: &mut Random) -> Option<Exercise> {
    let ring = simple_polygon(random, VERTICES - 1)?;
    let indices = corner(&Vec::from_iter(places(&ring)), random.below(ring.len() as u32) as usize);
    let [a, b, c] = indices.map(|index| ring[index]);
    let [from, tip, to] = indices.map(letter);
    let value = orient(a, b, c);
    let mut board = Board::of_polygon(&ring);
    board.scene.lines([[a, b], [b, c]], Style::line(Role::Guide, 4.0));
    let why = say!(CROSS, b - a, c - b, value);
    board.ask(say!(ASK_CROSS, from, tip, to), Form::Number { value, tolerance: 0.0 }, why, Scene::default())
}

fn clipping(random: &mut Random) -> Option<Exercise> {
    let ring = simple_polygon(random, VERTICES)?;
    let mut left = Vec::from_iter(places(&ring));
    let mut tips = Vec::new();
    let mut story = Vec::new();
    let mut solution = Scene::default();
    while left.len() > 3 {
        let place = (0..left.len()).find(|&place| objection(&ring, &left, place).is_none())?;
        story.extend((0..place).filter_map(|earlier| objection(&ring, &left, earlier)));
        story.push(if place == 0 {
            say!(FIRST_GOES, letter(left[0]))
        } else {
            say!(CUT, letter(left[place]))
        });
        let [before, _, after] = corner(&left, place);
        solution.lines([[ring[before], ring[after]]], Style::line(Role::Accepted, 2.0));
        tips.push(left.remove(place));
    }
    // Going round in order must not be the answer.
    (!tips.is_sorted()).then_some(())?;
    let board = Board::of_polygon(&ring);
    let form = Form::order(board.point_choices(places(&ring)), tips);
    board.ask(say!(ASK_CLIPPING), form, told(story), solution)
}
