//! An embed's messages to and from the page that holds it.

use js_sys::{JSON, Object, Reflect};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, MessageEvent, Window};

use super::address;
use super::browser::{listen, page};
use super::live::Live;
use super::preferences::Preferences;
use crate::kit::State;
use crate::session::Event;
use crate::tools::link::{self, Display, Link};

fn parent() -> Option<Window> {
    window().parent().ok()?.filter(|parent| *parent != window())
}

/// Nothing in a message is secret, and the host's origin is not known, so any may read it.
fn post(fields: &[(&str, JsValue)]) {
    let message = Object::new();
    fields.iter().for_each(|(name, value)| _ = Reflect::set(&message, &JsValue::from(*name), value));
    parent().map(|parent| parent.post_message(&message, "*"));
}

/// Takes a message's kind, and a way to read its fields.
type Handler = Box<dyn Fn(&str, &dyn Fn(&str) -> JsValue)>;

fn receive(handle: Handler) {
    listen(&window(), "message", move |event: MessageEvent| {
        let field = |name: &str| Reflect::get(&event.data(), &name.into()).unwrap_or_default();
        if event
            .source()
            .zip(parent())
            .is_some_and(|(source, parent)| JsValue::from(source) == JsValue::from(parent))
        {
            // reveal.js sends bare strings.
            handle(
                &event.data().as_string().or_else(|| field("tessellab").as_string()).unwrap_or_default(),
                &field,
            );
        }
    });
}

/// Opens the links that the host sends, and asks Canvas LMS for a height that suits the width.
pub fn follow_links(open: impl Fn(Link) + 'static) {
    let preferences = Preferences::get();
    let display = preferences.display;
    receive(Box::new(move |kind, field| {
        if let ("load", Some(text)) = (kind, field("link").as_string()) {
            let own = display.get_untracked();
            if let Some(page) = address::studio_page(&text) {
                // The studio reads its links from the address.
                let (path, keys) = text
                    .split_once('#')
                    .map_or(&text[..], |parts| parts.1)
                    .split_once('?')
                    .unwrap_or((page, ""));
                let carried = untrack(|| preferences.link_to_page(path.trim_matches('/')));
                window().location().replace(&format!("{carried}&{keys}")).ok();
                return;
            }
            let mut link = link::read(&text);
            link.display = Display {
                embed: own.embed,
                language: link.display.language.or(own.language),
                theme: link.display.theme.or(own.theme),
                ..link.display
            };
            open(link);
        }
    }));
    let asked = StoredValue::new(0.0);
    let ask_for_height = move || {
        let height = (0.45 * window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or(0.0)
            + 300.0)
            .clamp(560.0, 760.0)
            .round();
        if display.get_untracked().embed
            && asked.try_update_value(|asked| std::mem::replace(asked, height)) != Some(height)
        {
            post(&[("subject", "lti.frameResize".into()), ("height", height.into())]);
        }
    };
    ask_for_height();
    listen(&window(), "resize", move |_: web_sys::Event| ask_for_height());
}

/// Passes the host's messages about a tool on to its session.
pub fn obey(live: Live) {
    receive(Box::new(move |kind, field| match (kind, field("step").as_f64()) {
        ("step", _) if field("step") == "end" => live.send(Event::Seek(usize::MAX)),
        ("step", Some(step)) => live.send(Event::Seek(step as usize)),
        ("result", _) => live.send(Event::ResultWanted),
        ("slide:start", _) => live.send(Event::SlideShown),
        ("slide:stop", _) => live.send(Event::Pause),
        _ => {}
    }));
}

pub fn post_state(state: &State, display: Display, [step, steps]: [usize; 2], score: Option<[usize; 2]>) {
    if parent().is_none() {
        return;
    }
    let fragment = link::write(Some(state), Display { embed: false, ..display }, link::MAX_LENGTH);
    let fragment = fragment.unwrap_or_else(|| link::write_without_geometry(state, Display::default()));
    let link = ("link", JsValue::from(page() + &fragment));
    post(&[("tessellab", "state".into()), link.clone(), ("step", step.into()), ("steps", steps.into())]);
    if let Some([correct, asked]) = score {
        post(&[("tessellab", "answer".into()), link, ("correct", correct.into()), ("asked", asked.into())]);
    }
}

/// Posts a JSON file as an object, or else `null`.
pub fn post_result(file: Option<Blob>) {
    spawn_local(async move {
        let parsed = async { JSON::parse(&JsFuture::from(file?.text()).await.ok()?.as_string()?).ok() };
        post(&[("tessellab", "result".into()), ("result", parsed.await.unwrap_or(JsValue::NULL))]);
    });
}
