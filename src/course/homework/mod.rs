//! Homework as data: what is set, what a student hands in, and the marks. `docs/homework.md` describes the formats.

mod attempt;
mod marks;
pub mod moodle;
#[cfg(test)]
mod tests;
pub mod text;

pub use attempt::{Attempt, LabCode, MAX_FILE_BYTES};
pub use marks::{Gradebook, Row};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::labs::{LABS, Lab};
use crate::formats::excerpt;
use crate::kit::exercise::{Exercise, Generator};
use crate::kit::spelling::{VERSION, written};
use crate::kit::{State, Tool};
use crate::random::{Random, fnv1a};
use crate::tools::TOOLS;
use crate::words::{Language, Message, Text, say};

/// With this many, every answer still fits in the 4,096 characters that SCORM 1.2 keeps.
pub const MAX_QUESTIONS: usize = 100;
pub const MAX_WEIGHT: f64 = 1_000.0;
const MAX_TITLE: usize = 120;
/// Moodle's own limit on an ID number, a username and an email address.
const MAX_KEY: usize = 100;
const LAB_PREFIX: &str = "lab-";

/// What students are known by. Moodle's grade import matches no names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyKind {
    #[default]
    IdNumber,
    Username,
    Email,
}

impl KeyKind {
    pub const ALL: [Self; 3] = [Self::IdNumber, Self::Username, Self::Email];

    pub fn name(self) -> &'static str {
        ["idnumber", "username", "email"][self as usize]
    }

    pub fn label(self) -> Text {
        [text::ID_NUMBER, text::USERNAME, text::EMAIL][self as usize]
    }

    /// A key as it is stored. It starts with a letter or a digit, so no spreadsheet takes it for a formula.
    pub fn admit(self, typed: &str) -> Result<String, Message> {
        // A Turkish keyboard capitalises i as İ, which Unicode would lower to an i with a second dot.
        let lowered = || typed.trim().replace('İ', "i").to_lowercase();
        let key = if self == Self::IdNumber { typed.trim().to_owned() } else { lowered() };
        let is_plain = key.starts_with(char::is_alphanumeric)
            && key.chars().all(|sign| sign.is_alphanumeric() || "-_.@+/'".contains(sign))
            && key.chars().count() <= MAX_KEY;
        let is_address = key.split_once('@').is_some_and(|(_, host)| host.contains('.'));
        match (is_plain, self) {
            (false, _) => Err(say!(text::BAD_KEY, excerpt(&key), MAX_KEY)),
            (true, Self::Email) if !is_address => Err(say!(text::NOT_AN_ADDRESS, excerpt(&key))),
            _ => Ok(key),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Exercises(&'static Tool),
    Lab(&'static Lab),
}

impl Subject {
    pub fn all() -> impl Iterator<Item = Self> {
        let tools = TOOLS.iter().copied().filter(|tool| !generators(tool).is_empty());
        tools.map(Self::Exercises).chain(LABS.iter().map(Self::Lab))
    }

    pub fn named(name: &str) -> Result<Self, Message> {
        let known = || Vec::from_iter(Self::all().map(Self::name)).join(", ");
        Self::all()
            .find(|subject| subject.name() == name)
            .ok_or_else(|| say!(text::NO_SUCH_TASK, excerpt(name), known()))
    }

    pub fn name(self) -> String {
        match self {
            Self::Exercises(tool) => tool.id.to_owned(),
            Self::Lab(lab) => format!("{LAB_PREFIX}{}", lab.id),
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Exercises(tool) => tool.title.into(),
            Self::Lab(lab) => say!(text::LAB, lab.title),
        }
    }
}

pub fn generators(tool: &'static Tool) -> &'static [Generator] {
    State::new(tool).behaviour().exercises
}

/// A tool's exercise for a seed. The kinds take turns, by `number`, which counts from 0.
pub fn exercise(tool: &'static Tool, seed: u64, number: usize) -> Exercise {
    let generators = generators(tool);
    Exercise::generate(
        generators[number % generators.len()],
        Random::new(seed, &format!("{} {number}", tool.id)),
    )
}

#[derive(Clone, Copy, PartialEq)]
pub struct Task {
    pub subject: Subject,
    /// The number of questions. A lab is one.
    pub count: usize,
    /// What each of them is worth.
    pub weight: f64,
}

impl Task {
    /// Reads `NAME`, `NAME:COUNT` or `NAME:COUNT:WEIGHT`.
    fn read(spelled: &str) -> Result<Self, Message> {
        let mut parts = spelled.trim().splitn(3, ':');
        let subject = Subject::named(parts.next().unwrap_or_default())?;
        let (usual, most) = if let Subject::Exercises(tool) = subject {
            (generators(tool).len(), MAX_QUESTIONS)
        } else {
            (1, 1)
        };
        let count = parts
            .next()
            .map_or(Some(usual), |count| count.parse().ok())
            .filter(|count| (1..=most).contains(count));
        let weight = parts
            .next()
            .map_or(Some(1.0), |weight| weight.parse().ok())
            .filter(|&weight| weight > 0.0 && weight <= MAX_WEIGHT);
        let (count, weight) =
            count.zip(weight).ok_or_else(|| say!(text::BAD_TASK, excerpt(spelled), most, MAX_WEIGHT))?;
        Ok(Self { subject, count, weight })
    }

    pub fn read_list(spelled: &str) -> Result<Vec<Self>, Message> {
        let mut tasks: Vec<Self> = Vec::new();
        for item in spelled.split(',').filter(|item| !item.trim().is_empty()) {
            let task = Self::read(item)?;
            if tasks.iter().any(|other| other.subject == task.subject) {
                return Err(say!(text::TASK_TWICE, task.subject.name()));
            }
            tasks.push(task);
        }
        let count: usize = tasks.iter().map(|task| task.count).sum();
        if count > MAX_QUESTIONS {
            Err(say!(text::TOO_MANY_QUESTIONS, MAX_QUESTIONS, count))
        } else {
            Ok(tasks)
        }
    }

    pub fn worth(self) -> f64 {
        self.count as f64 * self.weight
    }
}

/// One page of an assignment.
#[derive(Clone, Copy, PartialEq)]
pub struct Item {
    pub task: Task,
    /// Its place among its task's questions.
    pub number: usize,
}

#[derive(Clone, Default, PartialEq)]
pub struct Assignment {
    pub title: String,
    pub tasks: Vec<Task>,
    pub key: KeyKind,
    /// Any text. Another gives every student other inputs.
    pub seed: String,
}

/// The value of a key of a link.
pub fn link_value(link: &str, key: &str) -> Option<String> {
    let query = link.rsplit('#').next()?.split_once('?')?.1.trim();
    let value = query.split('&').rev().find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))?;
    Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
}

pub fn link_encoded(value: &str) -> String {
    utf8_percent_encode(value, NON_ALPHANUMERIC).to_string()
}

impl Assignment {
    /// Reads a link. One with no tasks is an assignment that is yet to be made.
    pub fn read(link: &str) -> Result<Self, Message> {
        let value = |key: &str| link_value(link, key);
        if let Some(version) = value("v").filter(|version| *version != VERSION.to_string()) {
            return Err(say!(text::OTHER_VERSION, excerpt(&version)));
        }
        let key = value("key").map_or(Ok(KeyKind::default()), |name| {
            KeyKind::ALL
                .into_iter()
                .find(|kind| kind.name() == name)
                .ok_or_else(|| say!(text::BAD_KEY_KIND, excerpt(&name)))
        })?;
        let title = value("title")
            .unwrap_or_default()
            .chars()
            .filter(|letter| !letter.is_control())
            .take(MAX_TITLE)
            .collect();
        Ok(Self {
            title,
            tasks: Task::read_list(&value("tasks").unwrap_or_default())?,
            key,
            seed: value("seed").unwrap_or_default(),
        })
    }

    /// The keys of its link that decide the questions and the marks. The title may be mended without harm.
    fn defining_keys(&self) -> String {
        let task = |task: &Task| format!("{}:{}:{}", task.subject.name(), task.count, written(task.weight));
        let tasks = Vec::from_iter(self.tasks.iter().map(task)).join(",");
        format!("tasks={tasks}&key={}&seed={}", self.key.name(), link_encoded(&self.seed))
    }

    /// The keys of its link, each after an `&`.
    pub fn keys(&self) -> String {
        let title = if self.title.is_empty() {
            String::new()
        } else {
            format!("&title={}", link_encoded(&self.title))
        };
        format!("{title}&{}", self.defining_keys())
    }

    /// What tells its files from those of other assignments.
    pub fn id(&self) -> String {
        format!("{:016x}", fnv1a(self.defining_keys().as_bytes()))
    }

    pub fn title_or_default(&self, language: Language) -> &str {
        if self.title.is_empty() { text::HOMEWORK.get(language) } else { &self.title }
    }

    /// What all of a student's inputs are made from.
    pub fn seed_for(&self, student: &str) -> u64 {
        fnv1a(format!("{}\n{student}", self.seed).as_bytes())
    }

    pub fn items(&self) -> Vec<Item> {
        self.tasks.iter().flat_map(|&task| (0..task.count).map(move |number| Item { task, number })).collect()
    }

    pub fn labs(&self) -> impl Iterator<Item = &'static Lab> {
        self.tasks
            .iter()
            .filter_map(|task| if let Subject::Lab(lab) = task.subject { Some(lab) } else { None })
    }

    pub fn worth(&self) -> f64 {
        self.tasks.iter().map(|task| task.worth()).sum()
    }
}

impl Item {
    /// A lab has none.
    pub fn exercise(self, seed: u64) -> Option<Exercise> {
        if let Subject::Exercises(tool) = self.task.subject {
            Some(exercise(tool, seed, self.number))
        } else {
            None
        }
    }
}
