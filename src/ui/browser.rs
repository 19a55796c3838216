//! Browser calls that several components need. What is set up here ends with its component.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AddEventListenerOptions, Blob, Element, Event, EventTarget, HtmlAnchorElement, Response, Url};

use super::reactive::effect;

/// An event listener, which is removed when this is dropped.
pub struct Listener(EventTarget, &'static str, Closure<dyn Fn(Event)>);

impl Listener {
    pub fn new<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(E) + 'static) -> Self {
        Self::boxed(target, name, Box::new(move |event| handle(event.unchecked_into())))
    }

    fn boxed(target: &EventTarget, name: &'static str, handle: Box<dyn Fn(Event)>) -> Self {
        let closure = Closure::wrap(handle);
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        let callback = closure.as_ref().unchecked_ref();
        target.add_event_listener_with_callback_and_add_event_listener_options(name, callback, &options).ok();
        Self(target.clone(), name, closure)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.0.remove_event_listener_with_callback(self.1, self.2.as_ref().unchecked_ref()).ok();
    }
}

pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(E) + 'static) {
    StoredValue::new_local(Listener::new(target, name, handle));
}

/// Calls a function before the next frame, unless the calling effect runs again first.
pub fn next_frame(work: impl FnOnce() + 'static) {
    if let Ok(handle) = request_animation_frame_with_handle(work) {
        on_cleanup(move || handle.cancel());
    }
}

/// Calls a function after some milliseconds, unless the calling effect runs again first.
pub fn after(milliseconds: f64, work: impl FnOnce() + 'static) {
    if let Ok(handle) = set_timeout_with_handle(work, Duration::from_millis(milliseconds as u64)) {
        on_cleanup(move || handle.clear());
    }
}

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn media_query(query: &str) -> Signal<bool> {
    let matches = RwSignal::new(false);
    if let Ok(Some(list)) = window().match_media(query) {
        matches.set(list.matches());
        listen(&list.clone(), "change", move |_: Event| matches.set(list.matches()));
    }
    matches.into()
}

/// Sets or removes an attribute of the root element.
pub fn set_root(name: &str, value: Option<&str>) {
    if let Some(root) = document().document_element() {
        value.map_or_else(|| root.remove_attribute(name), |value| root.set_attribute(name, value)).ok();
    }
}

/// The element that fits a selector and is, or holds, an event's target.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn comes_from(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// Calls a function when the user presses outside an element, or presses Escape.
pub fn on_dismissal(selector: &'static str, dismiss: Callback<()>) {
    listen(&window(), "pointerdown", move |event: Event| {
        if !comes_from(&event, selector) {
            dismiss.run(());
        }
    });
    listen(&window(), "keydown", move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" {
            dismiss.run(());
        }
    });
}

/// Where the page scrolls, as on a phone, brings an element up to just under the picture. `scrollIntoView` would
/// scroll an embed's host as well.
pub fn bring_into_view(element: &Element) {
    let root = document().document_element().and_then(|root| window().get_computed_style(&root).ok()?);
    let padding = root.and_then(|style| style.get_property_value("scroll-padding-top").ok());
    let covered = js_sys::parse_float(&padding.unwrap_or_default());
    if !covered.is_nan() {
        window().scroll_by_with_x_and_y(0.0, element.get_bounding_client_rect().top() - covered);
    }
}

/// Where a file is, if the page is one that `one-file.js` made. Only the studio can be such a page.
pub fn bundled(name: &str) -> Option<String> {
    let files =
        cfg!(feature = "studio").then(|| js_sys::Reflect::get(&window(), &"tessellabFiles".into()))?;
    js_sys::Reflect::get(&files.ok().filter(JsValue::is_object)?, &name.into()).ok()?.as_string()
}

/// The address of a file that any build may answer for, such as a picture or a text.
pub fn located(name: &str) -> String {
    bundled(name).unwrap_or_else(|| name.to_owned())
}

/// The address of one of the app's files that has no hash in its name.
pub fn asset(name: &str) -> String {
    if let Some(address) = bundled(name) {
        return address;
    }
    let page = window().location().href().unwrap_or_default();
    Url::new_with_base(&format!("{name}?v={}", crate::jobs::BUILD), &page)
        .map(|url| url.href())
        .unwrap_or_default()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    pub fn import_script(url: &str) -> js_sys::Promise;

    type Script;
    #[wasm_bindgen(method, js_name = default)]
    fn initialise(this: &Script, options: &JsValue) -> js_sys::Promise;
}

/// The exports of another of the app's wasm modules, once it has been fetched and started.
pub async fn load_module(name: &str) -> Result<JsValue, JsValue> {
    let script: Script = JsFuture::from(import_script(&asset(&format!("{name}.js")))).await?.unchecked_into();
    let options = js_sys::Object::new();
    js_sys::Reflect::set(&options, &"module_or_path".into(), &asset(&format!("{name}_bg.wasm")).into())?;
    JsFuture::from(script.initialise(&options)).await?;
    Ok(script.into())
}

/// The text of one of the app's files, which follows its name. It is empty until it has come, and nothing if
/// it cannot be had.
pub fn fetched(name: impl Fn() -> Option<String> + 'static) -> ReadSignal<Option<String>> {
    fetched_by(Box::new(name))
}

fn fetched_by(name: Box<dyn Fn() -> Option<String>>) -> ReadSignal<Option<String>> {
    let (text, set_text) = signal(Some(String::new()));
    let wanted = StoredValue::new(None);
    effect(move || {
        wanted.set_value(name());
        let Some(name) = wanted.get_value() else { return };
        spawn_local(async move {
            let body = fetch_text(&name).await;
            if wanted.try_get_value() == Some(Some(name)) {
                set_text.set(body);
            }
        });
    });
    text
}

pub async fn fetch_text(address: &str) -> Option<String> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(&located(address))).await.ok()?.unchecked_into();
    JsFuture::from(response.ok().then(|| response.text().ok())??).await.ok()?.as_string()
}

/// The page's address without its fragment.
pub fn page() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
}

pub fn download(blob: &Blob, name: &str) {
    let (Ok(url), Ok(link)) = (Url::create_object_url_with_blob(blob), document().create_element("a")) else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari asks before it saves, and needs the address until it has its answer.
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
}
