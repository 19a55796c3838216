use leptos::prelude::*;

use super::settings::value_of;
use crate::kit::Setting;
use crate::kit::spelling::written;
use crate::noise::{MAX_STOPS, Ramp, Stop};
use crate::scene::Colour;
use crate::ui::icons::{self, IconButton};
use crate::ui::live::Live;
use crate::ui::preferences::{spoken, words};
use crate::ui::reactive::{Memo, rows};
use crate::ui::text;
use crate::words::say;

/// A colour ramp: its gradient, and a row for each stop.
#[component]
pub fn RampEditor(live: Live, setting: &'static Setting) -> impl IntoView {
    let value = value_of(live, setting);
    let ramp = Memo::new(move |_| Ramp::parse(&value.read()).unwrap_or_default());
    let count = Memo::new(move |_| ramp.read().stops().len());
    let edit = move |change: &dyn Fn(&mut Vec<Stop>)| {
        let mut stops = ramp.get_untracked().stops().to_vec();
        change(&mut stops);
        live.change(setting, &stops.iter().map(Stop::to_string).collect::<Vec<_>>().join(";"));
    };
    let gradient = move || {
        let stops: Vec<_> = ramp
            .read()
            .stops()
            .iter()
            .map(|stop| format!("{} {}%", Colour(stop.colour), written(100.0 * stop.at)))
            .collect();
        format!("background:linear-gradient(to right,{})", stops.join(","))
    };
    let row = move |place: usize| {
        let stop = move || ramp.read().stops().get(place).copied();
        let recolour = move |event| {
            let [_, colour @ ..] =
                u32::from_str_radix(&event_target_value(&event)[1..], 16).unwrap_or(0).to_be_bytes();
            edit(&|stops| stops[place].colour = colour);
        };
        // A stop that passed its neighbour would change rows under the pointer.
        let shift = move |event| {
            let at = crate::decimal::parse(&event_target_value(&event)).unwrap_or(0.0);
            edit(&|stops| {
                let least = place.checked_sub(1).map_or(0.0, |before| stops[before].at);
                stops[place].at = at.max(least).min(stops.get(place + 1).map_or(1.0, |after| after.at));
            });
        };
        view! {
            <div class="stop">
                <input type="color" aria-label=move || spoken(&say!(text::STOP_COLOUR, place + 1))
                    prop:value=move || stop().map(|stop| Colour(stop.colour).to_string()) on:input=recolour />
                <input type="range" min="0" max="1" step="0.01" aria-label=move || spoken(&say!(text::STOP_PLACE, place + 1))
                    prop:value=move || stop().map(|stop| written(stop.at)) on:input=shift />
                <IconButton icon=icons::CLOSE label=text::REMOVE_STOP disabled=Signal::derive(move || count.get() <= 2)
                    press=move || edit(&|stops| { stops.remove(place); }) />
            </div>
        }
    };
    let add = move |_| {
        let ramp = ramp.get_untracked();
        let widest =
            ramp.stops().windows(2).max_by(|a, b| (a[1].at - a[0].at).total_cmp(&(b[1].at - b[0].at)));
        let at = widest.map_or(0.5, |gap| (50.0 * (gap[0].at + gap[1].at)).round() / 100.0);
        edit(&|stops| stops.push(Stop { at, colour: ramp.colour(at) }));
    };
    view! {
        <fieldset class="ramp">
            <legend>{words(setting.label)}</legend>
            <div class="gradient" style=gradient></div>
            {rows(count, row)}
            <button disabled={move || count.get() >= MAX_STOPS} on:click=add>{words(text::ADD_STOP)}</button>
        </fieldset>
    }
}
