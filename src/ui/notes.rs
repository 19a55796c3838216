//! What a run says beside its picture: figures, remarks, the legend, tables and plots.

use std::fmt::Write;

use leptos::prelude::*;

use super::live::{Live, Topic};
use super::preferences::{Preferences, spoken, words};
use super::reactive::Memo;
use super::text;
use crate::decimal;
use crate::geometry::Point;
use crate::kit::{Note, common};
use crate::scene::{Ink, Swatch, path_data};
use crate::words::{Argument, Message};

/// Shows the notes of the current step that `show` has a view for.
fn each_note(live: Live, show: fn(&Note) -> Option<AnyView>) -> impl IntoView {
    move || {
        live.watch(Topic::Report)
            .status()
            .iter()
            .flat_map(|status| &status.notes)
            .filter_map(show)
            .collect_view()
    }
}

#[component]
pub fn Figures(live: Live) -> impl IntoView {
    let figure = |note: &Note| {
        let Note::Figure(name, value) = note else { return None };
        Some(view! { <div><dt>{spoken(name)}</dt><dd>{spoken(value)}</dd></div> }.into_any())
    };
    view! { <dl class="figures">{each_note(live, figure)}</dl> }
}

#[component]
pub fn Remarks(live: Live) -> impl IntoView {
    let remark = |note: &Note| {
        let Note::Remark(remark) = note else { return None };
        Some(view! { <p>{spoken(remark)}</p> }.into_any())
    };
    view! { <div class="remarks">{each_note(live, remark)}</div> }
}

/// The tables and the plots.
#[component]
pub fn Charts(live: Live) -> impl IntoView {
    each_note(live, |note| match note {
        Note::Table { head, rows, active } => Some(table(head, rows, *active)),
        Note::Plot { title, values, at } => match title.arguments_of(common::HISTOGRAM) {
            Some(labels) => Some(histogram(labels, values, *at)),
            None => plot(title, values, *at),
        },
        _ => None,
    })
}

fn table(head: &[Message], rows: &[Vec<Message>], active: Option<usize>) -> AnyView {
    let head = head.iter().map(|cell| view! { <th scope="col">{spoken(cell)}</th> }).collect_view();
    let rows = rows.iter().enumerate().map(|(place, row)| {
        let cells = row.iter().map(|cell| view! { <td>{spoken(cell)}</td> }).collect_view();
        view! { <tr aria-current=(active == Some(place)).then_some("step")>{cells}</tr> }
    });
    view! { <table class="trace"><thead><tr>{head}</tr></thead><tbody>{rows.collect_view()}</tbody></table> }
        .into_any()
}

fn plot(title: &Message, values: &[f64], at: usize) -> Option<AnyView> {
    let value = *values.get(at)?;
    let (low, high) =
        values.iter().fold((value, value), |(low, high), &value| (low.min(value), high.max(value)));
    let place = |k: usize| {
        let height = if high > low { (values[k] - low) / (high - low) } else { 0.5 };
        Point::new(6.0 + 288.0 * k as f64 / (values.len() - 1).max(1) as f64, 56.0 - 50.0 * height)
    };
    let line = |last: usize| {
        (0..last).step_by(values.len() / 300 + 1).chain([last]).map(place).fold(
            String::new(),
            |mut text, p| {
                write!(text, "{},{} ", decimal::fixed(p.x, 1), decimal::fixed(p.y, 1)).ok();
                text
            },
        )
    };
    let number = |value: f64| Argument::from(value).to_text(Preferences::get().language.get());
    let view = view! {
        <figure class="plot">
            <figcaption>{spoken(title)}<b>{number(value)}</b></figcaption>
            <svg viewBox="0 0 300 62" aria-hidden="true">
                <polyline class="whole" points=line(values.len() - 1) />
                <polyline points=line(at) />
                <circle cx=decimal::plain(place(at).x) cy=decimal::plain(place(at).y) r="4" />
            </svg>
            <div class="axis"><span>{number(high)}</span><span>{number(low)}</span></div>
        </figure>
    };
    Some(view.into_any())
}

/// `labels` are the title and the two ends of the axis. The first `poor` bars are marked.
fn histogram(labels: &[Argument], counts: &[f64], poor: usize) -> AnyView {
    let language = Preferences::get().language.get();
    let label = |place: usize| labels[place].to_text(language);
    let most = counts.iter().fold(1.0, |most, &count| count.max(most)) as usize;
    let bar = |(place, &count): (usize, &f64)| {
        // Rounding up keeps a single triangle visible.
        let height = format!("height:{}%", (100 * count as usize).div_ceil(most));
        view! { <i class=(place < poor).then_some("poor") style=height title=Argument::from(count as usize).to_text(language) /> }
    };
    let bars = counts.iter().enumerate().map(bar).collect_view();
    let view = view! {
        <figure class="plot histogram">
            <figcaption>{label(0)}</figcaption>
            <div class="bars">{bars}</div>
            <div class="axis"><span>{Argument::from(most).to_text(language)}</span><span>"0"</span></div>
            <div class="ends"><span>{label(1)}</span><span>{label(2)}</span></div>
        </figure>
    };
    view.into_any()
}

#[component]
pub fn Legend(live: Live) -> impl IntoView {
    let legend = Memo::new(move |_| {
        live.watch(Topic::Report).status().map(|status| status.legend.clone()).unwrap_or_default()
    });
    let entries = move || {
        legend
            .read()
            .iter()
            .map(|(swatch, name)| view! { <li>{sample(*swatch)}{spoken(name)}</li> })
            .collect_view()
    };
    view! { <ul class="legend" aria-label=words(text::LEGEND)>{entries}</ul> }
}

fn sample(swatch: Swatch) -> impl IntoView {
    let (pieces, pen) = swatch.sample(Point::new(10.0, 10.0), Preferences::get().theme.get());
    let colour = |ink: Option<Ink>| {
        ink.map_or("none".to_owned(), |ink| format!("{}{:02x}", ink.colour, (ink.opacity * 255.0) as u8))
    };
    let dashes = if pen.dashed { "3 3" } else { "none" };
    let style = format!(
        "fill:{};stroke:{};stroke-width:{};stroke-dasharray:{dashes}",
        colour(pen.fill),
        colour(pen.stroke),
        decimal::plain(pen.width)
    );
    // A dark line that is drawn on a light map in either theme needs a piece of that map behind it.
    let is_dark = |ink: Ink| ink.colour.0.iter().all(|&channel| channel < 0x70);
    let is_map_ink =
        matches!(swatch, Swatch::Line(_) | Swatch::Mark(..)) && pen.stroke.or(pen.fill).is_some_and(is_dark);
    let is_on_light = is_map_ink && Preferences::get().theme.get() == crate::scene::Theme::Dark;
    view! { <svg viewBox="0 0 20 20" aria-hidden="true" class:on-light=is_on_light><path d=path_data(&pieces) style=style /></svg> }
}
