//! Sharing a state: its link, a QR code for the lecture hall, and an embed with its preview.

use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::browser::{on_dismissal, page};
use super::helper::Helper;
use super::icons::{self, Icon};
use super::live::Live;
use super::preferences::{Preferences, spoken, words};
use super::reactive::{Memo, effect};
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
    Some(
        page.clone()
            + &link::write(
                Some(&live.read().shared_state()),
                display,
                MAX_LENGTH.saturating_sub(page.len()),
            )?,
    )
}

/// Text to copy. It is shown because a frame may not be allowed the clipboard.
fn copyable(label: Text, value: Signal<String>) -> impl IntoView {
    let select_all = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! { <input type="text" readonly aria-label=words(label) prop:value=value on:focus=select_all /> }
}

#[component]
pub fn Share(live: Live) -> impl IntoView {
    view! { <ShareButton sheet=Box::new(move || view! { <Sheet live /> }.into_any()) /> }
}

#[component]
pub fn ShareButton(sheet: Box<dyn Fn() -> AnyView + Send>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    on_dismissal(".share", (move || _ = is_open.get_untracked().then(|| is_open.set(false))).into());
    view! {
        <div class="share">
            <button class="primary" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|is_open| *is_open ^= true)>
                <Icon path=icons::LINK /><span>{words(text::SHARE)}</span>
            </button>
            <div class="popover" hidden=move || !is_open.get()>{move || is_open.get().then(&sheet)}</div>
        </div>
    }
}

/// All in it follows the state.
#[component]
fn Sheet(live: Live) -> impl IntoView {
    let display = Preferences::get().display;
    let link = Memo::new(move |_| address(live, display.get()).unwrap_or_default());
    let is_too_long = move || link.read().is_empty();
    let on_clipboard = RwSignal::new(String::new());
    let is_copied = move || *on_clipboard.read() == *link.read();
    let status = move || match is_too_long() {
        true => spoken(&say!(text::TOO_LONG, MAX_LENGTH)),
        false => spoken(&if is_copied() { text::COPIED } else { text::COPY_THIS }.into()),
    };
    let preferences = Preferences::get();
    let as_a_slide = move || {
        let picture = js_sys::encode_uri_component(&address(live, Display::default()).unwrap_or_default());
        format!("{}&edit=1&add={picture}", preferences.link_to_page(super::address::LECTURE))
    };
    let save = move |_| live.send(Event::Export { kind: Format::Json.into(), has_caption: false });
    view! {
        <p role="status">{status}</p>
        <button hidden=move || !is_too_long() on:click=save><Icon path=icons::SAVE />{words(text::SAVE_FILE)}</button>
        <div class="ways" hidden=is_too_long>
            <CopiedLink link on_clipboard />
            {qr_code(link)}
            <Embedding live />
            <a class="add-slide" href=as_a_slide>{words(text::ADD_SLIDE)}</a>
        </div>
    }
}

/// A link that is copied as it appears, unless it `waits` for its button. `on_clipboard` is set to whatever has been copied.
#[component]
pub fn CopiedLink(
    link: Memo<String>,
    on_clipboard: RwSignal<String>,
    #[prop(optional)] waits: bool,
) -> impl IntoView {
    let copy = move || {
        let link = link.get_untracked();
        let clipboard = window().navigator().clipboard();
        if !link.is_empty() && !clipboard.is_undefined() {
            let writing = JsFuture::from(clipboard.write_text(&link));
            spawn_local(async move { _ = writing.await.map(|_| on_clipboard.try_set(link)) });
        }
    };
    if !waits {
        copy();
    }
    view! {
        <div class="field">
            {copyable(text::LINK, Signal::derive(move || link.get()))}
            <button hidden=move || *on_clipboard.read() == *link.read() on:click=move |_| copy()>{words(text::COPY)}</button>
        </div>
    }
}

pub fn qr_code(address: Memo<String>) -> impl IntoView {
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
    let is_wanted = RwSignal::new(false);
    let is_too_long = move || address.read().len() > QR_BYTES;
    effect(move || {
        if is_wanted.get() && !is_too_long() {
            let start = || Helper::start(false, None, Rc::new(receive));
            let job = Job { id: 0, task: Task::QrCode(address.get()) };
            helper.write_value().get_or_insert_with(start).send(job, JsValue::NULL);
        }
    });
    view! {
        <details class="qr" hidden=is_too_long on:toggle=move |_| is_wanted.set(true)>
            <summary>{words(text::QR_CODE)}</summary>
            <img alt=words(text::QR_CODE) hidden=move || drawing.read().is_empty() src=move || Some(drawing.get()).filter(|source| !source.is_empty()) />
        </details>
    }
}

#[component]
fn Embedding(live: Live) -> impl IntoView {
    let preferences = Preferences::get();
    let options = RwSignal::new(Display { embed: true, ..Display::default() });
    let open = RwSignal::new(false);
    let steps = RwSignal::new([0, usize::MAX]);
    let last = Memo::new(move |_| live.read().last_position());
    let is_reversed = move || steps.get()[0] > steps.get()[1].min(last.get());
    let source = Memo::new(move |_| {
        let range = steps.get().map(|step| step.min(last.get()));
        let display = Display {
            language: Some(preferences.language.get()),
            theme: preferences.display.get().theme,
            steps: Some(range).filter(|&range| range != [0, last.get()]),
            ..options.get()
        };
        address(live, display).filter(|_| !is_reversed()).unwrap_or_default()
    });
    let is_playing = Memo::new(move |_| live.read().is_playing());
    // Each change of a frame's address would add an entry to the page's history, so the frame is replaced instead.
    let preview = move || {
        let source =
            Some(source.get()).filter(|source| open.get() && !source.is_empty() && !is_playing.get())?;
        Some(view! { <iframe title=words(text::PREVIEW) src=source></iframe> })
    };
    let title = words(live.tool.title);
    let snippet = Signal::derive(move || {
        let attributes = r#"width="100%" height="600" style="border:0" loading="lazy" allow="fullscreen; clipboard-write" allowfullscreen"#;
        format!(
            r#"<iframe src="{}" title="{}" {attributes}></iframe>"#,
            escaped(&source.get()),
            escaped(title())
        )
    });
    let switch = move |label: Text, field: fn(&mut Display) -> &mut bool| {
        view! { <label class="switch"><input type="checkbox" on:change=move |event| *field(&mut options.write()) = event_target_checked(&event) />{words(label)}</label> }
    };
    let bound = move |end: usize, label: Text| {
        let change = move |event| {
            steps.write()[end] = event_target_value(&event).parse().unwrap_or([0, usize::MAX][end])
        };
        let shown = move || {
            Some(steps.get()[end]).filter(|&step| step != usize::MAX).unwrap_or(last.get()).to_string()
        };
        view! { <label>{words(label)}<input type="number" min="0" prop:value=shown on:change=change /></label> }
    };
    view! {
        <details class="embedding" on:toggle=move |_| open.set(true)>
            <summary>{words(text::EMBED)}</summary>
            {switch(text::AUTOPLAY, |options| &mut options.autoplay)}
            {switch(text::LOCKED, |options| &mut options.locked)}
            {switch(text::WITH_PANEL, |options| &mut options.panel)}
            <div class="bounds" hidden=move || live.read().has_clock()>{bound(0, text::FIRST_STEP)}{bound(1, text::LAST_STEP)}</div>
            {move || is_reversed().then(|| view! { <p class="alert error lasting" role="alert">{words(text::STEPS_REVERSED)}</p> })}
            <div class="ways" hidden=is_reversed>{copyable(text::SNIPPET, snippet)}<div class="preview">{preview}</div></div>
        </details>
    }
}
