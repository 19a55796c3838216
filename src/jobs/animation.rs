//! A range of steps as a GIF, each with its sentence under it. The page and the command line each paint the frames.

use crate::geometry::{Bounds, Point};
use crate::kit::{Error, Outcome, Progress, Scene, State, Step};
use crate::scene::{Camera, Caption};
use crate::words::{Language, say, words};

words! {
    TOO_MANY_STEPS = "A GIF has at most {0} steps, and these are {1}. Choose a range, such as 0-{2}.",
        "Bir GIF’te en çok {0} adım olur; burada {1} adım var. 0-{2} gibi bir aralık seçin.";
    NO_STEPS = "Give the GIF’s steps as a range within 0-{0}.", "GIF’in adımlarını 0-{0} içinde bir aralık olarak verin.";
    NOT_DRAWN = "A frame of the GIF could not be drawn.", "GIF’in bir karesi çizilemedi.";
}

const MAX_FRAMES: usize = 200;
/// The picture's size in pixels, above the sentence.
const SIZE: Point = Point::new(800.0, 600.0);
/// A frame stays for this many hundredths of a second, and longer for each character that has to be read.
const LEAST_DELAY: usize = 80;
const DELAY_PER_CHARACTER: usize = 3;
/// The colours of a frame are chosen from one pixel in this many.
const SAMPLING: i32 = 10;

/// Gives the red, green, blue and alpha of each pixel of a picture with a caption under it.
pub(crate) type Painter<'a> = &'a dyn Fn(&Scene, &Camera, &Caption) -> Option<Vec<u8>>;

/// Without a `window`, the frames show all that any of the steps does.
pub(crate) fn gif(
    outcome: &Outcome,
    state: &State,
    [first, last]: [usize; 2],
    window: Option<Bounds>,
    language: Language,
    paint: Painter,
    progress: Progress,
) -> Result<Vec<u8>, Error> {
    let steps = first..last.min(outcome.stages().last()) + 1;
    if steps.len() > MAX_FRAMES {
        return Err(Error::Refused(say!(TOO_MANY_STEPS, MAX_FRAMES, steps.len(), MAX_FRAMES - 1)));
    }
    let at = |step: usize| {
        let mut state = state.clone();
        state.step = Step::At(step);
        state
    };
    let statuses: Vec<_> = steps.map(|step| outcome.status(&at(step), &Scene::default())).collect();
    let all_bounds =
        statuses.iter().map(|status| status.bounds).reduce(|a, b| a.including(b.min).including(b.max));
    let all_bounds = all_bounds.ok_or_else(|| Error::Refused(say!(NO_STEPS, outcome.stages().last())))?;
    let camera =
        window.map_or(Camera::fitting(all_bounds, SIZE), |window| Camera::with_margin(window, SIZE, 0.0));
    let sentences: Vec<String> =
        statuses.iter().map(|status| status.narration().message.to_text(language)).collect();
    let caption = |sentence: &str| Caption::new(Vec::new(), sentence, SIZE.x);
    let caption_height = sentences.iter().map(|sentence| caption(sentence).height()).fold(0.0, f64::max);
    let [width, height] = [SIZE.x, SIZE.y + caption_height].map(|side| side as u16);

    let mut encode = || {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).ok()?;
        encoder.set_repeat(gif::Repeat::Infinite).ok()?;
        for (place, sentence) in sentences.iter().enumerate() {
            let scene = outcome.scene(&at(first + place), 1.0, language);
            let mut pixels = paint(&scene, &camera, &caption(sentence).padded_to(caption_height))?;
            let mut frame = gif::Frame::from_rgba_speed(width, height, &mut pixels, SAMPLING);
            frame.delay = (LEAST_DELAY + DELAY_PER_CHARACTER * sentence.chars().count()) as u16;
            encoder.write_frame(&frame).ok()?;
            progress((place + 1) as f64 / sentences.len() as f64);
        }
        encoder.into_inner().ok()
    };
    encode().ok_or_else(|| Error::Refused(NOT_DRAWN.into()))
}
