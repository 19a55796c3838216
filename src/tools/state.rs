use super::setting::{joined, numbers};
use super::{Effect, Error, Kind, Setting, Stages, Takes, Timeline, Tool, link};
use crate::formats::{Crs, Input, excerpt};
use crate::geometry::{Bounds, Point, scatter};
use crate::random::seed_from_text;

/// The box of seeded points, unless `bounds` gives another.
const DEFAULT_BOUNDS: Bounds = Bounds::new(0.0, 0.0, 800.0, 600.0);

/// A place on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Wherever the tool opens.
    Opening,
    /// This step, from 0, or the last if there are not so many.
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
}

impl State {
    /// The tool as it opens.
    pub fn new(tool: &'static Tool) -> Self {
        Self { tool, own: None, step: Step::Opening, given: vec![None; tool.settings.len()], crs: None }
    }

    /// The reference system of the user's own geometry, if its file named one.
    pub fn crs(&self) -> Option<&Crs> {
        self.crs.as_ref().filter(|_| self.own.is_some())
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
        let mut next = if afresh { Self::new(self.tool) } else { self.clone() };
        if setting.effect == Effect::Input && !afresh && self.given_input().is_some() {
            next = next.with_input(None);
        }
        if matches!(setting.effect, Effect::Input | Effect::Run) {
            next.step = if self.step == Step::End { Step::End } else { Step::Opening };
            next.reset(&["answers", "marks"]);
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
        let mut next = Self { own, crs: None, ..self.clone() };
        next.forget(|kind| matches!(kind, Kind::Preset(_) | Kind::Point | Kind::Bounds | Kind::List(_)));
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

    /// The place of a choice's value among its choices.
    pub(super) fn chosen(&self, name: &str) -> usize {
        let choices = self.tool.setting(name).map(Setting::choices).unwrap_or_default();
        choices.iter().position(|choice| choice.0 == self.text(name)).unwrap_or(0)
    }

    /// The value of a number.
    pub fn number(&self, name: &str) -> f64 {
        self.text(name).parse().unwrap_or_default()
    }

    /// The value of a switch.
    pub fn is_on(&self, name: &str) -> bool {
        self.text(name) == "true"
    }

    /// The value of a point, if it has one.
    pub fn point(&self, name: &str) -> Option<Point> {
        numbers(self.text(name)).map(Point::from)
    }

    /// The value of a list.
    pub fn list(&self, name: &str) -> Vec<u32> {
        self.text(name).split(',').filter_map(|item| item.parse().ok()).collect()
    }

    /// The number that `seed` stands for.
    pub fn seed(&self) -> u64 {
        seed_from_text(self.text("seed"))
    }

    /// The user's geometry, or else the preset's.
    pub fn given_input(&self) -> Option<Input> {
        self.own.clone().or_else(|| {
            let input = link::parse_rings(self.preset_text("pts").or(self.preset_text("poly"))?).ok()?;
            link::with_joins(input, self.preset_text("edges"), self.preset_text("triangles")).ok()
        })
    }

    /// The geometry that the tool runs on.
    pub fn input(&self) -> Input {
        let seeded = if self.tool.takes == Takes::Polygon { scatter::star } else { scatter::for_lesson };
        self.given_input()
            .unwrap_or_else(|| Input::of_points(seeded(self.seed(), self.point_count(), self.bounds())))
    }

    /// How many points the geometry has, found without making them.
    pub fn point_count(&self) -> usize {
        let seeded = if self.is_seeded() { self.number("n") as usize } else { 0 };
        self.given_input().map_or(seeded, |input| input.points.len())
    }

    /// The value of `bounds`. Without one, given geometry gets a margin of a tenth of its longer side.
    pub fn bounds(&self) -> Bounds {
        if let Some([xmin, ymin, xmax, ymax]) = numbers(self.text("bounds")) {
            return Bounds::new(xmin, ymin, xmax, ymax);
        }
        let tight = self.given_input().and_then(|input| Bounds::around(input.points.iter().copied()));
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

    /// Sets a list that the tool has worked out itself. It does nothing if the list is too long.
    pub(super) fn set_list(&mut self, name: &str, items: &[u32]) {
        self.set_numbers(name, &items.iter().copied().map(f64::from).collect::<Vec<_>>());
    }

    /// Sets numbers that the tool has worked out itself. It does nothing if they are not admitted.
    pub(super) fn set_numbers(&mut self, name: &str, values: &[f64]) {
        self.set(name, &joined(values)).ok();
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

    fn is_seeded(&self) -> bool {
        self.tool.setting("seed").is_some_and(|seed| seed.effect == Effect::Input)
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.tool.settings.iter().position(|setting| setting.name == name)
    }

    fn fallback(&self, setting: &Setting) -> &'static str {
        if matches!(setting.kind, Kind::Preset(_)) {
            // A seed asks for seeded geometry, even of a tool that opens on an example.
            let seed_given = self.place("seed").is_some_and(|place| self.given[place].is_some());
            return if seed_given && self.is_seeded() { "random" } else { setting.default };
        }
        // A preset's places belong to its own geometry.
        let foreign = self.own.is_some() && matches!(setting.kind, Kind::Point | Kind::Bounds);
        self.preset_text(setting.name).filter(|_| !foreign).unwrap_or(setting.default)
    }

    fn preset_text(&self, key: &str) -> Option<&'static str> {
        let Kind::Preset(presets) = self.tool.setting("preset")?.kind else { return None };
        let preset = presets.iter().find(|preset| preset.name == self.text("preset"))?;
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
