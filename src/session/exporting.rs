//! Saving files. Exports wait their turn, and each is made of the state as it was when it was asked for.

use super::{Answer, Lane, Request, Session, Task, View};
use crate::formats::{FileKind, Format};
use crate::geometry::Point;
use crate::kit::{State, Tool};
use crate::tools::link::{self, Display};
use crate::words::words;

/// The size of an exported picture if none is on screen, in CSS pixels.
const DEFAULT_SIZE: Point = Point::new(960.0, 720.0);
/// An exported picture is at least this many pixels wide, which is sharp enough for a slide even from a phone.
const SHARP_WIDTH: f64 = 1600.0;

words! {
    NEEDS_A_GPU = "This file is drawn by the GPU, so it cannot be made here.", "Bu dosyayı GPU çizer; bu yüzden burada oluşturulamaz.";
}

pub(super) struct Export {
    state: State,
    view: View,
    kind: FileKind,
    has_caption: bool,
    /// What is done with the file.
    delivery: Option<Request>,
    pub id: Option<u32>,
    pub progress: f64,
}

impl Session {
    pub fn is_exporting(&self) -> bool {
        !self.exports.is_empty()
    }

    /// How many exports are waiting behind the one that is being made.
    pub fn exports_waiting(&self) -> usize {
        self.exports.len().saturating_sub(1)
    }

    pub(super) fn export(&mut self, kind: FileKind, has_caption: bool) {
        let format = kind.format();
        let id = self.state.tool.id;
        let name = match (format, (self.state.behaviour().image_name)(&self.state)) {
            _ if kind == FileKind::Preview => format!("{id}-preview.png"),
            _ if matches!(kind, FileKind::Gif(_)) => format!("{id}.gif"),
            _ if matches!(kind, FileKind::R16 | FileKind::Stl) => format!("{id}.{}", kind.name()),
            _ if kind == FileKind::Outlines => format!("{id}-outlines.svg"),
            (Format::Heightmap, _) => format!("{id}-height.png"),
            (Format::Tmx, _) => format!("{id}-tmx.zip"),
            (Format::Png, image) if !image.is_empty() => format!("{id}-{image}.png"),
            (Format::Png | Format::Svg, _) if !self.has_clock() => {
                format!("{id}-step-{}.{}", self.position(), format.extension())
            }
            _ => format!("{id}.{}", format.extension()),
        };
        if let Some(warning) = (self.state.behaviour().export_warning)(&self.state, kind) {
            self.prompt(warning, None);
        }
        self.queue_export(kind, has_caption, Request::Download(name));
    }

    pub(super) fn send_to(&mut self, tool: &'static Tool) {
        let link = link::write_without_geometry(&State::new(tool), self.display.carried());
        self.write_address_now();
        self.queue_export(Format::Json.into(), false, Request::HandOver(link));
    }

    pub(super) fn export_for_host(&mut self) {
        // A GPU tool has no JSON result, and the host is sent `null`.
        if self.state.tool.gpu {
            self.requests.push(Request::PostResult)
        } else {
            self.queue_export(Format::Json.into(), false, Request::PostResult)
        }
    }

    fn queue_export(&mut self, kind: FileKind, has_caption: bool, delivery: Request) {
        let camera = self.camera();
        let size = camera.map_or(DEFAULT_SIZE, |camera| camera.size);
        let (theme, language) = self.view().map(|view| (view.theme, view.language)).unwrap_or_default();
        let pixel_ratio = (SHARP_WIDTH / size.x).ceil().max(2.0);
        let view =
            View { camera, size, pixel_ratio, theme, language, moment: 1.0, backdrop: false, flatten: false };
        self.exports.push(Export {
            state: self.state.clone(),
            view,
            kind,
            has_caption,
            delivery: Some(delivery),
            id: None,
            progress: 0.0,
        });
    }

    pub(super) fn start_next_export(&mut self) {
        let Some(export) = self.exports.first().filter(|export| export.id.is_none()) else { return };
        let link = link::write_without_geometry(&export.state, Display::default());
        let Export { view, kind, has_caption, .. } = *export;
        let id = self.send(
            Lane::Export,
            Task::Export { link, view, kind, has_caption },
            Some(export.state.files()),
        );
        self.exports[0].id = Some(id);
    }

    pub(super) fn export_answered(&mut self, answer: Answer) {
        match answer {
            Answer::Progress(done) => return self.exports[0].progress = done,
            Answer::Failed(message) => self.errors = vec![message],
            Answer::NoDevice(_) => self.errors = vec![NEEDS_A_GPU.into()],
            _ => self.requests.extend(self.exports[0].delivery.take()),
        }
        self.end_export();
    }

    /// Returns whether there was an export to end. Each has a helper of its own, whose memory ends with it.
    pub(super) fn end_export(&mut self) -> bool {
        let was_busy = self.is_exporting();
        if was_busy {
            self.exports.remove(0);
            self.requests.push(Request::Stop(Lane::Export));
        }
        was_busy
    }
}
