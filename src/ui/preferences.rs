//! What outlasts a change of tool: how the page is displayed, with the language and the theme. They are the link's if
//! it names them, and otherwise the browser's.

use leptos::prelude::*;

use super::browser::{media_query, set_root};
use super::live::Live;
use super::reactive::{Memo, effect};
use crate::kit::State;
use crate::scene::{Role, Theme};
use crate::session::Event;
use crate::tools::link::{self, Display, Link};
use crate::words::{Language, Message, Text};

#[derive(Clone, Copy)]
pub struct Preferences {
    pub display: ReadSignal<Display>,
    set_display: WriteSignal<Display>,
    /// The session of the tool on the page. It hears of each change at once, before any view does.
    live: StoredValue<Option<Live>>,
    pub language: Memo<Language>,
    pub theme: Memo<Theme>,
    pub reduced_motion: Signal<bool>,
}

impl Preferences {
    pub fn provide(display: Display) -> Self {
        let (display, set_display) = signal(display);
        let tags = window().navigator().languages();
        let spoken = tags.iter().find_map(|tag| Language::of_tag(&tag.as_string()?)).unwrap_or_default();
        let dark = media_query("(prefers-color-scheme: dark)");
        let preferences = Self {
            display,
            set_display,
            live: StoredValue::new(None),
            language: Memo::new(move |_| display.get().language.unwrap_or(spoken)),
            theme: Memo::new(move |_| {
                display.get().theme.unwrap_or(if dark.get() { Theme::Dark } else { Theme::Light })
            }),
            reduced_motion: media_query("(prefers-reduced-motion: reduce)"),
        };
        effect(move || {
            let theme = preferences.theme.get();
            let colours = Role::SHARED.map(|(name, role)| format!("{name}:{}", role.colour(theme)));
            set_root("style", Some(&colours.join(";")));
            set_root("data-theme", Some(theme.name()));
            set_root("lang", Some(preferences.language.get().code()));
        });
        provide_context(preferences);
        preferences
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn attach(self, live: Live) {
        self.live.set_value(Some(live));
    }

    pub fn open(self, link: &Link) {
        self.live.get_value().inspect(|live| live.send(Event::Open(link.clone())));
        self.set_display.set(link.display);
    }

    pub fn change(self, change: &dyn Fn(&mut Display)) {
        let mut display = self.display.get_untracked();
        change(&mut display);
        self.live.get_value().inspect(|live| live.send(Event::Display(display)));
        self.set_display.set(display);
    }

    pub fn switch_theme(self) {
        let other = if self.theme.get_untracked() == Theme::Light { Theme::Dark } else { Theme::Light };
        self.change(&|display| display.theme = Some(other));
    }

    pub fn link_to_guide(self) -> String {
        link::write(None, Display { guide: true, ..self.display.get().carried() }, link::MAX_LENGTH)
            .unwrap_or_default()
    }

    /// The link to one of the studio's pages, in the current language and theme.
    pub fn link_to_page(self, path: &str) -> String {
        let front = self.link_to(None);
        let keys = front.split_once('?').map(|(_, keys)| format!("&{keys}"));
        format!("#/{path}?v=1{}", keys.unwrap_or_default())
    }

    /// The link to a tool's state, or to the front page, in the current language and theme.
    pub fn link_to(self, state: Option<&State>) -> String {
        link::write(state, self.display.get().carried(), link::MAX_LENGTH).unwrap_or_default()
    }
}

/// A text that follows the page's language.
pub fn words(text: Text) -> impl Fn() -> &'static str + Copy + Send + Sync {
    let language = Preferences::get().language;
    move || text.get(language.get())
}

/// A message in the page's language, for use inside a reactive closure.
pub fn spoken(message: &Message) -> String {
    message.to_text(Preferences::get().language.get())
}
