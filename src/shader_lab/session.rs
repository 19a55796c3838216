//! The lab's state. Events change what is wanted, and [`Lab::next_job`] says what the GPU is to do about it.

use std::rc::Rc;

use super::link::LabLink;
use super::stages::STAGES;
use super::{Compiled, Diagnostic, Inputs, Job, MAX_CODE, Reply, Role};
use crate::session::drafts::{Draft, Hold, Storage};
use crate::words::{Language, say, words};

words! {
    TOO_LONG = "The lab compiles at most {0} bytes of code.", "Laboratuvar en çok {0} bayt kod derler.";
}

// Times are in milliseconds.
/// Code is compiled once the typing has paused for this long.
const TYPING_PAUSE: f64 = 250.0;
/// It is timed once it has stood for this long.
const MEASURING_PAUSE: f64 = 700.0;
/// A job that takes longer than this has hung.
const PATIENCE: f64 = 15_000.0;
/// A page that is left while a job has run for longer than this was probably left because of it.
const SUSPICIOUS: f64 = 2_000.0;
/// What a frame may take while the picture moves, and while it rests.
const MOVING_FRAME: f64 = 50.0;
const STILL_FRAME: f64 = 500.0;

const LAST_STAGE_KEY: &str = "shader.stage";

pub struct Lab {
    storage: Rc<dyn Storage>,
    stage: usize,
    pub draft: Draft,
    pub inputs: Inputs,
    pub is_playing: bool,
    pub shows_goal: bool,
    /// The picture's size on the screen.
    pub pixels: [u32; 2],
    /// The code that was last sent to be compiled, and what was wrong with it.
    attempt: Option<(String, Option<Diagnostic>)>,
    /// The code that is drawn.
    good: Option<(String, Compiled)>,
    /// What a million pixels of the good code took, and of the code that was timed before it.
    pub frame_time: Option<f64>,
    pub earlier_frame_time: Option<f64>,
    /// A million pixels' time, as well as it is known.
    cost: f64,
    last_frame: Option<Job>,
    /// The job that the GPU has, and since when.
    running: Option<(Job, f64)>,
    edited_at: f64,
    /// When the clock was last moved on, if it is running.
    ticked_at: Option<f64>,
}

impl Lab {
    /// `is_own` says that the lab itself wrote the link, whose code is then no newer than the stored draft.
    pub fn open(storage: Rc<dyn Storage>, link: LabLink, is_own: bool, language: Language) -> Self {
        let last = storage.read(LAST_STAGE_KEY).and_then(|id| STAGES.iter().position(|stage| stage.id == id));
        let stage = link.stage.or(link.code.as_ref().map(|_| STAGES.len() - 1)).or(last).unwrap_or(0);
        storage.write(LAST_STAGE_KEY, STAGES[stage].id);
        let key = format!("shader.{}", STAGES[stage].id);
        let mut draft = Draft::open(storage.clone(), key, STAGES[stage].start(language));
        if let Some(code) = link.code.filter(|_| !is_own || !draft.is_stored()) {
            draft.visit(code);
        }
        Self {
            storage,
            stage,
            draft,
            inputs: Inputs { values: link.values, ..Inputs::default() },
            is_playing: true,
            shows_goal: false,
            pixels: [1, 1],
            attempt: None,
            good: None,
            frame_time: None,
            earlier_frame_time: None,
            cost: 0.0,
            last_frame: None,
            running: None,
            edited_at: f64::NEG_INFINITY,
            ticked_at: None,
        }
    }

    pub fn stage(&self) -> usize {
        self.stage
    }

    pub fn set_language(&mut self, language: Language) {
        self.draft.set_start(STAGES[self.stage].start(language));
    }

    pub fn type_in(&mut self, code: String, now: f64) {
        self.draft.type_in(code, now);
        self.edited_at = now;
        self.shows_goal = false;
    }

    /// Lets held code run.
    pub fn run(&mut self) {
        self.draft.set_hold(None);
        self.attempt = None;
    }

    pub fn measure_again(&mut self) {
        self.earlier_frame_time = self.frame_time.take().or(self.earlier_frame_time);
    }

    /// The page is being left.
    pub fn leave(&mut self, now: f64) {
        let is_stuck = self.running.as_ref().is_some_and(|(_, since)| now - since > SUSPICIOUS);
        self.draft.store_with(self.draft.hold().or(is_stuck.then_some(Hold::Hung)));
    }

    /// The device has gone, and the compiled code with it.
    pub fn lose_device(&mut self) {
        self.draft.set_hold(self.draft.hold().or(Some(Hold::Hung)));
        self.running = None;
        self.attempt = None;
        self.good = None;
        self.frame_time = None;
    }

    pub fn has_hung(&self, now: f64) -> bool {
        self.running.as_ref().is_some_and(|(_, since)| now - since > PATIENCE)
    }

    /// The job to send now, if there is one. Its reply must come before another is sent.
    pub fn next_job(&mut self, now: f64) -> Option<Job> {
        if self.running.is_some() || self.draft.hold().is_some() {
            return None;
        }
        let job = self.compilation(now).or_else(|| self.measurement(now)).or_else(|| self.frame(now))?;
        if !matches!(job, Job::Draw { .. }) {
            // A hang may take the whole page with it.
            self.draft.store_with(Some(Hold::Hung));
        }
        self.running = Some((job.clone(), now));
        Some(job)
    }

    fn compilation(&mut self, now: f64) -> Option<Job> {
        if self.is_compiled() || now - self.edited_at < TYPING_PAUSE {
            return None;
        }
        let code = self.draft.code().to_owned();
        if code.len() > MAX_CODE {
            let diagnostic = Diagnostic::new(&code, MAX_CODE..MAX_CODE, say!(TOO_LONG, MAX_CODE));
            self.attempt = Some((code, Some(diagnostic)));
            return None;
        }
        Some(Job::Compile { code, goal: STAGES[self.stage].goal(), inputs: self.inputs.clone() })
    }

    fn measurement(&self, now: f64) -> Option<Job> {
        let is_due =
            self.awaits_measurement() && self.last_frame.is_some() && now - self.edited_at > MEASURING_PAUSE;
        is_due.then(|| Job::Measure(self.inputs.clone()))
    }

    fn frame(&mut self, now: f64) -> Option<Job> {
        self.good.as_ref()?;
        let is_moving = self.is_playing && self.can_move();
        let last_tick = std::mem::replace(&mut self.ticked_at, is_moving.then_some(now));
        if let Some(last_tick) = last_tick.filter(|_| is_moving) {
            // A tab that was hidden goes on from where it was.
            self.inputs.seconds += (now - last_tick).min(250.0) / 1000.0;
        }
        // A frame that follows a change is quick, and a sharper one follows it. The first cost is too rough for that.
        let has_changed =
            matches!(&self.last_frame, Some(Job::Draw { inputs, .. }) if *inputs != self.inputs);
        let budget =
            if (is_moving || has_changed) && self.frame_time.is_some() { MOVING_FRAME } else { STILL_FRAME };
        let megapixels = f64::from(self.pixels[0]) * f64::from(self.pixels[1]) / 1e6;
        let part = (budget / (self.cost * megapixels)).sqrt().min(1.0);
        let pixels = self.pixels.map(|side| ((f64::from(side) * part) as u32).max(1));
        let job = Job::Draw { inputs: self.inputs.clone(), pixels, shows_goal: self.shows_goal };
        (self.last_frame.as_ref() != Some(&job)).then_some(job)
    }

    pub fn receive(&mut self, reply: Reply, now: f64) {
        let Some((job, since)) = self.running.take() else { return };
        if !matches!(job, Job::Draw { .. }) {
            self.draft.store_with(self.draft.hold());
        }
        match (job, reply) {
            (_, Reply::Lost) => self.lose_device(),
            (Job::Compile { code, .. }, Reply::Compiled(compiled)) => self.accept(code, compiled),
            (Job::Compile { code, .. }, Reply::Refused(diagnostic)) => {
                self.attempt = Some((code, Some(diagnostic)))
            }
            (Job::Measure(_), Reply::Measured(time)) => {
                self.frame_time = Some(time);
                self.cost = time;
            }
            (job @ Job::Draw { .. }, Reply::Drawn) => {
                // A control or the clock can make a shader far slower than it was measured to be.
                if now - since > 4.0 * STILL_FRAME {
                    self.cost = self.cost.max(STILL_FRAME) * (now - since) / STILL_FRAME;
                }
                self.last_frame = Some(job);
            }
            // Good code has failed to draw.
            _ => self.lose_device(),
        }
    }

    fn accept(&mut self, code: String, compiled: Compiled) {
        if compiled.is_solved && !self.draft.is_visiting() {
            self.storage.write(&solved_key(self.stage), "1");
        }
        self.measure_again();
        self.cost = compiled.cost;
        self.last_frame = None;
        self.attempt = Some((code.clone(), None));
        self.good = Some((code, compiled));
    }

    fn is_compiled(&self) -> bool {
        self.attempt.as_ref().is_some_and(|(code, _)| code == self.draft.code())
    }

    fn awaits_measurement(&self) -> bool {
        self.good.is_some() && self.frame_time.is_none()
    }
}

fn solved_key(stage: usize) -> String {
    format!("shader.{}.solved", STAGES[stage].id)
}

/// What the page shows.
impl Lab {
    /// The fault of the last code that was compiled, and whether that is still the code in the editor.
    pub fn diagnostic(&self) -> Option<(&Diagnostic, bool)> {
        Some((self.attempt.as_ref()?.1.as_ref()?, self.is_compiled())).filter(|_| self.draft.hold().is_none())
    }

    /// What is known of the code that is drawn.
    pub fn drawn(&self) -> Option<&Compiled> {
        self.good.as_ref().map(|(_, compiled)| compiled)
    }

    /// The same, if that is the code in the editor.
    pub fn compiled(&self) -> Option<&Compiled> {
        self.good.as_ref().filter(|(code, _)| code == self.draft.code()).map(|(_, compiled)| compiled)
    }

    pub fn can_move(&self) -> bool {
        self.shows_goal && STAGES[self.stage].moves()
            || self.drawn().is_some_and(|drawn| drawn.interface.uses(Role::Time))
    }

    /// Whether the picture does not yet answer the code.
    pub fn is_busy(&self) -> bool {
        let is_drawn = self.good.is_none()
            || matches!(self.last_frame, Some(Job::Draw { shows_goal, .. }) if shows_goal == self.shows_goal);
        self.draft.hold().is_none() && !(self.is_compiled() && is_drawn)
    }

    /// Whether [`Lab::next_job`] may have a job later without any event.
    pub fn is_restless(&self) -> bool {
        let has_work = self.is_busy() || self.awaits_measurement() || (self.is_playing && self.can_move());
        self.running.is_some() || (self.draft.hold().is_none() && has_work)
    }

    pub fn was_ever_solved(&self, stage: usize) -> bool {
        self.storage.read(&solved_key(stage)).is_some()
    }

    pub fn link(&self) -> LabLink {
        let code = (!self.draft.is_untouched()).then(|| self.draft.code().to_owned());
        LabLink { stage: Some(self.stage), code, values: self.inputs.values.clone() }
    }
}
