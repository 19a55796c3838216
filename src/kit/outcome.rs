use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::axes::{AXES, Grid};
use super::latitude::{self, LATITUDE, Projection};
use super::practice::{ANSWERS, PRACTICE, Practice};
use super::released::with_buttons;
use super::spelling::VERSION;
use super::venue::IS_PAGE;
use super::{
    Abilities, Backdrop, Control, Error, Frame, Names, Narration, Note, Progress, Scene, Screen, Stages,
    State, Takes, drawing,
};
use crate::formats::{Asset, Data, Format, Record, Wanted, excerpt};
use crate::geometry::{Bounds, MIN_COORDINATE, Point};
use crate::scene::Swatch;
use crate::words::{Language, Message, say, words};

/// The log shows this many steps at a time.
pub const LOG_PAGE: usize = 100;

words! {
    FLUSHED = "{0} {0|coordinate|coordinates} under 1e-42 in size {0|was|were} read as 0, the first in {1}.",
        "Büyüklüğü 1e-42’den küçük {0} koordinat 0 olarak okundu. İlkinin yeri: {1}.";
}

/// A tool's run on one state. It serves every state that differs only in its step or its view.
pub struct Outcome {
    /// What the GPU draws on, for the tools that tell of it.
    pub screen: Screen,
    state: State,
    abilities: Abilities,
    /// Present if the run is corrected for the latitude. All that leaves the run is then widened back.
    projection: Option<Projection>,
    warnings: Vec<Message>,
}

/// All that the page shows of one step, apart from the picture. It can cross from the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// The step, from 0.
    pub step: usize,
    /// The steps of the run.
    pub stages: Stages,
    /// The part of the plane that the picture opens on.
    pub bounds: Bounds,
    /// The narration of each step on this step's page of the log.
    pub log: Vec<Narration>,
    /// The code that the narration's line is in, if it is not the tool's own.
    pub listing: Option<String>,
    /// What the picture's colours mean.
    pub legend: Vec<(Swatch, Message)>,
    /// Figures, tables, plots and buttons.
    pub notes: Vec<Note>,
    /// What the user should know about the input.
    pub warnings: Vec<Message>,
}

impl Status {
    /// The narration of this step.
    pub fn narration(&self) -> &Narration {
        &self.log[self.step % LOG_PAGE]
    }
}

/// A [`Status`] without its buttons, and the controls that they stand for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub status: Status,
    pub controls: Vec<Control>,
    /// See [`Watchable::moved_points`](super::Watchable::moved_points).
    pub moved_points: Option<Vec<Point>>,
    /// The pseudocode of a tool that only the worker runs, which the page's module has no room for.
    pub code: Option<Message>,
}

impl Report {
    pub fn into_status(self) -> Status {
        Status { notes: with_buttons(self.status.notes, self.controls), ..self.status }
    }
}

impl Outcome {
    /// Runs the state's tool.
    pub fn of(state: &State, progress: Progress) -> Result<Self, Error> {
        let mut admitted = state.clone();
        let mut warnings = Vec::from_iter(std::iter::from_fn(|| flush_tiny_coordinates(&mut admitted)));
        warnings.extend(latitude::warn_of_plane(state));
        warnings.extend(latitude::warn_of_antimeridian(state));
        warnings.extend(super::columns::warn_of_columns(state));
        let is_corrected = !IS_PAGE && state.is_set(LATITUDE);
        let projection = is_corrected.then(|| Projection::of(&admitted)).transpose()?;
        let abilities =
            projection.as_ref().map_or(&admitted, |projection| &projection.narrowed).start(progress)?;
        let screen = Screen { adapter: "GPU".into(), pixels: [1024; 2] };
        let mut outcome = Self { screen, state: state.clone(), abilities, projection, warnings };
        for mut warning in outcome.abilities.watch.warnings() {
            outcome.projection().inspect(|projection| projection.widen_message(&mut warning));
            outcome.warnings.push(warning);
        }
        if !IS_PAGE && state.is_set(PRACTICE) {
            outcome.abilities.watch = Rc::new(outcome.practice(state)?);
        }
        Ok(outcome)
    }

    fn practice(&self, state: &State) -> Result<Practice, Error> {
        let quiz = self.abilities.quiz.as_ref();
        let questions = quiz.map(|quiz| quiz.questions(self.frame(&self.view(state))));
        Practice::new(self.abilities.watch.clone(), questions.unwrap_or_default(), state.get(ANSWERS))
    }

    /// Whether this is the run of a state.
    pub fn serves(&self, state: &State) -> bool {
        self.state.same_run(state)
    }

    /// The run's steps.
    pub fn stages(&self) -> &Stages {
        self.abilities.watch.stages()
    }

    /// What the user should know about the input.
    pub fn warnings(&self) -> &[Message] {
        &self.warnings
    }

    /// The picture of a state's step, part of the way through its tween.
    pub fn scene(&self, state: &State, moment: f64, language: Language) -> Scene {
        let view = self.view(state);
        let frame = Frame { moment, language, ..self.frame(&view) };
        let mut scene = self.abilities.watch.scene(frame);
        self.projection().inspect(|projection| projection.widen_scene(&mut scene));
        // A picture of heights has numbers that are no point's name.
        if let Some(own) = state
            .given_input()
            .filter(|own| !own.labels.is_empty() && state.behaviour().wanted != Some(Wanted::Heights))
        {
            let name = |index: usize| own.labels.get(index).map(|name| excerpt(name));
            drawing::extend_names(&mut scene, state.tool.takes, own.points.len(), &name);
        }
        if let Some(grid) = self.grid(frame) {
            grid.add_to(&mut scene, state, language);
        }
        scene
    }

    /// There is none where the latitude is corrected for, since the picture's coordinates are then not the run's.
    fn grid(&self, frame: Frame) -> Option<Grid> {
        let is_wanted = frame.state.is_set(AXES) && self.projection().is_none();
        is_wanted.then(|| Grid::under(self.abilities.watch.bounds(frame)))
    }

    /// Everything else about a state's step, given its picture.
    pub fn status(&self, state: &State, scene: &Scene) -> Status {
        self.report(state, scene).into_status()
    }

    pub(crate) fn report(&self, state: &State, scene: &Scene) -> Report {
        let run = &self.abilities.watch;
        let view = self.view(state);
        let frame = self.frame(&view);
        let page = frame.step / LOG_PAGE * LOG_PAGE;
        let steps = page..self.stages().steps().min(page + LOG_PAGE);
        let names = Names::of(state.tool.takes, state.point_count());
        let code = run
            .code()
            .or((state.behaviour().home == super::Venue::Worker).then_some(state.tool.code))
            .map(Message::from);
        let status = Status {
            step: frame.step,
            stages: self.stages().clone(),
            bounds: self.grid(frame).map_or_else(|| run.bounds(frame), |grid| grid.with_numbers()),
            log: steps.map(|step| run.narrate(Frame { step, ..frame })).collect(),
            legend: run
                .legend(frame)
                .into_iter()
                .chain(scene.legend().into_iter().map(|(swatch, name)| (swatch, name.into())))
                .collect(),
            notes: run.notes(frame),
            listing: run.listing(frame).map(str::to_owned),
            warnings: self.warnings.iter().map(|warning| names.used_in(warning.clone())).collect(),
        };
        let mut report =
            Report { status, controls: run.controls(frame), moved_points: run.moved_points(frame), code };
        self.projection().inspect(|projection| projection.widen_report(&mut report));
        report
    }

    /// What the GPU draws behind a state's step.
    pub fn backdrop(&self, state: &State) -> Option<Backdrop> {
        self.abilities.gpu.as_ref()?.backdrop(self.frame(&self.view(state)))
    }

    #[allow(dead_code, reason = "only the GPU draws it")]
    pub(crate) fn finish(&self, state: &State) -> crate::noise::Finish {
        self.abilities.gpu.as_ref().map(|gpu| gpu.finish(self.frame(state))).unwrap_or_default()
    }

    /// The content of an export other than JSON, SVG and PNG.
    pub fn asset(&self, state: &State, format: Format) -> Option<Asset> {
        let asset =
            self.abilities.export.as_ref().filter(|_| format != Format::Json)?.asset(state, format)?;
        match self.projection() {
            Some(projection) => projection.widen_asset(asset),
            None => Some(asset),
        }
    }

    /// A file that the tool makes in a way of its own.
    #[cfg(feature = "files")]
    pub(crate) fn product(
        &self,
        state: &State,
        kind: crate::formats::FileKind,
    ) -> Option<crate::formats::Product> {
        self.abilities.export.as_ref()?.product(state, kind)
    }

    /// Whether the input has passed, for a tool that judges it.
    pub fn passed(&self) -> bool {
        self.abilities.export.as_ref().is_none_or(|export| export.passed())
    }

    /// The result, with the fields that all tools share.
    pub fn record(&self) -> Record {
        let warnings = self.warnings.iter().map(|warning| Data::Text(warning.to_string())).collect();
        let mut record = vec![
            ("tool", Data::Text(self.state.tool.id.to_owned())),
            ("version", Data::Whole(VERSION.into())),
            ("warnings", Data::List(warnings)),
        ];
        record.extend(self.state.crs().map(|crs| ("crs", crs.name().into())));
        for (name, mut data) in self.abilities.export.iter().flat_map(|export| export.result()) {
            self.projection().inspect(|projection| projection.widen_field(name, &mut data));
            record.push((name, data));
        }
        // The names belong with the points only where the result still begins with those that were given.
        let has_given_points =
            self.state.tool.takes == Takes::Points || record.iter().any(|field| field.0 == "ring_sizes");
        if let Some(own) = self.state.given_input().filter(|own| has_given_points && !own.labels.is_empty()) {
            record.push(("labels", Data::List(own.labels.iter().cloned().map(Data::Text).collect())));
        }
        record
    }

    /// The page has none, and with this test its download lacks the code too.
    fn projection(&self) -> Option<&Projection> {
        self.projection.as_ref().filter(|_| !IS_PAGE)
    }

    /// A state in the coordinates that the algorithm ran on.
    fn view<'a>(&self, state: &'a State) -> Cow<'a, State> {
        match self.projection() {
            Some(projection) => Cow::Owned(projection.narrow_view(state)),
            None => Cow::Borrowed(state),
        }
    }

    fn frame<'a>(&'a self, state: &'a State) -> Frame<'a> {
        let step = state.step_among(self.stages());
        Frame { state, step, moment: 1.0, language: Language::English, screen: &self.screen }
    }
}

/// The predicates could underflow on coordinates this small. It mends the first file that has any, so it is called until it finds none.
fn flush_tiny_coordinates(state: &mut State) -> Option<Message> {
    let tiny = |value: f64| value != 0.0 && value.abs() < MIN_COORDINATE;
    let mut inputs = state.own.iter_mut().chain(state.extras.seconds.iter_mut().flatten());
    let own = inputs.find(|input| input.points.iter().any(|p| tiny(p.x) || tiny(p.y)))?;
    let first = own.points.iter().position(|p| tiny(p.x) || tiny(p.y))?;
    let count = own.points.iter().flat_map(|p| [p.x, p.y]).filter(|&value| tiny(value)).count();
    let flushed = |p: &Point| Point::from([p.x, p.y].map(|value| if tiny(value) { 0.0 } else { value }));
    own.points = own.points.iter().map(flushed).collect();
    Some(say!(FLUSHED, count, drawing::numbered_point(first)))
}
