//! All the slides on one page, to be printed. The helpers draw each picture as they would for an export.

use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Url;

use super::route::Route;
use super::slide::whole_html;
use super::text;
use crate::course::lecture::{Lecture, Slide};
use crate::formats::Format;
use crate::geometry::Point;
use crate::jobs::Parcel;
use crate::scene::{Camera, Theme};
use crate::session::{Answer, Job, Response, Task, View};
use crate::tools::link;
use crate::ui;
use crate::ui::helper::Helper;
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::{Memo, effect};
use crate::words::{Language, Message, say};

/// In CSS pixels. Lines and labels keep their sizes, so a small picture prints legibly.
const SIZE: Point = Point::new(520.0, 390.0);
const PIXEL_RATIO: f64 = 2.0;

/// Whether the GPU draws a link's picture, and the job that does.
fn drawing_job(address: &str, has_caption: bool, language: Language) -> (bool, Task) {
    let state = link::read(address).state;
    let is_on_gpu = state.as_ref().is_some_and(|state| state.tool.gpu);
    let camera = state.and_then(|state| state.window).map(|window| Camera::with_margin(window, SIZE, 0.0));
    let theme = Theme::Light;
    let view = View {
        camera,
        size: SIZE,
        pixel_ratio: PIXEL_RATIO,
        theme,
        language,
        moment: 1.0,
        backdrop: is_on_gpu,
        flatten: is_on_gpu,
    };
    let link = address.to_owned();
    (
        is_on_gpu,
        if is_on_gpu {
            Task::Show(link, view)
        } else {
            Task::Export { link, view, kind: Format::Svg.into(), has_caption }
        },
    )
}

/// The address of a drawing, or of a bitmap's pixels.
fn address_of(picture: &JsValue) -> Option<String> {
    let Some(bitmap) = picture.dyn_ref::<web_sys::ImageBitmap>() else {
        return Url::create_object_url_with_blob(picture.dyn_ref()?).ok();
    };
    let canvas: web_sys::HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(bitmap.width());
    canvas.set_height(bitmap.height());
    let context: web_sys::CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_image_bitmap(bitmap, 0.0, 0.0).ok()?;
    canvas.to_data_url_with_type("image/jpeg").ok()
}

#[component]
pub fn Handout(lecture: Lecture, route: RwSignal<Route>, is_drawing: RwSignal<bool>) -> impl IntoView {
    let language = Preferences::get().language.get_untracked();
    // A question's picture goes without its narration, which may give the answer away.
    let jobs_of = |slide: &Slide| {
        Vec::from_iter(
            slide.pictures.iter().map(|address| drawing_job(address, slide.question_count() == 0, language)),
        )
    };
    let jobs: Vec<(bool, Task)> = lecture.slides.iter().flat_map(jobs_of).collect();
    let total = jobs.len();
    let drawn = RwSignal::new(Vec::<Result<String, Message>>::new());
    let receive = move |Parcel(response, attached): Parcel<Response>| {
        let picture = match response.answer {
            Answer::Progress(_) => return,
            Answer::Failed(message) => Err(message),
            _ => Ok(address_of(&attached).unwrap_or_default()),
        };
        drawn.try_update(|drawn| drawn.extend((drawn.len() == response.id as usize).then_some(picture)));
    };
    let mut helpers = [None, None];
    let mut sent = 0;
    effect(move || {
        let done = drawn.read().len();
        is_drawing.set(done < total);
        if let Some((is_on_gpu, task)) = jobs.get(done).filter(|_| done == sent) {
            let start = || Helper::start(*is_on_gpu, None, Rc::new(receive));
            helpers[usize::from(*is_on_gpu)]
                .get_or_insert_with(start)
                .send(Job { id: done as u32, task: task.clone() }, JsValue::NULL);
            sent += 1;
        }
    });
    on_cleanup(move || _ = is_drawing.try_set(false));

    let picture = move |place: usize| {
        let picture = Memo::new(move |_| drawn.read().get(place).cloned());
        move || match picture.get()? {
            Ok(address) => Some(view! { <img src=address alt="" /> }.into_any()),
            Err(failure) => Some(view! { <p class="alert error">{spoken(&failure)}</p> }.into_any()),
        }
    };
    let mut places = 0..;
    let section = |slide: &Slide| {
        let pictures = places.by_ref().take(slide.pictures.len()).map(picture).collect_view();
        view! { <section data-pictures=slide.pictures.len()><div inner_html=whole_html(slide)></div>{pictures}</section> }
    };
    let answers = |(number, slide): (usize, &Slide)| {
        let key = slide.answer_key();
        (!key.is_empty()).then(|| format!("<h3>{number}. {}</h3>{key}", slide.title_html))
    };
    let key: String = (1..).zip(&lecture.slides).filter_map(answers).collect();
    let has_key = RwSignal::new(false);
    let lacks_questions = key.is_empty();
    view! {
        <div class="handout">
            <div class="bar">
                <button on:click=move |_| route.write().is_handout = false>{words(text::BACK_TO_SLIDES)}</button>
                <span role="status" hidden=move || !is_drawing.get()>{move || spoken(&say!(text::HANDOUT, drawn.read().len(), total))}</span>
                <label class="switch" hidden=lacks_questions>
                    <input type="checkbox" on:change=move |event| has_key.set(event_target_checked(&event)) />
                    {words(text::ANSWER_KEY)}
                </label>
                <button class="primary" disabled=is_drawing on:click=|_| _ = window().print()>{words(ui::text::PRINT)}</button>
            </div>
            <main>{lecture.slides.iter().map(section).collect_view()}</main>
            <aside class="answer-key" hidden=move || !has_key.get()>
                <h2>{words(text::ANSWER_KEY)}</h2>
                <div class="prose" inner_html=key></div>
            </aside>
        </div>
    }
}
