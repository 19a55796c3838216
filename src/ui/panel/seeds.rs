//! A strip of thumbnails of other seeds, drawn one after another by a worker of its own.

use std::ops::Range;
use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use crate::geometry::Point;
use crate::jobs::{Parcel, pack_files};
use crate::kit::common::SEED;
use crate::kit::{self, Kind, State, Step};
use crate::scene::Canvas;
use crate::session::{Answer, Job, Response, Task, View};
use crate::tools::link::{self, Display};
use crate::ui::browser::after;
use crate::ui::helper::Helper;
use crate::ui::icons::{self, IconButton};
use crate::ui::live::Live;
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::{Memo, effect};
use crate::ui::text;
use crate::words::say;

const SHOWN: u64 = 4;
/// A thumbnail is a picture of this size, with this many pixels to each of its own.
const SIZE: Point = Point::new(360.0, 300.0);
const PIXEL_RATIO: f64 = 0.4;
/// Thumbnails of costlier runs would take the machine from the main picture.
const MAX_COST: f64 = 50_000.0;

#[component]
pub fn Seeds(live: Live) -> impl IntoView {
    let strip = NodeRef::<Div>::new();
    let theme = Preferences::get().theme;
    let opening_seed = live.peek().state().text(SEED.name()).parse().unwrap_or(1u32);
    let first = RwSignal::new(u64::from(opening_seed.max(1) - 1) / SHOWN * SHOWN + 1);
    // A thumbnail shows the run in its plainest view, so a change of view or seed draws none again.
    let pattern = Memo::new(move |_| {
        let mut state = State::clone(&live.state());
        let ignored = state
            .tool
            .settings
            .iter()
            .filter(|setting| setting.effect == kit::Effect::View || setting.kind == Kind::Seed);
        state.reset(&ignored.map(|setting| setting.name).collect::<Vec<_>>());
        state.step = Step::End;
        Some(state).filter(|state| (state.tool.cost)(state) <= MAX_COST)
    });
    let helper = StoredValue::new_local(None::<Helper>);
    effect(move || {
        helper.set_value(None);
        let state = pattern.get()?;
        let first = first.get();
        let strip = strip.get()?;
        mark_loading(&strip, 0..SHOWN as u32, true);
        let view = View {
            camera: None,
            size: SIZE,
            pixel_ratio: PIXEL_RATIO,
            theme: theme.get(),
            language: Default::default(),
            moment: 1.0,
            backdrop: false,
            flatten: false,
        };
        after(250.0, move || helper.set_value(Some(draw_all(&state, first, view, strip.into()))));
        Some(())
    });
    let thumbnail = move |place: u64| {
        let seed = move || (first.get() + place).to_string();
        let choose = move |_| {
            _ = live.tool.setting(SEED.name()).inspect(|setting| live.change(setting, &untrack(seed)))
        };
        view! {
            <button aria-pressed=move || (live.state().text(SEED.name()) == seed()).to_string() aria-label=move || spoken(&say!(text::SEED_NUMBER, seed())) on:click=choose>
                <canvas width="144" height="120"></canvas>
            </button>
        }
    };
    view! {
        <div class="seeds" role="group" aria-label=words(text::OTHER_SEEDS) hidden=move || pattern.read().is_none() || live.read().is_locked()>
            <IconButton icon=icons::BACK label=text::EARLIER_SEEDS disabled=Signal::derive(move || first.get() <= SHOWN) press=move || *first.write() -= SHOWN />
            <div node_ref=strip>{(0..SHOWN).map(thumbnail).collect_view()}</div>
            <IconButton icon=icons::FORWARD label=text::LATER_SEEDS press=move || *first.write() += SHOWN />
        </div>
    }
}

fn mark_loading(strip: &web_sys::Element, places: Range<u32>, is_loading: bool) {
    for thumbnail in places.filter_map(|place| strip.children().item(place)) {
        thumbnail.set_attribute("aria-busy", if is_loading { "true" } else { "false" }).ok();
    }
}

/// Each job's id is the place of its thumbnail.
fn draw_all(state: &State, first: u64, view: View, strip: web_sys::Element) -> Helper {
    let receive = move |Parcel(Response { id, answer }, picture): Parcel<Response>| {
        let canvas = strip.children().item(id).and_then(|button| button.first_element_child());
        let context =
            canvas.and_then(|canvas| canvas.unchecked_into::<HtmlCanvasElement>().get_context("2d").ok()?);
        mark_loading(&strip, id..id + 1, matches!(answer, Answer::Progress(_)));
        if let (Answer::Shown(_, camera), Some(context)) = (answer, context) {
            Canvas::new(context, view.pixels(), PIXEL_RATIO).place(picture.unchecked_ref(), &camera, &camera);
        }
    };
    let helper = Helper::start(false, None, Rc::new(receive));
    let mut state = state.clone();
    // A level that was opened has no seed.
    state.extras.packed.take_if(|_| state.tool.takes == crate::kit::Takes::Nothing);
    for place in 0..SHOWN {
        state.put(SEED, first + place);
        let task = Task::Show(link::write_without_geometry(&state, Display::default()), view);
        helper.send(Job { id: place as u32, task }, pack_files(&state.files()));
    }
    helper
}
