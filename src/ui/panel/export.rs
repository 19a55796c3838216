//! The Export tab.

use leptos::prelude::*;

use super::settings::control;
use crate::formats::{FileKind, Wanted};
use crate::kit::{State, Takes, Tool};
use crate::session::Event;
use crate::tools::TOOLS;
use crate::tools::link::parse_range;
use crate::ui::icons::{self, Icon};
use crate::ui::live::Live;
use crate::ui::preferences::words;
use crate::ui::text;
use crate::words::Text;

#[component]
pub fn Export(live: Live, has_caption: RwSignal<bool>) -> impl IntoView {
    let range = NodeRef::<leptos::html::Input>::new();
    let save = move |mut kind: FileKind| {
        if let Some(field) =
            range.get_untracked().filter(|field| kind == FileKind::GIF && !field.value().is_empty())
        {
            // The worker refuses a range that has no steps, and says how to write one.
            kind = FileKind::Gif(parse_range(field.value().trim()).unwrap_or([usize::MAX; 2]));
        }
        live.send(Event::Export { kind, has_caption: has_caption.get_untracked() });
    };
    let button = move |(kind, about): (FileKind, Text)| {
        view! {
            <button class="export" on:click=move |_| save(kind)>
                <Icon path=icons::SAVE />
                <b>{kind.name().to_ascii_uppercase()}</b>
                <span>{words(about)}</span>
            </button>
        }
    };
    let names = live.peek().state().page_options().export_settings;
    let settings = names.iter().filter_map(|name| live.tool.setting(name));
    let gives = live.peek().state().page_options().gives;
    let is_receiver = |tool: &&'static Tool| {
        let takes = if tool.takes == Takes::OptionalPolygon { Takes::Polygon } else { tool.takes };
        let receiver = State::new(tool);
        // Of the tools that give points, only one that gives land too has heights for them.
        let lacks_heights = receiver.wanted() == Wanted::Heights && !gives.contains(&Takes::Polygon);
        *tool != live.tool
            && receiver.page_options().receives_results
            && gives.contains(&takes)
            && !lacks_heights
    };
    let send = move |tool: &'static Tool| view! { <button on:click=move |_| live.send(Event::SendTo(tool))>{words(tool.title)}</button> };
    let receivers = TOOLS.iter().copied().filter(is_receiver).map(send).collect_view();
    view! {
        <div class="exports">{live.peek().state().exports().map(button).collect_view()}</div>
        <label class="field" hidden=live.tool.gpu>{words(text::GIF_STEPS)}<input type="text" placeholder="3-12" node_ref=range /></label>
        {settings.map(|setting| control(live, setting)).collect_view()}
        <label class="switch" hidden=live.tool.gpu>
            <input type="checkbox" prop:checked=move || has_caption.get() on:change=move |event| has_caption.set(event_target_checked(&event)) />
            {words(text::WITH_CAPTION)}
        </label>
        <section class="send-to" hidden=move || gives.is_empty() || live.read().is_locked()>
            <h2>{words(text::SEND_TO)}</h2>
            {receivers}
        </section>
    }
}
