//! Gives the browser a turn between two pieces of work.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Function, milliseconds: f64);
}

/// A hidden tab's timers fire once a second or less, so there a message wakes the task instead. A visible tab
/// uses a timer, which lets the processor rest.
pub(super) async fn next_task() {
    let is_hidden = web_sys::window().and_then(|window| window.document()).is_some_and(|page| page.hidden());
    let channel = is_hidden.then(MessageChannel::new).and_then(Result::ok);
    let woken = Promise::new(&mut |resolve, _| match &channel {
        Some(channel) => {
            channel.port1().set_onmessage(Some(&resolve));
            channel.port2().post_message(&JsValue::NULL).ok();
        }
        None => set_timeout(&resolve, 0.0),
    });
    JsFuture::from(woken).await.ok();
    channel.inspect(|channel| channel.port1().close());
}

pub(super) async fn sleep(milliseconds: f64) {
    JsFuture::from(Promise::new(&mut |resolve, _| set_timeout(&resolve, milliseconds))).await.ok();
}
