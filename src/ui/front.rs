use leptos::prelude::*;

use super::alerts::alert;
use super::header::Header;
use super::lesson::show_on_root;
use super::live::Live;
use super::picture::{Stage, Surroundings};
use super::preferences::{Preferences, words};
use super::reactive::effect;
use super::{address, text};
use crate::kit::{Error, Tool};
use crate::session::Role;
use crate::tools::link::{self, Display, Link};
use crate::tools::{FIRST_LESSON, FRONT_PICTURE, TOOLS, opening};

/// A picture of a link that is known to be right.
fn figure(link: &str) -> Option<Live> {
    Some(Live::new(link::read(link).state?, Display::default(), Role::Figure))
}

/// A diagram to play with, a place to start, and a card for each tool.
#[component]
pub fn Front(link: ReadSignal<Link>) -> impl IntoView {
    let preferences = Preferences::get();
    let errors = RwSignal::new(Vec::new());
    effect(move || errors.set(link.read().errors.iter().map(Error::message).collect()));
    effect(move || {
        let display = preferences.display.get();
        if link.read_untracked().display != display {
            address::write(None, display, false);
        }
    });
    let diagram =
        figure(FRONT_PICTURE).inspect(|&live| show_on_root(live, move || !errors.read().is_empty()));
    view! {
        <div class="front">
            <Header />
            <main>
                {move || alert("alert error", &errors.read(), move || errors.set(Vec::new()))}
                <section class="hero">
                    <div class="pitch">
                        <h1>{words(text::TAGLINE)}</h1>
                        <p>{words(text::PITCH)}</p>
                        <a class="primary" href=move || preferences.link_to(opening(FIRST_LESSON.id).as_ref())>{words(text::START_HERE)}</a>
                        <a href=move || preferences.link_to_guide()>{words(text::GUIDE)}</a>
                    </div>
                    <figure>
                        {diagram.map(|live| view! { <Stage live on=Surroundings::ScrollingPage /> })}
                        <figcaption>{words(text::DRAG_ME)}</figcaption>
                    </figure>
                </section>
                <h2>{words(text::TOOLS)}</h2>
                <ol class="cards">{TOOLS.iter().map(|&tool| view! { <Card tool /> }).collect_view()}</ol>
            </main>
            <footer>{words(text::FOOTER)}</footer>
        </div>
    }
}

#[component]
fn Card(tool: &'static Tool) -> impl IntoView {
    let preferences = Preferences::get();
    // A card must not cost the front page another module, so such a tool's picture was taken beforehand.
    let picture = if let Some(live) = tool.run.and_then(|_| figure(&format!("{}?{}", tool.id, tool.showcase)))
    {
        view! { <Stage live on=Surroundings::Card /> }.into_any()
    } else {
        let source = move || format!("cards/{}-{}.jpg", tool.id, preferences.theme.get().name());
        view! { <img class="stage" loading="lazy" alt="" src=source /> }.into_any()
    };
    view! {
        <li>
            <a href=move || preferences.link_to(opening(tool.id).as_ref())>
                {picture}
                <h3>{words(tool.title)}</h3>
                <p>{words(tool.summary)}</p>
            </a>
        </li>
    }
}
