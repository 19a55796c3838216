//! The student's side: giving a key, answering, and handing in a file or, in an LMS, a score.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, SubmitEvent};

use super::marking::run_labs;
use super::sheet::Sheet;
use super::{FileButton, bytes_of, marks, text};
use crate::course::homework::{self, Assignment, Attempt, Row, link_encoded, link_value};
use crate::kit::common::entry;
use crate::kit::exercise::{Response, listed};
use crate::ui::alerts::alert;
use crate::ui::browser::set_root;
use crate::ui::icons::{self, Icon};
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::{Memo, effect};
use crate::ui::studio::files::{FileDrop, save_text};
use crate::ui::studio::frame::{Top, follow_with_address};
use crate::ui::studio::storage::storage;
use crate::ui::{self, address};
use crate::words::{Argument, Message, say};

#[derive(Clone, Copy)]
struct Student {
    assignment: StoredValue<Assignment>,
    /// What the sheet opens with. There is none until a key has been given.
    opening: RwSignal<Option<Attempt>>,
    errors: RwSignal<Vec<Message>>,
    /// Whether the page is in a SCORM package, which reports a score in place of a file.
    is_in_lms: bool,
    /// That score, as a percentage, once the student has finished.
    score: RwSignal<Option<f64>>,
}

impl Student {
    fn last_key(self) -> String {
        format!("homework.{}", self.assignment.read_value().id())
    }

    /// Where the time of a student's last change to an answer is kept.
    fn changed_key(self, student: &str) -> String {
        format!("{}.changed {student}", self.last_key())
    }

    /// A student's attempt as the browser keeps it, unless `answers` come with the key.
    fn begin(self, student: String, answers: Option<String>) {
        storage().write(&self.last_key(), &student);
        let answers = answers.or_else(|| storage().read(&format!("{}.{student}", self.last_key())));
        let blank = Attempt::blank(student, self.assignment.read_value().items().len());
        self.errors.set(Vec::new());
        self.opening.set(Some(answers.and_then(|answers| blank.with_answers(&answers)).unwrap_or(blank)));
    }

    fn resume_from(self, files: Vec<File>) {
        spawn_local(async move {
            let Some(file) = files.first() else { return };
            let bytes = bytes_of(file).await.ok_or(say!(text::UNREADABLE));
            let Some(assignment) = self.assignment.try_get_value() else { return };
            match bytes.and_then(|bytes| Attempt::from_file(&bytes, &assignment)) {
                Ok(mut attempt) => {
                    self.begin(attempt.student.clone(), None);
                    let kept = self.opening.get_untracked().unwrap_or_default().responses;
                    let is_older = storage()
                        .read(&self.changed_key(&attempt.student))
                        .is_some_and(|changed| changed > attempt.saved);
                    // Where both have an answer, the later one stands.
                    for (own, kept) in attempt.responses.iter_mut().zip(kept) {
                        if kept != Response::Blank && (is_older || *own == Response::Blank) {
                            *own = kept;
                        }
                    }
                    self.opening.set(Some(attempt));
                    self.errors.set(Vec::from_iter(is_older.then(|| say!(text::FILE_IS_OLDER))));
                }
                Err(why) => self.errors.set(vec![say!(homework::text::ABOUT_FILE, file.name(), why)]),
            }
        });
    }
}

pub fn page(assignment: Assignment, link: &str) -> AnyView {
    let is_in_lms = link_value(link, "lms").is_some();
    let keys = assignment.keys();
    let score = link_value(link, "score").and_then(|score| score.parse().ok()).filter(|_| is_in_lms);
    let student = Student {
        assignment: StoredValue::new(assignment),
        opening: RwSignal::new(None),
        errors: RwSignal::default(),
        is_in_lms,
        score: RwSignal::new(score),
    };
    match link_value(link, "student").filter(|_| is_in_lms) {
        Some(id) => student.begin(id, link_value(link, "answers")),
        None => storage()
            .read(&student.last_key())
            .into_iter()
            .filter(|key| !key.is_empty())
            .for_each(|key| student.begin(key, None)),
    }
    if !is_in_lms {
        follow_with_address(address::HOMEWORK, address::HOMEWORK, move || keys.clone());
    }
    let body = move || match student.opening.get() {
        None => entrance(student),
        Some(attempt) => untrack(|| answering(student, attempt)),
    };
    view! {
        <div class="studio homework">
            <Top title=ui::text::HOMEWORK />
            {move || alert("alert error", &student.errors.read(), move || student.errors.set(Vec::new()))}
            {body}
            {(!is_in_lms).then(|| view! { <FileDrop take=Box::new(move |files| student.resume_from(files)) /> })}
        </div>
    }
    .into_any()
}

fn time_now() -> String {
    js_sys::Date::new_0().to_iso_string().into()
}

fn entrance(student: Student) -> AnyView {
    let assignment = student.assignment.get_value();
    let language = Preferences::get().language;
    let kind = assignment.key;
    let overview =
        say!(text::OVERVIEW, assignment.items().len(), marks(assignment.worth())).then(say!(text::CAN_STOP));
    let typed = RwSignal::new(String::new());
    let begin = move |event: SubmitEvent| {
        event.prevent_default();
        match kind.admit(&typed.get_untracked()) {
            Ok(key) => student.begin(key, None),
            Err(why) => student.errors.set(vec![why]),
        }
    };
    view! {
        <main class="page">
            <h2>{move || assignment.title_or_default(language.get()).to_owned()}</h2>
            <p>{move || spoken(&overview)}</p>
            <form on:submit=begin>
                <label class="number">{words(kind.label())}<input type="text" required autocapitalize="off" spellcheck="false" on:input=move |event| typed.set(event_target_value(&event)) /></label>
                <p class="hint">{words(text::ABOUT_KEY)}</p>
                <div class="moves">
                    <button class="primary">{words(text::BEGIN)}</button>
                    <FileButton label=text::RESUME_FROM_FILE take=move |files| student.resume_from(files) />
                </div>
            </form>
        </main>
    }
    .into_any()
}

fn answering(student: Student, attempt: Attempt) -> AnyView {
    let sheet = Sheet {
        assignment: student.assignment,
        attempt: RwSignal::new(attempt),
        place: RwSignal::new(0),
        is_revealed: Memo::new(move |_| student.score.get().is_some()),
        lab_verdicts: StoredValue::default(),
    };
    sheet.deal_out_code();
    sheet.collect_code();
    let items = student.assignment.read_value().items();
    let first_open = items.iter().enumerate().position(|(place, &item)| !sheet.is_answered(place, item));
    sheet.place.set(first_open.filter(|_| student.score.get().is_none()).unwrap_or(items.len()));
    let is_kept = RwSignal::new(true);
    let mut answers = sheet.attempt.read().answers();
    effect(move || {
        let attempt = sheet.attempt.read();
        if std::mem::replace(&mut answers, attempt.answers()) != answers {
            storage().write(&student.changed_key(&attempt.student), &time_now());
        }
        is_kept.set(storage().write(&sheet.storage_key(), &attempt.answers()) || student.is_in_lms);
        if student.is_in_lms {
            // `public/scorm.js` passes these on.
            let score = student.score.get().map(|score| score.to_string());
            let resume = format!("student={}&answers={}", link_encoded(&attempt.student), attempt.answers());
            set_root(
                "data-resume",
                Some(&score.iter().fold(resume, |resume, score| format!("{resume}&score={score}"))),
            );
            set_root("data-score", score.as_deref());
            set_root("data-finished", score.map(|_| "true"));
        }
    });
    view! {
        <p class="alert warning" role="status" hidden=is_kept>{words(text::NOT_KEPT)}</p>
        {sheet.view(text::HAND_IN, move || closing(student, sheet))}
    }
    .into_any()
}

fn closing(student: Student, sheet: Sheet) -> AnyView {
    set_root("data-state", Some("ready"));
    sheet.collect_code();
    let assignment = student.assignment.get_value();
    let language = Preferences::get().language;
    let items = assignment.items();
    let open: Vec<usize> =
        (0..items.len()).filter(|&place| !sheet.is_answered(place, items[place])).collect();
    let mut summary =
        say!(text::ANSWERED, sheet.attempt.read().student.clone(), items.len() - open.len(), items.len());
    if !open.is_empty() {
        summary = summary.then(say!(text::STILL_OPEN, listed(open.iter().map(|place| entry(place + 1)))));
    }
    for (lab, code) in assignment.labs().filter_map(|lab| Some((lab, sheet.kept_code(lab)?))) {
        if !sheet.desk(lab).is_solved(code.language) {
            summary = summary.then(say!(text::LAB_UNSOLVED, lab.title, code.language.title()));
        }
    }
    let saved = RwSignal::new(None);
    let save = move |_| {
        let attempt = Attempt { saved: time_now(), ..sheet.attempt.get_untracked() };
        let name =
            format!("homework-{}.json", attempt.student.replace(|sign: char| !sign.is_alphanumeric(), "-"));
        save_text(&attempt.to_file(&student.assignment.read_value()), "application/json", &name);
        saved.set(Some(say!(text::SAVED_AS, name)));
    };
    let is_finishing = RwSignal::new(false);
    let finish = move |_| {
        is_finishing.set(true);
        let assignment = student.assignment.get_value();
        let mut row = Row::of(&assignment, String::new(), sheet.attempt.get_untracked());
        spawn_local(async move {
            match run_labs(&assignment, &mut row).await {
                Ok(()) => {
                    _ = student.score.try_set(row.percentage(&assignment));
                }
                Err(why) => _ = student.errors.try_set(vec![why]),
            }
            is_finishing.try_set(false);
        });
    };
    let leave = move |_| {
        storage().write(&student.last_key(), "");
        student.opening.set(None);
    };
    let action = match student.score.get() {
        Some(score) => view! { <p role="status"><b>{move || spoken(&say!(text::SCORE, Argument::Number(score, 4)))}</b></p> }.into_any(),
        None if student.is_in_lms => view! {
            <p>{words(text::HOW_TO_FINISH)}</p>
            <div class="moves"><button class="primary" disabled=is_finishing on:click=finish>{words(text::FINISH)}</button><progress hidden=move || !is_finishing.get() aria-label=words(text::PROGRESS)></progress></div>
        }
        .into_any(),
        None => view! {
            <p>{words(text::HOW_TO_HAND_IN)}</p>
            <div class="moves">
                <button class="primary" on:click=save><Icon path=icons::SAVE />{words(text::SAVE_FILE)}</button>
                <button on:click=leave>{words(text::NOT_YOU)}</button>
            </div>
            <p class="hint" aria-live="polite">{move || saved.read().as_ref().map(spoken)}</p>
        }
        .into_any(),
    };
    view! { <main class="page"><h2>{move || assignment.title_or_default(language.get()).to_owned()}</h2><p>{move || spoken(&summary)}</p>{action}</main> }.into_any()
}
