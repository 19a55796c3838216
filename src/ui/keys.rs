//! The keyboard.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::browser::{comes_from, listen};
use super::live::Live;
use super::preferences::{Preferences, words};
use super::text;
use crate::geometry::Point;
use crate::session::{Event, Session};
use crate::words::Text;

/// How much a key or a button zooms.
pub const ZOOM_STEP: f64 = 1.5;

/// The keys, as the page lists them.
pub const KEYS: &[(Text, Text)] = &[
    (text::KEY_SPACE, text::KEYS_PLAY),
    (Text::new("← →", "← →"), text::KEYS_STEP),
    (Text::new("Shift ← →", "Shift ← →"), text::KEYS_STAGE),
    (Text::new("Home End", "Home End"), text::KEYS_ENDS),
    (Text::new("+ − 0", "+ − 0"), text::KEYS_ZOOM),
    (Text::new("N P", "N P"), text::KEYS_SELECT),
    (Text::new("R", "R"), text::KEYS_RING),
    (Text::new("W A S D", "W A S D"), text::KEYS_MOVE),
    (Text::new("Enter", "Enter"), text::KEYS_TAP),
    (Text::new("Delete", "Delete"), text::KEYS_DELETE),
    (Text::new("Esc", "Esc"), text::KEYS_ESCAPE),
    (Text::new("Ctrl Z, Ctrl Y", "Ctrl Z, Ctrl Y"), text::KEYS_UNDO),
];

pub fn key_list(keys: &[(Text, Text)]) -> impl IntoView + use<> {
    let row = |&(keys, meaning): &(Text, Text)| view! { <div><dt><kbd>{words(keys)}</kbd></dt><dd>{words(meaning)}</dd></div> };
    view! { <dl>{keys.iter().map(row).collect_view()}</dl> }
}

/// `is_on_a_slide` is for a lecture's picture. A tool's own page has slides only while it presents.
pub fn listen_to_keys(live: Live, is_on_a_slide: bool) {
    let display = Preferences::get().display;
    listen(&window(), "keydown", move |event: KeyboardEvent| {
        // Escape closes an open sheet first, which does that itself.
        let closes_sheet = event.key() == "Escape"
            && matches!(document().query_selector(".popover:not([hidden])"), Ok(Some(_)));
        if belongs_to_control(&event) || event.alt_key() || closes_sheet {
            return;
        }
        let is_on_picture = event.target() == live.canvas.get_untracked().map(Into::into);
        let is_presenting = is_on_a_slide || display.get_untracked().present;
        let meaning = meaning(&live.peek(), &event, is_on_picture, is_presenting);
        if let Some(meaning) = meaning {
            event.prevent_default();
            live.send(meaning);
        }
    });
}

pub fn belongs_to_control(event: &KeyboardEvent) -> bool {
    let plain = !event.ctrl_key() && !event.meta_key();
    if event.key() == "Escape" {
        return false;
    }
    comes_from(event, "input[type=text], input[type=number], textarea")
        || (plain && comes_from(event, "select, :is(.panel, .slides) input[type=range], input[type=radio]"))
        || (matches!(event.key().as_str(), " " | "Enter")
            && comes_from(event, "button, a, summary, input[type=checkbox]"))
}

/// What a key does, if anything.
fn meaning(
    session: &Session,
    event: &KeyboardEvent,
    is_on_picture: bool,
    is_presenting: bool,
) -> Option<Event> {
    let key = event.key();
    let shift = event.shift_key();
    if event.ctrl_key() || event.meta_key() {
        return match key.as_str() {
            "z" | "Z" if !shift => Some(Event::Undo),
            "z" | "Z" | "y" => Some(Event::Redo),
            _ => None,
        };
    }
    // The slides have their own use for most keys.
    if is_presenting && key != " " && !is_on_picture {
        return None;
    }
    let mut controls = session.controls().iter();
    if let Some(control) =
        controls.find(|control| control.keys.iter().any(|own| own.eq_ignore_ascii_case(&key)))
    {
        return Some(Event::Press(control.clone()));
    }
    if let Some(pointing) = pointing(&key, shift).filter(|_| is_on_picture) {
        return Some(pointing);
    }
    Some(match (key.as_str(), session.selected()) {
        (" ", _) => Event::TogglePlaying,
        ("ArrowRight" | "ArrowLeft" | "Escape", _) if is_presenting => return None,
        ("ArrowRight" | "ArrowLeft", _) if shift => Event::StageBy { forwards: key == "ArrowRight" },
        ("ArrowRight", _) => Event::StepBy(1),
        ("ArrowLeft", _) => Event::StepBy(-1),
        ("Home", _) => Event::Seek(0),
        ("End", _) => Event::Seek(usize::MAX),
        ("+" | "=", _) => Event::Zoom(ZOOM_STEP),
        ("-", _) => Event::Zoom(1.0 / ZOOM_STEP),
        ("0", _) => Event::ShowEverything,
        ("Delete" | "Backspace", Some(grip)) => Event::Remove(grip),
        ("Enter", _) => Event::FinishRing,
        ("Escape", _) => Event::Escape,
        _ => return None,
    })
}

/// While the picture has the focus, keys do what a pointer does: pick a point, move it or a cursor, and tap.
fn pointing(key: &str, far: bool) -> Option<Event> {
    let pixels = if far { 40.0 } else { 6.0 };
    Some(match key.to_ascii_lowercase().as_str() {
        "w" => Event::Nudge(Point::new(0.0, pixels)),
        "a" => Event::Nudge(Point::new(-pixels, 0.0)),
        "s" => Event::Nudge(Point::new(0.0, -pixels)),
        "d" => Event::Nudge(Point::new(pixels, 0.0)),
        "n" => Event::SelectNext { forwards: true },
        "p" => Event::SelectNext { forwards: false },
        "r" => Event::SelectRing,
        "enter" => Event::TapAtCursor(pixels),
        _ => return None,
    })
}
