//! The shader's search, stepped for one pixel: the first octave, in two dimensions and without warp.

use std::f64::consts::TAU;
use std::ops::Range;

use super::options::Walk;
use super::pixel_search::{BLOCK_CELLS, FIRST_OUTER_RING, Offset, Search};
use super::settings::WALK;
use super::text::{self, walk};
use super::{COVERING_MARGIN, PLANE};
use crate::geometry::{Bounds, Point};
use crate::kit::common::{self, entry, figure};
use crate::kit::drawing::{DOT_RADIUS, NAME_SIZE, caption};
use crate::kit::{Backdrop, Control, DrawnOnGpu, Frame, Narration, Note, Scene, Stages, Watchable};
use crate::noise::{Norm, shader};
use crate::scene::{Colour, Marker, Role, Shape, Style, ease};
use crate::words::{Argument, Message, say};

// The steps of the walk.
const LATTICE: usize = 0;
const SITES: usize = 1;
/// The nine cells of the block take a step each.
const BLOCK: Range<usize> = 2..11;
/// All the cells outside the block take one step together.
const BEYOND: usize = 11;
const DISTANCES: usize = 12;
const COLOUR: usize = 13;

const OWN_CELL: Offset = [0, 0];
/// The lattice is drawn this many cells to each side of the pixel, and this many above and below it.
const DRAWN_COLUMNS: i32 = 14;
const DRAWN_ROWS: i32 = 9;
/// The norm's ball is drawn as a polygon with this many corners.
const BALL_CORNERS: i32 = 96;
/// The opacity of the sheet that hides the shader's picture until the last step.
const VEIL: f64 = 0.9;

pub struct PixelWalk {
    stages: Stages,
}

impl PixelWalk {
    pub fn new() -> Self {
        Self { stages: Stages::of([1, 1, BLOCK.len(), 1, 1, 1]) }
    }
}

/// How many cells the search has visited by the end of a step.
fn visited_by(search: &Search, step: usize) -> usize {
    if step >= BEYOND { search.visited.len() } else { (step + 1).saturating_sub(BLOCK.start) }
}

/// The function of the shader that a step is about, and the line of it to light.
fn source(step: usize) -> (&'static str, usize) {
    let (file, function, words) = match step {
        LATTICE => (shader::CELLS, "fn locate", "let cell ="),
        SITES => (shader::CELLS, "fn visit", "let hash ="),
        BEYOND => (shader::CELLS, "fn search(", "while ring_of"),
        DISTANCES => (shader::MATERIAL, "fn nearest_feature", "== SECOND_LESS_FIRST"),
        COLOUR => (shader::MATERIAL, "fn ramp", "towards_stop"),
        _ => (shader::CELLS, "fn search_block", "return visit_nine"),
    };
    let rest = &file[file.find(function).unwrap_or(0)..];
    let listing = &rest[..rest.find("\n}").map_or(rest.len(), |end| end + 2)];
    (listing, listing.lines().position(|line| line.contains(words)).unwrap_or(usize::MAX))
}

/// Tells what became of the site of the last of `cells` cells.
fn describe_visit(search: &Search, cells: usize) -> Message {
    let site = search.site(search.visited[cells - 1]);
    match search.nearest(cells).iter().position(|&near| near == site) {
        Some(rank) => say!(walk::KEPT, cells, search.length(site), rank + 1),
        None => say!(walk::PASSED, cells, search.length(site)),
    }
}

fn describe_outer_rings(search: &Search) -> Message {
    let [to_beat, gap] =
        Argument::apart(search.distance_to_beat(BLOCK_CELLS), search.gap_to_ring(FIRST_OUTER_RING));
    let visited = search.visited.len() - BLOCK_CELLS;
    let skipped = search.skipped.len();
    if visited + skipped == 0 {
        say!(walk::ENOUGH, search.sites_needed(), to_beat, gap)
    } else {
        say!(walk::FURTHER, search.sites_needed(), to_beat, gap, visited, skipped)
    }
}

/// Gives the result, and compares it with that of a search of the block alone.
fn describe_distances(search: &Search) -> Message {
    let nearest = search.nearest(search.visited.len());
    let result = say!(walk::DISTANCES, search.length(nearest[0]), search.length(nearest[1]));
    let in_block = search.distance_to_beat(BLOCK_CELLS);
    let exact = search.distance_to_beat(search.visited.len());
    if exact < in_block {
        let [in_block, exact] = Argument::apart(in_block, exact);
        result.then(say!(walk::PLAIN_WRONG, search.sites_needed(), in_block, exact))
    } else {
        result.then(say!(walk::PLAIN_RIGHT))
    }
}

fn describe_colour(search: &Search) -> Message {
    let feature = search.feature();
    let position = search.ramp_position(feature);
    let colour = Colour(search.texture.material.ramp.colour(position));
    say!(walk::COLOUR, feature, position, colour.to_string())
}

/// The outlines of some cells in the scene.
fn squares(search: &Search, offsets: &[Offset]) -> Vec<[Point; 4]> {
    offsets
        .iter()
        .map(|&offset| search.square(offset).corners().map(|corner| search.in_scene(corner)))
        .collect()
}

/// Shades the cells that were visited or skipped, and points at the one in hand.
fn draw_progress(scene: &mut Scene, search: &Search, frame: Frame) {
    let cells = visited_by(search, frame.step);
    let visited = squares(search, &search.visited[..cells]);
    scene.rings(visited, Style::line(Role::Guide, 1.2).filled(Role::Guide, 0.12)).named(walk::SEARCHED);
    let skipped: &[Offset] = if frame.step >= BEYOND { &search.skipped } else { &[] };
    scene.rings(squares(search, skipped), Style::fill(Role::Waiting, 0.25)).named(walk::SKIPPED);
    let current = if BLOCK.contains(&frame.step) {
        Some(search.visited[cells - 1])
    } else {
        (frame.step < BLOCK.start).then_some(OWN_CELL)
    };
    scene.rings(squares(search, current.as_slice()), Style::line(Role::Current, 3.0));
    let line_to_site = current
        .filter(|_| cells > 0)
        .map(|offset| [search.pixel, search.in_scene(search.site(offset) * ease(frame.moment))]);
    scene.lines(line_to_site, Style::line(Role::Current, 2.0).dashed());
}

/// Draws the points that are `radius` from the pixel in the texture's norm.
fn draw_ball(scene: &mut Scene, search: &Search, radius: f64) {
    let corner = |k: i32| {
        let direction = Point::from_angle(f64::from(k) * TAU / f64::from(BALL_CORNERS));
        search.in_scene(direction * (radius / search.length(direction)))
    };
    let ball: Vec<Point> = (0..BALL_CORNERS).map(corner).collect();
    scene.rings([ball], Style::line(Role::Guide, 2.0).dashed()).named(walk::REACH);
}

/// Draws the path to each of the nearest sites of the first `cells` cells.
fn draw_nearest(scene: &mut Scene, search: &Search, cells: usize) {
    for (rank, site) in search.nearest(cells).into_iter().enumerate() {
        let bend =
            if search.texture.pattern.norm == Norm::Manhattan { Point::new(site.x, 0.0) } else { site };
        let path = [Point::default(), bend, site].map(|point| search.in_scene(point));
        let width = if rank == 0 { 3.5 } else { 2.0 };
        scene.add(Shape::Path(path.into()), Style::line(Role::Accepted, width)).named(walk::NEAREST);
        scene.labels([caption(search.in_scene(site), site, 9.0, distance_name(rank))], Role::Ink, NAME_SIZE);
    }
}

/// F1 for the nearest site, F2 for the next, and so on.
fn distance_name(rank: usize) -> String {
    format!("F{}", rank + 1)
}

impl Watchable for PixelWalk {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        PLANE
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let search = Search::of(frame.state);
        let message = match frame.step {
            LATTICE => say!(walk::LATTICE, Point::from(search.cell.map(f64::from)), -search.corner),
            SITES => {
                let hash = search.hash(OWN_CELL);
                say!(walk::SITES, format!("0x{hash:08x}"), search.site(OWN_CELL) - search.corner)
            }
            BEYOND => describe_outer_rings(&search),
            DISTANCES => describe_distances(&search),
            COLOUR => describe_colour(&search),
            step => describe_visit(&search, visited_by(&search, step)),
        };
        let (_, line) = source(frame.step);
        message.at_line(line)
    }

    fn scene(&self, frame: Frame) -> Scene {
        let search = Search::of(frame.state);
        let cells = visited_by(&search, frame.step);
        let lattice: Vec<Offset> = (-DRAWN_ROWS..=DRAWN_ROWS)
            .flat_map(|y| (-DRAWN_COLUMNS..=DRAWN_COLUMNS).map(move |x| [x, y]))
            .collect();
        let veil = if frame.step == COLOUR { VEIL * (1.0 - ease(frame.moment)) } else { VEIL };

        let mut scene = Scene::default();
        scene.rings([PLANE.grown(COVERING_MARGIN).corners()], Style::fill(Role::Ground, veil));
        scene.rings(squares(&search, &lattice), Style::line(Role::Waiting, 0.8).faded(0.6));
        if frame.step < COLOUR {
            draw_progress(&mut scene, &search, frame);
        }
        if matches!(frame.step, BEYOND | DISTANCES) {
            let radius = search.distance_to_beat(if frame.step == BEYOND { BLOCK_CELLS } else { cells });
            draw_ball(&mut scene, &search, radius);
        }
        draw_nearest(&mut scene, &search, cells);
        if frame.step >= SITES {
            let sites: Vec<Point> =
                lattice.iter().map(|&offset| search.in_scene(search.site(offset))).collect();
            scene.dots(sites, Role::Ink, DOT_RADIUS).named(common::SITE);
        }
        scene
            .add(Shape::Marks(Marker::Diamond, 8.0, [search.pixel].into()), Style::solid(Role::Current))
            .named(text::PIXEL);
        scene
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let search = Search::of(frame.state);
        let cells = visited_by(&search, frame.step);
        let mut notes = vec![figure(walk::SEARCHED, cells)];
        for (rank, site) in search.nearest(cells).into_iter().enumerate() {
            notes.push(Note::Figure(entry(distance_name(rank)), entry(search.length(site))));
        }
        notes
    }

    fn controls(&self, _: Frame) -> Vec<Control> {
        vec![
            Control::new(text::PIPELINE_WALK, WALK, Walk::Pipeline),
            Control::new(text::NO_WALK, WALK, Walk::None),
        ]
    }

    fn listing(&self, frame: Frame) -> Option<&'static str> {
        let (listing, _) = source(frame.step);
        Some(listing)
    }
}

impl DrawnOnGpu for PixelWalk {
    fn backdrop(&self, frame: Frame) -> Option<Backdrop> {
        Some(Backdrop::Texture(Search::of(frame.state).texture.into()))
    }
}
