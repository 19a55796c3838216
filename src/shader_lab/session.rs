//! The lab's state. Events change what is wanted, and [`Lab::next_job`] says what the GPU is to do about it.

use std::rc::Rc;

use super::history::HistoryEntry;
use super::link::LabLink;
use super::stages::STAGES;
use super::watchdog::Watchdog;
use super::{Compiled, Diagnostic, Inputs, Job, MAX_CODE, Reply, Role, Values};
use crate::session::drafts::{CodeHash, Draft, Storage};
use crate::words::{Language, say, words};

words! {
    TOO_LONG = "The lab compiles at most {0} bytes of code.", "Laboratuvar en çok {0} bayt kod derler.";
    BACK_AT_DEFAULTS = "A loop did not end with the values that were set, so some controls are back at their defaults.",
        "Ayarlanan değerlerle bir döngü bitmedi; bu yüzden bazı denetimler varsayılan değerlerine döndü.";
}

// Times are in milliseconds.
/// Code is compiled once the typing has paused for this long.
const TYPING_PAUSE: f64 = 250.0;
/// It is timed once it has stood for this long.
const MEASURING_PAUSE: f64 = 700.0;
/// What a frame may take while the picture moves, and while it rests.
const MOVING_FRAME: f64 = 50.0;
const STILL_FRAME: f64 = 500.0;

const LAST_STAGE_KEY: &str = "shader.stage";

/// Code that was sent to be compiled.
struct Attempt {
    code: String,
    fault: Option<Diagnostic>,
    refused_with: Vec<Values>,
}

pub struct Lab {
    storage: Rc<Storage>,
    stage: usize,
    pub draft: Draft,
    pub inputs: Inputs,
    pub is_playing: bool,
    pub shows_goal: bool,
    /// The picture's size on the screen.
    pub pixels: [u32; 2],
    attempt: Option<Attempt>,
    /// The code that is drawn.
    good: Option<(String, Compiled)>,
    /// What a million pixels of the good code took, and of the code that was timed before it.
    pub frame_time: Option<f64>,
    pub earlier_frame_time: Option<f64>,
    /// A million pixels' time, as well as it is known.
    cost: f64,
    last_frame: Option<Job>,
    /// The job that the GPU has, if this lab sent it.
    running: Option<Job>,
    edited_at: f64,
    /// When the clock was last moved on, if it is running.
    ticked_at: Option<f64>,
}

impl Lab {
    pub fn open(storage: Rc<Storage>, link: LabLink, entry: HistoryEntry, language: Language) -> Self {
        let last = storage.read(LAST_STAGE_KEY).and_then(|id| STAGES.iter().position(|stage| stage.id == id));
        let stage = link.stage.or(link.code.as_ref().map(|_| STAGES.len() - 1)).or(last).unwrap_or(0);
        storage.write(LAST_STAGE_KEY, STAGES[stage].id);
        let key = format!("shader.{}", STAGES[stage].id);
        let mut draft = Draft::open(storage.clone(), key, STAGES[stage].start(language));
        match (entry, link.code) {
            (HistoryEntry::Unsaved(code), _) => draft.recover(code),
            (HistoryEntry::FromLink, Some(code)) => draft.visit(code),
            (HistoryEntry::Own, Some(code)) if !draft.is_stored() => draft.visit(code),
            _ => {}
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
        self.draft.release();
        self.attempt = None;
    }

    pub fn measure_again(&mut self) {
        self.earlier_frame_time = self.frame_time.take().or(self.earlier_frame_time);
    }

    /// The device has gone, and the compiled code with it. The job that it had is blamed, whichever stage sent it.
    pub fn lose_device(&mut self, job: Option<Watchdog>) {
        match job {
            Some(mut watchdog) => watchdog.mark(),
            None => self.draft.hangs.mark_running(CodeHash::of(self.drawn_code())),
        }
        self.draft.read_marks();
        self.running = None;
        self.attempt = None;
        self.good = None;
        self.frame_time = None;
    }

    /// The job to send now, if there is one. Its reply must come, with the watchdog, before another is asked for.
    pub fn next_job(&mut self, now: f64) -> Option<(Job, Watchdog)> {
        if self.running.is_some() || self.draft.hold().is_some() {
            return None;
        }
        let job = self
            .compilation(now)
            .or_else(|| self.retry())
            .or_else(|| self.measurement(now))
            .or_else(|| self.frame(now))?;
        let code = match &job {
            Job::Compile { code, .. } => code.as_str(),
            _ => self.drawn_code(),
        };
        let mut watchdog = Watchdog::start(self.draft.hangs.clone(), code, now);
        // A frame like the last is unlikely to hang, and is not worth two writes to storage.
        if !(matches!(job, Job::Draw { .. }) && self.has_drawn_values()) {
            watchdog.mark();
        }
        self.running = Some(job.clone());
        Some((job, watchdog))
    }

    fn compilation(&mut self, now: f64) -> Option<Job> {
        if self.is_compiled() || now - self.edited_at < TYPING_PAUSE {
            return None;
        }
        let code = self.draft.code().to_owned();
        if code.len() > MAX_CODE {
            let diagnostic = Diagnostic::new(&code, MAX_CODE..MAX_CODE, say!(TOO_LONG, MAX_CODE));
            self.refuse(code, Values::new(), diagnostic);
            return None;
        }
        Some(Job::Compile { code, goal: STAGES[self.stage].goal(), inputs: self.inputs.clone() })
    }

    /// The picture follows a control first, so that dragging one stays smooth.
    fn retry(&self) -> Option<Job> {
        let values = self.untried_values().filter(|_| self.good.is_none() || self.has_drawn_values())?;
        let inputs = Inputs { values, ..self.inputs.clone() };
        Some(Job::Compile { code: self.draft.code().to_owned(), goal: STAGES[self.stage].goal(), inputs })
    }

    /// Values with which refused code may yet pass: the present ones, or else defaults for those that have no
    /// control on the page, which the student could not change.
    fn untried_values(&self) -> Option<Values> {
        let attempt = self.attempt.as_ref().filter(|_| self.is_compiled())?;
        if !attempt.fault.as_ref()?.depends_on_values {
            return None;
        }
        let mut reachable = self.inputs.values.clone();
        reachable.retain(|name, _| self.has_control(name));
        [self.inputs.values.clone(), reachable]
            .into_iter()
            .find(|values| !attempt.refused_with.contains(values))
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

    pub fn receive(&mut self, reply: Reply, mut watchdog: Watchdog, now: f64) {
        match (self.running.take(), reply) {
            (_, Reply::Lost) => return self.lose_device(Some(watchdog)),
            // The job was sent before this lab was opened.
            (None, _) => {}
            (Some(Job::Compile { code, inputs, .. }), Reply::Compiled(compiled)) => {
                self.accept(code, &inputs.values, compiled)
            }
            (Some(Job::Compile { code, inputs, .. }), Reply::Refused(diagnostic)) => {
                self.refuse(code, inputs.values, diagnostic)
            }
            (Some(Job::Measure(_)), Reply::Measured(time)) => {
                self.frame_time = Some(time);
                self.cost = time;
            }
            (Some(job @ Job::Draw { .. }), Reply::Drawn) => {
                // A control or the clock can make a shader far slower than it was measured to be.
                let time = watchdog.elapsed(now);
                if time > 4.0 * STILL_FRAME {
                    self.cost = self.cost.max(STILL_FRAME) * time / STILL_FRAME;
                }
                self.last_frame = Some(job);
            }
            // Good code has failed to draw.
            _ => return self.lose_device(Some(watchdog)),
        }
        watchdog.clear();
    }

    fn accept(&mut self, code: String, tried: &Values, mut compiled: Compiled) {
        if compiled.is_solved && !self.draft.is_visiting() {
            self.storage.write(&solved_key(self.stage), "1");
        }
        // The code has passed only without the values that `untried_values` left out.
        let mut values = self.inputs.values.clone();
        values.retain(|name, _| tried.contains_key(name) || self.has_control(name));
        if values != self.inputs.values {
            self.inputs.values = values;
            compiled.remarks.push(BACK_AT_DEFAULTS.into());
        }
        self.measure_again();
        self.cost = compiled.cost;
        self.last_frame = None;
        self.attempt = Some(Attempt { code: code.clone(), fault: None, refused_with: Vec::new() });
        self.good = Some((code, compiled));
    }

    fn refuse(&mut self, code: String, tried: Values, diagnostic: Diagnostic) {
        let earlier = self.attempt.take().filter(|attempt| attempt.code == code);
        let mut refused_with = earlier.map(|attempt| attempt.refused_with).unwrap_or_default();
        refused_with.push(tried);
        self.attempt = Some(Attempt { code, fault: Some(diagnostic), refused_with });
    }

    fn is_compiled(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.code == self.draft.code())
    }

    /// The code that is drawn, or else the editor's.
    fn drawn_code(&self) -> &str {
        self.good.as_ref().map_or(self.draft.code(), |(code, _)| code.as_str())
    }

    fn has_drawn_values(&self) -> bool {
        matches!(&self.last_frame, Some(Job::Draw { inputs, .. }) if inputs.values == self.inputs.values)
    }

    fn has_control(&self, name: &str) -> bool {
        let fields = self.drawn().map(|drawn| &drawn.interface.fields);
        fields.into_iter().flatten().any(|field| field.name == name && field.has_control())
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
        Some((self.attempt.as_ref()?.fault.as_ref()?, self.is_compiled()))
            .filter(|_| self.draft.hold().is_none())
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
        self.draft.hold().is_none() && !(self.is_compiled() && self.untried_values().is_none() && is_drawn)
    }

    /// Whether [`Lab::next_job`] may have a job later without any event.
    pub fn needs_tick(&self) -> bool {
        let has_work = self.is_busy() || self.awaits_measurement() || (self.is_playing && self.can_move());
        self.draft.hold().is_none() && has_work
    }

    pub fn was_ever_solved(&self, stage: usize) -> bool {
        self.storage.read(&solved_key(stage)).is_some()
    }

    pub fn history_entry(&self) -> HistoryEntry {
        match (self.draft.is_visiting(), self.draft.is_unsaved) {
            (true, _) => HistoryEntry::FromLink,
            (false, true) => HistoryEntry::Unsaved(self.draft.code().to_owned()),
            (false, false) => HistoryEntry::Own,
        }
    }

    pub fn link(&self) -> LabLink {
        let code = (!self.draft.is_untouched()).then(|| self.draft.code().to_owned());
        LabLink { stage: Some(self.stage), code, values: self.inputs.values.clone() }
    }
}
