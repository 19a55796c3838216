use leptos::prelude::*;

use super::icons::{self, Icon, IconButton};
use super::live::{Live, Topic};
use super::preferences::{spoken, words};
use super::reactive::Memo;
use super::text;
use crate::decimal;
use crate::kit::practice::PRACTICE;
use crate::session::Event;
use crate::words::{Argument, say};

const SPEEDS: [f64; 7] = [0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 256.0];

/// The narration and the controls that move through the steps.
#[component]
pub fn Player(live: Live) -> impl IntoView {
    let narration = Memo::new(move |_| {
        live.watch(Topic::Report).status().map(|status| status.narration().message.clone())
    });
    let play_label = move || spoken(&if live.read().is_playing() { text::PAUSE } else { text::PLAY }.into());
    let counter = move || {
        let session = live.read();
        spoken(&if session.has_clock() {
            say!(text::SECONDS, Argument::Number(session.position() as f64 / 10.0, 3))
        } else {
            say!(text::STEP_OF, session.position(), session.last_position())
        })
    };
    // Spoken at every step of a fast play, the narration would never catch up.
    let urgency =
        move || if live.read().is_playing() && live.read().speed() > 1.0 { "off" } else { "polite" };
    let done = move || {
        let [first, last] = live.read().limits();
        format!("--done:{}%", 100 * live.read().position().saturating_sub(first) / (last - first).max(1))
    };
    let speeds = SPEEDS.into_iter().take(if live.tool.clock { 4 } else { SPEEDS.len() }).map(|value| {
        view! { <option value=crate::decimal::plain(value) selected=value == 1.0>{move || spoken(&say!(text::TIMES, value))}</option> }
    });
    // An attempt can be replayed once it has an answer, and a picture that cannot be drawn has no steps.
    let has_nothing_to_play = move || {
        let session = live.read();
        (session.state().is_set(PRACTICE) && session.last_position() == 0) || session.no_device().is_some()
    };
    view! {
        <p class="narration" tabindex="0" aria-live=urgency>
            {move || narration.get().as_ref().map(spoken)}
        </p>
        <div class="player" class:idle=has_nothing_to_play role="group" aria-label=words(text::PLAYER)>
            <div class="transport">
                <IconButton icon=icons::START label=text::TO_START press=move || live.send(Event::Seek(0)) />
                <IconButton icon=icons::STAGE_BACK label=text::PREVIOUS_STAGE press=move || live.send(Event::StageBy { forwards: false }) />
                <IconButton icon=icons::BACK label=text::PREVIOUS_STEP press=move || live.send(Event::StepBy(-1)) />
                <button class="play" title=play_label aria-label=play_label on:click=move |_| live.send(Event::TogglePlaying)>
                    <Icon path=Signal::derive(move || if live.read().is_playing() { icons::PAUSE } else { icons::PLAY }) />
                </button>
                <IconButton icon=icons::FORWARD label=text::NEXT_STEP press=move || live.send(Event::StepBy(1)) />
                <IconButton icon=icons::STAGE_FORWARD label=text::NEXT_STAGE press=move || live.send(Event::StageBy { forwards: true }) />
                <IconButton icon=icons::END label=text::TO_END press=move || live.send(Event::Seek(usize::MAX)) />
            </div>
            <input
                type="range"
                class="scrubber"
                aria-label=words(text::STEP)
                aria-valuetext=counter
                style=done
                min=move || live.read().limits()[0].to_string()
                max=move || live.read().limits()[1].to_string()
                prop:value=move || live.read().position().to_string()
                on:input=move |event| live.send(Event::Seek(event_target_value(&event).parse().unwrap_or(0)))
            />
            <span class="counter">{counter}</span>
            <select aria-label=words(text::SPEED) on:change=move |event| live.send(Event::Speed(decimal::parse(&event_target_value(&event)).unwrap_or(1.0)))>
                {speeds.collect_view()}
            </select>
        </div>
    }
}
