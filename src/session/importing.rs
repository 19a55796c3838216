//! Opening files. A new file replaces one that is still being read.

use super::{Answer, Lane, Reading, Request, Session, Task};
use crate::formats::{Crs, Files, Input, Preview, ReadOptions, Wanted};
use crate::tools::link;
use crate::words::{Message, words};

words! {
    TAKES_NO_POINTS = "This tool takes no points. Open the file in a tool that does, such as the Delaunay triangulation.",
        "Bu araç nokta almaz. Dosyayı, Delaunay üçgenlemesi gibi nokta alan bir araçta açın.";
    INTERRUPTED = "The previous file was still being read. Open it again.", "Önceki dosya henüz okunuyordu. Onu yeniden açın.";
}

#[derive(Default)]
pub(super) struct Importer {
    /// The id and the options of the job that is reading a file.
    reading: Option<(u32, ReadOptions)>,
    /// Its place, if that is one of the tool's second files.
    second: Option<usize>,
    /// Whether it was brought from another page.
    is_carried: bool,
    /// Whether it has stopped the reading of a file for another place, which the user still wants.
    has_interrupted: bool,
    import: Option<Import>,
    /// Whether the link that was opened lacks its file, and so has the settings for the next one.
    pub is_awaited: bool,
}

/// The last file that was given, and how it was read.
pub struct Import {
    pub options: ReadOptions,
    pub preview: Preview,
    /// The geometry that was on screen afterwards. The preview closes when that changes.
    geometry: Option<Input>,
}

impl Importer {
    pub fn job(&self) -> Option<u32> {
        self.reading.as_ref().map(|reading| reading.0)
    }
}

impl Session {
    pub fn import(&self) -> Option<&Import> {
        self.importer.import.as_ref()
    }

    /// Reads a new file, or the last one again with other options.
    pub(super) fn read(&mut self, options: Option<ReadOptions>) {
        if self.is_locked() {
            return self.refuse_file();
        }
        if options.is_none() {
            self.show_import(None);
        }
        self.start_reading(options.unwrap_or_default(), self.state.wanted(), None);
    }

    fn start_reading(&mut self, options: ReadOptions, wanted: Wanted, second: Option<usize>) {
        let was_reading = self.stop_reading().is_some();
        let id = self.send(Lane::Import, Task::Read(options.clone(), wanted), None);
        let importer = &mut self.importer;
        importer.has_interrupted = was_reading && (importer.has_interrupted || importer.second != second);
        importer.reading = Some((id, options));
        importer.second = second;
        importer.is_carried = false;
    }

    pub(super) fn read_carried(&mut self) {
        self.read(None);
        self.importer.is_carried = true;
    }

    pub(super) fn read_second(&mut self, place: usize) {
        let Some(file) = self.state.page_options().second_files.get(place).filter(|_| !self.is_locked())
        else {
            return;
        };
        self.show_import(None);
        self.start_reading(ReadOptions::default(), file.wanted, Some(place));
    }

    pub(super) fn set_second(
        &mut self,
        place: usize,
        geometry: Option<Input>,
        crs: Option<Crs>,
    ) -> Option<Message> {
        let mut next = self.state.clone();
        next.extras.seconds[place] = geometry;
        let warning = next.take_system(crs, false);
        next.step = next.step_of_result();
        self.undo.checkpoint(&self.state);
        self.jump_to(next);
        warning
    }

    pub(super) fn stop_reading(&mut self) -> Option<ReadOptions> {
        let (_, options) = self.importer.reading.take()?;
        self.requests.push(Request::Stop(Lane::Import));
        Some(options)
    }

    pub(super) fn import_answered(&mut self, answer: Answer, files: Option<Files>) {
        if matches!(answer, Answer::Progress(_)) {
            return;
        }
        let options = self.stop_reading().unwrap_or_default();
        match answer {
            // Practice may have begun while the file was being read.
            _ if self.is_locked() => self.refuse_file(),
            Answer::Link(link) => self.open_dropped_link(link),
            Answer::Failed(message) => self.errors = vec![message],
            Answer::Read(reading) if !self.state.takes_a_file() => {
                let is_geometry = files.is_some() || reading.preview.table.is_some();
                self.errors =
                    vec![reading.refusal.filter(|_| !is_geometry).unwrap_or(TAKES_NO_POINTS.into())];
            }
            Answer::Read(reading) => self.take_reading(*reading, options, files),
            _ => {}
        }
        if self.importer.has_interrupted {
            self.prompt(INTERRUPTED, None);
        }
    }

    fn take_reading(&mut self, reading: Reading, options: ReadOptions, files: Option<Files>) {
        match (files, self.importer.second) {
            (Some(files), Some(place)) => {
                let warning = self.set_second(place, files.own, reading.crs);
                return self.notices = reading.notices.into_iter().chain(warning).collect();
            }
            (None, Some(_)) => return self.errors = Vec::from_iter(reading.refusal),
            (Some(files), None) => {
                let warning = self.replace_geometry(files, reading.crs, &reading.suggestions);
                // Back then leads to where the file came from, and not to this tool without it.
                self.address.wants_entry &= !self.importer.is_carried;
                self.notices = reading.notices.into_iter().chain(warning).collect();
            }
            (None, None) => self.errors = Vec::from_iter(reading.refusal),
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
            link.state.as_ref().inspect(|state| self.set_work_aside(state));
            self.open_link(&link);
            self.address.wants_entry = true;
        } else {
            self.write_address_now();
            self.requests.push(Request::Navigate(text));
        }
    }

    pub(super) fn show_import(&mut self, import: Option<Import>) {
        self.importer.import = import;
        self.revisions.import += 1;
    }

    pub(super) fn close_stale_preview(&mut self) {
        if self.import().is_some_and(|import| import.geometry != self.state.own || self.is_locked()) {
            self.show_import(None);
        }
    }
}
