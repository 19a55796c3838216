//! The shader's picture, and the bar under it.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{PointerEvent, ResizeObserver};

use super::driver::Driver;
use super::text;
use crate::session::drafts::Hold;
use crate::shader_lab::Role;
use crate::shader_lab::session::Lab;
use crate::shader_lab::stages::STAGES;
use crate::ui;
use crate::ui::icons::{self, Icon};
use crate::ui::preferences::{spoken, words};
use crate::ui::reactive::{Memo, effect};
use crate::words::{Argument, Text, say};

/// Stops observing when it is dropped.
struct SizeWatcher(ResizeObserver, #[expect(dead_code, reason = "the observer calls it")] Closure<dyn Fn()>);

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}

fn follow_size(driver: Driver) -> Option<SizeWatcher> {
    let host = driver.canvas_host.get()?;
    let measured = host.clone();
    let on_resize = Closure::new(move || {
        let sides = [measured.client_width(), measured.client_height()];
        driver.change(|lab| {
            lab.pixels = sides.map(|side| (f64::from(side) * window().device_pixel_ratio()) as u32)
        });
    });
    let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
    observer.observe(&host);
    Some(SizeWatcher(observer, on_resize))
}

fn reason(hold: Hold) -> Text {
    match hold {
        Hold::FromLink => text::FROM_LINK,
        Hold::Hung => text::HUNG,
        Hold::Recovered => text::RECOVERED,
    }
}

#[component]
pub fn Picture(driver: Driver) -> impl IntoView {
    effect(move || follow_size(driver));
    let follows_mouse = move || {
        let lab = driver.read();
        lab.shows_goal || lab.drawn().is_some_and(|drawn| drawn.interface.uses(Role::Mouse))
    };
    let point = move |event: PointerEvent| {
        let Some(host) = driver.canvas_host.get_untracked().filter(|_| untrack(follows_mouse)) else {
            return;
        };
        let frame = host.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let y = (f64::from(event.client_y()) - frame.top()) / frame.height();
        driver.change(|lab| lab.inputs.mouse = [x, y]);
    };
    let hold = Memo::new(move |_| driver.read().draft.hold());
    let obstacle = move || {
        match (driver.no_device.get(), hold.get()) {
        (Some(cause), _) => view! { <div class="obstacle"><p role="alert">{words(cause)}</p></div> }.into_any(),
        (None, Some(hold)) => view! {
            <div class="obstacle">
                <p role=if hold == Hold::Hung { "alert" } else { "status" }>{words(reason(hold))}</p>
                <button class="primary" on:click=move |_| driver.change(Lab::run)><Icon path=icons::PLAY />{words(text::RUN)}</button>
            </div>
        }
        .into_any(),
        (None, None) => ().into_any(),
    }
    };
    let is_playing = Memo::new(move |_| driver.read().is_playing);
    let play_label = move || spoken(&if is_playing.get() { ui::text::PAUSE } else { ui::text::PLAY }.into());
    let has_goal = move || STAGES[driver.read().stage()].solution().is_some() && hold.get().is_none();
    view! {
        <div class="screen">
            <div data-stage class="stage" class:pointed=follows_mouse node_ref=driver.canvas_host role="img" aria-label=words(text::PICTURE) on:pointermove=point on:pointerdown=point></div>
            {obstacle}
        </div>
        <div class="bar">
            <button class="plain" hidden=move || !driver.read().can_move() title=play_label aria-label=play_label on:click=move |_| driver.change(|lab| lab.is_playing ^= true)>
                <Icon path=Signal::derive(move || if is_playing.get() { icons::PAUSE } else { icons::PLAY }) />
            </button>
            <FrameTime driver />
            <button hidden=move || !has_goal() aria-pressed=move || driver.read().shows_goal.to_string() on:click=move |_| driver.change(|lab| lab.shows_goal ^= true)>
                {words(text::GOAL)}
            </button>
        </div>
    }
}

#[component]
fn FrameTime(driver: Driver) -> impl IntoView {
    let times = Memo::new(move |_| [driver.read().frame_time, driver.read().earlier_frame_time]);
    let rounded = |time: f64| Argument::Number(time, 2);
    let now =
        move || times.get()[0].map_or("…".into(), |time| spoken(&say!(text::MILLISECONDS, rounded(time))));
    let before = move || times.get()[1].map(|time| say!(text::BEFORE, rounded(time)));
    view! {
        <button class="plain frame-time" title=words(text::MEASURE_AGAIN) on:click=move |_| driver.change(Lab::measure_again)>
            <span>{words(text::FRAME_TIME)}" "<b data-frame-time=move || times.get()[0].map(|time| time.to_string())>{now}</b></span>
            <small>{words(text::PER_MEGAPIXEL)}{move || before().map(|before| format!(" · {}", spoken(&before)))}</small>
        </button>
    }
}
