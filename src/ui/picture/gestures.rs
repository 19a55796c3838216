//! Mouse, pen and touch: tap, drag a handle, pan and pinch.

use leptos::prelude::*;
use web_sys::{HtmlCanvasElement, MouseEvent, PointerEvent, TouchEvent, WheelEvent};

use super::Surroundings;
use crate::geometry::Point;
use crate::scene::Camera;
use crate::session::{Event, Grip};
use crate::ui::browser::listen;
use crate::ui::live::Live;

/// How far from a handle a press may be, in pixels.
const MOUSE_REACH: f64 = 11.0;
const FINGER_REACH: f64 = 22.0;
/// A press that moves less than this part of its reach is a tap.
const SLACK: f64 = 0.35;

/// What is down on the picture.
#[derive(Default)]
struct Press {
    /// Each pointer's id and pixel.
    pointers: Vec<(i32, Point)>,
    start: Point,
    /// What was picked up, and where it was from the pointer.
    grip: Option<(Grip, Point)>,
    moved: bool,
    swipe: Swipe,
}

/// Whose a drag on empty ground is. It is never both the page's and the picture's.
#[derive(Clone, Copy, Default, PartialEq)]
enum Swipe {
    #[default]
    Pans,
    /// The page scrolls only up and down, so a swipe that turns out to go sideways is free for the picture.
    PansIfSideways,
    Scrolls,
}

#[derive(Clone, Copy)]
struct Gestures {
    live: Live,
    on: Surroundings,
    press: StoredValue<Press>,
}

pub fn attach(canvas: &HtmlCanvasElement, live: Live, on: Surroundings) {
    let gestures = Gestures { live, on, press: StoredValue::default() };
    let on_pointer = |name, handle: fn(Gestures, &HtmlCanvasElement, &PointerEvent, Camera)| {
        let element = canvas.clone();
        listen(canvas, name, move |event: PointerEvent| {
            let camera = live.peek().camera();
            camera.inspect(|&camera| handle(gestures, &element, &event, camera));
        });
    };
    on_pointer("pointerdown", Gestures::down);
    on_pointer("pointermove", Gestures::moved);
    on_pointer("pointerup", Gestures::up);
    on_pointer("contextmenu", Gestures::delete);
    listen(canvas, "pointercancel", move |_: PointerEvent| {
        gestures.press.set_value(Press::default());
        live.send(Event::Release);
    });
    listen(canvas, "touchstart", move |event: TouchEvent| {
        if event.cancelable() && gestures.press.read_value().swipe == Swipe::Pans {
            event.prevent_default();
        }
    });
    let element = canvas.clone();
    listen(canvas, "wheel", move |event: WheelEvent| {
        // A pinch on a trackpad comes as a wheel with Ctrl.
        let wanted = event.ctrl_key() || event.meta_key() || on == Surroundings::OwnPage;
        let camera = live.peek().camera();
        if let Some(camera) = camera.filter(|_| wanted) {
            event.prevent_default();
            let speed = if event.delta_mode() != 0 {
                0.06
            } else if event.ctrl_key() {
                0.01
            } else {
                0.002
            };
            let at = pixel(&element, &event);
            let factor = (-event.delta_y() * speed).clamp(-0.4, 0.4).exp();
            live.send(Event::LookThrough(camera.moved(at, at, factor)));
        }
    });
}

fn pixel(canvas: &HtmlCanvasElement, event: &MouseEvent) -> Point {
    let corner = canvas.get_bounding_client_rect();
    Point::new(f64::from(event.client_x()) - corner.left(), f64::from(event.client_y()) - corner.top())
}

fn is_finger(event: &PointerEvent) -> bool {
    js_sys::Reflect::get(event, &"pointerType".into()).is_ok_and(|kind| kind == "touch")
}

fn reach(event: &PointerEvent) -> f64 {
    if is_finger(event) { FINGER_REACH } else { MOUSE_REACH }
}

/// The place under a pixel, with no more digits than the pixel deserves.
fn place_at(camera: Camera, pixel: Point) -> Point {
    camera.to_plane(pixel).rounded(2.0 / camera.scale)
}

impl Gestures {
    fn pick(self, at: Point, event: &PointerEvent, camera: Camera) -> Option<Grip> {
        self.live.peek().grip(camera.to_plane(at), reach(event) / camera.scale)
    }

    /// A finger scrolls the page, unless there is more of the picture to be seen by panning.
    fn swipe_of_finger(self) -> Swipe {
        let session = self.live.peek();
        match self.on {
            Surroundings::OwnPage if session.is_zoomed() => Swipe::Pans,
            _ if session.is_zoomed() || session.has_own_view() => Swipe::PansIfSideways,
            _ => Swipe::Scrolls,
        }
    }

    fn down(self, canvas: &HtmlCanvasElement, event: &PointerEvent, camera: Camera) {
        if event.button() != 0 {
            return;
        }
        canvas.set_pointer_capture(event.pointer_id()).ok();
        let at = pixel(canvas, event);
        let mut press = self.press.write_value();
        if event.is_primary() {
            // The last drag may have ended outside the frame, unreported.
            self.live.send(Event::Release);
            let offset = |grip| {
                self.live
                    .peek()
                    .position_of(grip)
                    .map_or(Point::default(), |place| camera.to_screen(place) - at)
            };
            let grip = self.pick(at, event, camera).map(|grip| (grip, offset(grip)));
            let swipe = if is_finger(event) && grip.is_none() { self.swipe_of_finger() } else { Swipe::Pans };
            *press = Press { start: at, grip, swipe, ..Press::default() };
        } else {
            press.grip = None;
            press.moved = true;
            press.swipe = Swipe::Pans;
        }
        press.pointers.push((event.pointer_id(), at));
    }

    fn moved(self, canvas: &HtmlCanvasElement, event: &PointerEvent, camera: Camera) {
        let at = pixel(canvas, event);
        let mut press = self.press.write_value();
        // A release outside a frame is never reported to it.
        if event.buttons() == 0 {
            press.pointers.clear();
        }
        let Some(place) = press.pointers.iter().position(|pointer| pointer.0 == event.pointer_id()) else {
            canvas.set_class_name(if self.can_grab(at, event, camera) { "grab" } else { "" });
            return;
        };
        let travel = at - press.start;
        press.moved |= travel.length() > SLACK * reach(event);
        // By this distance the browser has decided too, and has cancelled the pointer if it scrolls.
        if press.swipe == Swipe::PansIfSideways && travel.length() > FINGER_REACH {
            press.swipe = if travel.x.abs() > travel.y.abs() { Swipe::Pans } else { Swipe::Scrolls };
        }
        if !press.moved || press.swipe != Swipe::Pans {
            return;
        }
        let before = std::mem::replace(&mut press.pointers[place].1, at);
        let other =
            press.pointers.iter().find(|pointer| pointer.0 != event.pointer_id()).map(|pointer| pointer.1);
        self.live.send(match (press.grip, other) {
            (Some((grip, offset)), _) => {
                Event::Drag { grip, to: place_at(camera, at + offset), reach: reach(event) / camera.scale }
            }
            (None, Some(other)) => {
                let factor = at.distance(other).max(1.0) / before.distance(other).max(1.0);
                Event::LookThrough(camera.moved(before.towards(other, 0.5), at.towards(other, 0.5), factor))
            }
            (None, None) => Event::LookThrough(camera.moved(before, at, 1.0)),
        });
    }

    /// Searching a large input at every move of the mouse would be felt.
    fn can_grab(self, at: Point, event: &PointerEvent, camera: Camera) -> bool {
        self.live.peek().state().point_count() <= 20_000
            && self.pick(at, event, camera).is_some_and(|grip| grip != Grip::Brush)
    }

    fn up(self, _: &HtmlCanvasElement, event: &PointerEvent, camera: Camera) {
        self.live.send(Event::Release);
        let mut press = self.press.write_value();
        let down = press.pointers.len();
        press.pointers.retain(|pointer| pointer.0 != event.pointer_id());
        if press.moved || press.pointers.len() == down {
            return;
        }
        let grip = press.grip.map(|(grip, _)| grip);
        self.live.send(Event::Tap {
            at: place_at(camera, press.start),
            reach: reach(event) / camera.scale,
            grip,
        });
    }

    fn delete(self, canvas: &HtmlCanvasElement, event: &PointerEvent, camera: Camera) {
        // A finger that rests on a point before dragging it asks for the menu too.
        if let Some(grip @ Grip::Handle(_)) = self.pick(pixel(canvas, event), event, camera) {
            event.prevent_default();
            if !is_finger(event) {
                self.live.send(Event::Remove(grip));
            }
        }
    }
}
