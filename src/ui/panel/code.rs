//! The Code tab.

use leptos::prelude::*;

use crate::course::listing::listing_html;
use crate::ui::browser::{fetched, located};
use crate::ui::live::{Live, Topic};
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::{Memo, effect};
use crate::ui::text;
use crate::words::{Language, Text};

/// The languages of the listings, by their files' extensions.
const LANGUAGES: [(&str, Text); 3] = [
    ("", text::PSEUDOCODE),
    ("js", Text::new("JavaScript", "JavaScript")),
    ("py", Text::new("Python", "Python")),
];

/// The pseudocode, or the same algorithm as a file that runs. `opening` is an extension, or nothing for the pseudocode.
#[component]
pub fn Code(live: Live, opening: &'static str) -> impl IntoView {
    let extension = RwSignal::new(opening);
    let language = Preferences::get().language;
    let file = move || {
        let folder = if language.get() == Language::Turkish { "tr/" } else { "" };
        Some(format!("listings/{folder}{}.{}", live.tool.id, extension.get()))
            .filter(|name| !name.ends_with('.'))
    };
    let source = fetched(file);
    let choice = move |(own, name): (&'static str, Text)| view! { <button aria-pressed=move || (extension.get() == own).to_string() on:click=move |_| extension.set(own)>{words(name)}</button> };
    let active = Memo::new(move |_| live.watch(Topic::Report).status().map(|status| status.narration().line));
    let sheet = NodeRef::<leptos::html::Div>::new();
    effect(move || {
        let source = source.get().unwrap_or_else(|| spoken(&text::NOT_FETCHED.into()));
        let Some(sheet) = sheet.get() else { return };
        sheet.set_inner_html(&listing_html(&source, extension.get(), active.get()));
        if let Ok(Some(block)) = sheet.query_selector("mark") {
            let [block, sheet_box] = [&block, &**sheet].map(|element| element.get_bounding_client_rect());
            if block.top() < sheet_box.top() || block.bottom() > sheet_box.bottom() {
                sheet.set_scroll_top(
                    sheet.scroll_top() + (block.top() - sheet_box.top() - sheet_box.height() / 4.0) as i32,
                );
            }
        }
    });
    view! {
        <div class="program">
            <div class="choices" hidden=!live.tool.listings>{LANGUAGES.map(choice).collect_view()}</div>
            <div hidden=move || file().is_some()><Pseudocode live /></div>
            <div class="listing" hidden=move || file().is_none()>
                <div tabindex="0" node_ref=sheet></div>
                <a download=move || format!("{}.{}", live.tool.id, extension.get()) href=move || file().map(|name| located(&name))>{words(text::SAVE_FILE)}</a>
            </div>
        </div>
    }
}

#[component]
fn Pseudocode(live: Live) -> impl IntoView {
    let code = Memo::new(move |_| match live.watch(Topic::Report).code() {
        None if live.tool.run.is_some() || live.tool.gpu => spoken(&live.tool.code.into()),
        sent => sent.map(spoken).unwrap_or_default(),
    });
    let active = Memo::new(move |_| live.watch(Topic::Report).status().map(|status| status.narration().line));
    let listing =
        Memo::new(move |_| live.watch(Topic::Report).status().and_then(|status| status.listing.clone()));
    let line = move |(number, line): (usize, &str)| {
        // Source files indent by four, which the panel has no room for.
        let narrowing = if listing.read().is_some() { 2 } else { 1 };
        let indent = format!("--indent:{}ch", (line.len() - line.trim_start().len()) / narrowing);
        view! { <li style=indent aria-current=move || (active.get() == Some(number)).then_some("step")>{line.trim_start().to_owned()}</li> }
    };
    view! { <ol class="code">{move || listing.read().as_deref().unwrap_or(&code.read()).lines().enumerate().map(line).collect_view()}</ol> }
}
