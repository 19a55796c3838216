//! How an exercise is answered, and how an answer is marked.

use super::listed;
use crate::geometry::Point;
use crate::kit::Scene;
use crate::kit::common::entry;
use crate::kit::control::distance_to;
use crate::kit::drawing::{caption, middle};
use crate::kit::spelling::written;
use crate::scene::{Marker, Role, Shape, Style};
use crate::words::{Argument, Message, say, words};

/// Moodle can share a mark evenly among at most this many choices. No answer in order is longer either.
const MAX_PICKS: usize = 10;
/// A typed number is smaller than this, and keeps this many decimals, so that all answers fit in a SCORM record.
const MAX_TYPED: f64 = 1e9;
const TYPED_GRAIN: f64 = 1e6;

words! {
    PICK_ONE = "Choose one.", "Birini seçin.";
    PICK_SET = "Choose all that apply. A wrong choice costs marks.", "Uyanların hepsini seçin. Yanlış seçim puan götürür.";
    PICK_ORDER = "Choose them in order.", "Sırayla seçin.";
    EXACTLY = "The answer is a whole number.", "Yanıt bir tam sayıdır.";
    WITHIN = "The answer may be off by {0}.", "Yanıt en çok {0} sapabilir.";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    One,
    /// Any number, in any order. Right ones share the mark, and wrong ones share an equal loss, so all or none give 0.
    Set,
    /// A list, in which one may come again. Each place that holds the right one earns its share.
    Order,
}

pub struct Choice {
    pub label: Message,
    /// The point, edge or triangle on the picture that stands for it.
    pub area: Vec<Point>,
}

pub enum Form {
    Number { value: f64, tolerance: f64 },
    Pick { picking: Picking, choices: Vec<Choice>, right: Vec<usize> },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Response {
    #[default]
    Blank,
    Number(f64),
    /// Places in the list of choices.
    Picks(Vec<usize>),
}

impl Response {
    /// As files and links spell it: nothing, a number, or a letter from `a` for each pick.
    pub fn spelled(&self) -> String {
        match self {
            Self::Blank => String::new(),
            Self::Number(number) => written(*number),
            Self::Picks(picks) => picks.iter().map(|&pick| char::from(b'a' + pick as u8)).collect(),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        if !text.is_empty()
            && text.len() <= MAX_PICKS
            && text.bytes().all(|letter| letter.is_ascii_lowercase())
        {
            return Some(Self::Picks(text.bytes().map(|letter| usize::from(letter - b'a')).collect()));
        }
        Self::typed(text)
    }

    /// A number as a student types it, with a decimal point or a decimal comma.
    pub fn typed(text: &str) -> Option<Self> {
        if text.trim().is_empty() {
            return Some(Self::Blank);
        }
        let number: f64 = text.trim().replace(',', ".").replace('−', "-").parse().ok()?;
        (number.abs() < MAX_TYPED).then(|| Self::Number((number * TYPED_GRAIN).round() / TYPED_GRAIN + 0.0))
    }

    pub fn picks(&self) -> &[usize] {
        if let Self::Picks(picks) = self { picks } else { &[] }
    }

    pub fn of_picks(picks: Vec<usize>) -> Self {
        if picks.is_empty() { Self::Blank } else { Self::Picks(picks) }
    }
}

impl Form {
    pub fn one(choices: Vec<Choice>, right: usize) -> Self {
        Self::Pick { picking: Picking::One, choices, right: vec![right] }
    }

    pub fn set(choices: Vec<Choice>, is_right: impl Fn(usize) -> bool) -> Self {
        let right = (0..choices.len()).filter(|&place| is_right(place)).collect();
        Self::Pick { picking: Picking::Set, choices, right }
    }

    pub fn order(choices: Vec<Choice>, right: Vec<usize>) -> Self {
        Self::Pick { picking: Picking::Order, choices, right }
    }

    pub(super) fn is_sound(&self) -> bool {
        match self {
            Self::Number { value, .. } => value.is_finite(),
            Self::Pick { picking: Picking::Order, choices, right } => {
                choices.len() >= 3 && (3..=MAX_PICKS).contains(&right.len())
            }
            Self::Pick { choices, right, .. } => {
                !right.is_empty() && right.len() < choices.len() && choices.len() <= MAX_PICKS
            }
        }
    }

    pub fn choices(&self) -> &[Choice] {
        if let Self::Pick { choices, .. } = self { choices } else { &[] }
    }

    pub fn instruction(&self) -> Message {
        match *self {
            Self::Number { tolerance: 0.0, .. } => say!(EXACTLY),
            Self::Number { tolerance, .. } => say!(WITHIN, tolerance),
            Self::Pick { picking: Picking::One, .. } => say!(PICK_ONE),
            Self::Pick { picking: Picking::Set, .. } => say!(PICK_SET),
            Self::Pick { picking: Picking::Order, .. } => say!(PICK_ORDER),
        }
    }

    pub fn right_response(&self) -> Response {
        match self {
            Self::Number { value, .. } => Response::Number(*value),
            Self::Pick { right, .. } => Response::Picks(right.clone()),
        }
    }

    /// From 0 to 1.
    pub fn mark(&self, response: &Response) -> f64 {
        let picks = response.picks();
        let share = |count: usize, of: usize| count as f64 / of as f64;
        match (self, response) {
            // The last digits of a difference are rounding, and must not decide at the tolerance's very end.
            (&Self::Number { value, tolerance }, Response::Number(given)) => {
                f64::from(u8::from((given - value).abs() <= tolerance + 1e-9))
            }
            (Self::Number { .. }, _) => 0.0,
            (Self::Pick { picking: Picking::Set, choices, right }, _) => {
                let picked = |is_right: bool| {
                    (0..choices.len())
                        .filter(|place| picks.contains(place) && right.contains(place) == is_right)
                        .count()
                };
                (share(picked(true), right.len()) - share(picked(false), choices.len() - right.len()))
                    .max(0.0)
            }
            (Self::Pick { picking: Picking::One, right, .. }, _) => f64::from(u8::from(picks == right)),
            (Self::Pick { right, .. }, _) => {
                share(right.iter().zip(picks).filter(|(a, b)| a == b).count(), right.len().max(picks.len()))
            }
        }
    }

    /// The response once a choice has been pressed.
    pub fn after_pressing(&self, response: &Response, place: usize) -> Response {
        let mut picks = response.picks().to_vec();
        match self {
            // No answer has the same choice twice in a row, so that takes it back.
            Self::Pick { picking: Picking::Order, .. } if picks.last() == Some(&place) => _ = picks.pop(),
            Self::Pick { picking: Picking::Order, .. } => {
                picks.extend((picks.len() < MAX_PICKS).then_some(place))
            }
            _ if picks.contains(&place) => picks.retain(|&pick| pick != place),
            Self::Pick { picking: Picking::Set, .. } => {
                picks.insert(picks.partition_point(|&pick| pick < place), place)
            }
            _ => picks = vec![place],
        }
        Response::of_picks(picks)
    }

    /// The choice that a tap means, if one is within reach.
    pub fn choice_at(&self, at: Point, reach: f64) -> Option<usize> {
        let distances = self.choices().iter().map(|choice| distance_to(&choice.area, at)).enumerate();
        distances.filter(|near| near.1 <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|near| near.0)
    }

    pub fn describe(&self, response: &Response) -> Message {
        match response {
            Response::Number(number) => entry(Argument::Number(*number, 5)),
            _ => listed(
                response.picks().iter().filter_map(|&pick| Some(self.choices().get(pick)?.label.clone())),
            ),
        }
    }

    /// The right answer is drawn solid, and the student's as a wide rim, so that both can be seen at once.
    pub(super) fn draw(&self, scene: &mut Scene, response: &Response, role: Role) {
        let is_right_answer = role == Role::Accepted;
        for (place, choice) in
            self.choices().iter().enumerate().filter(|(place, _)| response.picks().contains(place))
        {
            let radius = if is_right_answer { 10.0 } else { 15.0 };
            let rim = Style::line(role, 2.4).filled(role, 0.22);
            match choice.area[..] {
                [point] => scene.add(Shape::Marks(Marker::Dot, radius, [point].into()), rim),
                [a, b] if is_right_answer => scene.lines([[a, b]], Style::line(role, 4.0)),
                [a, b] => scene.lines([[a, b]], Style::line(role, 10.0).faded(0.5)),
                _ => scene
                    .rings([choice.area.clone()], if is_right_answer { Style::fill(role, 0.3) } else { rim }),
            };
            if let Self::Pick { picking: Picking::Order, .. } = self {
                let turns = (1..)
                    .zip(response.picks())
                    .filter(|(_, pick)| **pick == place)
                    .map(|(turn, _)| format!("{turn}."));
                let label = caption(
                    middle(&choice.area),
                    Point::new(-1.0, -1.0),
                    radius,
                    Vec::from_iter(turns).join(" "),
                );
                scene.labels([label], role, 16.0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn five() -> Vec<Choice> {
        (0..5usize).map(|place| Choice { label: entry(place), area: Vec::new() }).collect()
    }

    fn marks<const N: usize>(form: &Form, responses: [&str; N]) -> [f64; N] {
        responses.map(|text| form.mark(&Response::read(text).unwrap()))
    }

    #[test]
    fn choosing_everything_or_the_same_twice_earns_nothing_more() {
        let form = Form::set(five(), |place| place < 2);
        assert_eq!(
            marks(&form, ["ab", "ba", "a", "aa", "abcde", "", "c", "az"]),
            [1.0, 1.0, 0.5, 0.5, 0.0, 0.0, 0.0, 0.5]
        );
        assert_eq!(marks(&Form::one(five(), 1), ["b", "ab", "bc", "1"]), [1.0, 0.0, 0.0, 0.0]);
    }

    #[test]
    fn an_order_earns_each_right_place_and_loses_by_being_too_long() {
        assert_eq!(
            marks(&Form::order(five(), vec![2, 0, 1, 0]), ["caba", "ca", "cbaa", "cabad"]),
            [1.0, 0.5, 0.5, 0.8]
        );
    }

    #[test]
    fn a_second_press_takes_a_choice_back() {
        let after = |form: Form, presses: &[usize]| {
            presses
                .iter()
                .fold(Response::Blank, |response, &place| form.after_pressing(&response, place))
                .spelled()
        };
        assert_eq!(after(Form::one(five(), 0), &[1, 2]), "c");
        assert_eq!(after(Form::set(five(), |place| place == 0), &[3, 1, 2, 1]), "cd");
        assert_eq!(after(Form::order(five(), vec![0, 1, 2]), &[1, 0, 1, 2, 2]), "bab");
    }

    #[test]
    fn a_number_is_read_with_a_comma_or_a_point_and_must_be_within_the_tolerance() {
        let form = Form::Number { value: -2.25, tolerance: 0.05 };
        assert_eq!(
            marks(&form, ["-2.25", " −2,3 ", "-2.2", "-2.31", "2.25", "a"]),
            [1.0, 1.0, 1.0, 0.0, 0.0, 0.0]
        );
        assert_eq!(["NaN", "inf", "1e99", "1/2", "1,2,3"].map(Response::typed), [const { None }; 5]);
    }
}
