//! Seeded sequences of events, with answers that come late, out of turn, or from helpers that were stopped.

use super::Browser;
use crate::formats::{Format, Input};
use crate::geometry::Point;
use crate::kit::practice::PRACTICE;
use crate::kit::{Action, Handle, Kind, Outcome};
use crate::random::Random;
use crate::session::{Activity, Event, Grip, Lane};
use crate::tools::link;

const LINKS: [&str; 8] = [
    "#/delaunay?n=6",
    "#/delaunay?n=55",
    "#/ear-clipping",
    "#/voronoi?n=49",
    "#/lloyd?n=8&iterations=2&embed=1",
    "#/navmesh",
    "#/edge-flips?practice=true",
    "#/texture",
];

fn pick<T: Clone>(random: &mut Random, items: &[T]) -> Option<T> {
    items.get(random.below(items.len().max(1) as u32) as usize).cloned()
}

/// Does one random thing, and returns how many more exports are to be saved because of it.
fn do_something(browser: &mut Browser, random: &mut Random, home: &str) -> isize {
    let session = &browser.session;
    let at = Point::new(random.between(0.0, 10.0), random.between(0.0, 10.0));
    let event = match random.below(29) {
        0..=2 => {
            let setting = pick(random, &Vec::from_iter(session.state().tool.settings)).unwrap();
            let value = match setting.kind {
                Kind::Switch => (random.below(2) == 0).to_string(),
                Kind::Choice(_) | Kind::Preset(_) => pick(random, &setting.choices()).unwrap().0.into(),
                _ => pick(random, &["0", "3", "52", "-1", "x", "1,2"]).unwrap().into(),
            };
            Event::Change(setting, value)
        }
        3 => pick(random, session.controls()).map_or(Event::Escape, Event::Press),
        4 => Event::Tap { at, reach: 0.3, grip: session.grip(at, 0.3) },
        5 => Event::Drag {
            grip: session.selected().unwrap_or(Grip::Handle(Handle::Point(0))),
            to: at,
            reach: 0.3,
        },
        6 => Event::Release,
        7 => session.selected().map_or(Event::Type(Action::Delete(1)), Event::Remove),
        8 => Event::Undo,
        9 => Event::Redo,
        10 => Event::StepBy(random.below(5) as isize - 2),
        11 => Event::TogglePlaying,
        12 => Event::Zoom(1.5),
        13 => {
            browser.file = if random.below(2) == 0 {
                Err(home.into())
            } else {
                Ok(Input::of_points([at, at.left(), -at]))
            };
            Event::FileGiven
        }
        14 => {
            browser.send(Event::Export { kind: Format::Png.into(), has_caption: false });
            return 1;
        }
        15 => {
            let is_busy = |lane: Lane| browser.jobs.iter().any(|job| job.0 == lane);
            let cancels_export = is_busy(Lane::Export) && !is_busy(Lane::Import);
            browser.send(Event::Cancel);
            return -isize::from(cancels_export);
        }
        24 => Event::Shaping(random.below(3) > 0),
        25 => Event::BeginRing { hole: random.below(2) == 0 },
        26 => Event::FinishRing,
        27 => session.prompts().first().and_then(|prompt| prompt.offer).map_or(Event::Escape, Event::Accept),
        28 if session.state().has(&PRACTICE) => Event::Practise(random.below(99)),
        other => {
            match other {
                16 => browser.go(-1),
                17 => browser.go(1),
                18 => browser.answer_abandoned(),
                19..=21 => browser.answer_next(),
                _ => browser.wait(random.between(0.0, 700.0)),
            }
            return 0;
        }
    };
    browser.send(event);
    0
}

#[test]
fn whatever_happens_the_picture_and_the_address_end_up_showing_the_state() {
    for (seed, home) in (0..160).zip(LINKS.into_iter().cycle()) {
        let mut random = Random::new(seed, "events");
        let mut browser = Browser::at(home);
        let exports: isize = (0..120).map(|_| do_something(&mut browser, &mut random, home)).sum();
        browser.send(Event::Escape);
        browser.send(Event::Pause);
        browser.send(Event::Speed(256.0));
        browser.settle();
        // One more step clears any error, and writes an address that a fault has held.
        browser.send(Event::StepBy(0));
        browser.settle();

        let state = browser.session.state().clone();
        let outcome = Outcome::of(&state, &mut |_| {}).unwrap();
        let expected = outcome.report(&state, &outcome.scene(&state, 1.0, Default::default())).status;
        assert_eq!(browser.session.activity(), Activity::Ready, "seed {seed}");
        assert_eq!(browser.session.status(), Some(&expected), "seed {seed}");
        let display = link::read(browser.address()).display;
        assert_eq!(
            link::write(Some(&browser.session.shared_state()), display, usize::MAX).unwrap(),
            browser.address(),
            "seed {seed}"
        );
        assert_eq!(browser.downloads.len() as isize, exports, "seed {seed}");

        if browser.session.can_undo() {
            browser.send(Event::Undo);
            browser.send(Event::Redo);
            let is_back = *browser.session.state() == state;
            assert!(
                is_back || !browser.session.can_undo() || !browser.session.errors().is_empty(),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn no_haste_takes_the_address_past_safaris_hundred_writes_in_thirty_seconds() {
    for (seed, home) in (0..).zip(["#/delaunay?n=6", "#/lloyd?n=8&iterations=2"]) {
        let mut random = Random::new(seed, "haste");
        let mut browser = Browser::at(home);
        let seed_setting = browser.session.state().tool.setting("seed").unwrap();
        for count in 0..1_500 {
            let is_new_seed = random.below(3) == 0;
            browser.send(if is_new_seed {
                Event::Change(seed_setting, count.to_string())
            } else {
                Event::StepBy(1)
            });
            browser.wait(30.0);
        }
        assert!(browser.writes.len() > 100);
        assert!(browser.writes.windows(100).all(|writes| writes[99] - writes[0] > 30_000.0));
    }
}
