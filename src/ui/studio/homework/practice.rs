//! A round of one tool's exercises, each checked at once. The link holds the seed and the answers.

use leptos::prelude::*;

use super::question::Question;
use super::text;
use crate::course::homework::{self, Attempt, Subject, link_encoded, link_value};
use crate::kit::Tool;
use crate::kit::exercise::Response;
use crate::random::seed_from_text;
use crate::tools::link::{self, Link};
use crate::ui;
use crate::ui::address::EXERCISES;
use crate::ui::panel::fresh_seed;
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::Memo;
use crate::ui::studio::frame::{Steps, Top, follow_with_address, followed};
use crate::words::{Argument, say};

const ROUND: usize = 6;

#[component]
pub fn PracticePage(opened: ReadSignal<Link>) -> impl IntoView {
    let link = followed(EXERCISES, opened);
    move || {
        let link = link.get();
        let tool = link::read(&link)
            .state
            .map(|state| state.tool)
            .filter(|tool| !homework::generators(tool).is_empty());
        untrack(|| match tool {
            Some(tool) => round(tool, &link),
            None => {
                let names = Subject::all()
                    .filter(|subject| matches!(subject, Subject::Exercises(_)))
                    .map(Subject::name);
                super::refusal(say!(text::NO_EXERCISES, Vec::from_iter(names).join(", ")))
            }
        })
    }
}

fn round(tool: &'static Tool, link: &str) -> AnyView {
    let preferences = Preferences::get();
    let seed_text = link_value(link, "seed").unwrap_or_else(|| fresh_seed().to_string());
    let seed = seed_from_text(&seed_text);
    let blank = Attempt::blank(String::new(), ROUND);
    // Only answers that have been checked are in it.
    let attempt = RwSignal::new(
        link_value(link, "answers").and_then(|answers| blank.with_answers(&answers)).unwrap_or(blank),
    );
    let is_checked = move |place: usize| attempt.read().responses[place] != Response::Blank;
    let place = RwSignal::new((0..ROUND).find(|&place| !is_checked(place)).unwrap_or(0));
    let keys = move || {
        format!(
            "&practice=true&{EXERCISES}&seed={}&answers={}",
            link_encoded(&seed_text),
            attempt.read().answers()
        )
    };
    follow_with_address(EXERCISES, tool.id, keys);
    let forms =
        StoredValue::new(Vec::from_iter((0..ROUND).map(|place| homework::exercise(tool, seed, place).form)));
    let mark = move |place: usize| forms.read_value()[place].mark(&attempt.read().responses[place]);
    let score = move || {
        say!(
            text::SO_FAR,
            Argument::Number((0..ROUND).map(mark).sum(), 2),
            (0..ROUND).filter(|&place| is_checked(place)).count()
        )
    };
    let step = move |own: usize| {
        view! {
            <button class:solved=move || mark(own) == 1.0 class:missed={move || is_checked(own) && mark(own) < 1.0} aria-current=move || (place.get() == own).then_some("step") on:click=move |_| place.set(own)>{own + 1}</button>
        }
    };
    let next_seed = fresh_seed();
    let question = move || {
        let own = place.get();
        let pending = RwSignal::new(attempt.read_untracked().responses[own].clone());
        let is_revealed = Memo::new(move |_| is_checked(own));
        let heading = say!(homework::text::ABOUT_FILE, tool.title, say!(text::QUESTION, own + 1, ROUND));
        view! {
            <Question exercise=homework::exercise(tool, seed, own) heading response=Memo::new(move |_| pending.get()) respond=move |response| pending.set(response) is_revealed>
                <button class="primary" hidden=move || is_revealed.get() disabled=move || *pending.read() == Response::Blank on:click=move |_| attempt.write().responses[own] = pending.get()>{words(text::CHECK)}</button>
                <button class:primary=move || is_revealed.get() hidden=own + 1 == ROUND on:click=move |_| place.set(own + 1)>{words(text::NEXT)}</button>
                <a class="primary" hidden=move || own + 1 != ROUND || !is_revealed.get() href=move || format!("{}&practice=true&{EXERCISES}&seed={next_seed}", preferences.link_to_page(tool.id))>{words(text::NEW_ROUND)}</a>
                <a href=move || preferences.link_to_page(tool.id)>{words(text::TO_LESSON)}</a>
            </Question>
        }
    };
    view! {
        <div class="studio homework">
            <Top title=ui::text::EXERCISES />
            <Steps label=text::QUESTIONS current=place>{(0..ROUND).map(step).collect_view()}<span class="hint">{move || spoken(&score())}</span></Steps>
            {question}
        </div>
    }
    .into_any()
}
