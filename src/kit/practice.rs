//! Exercises: a run's own steps as questions. The answers are a setting, so a link replays the attempt.

use std::rc::Rc;

use super::common::{self, figure};
use super::{Control, Effect, Error, Frame, Key, Narration, Note, Scene, Stages, State, Step, Watchable};
use crate::geometry::{Bounds, Point};
use crate::scene::{Marker, Role, Shape, Style};
use crate::words::{Message, Text, say, words};

const MAX_QUESTIONS: usize = 6;

words! {
    PRACTICE_LABEL = "Practice: what happens next?", "Alıştırma: sırada ne var?";
    ANSWERS_LABEL = "Your answers", "Yanıtlarınız";
    NO_QUESTIONS = "This input has no single steps to ask about. Choose a seed or an example.", "Bu girdide sorulacak tek tek adım yok. Bir tohum ya da örnek seçin.";
    RIGHT = "Right.", "Doğru.";
    WRONG = "Not so.", "Yanlış.";
    SCORE = "You had {0} of {1} right. This is practice, not a test: marks made in a browser can be forged. Share gives a link that replays it.",
        "{1} sorudan {0} tanesini bildiniz. Bu bir sınav değil, alıştırma: tarayıcıda verilen puan taklit edilebilir. Paylaş, denemenizi yeniden oynatan bir bağlantı verir.";
    QUESTION = "Question", "Soru";
    RIGHT_COUNT = "Right", "Doğru";
    CHOSEN = "Your choice", "Seçiminiz";
    LIST = "{0}, {1}", "{0}, {1}";
    NONE = "None", "Hiçbiri";
    DONE = "Done", "Tamam";
    NEXT = "Next", "Sonraki";
    LEAVE = "End the practice", "Alıştırmayı bitir";
}

pub const PRACTICE: Key<bool> = Key::switch("practice", PRACTICE_LABEL, false);
/// For each question, a bit for each choice that was made.
pub const ANSWERS: Key<Vec<u32>> = Key::list("answers", ANSWERS_LABEL, MAX_QUESTIONS);
/// The same for the question in hand, where several choices may be right. The panel never shows it.
pub const MARKS: Key<Vec<u32>> = Key::list("marks", ANSWERS_LABEL, 1).with(Effect::View).when(PRACTICE, &[]);

/// One of the answers that a question offers.
pub struct Answer {
    pub label: Message,
    /// Where on the picture it can be tapped.
    pub area: Vec<Point>,
    pub right: bool,
    /// Why it is right or wrong, with the numbers.
    pub why: Message,
}

/// What a student is asked about one step.
pub struct Question {
    pub(crate) prompt: Message,
    /// The step that it is asked over, and the step that reveals the answer.
    pub(crate) steps: [usize; 2],
    /// The colours that would give the answer away in the first of these.
    pub(crate) hidden: &'static [Role],
    /// What it points at.
    pub(crate) pointer: Scene,
    pub(crate) choices: Vec<Answer>,
    /// Whether several choices may be right.
    pub(crate) several: bool,
}

/// The two choices of a question whose step's own narration explains it.
pub fn either([yes, no]: [Text; 2], is_yes: bool, why: Message) -> Vec<Answer> {
    [(yes, is_yes), (no, !is_yes)]
        .map(|(label, right)| Answer { label: label.into(), area: Vec::new(), right, why: why.clone() })
        .into()
}

/// A few of some steps, evenly spread.
pub fn spread<T>(all: Vec<T>) -> impl Iterator<Item = T> {
    let stride = (all.len() / MAX_QUESTIONS).max(1);
    all.into_iter().skip(stride / 2).step_by(stride).take(MAX_QUESTIONS)
}

/// The same, with as many of each answer as there are to be had, so that guessing one does not pay.
pub fn balanced(steps: Vec<(usize, bool)>) -> Vec<(usize, bool)> {
    let of_kind = |kind: bool| {
        spread(steps.iter().copied().filter(|step| step.1 == kind).collect()).collect::<Vec<_>>()
    };
    let [yes, no] = [of_kind(true), of_kind(false)];
    let chosen: Vec<_> =
        (0..MAX_QUESTIONS).flat_map(|k| [yes.get(k), no.get(k)]).flatten().take(MAX_QUESTIONS).collect();
    steps.iter().filter(|step| chosen.contains(step)).copied().collect()
}

/// A question takes two steps, the asking and the verdict. Later ones are not there until it is answered.
pub(super) struct Practice {
    run: Rc<dyn Watchable>,
    questions: Vec<Question>,
    answers: Vec<u32>,
    stages: Stages,
}

fn is_set(bits: u32, place: usize) -> bool {
    bits >> place & 1 == 1
}

fn marks_of(state: &State) -> u32 {
    state.get(MARKS).first().copied().unwrap_or(0)
}

impl Practice {
    pub fn new(
        run: Rc<dyn Watchable>,
        questions: Vec<Question>,
        mut answers: Vec<u32>,
    ) -> Result<Self, Error> {
        if questions.is_empty() {
            return Err(Error::Refused(say!(NO_QUESTIONS)));
        }
        answers.truncate(questions.len());
        let mut stages = Stages::of(answers.iter().map(|_| 2).chain([1]));
        stages.opening = Some(0);
        Ok(Self { run, questions, answers, stages })
    }

    /// The first choice that was made though wrong, or else the first that was left out though right.
    fn mistake(&self, number: usize) -> Option<&Answer> {
        let choices = || {
            self.questions[number]
                .choices
                .iter()
                .enumerate()
                .map(|(place, choice)| (choice, is_set(self.answers[number], place)))
        };
        choices()
            .find(|(choice, made)| *made && !choice.right)
            .or_else(|| choices().find(|(choice, made)| !made && choice.right))
            .map(|mistake| mistake.0)
    }

    /// The choices that were made, or have been marked so far, in a frame's question.
    fn chosen(&self, frame: Frame) -> impl Iterator<Item = &Answer> {
        let number = frame.step / 2;
        let made = self.answers.get(number).copied().unwrap_or_else(|| marks_of(frame.state));
        let choices = self.questions.get(number).into_iter().flat_map(|question| &question.choices);
        choices.enumerate().filter(move |(place, _)| is_set(made, *place)).map(|(_, choice)| choice)
    }

    fn right_among(&self, count: usize) -> usize {
        (0..count).filter(|&number| self.mistake(number).is_none()).count()
    }

    /// The frame of the run itself that a frame of the exercise shows.
    fn inner<'a>(&self, frame: Frame<'a>) -> Frame<'a> {
        Frame {
            step: self
                .questions
                .get(frame.step / 2)
                .map_or(self.run.stages().last(), |question| question.steps[frame.step % 2]),
            ..frame
        }
    }
}

impl Watchable for Practice {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        self.run.bounds(self.inner(frame))
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let number = frame.step / 2;
        let message = match self.questions.get(number) {
            None => say!(SCORE, self.right_among(number), number),
            Some(question) if frame.step.is_multiple_of(2) => return question.prompt.clone().at_line(0),
            Some(question) => match self.mistake(number) {
                Some(choice) => say!(WRONG).then(choice.why.clone()),
                None => question
                    .choices
                    .iter()
                    .filter(|choice| choice.right)
                    .take(1)
                    .fold(say!(RIGHT), |told, choice| told.then(choice.why.clone())),
            },
        };
        message.at_line(self.run.narrate(self.inner(frame)).line)
    }

    fn scene(&self, frame: Frame) -> Scene {
        let number = frame.step / 2;
        let asking = frame.step.is_multiple_of(2);
        let mut scene =
            self.run.scene(Frame { moment: if asking { 1.0 } else { frame.moment }, ..self.inner(frame) });
        let Some(question) = self.questions.get(number) else { return scene };
        if asking {
            scene.layers.retain(|layer| !layer.style.uses(question.hidden));
        }
        // A step that reveals the answer points at it itself, unless the question is not about a step.
        if asking || question.steps[1] == self.run.stages().last() {
            scene.layers.extend(question.pointer.layers.iter().cloned());
        }
        let areas: Vec<&[Point]> = self.chosen(frame).map(|choice| &choice.area[..]).collect();
        let with_corners = |wanted: fn(usize) -> bool| areas.iter().filter(move |area| wanted(area.len()));
        // Beside the answer only the rim is drawn, so that the answer's own colours show.
        let style = Style::line(Role::Current, 3.0).filled(Role::Current, if asking { 0.3 } else { 0.0 });
        scene.rings(with_corners(|count| count > 2).map(|area| area.to_vec()), style).named(CHOSEN);
        let edges = with_corners(|count| count == 2).map(|ends| [ends[0], ends[1]]);
        scene.lines(edges, Style::line(Role::Current, 9.0).faded(0.45)).named(CHOSEN);
        let points = with_corners(|count| count == 1).map(|point| point[0]).collect();
        scene.add(Shape::Marks(Marker::Diamond, 15.0, points), style).named(CHOSEN);
        scene
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let count = self.questions.len();
        let answered = self.answers.len();
        let mut notes = vec![
            figure(QUESTION, say!(common::PART_OF, count.min(frame.step / 2 + 1), count)),
            figure(RIGHT_COUNT, self.right_among(frame.step.div_ceil(2))),
            Note::Score([self.right_among(answered), answered]),
        ];
        if frame.step / 2 < answered {
            let labels = self.chosen(frame).map(|choice| choice.label.clone());
            notes.push(figure(
                CHOSEN,
                labels.reduce(|list, next| say!(LIST, list, next)).unwrap_or(NONE.into()),
            ));
        }
        notes
    }

    fn controls(&self, frame: Frame) -> Vec<Control> {
        let number = frame.step / 2;
        let marks = marks_of(frame.state);
        let onwards = |label: Message, answer: Option<u32>| {
            let answers = self.answers.iter().copied().chain(answer).collect();
            Control::new(label, ANSWERS, answers).then_going_to(Step::At(frame.step + 1))
        };
        let Some(question) = self.questions.get(number) else {
            return vec![Control::new(LEAVE, PRACTICE, false).then_going_to(Step::End)];
        };
        if number < self.answers.len() {
            return vec![onwards(NEXT.into(), None)];
        }
        let mut controls = Vec::new();
        for (place, choice) in question.choices.iter().enumerate() {
            let mut control = if question.several {
                Control::new(choice.label.clone(), MARKS, vec![marks ^ 1 << place])
            } else {
                onwards(choice.label.clone(), Some(1 << place))
            };
            control.pressed = question.several.then(|| is_set(marks, place));
            control.area.clone_from(&choice.area);
            controls.push(control);
        }
        if question.several {
            controls.push(onwards(DONE.into(), Some(marks)));
        }
        controls
    }
}
