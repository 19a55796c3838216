use leptos::prelude::*;
use web_sys::{HtmlCanvasElement, ImageBitmap};

use super::{gestures, viewport};
use crate::scene::{Camera, Canvas, Shape, paint};
use crate::session::{Event, Picture, Viewport};
use crate::ui::live::{Live, Topic};
use crate::ui::preferences::{Preferences, spoken};
use crate::ui::reactive::effect;

/// A card is a larger picture seen from this much further off, so its lines and dots are finer.
const CARD_DISTANCE: f64 = 1.6;

/// What a picture is shown on, which decides what the pointer may do to it.
#[derive(Clone, Copy, PartialEq)]
pub enum Surroundings {
    /// Its own page, where the wheel zooms.
    OwnPage,
    /// A page that scrolls, which the wheel goes on doing.
    ScrollingPage,
    /// A card: still, and without labels.
    Card,
}

/// A helper's picture, and the camera that saw it.
pub struct Bitmap {
    pub image: ImageBitmap,
    pub camera: Camera,
}

impl Drop for Bitmap {
    fn drop(&mut self) {
        self.image.close();
    }
}

/// A 2D canvas that shows a session.
#[component]
pub fn Stage(live: Live, on: Surroundings) -> impl IntoView {
    let layout = viewport::watch(live.stage);
    let preferences = Preferences::get();
    let is_card = on == Surroundings::Card;
    // A page may keep only a few WebGL contexts, and an embed may be one of many.
    let flatten = on == Surroundings::ScrollingPage;
    live.set_painting(flatten, !is_card);
    effect(move || {
        let layout = layout.get()?;
        let distance = if is_card { CARD_DISTANCE } else { 1.0 };
        live.send(Event::Viewport(Viewport {
            size: layout.size * distance,
            pixel_ratio: layout.pixel_ratio / distance,
            theme: preferences.theme.get(),
            language: preferences.language.get(),
            is_on_screen: layout.on_screen,
            reduced_motion: preferences.reduced_motion.get(),
            flatten,
        }));
        Some(())
    });
    if !is_card {
        effect(move || live.canvas.get().map(|canvas| gestures::attach(&canvas, live, on)));
    }
    let description = move || match live.watch(Topic::Report).status() {
        Some(status) if !is_card => spoken(&status.narration().message),
        _ => spoken(&live.tool.title.into()),
    };
    view! {
        <div class="stage" data-stage=(!is_card).then_some("") node_ref=live.stage>
            <canvas node_ref=live.canvas tabindex=(!is_card).then_some("0") role="img" aria-label=description></canvas>
        </div>
    }
}

pub fn paint_picture(
    picture: Picture,
    bitmap: Option<&Bitmap>,
    has_labels: bool,
    element: &HtmlCanvasElement,
) {
    let Picture { view, camera, scene, marks } = picture;
    let [width, height] = view.pixels();
    if [element.width(), element.height()] != [width, height] {
        element.set_width(width);
        element.set_height(height);
    }
    let Ok(Some(context)) = element.get_context("2d") else { return };
    let mut canvas = Canvas::new(context, [width, height], view.pixel_ratio);
    canvas.clear(view.ground());
    match (scene, bitmap) {
        (Some(mut scene), _) => {
            scene.layers.retain(|layer| has_labels || !matches!(layer.shape, Shape::Labels(..)));
            paint(&scene, &camera, view.theme, &mut canvas);
        }
        (None, Some(bitmap)) => canvas.place(&bitmap.image, &bitmap.camera, &camera),
        (None, None) => {}
    }
    paint(&marks, &camera, view.theme, &mut canvas);
}
