//! The lecturer's side: marking the files, running their lab code, and looking through any attempt.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::sheet::Sheet;
use super::{FileButton, bytes_of, link_to, text};
use crate::course::homework::{Assignment, Gradebook, Row, Subject};
use crate::ui::browser::set_root;
use crate::ui::icons::{self, Icon};
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::{Memo, effect};
use crate::ui::studio::files::{FileDrop, save_bytes};
use crate::ui::studio::frame::{Top, follow_with_address};
use crate::ui::studio::labs::sandbox;
use crate::ui::{self, address};
use crate::words::{Argument, Message, say};

/// Fills in a row's lab marks. A lab earns all of its weight if every test passes, and otherwise nothing.
pub async fn run_labs(assignment: &Assignment, row: &mut Row) -> Result<(), Message> {
    let seed = assignment.seed_for(&row.attempt.student);
    for (task, mark) in assignment.tasks.iter().zip(&mut row.marks).filter(|(_, mark)| mark.is_none()) {
        let Subject::Lab(lab) = task.subject else { continue };
        let Some(code) = row.attempt.labs.get(lab.id) else { continue };
        match sandbox::test(lab, code.language, &code.code, seed, |_| {}).await {
            Ok(verdict) => *mark = Some(if verdict.is_solved() { task.weight } else { 0.0 }),
            Err(unavailable) => return unavailable.hint.map_or(Ok(()), Err),
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Marking {
    assignment: StoredValue<Assignment>,
    book: RwSignal<Gradebook>,
    /// What part is done of the files that are being read, or of the code that is being run.
    progress: RwSignal<Option<f64>>,
    /// Files that wait to be read.
    waiting: StoredValue<Vec<File>, LocalStorage>,
    replayed: RwSignal<Option<Row>>,
}

impl Marking {
    fn take(self, files: Vec<File>) {
        self.waiting.write_value().extend(files);
        self.work(false);
    }

    /// Reads whatever waits. The book is shown again only at the end, since drawing it for each file would be quadratic.
    fn work(self, runs_code: bool) {
        if self.progress.get_untracked().is_some() {
            return;
        }
        self.progress.set(Some(0.0));
        let (assignment, mut book) = (self.assignment.get_value(), self.book.get_untracked());
        // Setting a signal fails once the page has been left, which ends the work.
        let goes_on = move |done: usize, total: usize| {
            self.progress.try_set(Some(done as f64 / total as f64)).is_none()
        };
        spawn_local(async move {
            let total = book.rows.len();
            for (done, row) in book.rows.values_mut().enumerate().filter(|_| runs_code) {
                if !goes_on(done, total) {
                    return;
                }
                if let Err(why) = run_labs(&assignment, row).await {
                    book.problems.push(why);
                    break;
                }
            }
            while let Some(files) =
                self.waiting.try_update_value(std::mem::take).filter(|files| !files.is_empty())
            {
                for (_, file) in files.iter().enumerate().take_while(|(done, _)| goes_on(*done, files.len()))
                {
                    let path = js_sys::Reflect::get(file, &"webkitRelativePath".into())
                        .ok()
                        .and_then(|path| path.as_string());
                    let name = path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name());
                    match bytes_of(file).await {
                        Some(bytes) => book.add(&assignment, &name, &bytes),
                        None => book.leave_out(&name, say!(text::UNREADABLE)),
                    }
                }
            }
            self.book.try_set(book);
            self.progress.try_set(None);
        });
    }
}

pub fn page(assignment: Assignment) -> AnyView {
    let keys = assignment.keys() + "&view=mark";
    follow_with_address(address::HOMEWORK, address::HOMEWORK, move || keys.clone());
    let marking = Marking {
        assignment: StoredValue::new(assignment),
        book: RwSignal::default(),
        progress: RwSignal::new(None),
        waiting: StoredValue::new_local(Vec::new()),
        replayed: RwSignal::new(None),
    };
    effect(move || {
        set_root("data-state", Some(if marking.progress.get().is_some() { "busy" } else { "ready" }))
    });
    let body = move || match marking.replayed.get() {
        None => untrack(|| gradebook(marking)),
        Some(row) => untrack(|| replay(marking, row)),
    };
    view! { <div class="studio homework"><Top title=ui::text::HOMEWORK />{body}<FileDrop take=Box::new(move |files| marking.take(files)) /></div> }.into_any()
}

fn replay(marking: Marking, row: Row) -> AnyView {
    let student = row.attempt.student.clone();
    let tasks = marking.assignment.read_value().tasks.clone();
    let lab_verdicts = tasks.iter().zip(&row.marks).filter_map(|(task, &mark)| match task.subject {
        Subject::Lab(lab) => Some((lab.id, mark? > 0.0)),
        Subject::Exercises(_) => None,
    });
    let sheet = Sheet {
        lab_verdicts: StoredValue::new(lab_verdicts.collect()),
        assignment: marking.assignment,
        attempt: RwSignal::new(row.attempt),
        place: RwSignal::new(0),
        is_revealed: Memo::new(|_| true),
    };
    let count = marking.assignment.read_value().items().len();
    effect(move || (sheet.place.get() == count).then(|| marking.replayed.set(None)));
    view! { <p class="whose">{student}</p>{sheet.view(text::TO_MARKS, || ().into_any())} }.into_any()
}

fn gradebook(marking: Marking) -> AnyView {
    let Marking { assignment, book, progress, .. } = marking;
    let language = Preferences::get().language;
    let has_semicolons = RwSignal::new(false);
    let is_busy = move || progress.get().is_some();
    let unrun = Memo::new(move |_| {
        book.read().rows.values().flat_map(|row| &row.marks).filter(|mark| mark.is_none()).count()
    });
    let status = move || {
        let marked = say!(text::MARKED, book.read().rows.len());
        spoken(&if unrun.get() > 0 { marked.then(say!(text::LABS_WAITING, unrun.get())) } else { marked })
    };
    let save = move |_| {
        save_bytes(
            &book.read().to_csv(&assignment.read_value(), language.get(), has_semicolons.get()),
            "text/csv",
            "marks.csv",
        )
    };
    let problems = move || {
        let problems = book
            .read()
            .problems
            .iter()
            .map(|problem| view! { <li>{spoken(problem)}</li> })
            .collect::<Vec<_>>();
        (!problems.is_empty())
            .then(|| view! { <div class="alert warning" role="alert"><ul>{problems}</ul></div> })
    };
    let table = move || {
        let cell = |mark: Option<f64>| view! { <td>{mark.map_or("–".into(), |mark| Argument::Number(mark, 8).to_text(language.get()))}</td> };
        let line = |(student, row): (&String, &Row)| {
            let key = student.clone();
            let open = move |_| marking.replayed.set(book.read().rows.get(&key).cloned());
            view! { <tr><th scope="row">{student.clone()}</th>{row.cells(&assignment.read_value()).map(cell).collect_view()}<td><button on:click=open>{words(text::REPLAY)}</button></td></tr> }
        };
        let headings = Gradebook::headings(&assignment.read_value())
            .iter()
            .map(|heading| view! { <th scope="col">{spoken(heading)}</th> })
            .collect_view();
        view! { <table><thead><tr>{headings}<td></td></tr></thead><tbody>{book.read().rows.iter().map(line).collect_view()}</tbody></table> }
    };
    view! {
        <main class="page wide">
            <h2>{move || assignment.read_value().title_or_default(language.get()).to_owned()}</h2>
            <p>{words(text::HOW_TO_MARK)}</p>
            <div class="moves">
                <FileButton label=text::CHOOSE_FILES take=move |files| marking.take(files) />
                <FileButton label=text::CHOOSE_FOLDER is_folder=true take=move |files| marking.take(files) />
                <a href=move || link_to(&assignment.read_value(), "edit")>{words(text::ASSIGNMENT)}</a>
                <progress hidden=move || !is_busy() aria-label=words(text::PROGRESS) value=move || progress.get()></progress>
            </div>
            {problems}
            <div class="results" hidden=move || book.read().rows.is_empty()>
                <p role="status">{status}</p>
                <div class="moves">
                    <button class="primary" hidden=move || unrun.get() == 0 disabled=is_busy on:click=move |_| marking.work(true)><Icon path=icons::PLAY />{words(text::RUN_LABS)}</button>
                    <button class:primary=move || unrun.get() == 0 disabled=is_busy on:click=save><Icon path=icons::SAVE />{words(text::SAVE_MARKS)}</button>
                    <label class="tick"><input type="checkbox" prop:checked=has_semicolons on:change=move |event| has_semicolons.set(event_target_checked(&event)) />{words(text::SEMICOLONS)}</label>
                </div>
                <div class="gradebook" tabindex="0">{table}</div>
            </div>
        </main>
    }
    .into_any()
}
