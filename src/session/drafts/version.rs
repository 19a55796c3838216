//! One state of a student's code, and how it is stored.

/// Why some code runs only on a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// Someone else may have written it.
    FromLink,
    /// A run did not end.
    Hung,
    /// No store had room for it, so a hang may have left no mark either.
    Recovered,
}

/// Some code. Its hold stays with it through edits, undo and storage, until it is run on a press.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub code: String,
    pub hold: Option<Hold>,
}

impl Version {
    pub fn free(code: String) -> Self {
        Self { code, hold: None }
    }

    pub(super) fn stored(&self) -> String {
        let mark = match self.hold {
            None => ' ',
            Some(Hold::FromLink) => 'L',
            Some(Hold::Hung) => 'H',
            Some(Hold::Recovered) => 'R',
        };
        format!("{mark}{}", self.code)
    }

    pub(super) fn from_stored(text: &str) -> Option<Self> {
        let (mark, code) = text.split_at_checked(1)?;
        let hold = match mark {
            " " => None,
            "L" => Some(Hold::FromLink),
            "R" => Some(Hold::Recovered),
            _ => Some(Hold::Hung),
        };
        Some(Self { code: code.into(), hold })
    }
}
