//! `run` of the ES module, which the worker's module exports because it holds the tools.

use wasm_bindgen::prelude::*;

use super::to_json;
use crate::kit::{Error, Outcome};
use crate::tools::link;

/// The JSON result of a link, as text.
#[wasm_bindgen]
pub fn run(text: &str) -> Result<String, JsError> {
    let thrown = |error: Error| JsError::new(&error.message().to_string());
    let link = link::read(text);
    link.errors.into_iter().next().map_or(Ok(()), |error| Err(thrown(error)))?;
    let state =
        link.state.ok_or_else(|| JsError::new("The link names no tool, as #/dungeon?seed=7 does."))?;
    if state.tool.gpu {
        let id = state.tool.id;
        return Err(JsError::new(&format!("{id} draws a picture on the GPU, and has no JSON result.")));
    }
    let outcome = Outcome::of(&state, &mut |_| {}).map_err(thrown)?;
    Ok(String::from_utf8(to_json(&outcome))?)
}
