//! The tabs that are read: Learn, Code and Log.

use leptos::html::Ol;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::roll_seed;
use crate::kit::common::SEED;
use crate::kit::practice::PRACTICE;
use crate::kit::{Control, LOG_PAGE, Narration, Step};
use crate::session::Event;
use crate::tools::{TOOLS, opening};
use crate::ui::browser::{fetched, next_frame};
use crate::ui::deck::{Cards, Deck};
use crate::ui::keys::{KEYS, key_list};
use crate::ui::live::{Live, Topic};
use crate::ui::notes::Charts;
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::effect;
use crate::ui::text;
use crate::words::{Text, say};

#[component]
pub fn Learn(live: Live, deck: Deck) -> impl IntoView {
    let preferences = Preferences::get();
    let tool = live.tool;
    let practise = move |_| {
        tool.setting(SEED.name()).inspect(|seed| roll_seed(live, seed));
        live.send(Event::Press(Control::new(text::PRACTISE, PRACTICE, true).then_going_to(Step::At(0))));
    };
    let labs = move || {
        format!(
            "labs/index.html#lang={}&theme={}",
            preferences.language.get().code(),
            preferences.theme.get().name()
        )
    };
    let next = TOOLS.iter().skip_while(|&&other| other != tool).nth(1);
    view! {
        <Charts live />
        <Cards deck />
        <nav class="onwards" aria-label=words(text::GUIDE)>
            <button hidden=tool.setting(PRACTICE.name()).is_none() on:click=practise>{words(text::PRACTISE)}</button>
            <button on:click=move |_| preferences.change(&|display| display.present = true)>{words(text::PRESENT)}</button>
            <a hidden=!tool.labs href=labs>{words(text::LABS)}</a>
            <a href=move || preferences.link_to_guide()>{words(text::GUIDE)}</a>
            <a hidden=next.is_none() href=move || preferences.link_to(next.and_then(|next| opening(next.id)).as_ref())>
                {move || next.map(|next| spoken(&say!(text::NEXT_TOOL, next.title)))}
            </a>
        </nav>
        <details class="keys"><summary>{words(text::KEYBOARD)}</summary>{key_list(KEYS)}</details>
    }
}

/// The pseudocode, or the same algorithm as a file that runs.
#[component]
pub fn Code(live: Live) -> impl IntoView {
    let extension = RwSignal::new("");
    let file = move || {
        Some(format!("listings/{}.{}", live.tool.id, extension.get())).filter(|name| !name.ends_with('.'))
    };
    let source = fetched(file);
    let choice = move |(own, name): (&'static str, Text)| view! { <button aria-pressed=move || (extension.get() == own).to_string() on:click=move |_| extension.set(own)>{words(name)}</button> };
    let languages = [
        ("", text::PSEUDOCODE),
        ("js", Text::new("JavaScript", "JavaScript")),
        ("py", Text::new("Python", "Python")),
    ];
    view! {
        <div class="choices" hidden=!live.tool.listings>{languages.map(choice).collect_view()}</div>
        <div hidden=move || file().is_some()><Pseudocode live /></div>
        <div class="listing" hidden=move || file().is_none()>
            <pre tabindex="0">{move || source.get().unwrap_or_else(|| spoken(&text::NOT_FETCHED.into()))}</pre>
            <a download href=file>{words(text::SAVE_FILE)}</a>
        </div>
    }
}

#[component]
pub fn Pseudocode(live: Live) -> impl IntoView {
    let code = words(live.tool.code);
    let active = Memo::new(move |_| live.watch(Topic::Report).status().map(|status| status.narration().line));
    let listing =
        Memo::new(move |_| live.watch(Topic::Report).status().and_then(|status| status.listing.clone()));
    let line = move |(number, line): (usize, &str)| {
        // Source files indent by four, which the panel has no room for.
        let narrowing = if listing.read().is_some() { 2 } else { 1 };
        let indent = format!("--indent:{}ch", (line.len() - line.trim_start().len()) / narrowing);
        view! { <li style=indent aria-current=move || (active.get() == Some(number)).then_some("step")>{line.trim_start().to_owned()}</li> }
    };
    view! { <ol class="code">{move || listing.read().as_deref().unwrap_or(code()).lines().enumerate().map(line).collect_view()}</ol> }
}

#[component]
pub fn Log(live: Live) -> impl IntoView {
    let list = NodeRef::<Ol>::new();
    let position = Memo::new(move |_| {
        live.watch(Topic::Report).status().map_or((0, 0), |status| (status.step, status.stages.steps()))
    });
    let first = Memo::new(move |_| position.get().0 / LOG_PAGE * LOG_PAGE);
    let page = Memo::new(move |_| {
        live.watch(Topic::Report).status().map(|status| status.log.clone()).unwrap_or_default()
    });
    let entry = move |(step, narration): (usize, &Narration)| {
        let opens_stage = live.peek().status().is_some_and(|status| status.stages.locate(step).1 == 0);
        let current = move || (position.get().0 == step).then_some("step");
        view! {
            <li class:opens-stage=opens_stage aria-current=current>
                <button on:click=move |_| live.send(Event::Seek(step))><b>{step.to_string()}</b>{spoken(&narration.message)}</button>
            </li>
        }
    };
    // Scrolling the entry into view would scroll the page, or an embed's host, as well.
    effect(move || {
        let place = position.get().0 % LOG_PAGE;
        let list = list.get()?;
        next_frame(move || {
            let Some(entry) = list.children().item(place as u32).map(JsCast::unchecked_into::<HtmlElement>)
            else {
                return;
            };
            let below = entry.offset_top() + entry.offset_height() - list.client_height();
            list.set_scroll_top(list.scroll_top().max(below + 40).min(entry.offset_top() - 40));
        });
        Some(())
    });
    view! {
        <button hidden=move || first.get() == 0 on:click=move |_| live.send(Event::Seek(first.get_untracked() - 1))>{words(text::EARLIER)}</button>
        <ol class="log" node_ref=list>{move || (first.get()..).zip(page.read().iter()).map(entry).collect_view()}</ol>
        <button hidden={move || first.get() + LOG_PAGE >= position.get().1} on:click=move |_| live.send(Event::Seek(first.get_untracked() + LOG_PAGE))>
            {words(text::LATER)}
        </button>
    }
}
