//! The Log tab: the sentence of every step, a page at a time.

use leptos::html::Ol;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::kit::{LOG_PAGE, Narration};
use crate::session::Event;
use crate::ui::browser::next_frame;
use crate::ui::live::{Live, Topic};
use crate::ui::preferences::{spoken, words};
use crate::ui::reactive::{Memo, effect};
use crate::ui::text;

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
