//! A question bank in Moodle XML. Each kind of exercise gets a category of variants, from which a quiz draws one at
//! random, and Moodle marks it by the same rules as [`Form::mark`].

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{exercise, text};
use crate::course::card_file::escaped;
use crate::formats::svg;
use crate::geometry::Point;
use crate::kit::Tool;
use crate::kit::exercise::{Exercise, Form, KINDS, Picking, Response, Showing};
use crate::scene::{Camera, Theme};
use crate::words::{Language, Message, say};

pub const MAX_VARIANTS: usize = 200;
const PICTURE: Point = Point::new(560.0, 440.0);

/// An exercise's picture for paper or for another program.
pub fn picture(exercise: &Exercise, has_solution: bool, language: Language) -> String {
    let scene =
        exercise.scene(Showing { response: &Response::Blank, has_solution, has_coordinates: true, language });
    let camera = Camera::with_margin(exercise.bounds(), PICTURE, 14.0);
    svg::write(&scene, &camera, Theme::Light, &exercise.coordinates().to_text(language))
}

/// The right answer, and how it is reached.
pub fn solution(exercise: &Exercise) -> Message {
    say!(text::RIGHT_ANSWER, exercise.form.describe(&exercise.form.right_response()))
        .then(exercise.why.clone())
}

pub fn bank(tools: &[&'static Tool], variants: usize, seed: u64, language: Language) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
    for &tool in tools {
        for (kind, kind_name) in KINDS.into_iter().enumerate() {
            let path =
                format!("$course$/top/Tessellab/{}/{}", tool.title.get(language), kind_name.get(language));
            xml += &format!(
                "<question type=\"category\"><category>{}</category></question>\n",
                text_element(&path)
            );
            for variant in 0..variants {
                let name = say!(text::VARIANT, tool.title, kind_name, variant + 1).to_text(language);
                xml += &question(&exercise(tool, seed, kind + variant * KINDS.len()), &name, language);
            }
        }
    }
    xml + "</quiz>\n"
}

fn text_element(text: &str) -> String {
    format!("<text>{}</text>", escaped(text))
}

fn paragraph(message: &Message, language: Language) -> String {
    format!("<p>{}</p>", escaped(&message.to_text(language)))
}

/// A field of HTML that ends with a picture, which Moodle stores beside it.
fn illustrated(tag: &str, html: &str, exercise: &Exercise, has_solution: bool, language: Language) -> String {
    let file = if has_solution { "solution.svg" } else { "question.svg" };
    let description = escaped(&exercise.coordinates().to_text(language));
    let image = format!(
        "<p><img src=\"@@PLUGINFILE@@/{file}\" alt=\"{description}\" width=\"{}\" class=\"img-fluid\"></p>",
        PICTURE.x
    );
    let bytes = STANDARD.encode(picture(exercise, has_solution, language));
    format!(
        "<{tag} format=\"html\">{}<file name=\"{file}\" path=\"/\" encoding=\"base64\">{bytes}</file></{tag}>\n",
        text_element(&format!("{html}{image}"))
    )
}

fn question(exercise: &Exercise, name: &str, language: Language) -> String {
    let (kind, answers) = answers(&exercise.form, language);
    let prompt = paragraph(&exercise.prompt.clone().then(exercise.form.instruction()), language)
        + &paragraph(&exercise.coordinates(), language);
    format!(
        "<question type=\"{kind}\">\n<name>{}</name>\n{}{}<defaultgrade>1</defaultgrade>\n{answers}</question>\n",
        text_element(name),
        illustrated("questiontext", &prompt, exercise, false, language),
        illustrated("generalfeedback", &paragraph(&solution(exercise), language), exercise, true, language),
    )
}

/// The type of the question, and its own elements.
fn answers(form: &Form, language: Language) -> (&'static str, String) {
    let label = |place: usize| form.choices()[place].label.to_text(language);
    match form {
        Form::Number { value, tolerance } => (
            "numerical",
            format!(
                "<answer fraction=\"100\"><text>{}</text><tolerance>{tolerance}</tolerance></answer>\n",
                (value * 1e4).round() / 1e4 + 0.0
            ),
        ),
        Form::Pick { picking: Picking::Order, choices, right } => {
            let pair = |stem: &str, answer: &str| {
                format!(
                    "<subquestion format=\"html\">{}<answer>{}</answer></subquestion>\n",
                    text_element(stem),
                    text_element(answer)
                )
            };
            let places = right
                .iter()
                .enumerate()
                .map(|(turn, &pick)| pair(&say!(text::PLACE, turn + 1).to_text(language), &label(pick)));
            // An answer with no stem is offered, and matches nothing.
            let distractors = (0..choices.len())
                .filter(|place| !right.contains(place))
                .map(|place| pair("", &label(place)));
            (
                "matching",
                "<shuffleanswers>false</shuffleanswers>\n".to_owned()
                    + &places.chain(distractors).collect::<String>(),
            )
        }
        Form::Pick { picking, choices, right } => {
            let is_single = *picking == Picking::One;
            let answer = |place: usize| {
                let percent = match (right.contains(&place), is_single) {
                    (true, _) => 100.0 / right.len() as f64,
                    (false, true) => 0.0,
                    (false, false) => -100.0 / (choices.len() - right.len()) as f64,
                };
                // Moodle accepts only the fractions of its own list, which have five decimals as percentages.
                format!(
                    "<answer fraction=\"{}\" format=\"html\">{}</answer>\n",
                    (percent * 1e5).round() / 1e5,
                    text_element(&label(place))
                )
            };
            let options = format!(
                "<single>{is_single}</single><shuffleanswers>false</shuffleanswers><answernumbering>none</answernumbering>\n"
            );
            ("multichoice", options + &(0..choices.len()).map(answer).collect::<String>())
        }
    }
}
