//! The steps of each method, and the work that they take.

use std::f64::consts::{PI, TAU};
use std::sync::Arc;

use super::text::{self, line};
use super::{METHOD, MOVING, SHOW_ERRORS, SIZE, TIME};
use crate::geometry::nearest::Tree;
use crate::geometry::voronoi::Metric;
use crate::geometry::{Bounds, Point};
use crate::kit::common::{self, DETAILED_POINTS, figure};
use crate::kit::drawing::DOT_RADIUS;
use crate::kit::{
    Backdrop, DrawnOnGpu, Error, Frame, Narration, Note, Scene, Stages, State, Watchable, cells,
};
use crate::noise::LOOP_SECONDS;
use crate::noise::raster::{Method, Raster, SLICES};
use crate::random::Random;
use crate::scene::{Role, Style};
use crate::words::{Argument, say};

/// The most distances that brute force measures, and the most pixels that cones cover. More could stall a
/// small GPU for long enough to be reset.
const MAX_WORK: f64 = 1e9;
const MAX_BRUTE_SITES: usize = 4_096;
/// In a pass of jump flooding, a pixel reads itself and eight others.
const FLOOD_SAMPLES: usize = 9;
/// The radius of a moving site's orbit, as a fraction of the usual distance between sites.
const ORBIT_RADIUS: f64 = 0.35;
/// The margin round the box, as a fraction of its longer side.
const MARGIN: f64 = 0.02;

pub struct Passes {
    sites: Arc<[Point]>,
    /// The finished diagram, with the sites at rest.
    still: Raster,
    /// How much is done at each step, as in [`Raster::done`].
    done: Vec<usize>,
    /// The distances measured, or pixels covered, for each site or pass.
    work_each: usize,
    stages: Stages,
}

impl Passes {
    pub fn of(state: &State) -> Result<Self, Error> {
        let sites = state.input().points;
        let size = state.get(SIZE) as u32;
        let still = Raster::new(&sites, state.bounds(), size, state.get(cells::METRIC), state.get(METHOD));
        let work_each = work_each(&still);
        check_work(still.method, sites.len(), work_each)?;
        let mut done = done_by_step(&still);
        // The clock plays only a run of a single step, so moving sites keep just the finished diagram.
        if state.get(MOVING) {
            done.drain(..done.len() - 1);
        }
        Ok(Self { stages: Stages::of(vec![1; done.len()]), sites, still, done, work_each })
    }

    /// Each site goes round a circle of its own, and is at its given position at time 0.
    fn sites_at(&self, state: &State) -> Arc<[Point]> {
        let angle = TAU * (state.get(TIME) / LOOP_SECONDS).fract();
        if angle == 0.0 || !state.get(MOVING) {
            return self.sites.clone();
        }
        // Counting a few more sites than there are keeps the orbits small when there are only one or two.
        let spacing = (self.still.bounds.area() / (self.sites.len() + 8) as f64).sqrt();
        let radius = ORBIT_RADIUS * spacing;
        let mut random = Random::new(0, "orbits");
        let moved = |&site: &Point| {
            let start = random.between(0.0, TAU);
            let direction = if random.below(2) == 0 { 1.0 } else { -1.0 };
            site + (Point::from_angle(start + direction * angle) - Point::from_angle(start)) * radius
        };
        self.sites.iter().map(moved).collect()
    }

    fn work(&self, step: usize) -> Argument {
        Argument::Count(self.done[step] as u64 * self.work_each as u64)
    }

    /// Shows which pixels the middle one reads in a pass of jump flooding.
    fn draw_jumps(&self, scene: &mut Scene, pass: usize) {
        let bounds = self.still.bounds;
        let jump = f64::from(self.still.jumps()[pass]) * bounds.size().x / f64::from(self.still.size[0]);
        let samples = (0..FLOOD_SAMPLES as i32)
            .map(|k| bounds.centre() + Point::new(f64::from(k % 3 - 1), f64::from(k / 3 - 1)) * jump)
            .filter(|&at| bounds.contains(at));
        scene
            .lines(samples.clone().map(|at| [bounds.centre(), at]), Style::line(Role::Current, 2.0))
            .named(text::JUMP);
        scene.dots(samples.collect::<Vec<_>>(), Role::Current, DOT_RADIUS);
    }
}

fn work_each(raster: &Raster) -> usize {
    match raster.method {
        Method::Brute => raster.area(),
        Method::Cones => {
            let radius = raster.cone_radius(&Tree::new(&raster.sites));
            (PI * radius.powi(2)).min(raster.area() as f64) as usize
        }
        Method::Flood => FLOOD_SAMPLES * raster.area(),
    }
}

/// Refuses more work than [`MAX_WORK`]. The work of jump flooding does not grow with the number of sites.
fn check_work(method: Method, site_count: usize, work_each: usize) -> Result<(), Error> {
    let max_sites = (MAX_WORK / work_each.max(1) as f64) as usize;
    match method {
        // Fewer pixels would not lift this limit.
        Method::Brute if site_count > MAX_BRUTE_SITES => {
            Err(Error::Refused(say!(text::TOO_MANY_FOR_BRUTE, MAX_BRUTE_SITES)))
        }
        Method::Brute if site_count > max_sites => {
            Err(Error::Refused(say!(text::TOO_LARGE_FOR_BRUTE, max_sites)))
        }
        Method::Cones if site_count > max_sites => {
            Err(Error::Refused(say!(text::CONES_TOO_WIDE, MAX_WORK as usize)))
        }
        _ => Ok(()),
    }
}

/// Jump flooding has a step for each pass. The others show 1, 2 and 3 sites, then each power of two,
/// then all.
fn done_by_step(raster: &Raster) -> Vec<usize> {
    let site_count = raster.sites.len();
    match raster.method {
        _ if site_count == 0 => vec![0],
        Method::Flood => (0..=raster.jumps().len()).collect(),
        Method::Brute | Method::Cones => [1, 2, 3]
            .into_iter()
            .chain((2..20).map(|power| 1 << power))
            .filter(|&count| count < site_count)
            .chain([site_count])
            .collect(),
    }
}

impl Watchable for Passes {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        self.still.bounds.grown(MARGIN * self.still.bounds.extent())
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let done = self.done[frame.step];
        let count = self.sites.len();
        let work = self.work(frame.step);
        match self.still.method {
            _ if count == 0 => say!(cells::NO_SITES).at_line(line::BRUTE),
            Method::Brute => say!(text::MEASURED, self.still.area(), done, work).at_line(line::BRUTE),
            Method::Cones if done < count => say!(text::SOME_CONES, done).at_line(line::CONES),
            Method::Cones if count == 1 => say!(text::ONE_CONE).at_line(line::CONES),
            Method::Cones if self.still.metric == Metric::Euclidean => {
                say!(text::ALL_CONES, count, SLICES as usize).at_line(line::CONES)
            }
            Method::Cones => say!(text::ALL_PYRAMIDS, count).at_line(line::CONES),
            Method::Flood if done == 0 && count == 1 => say!(text::ONE_SEEDED).at_line(line::SEED),
            Method::Flood if done == 0 => say!(text::SEEDED, count).at_line(line::SEED),
            Method::Flood if frame.step < self.stages.last() => {
                say!(text::JUMPED, done, self.still.jumps()[done - 1] as usize).at_line(line::JUMP)
            }
            Method::Flood => say!(text::FLOODED, done).at_line(line::JUMP),
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        let is_flood = self.still.method == Method::Flood;
        let mut scene = Scene::default();
        scene.rings([self.still.bounds.corners()], cells::FRAME);
        let sites = self.sites_at(frame.state);
        if sites.len() <= DETAILED_POINTS {
            let (drawn, waiting) = sites.split_at(if is_flood { sites.len() } else { self.done[frame.step] });
            scene.dots(waiting, Role::Waiting, DOT_RADIUS - 1.0).named(text::WAITING);
            scene.dots(drawn, Role::Ink, DOT_RADIUS - 1.0).named(common::SITE);
        }
        if is_flood && (1..self.stages.last()).contains(&frame.step) {
            self.draw_jumps(&mut scene, frame.step - 1);
        }
        scene
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let work = if self.still.method == Method::Cones { text::COVERED } else { text::DISTANCES };
        let mut notes =
            vec![figure(common::SITES, self.sites.len()), figure(text::PIXELS, self.still.area())];
        notes.extend((!self.sites.is_empty()).then(|| figure(work, self.work(frame.step))));
        notes
    }
}

impl DrawnOnGpu for Passes {
    fn backdrop(&self, frame: Frame) -> Option<Backdrop> {
        let Raster { bounds, size, metric, method, .. } = self.still;
        let raster = Raster {
            done: self.done[frame.step],
            ..Raster::new(&self.sites_at(frame.state), bounds, size[0].max(size[1]), metric, method)
        };
        let mark_errors =
            !self.sites.is_empty() && frame.state.get(SHOW_ERRORS) && frame.step == self.stages.last();
        Some(Backdrop::Raster(raster, mark_errors))
    }
}
