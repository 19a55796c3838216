//! The shader lab's page.

mod cards;
mod controls;
mod driver;
mod picture;
mod text;

use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Blob;

use super::editor::{Caret, Edit, Editor};
use super::files::{FileDrop, save_text};
use crate::course::syntax::WGSL;
use crate::session::drafts::Version;
use crate::shader_lab::link::with_plain_line_ends;
use crate::shader_lab::{MAX_CODE, page};
use crate::tools::link::{Link, MAX_LENGTH};
use crate::ui::alerts::alert;
use crate::ui::browser::{self, now, set_root};
use crate::ui::header::{Header, ToolMenu};
use crate::ui::icons::{self, Icon, IconButton};
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::{Memo, effect};
use crate::ui::share::{CopiedLink, ShareButton, qr_code};
use crate::ui::{self, address};
use crate::words::say;
use driver::Driver;

#[component]
pub fn ShaderLab(opened: ReadSignal<Link>) -> impl IntoView {
    let driver = Driver::new();
    let display = Preferences::get().display;
    let is_first = StoredValue::new(true);
    effect(move || {
        opened.track();
        if !std::mem::take(&mut *is_first.write_value())
            && address::studio_page(&address::fragment()) == Some(address::SHADER_LAB)
        {
            untrack(|| driver.reopen());
        }
    });
    let state = Memo::new(move |_| match driver.read() {
        _ if driver.no_device.read().is_some() || !driver.errors.read().is_empty() => "error",
        lab if lab.is_busy() => "busy",
        lab if lab.diagnostic().is_some() => "error",
        _ => "ready",
    });
    effect(move || set_root("data-state", Some(state.get())));
    let embed = Memo::new(move |_| display.get().embed);
    let has_cards = Memo::new(move |_| !embed.get() || display.get().panel);
    let header = move || {
        view! {
            <Header>
                <ToolMenu current=ui::text::SHADER_LAB />
                <div class="history"></div>
                <ShareButton sheet=Box::new(move || share_sheet(driver)) />
            </Header>
        }
    };
    view! {
        <div class="studio" class:bare=move || !has_cards.get()>
            {move || (!embed.get()).then(header)}
            <main>
                <h1 class="unseen" hidden=move || !embed.get()>{words(ui::text::SHADER_LAB)}</h1>
                <section class="output">
                    <picture::Picture driver />
                    <div class="urgent">{move || alert("alert error", &driver.errors.read(), move || driver.errors.set(Vec::new()))}</div>
                    <controls::Controls driver />
                </section>
                <Code driver />
                {move || has_cards.get().then(|| view! { <cards::Cards driver /> })}
                <FileDrop take=Box::new(move |files| open_file(driver, files[0].clone().into())) />
            </main>
        </div>
    }
}

#[component]
fn Code(driver: Driver) -> impl IntoView {
    let caret = Caret::default();
    let code = Memo::new(move |_| driver.read().draft.code().to_owned());
    let diagnostic = Memo::new(move |_| driver.read().diagnostic().map(|(diagnostic, _)| diagnostic.clone()));
    // A mark would slide off its place while the student types.
    let fault = Memo::new(move |_| {
        driver
            .read()
            .diagnostic()
            .filter(|(_, is_current)| *is_current)
            .map(|(at, _)| (at.line, at.span.clone()))
    });
    let edit = move |edit: Edit| {
        if !driver.errors.read_untracked().is_empty() {
            driver.errors.set(Vec::new());
        }
        driver.change(|lab| match edit {
            Edit::Type(code) => lab.type_in(code, now()),
            Edit::Undo => lab.draft.undo(),
            Edit::Redo => lab.draft.redo(),
        });
    };
    let message = move || {
        let diagnostic = diagnostic.get()?;
        Some(view! {
            <div class="alert error diagnostic" role="alert">
                <button on:click=move |_| caret.go_to(diagnostic.span.start)>{spoken(&say!(text::LINE, diagnostic.line))}</button>
                " "
                <p>{spoken(&diagnostic.explanation)}" "<samp lang="en">{String::from(diagnostic.detail)}</samp></p>
            </div>
        })
    };
    let has_earlier = Memo::new(move |_| {
        code.read();
        untrack(|| driver.read().draft.has_earlier())
    });
    view! {
        <section class="code-pane">
            <div class="bar">
                <IconButton icon=icons::UNDO label=ui::text::UNDO press=move || edit(Edit::Undo) disabled=Signal::derive(move || !driver.read().draft.can_undo()) />
                <IconButton icon=icons::REDO label=ui::text::REDO press=move || edit(Edit::Redo) disabled=Signal::derive(move || !driver.read().draft.can_redo()) />
                <button class="plain" disabled=move || driver.read().draft.is_untouched() on:click=move |_| driver.change(|lab| lab.draft.start_again())>{words(text::START_AGAIN)}</button>
                <button class="plain" hidden=move || !has_earlier.get() on:click=move |_| driver.change(|lab| lab.draft.bring_back())>{words(text::EARLIER_CODE)}</button>
                <SavePage driver />
            </div>
            <Editor code syntax=&WGSL fault caret edit />
            {message}
        </section>
    }
}

#[component]
fn SavePage(driver: Driver) -> impl IntoView {
    let language = Preferences::get().language;
    let save = move |_| {
        let lab = driver.read();
        if let Some(compiled) = lab.compiled() {
            let html = page::page(lab.draft.code(), &compiled.interface, &lab.inputs, language.get());
            save_text(&html, "text/html", "shader.html");
        }
    };
    view! {
        <button class="save" disabled=move || driver.read().compiled().is_none() on:click=save>
            <Icon path=icons::SAVE />{words(text::SAVE_PAGE)}
        </button>
    }
}

fn open_file(driver: Driver, file: Blob) {
    spawn_local(async move {
        let text = match file.size() <= MAX_CODE as f64 {
            true => JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()),
            false => None,
        };
        match text.filter(|text| !text.contains('\0')) {
            Some(code) => driver.change(|lab| lab.draft.replace(Version::free(with_plain_line_ends(&code)))),
            None => _ = driver.errors.try_set(vec![text::NOT_CODE.into()]),
        }
    });
}

fn share_sheet(driver: Driver) -> AnyView {
    let link = Memo::new(move |_| driver.link().map(|link| browser::page() + &link).unwrap_or_default());
    let status = move || match link.read().is_empty() {
        true => spoken(&say!(text::TOO_LONG_TO_SHARE, MAX_LENGTH)),
        false => spoken(&text::LINK_HOLDS.into()),
    };
    view! {
        <p role="status">{status}</p>
        <div class="ways" hidden=move || link.read().is_empty()><CopiedLink link on_clipboard=RwSignal::default() />{qr_code(link)}</div>
        <button on:click=move |_| save_text(driver.read().draft.code(), "text/plain", "shader.wgsl")>
            <Icon path=icons::SAVE />{words(text::SAVE_CODE)}
        </button>
    }
    .into_any()
}
