//! A control for each of a tool's settings.

use leptos::prelude::*;
use rand::TryRng;

use super::ramp::RampEditor;
use crate::decimal;
use crate::kit::common::{COUNT, TIME};
use crate::kit::{Effect, HAS_GPU_TOOLS, Kind, Setting, Takes};
use crate::ui::files::second_file_places;
use crate::ui::icons::{self, IconButton};
use crate::ui::live::Live;
use crate::ui::preferences::words;
use crate::ui::reactive::Memo;
use crate::ui::text;
use crate::words::Text;

/// A seed that is short enough to read out.
pub fn fresh_seed() -> u32 {
    rand::rngs::SysRng.try_next_u32().unwrap_or(0) % 1_000_000
}

pub fn roll_seed(live: Live, setting: &'static Setting) {
    live.change(setting, &fresh_seed().to_string());
}

pub(super) fn value_of(live: Live, setting: &'static Setting) -> Memo<String> {
    Memo::new(move |_| {
        let state = live.state();
        // The number of seeded points also counts those that have been added or given.
        let is_count = setting.name == COUNT.name() && setting.effect == Effect::Input;
        if is_count { state.point_count().to_string() } else { state.text(setting.name).to_owned() }
    })
}

/// The usual slider, and the one that is shown. That stays as it is for as long as it reaches the value, or it
/// would change under the pointer.
fn slider_of(live: Live, setting: &'static Setting, value: Memo<String>) -> Memo<([f64; 3], [f64; 3])> {
    Memo::new(move |before: Option<&([f64; 3], [f64; 3])>| {
        let usual = live.state().slider(setting);
        let value = decimal::parse(&value.read()).unwrap_or(0.0);
        let still_serves = |&(was_usual, shown): &([f64; 3], [f64; 3])| {
            was_usual == usual && (shown[0]..=shown[1]).contains(&value)
        };
        before.copied().filter(still_serves).unwrap_or_else(|| (usual, setting.slider_reaching(usual, value)))
    })
}

/// A picture of each preset.
fn gallery(live: Live, setting: &'static Setting) -> AnyView {
    let value = value_of(live, setting);
    let button = move |(name, label): (&'static str, Text)| {
        view! {
            <button aria-pressed=move || (value.get() == name).to_string() on:click=move |_| live.change(setting, name)>
                <img alt="" loading="lazy" src=crate::ui::browser::located(&format!("examples/{}-{name}.jpg", live.tool.id)) />
                {words(label)}
            </button>
        }
    };
    view! { <div class="gallery" role="group" aria-label=words(setting.label)>{setting.choices().into_iter().map(button).collect_view()}</div> }.into_any()
}

#[component]
pub fn Settings(live: Live) -> impl IntoView {
    let on_the_player =
        |setting: &Setting| setting.effect == Effect::Tap || (live.tool.clock && setting.name == TIME.name());
    let controls = move |group: &'static [Setting]| {
        let row = |setting: &'static Setting| view! { <div hidden=move || !live.state().heeds(setting)>{control(live, setting)}</div> };
        group.iter().filter(|setting| !on_the_player(setting)).map(row).collect_view()
    };
    let group = move |(place, group): (usize, &'static [Setting])| {
        match group[0].heading {
        None => controls(group).into_any(),
        Some(heading) => view! { <details class="group" open=place == 1><summary>{words(heading)}</summary>{controls(group)}</details> }.into_any(),
    }
    };
    view! {
        <div class="second-files">{(live.tool.takes != Takes::Mesh).then(|| second_file_places(live))}</div>
        {live.tool.settings.chunk_by(|_, next| next.heading.is_none()).enumerate().map(group).collect_view()}
    }
}

/// The controls of some settings, for a slide.
pub fn named_controls<'a>(live: Live, names: impl Iterator<Item = &'a str>) -> Vec<AnyView> {
    names.filter_map(|name| live.tool.setting(name.trim())).map(|setting| control(live, setting)).collect()
}

pub(super) fn control(live: Live, setting: &'static Setting) -> AnyView {
    let value = value_of(live, setting);
    let label = words(setting.label);
    let id = format!("setting-{}", setting.name);
    let typed = move |event: web_sys::Event| live.change(setting, &event_target_value(&event));
    let field = |control: AnyView| {
        view! { <div class="field" class:number=matches!(setting.kind, Kind::Number { .. })><label for=id.clone()>{label}</label>{control}</div> }.into_any()
    };
    let text_box = |hint: &'static str| {
        view! { <input type="text" id=id.clone() placeholder=hint autocomplete="off" spellcheck="false" prop:value=move || value.get() on:change=typed /> }
    };
    match setting.kind {
        Kind::Switch => view! {
            <label class="switch">
                <input type="checkbox" prop:checked=move || value.get() == "true"
                    on:change=move |event| live.change(setting, &event_target_checked(&event).to_string()) />
                {label}
            </label>
        }
        .into_any(),
        Kind::Number { .. } => {
            let slider = slider_of(live, setting, value);
            let [least, greatest, step] = [0, 1, 2].map(|part| move || crate::kit::spelling::written(slider.get().1[part]));
            // A slider cuts its value off at its ends, so that is set again, last, whenever they move.
            let position = move || (slider.track(), value.get()).1;
            let controls = view! {
                <input type="range" aria-label=label min=least max=greatest step=step prop:value=position on:input=typed />
                <input type="number" id=id.clone() step="any" prop:value=move || value.get() on:change=typed />
            };
            field(controls.into_any())
        }
        Kind::Choice([]) => field(text_box("x,y,z").into_any()),
        Kind::Colour | Kind::Ramp if !HAS_GPU_TOOLS => ().into_any(),
        Kind::Choice(choices) if choices.len() <= 3 => view! { <div class="field"><span class="label">{label}</span><Choices live setting /></div> }.into_any(),
        Kind::Preset(_) if HAS_GPU_TOOLS && live.peek().state().page_options().has_gallery => gallery(live, setting),
        Kind::Choice(_) | Kind::Preset(_) => {
            let own = Memo::new(move |_| setting.effect == Effect::Input && (live.state().own.is_some() || live.state().extras.packed.is_some()));
            let option = |(name, label): (&'static str, Text)| {
                view! { <option value=name prop:selected=move || !own.get() && value.get() == name>{words(label)}</option> }
            };
            let select = view! {
                <select id=id.clone() on:change=typed>
                    {setting.choices().into_iter().map(option).collect_view()}
                    <option disabled hidden prop:selected=move || own.get()>{words(text::YOUR_OWN)}</option>
                </select>
            };
            field(select.into_any())
        }
        Kind::Seed => {
            let roll = view! { <IconButton icon=icons::DICE label=text::ROLL press=move || roll_seed(live, setting) /> };
            field((text_box(""), roll).into_any())
        }
        Kind::Point => field(text_box("x,y").into_any()),
        Kind::Bounds => field(text_box("xmin,ymin,xmax,ymax").into_any()),
        Kind::List(_) => view! {
            <div class="field" hidden=move || value.read().is_empty()>
                <span class="label">{label}</span>
                <button on:click=move |_| live.change(setting, "")>{words(text::CLEAR)}</button>
            </div>
        }
        .into_any(),
        Kind::Colour => field(view! { <input type="color" id=id.clone() prop:value=move || format!("#{}", value.get()) on:input=typed /> }.into_any()),
        Kind::Ramp => view! { <RampEditor live setting /> }.into_any(),
    }
}

/// A row of buttons, one for each value of a choice.
#[component]
pub fn Choices(
    live: Live,
    setting: &'static Setting,
    /// A prop, because an attribute that is spread on a component goes on being updated after it has gone.
    #[prop(optional)]
    hidden: Signal<bool>,
) -> impl IntoView {
    let value = value_of(live, setting);
    let button = move |(name, label): (&'static str, Text)| {
        let pressed = move || (value.get() == name).to_string();
        view! { <button aria-pressed=pressed on:click=move |_| live.change(setting, name)>{words(label)}</button> }
    };
    view! {
        <div class="choices" hidden=hidden role="group" aria-label=words(setting.label)>{setting.choices().into_iter().map(button).collect_view()}</div>
    }
}
