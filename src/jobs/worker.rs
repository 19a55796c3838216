//! The worker: it reads files, runs large inputs and draws them, and writes exports.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, DedicatedWorkerGlobalScope, MessageEvent, OffscreenCanvas, OffscreenCanvasRenderingContext2d,
};

use super::animation;
use super::export::caption_of;
use super::memory::{Drawing, blank};
use super::receiver::tool_for;
use super::{
    BUILD, Failure, Memory, Parcel, Saved, draw_svg, file, pack_files, response, save_as, save_product,
    wants_caption,
};
use crate::formats::{self, FileKind, Files, Format, MAX_FILE_BYTES, Problem, ReadOptions, Wanted, archive};
use crate::geometry::Point;
use crate::kit::{Error, Progress, Scene, State};
use crate::scene::{Camera, Caption};
use crate::session::{Answer, Job, Reading, Response, Task, View};

/// Listens for jobs, and tells the page that it is ready by posting its build.
#[wasm_bindgen(js_name = listen)]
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
    if let Task::Export { link, kind, has_caption, .. } = &task
        && !wants_caption(*kind, *has_caption)
    {
        let mut memory = memory.borrow_mut();
        let (state, outcome) = memory.run(link, progress)?;
        if let Some(saved) = save_product(outcome, &state, *kind) {
            return as_one_file(saved, &state, *kind);
        }
    }
    match task {
        Task::Read(options, wanted) => {
            with_bytes(attached.dyn_into()?, !matches!(wanted, Wanted::Photo | Wanted::Heights), |bytes| {
                read(bytes, &options, wanted)
            })
            .await
        }
        Task::ChooseTool => with_bytes(attached.dyn_into()?, true, choose_tool).await,
        Task::QrCode(text) => {
            let drawing = formats::svg::qr_code(&text).ok_or(JsValue::from("too long for a QR code"))?;
            file(drawing.as_bytes(), Format::Svg.media_type())
        }
        Task::Show(link, view) => {
            let drawing = memory.borrow_mut().render(&link, view, progress)?;
            let bitmap = drawing.bitmap()?;
            Ok(Parcel(Answer::Shown(Box::new(drawing.report), drawing.camera), bitmap))
        }
        Task::Export { link, view, kind: FileKind::Gif(steps), .. } => {
            let mut memory = memory.borrow_mut();
            let (state, outcome) = memory.run(&link, progress)?;
            let window = view.camera.map(|camera| camera.visible());
            let paint = |scene: &Scene, camera: &Camera, caption: &Caption| {
                frame_pixels(scene, camera, caption, view)
            };
            file(
                &animation::gif(outcome, &state, steps, window, view.language, &paint, progress)?,
                "image/gif",
            )
        }
        Task::Export { link, view, kind, has_caption } if kind.format() == Format::Png => {
            let drawing = memory.borrow_mut().render(&link, view, progress)?;
            let canvas = if has_caption { Some(with_caption(&drawing, view)?) } else { drawing.canvas };
            let encoding = canvas.ok_or(JsValue::from("no picture"))?.convert_to_blob()?;
            Ok(Parcel(Answer::Exported, JsFuture::from(encoding).await?))
        }
        Task::Export { link, view, kind, has_caption } => {
            let format = kind.format();
            let mut memory = memory.borrow_mut();
            let (state, outcome) = memory.run(&link, progress)?;
            if format != Format::Svg {
                return as_one_file(save_as(outcome, &state, kind), &state, kind);
            }
            let camera = view.camera_for(outcome.status(&state, &Scene::default()).bounds);
            file(
                &draw_svg(outcome, &state, Some(camera), view.theme, view.language, has_caption),
                format.media_type(),
            )
        }
    }
}

/// A taller canvas, with the drawing and its caption.
fn with_caption(drawing: &Drawing, view: View) -> Result<OffscreenCanvas, JsValue> {
    let caption = caption_of(&drawing.report.status, view.language, view.size.x);
    let (offscreen, mut canvas) =
        blank(View { size: view.size + Point::new(0.0, caption.height()), ..view })?;
    canvas.place(drawing.bitmap()?.unchecked_ref(), &drawing.camera, &drawing.camera);
    caption.paint(view.size, view.theme, &mut canvas);
    Ok(offscreen)
}

fn frame_pixels(scene: &Scene, camera: &Camera, caption: &Caption, view: View) -> Option<Vec<u8>> {
    let size = camera.size + Point::new(0.0, caption.height());
    let (offscreen, mut canvas) = blank(View { size, pixel_ratio: 1.0, ..view }).ok()?;
    canvas.paint_large(scene, camera, view.theme, false);
    caption.paint(camera.size, view.theme, &mut canvas);
    let context: OffscreenCanvasRenderingContext2d = offscreen.get_context("2d").ok()??.unchecked_into();
    Some(context.get_image_data(0.0, 0.0, size.x, size.y).ok()?.data().0)
}

fn as_one_file(
    saved: std::io::Result<Saved>,
    state: &State,
    kind: FileKind,
) -> Result<Parcel<Answer>, Failure> {
    let format = kind.format();
    // A refusal of our own is in both languages.
    let failure = |error: std::io::Error| match error.downcast::<Error>() {
        Ok(refusal) => Failure::from(refusal),
        Err(error) => Failure::from(JsValue::from(error.to_string())),
    };
    let Saved { bytes, companion } = saved.map_err(failure)?;
    let Some((name, other)) = companion else { return file(&bytes, kind.media_type()) };
    // A browser saves one file at a time.
    let both = [(format!("{}.{}", state.tool.id, format.extension()), bytes), (name.into(), other)];
    file(&archive::write(&both).map_err(failure)?, Format::Zip.media_type())
}

/// Does a task with a file's bytes, unless the file is a picture that holds a link, and links are followed.
async fn with_bytes(
    blob: Blob,
    follows_links: bool,
    task: impl FnOnce(&[u8]) -> Parcel<Answer>,
) -> Result<Parcel<Answer>, Failure> {
    if blob.size() > MAX_FILE_BYTES as f64 {
        return Err(Error::Read(Problem::FileTooLarge.into()).into());
    }
    let bytes = Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec();
    Ok(formats::png::link(&bytes)
        .filter(|_| follows_links)
        .map_or_else(|| task(&bytes), |link| Parcel(Answer::Link(link), JsValue::NULL)))
}

fn choose_tool(bytes: &[u8]) -> Parcel<Answer> {
    let answer = tool_for(bytes)
        .map_or_else(|failure| Answer::Failed(failure.message()), |tool| Answer::Tool(tool.id.into()));
    Parcel(answer, JsValue::NULL)
}

fn read(bytes: &[u8], options: &ReadOptions, wanted: Wanted) -> Parcel<Answer> {
    let (fitted, preview) = formats::import(bytes, options, wanted);
    let mut reading = Box::new(Reading { preview, ..Reading::default() });
    let geometry = match fitted {
        Ok(fitted) => {
            reading.crs = fitted.crs;
            reading.notices = fitted.notices.iter().map(|notice| notice.message().clone()).collect();
            reading.suggestions = fitted.suggestions;
            pack_files(&Files { own: Some(fitted.input), extras: fitted.extras })
        }
        Err(failure) => {
            reading.refusal = Some(failure.message());
            JsValue::NULL
        }
    };
    Parcel(Answer::Read(reading), geometry)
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
