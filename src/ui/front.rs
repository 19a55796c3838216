use std::rc::Rc;

use leptos::prelude::*;
use web_sys::Blob;

use super::alerts::alert;
use super::browser::located;
use super::files::DropTarget;
use super::header::{Destination, Header, destinations};
use super::helper::Helper;
use super::lesson::show_on_root;
use super::live::Live;
use super::picture::{Stage, Surroundings};
use super::preferences::{Preferences, words};
use super::reactive::effect;
use super::{address, text};
use crate::jobs::Parcel;
use crate::kit::{Error, State};
use crate::session::{Answer, Job, Placement, Response, Task};
use crate::tools::link::{self, Display, Link};
use crate::tools::{FIRST_LESSON, FRONT_PICTURE, at_its_best, find};
use crate::words::{Message, Text};

const LECTURES: [(&str, &str, Text); 4] = [
    (address::LECTURE, "&src=geometry", text::GEOMETRY_LECTURE),
    (address::LECTURE, "&src=textures", text::TEXTURES_LECTURE),
    (address::LECTURE, "&edit=1", text::WRITE_LECTURE),
    (address::HOMEWORK, "", text::SET_HOMEWORK),
];

/// A picture of a link that is known to be right.
fn figure(link: &str) -> Option<Live> {
    Some(Live::new(link::read(link).state?, Display::default(), Placement::Figure))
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
    let helper = StoredValue::new_local(None);
    let lecture = |(path, keys, title): (&'static str, &'static str, Text)| view! { <a href=move || preferences.link_to_page(path) + keys>{words(title)}</a> };
    let groups = destinations().map(|(title, about, pages)| {
        view! {
            <section class="group-of-tools">
                <h2>{words(title)}</h2>
                <p>{words(about)}</p>
                <ol class="cards">{pages.into_iter().map(|page| view! { <Card page /> }).collect_view()}</ol>
            </section>
        }
    });
    view! {
        <div class="front">
            <Header />
            <main>
                <div class="urgent">{move || alert("alert error", &errors.read(), move || errors.set(Vec::new()))}</div>
                <section class="hero">
                    <div class="pitch">
                        <h1>{words(text::TAGLINE)}</h1>
                        <p>{words(text::PITCH)}</p>
                        <a class="primary" href=move || preferences.link_to(Some(&at_its_best(FIRST_LESSON)))>{words(text::START_HERE)}</a>
                        <a href=move || preferences.link_to_guide()>{words(text::GUIDE)}</a>
                    </div>
                    <figure>
                        {diagram.map(|live| view! { <Stage live on=Surroundings::ScrollingPage /> })}
                        <figcaption>{words(text::DRAG_ME)}</figcaption>
                    </figure>
                </section>
                {groups}
                <section class="group-of-tools">
                    <h2>{words(text::LECTURES)}</h2>
                    <p>{words(text::ABOUT_LECTURES)}</p>
                    <div class="lectures">{LECTURES.map(lecture).collect_view()}</div>
                </section>
                <DropTarget take=Box::new(move |file| helper.set_value(Some(open_in_its_tool(file, preferences, errors)))) />
            </main>
            <footer>{words(text::FOOTER)}</footer>
        </div>
    }
}

/// Has a worker find the tool for a file, and goes there with it.
fn open_in_its_tool(file: Blob, preferences: Preferences, errors: RwSignal<Vec<Message>>) -> Helper {
    let attached = file.clone().into();
    let receive = move |Parcel(response, _): Parcel<Response>| {
        let link = match response.answer {
            Answer::Tool(id) => {
                let link = untrack(|| preferences.link_to(find(&id).map(State::new).as_ref()));
                return super::files::carry_to(file.clone().into(), &link);
            }
            Answer::Link(link) => link,
            Answer::Failed(message) => return errors.set(vec![message]),
            _ => return,
        };
        window().location().set_hash(&link).ok();
    };
    let helper = Helper::start(false, None, Rc::new(receive));
    helper.send(Job { id: 0, task: Task::ChooseTool }, attached);
    helper
}

#[component]
fn Card(page: Destination) -> impl IntoView {
    let preferences = Preferences::get();
    let (id, summary, live) = match page {
        Destination::Tool(tool) => {
            (tool.id, tool.summary, tool.run.and_then(|_| figure(&format!("{}?{}", tool.id, tool.showcase))))
        }
        Destination::Studio(path, _, about) => (path, about, None),
    };
    // A card must not cost the front page another module, so such a page's picture was taken beforehand.
    let picture = if let Some(live) = live {
        view! { <Stage live on=Surroundings::Card /> }.into_any()
    } else {
        let source = move || located(&format!("cards/{id}-{}.jpg", preferences.theme.get().name()));
        view! { <img class="stage" loading="lazy" alt="" src=source /> }.into_any()
    };
    view! {
        <li>
            <a href=move || page.link(preferences)>
                {picture}
                <h3>{words(page.title())}</h3>
                <p>{words(summary)}</p>
            </a>
        </li>
    }
}
