//! The input's points as numbers that can be typed, and the ways to bring one's own.

use leptos::html::Input;
use leptos::prelude::*;

use crate::decimal;
use crate::formats::{self, coordinate};
use crate::geometry::Point;
use crate::kit::{Action, Handle, Names, Takes};
use crate::session::{Event, Grip};
use crate::ui::icons::{self, IconButton};
use crate::ui::live::{Live, Topic};
use crate::ui::preferences::{spoken, words};
use crate::ui::reactive::{Memo, rows};
use crate::ui::text;
use crate::words::{Text, say};

/// The list shows this many points. Any other is edited by selecting it on the picture.
const LISTED: usize = 40;

/// A typed coordinate. If there is none, the session is told why.
fn typed(live: Live, text: &str) -> Option<f64> {
    let value = decimal::parse(text).ok_or(formats::Problem::MissingCoordinate).and_then(coordinate);
    value.map_err(|problem| live.send(Event::Refused(problem.message()))).ok()
}

#[component]
pub fn Geometry(live: Live) -> impl IntoView {
    let count = Memo::new(move |_| live.state().point_count());
    let boxes = [NodeRef::<Input>::new(), NodeRef::new()];
    let add = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let [x, y] = boxes.map(|node| typed(live, &node.get_untracked()?.value()));
        x.zip(y).inspect(|&(x, y)| live.send(Event::Type(Action::Add(Point::new(x, y)))));
    };
    // Making a million seeded points for a list of forty would stall the page.
    let listed = Memo::new(move |_| if count.get() <= 20_000 { count.get().min(LISTED) } else { 0 });
    let either = move |of_points: Text, of_polygon: Text| {
        move || {
            spoken(
                &if matches!(live.state().takes(), Takes::Points | Takes::Mesh) {
                    of_points
                } else {
                    of_polygon
                }
                .into(),
            )
        }
    };
    view! {
        <section class="geometry" hidden=move || live.read().is_locked()>
            <div class="heading">
                <h2>{either(text::POINTS, text::POLYGON)}</h2>
                <button disabled=move || count.get() == 0 on:click=move |_| live.send(Event::ClearGeometry)>{words(text::CLEAR)}</button>
            </div>
            <p class="hint">{either(text::ABOUT_POINT_FILES, text::ABOUT_POLYGON_FILES)}</p>
            <form class="point" on:submit=add>
                <input type="number" step="any" required placeholder="x" aria-label=words(text::NEW_X) node_ref=boxes[0] />
                <input type="number" step="any" required placeholder="y" aria-label=words(text::NEW_Y) node_ref=boxes[1] />
                <button type="submit">{words(text::ADD)}</button>
            </form>
            {rows(listed, move |index| view! { <PointRow live handle=Handle::Point(index) /> })}
            <p class="hint" hidden={move || count.get() <= LISTED}>{words(text::MORE_POINTS)}</p>
        </section>
    }
}

/// One handle's name and coordinates.
#[component]
pub fn PointRow(live: Live, handle: Handle) -> impl IntoView {
    let position = Memo::new(move |_| {
        live.watch(Topic::State);
        live.watch(Topic::Report).position_of(Grip::Handle(handle))
    });
    let name = Memo::new(move |_| match handle {
        Handle::Point(index) => Names::of(live.tool.takes, live.state().point_count()).point(index as u32),
        Handle::Setting(name) => {
            live.tool.setting(name).map(|setting| spoken(&setting.label.into())).unwrap_or_default()
        }
    });
    let field = move |axis: usize| {
        let pair = move || position.get().map(|point| [point.x, point.y]);
        let change = move |event| {
            if let Some((mut pair, value)) = untrack(pair).zip(typed(live, &event_target_value(&event))) {
                pair[axis] = value;
                live.send(Event::Type(Action::Move { handle, to: pair.into(), reach: 0.0 }));
            }
        };
        let label = move || spoken(&say!(text::COORDINATE_OF, ["x", "y"][axis], name.get()));
        view! { <input type="number" step="any" aria-label=label prop:value=move || pair().map(|pair| pair[axis]) on:change=change /> }
    };
    let delete = match handle {
        Handle::Point(_) => Some(
            view! { <IconButton icon=icons::BIN label=text::DELETE press=move || live.send(Event::Remove(Grip::Handle(handle))) /> },
        ),
        Handle::Setting(_) => None,
    };
    view! { <div class="point"><b>{move || name.get()}</b>{field(0)}{field(1)}{delete}</div> }
}
