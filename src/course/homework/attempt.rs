//! A student's answers, and the file that is handed in. It holds no marks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Assignment, text};
use crate::course::labs::CodeLanguage;
use crate::formats::excerpt;
use crate::kit::exercise::Response;
use crate::kit::spelling::VERSION;
use crate::random::fnv1a;
use crate::words::{Message, say};

pub const MAX_FILE_BYTES: usize = 2 << 20;
const SEPARATOR: &str = "_";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LabCode {
    pub language: CodeLanguage,
    pub code: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub student: String,
    /// One for each of the assignment's items. A lab's is blank.
    pub responses: Vec<Response>,
    /// By the lab's id.
    pub labs: BTreeMap<String, LabCode>,
    /// When its file was saved, by the student's own clock, in ISO 8601 and UTC.
    pub saved: String,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    /// The assignment's link, from its `#`.
    assignment: String,
    student: String,
    saved: String,
    answers: String,
    labs: BTreeMap<String, LabCode>,
    /// A digest of the rest. It shows damage, and stops no forger.
    check: String,
}

impl File {
    fn digest(&self) -> String {
        let rest =
            serde_json::to_vec(&(&self.assignment, &self.student, &self.saved, &self.answers, &self.labs));
        format!("{:016x}", fnv1a(&rest.unwrap_or_default()))
    }
}

impl Attempt {
    pub fn blank(student: String, questions: usize) -> Self {
        Self { student, responses: vec![Response::Blank; questions], ..Self::default() }
    }

    /// The responses as one text, which may go in a link.
    pub fn answers(&self) -> String {
        Vec::from_iter(self.responses.iter().map(Response::spelled)).join(SEPARATOR)
    }

    /// The same attempt with the responses that [`answers`](Self::answers) spelled, if they are as many as its own.
    pub fn with_answers(&self, answers: &str) -> Option<Self> {
        let responses: Vec<Response> = answers.split(SEPARATOR).map(Response::read).collect::<Option<_>>()?;
        (responses.len() == self.responses.len()).then(|| Self { responses, ..self.clone() })
    }

    pub fn to_file(&self, assignment: &Assignment) -> String {
        let mut file = File {
            version: VERSION,
            assignment: format!("#/homework?v={VERSION}{}", assignment.keys()),
            student: self.student.clone(),
            saved: self.saved.clone(),
            answers: self.answers(),
            labs: self.labs.clone(),
            check: String::new(),
        };
        file.check = file.digest();
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }

    pub fn from_file(bytes: &[u8], assignment: &Assignment) -> Result<Self, Message> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(say!(text::TOO_LARGE, MAX_FILE_BYTES));
        }
        if bytes.starts_with(b"PK") {
            return Err(say!(text::IS_ARCHIVE));
        }
        let (json, ..) = encoding_rs::UTF_8.decode(bytes);
        let file: File = serde_json::from_str(&json)
            .map_err(|error| say!(text::UNREADABLE, error.line(), error.column()))?;
        if file.version > VERSION {
            return Err(say!(text::NEWER));
        }
        if file.check != file.digest() {
            return Err(say!(text::CHANGED));
        }
        let own = Assignment::read(&file.assignment)?;
        if own.id() != assignment.id() {
            return Err(say!(
                text::OTHER_ASSIGNMENT,
                excerpt(&file.student),
                format!("#/homework?v={VERSION}{}", own.keys())
            ));
        }
        let blank = Self::blank(assignment.key.admit(&file.student)?, assignment.items().len());
        Self { labs: file.labs, saved: file.saved, ..blank }
            .with_answers(&file.answers)
            .ok_or(say!(text::BAD_ANSWERS))
    }
}
