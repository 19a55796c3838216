//! Errors, warnings, prompts and progress.

use leptos::prelude::*;

use super::icons::{self, IconButton};
use super::live::Live;
use super::preferences::{spoken, words};
use super::reactive::{Memo, rows};
use super::text;
use crate::session::Event;
use crate::words::{Message, say};

/// Some messages and a button that dismisses them, unless there are none.
pub fn alert(
    class: &'static str,
    messages: &[Message],
    dismiss: impl Fn() + Send + Sync + 'static,
) -> Option<AnyView> {
    boxed_alert(class, messages, dismiss.into())
}

fn boxed_alert(class: &'static str, messages: &[Message], dismiss: Callback<()>) -> Option<AnyView> {
    let lines = messages.iter().map(|message| view! { <p>{spoken(message)}</p> }).collect_view();
    let view = || view! { <div class=class><IconButton icon=icons::CLOSE label=text::DISMISS press=dismiss /><div role="alert">{lines}</div></div> };
    (!messages.is_empty()).then(|| view().into_any())
}

#[component]
pub fn Alerts(live: Live) -> impl IntoView {
    let errors = Memo::new(move |_| live.read().errors().to_vec());
    let no_device = Memo::new(move |_| Vec::from_iter(live.read().no_device().cloned()));
    let warnings = Memo::new(move |_| live.read().warnings().cloned().collect::<Vec<_>>());
    let dismissed = RwSignal::new(Vec::new());
    let fresh_warnings = move || {
        let is_fresh = *warnings.read() != *dismissed.read();
        alert("alert warning", &warnings.read(), move || dismissed.set(warnings.get_untracked()))
            .filter(|_| is_fresh)
    };
    view! {
        <div class="urgent">
            {move || alert("alert error", &errors.read(), move || live.send(Event::DismissErrors))}
            {rows(Memo::new(move |_| live.read().prompts().len()), move |place| prompt(live, place))}
        </div>
        {move || no_device.read().first().map(|message| view! { <p class="alert error lasting" role="alert">{spoken(message)}</p> })}
        {fresh_warnings}
    }
}

fn prompt(live: Live, place: usize) -> impl IntoView {
    let prompt = move || live.read().prompts().get(place).cloned();
    let offer = move || prompt().and_then(|prompt| prompt.offer);
    view! {
        <div class="alert prompt">
            <IconButton icon=icons::CLOSE label=text::DISMISS press=move || live.send(Event::Dismiss(untrack(offer))) />
            <p role="status">{move || prompt().map(|prompt| spoken(&prompt.message))}</p>
            <button hidden=move || offer().is_none() on:click=move |_| _ = untrack(offer).map(|offer| live.send(Event::Accept(offer)))>
                {move || offer().map(|offer| spoken(&offer.label().into()))}
            </button>
        </div>
    }
}

#[component]
pub fn Working(live: Live) -> impl IntoView {
    let label = move || match live.read().exports_waiting() {
        0 => spoken(&text::WORKING.into()),
        waiting => spoken(&say!(text::WORKING_WITH_QUEUE, waiting)),
    };
    let done = move || live.read().progress().filter(|&done| done > 0.0).map(crate::decimal::plain);
    view! {
        <div class="working" hidden=move || live.read().progress().is_none()>
            <label>{label}<progress value=done></progress></label>
            <button on:click=move |_| live.send(Event::Cancel)>{words(text::CANCEL)}</button>
        </div>
    }
}
