//! The objects that it takes to get the shader's picture on the screen, one to a step.

use std::cmp::Ordering;

use super::description::texture;
use super::options::Walk;
use super::settings::{SCALE, WALK};
use super::text::{self, pipeline};
use super::{COVERING_MARGIN, PLANE};
use crate::geometry::{Bounds, Point};
use crate::kit::common::entry;
use crate::kit::drawing::caption;
use crate::kit::{Backdrop, Control, DrawnOnGpu, Frame, Narration, Note, Scene, Stages, Watchable};
use crate::noise::Finish;
use crate::noise::Uniforms;
use crate::scene::{Role, Shape, Style, ease};
use crate::words::{Argument, Message, Text, say};

/// One line for each step.
const LISTING: &str = "let adapter = instance.request_adapter(&options).await?;
let (device, queue) = adapter.request_device(&limits).await?;
let strip = PrimitiveTopology::TriangleStrip;
queue.write_buffer(&buffer, 0, bytes_of(&uniforms));
let group = device.create_bind_group(&buffer_at_0);
let pipeline = device.create_render_pipeline(&quad_and_paint);
pass.draw(0..4, 0..1);";

// Each object's index in `OBJECTS`, which is also its step.
const ADAPTER: usize = 0;
const DEVICE: usize = 1;
const QUAD: usize = 2;
const BUFFER: usize = 3;
const GROUP: usize = 4;
const PIPELINE: usize = 5;

/// One box of the diagram.
struct Object {
    name: Text,
    centre: [f64; 2],
    made_from: &'static [usize],
}

const OBJECTS: &[Object] = &[
    Object { name: pipeline::ADAPTER, centre: [0.0, 0.38], made_from: &[] },
    Object { name: pipeline::DEVICE, centre: [0.0, 0.19], made_from: &[ADAPTER] },
    Object { name: pipeline::QUAD, centre: [-0.25, 0.0], made_from: &[DEVICE] },
    Object { name: pipeline::BUFFER, centre: [0.25, 0.0], made_from: &[DEVICE] },
    Object { name: pipeline::GROUP, centre: [0.25, -0.19], made_from: &[BUFFER] },
    Object { name: pipeline::PIPELINE, centre: [-0.25, -0.19], made_from: &[QUAD] },
    Object { name: pipeline::DRAW, centre: [0.0, -0.38], made_from: &[GROUP, PIPELINE] },
];

/// The first fields of the uniform buffer, which take one 32-bit word each.
const FIELDS: [&str; 6] = ["resolution.x", "resolution.y", "time", "scale", "seed", "span"];
const SCALE_FIELD: usize = 3;
/// The only one of them that is an integer.
const SEED_FIELD: usize = 4;

pub struct PipelineWalk {
    stages: Stages,
}

impl PipelineWalk {
    pub fn new() -> Self {
        Self { stages: Stages::of([1; OBJECTS.len()]) }
    }
}

fn uniform_words(frame: Frame) -> Vec<u32> {
    bytemuck::cast_slice(&[texture(frame.state).uniforms(frame.screen.pixels)]).to_vec()
}

/// The first fields of the uniform buffer, as they are now.
fn uniform_table(frame: Frame) -> Note {
    let words = uniform_words(frame);
    let mut rows = Vec::new();
    for (field, name) in FIELDS.into_iter().enumerate() {
        let word = words[field];
        let value = if field == SEED_FIELD {
            Argument::from(word.to_string())
        } else {
            Argument::Number(f32::from_bits(word).into(), 4)
        };
        // The bytes are shown as they lie in memory, the lowest first.
        let bytes = format!("{:08x}", word.swap_bytes());
        rows.push(vec![entry(size_of::<u32>() * field), entry(name), entry(value), entry(bytes)]);
    }
    let head =
        [pipeline::OFFSET, pipeline::FIELD, pipeline::VALUE, pipeline::BYTES].map(Message::from).into();
    Note::Table { head, rows, active: None }
}

/// Draws the two triangles that cover the canvas, a little smaller so that their corners can be seen.
fn draw_quad(scene: &mut Scene, pixels: [u32; 2]) {
    let shorter_side = f64::from(pixels[0].min(pixels[1]));
    let half = Point::from(pixels.map(f64::from)) * (0.485 / shorter_side);
    let [a, b, c, d] = Bounds { min: -half, max: half }.corners();
    scene.rings([[a, b, d]], Style::line(Role::Guide, 2.0).filled(Role::Guide, 0.06));
    scene.rings([[b, c, d]], Style::line(Role::Guide, 2.0).filled(Role::Guide, 0.14));
    scene.dots([a, b, c, d], Role::Guide, 6.0);
}

/// Draws every object's box, and joins those made so far to what they are made from.
fn draw_objects(scene: &mut Scene, frame: Frame) {
    for object in OBJECTS.iter().take(frame.step + 1) {
        let links =
            object.made_from.iter().map(|&source| [OBJECTS[source].centre, object.centre].map(Point::from));
        scene.lines(links, Style::line(Role::Waiting, 2.0));
    }
    let half = Point::new(0.2, 0.055);
    for (step, object) in OBJECTS.iter().enumerate() {
        let (style, ink) = match step.cmp(&frame.step) {
            Ordering::Less => (Style::line(Role::Ink, 1.4), Role::Ink),
            Ordering::Equal => (Style::line(Role::Current, 3.5), Role::Ink),
            Ordering::Greater => (Style::line(Role::Waiting, 1.0).dashed(), Role::Waiting),
        };
        let centre = Point::from(object.centre);
        let outline = Bounds { min: centre - half, max: centre + half };
        scene.add(Shape::Rings(vec![outline.corners().into()]), style.filled(Role::Ground, 1.0));
        scene.labels([caption(centre, Point::new(0.0, 1.0), -7.0, frame.write(object.name))], ink, 15.0);
    }
}

impl Watchable for PipelineWalk {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        PLANE
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let message = match frame.step {
            ADAPTER => say!(pipeline::ABOUT_ADAPTER, frame.screen.adapter.as_str()),
            DEVICE => say!(pipeline::ABOUT_DEVICE),
            QUAD => say!(pipeline::ABOUT_QUAD),
            BUFFER => {
                let word = uniform_words(frame)[SCALE_FIELD];
                let bytes = word.to_le_bytes().map(|byte| format!("{byte:02x}")).join(" ");
                say!(pipeline::ABOUT_BUFFER, size_of::<Uniforms>(), frame.state.get(SCALE), bytes)
            }
            GROUP => say!(pipeline::ABOUT_GROUP),
            PIPELINE => {
                let lines = texture(frame.state).shader(frame.screen.pixels).lines().count();
                say!(pipeline::ABOUT_PIPELINE, lines)
            }
            _ => {
                let [width, height] = frame.screen.pixels.map(|side| side as usize);
                say!(pipeline::ABOUT_DRAW, width, height, width * height)
            }
        };
        message.at_line(frame.step)
    }

    fn scene(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        // The shader's picture is hidden until the last step draws it.
        let veil = if frame.step == self.stages.last() { 1.0 - ease(frame.moment) } else { 1.0 };
        scene.rings([PLANE.grown(COVERING_MARGIN).corners()], Style::fill(Role::Ground, veil));
        if frame.step == QUAD {
            draw_quad(&mut scene, frame.screen.pixels);
        }
        draw_objects(&mut scene, frame);
        scene
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        vec![uniform_table(frame)]
    }

    fn controls(&self, _: Frame) -> Vec<Control> {
        vec![Control::new(text::PIXEL_WALK, WALK, Walk::Pixel), Control::new(text::NO_WALK, WALK, Walk::None)]
    }

    fn listing(&self, _: Frame) -> Option<&'static str> {
        Some(LISTING)
    }
}

impl DrawnOnGpu for PipelineWalk {
    fn backdrop(&self, frame: Frame) -> Option<Backdrop> {
        Some(Backdrop::Texture(texture(frame.state).into()))
    }

    fn finish(&self, frame: Frame) -> Finish {
        super::description::finish(frame.state)
    }
}
