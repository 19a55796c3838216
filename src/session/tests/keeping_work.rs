//! Nothing is lost, and nothing is stale.

use super::Browser;
use super::{change, points};
use crate::formats::{Format, Input};
use crate::geometry::Point;
use crate::kit::{Note, Step};
use crate::session::{Activity, Answer, Event, Offer, Response};
use crate::tools::link::{self, Display};

const OWN: &str = "#/delaunay?pts=0,0;4,0;0,3;5,5;2,1";

fn give_cards(browser: &mut Browser) {
    let shows = [Some("v=1"), Some("preset=four-points&step=2"), None, Some("pts=0,0;1,0;0,1")];
    browser.send(Event::Cards(shows.map(|show| show.map(str::to_owned)).into()));
    browser.settle();
}

fn turn_to(browser: &mut Browser, card: usize) {
    browser.send(Event::Display(Display { card, ..link::read(browser.address()).display }));
    browser.send(Event::ShowCard);
    browser.settle();
}

fn offers(browser: &Browser) -> Vec<Offer> {
    browser.session.prompts().iter().filter_map(|prompt| prompt.offer).collect()
}

#[test]
fn own_points_stay_one_press_away_however_many_things_replace_them() {
    let mut browser = Browser::at(OWN);
    let own = browser.session.state().clone();
    give_cards(&mut browser);
    [1, 3, 0].into_iter().for_each(|card| turn_to(&mut browser, card));
    browser.send(Event::Practise(7));
    change(&mut browser, "seed", "8");
    assert_eq!(offers(&browser), [Offer::BringBack]);
    browser.send(Event::Accept(Offer::BringBack));
    assert!(*browser.session.state() == own && offers(&browser).is_empty());
}

#[test]
fn an_attempt_is_put_aside_by_a_card_and_replays_with_its_choices() {
    let mut browser = Browser::at("#/edge-flips?practice=true");
    give_cards(&mut browser);
    let choice = browser.session.controls()[0].clone();
    browser.send(Event::Press(choice.clone()));
    browser.settle();
    assert!(offers(&browser).is_empty());
    turn_to(&mut browser, 0);
    browser.send(Event::Accept(Offer::BringBack));
    browser.settle();
    browser.send(Event::Seek(0));
    browser.settle();
    let is_the_choice =
        |note: &Note| matches!(note, Note::Figure(_, value) if value.to_string() == choice.label.to_string());
    assert!(browser.session.status().unwrap().notes.iter().any(is_the_choice));
}

#[test]
fn nothing_replaces_the_input_of_a_locked_embed() {
    let mut browser = Browser::at(&format!("{OWN}&embed=1&panel=1&locked=1"));
    let input = browser.session.state().own.clone();
    give_cards(&mut browser);
    turn_to(&mut browser, 1);
    change(&mut browser, "seed", "8");
    browser.send(Event::FileGiven);
    assert!(browser.session.prompts()[0].message.to_string().contains("locked"));
    browser.send(Event::Practise(7));
    browser.settle();
    assert!(browser.session.state().own == input && browser.address().contains("practice=true"));
}

#[test]
fn a_link_with_only_a_card_opens_on_its_picture_and_another_is_said_not_to_match() {
    for card in [2, 3] {
        let mut browser = Browser::at(&format!("#/delaunay?v=1&card={card}"));
        assert_eq!(browser.session.activity(), Activity::Busy);
        give_cards(&mut browser);
        assert_eq!((points(&browser), browser.session.state().step), (4, Step::At(2)));
        browser.send(Event::StepBy(1));
        change(&mut browser, "circles", "false");
        assert!(browser.session.matches_card());
    }
    let mut browser = Browser::at("#/delaunay?card=2&n=9");
    give_cards(&mut browser);
    assert!(points(&browser) == 9 && !browser.session.matches_card());
}

#[test]
fn a_link_keeps_the_zoom() {
    let mut browser = Browser::at("#/voronoi");
    browser.send(Event::LookThrough(browser.session.camera().unwrap().moved(
        Point::default(),
        Point::new(90.0, 7.0),
        4.0,
    )));
    browser.settle();
    let [sent, seen] =
        [&browser, &Browser::at(browser.address())].map(|browser| browser.session.camera().unwrap());
    assert!(
        sent.centre.distance(seen.centre) * sent.scale < 0.1 && (sent.scale / seen.scale - 1.0).abs() < 1e-3
    );
    browser.send(Event::ShowEverything);
    browser.settle();
    assert_eq!(browser.address(), "#/voronoi?v=1");
}

#[test]
fn a_file_that_is_dropped_during_practice_is_offered() {
    let mut browser = Browser::at("#/delaunay?practice=true");
    browser.file = Ok(Input::of_points([Point::new(0.0, 0.0), Point::new(4.0, 1.0)]));
    browser.send(Event::FileGiven);
    assert_eq!((points(&browser), offers(&browser)), (12, vec![Offer::OpenFile]));
    browser.send(Event::Accept(Offer::OpenFile));
    browser.settle();
    assert_eq!(points(&browser), 2);
}

#[test]
fn without_a_gpu_the_settings_are_kept_and_can_be_changed_and_exported() {
    let mut browser = Browser::at("#/texture");
    browser.type_address("#/texture?scale=9&size=64&green=down");
    let (_, job, _) = browser.jobs.remove(0);
    let answer = Answer::NoDevice(crate::kit::common::NO_POINTS.into());
    browser.send(Event::Answered(Response { id: job.id, answer }, None));
    assert_eq!((browser.session.state().text("scale"), browser.session.activity()), ("9", Activity::Error));
    change(&mut browser, "preset", "lava");
    browser.send(Event::Export { kind: Format::Wgsl.into(), has_caption: false });
    browser.settle();
    assert_eq!(browser.address(), "#/texture?v=1&preset=lava&size=64&green=down");
    assert_eq!(browser.downloads[0].1, browser.address());
}

#[test]
fn the_page_names_a_setting_by_its_label_and_a_point_by_its_letter() {
    let mut browser = Browser::at("#/delaunay?pts=0,0;4,0;0,3;4,0&n=lots");
    assert!(browser.session.errors()[0].to_string().starts_with("Points: “n” cannot be “lots”"));
    assert!(
        browser.session.warnings().next().unwrap().to_string().ends_with("point D, at (4, 0) like point B.")
    );
    change(&mut browser, "n", "-1");
    assert!(browser.session.errors()[0].to_string().starts_with("“Points” cannot be “-1”"));
}

#[test]
fn every_tools_best_link_is_valid() {
    for tool in crate::tools::TOOLS {
        let best = crate::tools::at_its_best(tool);
        let read = link::read(&format!("{}?{}", tool.id, best.page_options().best));
        assert_eq!((read.state, read.errors), (Some(best), Vec::new()));
    }
}

#[test]
fn an_input_and_an_attempt_that_were_both_put_aside_come_back_in_turn() {
    let mut browser = Browser::at(OWN);
    let own = browser.session.state().clone();
    give_cards(&mut browser);
    browser.send(Event::Practise(7));
    browser.settle();
    browser.send(Event::Press(browser.session.controls().last().unwrap().clone()));
    browser.settle();
    turn_to(&mut browser, 1);
    browser.send(Event::Accept(Offer::BringBack));
    assert_eq!(browser.session.state().text("practice"), "true");
    browser.send(Event::Accept(Offer::BringBack));
    assert!(*browser.session.state() == own);
}

#[test]
fn a_file_whose_first_run_is_cancelled_can_be_brought_back() {
    let mut browser = Browser::at("#/delaunay");
    browser.file =
        Ok(Input::of_points(Vec::from_iter((0..99).map(|k| Point::new(k.into(), (k * k).into())))));
    browser.send(Event::FileGiven);
    browser.answer_next();
    browser.send(Event::Cancel);
    assert_eq!(points(&browser), 12);
    browser.send(Event::Accept(Offer::BringBack));
    assert_eq!(points(&browser), 99);
}

#[test]
fn a_file_that_arrives_after_practice_has_begun_is_only_offered() {
    let mut browser = Browser::at("#/delaunay");
    browser.send(Event::FileGiven);
    browser.send(Event::Practise(7));
    browser.settle();
    assert_eq!((points(&browser), offers(&browser)), (12, vec![Offer::OpenFile]));
}

#[test]
fn a_file_that_is_interrupted_by_one_for_another_place_is_asked_for_again() {
    let is_asked_for = |events: Vec<Event>| {
        let mut browser = Browser::at("#/voronoi");
        let corners = [Point::new(0.0, 0.0), Point::new(900.0, 0.0), Point::new(0.0, 900.0)];
        browser.file = Ok(Input::of_points(corners));
        events.into_iter().for_each(|event| browser.send(event));
        browser.settle();
        browser.session.prompts().iter().any(|prompt| prompt.message.to_string().ends_with("Open it again."))
    };
    let counted = || Event::SecondFileGiven(1);
    assert!(is_asked_for(vec![Event::FileGiven, counted()]));
    assert!(is_asked_for(vec![counted(), Event::FileGiven, Event::FileGiven]));
    assert!(!is_asked_for(vec![Event::FileGiven, Event::FileGiven]));
    assert!(!is_asked_for(vec![Event::FileGiven, Event::Cancel, counted()]));
}

#[test]
fn an_error_outlasts_the_steps_that_are_played() {
    let mut browser = Browser::at("#/delaunay");
    browser.send(Event::TogglePlaying);
    browser.send(Event::Refused(crate::kit::common::NO_POINTS.into()));
    browser.wait(5000.0);
    assert!(browser.session.position() > 2 && browser.session.errors().len() == 1);
}

#[test]
fn the_opening_picture_beside_a_later_card_has_a_link_that_keeps_it() {
    let mut browser = Browser::at("#/delaunay?card=2&n=9");
    give_cards(&mut browser);
    change(&mut browser, "n", "12");
    browser.settle();
    let mut opened = Browser::at(browser.address());
    give_cards(&mut opened);
    assert_eq!(points(&opened), 12);
}

#[test]
fn a_new_seed_keeps_to_an_embeds_steps() {
    let mut browser = Browser::at("#/voronoi?embed=1&steps=0-3");
    change(&mut browser, "seed", "8");
    browser.settle();
    assert!(browser.session.status().unwrap().step <= 3);
}

#[test]
fn a_tap_on_a_cards_picture_does_not_push_out_the_input_before_it_and_back_finds_that_too() {
    let mut browser = Browser::at(OWN);
    give_cards(&mut browser);
    turn_to(&mut browser, 1);
    assert!(browser.history[browser.entry - 1].contains("pts=0,0;4,0;0,3;5,5;2,1"));
    for x in [1.0, 2.0] {
        browser.send(Event::Type(crate::kit::Action::Add(Point::new(x, 9.0))));
    }
    turn_to(&mut browser, 0);
    for count in [6, 5, 6] {
        browser.send(Event::Accept(Offer::BringBack));
        assert_eq!(points(&browser), count);
    }
}
