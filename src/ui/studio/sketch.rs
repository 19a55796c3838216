//! A picture that is no tool's run: a scene on a canvas, which may take taps.

use leptos::html::{Canvas as CanvasElement, Div};
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::geometry::{Bounds, Point};
use crate::kit::Scene;
use crate::scene::{Camera, Canvas, paint};
use crate::ui::picture::watch;
use crate::ui::preferences::Preferences;
use crate::ui::reactive::effect;

/// A tap may be this many pixels off.
const REACH: f64 = 26.0;

/// `draw` is given the canvas's size. `tap` is given a place and a reach in the plane.
#[component]
pub fn Sketch(
    draw: Box<dyn Fn(Point) -> (Scene, Bounds)>,
    #[prop(into)] description: Signal<String>,
    #[prop(optional)] tap: Option<Callback<(Point, f64)>>,
    /// Whether it is the page's main picture.
    is_stage: bool,
) -> impl IntoView {
    let theme = Preferences::get().theme;
    let (stage, element) = (NodeRef::<Div>::new(), NodeRef::<CanvasElement>::new());
    let layout = watch(stage);
    let shown = StoredValue::new(None::<Camera>);
    effect(move || {
        let (layout, element) = layout.get().zip(element.get())?;
        let (scene, bounds) = draw(layout.size);
        let camera = Camera::on_screen(bounds, layout.size);
        shown.set_value(Some(camera));
        let [width, height] =
            [layout.size.x, layout.size.y].map(|side| (side * layout.pixel_ratio).round() as u32);
        element.set_width(width);
        element.set_height(height);
        let mut canvas = Canvas::new(element.get_context("2d").ok()??, [width, height], layout.pixel_ratio);
        canvas.clear(Some(theme.get()));
        paint(&scene, &camera, theme.get(), &mut canvas);
        Some(())
    });
    let on_click = move |event: MouseEvent| {
        if let Some((tap, camera)) = tap.zip(shown.get_value()) {
            tap.run((
                camera.to_plane(Point::new(event.offset_x().into(), event.offset_y().into())),
                REACH / camera.scale,
            ));
        }
    };
    view! {
        <div class="stage sketch" data-stage=is_stage.then_some("") node_ref=stage>
            <canvas node_ref=element role="img" aria-label=description on:click=on_click></canvas>
        </div>
    }
}
