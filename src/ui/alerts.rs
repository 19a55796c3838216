//! Errors, warnings and progress.

use leptos::prelude::*;

use super::icons::{self, IconButton};
use super::live::Live;
use super::preferences::{spoken, words};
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
    let view = || view! { <div class=class><div role="alert">{lines}</div><IconButton icon=icons::CLOSE label=text::DISMISS press=dismiss /></div> };
    (!messages.is_empty()).then(|| view().into_any())
}

#[component]
pub fn Alerts(live: Live) -> impl IntoView {
    let errors = Memo::new(move |_| live.read().errors().to_vec());
    let warnings = Memo::new(move |_| live.read().warnings().cloned().collect::<Vec<_>>());
    let dismissed = RwSignal::new(Vec::new());
    let fresh_warnings = move || {
        let is_fresh = *warnings.read() != *dismissed.read();
        alert("alert warning", &warnings.read(), move || dismissed.set(warnings.get_untracked()))
            .filter(|_| is_fresh)
    };
    let working = move || match live.read().exports_waiting() {
        0 => spoken(&text::WORKING.into()),
        waiting => spoken(&say!(text::WORKING_WITH_QUEUE, waiting)),
    };
    let done = move || live.read().progress().filter(|&done| done > 0.0).map(|done| done.to_string());
    view! {
        <div class="alerts">
            {move || alert("alert error", &errors.read(), move || live.send(Event::DismissErrors))}
            {fresh_warnings}
            <div class="alert working" hidden=move || live.read().progress().is_none()>
                <label>{working}<progress value=done></progress></label>
                <button on:click=move |_| live.send(Event::Cancel)>{words(text::CANCEL)}</button>
            </div>
        </div>
    }
}
