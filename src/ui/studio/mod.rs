//! The pages on which code is written. Only the `studio` module holds them.

mod editor;
mod file_drop;
mod shader_lab;
mod storage;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::browser::asset;
use crate::tools::link::Link;

/// Takes over the document, which the plain page has left empty.
#[wasm_bindgen]
pub fn show() {
    super::start();
}

/// The page that the address names, once its stylesheet has come. `opened` changes with each link that is followed.
pub fn page(opened: ReadSignal<Link>) -> AnyView {
    let is_styled = RwSignal::new(false);
    view! {
        <link rel="stylesheet" href=asset("studio.css") on:load=move |_| is_styled.set(true) on:error=move |_| is_styled.set(true) />
        {move || is_styled.get().then(|| view! { <shader_lab::ShaderLab opened /> })}
    }
    .into_any()
}
