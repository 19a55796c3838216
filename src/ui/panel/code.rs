//! The Code tab.

use leptos::prelude::*;

use crate::ui::browser::fetched;
use crate::ui::live::{Live, Topic};
use crate::ui::preferences::{spoken, words};
use crate::ui::reactive::Memo;
use crate::ui::text;
use crate::words::Text;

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
