//! The Export tab.

use leptos::prelude::*;

use super::settings::control;
use crate::formats::FileKind;
use crate::session::Event;
use crate::ui::icons::{self, Icon};
use crate::ui::live::Live;
use crate::ui::preferences::words;
use crate::ui::text;
use crate::words::Text;

#[component]
pub fn Export(live: Live, has_caption: RwSignal<bool>) -> impl IntoView {
    let button = move |(kind, about): (FileKind, Text)| {
        view! {
            <button class="export" on:click=move |_| live.send(Event::Export { kind, has_caption: has_caption.get_untracked() })>
                <Icon path=icons::SAVE />
                <b>{kind.name().to_ascii_uppercase()}</b>
                <span>{words(about)}</span>
            </button>
        }
    };
    let names = live.peek().state().page_options().export_settings;
    let settings = names.iter().filter_map(|name| live.tool.setting(name));
    view! {
        <div class="exports">{live.peek().state().exports().map(button).collect_view()}</div>
        {settings.map(|setting| control(live, setting)).collect_view()}
        <label class="switch" hidden=live.tool.gpu>
            <input type="checkbox" prop:checked=move || has_caption.get() on:change=move |event| has_caption.set(event_target_checked(&event)) />
            {words(text::WITH_CAPTION)}
        </label>
    }
}
