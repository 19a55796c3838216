//! Moving through the steps, by hand or by the clock.

use super::Session;
use crate::kit::common::TIME;
use crate::kit::{Stages, Step};
use crate::noise::LOOP_SECONDS;

// All times are in milliseconds.
/// How long a step stays on screen at normal speed.
const STEP_TIME: f64 = 1500.0;
const TWEEN_TIME: f64 = 450.0;
/// At speeds where a step would be shorter than this, several are taken at once.
const SHORTEST_STEP: f64 = 24.0;
/// A step is taken this much early, because its picture waits for the next frame.
const FRAME_TIME: f64 = 16.0;
/// A clock moves on by at most this much at a time, so that it does not jump after a stall.
const LONGEST_TICK: f64 = 200.0;
/// A clock's slider has this many positions to a second.
const TICKS_PER_SECOND: f64 = 10.0;

pub(super) struct Playback {
    is_playing: bool,
    speed: f64,
    /// The step at which playing stops, if that is before the end.
    until: Option<usize>,
    /// When the step's tween began, and how long it takes.
    tween: Option<(f64, f64)>,
    last_tick: Option<f64>,
    pub starts_when_seen: bool,
    pub anchor: Option<Anchor>,
}

/// Where to go in a run that has not been made yet.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    /// The start of this stage, to play it.
    Play(usize),
    /// The same stage, and the same place in it.
    Stay { stage: usize, offset: usize },
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            is_playing: false,
            speed: 1.0,
            until: None,
            tween: None,
            last_tick: None,
            starts_when_seen: false,
            anchor: None,
        }
    }
}

impl Playback {
    pub fn pause(&mut self) {
        self.is_playing = false;
        self.last_tick = None;
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.speed = speed;
    }

    pub fn skip_tween(&mut self) {
        self.tween = None;
    }

    /// How far the step's tween has come, from 0 to 1.
    pub fn moment(&self, now: f64) -> f64 {
        self.tween.map_or(1.0, |(start, length)| ((now - start) / length).min(1.0))
    }

    fn step_time(&self) -> f64 {
        STEP_TIME / self.speed
    }
}

impl Session {
    pub fn is_playing(&self) -> bool {
        self.playback.is_playing
    }

    pub fn speed(&self) -> f64 {
        self.playback.speed
    }

    /// Whether the player moves through time instead of steps.
    pub fn has_clock(&self) -> bool {
        self.state.tool.clock && self.status().is_none_or(|status| status.stages.steps() == 1)
    }

    /// The step that has been asked for. A clock counts in tenths of a second.
    pub fn position(&self) -> usize {
        if self.has_clock() {
            // The small addition keeps 0.3 seconds from counting as 2.999… tenths.
            return (self.state.get(TIME) % LOOP_SECONDS * TICKS_PER_SECOND + 1e-6) as usize;
        }
        match self.state.step {
            Step::At(step) => step.min(self.last_position()),
            Step::End => self.last_position(),
            Step::Opening => self.status().map_or(0, |status| status.step),
        }
    }

    pub fn last_position(&self) -> usize {
        match self.status() {
            _ if self.has_clock() => (LOOP_SECONDS * TICKS_PER_SECOND) as usize - 1,
            Some(status) => status.stages.last(),
            None => 0,
        }
    }

    /// The first and the last step that the player may reach.
    pub fn limits(&self) -> [usize; 2] {
        let last = self.last_position();
        self.display.steps.filter(|_| !self.has_clock()).unwrap_or([0, last]).map(|step| step.min(last))
    }

    /// Pauses on a step.
    pub(super) fn seek(&mut self, step: usize) {
        self.playback.pause();
        self.errors.clear();
        self.show_step(step);
        self.drop_stale_prompts();
    }

    /// Goes to the last step of the next or the previous stage, where its work can be seen. On a clock a stage is
    /// a second.
    pub(super) fn stage_by(&mut self, forwards: bool) {
        let step = self.position();
        let second = TICKS_PER_SECOND as usize;
        self.seek(
            match (self.status().filter(|_| !self.has_clock()).map(|status| &status.stages), forwards) {
                (Some(stages), true) => stages.range(stages.locate(step + 1).0).end.saturating_sub(1),
                (Some(stages), false) => stages.range(stages.locate(step).0).start.saturating_sub(1),
                (None, true) => step + second,
                (None, false) => step.saturating_sub(second),
            },
        );
    }

    pub(super) fn toggle_playing(&mut self) {
        self.playback.until = None;
        if self.is_playing() {
            return self.playback.pause();
        }
        self.playback.is_playing = true;
        if !self.has_clock() {
            let step = self.position();
            self.show_step(if step >= self.limits()[1] { 0 } else { step + 1 });
        }
    }

    fn show_step(&mut self, step: usize) {
        let [first, last] = self.limits();
        let step = step.clamp(first, last);
        let is_next = step == self.position() + 1;
        let mut next = self.state.clone();
        if self.has_clock() {
            next.put(TIME, step as f64 / TICKS_PER_SECOND);
        } else {
            next.step = step_or_end(step, self.last_position());
        }
        self.move_to(next);
        if is_next {
            let time = self.playback.step_time();
            let length = match self.status() {
                _ if !self.is_playing() => TWEEN_TIME,
                Some(status) if status.stages.flowing => time,
                // The picture rests for a while before the next step.
                _ => TWEEN_TIME.min(0.7 * time),
            };
            self.playback.tween = Some((self.now, length));
        }
    }

    /// When playing goes on. It waits for each picture, so a slow one slows the play and nothing queues up.
    pub(super) fn next_advance(&self) -> Option<f64> {
        let drawn_at = self.painter.drawn_at?;
        if !self.is_playing() {
            return (self.playback.starts_when_seen && self.painter.was_seen).then_some(drawn_at);
        }
        let waits = !self.has_clock() && !self.has_played_out();
        Some(if waits {
            drawn_at + self.playback.step_time().max(SHORTEST_STEP) - FRAME_TIME
        } else {
            drawn_at
        })
    }

    pub(super) fn advance_if_due(&mut self) {
        if self.next_advance().is_none_or(|time| time > self.now) {
            return;
        }
        // A picture that is drawn and at once replaced still counts for the host.
        self.tell_host();
        self.playback.starts_when_seen = false;
        if !self.is_playing() {
            self.toggle_playing();
        } else if self.has_clock() {
            self.tick();
        } else if self.has_played_out() {
            self.playback.pause();
        } else {
            self.show_step(self.position() + (SHORTEST_STEP / self.playback.step_time()).ceil() as usize);
        }
    }

    fn has_played_out(&self) -> bool {
        let last = self.limits()[1];
        self.position() >= self.playback.until.unwrap_or(last).min(last)
    }

    fn tick(&mut self) {
        let elapsed = self.now - self.playback.last_tick.replace(self.now).unwrap_or(self.now);
        let seconds =
            (self.state.get(TIME) + self.playback.speed * elapsed.min(LONGEST_TICK) / 1000.0) % LOOP_SECONDS;
        let mut next = self.state.clone();
        // Whole milliseconds keep the link short.
        next.put(TIME, (seconds * 1000.0).round() / 1000.0);
        self.move_to(next);
    }

    /// Called when a new run's stages are known.
    pub(super) fn go_to_anchor(&mut self, stages: &Stages) {
        let step = match self.playback.anchor.take() {
            None => return,
            Some(Anchor::Play(_)) if stages.summary => stages.last(),
            Some(Anchor::Play(stage)) => {
                self.playback.is_playing = true;
                // A stage that only the result follows is played on into it.
                self.playback.until =
                    Some(stages.range(stage).end - 1).filter(|&end| end + 1 != stages.last());
                stages.range(stage).start
            }
            Some(Anchor::Stay { stage, offset }) => {
                stages.range(stage).take(offset + 1).next_back().unwrap_or(0)
            }
        };
        let mut next = self.state.clone();
        next.step = step_or_end(step, stages.last());
        self.set_state(next);
    }
}

/// The last step is written as the end, where it stays if the run grows.
fn step_or_end(step: usize, last: usize) -> Step {
    if step == last { Step::End } else { Step::At(step) }
}
