//! The controls that act on the picture. They have a place of their own beside it.

use leptos::prelude::*;

use super::files::{OpenFile, second_file_places};
use super::icons::{self, Icon, IconButton};
use super::keys::ZOOM_STEP;
use super::live::{Live, Topic};
use super::panel::{Choices, PointRow, roll_seed};
use super::preferences::{Preferences, spoken, words};
use super::reactive::{Memo, rows};
use super::text;
use crate::formats::Wanted;
use crate::kit::{Effect, Kind, Takes};
use crate::session::{Event, Grip};
use crate::tools::link::{self, Display};
use crate::words::{Text, say};

/// What a tap does, and the buttons that the run offers.
#[component]
pub fn Actions(live: Live) -> impl IntoView {
    let tap_mode = move |setting| {
        let hidden = move || {
            let session = live.read();
            !session.state().heeds(setting)
                || (session.is_locked() && setting.name != crate::kit::orbit::VIEW.name())
                || session.is_shaping()
                || session.corners_drawn().is_some()
        };
        view! { <Choices live setting hidden=Signal::derive(hidden) /> }
    };
    let tap_modes = live.tool.settings.iter().filter(|setting| setting.effect == Effect::Tap);
    let has_polygon = matches!(live.tool.takes, Takes::Polygon | Takes::OptionalPolygon);
    view! {
        <div class="actions">
            {tap_modes.map(tap_mode).collect_view()} {has_polygon.then(|| view! { <Shaping live /> })} <Buttons live />
            {(live.tool.takes == Takes::Mesh).then(|| second_file_places(live))}
        </div>
    }
}

#[component]
pub fn ViewControls(live: Live) -> impl IntoView {
    let display = Preferences::get().display;
    let dice = live.tool.settings.iter().find(|setting| setting.kind == Kind::Seed).map(|seed| {
        view! { <IconButton icon=icons::DICE label=text::ROLL press=move || roll_seed(live, seed) /> }
    });
    let zoom = move |icon, label, factor| {
        view! { <IconButton icon label disabled=Signal::derive(move || !live.read().can_zoom(factor)) press=move || live.send(Event::Zoom(factor)) /> }
    };
    let is_for_files = matches!(live.peek().state().wanted(), Wanted::Photo | Wanted::Solid);
    let full_page = move || {
        let Display { language, theme, embed, .. } = display.get();
        let display = Display { language, theme, ..Display::default() };
        embed.then(|| link::write(Some(&live.state()), display, usize::MAX)).flatten()
    };
    view! {
        <div class="view-controls" class:for-files=is_for_files>
            <div class="replacing" hidden=move || display.get().locked><OpenFile live />{dice}</div>
            <div class="zooming">
                {zoom(icons::PLUS, text::ZOOM_IN, ZOOM_STEP)}
                {zoom(icons::MINUS, text::ZOOM_OUT, ZOOM_STEP.recip())}
                <IconButton icon=icons::FIT label=text::FIT press=move || live.send(Event::ShowEverything) />
                <a class="full-page" hidden=move || !display.get().embed href=full_page target="_blank" rel="noopener" title=words(text::FULL_PAGE) aria-label=words(text::FULL_PAGE)>
                    <Icon path=icons::AWAY />
                </a>
            </div>
        </div>
    }
}

#[component]
fn Buttons(live: Live) -> impl IntoView {
    let control = move |place: usize| live.watch(Topic::Report).controls().get(place).cloned();
    let button = move |place: usize| {
        let press = move |_| {
            if let Some(control) = untrack(|| control(place)) {
                live.send(Event::Press(control));
            }
        };
        let is_pressed =
            move || control(place).and_then(|control| control.pressed).map(|down| down.to_string());
        view! { <button aria-pressed=is_pressed on:click=press>{move || control(place).map(|control| spoken(&control.label))}</button> }
    };
    rows(Memo::new(move |_| live.watch(Topic::Report).controls().len()), button)
}

#[component]
fn Shaping(live: Live) -> impl IntoView {
    let begin = move |hole| live.send(Event::BeginRing { hole });
    let corners = move || live.read().corners_drawn();
    let cannot_begin = move || corners().is_some() || live.read().is_locked();
    let cannot_edit = move || cannot_begin() || live.state().point_count() == 0;
    let is_idle = move || corners().is_none();
    let is_a_mode = live.peek().state().page_options().uses_taps;
    // An empty board has no shape to edit, and can always be drawn on.
    let is_outside_mode = move || !live.read().is_shaping() && live.state().point_count() > 0;
    let switch = move |_| {
        let is_shaping = live.peek().is_shaping();
        live.send(Event::Shaping(!is_shaping));
    };
    view! {
        <button hidden=move || !is_a_mode || cannot_edit() aria-pressed=move || Some(live.read().is_shaping().to_string()) on:click=switch>{words(text::EDIT_SHAPE)}</button>
        <button hidden=move || cannot_begin() || is_outside_mode() on:click=move |_| begin(false)>{words(text::DRAW_OUTLINE)}</button>
        <button hidden=move || cannot_edit() || is_outside_mode() on:click=move |_| begin(true)>{words(text::DRAW_HOLE)}</button>
        <button class="primary" hidden=is_idle disabled=move || corners() < Some(3) on:click=move |_| live.send(Event::FinishRing)>{words(text::CLOSE_RING)}</button>
        <button hidden=is_idle on:click=move |_| live.send(Event::Escape)>{words(text::CANCEL)}</button>
    }
}

/// What is selected on the picture, or else how to draw or edit the polygon.
#[component]
pub fn Selection(live: Live) -> impl IntoView {
    let selected = Memo::new(move |_| live.read().selected());
    let button = move |label: Text, event: fn(Grip) -> Event, grip| {
        view! { <button on:click=move |_| live.send(event(grip))>{words(label)}</button> }
    };
    let card = move |grip: Grip| {
        let (title, content) = match grip {
            Grip::Handle(handle) => {
                let is_vertex = live.peek().is_shaping() && matches!(handle, crate::kit::Handle::Point(_));
                let whole_ring = is_vertex.then(|| button(text::SELECT_RING, |_| Event::SelectRing, grip));
                (None, view! { <PointRow live handle />{whole_ring} }.into_any())
            }
            Grip::Ring(ring) => {
                let content = view! { <p class="hint">{words(text::RING_HINT)}</p>{button(text::REMOVE_RING, Event::Remove, grip)} };
                (Some(spoken(&say!(text::RING, ring + 1))), content.into_any())
            }
            Grip::Midpoint(_) | Grip::Brush => return None,
        };
        Some(view! {
            <div class="selection">
                <b>{title.unwrap_or_else(|| spoken(&text::SELECTED.into()))}</b>
                <IconButton icon=icons::CLOSE label=text::DESELECT press=move || live.send(Event::Escape) />
                {content}
            </div>
        })
    };
    let hint = move || {
        let session = live.read();
        let is_in_mode =
            session.is_shaping() && session.state().page_options().uses_taps && selected.get().is_none();
        let hint =
            session.corners_drawn().map(|_| text::DRAW_HINT).or(is_in_mode.then_some(text::SHAPING_HINT));
        hint.map(|hint| spoken(&hint.into()))
    };
    view! {
        {move || selected.get().and_then(card)}
        <p class="hint guidance" hidden=move || hint().is_none()>{hint}</p>
    }
}
