//! What the lab keeps in an entry of the browser's history, beside its link.

const OWN: &str = "own";
const UNSAVED: &str = "unsaved:";

#[derive(Clone, Debug, PartialEq)]
pub enum HistoryEntry {
    /// A link has made it, so anyone may have written its code.
    FromLink,
    /// The lab has written it, and its code is no newer than the stored draft.
    Own,
    /// The lab has written it with code that could not be stored, and that may be too long for a link.
    Unsaved(String),
}

impl HistoryEntry {
    pub fn from_state(state: Option<&str>) -> Self {
        match state {
            Some(OWN) => Self::Own,
            _ => state
                .and_then(|state| state.strip_prefix(UNSAVED))
                .map_or(Self::FromLink, |code| Self::Unsaved(code.into())),
        }
    }

    pub fn state(&self) -> Option<String> {
        match self {
            Self::FromLink => None,
            Self::Own => Some(OWN.into()),
            Self::Unsaved(code) => Some(format!("{UNSAVED}{code}")),
        }
    }
}
