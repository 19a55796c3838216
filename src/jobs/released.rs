//! Released messages, which the modules no longer send to each other, and the calls that give them.

use serde::{Deserialize, Serialize};

use super::View;
use crate::formats::Format;
use crate::kit::Status;
use crate::scene::Camera;
use crate::words::Message;

/// From the page. A link here never holds geometry: that is attached, and kept until more is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Read the attached blob, perhaps by these columns.
    Read(Option<[usize; 2]>),
    /// Save some text as a QR code, in SVG.
    Code(String),
    /// Draw a link's step.
    Show(String, View),
    /// Save a link's step or result.
    Export(String, View, Format),
}

/// From the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// So much of the job is done, from 0 to 1.
    Progress(f64),
    /// The geometry is attached, with any warnings.
    Read(Vec<Message>),
    /// The user must choose two of these columns, for this reason.
    Columns(Message, Vec<(usize, String)>),
    /// The file was a picture that holds this link.
    Link(String),
    /// The picture is attached, as this camera saw it.
    Shown(Box<Status>, Camera),
    /// The file is attached.
    Exported,
    /// The job cannot be done.
    Failed(Message),
}

#[cfg(any(feature = "worker", feature = "web-gpu"))]
pub use replies::exported;

#[cfg(any(feature = "worker", feature = "web-gpu"))]
mod replies {
    use wasm_bindgen::JsValue;
    use web_sys::OffscreenCanvas;

    use super::{Camera, Reply, Status, View};
    use crate::jobs::memory::file;
    use crate::jobs::{Failure, Memory, Parcel};
    use crate::kit::Progress;

    /// The reply that carries a file.
    pub fn exported(bytes: &[u8]) -> Result<Parcel<Reply>, Failure> {
        Ok(Parcel(Reply::Exported, file(bytes, "")?.1))
    }

    impl Failure {
        /// The reply that says so.
        pub fn into_reply(self) -> Parcel<Reply> {
            Parcel(Reply::Failed(self.0), JsValue::NULL)
        }
    }

    impl Memory {
        /// The reply to a request to show a link.
        pub fn show(&mut self, link: &str, view: View, progress: Progress) -> Result<Parcel<Reply>, Failure> {
            let drawing = self.render(link, view, progress)?;
            let bitmap = drawing.bitmap()?;
            Ok(Parcel(Reply::Shown(Box::new(drawing.report.into_status()), drawing.camera), bitmap))
        }

        /// A link's scene on a canvas, unless it is an empty one over a backdrop.
        pub fn draw(
            &mut self,
            link: &str,
            view: View,
            progress: Progress,
        ) -> Result<(Option<OffscreenCanvas>, Status, Camera), Failure> {
            let drawing = self.render(link, view, progress)?;
            Ok((drawing.canvas, drawing.report.into_status(), drawing.camera))
        }
    }
}
