//! An attempt's questions, one at a time: to be answered by a student, or to be looked through.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::question::Question;
use super::{marks, text};
use crate::course::homework::{self, Assignment, Attempt, Item, LabCode, Subject};
use crate::course::labs::Lab;
use crate::kit::exercise::Response;
use crate::session::drafts::Version;
use crate::ui::preferences::{spoken, words};
use crate::ui::reactive::Memo;
use crate::ui::studio::editor::listing;
use crate::ui::studio::frame::Steps;
use crate::ui::studio::labs::{Desk, Workbench, syntax_of};
use crate::words::{Message, Text, say};

#[derive(Clone, Copy)]
pub struct Sheet {
    pub assignment: StoredValue<Assignment>,
    pub attempt: RwSignal<Attempt>,
    /// The page on screen. The one after the last question is the closing page.
    pub place: RwSignal<usize>,
    /// Whether the right answers are shown, and nothing can be changed.
    pub is_revealed: Memo<bool>,
    /// Whether each lab's code passed, by the lab's id, where it has been run for a mark.
    pub lab_verdicts: StoredValue<BTreeMap<&'static str, bool>>,
}

impl Sheet {
    pub fn seed(self) -> u64 {
        self.assignment.read_value().seed_for(&self.attempt.read_untracked().student)
    }

    /// What the browser keeps this student's work under.
    pub fn storage_key(self) -> String {
        format!("homework.{}.{}", self.assignment.read_value().id(), self.attempt.read_untracked().student)
    }

    pub fn desk(self, lab: &'static Lab) -> Desk {
        Desk { lab, prefix: self.storage_key(), seed: self.seed() }
    }

    /// The code that the browser keeps for a lab, in the language that was last written in.
    pub fn kept_code(self, lab: &'static Lab) -> Option<LabCode> {
        let desk = self.desk(lab);
        let chosen = desk.language();
        let languages = [chosen].into_iter().chain(crate::course::labs::CodeLanguage::ALL);
        let (language, draft) = languages
            .map(|language| (language, desk.draft(language)))
            .find(|(_, draft)| draft.is_stored())?;
        Some(LabCode { language, code: draft.code().to_owned() })
    }

    /// Brings the labs' code from the editors into the attempt.
    pub fn collect_code(self) {
        let labs = self
            .assignment
            .read_value()
            .labs()
            .filter_map(|lab| Some((lab.id.to_owned(), self.kept_code(lab)?)))
            .collect();
        self.attempt.write().labs = labs;
    }

    /// Puts the attempt's code in the editors. What was there is set aside, and can be brought back.
    pub fn deal_out_code(self) {
        for lab in self.assignment.read_value().labs() {
            if let Some(LabCode { language, code }) = self.attempt.read_untracked().labs.get(lab.id).cloned()
            {
                self.desk(lab).draft(language).replace(Version::free(code));
                self.desk(lab).choose(language);
            }
        }
    }

    pub fn is_answered(self, place: usize, item: Item) -> bool {
        match item.task.subject {
            Subject::Lab(lab) if self.is_revealed.get() => self.attempt.read().labs.contains_key(lab.id),
            Subject::Lab(lab) => self.kept_code(lab).is_some(),
            Subject::Exercises(_) => self.attempt.read().responses[place] != Response::Blank,
        }
    }

    /// `closing` makes the last page, and `last` is its name in the list.
    pub fn view(self, last: Text, closing: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        let Self { place, .. } = self;
        let items = self.assignment.read_value().items();
        let count = items.len();
        let current = move |own: usize| move || (place.get() == own).then_some("step");
        let step = |(own, &item): (usize, &Item)| {
            let form = StoredValue::new(None);
            let mark = Memo::new(move |_| {
                self.is_revealed.get().then_some(())?;
                if let Subject::Lab(lab) = item.task.subject {
                    return self
                        .lab_verdicts
                        .read_value()
                        .get(lab.id)
                        .map(|&has_passed| f64::from(u8::from(has_passed)));
                }
                let mut form = form.write_value();
                let form =
                    form.get_or_insert_with(|| item.exercise(self.seed()).map(|exercise| exercise.form));
                Some(form.as_ref()?.mark(&self.attempt.read().responses[own]))
            });
            let is_answered = move || {
                place.track();
                mark.get().is_none() && self.is_answered(own, item)
            };
            view! {
                <button class:answered=is_answered class:solved=move || mark.get() == Some(1.0) class:missed={move || mark.get().is_some_and(|mark| mark < 1.0)} aria-current=current(own) on:click=move |_| place.set(own)>{own + 1}</button>
            }
        };
        let steps = items.iter().enumerate().map(step).collect_view();
        let page = move || {
            let (own, is_revealed) = (place.get(), self.is_revealed.get());
            window().scroll_to_with_x_and_y(0.0, 0.0);
            untrack(|| match items.get(own) {
                None => closing(),
                Some(&item) => {
                    let heading = say!(
                        homework::text::ABOUT_FILE,
                        say!(text::QUESTION, own + 1, count),
                        marks(item.task.weight)
                    );
                    match item.task.subject {
                        Subject::Exercises(tool) => {
                            self.question(own, homework::exercise(tool, self.seed(), item.number), heading)
                        }
                        Subject::Lab(lab) if is_revealed => self.handed_in_code(lab, heading),
                        Subject::Lab(lab) => self.workbench(lab),
                    }
                }
            })
        };
        view! {
            <Steps label=text::QUESTIONS current=place>{steps}<button class="last" aria-current=current(count) on:click=move |_| place.set(count)>{words(last)}</button></Steps>
            {page}
        }
        .into_any()
    }

    fn question(self, own: usize, exercise: crate::kit::exercise::Exercise, heading: Message) -> AnyView {
        let Self { attempt, place, is_revealed, .. } = self;
        let response = Memo::new(move |_| attempt.read().responses[own].clone());
        view! {
            <Question exercise heading response respond=move |response| attempt.write().responses[own] = response is_revealed>
                <button hidden=own == 0 on:click=move |_| place.set(own - 1)>{words(text::BACK)}</button>
                <button class="primary" on:click=move |_| place.set(own + 1)>{words(text::NEXT)}</button>
            </Question>
        }
        .into_any()
    }

    fn workbench(self, lab: &'static Lab) -> AnyView {
        let desk = self.desk(lab);
        let language = RwSignal::new(self.kept_code(lab).map_or(desk.language(), |kept| kept.language));
        (move || view! { <Workbench desk=desk.clone() language current=language.get() is_solved=RwSignal::new(false) next=None /> }).into_any()
    }

    fn handed_in_code(self, lab: &'static Lab, heading: Message) -> AnyView {
        let code = self
            .attempt
            .read()
            .labs
            .get(lab.id)
            .map(|code| listing(syntax_of(code.language), &code.code, None));
        let has_passed = self.lab_verdicts.read_value().get(lab.id).copied().filter(|_| code.is_some());
        let verdict = has_passed.map(|has_passed| view! { <p class="judgement" class:right=has_passed>{words(if has_passed { text::LAB_PASSED } else { text::LAB_FAILED })}</p> });
        view! {
            <main class="page">
                <h2>{move || spoken(&heading)}</h2>
                <p>{words(lab.title)}</p>
                {verdict}
                <p class="hint" hidden=code.is_some()>{words(text::NO_CODE)}</p>
                <div class="source" inner_html=code.clone().unwrap_or_default()></div>
            </main>
        }
        .into_any()
    }
}
