use serde::{Deserialize, Serialize};

use super::common::{BOUNDS, COUNT, PRESET, RANDOM, SEED};
use super::key::{Spell, Value};
use super::practice::{ANSWERS, MARKS};
use super::{Behaviour, Effect, Error, Key, Kind, Setting, Stages, Takes, Timeline, Tool, spelling};
use crate::formats::{Columns, Crs, Extras, Input, Wanted, excerpt};
use crate::geometry::{Bounds, Point, scatter};

/// The box of seeded points, unless `bounds` gives another.
const DEFAULT_BOUNDS: Bounds = Bounds::new(0.0, 0.0, 800.0, 600.0);

/// A place on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Wherever the tool opens.
    Opening,
    /// This step, from 0, or the last if the run is shorter.
    At(usize),
    /// The last step.
    End,
}

/// Everything that a link says about one tool.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The tool.
    pub tool: &'static Tool,
    /// The user's own geometry.
    pub own: Option<Input>,
    /// The step shown.
    pub step: Step,
    /// For each of the tool's settings, the checked value that was given.
    given: Vec<Option<String>>,
    crs: Option<Crs>,
    /// The part of the plane that is shown, if the user has zoomed or panned.
    pub(crate) window: Option<Bounds>,
    /// What else has come from the user's files.
    pub(crate) extras: Extras,
    behaviour: &'static Behaviour,
}

impl State {
    /// The tool as it opens.
    pub(crate) fn opening(tool: &'static Tool, behaviour: &'static Behaviour) -> Self {
        Self {
            tool,
            own: None,
            step: Step::Opening,
            given: vec![None; tool.settings.len()],
            crs: None,
            window: None,
            extras: Extras::default(),
            behaviour,
        }
    }

    /// The same tool as it opens.
    pub(crate) fn afresh(&self) -> Self {
        Self::opening(self.tool, self.behaviour)
    }

    pub(crate) fn behaviour(&self) -> &'static Behaviour {
        self.behaviour
    }

    /// The reference system of the user's own geometry, if its file named one.
    pub fn crs(&self) -> Option<&Crs> {
        self.crs.as_ref().filter(|_| self.own.is_some() || self.has_second_files())
    }

    /// Names the reference system of the user's own geometry, which links and exports then carry.
    pub fn set_crs(&mut self, crs: Option<Crs>) {
        self.crs = crs;
    }

    /// Checks a value and sets it, leaving all else alone.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), Error> {
        let place = self.place(name).ok_or_else(|| Error::UnknownSetting(excerpt(name)))?;
        self.given[place] = Some(self.tool.settings[place].admit(text)?);
        Ok(())
    }

    /// The state after a control is changed. A preset starts afresh, and a new seed or count of points
    /// replaces the geometry.
    pub fn changed(&self, setting: &Setting, text: &str) -> Result<Self, Error> {
        let afresh = matches!(setting.kind, Kind::Preset(_));
        let mut next = if afresh { self.afresh() } else { self.clone() };
        for place in self.page_options().export_settings.iter().filter_map(|name| self.place(name)) {
            next.given[place].clone_from(&self.given[place]);
        }
        if setting.effect == Effect::Input && !afresh && self.given_input().is_some() {
            next = next.with_input(None);
        }
        if matches!(setting.effect, Effect::Input | Effect::Run) {
            next.step = if self.step == Step::End { Step::End } else { Step::Opening };
            // A level that was opened gives way to a new one.
            next.extras.packed.take_if(|_| self.behaviour.wanted == Some(Wanted::Level));
            next.unset(ANSWERS);
            next.unset(MARKS);
            next.reset(self.page_options().stale_after_run);
        }
        if setting.effect == Effect::Input {
            next.forget(|kind| matches!(kind, Kind::List(_)));
        }
        next.set(setting.name, text).map(|()| next)
    }

    /// The state with wholly other geometry, and without the settings that belonged to the old.
    pub fn with_input(&self, own: Option<Input>) -> Self {
        let own = own.map(|own| {
            if self.tool.takes == Takes::Mesh { own } else { Input { triangles: Default::default(), ..own } }
        });
        let mut next = Self { own, ..self.clone() };
        next.crs.take_if(|_| !self.has_second_files());
        next.extras = Extras { seconds: next.extras.seconds, ..Extras::default() };
        next.forget(|kind| {
            matches!(kind, Kind::Preset(_) | Kind::Point | Kind::Choice([]) | Kind::Bounds | Kind::List(_))
        });
        next
    }

    /// The settings that were given and differ from what the defaults and the preset would make them.
    pub fn given(&self) -> impl Iterator<Item = (&'static Setting, &str)> {
        let given =
            self.tool.settings.iter().zip(&self.given).filter_map(|(s, text)| Some((s, text.as_deref()?)));
        given.filter(|&(setting, text)| {
            text != self.fallback(setting)
                || (setting.kind == Kind::Seed && self.tool.takes == Takes::Polygon)
        })
    }

    /// Whether the algorithm would do the same for both states.
    pub fn same_run(&self, other: &Self) -> bool {
        let mut settings =
            self.tool.settings.iter().filter(|s| matches!(s.effect, Effect::Input | Effect::Run));
        self.tool == other.tool
            && self.own == other.own
            && self.extras == other.extras
            && self.crs() == other.crs()
            && settings.all(|s| self.text(s.name) == other.text(s.name))
    }

    /// A setting's value as links spell it. It is empty if there is none.
    pub fn text(&self, name: &str) -> &str {
        let value = |place: usize| {
            self.given[place].as_deref().unwrap_or_else(|| self.fallback(&self.tool.settings[place]))
        };
        self.place(name).map_or("", value)
    }

    /// Whether a setting matters, given the others.
    pub fn applies(&self, setting: &Setting) -> bool {
        setting.condition.is_none_or(|(other, values)| values.contains(&self.text(other)))
    }

    /// The number that `seed` stands for.
    pub fn seed(&self) -> u64 {
        Value::read(self.text(SEED.name()))
    }

    /// The user's geometry, or else the preset's.
    pub fn given_input(&self) -> Option<Input> {
        self.own.clone().or_else(|| {
            let input = spelling::parse_rings(self.preset_text("pts").or(self.preset_text("poly"))?).ok()?;
            let labels =
                self.preset_text("labels").into_iter().flat_map(|names| names.split(';')).map(str::to_owned);
            spelling::with_joins(
                input.labelled(labels.collect()),
                self.preset_text("edges"),
                self.preset_text("triangles"),
            )
            .ok()
        })
    }

    /// The other columns of the user's geometry, or else of the preset's.
    pub(crate) fn given_columns(&self) -> Option<Columns> {
        let of_preset = || Some(Columns(self.preset_text("columns").filter(|_| self.own.is_none())?.into()));
        self.extras.columns.clone().or_else(of_preset)
    }

    /// The geometry that the tool runs on.
    pub fn input(&self) -> Input {
        let seeded = if self.tool.takes == Takes::Polygon { scatter::star } else { scatter::for_lesson };
        self.given_input()
            .unwrap_or_else(|| Input::of_points(seeded(self.seed(), self.point_count(), self.bounds())))
    }

    /// How many points the geometry has, found without making them.
    pub fn point_count(&self) -> usize {
        let seeded = if self.is_seeded() { usize::read(self.text(COUNT.name())) } else { 0 };
        self.given_input().map_or(seeded, |input| input.points.len())
    }

    /// The value of `bounds`. Without one, given geometry gets a margin of a tenth of its longer side.
    pub fn bounds(&self) -> Bounds {
        if let Some(bounds) = Option::read(self.text(BOUNDS.name())) {
            return bounds;
        }
        let tight = self.given_input().and_then(|input| Bounds::around(input.points.iter().copied()));
        if let Some(around) = self
            .boundary()
            .filter(|_| tight.is_none())
            .and_then(|boundary| Bounds::around(boundary.points.iter().copied()))
        {
            return around;
        }
        tight.map_or(DEFAULT_BOUNDS, |tight| {
            let margin = if tight.extent() > 0.0 { tight.extent() / 10.0 } else { 1.0 };
            let grown = tight.grown(margin.max(1e-9 * tight.magnitude()));
            if self.own.as_ref().is_some_and(|own| own.geographic) {
                on_the_globe(grown, tight)
            } else {
                grown
            }
        })
    }

    /// The step that is shown of a run with these stages.
    pub fn step_among(&self, stages: &Stages) -> usize {
        match self.step {
            Step::At(step) => step.min(stages.last()),
            Step::Opening if stages.opening.is_some() => stages.opening.unwrap_or(0),
            Step::Opening if self.tool.timeline == Timeline::FromStart && !stages.summary => 0,
            Step::Opening | Step::End => stages.last(),
        }
    }

    /// A key's value. The tool must have the key among its settings.
    #[inline(always)]
    pub(crate) fn get<T: Value>(&self, key: Key<T>) -> T {
        debug_assert!(self.has(&key), "{} has no setting {}", self.tool.id, key.name());
        T::read(self.text(key.name()))
    }

    /// Whether the tool has a key that several tools share.
    #[inline(always)]
    pub(crate) fn has<T>(&self, key: &Key<T>) -> bool {
        self.place(key.name()).is_some()
    }

    /// Whether the tool has a switch that several tools share, and it is on.
    #[inline(always)]
    pub(crate) fn is_set(&self, key: Key<bool>) -> bool {
        bool::read(self.text(key.name()))
    }

    /// Gives a key a value that code has worked out. Nothing changes if it is out of range, or if the tool does
    /// not have the key.
    #[inline(always)]
    pub(crate) fn put<T: Spell>(&mut self, key: Key<T>, value: T) {
        self.set(key.name(), &value.spell()).ok();
    }

    /// Gives a key its default again.
    #[inline(always)]
    pub(crate) fn unset<T>(&mut self, key: Key<T>) {
        self.reset(&[key.name()]);
    }

    /// The settings that are points, and where each is.
    pub(super) fn point_settings(&self) -> impl Iterator<Item = (&'static Setting, Point)> {
        let settings = self.tool.settings.iter().filter(|setting| setting.kind == Kind::Point);
        settings.filter_map(|setting| Some((setting, Option::read(self.text(setting.name))?)))
    }

    /// Moves the point of a setting, unless it would go out of range.
    pub(super) fn move_point(&mut self, name: &str, to: Point) {
        self.set(name, &Some(to).spell()).ok();
    }

    /// Gives some settings their defaults again.
    pub fn reset(&mut self, names: &[&str]) {
        for place in names.iter().filter_map(|name| self.place(name)).collect::<Vec<_>>() {
            self.given[place] = None;
        }
    }

    fn forget(&mut self, matching: impl Fn(Kind) -> bool) {
        for (given, _) in self.given.iter_mut().zip(self.tool.settings).filter(|(_, s)| matching(s.kind)) {
            *given = None;
        }
    }

    /// Whether the seed makes the geometry.
    fn is_seeded(&self) -> bool {
        self.tool.setting(SEED.name()).is_some_and(|seed| seed.effect == Effect::Input)
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.tool.settings.iter().position(|setting| setting.name == name)
    }

    /// The value of a setting that was not given: the preset's, or else its default.
    fn fallback(&self, setting: &Setting) -> &'static str {
        if matches!(setting.kind, Kind::Preset(_)) {
            // A seed asks for seeded geometry, even of a tool that opens on an example.
            let seed_given = self.place(SEED.name()).is_some_and(|place| self.given[place].is_some());
            return if seed_given && self.is_seeded() { RANDOM.name } else { setting.default };
        }
        // A preset's places belong to its own geometry.
        let foreign = self.own.is_some() && matches!(setting.kind, Kind::Point | Kind::Bounds);
        self.preset_text(setting.name).filter(|_| !foreign).unwrap_or(setting.default)
    }

    /// What the chosen preset's link gives for a key.
    fn preset_text(&self, key: &str) -> Option<&'static str> {
        let Kind::Preset(presets) = self.tool.setting(PRESET.name())?.kind else { return None };
        let preset = presets.iter().find(|preset| preset.name == self.text(PRESET.name()))?;
        preset.link.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
    }
}

/// A box round some longitudes and latitudes, cut off at the poles and where the longitudes begin again.
fn on_the_globe(grown: Bounds, tight: Bounds) -> Bounds {
    let west = if tight.max.x > 180.0 && tight.min.x >= 0.0 { 0.0 } else { -180.0 };
    let globe = Bounds::new(west, -90.0, west + 360.0, 90.0);
    // Longitudes that have been carried on past the end keep their margin.
    let fits = globe.contains(tight.min) && globe.contains(tight.max);
    let limit = if fits { globe } else { Bounds::new(grown.min.x, -90.0, grown.max.x, 90.0) };
    Bounds { min: limit.clamp(grown.min), max: limit.clamp(grown.max) }
        .including(tight.min)
        .including(tight.max)
}
