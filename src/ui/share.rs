//! Sharing a state: its link, a QR code for the lecture hall, and an embed with its preview.

use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::browser::{comes_from, listen, page};
use super::helper::Helper;
use super::icons::{self, Icon};
use super::live::Live;
use super::preferences::{Preferences, spoken, words};
use super::text;
use crate::course::card_file::escaped;
use crate::formats::Format;
use crate::jobs::Parcel;
use crate::session::{Answer, Event, Job, Response, Task};
use crate::tools::link::{self, Display, MAX_LENGTH};
use crate::words::{Text, say};

/// The most bytes that a QR code holds.
const QR_BYTES: usize = 2_953;

fn address(live: Live, display: Display) -> Option<String> {
    let page = page();
    Some(page.clone() + &link::write(Some(&live.state()), display, MAX_LENGTH.saturating_sub(page.len()))?)
}

/// Text to copy. It is shown because a frame may not be allowed the clipboard.
fn copyable(label: Text, value: Signal<String>) -> impl IntoView {
    let select_all = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! { <input type="text" readonly aria-label=words(label) prop:value=value on:focus=select_all /> }
}

#[component]
pub fn Share(live: Live) -> impl IntoView {
    let display = Preferences::get().display;
    // While the sheet is open, whether the link has been copied.
    let copied = RwSignal::new(None::<bool>);
    listen(&window(), "pointerdown", move |event: web_sys::Event| {
        if !comes_from(&event, ".share") && copied.get_untracked().is_some() {
            copied.set(None);
        }
    });
    let share = move |_| {
        if copied.try_update(|copied| copied.take().is_some()) == Some(true) {
            return;
        }
        let address = untrack(|| address(live, display.get()));
        spawn_local(async move {
            let clipboard = window().navigator().clipboard();
            let writing = address
                .filter(|_| !clipboard.is_undefined())
                .map(|address| JsFuture::from(clipboard.write_text(&address)));
            copied.try_set(Some(if let Some(writing) = writing { writing.await.is_ok() } else { false }));
        });
    };
    let sheet = move |copied: bool| {
        match untrack(|| address(live, display.get())) {
        Some(address) => view! {
            <p role="status">{words(if copied { text::COPIED } else { text::COPY_THIS })}</p>
            {copyable(text::LINK, address.clone().into())}
            {(address.len() <= QR_BYTES).then(|| qr_code(address))}
            <Embedding live />
        }
        .into_any(),
        None => view! {
            <p role="status">{spoken(&say!(text::TOO_LONG, MAX_LENGTH))}</p>
            <button on:click=move |_| live.send(Event::Export(Format::Json))><Icon path=icons::SAVE />{words(text::SAVE_FILE)}</button>
        }
        .into_any(),
    }
    };
    view! {
        <div class="share">
            <button class="primary" on:click=share><Icon path=icons::LINK /><span>{words(text::SHARE)}</span></button>
            <div class="popover" hidden=move || copied.get().is_none()>{move || copied.get().map(sheet)}</div>
        </div>
    }
}

fn qr_code(address: String) -> impl IntoView {
    let drawing = RwSignal::new(String::new());
    let helper = StoredValue::new_local(None);
    let receive = move |Parcel(reply, file): Parcel<Response>| {
        spawn_local(async move {
            if matches!(reply.answer, Answer::Exported) {
                let svg = JsFuture::from(file.unchecked_into::<web_sys::Blob>().text())
                    .await
                    .ok()
                    .and_then(|text| text.as_string());
                drawing.try_set(format!(
                    "data:image/svg+xml,{}",
                    js_sys::encode_uri_component(&svg.unwrap_or_default())
                ));
            }
        })
    };
    let make = move |_| {
        let started = Helper::start(false, None, Rc::new(receive));
        started.send(Job { id: 0, task: Task::QrCode(address.clone()) }, JsValue::NULL);
        helper.set_value(Some(started));
    };
    view! {
        <details class="qr" on:toggle=make>
            <summary>{words(text::QR_CODE)}</summary>
            <img alt=words(text::QR_CODE) hidden=move || drawing.read().is_empty() src=move || Some(drawing.get()).filter(|source| !source.is_empty()) />
        </details>
    }
}

#[component]
fn Embedding(live: Live) -> impl IntoView {
    let own = Preferences::get().display.get_untracked();
    let options = RwSignal::new(Display {
        embed: true,
        language: own.language,
        theme: own.theme,
        ..Display::default()
    });
    let open = RwSignal::new(false);
    let source = move || address(live, options.get()).unwrap_or_default();
    let title = words(live.tool.title);
    let snippet = Signal::derive(move || {
        let attributes = r#"width="100%" height="600" style="border:0" loading="lazy" allow="fullscreen; clipboard-write" allowfullscreen"#;
        format!(r#"<iframe src="{}" title="{}" {attributes}></iframe>"#, escaped(&source()), escaped(title()))
    });
    let switch = move |label: Text, field: fn(&mut Display) -> &mut bool| {
        view! { <label class="switch"><input type="checkbox" on:change=move |event| *field(&mut options.write()) = event_target_checked(&event) />{words(label)}</label> }
    };
    let last = live.peek().last_position();
    let bound = move |end: usize, label: Text| {
        let change = move |event| {
            let mut steps = options.get_untracked().steps.unwrap_or([0, last]);
            steps[end] = event_target_value(&event).parse().unwrap_or(end * last).min(last);
            options.write().steps =
                Some([steps[0].min(steps[1]), steps[1]]).filter(|&steps| steps != [0, last]);
        };
        view! { <label>{words(label)}<input type="number" min="0" value=(end * last).to_string() on:change=change /></label> }
    };
    view! {
        <details class="embedding" on:toggle=move |_| open.set(true)>
            <summary>{words(text::EMBED)}</summary>
            {switch(text::AUTOPLAY, |options| &mut options.autoplay)}
            {switch(text::LOCKED, |options| &mut options.locked)}
            {switch(text::WITH_PANEL, |options| &mut options.panel)}
            <div class="bounds">{bound(0, text::FIRST_STEP)}{bound(1, text::LAST_STEP)}</div>
            {copyable(text::SNIPPET, snippet)}
            <div class="preview"><iframe title=words(text::PREVIEW) src=move || open.get().then(source)></iframe></div>
        </details>
    }
}
