//! The course's cards, and those that walk through the saved page.

use leptos::prelude::*;

use super::driver::Driver;
use super::text;
use crate::course::card_file::Card;
use crate::course::syntax::{JAVASCRIPT, WGSL};
use crate::shader_lab::link::LabLink;
use crate::shader_lab::page::set_up_steps;
use crate::shader_lab::stages::STAGES;
use crate::ui;
use crate::ui::deck::cards_of;
use crate::ui::icons::{self, IconButton};
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::Memo;
use crate::ui::studio::editor::listing;
use crate::words::{Text, say};

#[component]
pub fn Cards(driver: Driver) -> impl IntoView {
    let shows_set_up = RwSignal::new(false);
    let tab = move |title: Text, is_set_up: bool| {
        view! { <button role="tab" aria-selected=move || (shows_set_up.get() == is_set_up).to_string() on:click=move |_| shows_set_up.set(is_set_up)>{words(title)}</button> }
    };
    let panel = move || {
        if shows_set_up.get() {
            view! { <SetUp driver /> }.into_any()
        } else {
            view! { <Course driver /> }.into_any()
        }
    };
    view! {
        <aside class="panel">
            <div role="tablist">{tab(text::COURSE, false)}{tab(text::SET_UP, true)}</div>
            <div role="tabpanel" tabindex="0">{panel}</div>
        </aside>
    }
}

/// A card of a file, or else the one that says that the file could not be fetched.
fn card_at(cards: Memo<Vec<Card>>, place: usize) -> Card {
    let cards = cards.read();
    cards.get(place).or(cards.first()).cloned().unwrap_or_default()
}

#[component]
fn Course(driver: Driver) -> impl IntoView {
    let display = Preferences::get().display;
    let cards = cards_of("shader", Memo::new(|_| true));
    let stage = Memo::new(move |_| driver.read().stage());
    let is_solved = Memo::new(move |_| driver.read().compiled().is_some_and(|compiled| compiled.is_solved));
    let link_to =
        move |stage: usize| LabLink { stage: Some(stage), ..LabLink::default() }.write(display.get());
    let step = move |place: usize| {
        let was_solved = move || {
            stage.read();
            is_solved.read();
            untrack(|| driver.read().was_ever_solved(place))
        };
        view! {
            <a href=move || link_to(place) class:solved=was_solved title=move || card_at(cards, place).title aria-current=move || (stage.get() == place).then_some("step")>
                {place + 1}
            </a>
        }
    };
    // Each stage gets elements of its own, so that its hint and its solution begin closed.
    let task = move || {
        let place = stage.get();
        let solution = STAGES[place].solution()?;
        Some(view! {
            <div class="verdict" class:solved=move || is_solved.get()>
                <p role="status">{move || spoken(&if is_solved.get() { text::SOLVED } else { text::NOT_YET }.into())}</p>
                <a class="primary" hidden=move || !is_solved.get() href=move || link_to(place + 1)>{words(text::NEXT_STAGE)}</a>
            </div>
            <div class="help">
                <details><summary>{words(text::HINT)}</summary><p>{move || card_at(cards, place).notes}</p></details>
                <details><summary>{words(text::SOLUTION)}</summary><div class="source" inner_html=listing(&WGSL, solution, None)></div></details>
            </div>
        })
    };
    view! {
        <nav class="stages" aria-label=words(text::STAGES)>{(0..STAGES.len()).map(step).collect_view()}</nav>
        <article class="card">
            <h2 aria-live="polite">{move || card_at(cards, stage.get()).title}</h2>
            <div class="prose" inner_html=move || card_at(cards, stage.get()).html></div>
        </article>
        {task}
    }
}

#[component]
fn SetUp(driver: Driver) -> impl IntoView {
    let language = Preferences::get().language;
    let cards = cards_of("shader-set-up", Memo::new(|_| true));
    let place = RwSignal::new(0);
    let interface =
        Memo::new(move |_| driver.read().drawn().map(|drawn| drawn.interface.clone()).unwrap_or_default());
    let steps = Memo::new(move |_| {
        let interface = interface.read();
        set_up_steps(&interface, &untrack(|| driver.read().inputs.clone()), language.get())
    });
    view! {
        <article class="card">
            <div class="turner">
                <span>{move || spoken(&say!(ui::text::STEP_OF, place.get() + 1, steps.read().len()))}</span>
                <IconButton icon=icons::BACK label=ui::text::PREVIOUS_CARD disabled=Signal::derive(move || place.get() == 0) press=move || *place.write() -= 1 />
                <IconButton icon=icons::FORWARD label=ui::text::NEXT_CARD disabled=Signal::derive(move || place.get() + 1 >= steps.read().len()) press=move || *place.write() += 1 />
            </div>
            <h2 aria-live="polite">{move || card_at(cards, place.get()).title}</h2>
            <div class="prose" inner_html=move || card_at(cards, place.get()).html></div>
        </article>
        <div class="source" inner_html=move || listing(&JAVASCRIPT, &steps.read()[place.get()], None)></div>
    }
}
