//! One lab in one programming language: the picture, the code, and the task with its verdict.

use std::cell::Cell;
use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::KeyboardEvent;

use super::{Desk, sandbox, text};
use crate::course::labs::{CodeLanguage, LABS, Picture, Verdict};
use crate::course::syntax::{JAVASCRIPT, PYTHON, Syntax};
use crate::session::drafts::Draft;
use crate::ui;
use crate::ui::browser::{bring_into_view, fetched, next_frame, now, set_root};
use crate::ui::deck::cards_of;
use crate::ui::icons::{self, Icon, IconButton};
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::{Memo, effect};
use crate::ui::studio::editor::{Caret, Edit, Editor};
use crate::ui::studio::sketch::Sketch;
use crate::words::{Text, say};

thread_local! {
    /// How far the page was scrolled when the programming language was changed, which builds it anew.
    static SCROLL_TO_RESTORE: Cell<Option<f64>> = const { Cell::new(None) };
}

pub fn syntax_of(language: CodeLanguage) -> &'static Syntax {
    if language == CodeLanguage::Python { &PYTHON } else { &JAVASCRIPT }
}

#[derive(Clone, Copy)]
struct Bench {
    desk: StoredValue<Desk>,
    language: CodeLanguage,
    draft: RwSignal<Draft, LocalStorage>,
    code: Memo<String>,
    /// The code that was last run, and what came of it.
    result: RwSignal<Option<(String, Arc<Verdict>)>>,
    is_running: RwSignal<bool>,
    /// What part of Python has come, until it has first run.
    download: RwSignal<Option<f64>>,
}

impl Bench {
    fn verdict(self) -> Option<Arc<Verdict>> {
        self.result.read().as_ref().map(|result| result.1.clone())
    }

    /// The verdict, unless the code has changed since.
    fn current_verdict(self) -> Option<Arc<Verdict>> {
        self.verdict()
            .filter(|_| self.result.read().as_ref().is_some_and(|result| result.0 == *self.code.read()))
    }

    fn run(self) {
        if self.is_running.get_untracked() {
            return;
        }
        self.is_running.set(true);
        let (desk, code) = (self.desk.get_value(), self.code.get_untracked());
        spawn_local(async move {
            let outcome = sandbox::test(desk.lab, self.language, &code, desk.seed, move |part| {
                _ = self.download.try_set(Some(part))
            })
            .await;
            let verdict = outcome.unwrap_or_else(|unavailable| *unavailable);
            if verdict.is_solved() {
                desk.note_passed(self.language, &code);
            }
            self.result.try_set(Some((code, Arc::new(verdict))));
            self.download.try_set(None);
            self.is_running.try_set(false);
        });
    }
}

/// It is made anew whenever `language` changes, with `current` as its value. `next` is the link of the next lab.
#[component]
pub fn Workbench(
    desk: Desk,
    language: RwSignal<CodeLanguage>,
    current: CodeLanguage,
    is_solved: RwSignal<bool>,
    next: Option<Signal<String>>,
) -> impl IntoView {
    let lab = desk.lab;
    let human_language = Preferences::get().language;
    let draft = RwSignal::new_local(desk.draft(current));
    let starter = fetched(move || {
        Some(format!("labs/starters/{}/{}.{}", human_language.get().code(), lab.id, current.extension()))
    });
    effect(move || starter.get().filter(|code| !code.is_empty()).map(|code| draft.write().set_start(code)));
    let bench = Bench {
        desk: StoredValue::new(desk),
        language: current,
        draft,
        code: Memo::new(move |_| draft.read().code().to_owned()),
        result: RwSignal::new(None),
        is_running: RwSignal::new(false),
        download: RwSignal::new(None),
    };
    sandbox::prepare(current, move |part| _ = bench.download.try_set(Some(part)));
    effect(move || {
        bench.result.track();
        is_solved.set(bench.desk.read_value().has_passed(current, &bench.code.read()));
    });
    effect(move || {
        set_root(
            "data-state",
            Some(if bench.is_running.get() || starter.read().as_deref() == Some("") {
                "busy"
            } else {
                "ready"
            }),
        )
    });
    view! {
        <main>
            <Output bench />
            <Code bench language />
            <Task bench next />
        </main>
    }
}

#[component]
fn Output(bench: Bench) -> impl IntoView {
    let lab = bench.desk.read_value().lab;
    let wants_picture = RwSignal::new(false);
    let has_failure = Memo::new(move |_| bench.verdict().is_some_and(|verdict| verdict.failure.is_some()));
    let shows_failure = Memo::new(move |_| has_failure.get() && !wants_picture.get());
    let sketch = move |title: Text, is_stage: bool, choose: fn(&Verdict) -> Option<&Picture>| {
        let draw = move |_| {
            let Picture { scene, bounds } =
                bench.verdict().and_then(|verdict| choose(&verdict).cloned()).unwrap_or_else(lab.blank);
            (scene, bounds)
        };
        view! { <Sketch draw=Box::new(draw) description=Signal::derive(move || spoken(&title.into())) is_stage /> }
    };
    let pictures = move || {
        match shows_failure.get() {
        true => view! {
            <div class="pair">
                <figure>{sketch(text::YOURS, true, |verdict| Some(&verdict.failure.as_ref()?.pictures[0]))}<figcaption>{words(text::YOURS)}</figcaption></figure>
                <figure>{sketch(text::RIGHT, false, |verdict| Some(&verdict.failure.as_ref()?.pictures[1]))}<figcaption>{words(text::RIGHT)}</figcaption></figure>
            </div>
        }
        .into_any(),
        false => sketch(text::PICTURE, true, |verdict| Some(&verdict.picture)).into_any(),
    }
    };
    let choice = move |title: Text, is_picture: bool| view! { <button aria-pressed=move || (wants_picture.get() == is_picture).to_string() on:click=move |_| wants_picture.set(is_picture)>{words(title)}</button> };
    view! {
        <section class="output">
            <div class="screen">{pictures}</div>
            <div class="choices" hidden=move || !has_failure.get()>{choice(text::SMALLEST, false)}{choice(text::PICTURE, true)}</div>
        </section>
    }
}

#[component]
fn Code(bench: Bench, language: RwSignal<CodeLanguage>) -> impl IntoView {
    let Bench { draft, code, .. } = bench;
    let caret = Caret::default();
    let fault = Memo::new(move |_| Some((bench.current_verdict()?.traceback.as_ref()?.1?, 0..0)));
    let edit = move |edit: Edit| {
        bench.desk.read_value().choose(bench.language);
        draft.update(|draft| match edit {
            Edit::Type(code) => draft.type_in(code, now()),
            Edit::Undo => draft.undo(),
            Edit::Redo => draft.redo(),
        })
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            bench.run();
        }
    };
    let choice = move |own: CodeLanguage| {
        let choose = move |_| {
            bench.desk.read_value().choose(own);
            SCROLL_TO_RESTORE.set(window().scroll_y().ok());
            language.set(own);
        };
        view! { <button aria-pressed=(own == bench.language).to_string() on:click=choose>{own.title()}</button> }
    };
    let has_earlier = Memo::new(move |_| draft.read().has_earlier());
    view! {
        <section class="code-pane" on:keydown=on_key>
            <div class="bar">
                <div class="choices" role="group" aria-label=words(text::CODE_LANGUAGE)>{CodeLanguage::ALL.map(choice).collect_view()}</div>
                <IconButton icon=icons::UNDO label=ui::text::UNDO press=move || edit(Edit::Undo) disabled=Signal::derive(move || !draft.read().can_undo()) />
                <IconButton icon=icons::REDO label=ui::text::REDO press=move || edit(Edit::Redo) disabled=Signal::derive(move || !draft.read().can_redo()) />
                <button class="plain" disabled=move || draft.read().is_untouched() on:click=move |_| draft.update(Draft::start_again)>{words(text::START_AGAIN)}</button>
                <button class="plain" hidden=move || !has_earlier.get() on:click=move |_| draft.update(Draft::bring_back)>{words(text::EARLIER_CODE)}</button>
            </div>
            <Editor code syntax=syntax_of(bench.language) fault caret edit />
            <p class="alert warning" role="status" hidden=move || !draft.read().is_unsaved>{words(text::UNSAVED)}</p>
            <Outcome bench caret />
        </section>
    }
}

/// The Run button, and all that is said of the last run.
#[component]
fn Outcome(bench: Bench, caret: Caret) -> impl IntoView {
    let is_loading = move || bench.download.get().is_some_and(|part| part < 1.0 || bench.is_running.get());
    let status = move || {
        spoken(&match (bench.current_verdict(), bench.verdict()) {
            _ if is_loading() => say!(text::LOADING),
            _ if bench.is_running.get() => say!(text::RUNNING),
            (Some(verdict), _) if verdict.is_solved() => say!(text::SOLVED, verdict.total),
            (Some(verdict), _) => say!(text::PASSED, verdict.passed, verdict.total),
            (None, Some(_)) => say!(text::CHANGED),
            (None, None) => say!(text::NOT_RUN),
        })
    };
    let details = move || {
        let verdict = bench.verdict()?;
        let go_to = move |line: usize| {
            caret.go_to(
                bench
                    .code
                    .get_untracked()
                    .split_inclusive('\n')
                    .take(line.saturating_sub(1))
                    .map(str::len)
                    .sum(),
            )
        };
        let traceback = verdict.traceback.clone().map(|(message, line)| {
            let button = line.map(|line| view! { <button on:click=move |_| go_to(line)>{spoken(&say!(text::LINE, line))}</button> });
            view! { {button}<pre lang="en" tabindex="0">{message}</pre> }
        });
        let call = verdict.failure.clone().map(|failure| {
            let returned = failure.returned.map(|value| view! { <dt>{words(text::YOURS)}</dt><dd>{value}</dd> });
            view! { <code>{failure.call}</code><dl>{returned}<dt>{words(text::RIGHT)}</dt><dd>{failure.right}</dd></dl> }
        });
        let fault = verdict.hint.as_ref().map(|hint| view! { <div class="fault-report" role="alert"><p>{spoken(hint)}</p>{traceback}{call}</div> });
        let printed = (!verdict.printed.is_empty()).then(|| view! { <div class="printed"><b>{words(text::PRINTED)}</b><pre tabindex="0">{verdict.printed.clone()}</pre></div> });
        Some((fault, printed))
    };
    // On a phone, what is wrong would be under the foot of the screen.
    let outcome = NodeRef::<leptos::html::Div>::new();
    effect(move || {
        if bench.verdict().is_some_and(|verdict| !verdict.is_solved()) {
            next_frame(move || outcome.get_untracked().iter().for_each(|outcome| bring_into_view(outcome)));
        }
    });
    view! {
        <div class="outcome" node_ref=outcome>
            <div class="run" class:solved=move || bench.current_verdict().is_some_and(|verdict| verdict.is_solved())>
                <button class="primary" title=words(text::RUN_KEYS) aria-busy=move || bench.is_running.get().to_string() on:click=move |_| bench.run()><Icon path=icons::PLAY />{words(text::RUN)}</button>
                <p role="status">{status}</p>
                <progress hidden=move || !is_loading() aria-label=words(text::LOADING) value=move || bench.download.get().filter(|&part| part < 1.0)></progress>
            </div>
            <div class="details" tabindex="0" hidden=move || bench.verdict().is_none_or(|verdict| verdict.is_solved() && verdict.printed.is_empty())>{details}</div>
        </div>
    }
}

#[component]
fn Task(bench: Bench, next: Option<Signal<String>>) -> impl IntoView {
    let lab = bench.desk.read_value().lab;
    let cards = cards_of(ui::address::LABS, Memo::new(|_| true));
    let place = LABS.iter().position(|other| other == lab).unwrap_or(0);
    let card = Memo::new(move |_| {
        let cards = cards.read();
        cards.get(place).or(cards.first()).cloned().unwrap_or_default()
    });
    let hints = Memo::new(move |_| {
        Vec::from_iter(card.read().notes.split(" | ").filter(|hint| !hint.is_empty()).map(str::to_owned))
    });
    effect(move || {
        let has_full_height = !card.read().html.is_empty() && !bench.code.read().is_empty();
        if let Some(top) = has_full_height.then(|| SCROLL_TO_RESTORE.take()).flatten() {
            request_animation_frame(move || window().scroll_to_with_x_and_y(0.0, top));
        }
    });
    let given = RwSignal::new(0);
    let is_solved = move || bench.current_verdict().is_some_and(|verdict| verdict.is_solved());
    view! {
        <aside class="panel">
            <div role="tabpanel" tabindex="0" aria-label=words(lab.title)>
                <article class="card">
                    <h2>{words(lab.title)}</h2>
                    <div class="prose" inner_html=move || card.get().html></div>
                </article>
                <ol class="hints" aria-live="polite">{move || hints.get().into_iter().take(given.get()).map(|hint| view! { <li>{hint}</li> }).collect_view()}</ol>
                <div class="moves">
                    <button hidden={move || given.get() >= hints.read().len()} on:click=move |_| *given.write() += 1>
                        {move || spoken(&say!(text::HINT, given.get() + 1, hints.read().len()))}
                    </button>
                    {next.map(|next| view! { <a class="primary" hidden=move || !is_solved() href=next>{words(text::NEXT_LAB)}</a> })}
                </div>
            </div>
        </aside>
    }
}
