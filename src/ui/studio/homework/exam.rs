//! An assignment's exercises on paper, in several variants. The key is a page of its own, so it is never printed with them.

use leptos::prelude::*;

use super::question::coordinate_list;
use super::{link_to, marks, text};
use crate::course::homework::{Assignment, link_value, moodle};
use crate::kit::exercise::{Exercise, letter, listed};
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::studio::frame::follow_with_address;
use crate::ui::{self, address};
use crate::words::{Language, say};

const USUAL_VARIANTS: usize = 4;
const MAX_VARIANTS: usize = 12;

pub fn page(assignment: Assignment, link: &str, is_key: bool) -> AnyView {
    let language = Preferences::get().language;
    let read = |text: String| text.parse().unwrap_or(USUAL_VARIANTS).clamp(1, MAX_VARIANTS);
    let variants = RwSignal::new(read(link_value(link, "variants").unwrap_or_default()));
    let has_labs = assignment.labs().next().is_some();
    let assignment = StoredValue::new(assignment);
    let view_of =
        move |is_key: bool| format!("{}&variants={}", if is_key { "key" } else { "exam" }, variants.get());
    follow_with_address(address::HOMEWORK, address::HOMEWORK, move || {
        format!("{}&view={}", assignment.read_value().keys(), view_of(is_key))
    });
    view! {
        <div class="handout exam">
            <header class="bar">
                <button on:click=|_| _ = window().history().and_then(|history| history.back())>{words(text::BACK)}</button>
                <a href=move || link_to(&assignment.read_value(), &view_of(!is_key))>{words(if is_key { text::EXAM } else { text::KEY })}</a>
                <label class="tick">{words(text::VARIANTS)}<input type="number" min="1" max=MAX_VARIANTS prop:value=variants on:change=move |event| variants.set(read(event_target_value(&event))) /></label>
                <span class="hint" hidden=!has_labs>{words(text::NO_LABS_ON_PAPER)}</span>
                <button class="primary" on:click=|_| _ = window().print()>{words(ui::text::PRINT)}</button>
            </header>
            <main>{move || (0..variants.get()).map(|variant| sheet(&assignment.read_value(), variant, is_key, language.get())).collect_view()}</main>
        </div>
    }
    .into_any()
}

fn sheet(assignment: &Assignment, variant: usize, is_key: bool, language: Language) -> AnyView {
    // No student's key has a space, so no student has seen these inputs.
    let seed = assignment.seed_for(&format!("exam {variant}"));
    let exercises =
        assignment.items().into_iter().filter_map(|item| Some((item.exercise(seed)?, item.task.weight)));
    let question = |(place, (exercise, weight)): (usize, (Exercise, f64))| {
        let choices = exercise.form.choices();
        let offered = (!choices.is_empty())
            .then(|| spoken(&say!(text::OUT_OF, listed(choices.iter().map(|choice| choice.label.clone())))));
        let answer = match is_key {
            true => view! { <p>{spoken(&moodle::solution(&exercise))}</p> }.into_any(),
            false => view! { <p>{spoken(&exercise.form.instruction())}" "{offered}</p><p class="blank">{words(text::ANSWER_LINE)}</p> }.into_any(),
        };
        view! {
            <section data-pictures="1">
                <div>
                    <h2>{place + 1}". "<small>{spoken(&marks(weight))}</small></h2>
                    <p>{spoken(&exercise.prompt)}</p>
                    {coordinate_list(&exercise)}
                    {answer}
                </div>
                <figure inner_html=moodle::picture(&exercise, is_key, language)></figure>
            </section>
        }
    };
    view! {
        <article>
            <h1>{assignment.title_or_default(language).to_owned()}" · "{spoken(&say!(text::VARIANT, letter(variant)))}{is_key.then(|| format!(" · {}", text::KEY.get(language)))}</h1>
            <p class="blank" hidden=is_key>{words(text::NAME_LINE)}</p>
            {exercises.enumerate().map(question).collect_view()}
        </article>
    }
    .into_any()
}
