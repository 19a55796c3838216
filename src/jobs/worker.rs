//! The worker: it reads files, runs large inputs and draws them, and writes exports.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent};

use super::{BUILD, Failure, Memory, Parcel, Saved, file, pack_input, response, save, to_svg};
use crate::formats::{self, Format, MAX_FILE_BYTES, Problem, ReadOptions, Wanted, archive};
use crate::kit::{Error, Progress};
use crate::session::{Answer, Job, Reading, Response, Task, View};

/// Listens for jobs, and tells the page that it is ready by posting its build.
pub fn start() {
    let memory = Rc::new(RefCell::new(Memory::default()));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let Some(Parcel(Job { id, task }, attached)) = Parcel::unpack(&event.data()) else { return };
        let memory = memory.clone();
        spawn_local(async move {
            let result = serve(&memory, task, attached, &mut throttled_progress(id)).await;
            post(&response(id, result));
        });
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    scope().post_message(&BUILD.into()).unwrap_throw();
}

async fn serve(
    memory: &RefCell<Memory>,
    task: Task,
    attached: JsValue,
    progress: Progress<'_>,
) -> Result<Parcel<Answer>, Failure> {
    memory.borrow_mut().take(&attached);
    match task {
        Task::Read(options, wanted) => read(attached.dyn_into()?, &options, wanted).await,
        Task::QrCode(text) => {
            let drawing = formats::svg::qr_code(&text).ok_or(JsValue::from("too long for a QR code"))?;
            file(drawing.as_bytes(), Format::Svg.media_type())
        }
        Task::Show(link, view) => {
            let drawing = memory.borrow_mut().render(&link, view, progress)?;
            let bitmap = drawing.bitmap()?;
            Ok(Parcel(Answer::Shown(Box::new(drawing.report), drawing.camera), bitmap))
        }
        Task::Export(link, view, Format::Png) => {
            let canvas = memory.borrow_mut().render(&link, view, progress)?.canvas;
            let encoding = canvas.ok_or(JsValue::from("no picture"))?.convert_to_blob()?;
            Ok(Parcel(Answer::Exported, JsFuture::from(encoding).await?))
        }
        Task::Export(link, view, format) => export(&mut memory.borrow_mut(), &link, view, format, progress),
    }
}

fn export(
    memory: &mut Memory,
    link: &str,
    view: View,
    format: Format,
    progress: Progress,
) -> Result<Parcel<Answer>, Failure> {
    let (state, outcome) = memory.run(link, progress)?;
    if format == Format::Svg {
        return file(&to_svg(outcome, &state, view.camera, view.theme, view.language), format.media_type());
    }
    let failure = |error: std::io::Error| JsValue::from(error.to_string());
    let Saved { bytes, companion } = save(outcome, &state, format).map_err(failure)?;
    let Some((name, other)) = companion else { return file(&bytes, format.media_type()) };
    // A browser saves one file at a time.
    let both = [(format!("{}.{}", state.tool.id, format.extension()), bytes), (name.into(), other)];
    file(&archive::write(&both).map_err(failure)?, Format::Zip.media_type())
}

async fn read(blob: Blob, options: &ReadOptions, wanted: Wanted) -> Result<Parcel<Answer>, Failure> {
    if blob.size() > MAX_FILE_BYTES as f64 {
        return Err(Error::Read(Problem::FileTooLarge.into()).into());
    }
    let bytes = Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec();
    if let Some(link) = formats::png::link(&bytes) {
        return Ok(Parcel(Answer::Link(link), JsValue::NULL));
    }
    let (fitted, preview) = formats::import(&bytes, options, wanted);
    let mut reading = Box::new(Reading { preview, ..Reading::default() });
    let geometry = match fitted {
        Ok(fitted) => {
            reading.crs = fitted.crs;
            reading.notices = fitted.notices.iter().map(|notice| notice.message().clone()).collect();
            pack_input(&fitted.input)
        }
        Err(failure) => {
            reading.refusal = Some(failure.message());
            JsValue::NULL
        }
    };
    Ok(Parcel(Answer::Read(reading), geometry))
}

fn throttled_progress(id: u32) -> impl FnMut(f64) {
    let mut told = 0.0;
    move |done| {
        if done >= told + 0.01 {
            told = done;
            post(&Parcel(Response { id, answer: Answer::Progress(done) }, JsValue::NULL));
        }
    }
}

fn post(response: &Parcel<Response>) {
    let (message, moved) = response.pack();
    scope().post_message_with_transfer(&message, &moved).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
