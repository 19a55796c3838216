//! Reading a decimal number at little cost to the page. The standard parser and its tables would be a fortieth of
//! a lesson's download, so there the browser's is used. Both round correctly, and so agree.

#[cfg(not(all(target_arch = "wasm32", feature = "web")))]
pub(crate) fn parse(text: &str) -> Option<f64> {
    text.parse().ok()
}

#[cfg(all(target_arch = "wasm32", feature = "web"))]
pub(crate) fn parse(text: &str) -> Option<f64> {
    // JavaScript would also read an empty text, spaces and `0x10` as numbers.
    let is_decimal = !text.is_empty() && text.bytes().all(|byte| b"0123456789+-.eE".contains(&byte));
    Some(wasm_bindgen::JsValue::from(text).unchecked_into_f64())
        .filter(|number| is_decimal && !number.is_nan())
}
