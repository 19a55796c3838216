//! The controls that float on the picture.

use leptos::prelude::*;

use crate::kit::{Effect, Kind, Takes};
use crate::session::Event;
use crate::ui::icons::{self, IconButton};
use crate::ui::keys::ZOOM_STEP;
use crate::ui::live::{Live, Topic};
use crate::ui::panel::{Choices, PointRow, roll_seed};
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::rows;
use crate::ui::text;

#[component]
pub fn Overlay(live: Live) -> impl IntoView {
    let tool = live.tool;
    let locked = Memo::new(move |_| live.read().is_locked());
    let tap_modes = tool.settings.iter().filter(|setting| setting.effect == Effect::Tap);
    let tap_modes = tap_modes.map(|setting| view! { <Choices live setting hidden=Signal::derive(move || !live.state().applies(setting) || locked.get()) /> }).collect_view();
    let polygon = matches!(tool.takes, Takes::Polygon | Takes::OptionalPolygon);
    let seed = tool
        .settings
        .iter()
        .find(|setting| setting.kind == Kind::Seed && !Preferences::get().display.get_untracked().locked);
    let selected =
        Memo::new(move |_| live.read().selected().filter(|&handle| live.state().position(handle).is_some()));
    view! {
        <div class="overlay actions">
            {tap_modes} {move || (polygon && !locked.get()).then(|| view! { <Drawing live /> })} <Buttons live />
        </div>
        <div class="overlay selection">{move || selected.get().map(|handle| view! { <PointRow live handle /> })}</div>
        <div class="overlay view-controls">
            {seed.map(|seed| view! { <IconButton icon=icons::DICE label=text::ROLL press=move || roll_seed(live, seed) /> })}
            <IconButton icon=icons::PLUS label=text::ZOOM_IN press=move || live.send(Event::Zoom(ZOOM_STEP)) />
            <IconButton icon=icons::MINUS label=text::ZOOM_OUT press=move || live.send(Event::Zoom(1.0 / ZOOM_STEP)) />
            <IconButton icon=icons::FIT label=text::FIT press=move || live.send(Event::ShowEverything) />
        </div>
    }
}

/// The buttons that the run offers.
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
        view! { <button class="raised" aria-pressed=is_pressed on:click=press>{move || control(place).map(|control| spoken(&control.label))}</button> }
    };
    rows(Memo::new(move |_| live.watch(Topic::Report).controls().len()), button)
}

#[component]
fn Drawing(live: Live) -> impl IntoView {
    let begin = move |hole| live.send(Event::BeginRing { hole });
    let corners = move || live.read().corners_drawn();
    let has_outline = move || live.state().point_count() > 0;
    let [drawing, idle] = [true, false].map(|wanted| move || corners().is_some() == wanted);
    view! {
        <button class="raised" hidden=drawing on:click=move |_| begin(false)>{words(text::DRAW_OUTLINE)}</button>
        <button class="raised" hidden=move || drawing() || !has_outline() on:click=move |_| begin(true)>{words(text::DRAW_HOLE)}</button>
        <button class="primary" hidden=idle disabled=move || corners() < Some(3) on:click=move |_| live.send(Event::FinishRing)>{words(text::CLOSE_RING)}</button>
        <button class="raised" hidden=idle on:click=move |_| live.send(Event::Escape)>{words(text::CANCEL)}</button>
        <span class="hint" hidden=idle>{words(text::DRAW_HINT)}</span>
    }
}
