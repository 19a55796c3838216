//! The page's end of the GPU module, which is fetched only here.

use std::rc::Rc;

use js_sys::{Function, Promise};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlCanvasElement;

use super::browser::{Listener, load_module};
use super::text;
use crate::jobs::BUILD;
use crate::words::Text;

#[wasm_bindgen]
extern "C" {
    /// The exports of `gpu/browser.rs`.
    pub type Module;
    #[wasm_bindgen(method)]
    fn build(this: &Module) -> String;
    #[wasm_bindgen(method)]
    fn open(this: &Module, canvas: &HtmlCanvasElement, try_webgpu: bool, on_lost: &Function) -> Promise;

    #[wasm_bindgen(method)]
    pub fn without_device(this: &Module, message: &JsValue) -> JsValue;

    pub type Screen;
    #[wasm_bindgen(method)]
    pub fn backend(this: &Screen) -> String;
    #[wasm_bindgen(method)]
    pub fn request(this: &Screen, message: &JsValue, reply: &JsValue);
    #[cfg(feature = "studio")]
    #[wasm_bindgen(method)]
    pub fn lab(this: &Screen, job: &[u8]) -> Promise;
    #[wasm_bindgen(method)]
    fn free(this: &Screen);
}

/// An open device and its canvas.
pub struct Device {
    pub screen: Screen,
    pub canvas: HtmlCanvasElement,
    _context_lost: Listener,
}

impl Drop for Device {
    fn drop(&mut self) {
        self.screen.free();
        self.canvas.remove();
    }
}

pub async fn load() -> Result<Module, Text> {
    let module: Module = load_module("web-gpu").await.map_err(|_| text::GPU_NOT_LOADED)?.unchecked_into();
    if module.build() == BUILD { Ok(module) } else { Err(text::OUTDATED) }
}

pub async fn open(try_webgpu: bool, on_lost: Rc<dyn Fn()>) -> Result<Device, Text> {
    let module = load().await?;
    for try_webgpu in [true, false].into_iter().skip(usize::from(!try_webgpu)) {
        // A canvas keeps its first kind of context, so each try gets a new one.
        let canvas: HtmlCanvasElement = document().create_element("canvas").unwrap_throw().unchecked_into();
        let [lost, also_lost] = [on_lost.clone(), on_lost.clone()];
        let on_lost = Closure::<dyn Fn()>::new(move || lost()).into_js_value();
        if let Ok(screen) = JsFuture::from(module.open(&canvas, try_webgpu, on_lost.unchecked_ref())).await {
            let _context_lost =
                Listener::new(&canvas, "webglcontextlost", move |_: web_sys::Event| also_lost());
            return Ok(Device { screen: screen.unchecked_into(), canvas, _context_lost });
        }
    }
    Err(text::NO_GPU)
}
