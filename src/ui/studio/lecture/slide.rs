//! One slide: its text beside its live pictures.

use leptos::prelude::*;

use super::Show;
use crate::course::lecture::Slide;
use crate::session::{Event, Placement};
use crate::tools::link;
use crate::ui::alerts::{Alerts, Working};
use crate::ui::keys::listen_to_keys;
use crate::ui::live::Live;
use crate::ui::notes::{Figures, Legend};
use crate::ui::panel::{Code, named_controls};
use crate::ui::picture::{Stage, Surroundings};
use crate::ui::player::Player;
use crate::ui::preferences::words;
use crate::ui::reactive::Memo;
use crate::ui::text;
use crate::ui::toolbar::Actions;

fn live_picture(address: &str) -> Option<Live> {
    let link = link::read(address);
    let live = Live::new(link.state.clone()?, link.display, Placement::Figure);
    live.send(Event::Open(link));
    listen_to_keys(live, true);
    Some(live)
}

/// A slide's title and all its parts, as HTML.
pub fn whole_html(slide: &Slide) -> String {
    format!("<h2>{}</h2><div class=\"prose\">{}</div>", slide.title_html, slide.parts.concat())
}

#[component]
pub fn CurrentSlide(show: Show) -> impl IntoView {
    let lecture = show.source.lecture;
    let slide = Memo::new(move |_| lecture.read().slides.get(show.place.get()).cloned().unwrap_or_default());
    let next = move || lecture.read().slides.get(show.place.get() + 1).map(whole_html);
    // The pictures outlast a change to the text, and begin afresh on each slide.
    let links = Memo::new(move |_| (show.place.get(), slide.read().pictures.clone()));
    let extras = Memo::new(move |_| (slide.read().controls.clone(), slide.read().code));
    let parts = move || {
        let part = |(place, html): (usize, &String)| {
            view! { <div class="prose" class:waiting={move || place >= show.parts_shown()} inner_html=html.clone()></div> }
        };
        slide.read().parts.iter().enumerate().map(part).collect_view()
    };
    move || {
        let links = links.read();
        let pictures: Vec<Live> =
            untrack(|| links.1.iter().filter_map(|address| live_picture(address)).collect());
        show.pictures.set(pictures.clone());
        let first = pictures.first().copied();
        let beside = move || {
            let (controls, code) = extras.get();
            first.map(|live| {
                view! {
                    <div class="controls">{named_controls(live, controls.into_iter())}</div>
                    {code.map(|opening| view! { <Code live opening /> })}
                }
            })
        };
        view! {
            <div class="slide" data-pictures=links.1.len()>
                <section class="slides" tabindex="0" aria-label=words(text::PRESENT) data-notes=move || slide.read().notes.clone() data-next=next>
                    <h2 aria-live="polite" inner_html=move || slide.read().title_html.clone()></h2>
                    {parts}
                    {beside}
                </section>
                {pictures.into_iter().map(|live| view! { <Figure live /> }).collect_view()}
            </div>
        }
    }
}

#[component]
fn Figure(live: Live) -> impl IntoView {
    view! {
        <div class="figure" class:clock=live.tool.clock>
            <Actions live />
            <div class="picture"><Stage live on=Surroundings::ScrollingPage /></div>
            <div class="facts" tabindex="0"><Alerts live /><Figures live /><Legend live /></div>
            <Player live />
            <Working live />
        </div>
    }
}
