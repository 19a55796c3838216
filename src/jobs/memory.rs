//! What the worker and the GPU module keep between jobs, so that stepping runs nothing again and panning
//! only paints.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, OffscreenCanvas};

use super::{Parcel, unpack_files};
use crate::formats::Files;
use crate::kit::{Error, Outcome, Progress, Report, Scene, State};
use crate::scene::{Camera, Canvas};
use crate::session::{Answer, Response, View};
use crate::tools::link;
use crate::words::{Language, Message, say, words};

words! {
    BROWSER_FAILED = "The browser could not finish the job: {0}", "Tarayıcı işi tamamlayamadı: {0}";
}

/// Why a job cannot be done.
pub struct Failure(pub Message);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error.message())
    }
}

impl From<JsValue> for Failure {
    fn from(error: JsValue) -> Self {
        Self(say!(BROWSER_FAILED, String::from(error.unchecked_into::<js_sys::Object>().to_string())))
    }
}

/// The answer that carries a file.
pub(crate) fn file(bytes: &[u8], media_type: &str) -> Result<Parcel<Answer>, Failure> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)?;
    Ok(Parcel(Answer::Exported, blob.into()))
}

/// What is sent back for a job.
pub(crate) fn response(id: u32, result: Result<Parcel<Answer>, Failure>) -> Parcel<Response> {
    let Parcel(answer, attached) =
        result.unwrap_or_else(|failure| Parcel(Answer::Failed(failure.0), JsValue::NULL));
    Parcel(Response { id, answer }, attached)
}

/// A step that has been drawn.
pub(crate) struct Drawing {
    /// There is none for an empty scene over a backdrop.
    pub canvas: Option<OffscreenCanvas>,
    pub report: Report,
    pub camera: Camera,
}

impl Drawing {
    /// Takes the pixels off the canvas.
    pub fn bitmap(&self) -> Result<JsValue, JsValue> {
        self.canvas.as_ref().map_or(Ok(JsValue::NULL), |canvas| Ok(canvas.transfer_to_image_bitmap()?.into()))
    }
}

/// A canvas of a view's size and ground, and the means to paint on it.
pub(super) fn blank(view: View) -> Result<(OffscreenCanvas, Canvas), JsValue> {
    let (offscreen, context) = Canvas::in_memory(view.pixels())?;
    let mut canvas = Canvas::new(context, view.pixels(), view.pixel_ratio);
    canvas.clear(view.ground());
    Ok((offscreen, canvas))
}

/// The files last sent, the last run, and its last scene.
#[derive(Default)]
pub struct Memory {
    files: Files,
    outcome: Option<Outcome>,
    shown: Option<((State, Language, f64), Scene, Report)>,
}

impl Memory {
    /// Keeps the files that are attached to a request, if any are.
    pub fn take(&mut self, attached: &JsValue) {
        if let Some(files) = unpack_files(attached) {
            self.files = files;
        }
    }

    /// The state of a request's link.
    pub fn state(&self, text: &str) -> Result<State, Error> {
        let mut link = link::read(text);
        link.restore(&self.files);
        link.state.ok_or_else(|| Error::UnknownTool(text.to_owned()))
    }

    /// That state and its run.
    pub fn run(&mut self, link: &str, progress: Progress) -> Result<(State, &mut Outcome), Error> {
        let state = self.state(link)?;
        let outcome = match self.outcome.take().filter(|outcome| outcome.serves(&state)) {
            Some(outcome) => outcome,
            None => {
                self.shown = None;
                Outcome::of(&state, progress)?
            }
        };
        Ok((state, self.outcome.insert(outcome)))
    }

    /// Draws a link's step.
    pub(crate) fn render(&mut self, link: &str, view: View, progress: Progress) -> Result<Drawing, Failure> {
        // What a GPU tool shows may depend on its screen.
        let shown = self.shown.take().filter(|_| !view.backdrop);
        let (state, outcome) = self.run(link, progress)?;
        let is_painting = (state.page_options().paints)(&state);
        let key = (state, view.language, view.moment);
        let shown = shown.filter(|shown| shown.0 == key).unwrap_or_else(|| {
            let scene = outcome.scene(&key.0, view.moment, view.language);
            let report = outcome.report(&key.0, &scene);
            (key, scene, report)
        });
        let (_, scene, report) = self.shown.insert(shown);
        let camera = view.camera_for(report.status.bounds);
        if view.backdrop && scene.layers.is_empty() {
            return Ok(Drawing { canvas: None, report: report.clone(), camera });
        }
        let (offscreen, mut canvas) = blank(view)?;
        canvas.paint_large(scene, &camera, view.theme, is_painting);
        Ok(Drawing { canvas: Some(offscreen), report: report.clone(), camera })
    }
}
