//! What goes into a session, and what comes out.

use super::{Grip, Job, Offer, Response, View};
use crate::formats::{FileKind, Files, ReadOptions};
use crate::geometry::Point;
use crate::kit::{Action, Control, Scene, Setting, State, Tool};
use crate::scene::{Camera, Theme};
use crate::tools::link::{Display, Link};
use crate::words::{Language, Message};

/// Something that the user, the browser, a host page or a helper has done.
pub enum Event {
    /// The address has changed, or a host page has sent a link. One that is not of this tool ends the session.
    Open(Link),
    /// The user is about to follow a link or to leave the page. This is the last chance to write the address.
    Leaving,
    /// The language, the theme, the card or the like has changed.
    Display(Display),
    /// The tool's cards have come. These are the settings of each one's picture, as in a link.
    Cards(Vec<Option<String>>),
    /// The present card shows its picture.
    ShowCard,
    Undo,
    Redo,

    /// A control has a new value, spelled as in a link.
    Change(&'static Setting, String),
    Press(Control),
    /// Starts an exercise, on this seed if the input may be replaced.
    Practise(u32),
    /// An edit in the list of points.
    Type(Action),
    /// Part of a drag. Undo takes back all the parts until the next [`Release`](Self::Release) together.
    Drag {
        grip: Grip,
        to: Point,
        reach: f64,
    },
    Release,
    Remove(Grip),
    /// Starts or ends the editing of a polygon on which taps otherwise do something else.
    Shaping(bool),
    /// Selects the whole ring of the selected vertex.
    SelectRing,
    /// A tap, with whatever can be picked up under it.
    Tap {
        at: Point,
        reach: f64,
        grip: Option<Grip>,
    },
    BeginRing {
        hole: bool,
    },
    FinishRing,
    /// Drops the selection, the cursor, any ring that is being drawn, and the preview of a file.
    Escape,
    /// Selects the next handle, or the previous.
    SelectNext {
        forwards: bool,
    },
    /// Moves the selected handle, or else the cursor, by some pixels with y up.
    Nudge(Point),
    /// A tap by the keyboard, which may be this many pixels off.
    TapAtCursor(f64),
    ClearGeometry,

    Seek(usize),
    StepBy(isize),
    StageBy {
        forwards: bool,
    },
    TogglePlaying,
    Pause,
    Speed(f64),
    /// The slide of a host's deck that holds this embed has come on screen.
    SlideShown,

    /// Zooms about the middle of the picture.
    Zoom(f64),
    LookThrough(Camera),
    ShowEverything,

    /// The user has dropped, pasted or opened a file, which the page attaches to each job that reads it.
    FileGiven,
    /// The same for a file that was brought from another page.
    FileCarried,
    /// The same for the tool's second file at this place.
    SecondFileGiven(usize),
    ClearSecondFile(usize),
    ReadAgain(ReadOptions),
    ClosePreview,
    /// A caption is the legend and the sentence, under a picture.
    Export {
        kind: FileKind,
        has_caption: bool,
    },
    /// Opens the result in another tool.
    SendTo(&'static Tool),
    /// The host page asks for the JSON result.
    ResultWanted,
    /// Cancels the reading, the export or the run whose progress is shown.
    Cancel,
    /// The page itself has refused something that the user typed.
    Refused(Message),
    DismissErrors,
    /// Presses the button of a prompt.
    Accept(Offer),
    /// Closes the prompt with this offer.
    Dismiss(Option<Offer>),

    Viewport(Viewport),
    /// The answer to [`Request::AnimationFrame`].
    AnimationFrame,
    /// The answer to [`Request::WakeAt`].
    Wake,
    /// A helper has answered, and attached this if it has read a file.
    Answered(Response, Option<Files>),
}

/// Where and how the picture is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In CSS pixels.
    pub size: Point,
    pub pixel_ratio: f64,
    pub theme: Theme,
    pub language: Language,
    pub is_on_screen: bool,
    pub reduced_motion: bool,
    /// See [`View::flatten`].
    pub flatten: bool,
}

/// Something for the page to do.
pub enum Request {
    /// Sends a job to a lane's helper, which is started if need be. New files are attached.
    Send {
        lane: Lane,
        job: Job,
        files: Option<Files>,
    },
    /// Ends a lane's helper, and with it any job.
    Stop(Lane),
    /// Keeps the picture that is attached to the answer in hand, which this camera saw.
    KeepBitmap(Camera),
    /// Saves the file that is attached to the answer in hand, under this name.
    Download(String),
    /// Sends that file to the host page as the result.
    PostResult,
    /// Goes to this link, and gives that file to its tool.
    HandOver(String),
    /// Tells the host page of a state that has been drawn, of its step and the number of steps, and, if an answer
    /// has just been given, of how many were right and how many given.
    TellHost {
        state: State,
        display: Display,
        position: [usize; 2],
        score: Option<[usize; 2]>,
    },
    WriteAddress {
        state: State,
        display: Display,
        new_entry: bool,
    },
    /// Goes to a link of another tool.
    Navigate(String),
    AnimationFrame,
    Paint(Box<Picture>),
    /// Sends [`Event::Wake`] at this time. It replaces any earlier such request.
    WakeAt(f64),
}

/// Each kind of job has a helper of its own, so that a slow one holds up no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Picture,
    Import,
    Export,
}

/// What to paint on the canvas.
pub struct Picture {
    pub view: View,
    pub camera: Camera,
    /// Without one, the bitmap that was kept is painted.
    pub scene: Option<Scene>,
    /// The selection, the cursor and the ring that is being drawn.
    pub marks: Scene,
}
