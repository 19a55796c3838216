use js_sys::Array;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{IntersectionObserver, IntersectionObserverEntry, ResizeObserver};

use crate::geometry::Point;
use crate::ui::browser::listen;
use crate::ui::reactive::{Memo, effect};

/// How an element appears on the screen.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    /// In CSS pixels.
    pub size: Point,
    pub pixel_ratio: f64,
    pub on_screen: bool,
}

struct Observers(
    ResizeObserver,
    IntersectionObserver,
    #[expect(dead_code, reason = "kept alive")] Closure<dyn Fn(Array)>,
);

impl Drop for Observers {
    fn drop(&mut self) {
        self.0.disconnect();
        self.1.disconnect();
    }
}

/// Follows an element, once it is mounted.
pub fn watch(node: NodeRef<Div>) -> Memo<Option<Layout>> {
    let on_screen = RwSignal::new(true);
    let resized = Trigger::new();
    // Moving to another monitor or zooming the page changes the pixel ratio alone.
    listen(&window(), "resize", move |_: web_sys::Event| resized.notify());
    effect(move || {
        let element = node.get()?;
        let callback = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            match entries.at(-1).dyn_into::<IntersectionObserverEntry>() {
                Ok(entry) => on_screen.set(entry.is_intersecting()),
                Err(_) => resized.notify(),
            }
        });
        let function = callback.as_ref().unchecked_ref();
        let sizes = ResizeObserver::new(function).ok()?;
        let sightings = IntersectionObserver::new(function).ok()?;
        sizes.observe(&element);
        sightings.observe(&element);
        Some(Observers(sizes, sightings, callback))
    });
    Memo::new(move |_| {
        resized.track();
        let element = node.get()?;
        let size =
            Point::from([element.client_width(), element.client_height()].map(|side| side.max(1).into()));
        Some(Layout { size, pixel_ratio: window().device_pixel_ratio(), on_screen: on_screen.get() })
    })
}
