//! A lecture's page: the slides, with the editor beside them or as a handout.

mod handout;
mod packing;
mod route;
mod slide;
mod source;
mod text;
mod writing;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

use super::editor::Caret;
use super::files::FileDrop;
use crate::course::lecture::Slide;
use crate::session::{Activity, Event};
use crate::tools::link::Link;
use crate::ui::alerts::alert;
use crate::ui::browser::{after, located, set_root};
use crate::ui::header::{Header, ToolMenu};
use crate::ui::icons::{self, IconButton};
use crate::ui::keys::key_list;
use crate::ui::live::Live;
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::{Memo, effect};
use crate::ui::slides::{KEYS, listen_in_the_hall, toggle};
use crate::ui::{self, address};
use crate::words::say;
use route::Route;
use source::Source;

/// The address is written this many milliseconds after the last change, because Safari limits how often it may be.
const ADDRESS_DELAY: f64 = 150.0;

/// A lecture that is being shown.
#[derive(Clone, Copy)]
struct Show {
    source: Source,
    route: RwSignal<Route>,
    /// The slide on screen, from 0. The route's may be past the end.
    place: Memo<usize>,
    /// How many of its pauses have been passed.
    pauses: RwSignal<usize>,
    pictures: RwSignal<Vec<Live>>,
}

impl Show {
    fn new() -> Self {
        let route = RwSignal::new(Route::default());
        let source = Source::new(Memo::new(move |_| route.read().source.clone()));
        let place =
            Memo::new(move |_| route.read().slide.min(source.lecture.read().slides.len().saturating_sub(1)));
        let show = Self { source, route, place, pauses: RwSignal::new(0), pictures: RwSignal::default() };
        show.follow_address();
        show
    }

    fn follow_address(self) {
        let mut route = Route::read(&address::fragment());
        if let Some(picture) = route.addition.take() {
            let language = Preferences::get().language.get_untracked();
            self.source.draft.update(|draft| writing::add_slide(draft, &picture, language));
            route = Route { source: None, slide: usize::MAX - 1, ..route };
            // A reload must not add it again.
            write_address(&route);
        }
        self.pauses.set(0);
        self.route.set(route);
    }

    fn count(self) -> usize {
        self.source.lecture.read().slides.len()
    }

    fn parts_shown(self) -> usize {
        if self.route.read().is_editing { usize::MAX } else { self.pauses.get() + 1 }
    }

    fn pauses_in(self, place: usize) -> usize {
        self.source.lecture.read().slides.get(place).map_or(0, |slide| slide.parts.len() - 1)
    }

    fn turn_to(self, place: usize) {
        if place != self.place.get_untracked() {
            self.pauses.set(0);
            self.route.write().slide = place;
        }
    }

    fn advance(self) {
        let place = self.place.get_untracked();
        untrack(|| match self.parts_shown() {
            shown if shown <= self.pauses_in(place) => self.pauses.set(shown),
            _ if place + 1 < self.count() => self.turn_to(place + 1),
            _ => {}
        });
    }

    /// Hides the last part again, or else goes back to the whole of the slide before.
    fn go_back(self) {
        if self.pauses.get_untracked() > 0 && !self.route.read_untracked().is_editing {
            *self.pauses.write() -= 1;
        } else if let Some(place) = self.place.get_untracked().checked_sub(1) {
            self.turn_to(place);
            self.pauses.set(untrack(|| self.pauses_in(place)));
        }
    }

    fn step_by(self, steps: isize) {
        self.pictures.get_untracked().into_iter().for_each(|live| live.send(Event::StepBy(steps)));
    }

    /// Goes to the editor. A lecture from a file takes the place of the draft, which is set aside.
    fn edit(self) {
        self.source.copy_to_draft();
        self.route
            .update(|route| *route = Route { slide: route.slide, is_editing: true, ..Route::default() });
    }
}

fn write_address(route: &Route) {
    let preferences = Preferences::get();
    let embed = if preferences.display.get_untracked().embed { "&embed=1" } else { "" };
    let link = untrack(|| preferences.link_to_page(address::LECTURE)) + &route.keys() + embed;
    // A sandboxed frame may have no history to write to, and works without.
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link)))
        .ok();
}

#[component]
pub fn LecturePage(opened: ReadSignal<Link>) -> impl IntoView {
    let show = Show::new();
    let source = show.source;
    let preferences = Preferences::get();
    let is_here = || address::studio_page(&address::fragment()) == Some(address::LECTURE);
    let mut is_first = true;
    effect(move || {
        opened.track();
        if !std::mem::take(&mut is_first) && is_here() {
            untrack(|| show.follow_address());
        }
    });
    effect(move || {
        preferences.display.track();
        let route = Route { slide: show.place.get(), ..show.route.get() };
        let owner = Owner::current();
        if !source.is_loading() {
            after(ADDRESS_DELAY, move || {
                _ = owner.filter(|_| is_here()).map(|owner| owner.with(|| write_address(&route)))
            });
        }
    });
    let is_drawing = RwSignal::new(false);
    let is_handout =
        Memo::new(move |_| show.route.read().is_handout && !source.is_loading() && show.count() > 0);
    show_on_root(show, is_drawing);

    let is_editing = Memo::new(move |_| show.route.read().is_editing);
    let caret = Caret::default();
    let take = move |files| {
        show.route.set(Route { is_editing: true, ..Route::default() });
        source.open_files(files);
    };
    move || {
        if is_handout.get() {
            return view! { <handout::Handout lecture=source.lecture.get() route=show.route is_drawing /> }
                .into_any();
        }
        view! {
            <div class="studio lecture" class:editing=move || is_editing.get()>
                {move || is_editing.get().then(|| view! { <Header><ToolMenu current=ui::text::LECTURES /><div class="history"></div></Header> })}
                <main>
                    <h1 class="unseen" hidden=move || is_editing.get()>{words(ui::text::LECTURES)}</h1>
                    {move || is_editing.get().then(|| view! { <writing::Writing show caret /> })}
                    <Hall show is_editing />
                    <FileDrop take=Box::new(take) />
                </main>
            </div>
        }
        .into_any()
    }
}

fn show_on_root(show: Show, is_drawing: RwSignal<bool>) {
    let source = show.source;
    effect(move || {
        let activities: Vec<Activity> =
            show.pictures.read().iter().filter_map(|live| live.activity()).collect();
        let has_failed = matches!(*source.text.read(), Some(Err(_))) || !source.errors.read().is_empty();
        let state = match () {
            () if source.is_loading() || is_drawing.get() || activities.contains(&Activity::Busy) => "busy",
            () if has_failed
                || !source.lecture.read().mistakes.is_empty()
                || activities.contains(&Activity::Error) =>
            {
                "error"
            }
            () => "ready",
        };
        set_root("data-state", Some(state));
        set_root("data-slide", Some(&(show.place.get() + 1).to_string()));
        set_root("data-slides", Some(&show.count().to_string()));
    });
    on_cleanup(|| {
        ["data-slide", "data-slides", "data-gpu"].into_iter().for_each(|name| set_root(name, None))
    });
}

/// The slide, and the bar under it.
#[component]
fn Hall(show: Show, is_editing: Memo<bool>) -> impl IntoView {
    let source = show.source;
    let preferences = Preferences::get();
    let [overview, help] = [false; 2].map(RwSignal::new);
    let obey = move |key: &str| {
        match key {
            "next" => show.advance(),
            "previous" => show.go_back(),
            "." => show.step_by(1),
            "," => show.step_by(-1),
            _ => return false,
        }
        true
    };
    listen_in_the_hall(overview, help, Box::new(obey));
    // On a phone the page scrolls.
    effect(move || {
        show.place.read();
        overview.track();
        if !is_editing.get() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let titles = move || {
        let entry = |(place, slide): (usize, &Slide)| {
            let go = move |_| {
                show.turn_to(place);
                overview.set(false);
            };
            view! { <li><button aria-current=(place == show.place.get()).then_some("step") on:click=go><small>{place + 1}</small><span inner_html=slide.title_html.clone()></span></button></li> }
        };
        overview.get().then(|| view! { <ol class="overview">{source.lecture.read().slides.iter().enumerate().map(entry).collect_view()}</ol> })
    };
    let failure = move || match &*source.text.read() {
        Some(Err(failure)) => Some(view! { <p class="alert error" role="alert">{spoken(failure)}</p> }),
        _ => None,
    };
    let on_error = move |event: web_sys::ErrorEvent| {
        if let Ok(image) = event_target::<web_sys::Element>(&event).dyn_into::<web_sys::HtmlImageElement>() {
            source.errors.set(vec![say!(text::BROKEN_IMAGE, source::file_name(&image.src()))]);
        }
    };
    let edit_label = move || match (is_editing.get(), show.route.read().source.is_some()) {
        (true, _) => spoken(&ui::text::PRESENT.into()),
        (false, true) => spoken(&text::EDIT_COPY.into()),
        (false, false) => spoken(&text::EDIT.into()),
    };
    let switch =
        move |_| if is_editing.get_untracked() { show.route.write().is_editing = false } else { show.edit() };
    let is_at_end =
        move || show.place.get() + 1 >= show.count() && show.parts_shown() > show.pauses_in(show.place.get());
    view! {
        <div class="hall" on:error:capture=on_error>
            <div class="urgent">
                {failure}
                {move || alert("alert error", &source.errors.read(), move || source.errors.set(Vec::new()))}
                {move || (!is_editing.get()).then(|| view! { <writing::Mistakes show /> })}
            </div>
            <slide::CurrentSlide show />
            {titles}
            <div class="keys" hidden=move || !help.get()>{key_list(&KEYS[..KEYS.len() - 1])}</div>
            <nav class="bar" aria-label=words(ui::text::PRESENT)>
                <a class="home" href=move || preferences.link_to(None) hidden=move || is_editing.get() || preferences.display.get().embed><img src=located("favicon.svg") alt="Tessellab" width="20" height="20" /></a>
                <button class="plain" aria-expanded=move || overview.get().to_string() on:click=move |_| toggle(overview)>{words(ui::text::KEYS_OVERVIEW)}</button>
                <button class="plain speaker">{words(ui::text::KEYS_NOTES)}</button>
                <button class="plain help" on:click=move |_| toggle(help)>{words(ui::text::KEYBOARD)}</button>
                <button class="plain" on:click=move |_| show.route.write().is_handout = true>{words(ui::text::PRINT)}</button>
                <packing::SaveMenu source />
                <button class="plain" on:click=switch>{edit_label}</button>
                <span class="counter">{move || spoken(&say!(ui::text::STEP_OF, show.place.get() + 1, show.count()))}</span>
                <IconButton icon=icons::BACK label=text::PREVIOUS disabled=Signal::derive(move || show.place.get() == 0 && show.pauses.get() == 0) press=move || show.go_back() />
                <IconButton icon=icons::FORWARD label=text::NEXT disabled=Signal::derive(is_at_end) press=move || show.advance() />
            </nav>
        </div>
    }
}
