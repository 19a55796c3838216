//! What passes between the lab and the GPU module.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Interface;
use crate::words::Message;

/// The numbers of some controls, by name.
pub type Values = BTreeMap<String, Vec<f64>>;

/// All that a picture depends on, beside its code and its size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inputs {
    pub seconds: f64,
    /// From 0 to 1 across the picture, from its top left corner.
    pub mouse: [f64; 2],
    /// The controls that the student has moved.
    pub values: Values,
}

impl Default for Inputs {
    fn default() -> Self {
        Self { seconds: 0.0, mouse: [0.7, 0.62], values: BTreeMap::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Makes this the code that is drawn, if it is good. `goal` is the shader whose picture solves the task.
    Compile {
        code: String,
        goal: Option<String>,
        inputs: Inputs,
    },
    Draw {
        inputs: Inputs,
        pixels: [u32; 2],
        shows_goal: bool,
    },
    Measure(Inputs),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Compiled(Compiled),
    /// The code that was drawn before still is.
    Refused(Diagnostic),
    Drawn,
    /// The milliseconds that a million pixels take.
    Measured(f64),
    /// The device cannot be used any more.
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compiled {
    pub interface: Interface,
    /// What was guessed or left out.
    pub remarks: Vec<Message>,
    pub is_solved: bool,
    /// A high guess at the milliseconds that a million pixels take.
    pub cost: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    /// The bytes of the code that are at fault.
    pub span: Range<usize>,
    /// The line on which they begin, from 1.
    pub line: usize,
    pub explanation: Message,
    /// The compiler's own words, if they add anything.
    pub detail: Box<str>,
    /// Whether the same code may pass with other values of its controls.
    pub depends_on_values: bool,
}

impl Diagnostic {
    pub fn new(code: &str, span: Range<usize>, explanation: Message) -> Self {
        let line = 1 + code.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        Self { span, line, explanation, detail: Box::default(), depends_on_values: false }
    }
}
