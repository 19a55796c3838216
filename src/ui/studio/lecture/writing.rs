//! The editor, and the list of a lecture's mistakes.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::{Show, text};
use crate::course::syntax::LECTURE;
use crate::session::drafts::Draft;
use crate::tools::link;
use crate::ui;
use crate::ui::browser::{listen, next_frame, now};
use crate::ui::icons::{self, Icon, IconButton};
use crate::ui::preferences::{spoken, words};
use crate::ui::reactive::{Memo, effect};
use crate::ui::studio::editor::{Caret, Edit, Editor};
use crate::ui::studio::files::{listed, save_text};
use crate::words::{Language, Message, say};

const MISTAKES_LISTED: usize = 20;

/// Adds a slide at the end, which shows a link and has its tool's title.
pub fn add_slide(draft: &mut Draft, address: &str, language: Language) {
    let Some(state) = link::read(address).state else { return };
    let Some(picture) = link::write(Some(&state), link::Display::default(), usize::MAX) else { return };
    let title = state.tool.title.get(language);
    draft.type_in(format!("{}\n\n# {title}\nshow: {picture}\n\n", draft.code().trim_end()), now());
}

/// `line` counts from 1.
fn go_to_line(caret: Caret, code: &str, line: usize) {
    caret.go_to(code.split_inclusive('\n').take(line - 1).map(str::len).sum());
}

#[component]
pub fn Writing(show: Show, caret: Caret) -> impl IntoView {
    let source = show.source;
    let draft = source.draft;
    let is_loaded = Memo::new(move |_| source.text.read().is_some());
    let code = Memo::new(move |_| draft.read().code().to_owned());
    let fault = Memo::new(move |_| source.lecture.read().mistakes.first().map(|mistake| (mistake.0, 0..0)));
    let follow_caret =
        move || caret.line().map(|line| show.turn_to(source.lecture.get_untracked().slide_at(line)));
    listen(&document(), "selectionchange", move |_: web_sys::Event| _ = follow_caret());
    let edit = move |edit: Edit| {
        draft.update(|draft| match edit {
            Edit::Type(code) => draft.type_in(code, now()),
            Edit::Undo => draft.undo(),
            Edit::Redo => draft.redo(),
        });
        follow_caret();
    };
    // The editor opens at the slide on screen.
    effect(move || {
        let line = untrack(|| source.lecture.read().slides.get(show.place.get()).map(|slide| slide.line));
        if let Some(line) = is_loaded.get().then_some(line).flatten().filter(|&line| line > 1) {
            next_frame(move || go_to_line(caret, &code.get_untracked(), line));
        }
    });
    let chooser = NodeRef::<leptos::html::Input>::new();
    let open = move |event: web_sys::Event| {
        let input: HtmlInputElement = event_target(&event);
        source.open_files(listed(input.files()));
        input.set_value("");
    };
    view! {
        <section class="code-pane">
            <div class="bar">
                <IconButton icon=icons::UNDO label=ui::text::UNDO press=move || edit(Edit::Undo) disabled=Signal::derive(move || !draft.read().can_undo()) />
                <IconButton icon=icons::REDO label=ui::text::REDO press=move || edit(Edit::Redo) disabled=Signal::derive(move || !draft.read().can_redo()) />
                <input type="file" multiple hidden node_ref=chooser on:change=open />
                <button class="plain" on:click=move |_| _ = chooser.get_untracked().map(|input| input.click())>{words(ui::text::OPEN_FILE)}</button>
                <button class="plain" hidden=move || !draft.read().has_earlier() on:click=move |_| draft.update(Draft::bring_back)>{words(text::EARLIER)}</button>
                <button class="save" on:click=move |_| save_text(&code.get_untracked(), "text/markdown", "lecture.md")><Icon path=icons::SAVE />{words(text::SAVE)}</button>
            </div>
            <Editor code syntax=&LECTURE fault caret edit />
            <p class="alert warning diagnostic" role="status" hidden=move || !draft.read().is_unsaved>{words(text::UNSAVED)}</p>
            <Mistakes show caret />
        </section>
    }
}

/// In the editor, a mistake's line is a button that goes there.
#[component]
pub fn Mistakes(show: Show, #[prop(optional)] caret: Option<Caret>) -> impl IntoView {
    let source = show.source;
    let mistakes = Memo::new(move |_| source.lecture.read().mistakes.clone());
    let row = move |(line, mistake): &(usize, Message)| {
        let line = *line;
        let go = move |_| {
            caret.inspect(|&caret| go_to_line(caret, source.draft.read_untracked().code(), line));
            show.turn_to(source.lecture.get_untracked().slide_at(line));
        };
        view! { <li><button on:click=go>{spoken(&say!(text::LINE, line))}</button>" "<p>{spoken(mistake)}</p></li> }
    };
    let is_dismissed = RwSignal::new(false);
    move || {
        let mistakes = mistakes.read();
        let rest = mistakes.len().checked_sub(MISTAKES_LISTED).filter(|&rest| rest > 0);
        (!mistakes.is_empty() && !is_dismissed.get()).then(|| {
            view! {
                <div class="alert error mistakes" role="alert">
                    {caret.is_none().then(|| view! { <IconButton icon=icons::CLOSE label=ui::text::DISMISS press=move || is_dismissed.set(true) /> })}
                    <ul>{mistakes.iter().take(MISTAKES_LISTED).map(row).collect_view()}</ul>
                    {rest.map(|rest| view! { <p>{spoken(&say!(text::MORE_MISTAKES, rest))}</p> })}
                </div>
            }
        })
    }
}
