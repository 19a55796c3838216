use crate::kit::State;

/// Undo keeps this many states, and fewer if together they hold more than [`MAX_POINTS`].
const MAX_STATES: usize = 200;
const MAX_POINTS: usize = 8_000_000;

#[derive(Default)]
pub(super) struct UndoStack {
    past: Vec<State>,
    future: Vec<State>,
}

impl UndoStack {
    /// Marks a state as one that undo comes back to.
    pub fn checkpoint(&mut self, state: &State) {
        self.future.clear();
        self.past.push(state.clone());
        let points = |state: &State| state.own.as_ref().map_or(0, |own| own.points.len());
        while self.past.len() > MAX_STATES || self.past.iter().map(points).sum::<usize>() > MAX_POINTS {
            self.past.remove(0);
        }
    }

    pub fn undo(&mut self, present: &State) -> Option<State> {
        travel(&mut self.past, &mut self.future, present)
    }

    pub fn redo(&mut self, present: &State) -> Option<State> {
        travel(&mut self.future, &mut self.past, present)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

fn travel(from: &mut Vec<State>, to: &mut Vec<State>, present: &State) -> Option<State> {
    // A change that was refused leaves a checkpoint that equals the present.
    let other = std::iter::from_fn(|| from.pop()).find(|state| state != present)?;
    to.push(present.clone());
    Some(other)
}
