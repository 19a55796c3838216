mod browser;
mod gestures;
mod keeping_work;
mod random_events;

pub use browser::Browser;

use super::{Activity, Answer, Event, Grip, Response};
use crate::formats::{Format, Input};
use crate::geometry::Point;
use crate::kit::{Action, Handle, Step};
use crate::tools::link;

fn change(browser: &mut Browser, name: &str, value: &str) {
    let setting = browser.session.state().tool.setting(name).unwrap();
    browser.send(Event::Change(setting, value.into()));
}

fn points(browser: &Browser) -> usize {
    browser.session.state().point_count()
}

#[test]
fn a_drag_and_a_slider_are_each_undone_in_one_go() {
    let mut browser = Browser::at("#/delaunay?preset=four-points");
    let opening = browser.session.state().clone();
    for x in 1..20 {
        browser.send(Event::Drag {
            grip: Grip::Handle(Handle::Point(0)),
            to: Point::new(-f64::from(x), 2.0),
            reach: 1.0,
        });
    }
    browser.send(Event::Release);
    let dragged = browser.session.state().clone();
    for count in 5..9 {
        change(&mut browser, "n", &count.to_string());
        browser.wait(100.0);
    }
    browser.send(Event::Undo);
    assert_eq!(*browser.session.state(), dragged);
    browser.send(Event::Undo);
    assert!(*browser.session.state() == opening && !browser.session.can_undo());
    browser.send(Event::Redo);
    browser.send(Event::Redo);
    assert!(points(&browser) == 8 && !browser.session.can_redo());
}

#[test]
fn undo_after_dropping_a_picture_comes_back_to_the_last_edit() {
    let mut browser = Browser::at("#/voronoi?n=5");
    browser.send(Event::Type(Action::Add(Point::new(9.0, 9.0))));
    browser.file = Err("#/voronoi?v=1&n=30".into());
    browser.send(Event::FileGiven);
    browser.settle();
    assert_eq!((points(&browser), browser.history.len()), (30, 2));
    browser.send(Event::Undo);
    assert_eq!(points(&browser), 6);
}

#[test]
fn nothing_writes_the_address_once_the_user_has_left() {
    let mut browser = Browser::at("#/texture");
    browser.send(Event::TogglePlaying);
    for _ in 0..45 {
        browser.answer_next();
        browser.wait(16.0);
    }
    browser.type_address("#/");
    browser.answer_abandoned();
    browser.settle();
    assert_eq!(browser.address(), "#/");
    assert!(browser.history[0].contains("time=0."), "{}", browser.history[0]);
}

#[test]
fn steps_taken_just_before_leaving_are_there_on_the_way_back() {
    for tool in ["#/delaunay", "#/dungeon?step=0"] {
        let mut browser = Browser::at(tool);
        (0..3).for_each(|_| browser.send(Event::StepBy(1)));
        browser.type_address("#/");
        browser.go(-1);
        assert_eq!(browser.session.state().step, Step::At(3), "{tool}");
    }
    // A play is throttled, but a click on a link gives warning.
    let mut browser = Browser::at("#/delaunay");
    browser.send(Event::Speed(64.0));
    browser.send(Event::TogglePlaying);
    browser.wait(300.0);
    let step = browser.session.state().step;
    browser.click_link("#/");
    assert_eq!(link::read(&browser.history[0]).state.unwrap().step, step);
}

#[test]
fn a_new_seed_gets_a_history_entry_but_not_in_an_embed() {
    for (link, entries) in [("#/lloyd", 2), ("#/lloyd?embed=1", 1)] {
        let mut browser = Browser::at(link);
        change(&mut browser, "iterations", "3");
        change(&mut browser, "iterations", "4");
        change(&mut browser, "seed", "8");
        browser.settle();
        assert_eq!(browser.history.len(), entries, "{link}");
        assert!(browser.history[0].contains("iterations=4") && browser.address().contains("seed=8"));
    }
}

#[test]
fn an_embed_writes_no_address_while_it_plays() {
    let mut browser = Browser::at("#/delaunay?preset=four-points&embed=1");
    let before = browser.writes.len();
    browser.send(Event::TogglePlaying);
    browser.wait(6_000.0);
    assert!(browser.session.is_playing() && browser.writes.len() == before);
    browser.settle();
    assert!(browser.address().contains("step=end") && browser.writes.len() == before + 1);
}

#[test]
fn a_link_with_a_fault_stays_in_the_address_until_the_user_acts() {
    for link in ["#/delaunay?n=lots", "#/poisson?radius=0.000001"] {
        let mut browser = Browser::at(link);
        assert_eq!((browser.address(), browser.session.activity()), (link, Activity::Error));
        browser.send(Event::Seek(1));
        browser.settle();
        assert!(browser.address().ends_with("?v=1&step=1") && browser.session.activity() == Activity::Ready);
    }
}

#[test]
fn exports_wait_their_turn_and_each_is_of_the_state_that_it_was_asked_for() {
    let mut browser = Browser::at("#/lloyd");
    browser.send(Event::Export { kind: Format::Json.into(), has_caption: false });
    change(&mut browser, "seed", "5");
    browser.send(Event::Export { kind: Format::Svg.into(), has_caption: false });
    browser.send(Event::Export { kind: Format::Csv.into(), has_caption: false });
    assert_eq!(browser.session.exports_waiting(), 2);
    browser.answer_next();
    browser.send(Event::Cancel);
    browser.answer_abandoned();
    browser.settle();
    let expected = [("lloyd.json", "#/lloyd?v=1"), ("lloyd.csv", "#/lloyd?v=1&seed=5")];
    assert_eq!(browser.downloads, expected.map(|(name, link)| (name.to_owned(), link.to_owned())));
}

#[test]
fn a_refusal_of_a_run_that_is_no_longer_wanted_changes_nothing() {
    let mut browser = Browser::at("#/forest?bushes=40");
    change(&mut browser, "bushes", "0.000001");
    change(&mut browser, "bushes", "50");
    browser.settle();
    assert!(browser.session.errors().is_empty() && browser.address().contains("bushes=50"));
}

#[test]
fn a_slow_run_that_is_no_longer_wanted_is_stopped_and_its_answer_is_ignored() {
    let mut browser = Browser::at("#/delaunay?n=60");
    change(&mut browser, "n", "70");
    change(&mut browser, "n", "80");
    browser.wait(600.0);
    assert_eq!(browser.abandoned.len(), 1);
    browser.settle();
    let status = browser.session.status().cloned();
    browser.answer_abandoned();
    assert_eq!(browser.session.status().cloned(), status);
}

#[test]
fn cancelling_a_run_goes_back_to_the_last_and_cancelling_a_file_keeps_the_geometry() {
    let mut browser = Browser::at("#/delaunay?n=60");
    change(&mut browser, "n", "900");
    assert_eq!(browser.session.progress(), Some(0.0));
    browser.send(Event::Cancel);
    browser.send(Event::FileGiven);
    browser.send(Event::Cancel);
    browser.answer_abandoned();
    browser.settle();
    assert_eq!((points(&browser), browser.session.activity()), (60, Activity::Ready));
}

#[test]
fn a_helper_that_crashes_costs_no_work() {
    let mut browser = Browser::at("#/delaunay?n=60");
    browser.send(Event::StepBy(1));
    let (_, job, _) = browser.jobs.remove(0);
    let answer = Answer::Failed(crate::kit::common::NO_POINTS.into());
    browser.send(Event::Answered(Response { id: job.id, answer }, None));
    browser.settle();
    assert_eq!((points(&browser), browser.session.activity()), (60, Activity::Error));
    browser.send(Event::StepBy(1));
    browser.settle();
    assert_eq!(browser.session.status().unwrap().step, 2);
}

#[test]
fn a_preview_stays_until_its_geometry_is_changed() {
    let mut browser = Browser::at("#/voronoi");
    browser.file = Ok(Input::of_points([Point::new(0.0, 0.0), Point::new(4.0, 1.0)]));
    browser.send(Event::FileGiven);
    browser.settle();
    change(&mut browser, "dual", "true");
    assert!(points(&browser) == 2 && browser.session.import().is_some());
    browser.send(Event::Type(Action::Delete(0)));
    assert!(browser.session.import().is_none());
}

#[test]
fn a_step_tweens_and_then_nothing_is_painted() {
    let mut browser = Browser::at("#/delaunay");
    let before = browser.paints;
    browser.send(Event::StepBy(1));
    browser.wait(500.0);
    let tweened = browser.paints;
    browser.wait(5_000.0);
    assert!(tweened > before + 20 && browser.paints == tweened);
}

#[test]
fn a_result_that_is_sent_to_another_tool_is_that_of_the_moment_of_asking() {
    let mut browser = Browser::at("#/dungeon?seed=5");
    browser.send(Event::SendTo(crate::tools::find("navmesh").unwrap()));
    change(&mut browser, "seed", "6");
    browser.settle();
    let [(target, source)] = &browser.handed_over[..] else { panic!("{:?}", browser.handed_over) };
    assert!(target.starts_with("#/navmesh") && source.contains("seed=5") && browser.downloads.is_empty());
}

#[test]
fn a_file_from_another_page_takes_the_history_entry_of_the_tool_without_it() {
    let mut browser = Browser::at("#/voronoi");
    browser.file = Ok(Input::of_points([Point::new(0.0, 0.0), Point::new(4.0, 1.0)]));
    browser.send(Event::FileCarried);
    browser.settle();
    assert_eq!((points(&browser), browser.history.len()), (2, 1));
    browser.file = Ok(Input::of_points([Point::new(2.0, 2.0)]));
    browser.send(Event::FileGiven);
    browser.settle();
    assert_eq!((points(&browser), browser.history.len()), (1, 2));
}
