//! Reading and writing decimal numbers at little cost to the page. The standard library's code and tables for them
//! would be a twentieth of a lesson's download, so there the browser's are used. Both are exact, and so agree.
//!
//! One `{}` of an `f64` in the page's code, or one `clamp` with variable bounds, brings the standard code back.
#![allow(dead_code, reason = "the algorithms alone need only a part")]

pub(crate) use implementation::*;

#[cfg(not(all(target_arch = "wasm32", feature = "web")))]
mod implementation {
    pub fn parse(text: &str) -> Option<f64> {
        text.parse().ok()
    }

    /// The shortest spelling that reads back as the same number. It is for sizes from 1e-6 to 1e20, and for 0.
    pub fn plain(value: f64) -> String {
        value.to_string()
    }

    pub fn fixed(value: f64, decimals: usize) -> String {
        format!("{value:.decimals$}")
    }

    /// With an exponent, and with some decimals or else as many as it takes.
    pub fn scientific(value: f64, decimals: Option<usize>) -> String {
        decimals.map_or_else(|| format!("{value:e}"), |decimals| format!("{value:.decimals$e}"))
    }
}

#[cfg(all(target_arch = "wasm32", feature = "web"))]
mod implementation {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type Number;
        #[wasm_bindgen(method, js_name = toString)]
        fn to_plain(this: &Number) -> String;
        #[wasm_bindgen(method, js_name = toFixed)]
        fn to_fixed(this: &Number, decimals: usize) -> String;
        #[wasm_bindgen(method, js_name = toExponential)]
        fn to_exponential(this: &Number, decimals: Option<usize>) -> String;
    }

    fn number(value: f64) -> Number {
        JsValue::from(value).unchecked_into()
    }

    pub fn parse(text: &str) -> Option<f64> {
        // JavaScript would also read an empty text, spaces and `0x10` as numbers.
        let is_decimal = !text.is_empty() && text.bytes().all(|byte| b"0123456789+-.eE".contains(&byte));
        Some(JsValue::from(text).unchecked_into_f64()).filter(|number| is_decimal && !number.is_nan())
    }

    pub fn plain(value: f64) -> String {
        if value == 0.0 && value.is_sign_negative() { "-0".into() } else { number(value).to_plain() }
    }

    pub fn fixed(value: f64, decimals: usize) -> String {
        // JavaScript rounds a tie away from 0, and Rust to the even digit. A tie is an odd multiple of this power of 2.
        let multiple = value.abs() * (1u64 << (decimals + 1).min(63)) as f64;
        let is_tie = multiple < 1e15 && multiple.fract() == 0.0 && multiple as u64 % 2 == 1;
        let exact = number(value).to_fixed(decimals + 1);
        let cut = exact[..exact.len() - 1].trim_end_matches('.');
        if is_tie && cut.ends_with(['0', '2', '4', '6', '8']) {
            cut.into()
        } else {
            number(value).to_fixed(decimals)
        }
    }

    pub fn scientific(value: f64, decimals: Option<usize>) -> String {
        number(value).to_exponential(decimals).replace('+', "")
    }
}
