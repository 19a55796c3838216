//! An embed's part in the conversation with the page that holds it.

use super::{Placement, Request, Session};
use crate::kit::{Note, State, Step};

pub(super) struct Host {
    /// The last state that the host was told of.
    told: Option<State>,
    /// How many questions had been answered then, if it was an exercise.
    answered: Option<usize>,
    /// The step that the embed opened on, until its slide is first shown.
    first_step: Option<usize>,
}

impl Host {
    pub fn new(state: &State) -> Self {
        let first_step = if let Step::At(step) = state.step { step } else { 0 };
        Self { told: None, answered: None, first_step: Some(first_step) }
    }
}

impl Session {
    pub(super) fn tell_host(&mut self) {
        let Some(status) =
            self.status().filter(|_| self.placement == Placement::Main && self.painter.drawn_at.is_some())
        else {
            return;
        };
        if self.host.told.as_ref() == Some(&self.state) {
            return;
        }
        let score = status
            .notes
            .iter()
            .find_map(|note| if let Note::Score(score) = note { Some(*score) } else { None });
        let position = [status.step, status.stages.steps()];
        let before = std::mem::replace(&mut self.host.answered, score.map(|[_, answered]| answered));
        let score = score.filter(|&[_, answered]| before.is_some_and(|before| answered > before));
        self.host.told = Some(self.state.clone());
        self.requests.push(Request::TellHost {
            state: self.state.clone(),
            display: self.display,
            position,
            score,
        });
    }

    pub(super) fn slide_shown(&mut self) {
        if self.display.autoplay {
            // A deck keeps the slides near the present one loaded, and this one may have played unseen.
            let step = self.host.first_step.take().unwrap_or(self.position());
            self.seek(step);
            self.toggle_playing();
        }
    }
}
