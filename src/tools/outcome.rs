use serde::{Deserialize, Serialize};

use super::link::VERSION;
use super::on_page::IS_PAGE;
use super::practice::Practice;
use super::{Backdrop, Error, Look, Narration, Note, Progress, Run, Scene, Screen, Stages, State, Takes};
use super::{drawing, latitude};
use crate::formats::{Asset, Data, Format, Record};
use crate::geometry::{Bounds, MIN_COORDINATE, Point};
use crate::scene::Swatch;
use crate::words::{Language, Message, say, words};

/// The log shows so many steps at a time.
pub const LOG_PAGE: usize = 100;

words! {
    FLUSHED = "{0} {0|coordinate|coordinates} under 1e-42 in size {0|was|were} read as 0, the first in point {1}.",
        "Büyüklüğü 1e-42’den küçük {0} koordinat 0 olarak okundu; ilki {1}. noktada.";
}

/// A tool's run on one state. It serves every state that differs only in its step or its view.
pub struct Outcome {
    /// What the GPU draws on, for the tools that tell of it.
    pub screen: Screen,
    state: State,
    run: Box<dyn Run>,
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

impl Outcome {
    /// Runs the state's tool.
    pub fn of(state: &State, progress: Progress) -> Result<Self, Error> {
        let mut admitted = state.clone();
        let mut warnings: Vec<Message> = flush_tiny_coordinates(&mut admitted).into_iter().collect();
        let runner = state.tool.run.ok_or_else(|| Error::UnknownTool(state.tool.id.into()))?;
        let run: Box<dyn Run> = match !IS_PAGE && state.is_on("latitude") {
            true => Box::new(latitude::Corrected::of(&admitted, runner, progress)?),
            false => runner(&admitted, progress)?,
        };
        warnings.extend(latitude::warning(state));
        warnings.extend(latitude::warn_of_antimeridian(state));
        warnings.extend(run.warnings());
        let mut outcome = Self {
            screen: Screen { adapter: "GPU".into(), pixels: [1024; 2] },
            state: state.clone(),
            run,
            warnings,
        };
        if !IS_PAGE && state.is_on("practice") {
            let questions = outcome.run.questions(outcome.look(state));
            outcome.run = Box::new(Practice::new(outcome.run, questions, state.list("answers"))?);
        }
        Ok(outcome)
    }

    /// Whether this is the run of a state.
    pub fn serves(&self, state: &State) -> bool {
        self.state.same_run(state)
    }

    /// The run's steps.
    pub fn stages(&self) -> &Stages {
        self.run.stages()
    }

    /// What the user should know about the input.
    pub fn warnings(&self) -> &[Message] {
        &self.warnings
    }

    /// The picture of a state's step, part of the way through its tween.
    pub fn scene(&self, state: &State, moment: f64, language: Language) -> Scene {
        let mut scene = self.run.scene(Look { moment, language, ..self.look(state) });
        state
            .own
            .iter()
            .filter(|own| !own.labels.is_empty())
            .for_each(|own| drawing::add_names(&mut scene, own, state.tool.takes));
        scene
    }

    /// Everything else about a state's step, given its picture.
    pub fn status(&self, state: &State, scene: &Scene) -> Status {
        let look = self.look(state);
        let page = look.step / LOG_PAGE * LOG_PAGE;
        let steps = page..self.stages().steps().min(page + LOG_PAGE);
        Status {
            step: look.step,
            stages: self.stages().clone(),
            bounds: self.run.bounds(look),
            log: steps.map(|step| self.run.narrate(Look { step, ..look })).collect(),
            legend: scene.legend().into_iter().map(|(swatch, name)| (swatch, name.into())).collect(),
            notes: self.run.notes(look),
            listing: self.run.listing(look).map(str::to_owned),
            warnings: self.warnings.clone(),
        }
    }

    /// What the GPU draws behind a state's step.
    pub fn backdrop(&self, state: &State) -> Option<Backdrop> {
        self.run.backdrop(self.look(state))
    }

    /// The content of an export other than JSON, SVG and PNG.
    pub fn asset(&self, state: &State, format: Format) -> Option<Asset> {
        (format != Format::Json).then(|| self.run.asset(state, format))?
    }

    /// Whether the input has passed, for a tool that judges it.
    pub fn passed(&self) -> bool {
        self.run.passed()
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
        record.extend(self.run.result());
        let labels = self.state.own.as_ref().map(|own| &own.labels).filter(|labels| {
            !labels.is_empty()
                && (self.state.tool.takes == Takes::Points
                    || record.iter().any(|field| field.0 == "ring_sizes"))
        });
        record.extend(
            labels.map(|labels| ("labels", Data::List(labels.iter().cloned().map(Data::Text).collect()))),
        );
        record
    }

    fn look<'a>(&'a self, state: &'a State) -> Look<'a> {
        Look {
            state,
            step: state.step_among(self.stages()),
            moment: 1.0,
            language: Language::English,
            screen: &self.screen,
        }
    }
}

/// The predicates could underflow on coordinates this small.
fn flush_tiny_coordinates(state: &mut State) -> Option<Message> {
    let own = state.own.as_mut()?;
    let tiny = |value: f64| value != 0.0 && value.abs() < MIN_COORDINATE;
    let first = own.points.iter().position(|p| tiny(p.x) || tiny(p.y))?;
    let count = own.points.iter().flat_map(|p| [p.x, p.y]).filter(|&value| tiny(value)).count();
    let flushed = |p: &Point| Point::from([p.x, p.y].map(|value| if tiny(value) { 0.0 } else { value }));
    own.points = own.points.iter().map(flushed).collect();
    Some(say!(FLUSHED, count, first + 1))
}
