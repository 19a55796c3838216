//! The ladder of labs.

mod desk;
pub mod sandbox;
mod text;
mod workbench;

pub use desk::Desk;
pub use workbench::{Workbench, syntax_of};

use leptos::prelude::*;

use super::frame::{Steps, Top, follow_with_address, followed};
use crate::course::homework::link_value;
use crate::course::labs::{CodeLanguage, LABS, lab_for};
use crate::formats::excerpt;
use crate::tools::link::Link;
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::{self, address};
use crate::words::say;

/// Every student's tests are the same here. In homework they are not.
const SEED: u64 = 1;

#[component]
pub fn LabsPage(opened: ReadSignal<Link>) -> impl IntoView {
    let link = followed(address::LABS, opened);
    move || {
        let link = link.get();
        untrack(|| ladder(&link))
    }
}

fn ladder(link: &str) -> AnyView {
    let preferences = Preferences::get();
    let named = link_value(link, "lab");
    let found = named.as_ref().and_then(|id| LABS.iter().position(|lab| lab.id == id));
    let place = found.or_else(|| lab_for(&link_value(link, "for")?)).unwrap_or(0);
    let desk = |place: usize| Desk { lab: &LABS[place], prefix: address::LABS.into(), seed: SEED };
    let language = RwSignal::new(
        link_value(link, "code")
            .and_then(|name| CodeLanguage::named(&name))
            .unwrap_or(desk(place).language()),
    );
    let keys = move |place: usize| format!("&lab={}&code={}", LABS[place].id, language.get().name());
    follow_with_address(address::LABS, address::LABS, move || keys(place));
    let link_to = move |place: usize| preferences.link_to_page(address::LABS) + &keys(place);
    let is_solved = RwSignal::new(false);
    let rung = move |own: usize| {
        let was_solved =
            move || if own == place { is_solved.get() } else { desk(own).is_solved(language.get()) };
        view! { <a href=move || link_to(own) class:solved=was_solved title=words(LABS[own].title) aria-current=(own == place).then_some("step")>{own + 1}</a> }
    };
    let unknown = named.filter(|_| found.is_none()).map(|id| view! { <p class="alert warning" role="alert">{move || spoken(&say!(text::NO_SUCH_LAB, excerpt(&id)))}</p> });
    let next = (place + 1 < LABS.len()).then(|| Signal::derive(move || link_to(place + 1)));
    view! {
        <div class="studio labs">
            <Top title=ui::text::LABS />
            <Steps label=ui::text::LABS current=place>{(0..LABS.len()).map(rung).collect_view()}</Steps>
            {unknown}
            {move || view! { <Workbench desk=desk(place) language current=language.get() is_solved next /> }}
        </div>
    }
    .into_any()
}
