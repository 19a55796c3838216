//! One exercise: its picture, and the panel in which it is answered.

use std::sync::Arc;

use leptos::prelude::*;

use super::text;
use crate::course::homework::moodle::solution;
use crate::geometry::Point;
use crate::kit::exercise::{Exercise, Form, Picking, Response, Showing};
use crate::ui;
use crate::ui::browser::set_root;
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::Memo;
use crate::ui::studio::sketch::Sketch;
use crate::words::{Argument, Message, say};

/// On a picture narrower than this many pixels, coordinates would crowd each other out. The panel lists them.
const ROOM_FOR_COORDINATES: f64 = 520.0;

/// The children go under the answer. Once it is revealed, the answer cannot be changed.
#[component]
pub fn Question(
    exercise: Exercise,
    heading: Message,
    response: Memo<Response>,
    #[prop(into)] respond: Callback<(Response,)>,
    is_revealed: Memo<bool>,
    children: Children,
) -> impl IntoView {
    set_root("data-state", Some("ready"));
    let language = Preferences::get().language;
    let shared = StoredValue::new(Arc::new(exercise));
    let exercise = move || shared.get_value();
    let press = move |place: usize| {
        if !is_revealed.get_untracked() {
            respond.run((exercise().form.after_pressing(&response.get_untracked(), place),));
        }
    };
    let draw = move |size: Point| {
        let showing = Showing {
            response: &response.read(),
            has_solution: is_revealed.get(),
            has_coordinates: size.x >= ROOM_FOR_COORDINATES,
            language: language.get(),
        };
        (exercise().scene(showing), exercise().bounds())
    };
    let tap =
        Callback::new(move |(at, reach)| exercise().form.choice_at(at, reach).into_iter().for_each(press));
    let coordinates = Signal::derive(move || spoken(&exercise().coordinates()));
    let verdict = move || {
        let mark = exercise().form.mark(&response.read());
        let word = match mark {
            1.0 => say!(text::RIGHT),
            _ if *response.read() == Response::Blank => say!(text::UNANSWERED),
            0.0 => say!(text::WRONG),
            _ => say!(text::PARTLY, Argument::Number(100.0 * mark, 2)),
        };
        is_revealed.get().then(|| view! { <p class="judgement" class:right=mark == 1.0><b>{spoken(&word)}</b>" "{spoken(&solution(&exercise()))}</p> })
    };
    let answer = match exercise().form {
        Form::Number { .. } => number_field(response, respond, is_revealed),
        Form::Pick { picking, ref choices, .. } => {
            let button = |(place, label): (usize, Message)| {
                let is_picked = move || response.read().picks().contains(&place).to_string();
                view! { <button aria-pressed=is_picked disabled=move || is_revealed.get() on:click=move |_| press(place)>{move || spoken(&label)}</button> }
            };
            let buttons =
                choices.iter().map(|choice| choice.label.clone()).enumerate().map(button).collect_view();
            let order = (picking == Picking::Order).then(|| {
                view! {
                    <div class="order">
                        <p aria-live="polite">{move || spoken(&say!(text::CHOSEN, exercise().form.describe(&response.read())))}</p>
                        <button hidden=move || is_revealed.get() || response.read().picks().is_empty() on:click=move |_| respond.run((Response::Blank,))>{words(ui::text::CLEAR)}</button>
                    </div>
                }
            });
            view! { <div class="picks" role="group" aria-label=words(text::YOUR_ANSWER)>{buttons}</div>{order} }.into_any()
        }
    };
    view! {
        <main class="exercise">
            <div class="screen"><Sketch draw=Box::new(draw) description=coordinates tap is_stage=true /></div>
            <section class="asking">
                <h2>{move || spoken(&heading)}</h2>
                <p class="prompt">{move || spoken(&exercise().prompt)}</p>
                {coordinate_list(&exercise())}
                <p class="hint">{move || spoken(&exercise().form.instruction())}" "{(!exercise().form.choices().is_empty()).then(|| words(text::CAN_TAP))}</p>
                {answer}
                <div role="status">{verdict}</div>
                <div class="moves">{children()}</div>
            </section>
        </main>
    }
}

/// The points, none of which is broken across lines.
pub fn coordinate_list(exercise: &Exercise) -> AnyView {
    let points = Vec::from_iter(
        exercise.placed_points().map(|point| view! { <span>{move || spoken(&point)}" "</span> }),
    );
    view! { <p class="coordinates">{points}</p> }.into_any()
}

fn number_field(
    response: Memo<Response>,
    respond: Callback<(Response,)>,
    is_revealed: Memo<bool>,
) -> AnyView {
    let is_bad = RwSignal::new(false);
    let typed = move |event| {
        let text = event_target_value(&event);
        let number = Response::typed(&text);
        is_bad.set(number.is_none() && !["-", "−", ".", ","].contains(&text.trim()));
        respond.run((number.unwrap_or_default(),));
    };
    // A phone's keypad for decimals has no minus sign, so this is a plain text field.
    view! {
        <label class="number">
            {words(text::YOUR_ANSWER)}
            <input type="text" autocomplete="off" value=response.get_untracked().spelled() readonly=move || is_revealed.get() aria-invalid=move || is_bad.get().to_string() on:input=typed />
        </label>
        <p class="alert warning" role="alert" hidden=move || !is_bad.get()>{words(text::NOT_A_NUMBER)}</p>
    }
    .into_any()
}
