//! The page's end of `public/labs/sandbox.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::course::labs::{CodeLanguage, Lab, Reply, Verdict};
use crate::ui::browser::{asset, import_script};

#[wasm_bindgen]
extern "C" {
    type Sandbox;
    #[wasm_bindgen(method, js_name = runCode)]
    fn run_code(this: &Sandbox, job: &str, on_progress: &JsValue) -> Promise;
    #[wasm_bindgen(method)]
    fn prepare(this: &Sandbox, language: &str, on_progress: &JsValue);
}

async fn load() -> Option<Sandbox> {
    Some(JsFuture::from(import_script(&asset("labs/sandbox.js"))).await.ok()?.unchecked_into())
}

/// Starts to download an interpreter. `progress` is told what part has come.
pub fn prepare(language: CodeLanguage, progress: impl Fn(f64) + 'static) {
    spawn_local(async move {
        load().await.inspect(|sandbox| {
            sandbox.prepare(language.name(), &Closure::<dyn Fn(f64)>::new(progress).into_js_value())
        });
    });
}

/// Runs some code, and judges it. It is an `Err` if the code could not be started, which says nothing of the code.
pub async fn test(
    lab: &Lab,
    language: CodeLanguage,
    code: &str,
    seed: u64,
    progress: impl Fn(f64) + 'static,
) -> Result<Verdict, Box<Verdict>> {
    let answer = async {
        let progress = Closure::<dyn Fn(f64)>::new(progress).into_js_value();
        JsFuture::from(load().await?.run_code(&lab.job(language, code, seed), &progress))
            .await
            .ok()?
            .as_string()
    };
    let reply = Reply::read(&answer.await.unwrap_or_default());
    let verdict = lab.judge(language, seed, &reply);
    if reply.is_unavailable() { Err(Box::new(verdict)) } else { Ok(verdict) }
}
