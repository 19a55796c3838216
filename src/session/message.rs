//! What the page asks of the worker and the GPU module, and what they answer. Anything large is attached to a
//! message rather than held in it.

use serde::{Deserialize, Serialize};

use crate::formats::{Crs, FileKind, Preview, ReadOptions, Wanted};
use crate::geometry::{Bounds, Point};
use crate::kit::Report;
use crate::scene::{Camera, Theme};
use crate::words::{Language, Message};

/// A task, and the number that its answers carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: u32,
    pub task: Task,
}

/// A link here never holds geometry: that is attached, and kept until more is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Read the attached file.
    Read(ReadOptions, Wanted),
    /// Find the tool for the attached file.
    ChooseTool,
    /// Save some text as a QR code, in SVG.
    QrCode(String),
    /// Draw a link's step.
    Show(String, View),
    /// Save a link's step or result.
    Export { link: String, view: View, kind: FileKind, has_caption: bool },
}

/// An answer, and the number of its job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Response {
    pub id: u32,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// This part of the job is done, from 0 to 1. More answers follow.
    Progress(f64),
    /// The geometry is attached, unless the file was refused.
    Read(Box<Reading>),
    /// The file was a picture that holds this link.
    Link(String),
    /// The tool with this id takes what the file holds.
    Tool(String),
    /// The picture is attached, as this camera saw it.
    Shown(Box<Report>, Camera),
    /// The file is attached.
    Exported,
    /// The job cannot be done.
    Failed(Message),
    /// The job needs a GPU, and none is to be had.
    NoDevice(Message),
}

/// How a file was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub preview: Preview,
    pub crs: Option<Crs>,
    /// What was guessed or left out.
    pub notices: Vec<Message>,
    pub refusal: Option<Message>,
    /// Settings that suit the file, as in a link.
    pub suggestions: String,
}

/// How a picture is to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The camera, once the user has moved it or a gesture has fixed it.
    pub camera: Option<Camera>,
    /// The picture's size in CSS pixels.
    pub size: Point,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f64,
    /// The colours.
    pub theme: Theme,
    /// The language of its text.
    pub language: Language,
    /// How far the step's tween has come, from 0 to 1.
    pub moment: f64,
    /// Whether the scene lies over the GPU's picture, with no ground and no margin of its own.
    pub backdrop: bool,
    /// Whether the GPU's picture is copied under the scene, so that it outlives its device.
    pub flatten: bool,
}

impl View {
    /// The camera, or else one that fits a run's bounds.
    pub fn camera_for(&self, bounds: Bounds) -> Camera {
        match self.camera {
            Some(camera) => Camera { size: self.size, ..camera },
            None if self.backdrop => Camera::with_margin(bounds, self.size, 0.0),
            None => Camera::on_screen(bounds, self.size),
        }
    }

    /// The theme of the ground behind the scene, if it has one.
    pub fn ground(&self) -> Option<Theme> {
        (!self.backdrop).then_some(self.theme)
    }

    /// The picture's size in device pixels.
    pub fn pixels(&self) -> [u32; 2] {
        [self.size.x, self.size.y].map(|side| ((side * self.pixel_ratio).round() as u32).max(1))
    }
}
