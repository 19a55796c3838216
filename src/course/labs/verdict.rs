//! From what a student's function returned to what the student is told and shown.

use serde::Deserialize;
use serde_json::Value;

use super::Function;
use crate::geometry::{Bounds, Point};
use crate::kit::Scene;
use crate::random::Random;
use crate::scene::{Role, Shape};
use crate::words::{Message, Text, say, words};

/// A call or a value is shown up to this many characters.
const MAX_SHOWN: usize = 400;

words! {
    THREW = "Your code stopped with an error.", "Kodunuz bir hatayla durdu.";
    MISSING = "There is no function called {0}. Give yours that name.", "{0} adında bir işlev yok. İşlevinize bu adı verin.";
    LATE = "Your code was stopped after 3 seconds. Look for a loop that never ends.", "Kodunuz 3 saniye sonra durduruldu. Hiç bitmeyen bir döngü arayın.";
    GARBLED = "Your code sent a message that is not an answer. Return the result instead.", "Kodunuz yanıt olmayan bir ileti gönderdi. Sonucu return ile döndürün.";
    UNAVAILABLE = "The code could not be started. Check your connection, and run it again.", "Kod başlatılamadı. Bağlantınızı denetleyip yeniden çalıştırın.";
    NOTHING = "Your function returned nothing.", "İşleviniz hiçbir şey döndürmedi.";
    WRONG = "Compare your answer with the right one, on the smallest input that fails.", "Başarısız olan en küçük girdide yanıtınızı doğrusuyla karşılaştırın.";
}

/// The sandbox's answer to a job.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Reply {
    /// Those of the calls that finished.
    pub results: Vec<Value>,
    pub printed: String,
    /// How many characters had been printed when each call began.
    pub printed_at: Vec<usize>,
    pub error: Option<RunError>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct RunError {
    pub kind: String,
    pub message: String,
    pub line: Option<usize>,
}

impl Reply {
    /// Text that is no reply counts as a sandbox that could not be started.
    pub fn read(json: &str) -> Self {
        serde_json::from_str(json)
            .unwrap_or_else(|_| Self { error: Some(RunError::default()), ..Self::default() })
    }

    /// Whether the fault is ours or the network's, and says nothing of the code.
    pub fn is_unavailable(&self) -> bool {
        self.error
            .as_ref()
            .is_some_and(|error| !["threw", "missing", "late", "garbled"].contains(&&error.kind[..]))
    }

    /// What the top level printed, and then one call. All the others' would bury it.
    fn printed_by(&self, call: usize) -> String {
        let start = |call: usize| self.printed_at.get(call).copied().unwrap_or(usize::MAX);
        let is_shown = |place: &usize| *place < start(0) || (start(call)..start(call + 1)).contains(place);
        self.printed
            .chars()
            .enumerate()
            .filter(|(place, _)| is_shown(place))
            .map(|(_, letter)| letter)
            .collect()
    }
}

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub scene: Scene,
    pub bounds: Bounds,
}

/// The smallest call that fails.
#[derive(Clone, PartialEq)]
pub struct Failure {
    pub call: String,
    /// There is none if the call did not finish.
    pub returned: Option<String>,
    pub right: String,
    /// The student's answer, and the right one.
    pub pictures: [Picture; 2],
}

#[derive(Clone, PartialEq)]
pub struct Verdict {
    pub passed: usize,
    pub total: usize,
    /// What is wrong. There is none if the lab is solved.
    pub hint: Option<Message>,
    pub failure: Option<Failure>,
    /// The error as the programming language tells it, and its line from 1.
    pub traceback: Option<(String, Option<usize>)>,
    pub printed: String,
    /// The lab's picture, as the student's function makes it.
    pub picture: Picture,
}

impl Verdict {
    pub fn is_solved(&self) -> bool {
        self.hint.is_none()
    }
}

/// The tests from the smallest, and then the picture's calls.
pub(super) fn inputs<F: Function>(seed: u64) -> Vec<F::Input> {
    let mut inputs = F::cases(&mut Random::new(seed, "lab"));
    inputs.sort_by_cached_key(|input| shown(&F::arguments(input)).len());
    inputs.extend(F::showcase());
    inputs
}

pub(super) fn calls<F: Function>(seed: u64) -> Vec<Value> {
    inputs::<F>(seed).iter().map(F::arguments).collect()
}

/// The box round the black dots, which every picture has for its input.
fn bounds_of(scene: &Scene) -> Bounds {
    let dots = scene
        .layers
        .iter()
        .filter_map(|layer| if let Shape::Marks(_, _, points) = &layer.shape { Some(points) } else { None });
    let tight = Bounds::around(dots.flat_map(|points| points.iter().copied()))
        .unwrap_or(Bounds::new(0.0, 0.0, 1.0, 1.0));
    tight.including(tight.min + Point::new(1.0, 1.0))
}

pub(super) fn blank<F: Function>() -> Picture {
    let scene = F::picture(&F::showcase(), &[]);
    Picture { bounds: bounds_of(&scene), scene }
}

pub(super) fn judge<F: Function>(seed: u64, name: &str, reply: &Reply) -> Verdict {
    let inputs = inputs::<F>(seed);
    let outputs: Vec<Option<F::Output>> =
        (0..inputs.len()).map(|call| F::Output::deserialize(reply.results.get(call)?).ok()).collect();
    let is_given_by = |function: fn(&F::Input) -> F::Output, call: usize| {
        outputs[call].as_ref().is_some_and(|output| F::agree(&function(&inputs[call]), output))
    };
    let failing: Vec<usize> = (0..inputs.len()).filter(|&call| !is_given_by(F::solve, call)).collect();

    // An error in a call is shown with that call, though a smaller one may have a wrong answer.
    let has_begun = !reply.printed_at.is_empty();
    let shown_call = if reply.error.is_some() {
        Some(reply.results.len()).filter(|&call| has_begun && call < inputs.len())
    } else {
        failing.first().copied()
    };
    let usual_mistake = || {
        F::mistakes().into_iter().find(|mistake| (0..inputs.len()).all(|call| is_given_by(mistake.1, call)))
    };
    let wrong_answers =
        Vec::from_iter(failing.iter().filter_map(|&call| Some((&inputs[call], outputs[call].as_ref()?))));
    let hint = match (&reply.error, shown_call) {
        (Some(error), _) => Some(describe(error, name)),
        (None, None) => None,
        (None, Some(call)) => Some(match &outputs[call] {
            None if reply.results.get(call).is_none_or(Value::is_null) => {
                say!(NOTHING).then(F::RETURNS.into())
            }
            None => F::RETURNS.into(),
            Some(_) => usual_mistake()
                .map(|mistake| mistake.0)
                .or_else(|| F::diagnose(&wrong_answers))
                .unwrap_or(WRONG)
                .into(),
        }),
    };

    let showcase = inputs.len() - F::showcase().len();
    let answers: Option<Vec<F::Output>> = outputs[showcase..].iter().cloned().collect();
    Verdict {
        passed: inputs.len() - failing.len(),
        total: inputs.len(),
        hint,
        failure: shown_call
            .map(|call| failure::<F>(name, &inputs[call], outputs[call].as_ref(), reply.results.get(call))),
        traceback: reply
            .error
            .as_ref()
            .filter(|error| error.kind == "threw")
            .map(|error| (error.message.clone(), error.line)),
        printed: reply.printed_by(shown_call.unwrap_or(0)),
        picture: Picture {
            scene: F::picture(&inputs[showcase..], &answers.unwrap_or_default()),
            ..blank::<F>()
        },
    }
}

fn describe(error: &RunError, name: &str) -> Message {
    let plain = |text: Text| Message::from(text);
    match &error.kind[..] {
        "threw" => plain(THREW),
        "missing" => say!(MISSING, name),
        "late" => plain(LATE),
        "garbled" => plain(GARBLED),
        _ => plain(UNAVAILABLE),
    }
}

fn failure<F: Function>(
    name: &str,
    input: &F::Input,
    output: Option<&F::Output>,
    returned: Option<&Value>,
) -> Failure {
    let right = F::solve(input);
    let scenes = [F::draw(input, output, Role::Rejected), F::draw(input, Some(&right), Role::Accepted)];
    // A wild answer may lie off the picture, rather than shrink it to a dot.
    let fair = bounds_of(&scenes[1]);
    let limit = fair.grown(fair.extent() / 2.0);
    let own = bounds_of(&scenes[0]);
    let circles = scenes[1]
        .layers
        .iter()
        .flat_map(|layer| if let Shape::Circles(circles) = &layer.shape { &circles[..] } else { &[] });
    let rims = circles
        .flat_map(|circle| Bounds::of_segment(circle.centre, circle.centre).grown(circle.radius).corners());
    let bounds =
        rims.chain([own.min, own.max]).map(|corner| limit.clamp(corner)).fold(fair, Bounds::including);
    let arguments = shown(&F::arguments(input));
    Failure {
        call: cut_short(format!("{name}({})", &arguments[1..arguments.len() - 1])),
        returned: returned.map(|value| cut_short(shown(value))),
        right: cut_short(shown(&serde_json::to_value(right).unwrap_or_default())),
        pictures: scenes.map(|scene| Picture { scene, bounds }),
    }
}

/// A value as a student would write it, with whole numbers bare.
fn shown(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(shown)).join(", ")),
        Value::Number(number) => crate::kit::spelling::written(number.as_f64().unwrap_or_default() + 0.0),
        _ => value.to_string(),
    }
}

fn cut_short(text: String) -> String {
    if text.chars().count() > MAX_SHOWN {
        text.chars().take(MAX_SHOWN).chain(['…']).collect()
    } else {
        text
    }
}
