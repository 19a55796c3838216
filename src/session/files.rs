//! Files in and out. A new file replaces one that is still being read, but exports wait their turn.

use super::{Answer, Lane, Reading, Request, Session, Task, View};
use crate::formats::{Format, Input, Preview, ReadOptions};
use crate::geometry::Point;
use crate::kit::{State, Takes};
use crate::tools::link::{self, Display};
use crate::words::words;

/// The size of an exported picture if none is on screen, in CSS pixels.
const DEFAULT_SIZE: Point = Point::new(960.0, 720.0);
/// An exported picture is at least this many pixels wide, which is sharp enough for a slide even from a phone.
const SHARP_WIDTH: f64 = 1600.0;

words! {
    TAKES_NO_POINTS = "This tool takes no points. Open the file in a tool that does, such as the Delaunay triangulation.",
        "Bu araç nokta almaz. Dosyayı, Delaunay üçgenlemesi gibi nokta alan bir araçta açın.";
}

#[derive(Default)]
pub(super) struct Files {
    /// The id and the options of the job that is reading a file.
    reading: Option<(u32, ReadOptions)>,
    import: Option<Import>,
    /// The first is being made, once it has an id.
    exports: Vec<Export>,
}

/// The last file that was given, and how it was read.
pub struct Import {
    pub options: ReadOptions,
    pub preview: Preview,
    /// The geometry that was on screen afterwards. The preview closes when that changes.
    geometry: Option<Input>,
}

struct Export {
    /// As it was when the button was pressed.
    state: State,
    view: View,
    format: Format,
    /// The name to save it under. Without one it goes to the host page.
    name: Option<String>,
    id: Option<u32>,
    progress: f64,
}

impl Files {
    pub fn lane_of(&self, id: u32) -> Option<Lane> {
        if self.reading.as_ref().is_some_and(|reading| reading.0 == id) {
            return Some(Lane::Import);
        }
        (self.exports.first()?.id == Some(id)).then_some(Lane::Export)
    }

    pub fn progress(&self) -> Option<f64> {
        if self.reading.is_some() { Some(0.0) } else { self.exports.first().map(|export| export.progress) }
    }
}

impl Session {
    pub fn import(&self) -> Option<&Import> {
        self.files.import.as_ref()
    }

    /// How many exports are waiting behind the one that is being made.
    pub fn exports_waiting(&self) -> usize {
        self.files.exports.len().saturating_sub(1)
    }

    /// Reads a new file, or the last one again with other options.
    pub(super) fn read(&mut self, options: Option<ReadOptions>) {
        if self.is_locked() {
            return;
        }
        if options.is_none() {
            self.show_import(None);
        }
        self.stop_reading();
        let options = options.unwrap_or_default();
        let id = self.send(Lane::Import, Task::Read(options.clone(), self.state.wanted()), None);
        self.files.reading = Some((id, options));
    }

    fn stop_reading(&mut self) -> Option<ReadOptions> {
        let (_, options) = self.files.reading.take()?;
        self.requests.push(Request::Stop(Lane::Import));
        Some(options)
    }

    pub(super) fn import_answered(&mut self, answer: Answer, geometry: Option<Input>) {
        if matches!(answer, Answer::Progress(_)) {
            return;
        }
        let options = self.stop_reading().unwrap_or_default();
        match answer {
            Answer::Link(link) => self.open_dropped_link(link),
            Answer::Failed(message) => self.errors = vec![message],
            Answer::Read(reading) if self.state.tool.takes == Takes::Nothing => {
                let is_geometry = geometry.is_some() || reading.preview.table.is_some();
                self.errors =
                    vec![reading.refusal.filter(|_| !is_geometry).unwrap_or(TAKES_NO_POINTS.into())];
            }
            Answer::Read(reading) => self.take_reading(*reading, options, geometry),
            _ => {}
        }
    }

    fn take_reading(&mut self, reading: Reading, options: ReadOptions, geometry: Option<Input>) {
        match geometry {
            Some(geometry) => {
                self.replace_geometry(geometry, reading.crs);
                self.notices = reading.notices;
            }
            None => self.errors = Vec::from_iter(reading.refusal),
        }
        let preview = reading.preview;
        // A file that the user has made unreadable by an option needs its preview, to take that option back.
        let has_choices =
            preview.table.is_some() || !preview.shapes.is_empty() || options != ReadOptions::default();
        if has_choices || preview.has_text {
            self.show_import(Some(Import { options, preview, geometry: self.state.own.clone() }));
        }
    }

    fn open_dropped_link(&mut self, text: String) {
        let link = link::read(&text);
        if link.state.as_ref().is_some_and(|state| state.tool == self.state.tool) {
            self.open_link(&link);
            self.address.wants_entry = true;
        } else {
            self.write_address_now();
            self.requests.push(Request::Navigate(text));
        }
    }

    pub(super) fn show_import(&mut self, import: Option<Import>) {
        self.files.import = import;
        self.revisions.import += 1;
    }

    pub(super) fn close_stale_preview(&mut self) {
        if self.import().is_some_and(|import| import.geometry != self.state.own || self.is_locked()) {
            self.show_import(None);
        }
    }

    pub(super) fn export(&mut self, format: Format) {
        let id = self.state.tool.id;
        let name = match (format, (self.state.behaviour().image_name)(&self.state)) {
            (Format::Heightmap, _) => format!("{id}-height.png"),
            (Format::Tmx, _) => format!("{id}-tmx.zip"),
            (Format::Png, image) if !image.is_empty() => format!("{id}-{image}.png"),
            _ => format!("{id}.{}", format.extension()),
        };
        self.queue_export(format, Some(name));
    }

    pub(super) fn export_for_host(&mut self) {
        // A GPU tool has no JSON result, and the host is sent `null`.
        if self.state.tool.gpu {
            self.requests.push(Request::PostResult)
        } else {
            self.queue_export(Format::Json, None)
        }
    }

    fn queue_export(&mut self, format: Format, name: Option<String>) {
        let camera = self.camera();
        let size = camera.map_or(DEFAULT_SIZE, |camera| camera.size);
        let (theme, language) = self.view().map(|view| (view.theme, view.language)).unwrap_or_default();
        let pixel_ratio = (SHARP_WIDTH / size.x).ceil().max(2.0);
        let view =
            View { camera, size, pixel_ratio, theme, language, moment: 1.0, backdrop: false, flatten: false };
        self.files.exports.push(Export {
            state: self.state.clone(),
            view,
            format,
            name,
            id: None,
            progress: 0.0,
        });
    }

    pub(super) fn start_next_export(&mut self) {
        let Some(export) = self.files.exports.first().filter(|export| export.id.is_none()) else { return };
        let link = link::write_without_geometry(&export.state, Display::default());
        let id =
            self.send(Lane::Export, Task::Export(link, export.view, export.format), export.state.own.clone());
        self.files.exports[0].id = Some(id);
    }

    pub(super) fn export_answered(&mut self, answer: Answer) {
        match answer {
            Answer::Progress(done) => return self.files.exports[0].progress = done,
            Answer::Failed(message) => self.errors = vec![message],
            _ => self
                .requests
                .push(self.files.exports[0].name.take().map_or(Request::PostResult, Request::Download)),
        }
        self.end_export();
    }

    /// Each export has a helper of its own, whose memory ends with it.
    fn end_export(&mut self) {
        self.files.exports.remove(0);
        self.requests.push(Request::Stop(Lane::Export));
    }

    /// Returns whether there was a job to cancel.
    pub(super) fn cancel_file_job(&mut self) -> bool {
        let was_busy = self.files.progress().is_some();
        if was_busy && self.stop_reading().is_none() {
            self.end_export();
        }
        was_busy
    }

    pub(super) fn stop_files(&mut self) {
        while self.cancel_file_job() {}
    }
}
