//! A tap does the one thing that the screen says.

use super::Browser;
use super::{change, points};
use crate::formats::Input;
use crate::geometry::Point;
use crate::kit::{Action, Handle, Step};
use crate::session::{Event, Grip, Offer};

const REACH: f64 = 0.3;

fn tap(browser: &mut Browser, at: [f64; 2]) {
    let at = at.into();
    browser.send(Event::Tap { at, reach: REACH, grip: browser.session.grip(at, REACH) });
    browser.settle();
}

fn drag(browser: &mut Browser, from: Point, by: [f64; 2]) {
    let grip = browser.session.grip(from, REACH).expect("there is something to pick up");
    let start = browser.session.position_of(grip).unwrap();
    for part in [0.5, 1.0] {
        browser.send(Event::Drag { grip, to: start + Point::from(by) * part, reach: REACH });
    }
    browser.send(Event::Release);
    browser.settle();
}

fn rings(browser: &Browser) -> Vec<Vec<[f64; 2]>> {
    let rings = browser.session.state().input().rings();
    rings.iter().map(|ring| ring.iter().map(|point| [point.x, point.y]).collect()).collect()
}

fn narration(browser: &Browser) -> String {
    browser.session.status().unwrap().narration().message.to_string()
}

#[test]
fn no_tap_on_or_near_a_wall_changes_the_shape_until_it_is_being_edited() {
    for (tool, key) in [("navmesh", "to"), ("fracture", "impact")] {
        let mut browser = Browser::at(&format!("#/{tool}?poly=0,0;8,0;8,6;0,6"));
        let before = rings(&browser);
        for at in [[4.0, 0.1], [7.9, 5.9], [0.0, 3.0], [8.0, 0.0]] {
            tap(&mut browser, at);
            assert_eq!(browser.session.state().text(key), format!("{},{}", at[0], at[1]));
        }
        assert_eq!(rings(&browser), before);
        browser.send(Event::Shaping(true));
        drag(&mut browser, Point::new(0.0, 6.0), [1.0, 0.0]);
        assert_eq!(rings(&browser)[0][3], [1.0, 6.0]);
    }
}

#[test]
fn a_whole_ring_is_selected_moved_given_a_corner_and_removed() {
    let mut browser = Browser::at("#/ear-clipping?poly=0,0;8,0;8,6;0,6_3,2;3,4;5,4;5,2");
    assert_eq!(browser.session.grip(Point::new(4.0, 3.0), REACH), None);
    tap(&mut browser, [4.0, 3.0]);
    assert_eq!(browser.session.selected(), Some(Grip::Ring(1)));
    drag(&mut browser, Point::new(4.0, 3.0), [0.1, 0.2]);
    assert_eq!(rings(&browser)[1], [[3.1, 2.2], [3.1, 4.2], [5.1, 4.2], [5.1, 2.2]]);
    drag(&mut browser, Point::new(4.1, 4.2), [0.0, 1.0]);
    assert!(Point::from(rings(&browser)[1][2]).distance(Point::new(4.1, 5.2)) < 1e-9);
    browser.send(Event::SelectRing);
    browser.send(Event::Remove(browser.session.selected().unwrap()));
    assert_eq!(points(&browser), 4);
    for count in [9, 8, 8] {
        browser.send(Event::Undo);
        assert_eq!(points(&browser), count);
    }
    assert!(!browser.session.can_undo());
}

#[test]
fn a_site_that_lloyd_has_moved_is_picked_up_where_it_is_shown() {
    let mut browser = Browser::at("#/lloyd?pts=1,1;2,1&bounds=0,0,8,2&iterations=40&step=end");
    assert_eq!(browser.session.grip(Point::new(1.0, 1.0), REACH), None);
    drag(&mut browser, Point::new(6.0, 1.0), [1.0, 0.0]);
    let state = browser.session.state();
    let sites = state.input().points;
    assert!(sites[0].distance(Point::new(2.0, 1.0)) < 1e-6 && sites[1].distance(Point::new(7.0, 1.0)) < 1e-6);
    assert_eq!((state.step, state.text("bounds")), (Step::At(0), "0,0,8,2"));
}

#[test]
fn while_drawing_undo_takes_back_a_corner_and_a_double_click_adds_one() {
    let mut browser = Browser::at("#/ear-clipping");
    browser.send(Event::BeginRing { hole: false });
    for at in [[0.0, 0.0], [4.0, 0.0], [4.0, 0.0], [4.0, 3.0], [9.0, 9.0], [8.0, 8.0]] {
        tap(&mut browser, at);
    }
    [Event::Undo, Event::Undo, Event::Redo, Event::FinishRing]
        .into_iter()
        .for_each(|event| browser.send(event));
    assert_eq!(rings(&browser), [[[0.0, 0.0], [4.0, 0.0], [4.0, 3.0], [9.0, 9.0]]]);
}

#[test]
fn an_empty_board_has_no_warning_and_what_is_typed_on_it_fills_the_picture() {
    for tool in ["ear-clipping", "navmesh", "fracture", "voronoi", "delaunay"] {
        let mut browser = Browser::at(&format!("#/{tool}"));
        browser.send(Event::ClearGeometry);
        browser.settle();
        assert!(browser.session.warnings().next().is_none() && narration(&browser).contains("yet"), "{tool}");
        for corner in [[0.0, 0.0], [4.0, 0.0], [4.0, 3.0], [0.0, 3.0]] {
            browser.send(Event::Type(Action::Add(corner.into())));
            browser.settle();
        }
        assert!(4.0 * browser.session.camera().unwrap().scale > 300.0, "{tool}");
    }
}

#[test]
fn poissons_comparison_stays_in_view_beside_a_drawn_polygon() {
    let mut browser = Browser::at("#/poisson");
    browser.send(Event::BeginRing { hole: false });
    [[0.0, 0.0], [1500.0, 0.0], [1500.0, 500.0]].into_iter().for_each(|at| tap(&mut browser, at));
    browser.send(Event::FinishRing);
    browser.settle();
    assert!(browser.session.camera().unwrap().visible().contains(Point::new(3100.0, 500.0)));
}

#[test]
fn own_flips_are_counted_and_a_refused_one_changes_nothing() {
    let mut browser = Browser::at("#/edge-flips?preset=four-points");
    tap(&mut browser, [2.0, 2.0]);
    browser.send(Event::Seek(usize::MAX));
    assert!(narration(&browser).starts_with("After 1 flip "), "{}", narration(&browser));
    let before = browser.session.state().clone();
    tap(&mut browser, [2.0, 1.0]);
    assert_eq!(*browser.session.state(), before);
    assert!(browser.session.prompts()[0].message.to_string().starts_with("AB cannot be flipped"));
}

#[test]
fn escape_clears_the_handle_and_the_tools_own_selection() {
    let mut browser = Browser::at("#/voronoi?preset=three-wells");
    tap(&mut browser, [4.0, 0.0]);
    assert_eq!(browser.session.selected(), Some(Grip::Handle(Handle::Point(1))));
    assert_eq!(browser.session.state().text("cell"), "1");
    browser.send(Event::Escape);
    assert_eq!((browser.session.selected(), browser.session.state().text("cell")), (None, ""));
}

#[test]
fn distances_follow_a_new_shape_but_not_a_link_or_the_users_own_choice() {
    let plot = Input::of_points([[0.0, 0.0], [50.0, 0.0], [50.0, 40.0], [0.0, 40.0]].map(Point::from));
    let mut browser = Browser::at("#/forest?small=7");
    browser.file = Ok(plot);
    browser.send(Event::FileGiven);
    browser.settle();
    let state = browser.session.state();
    assert_eq!([state.text("large"), state.text("small")], ["3", "7"]);
    assert_eq!(state.slider(state.tool.setting("large").unwrap()), [0.4, 6.0, 0.05]);

    let mut browser = Browser::at("#/poisson?poly=0,0;50,0;50,40;0,40");
    assert_eq!(browser.session.state().text("radius"), "46");
    assert_eq!(browser.session.prompts()[0].offer, Some(Offer::FitLengths));
    browser.send(Event::Accept(Offer::FitLengths));
    assert!(browser.session.state().text("radius") == "2.3" && browser.session.prompts().is_empty());
}

#[test]
fn every_slider_reaches_any_value_that_can_be_typed() {
    for tool in crate::tools::TOOLS {
        for setting in tool.settings {
            let crate::kit::Kind::Number { slider, .. } = setting.kind else { continue };
            for text in ["0", "0.003", "1", "20", "777", "1500000", "-40"]
                .into_iter()
                .filter(|text| setting.admit(text).is_ok())
            {
                let value: f64 = text.parse().unwrap();
                let [least, greatest, step] = setting.slider_reaching(slider, value);
                assert!(least <= value && value <= greatest && step > 0.0, "{} = {text}", setting.name);
                assert!(
                    [least, greatest].iter().all(|end| setting.admit(&end.to_string()).is_ok()),
                    "{} = {text}",
                    setting.name
                );
            }
        }
    }
}

#[test]
fn a_control_that_would_do_nothing_is_known() {
    for (link, name) in [
        ("texture?misses=true", "view"),
        ("texture?walk=pixel", "zoom"),
        ("poisson?preset=lakeside", "bounds"),
    ] {
        let idle = Browser::at(link).session.state().clone();
        let setting = idle.tool.setting(name).unwrap();
        assert!(!idle.heeds(setting) && idle.afresh().heeds(setting), "{link}");
    }
    assert!(!Browser::at("#/texture?walk=pixel").session.can_zoom(1.5));
    assert!(Browser::at("#/texture").session.can_zoom(1.5) && Browser::at("#/lloyd").session.can_zoom(1.5));
}

#[test]
fn a_new_seed_takes_the_walker_back_to_the_start() {
    let mut browser = Browser::at("#/dungeon?walker=20.5,9.5");
    change(&mut browser, "seed", "8");
    assert_eq!(browser.session.state().text("walker"), "");
}

#[test]
fn an_outline_takes_its_holes_with_it_and_leaves_other_parts() {
    let mut browser = Browser::at("#/ear-clipping?parts=1&poly=0,0;8,0;8,6;0,6_3,2;3,4;5,4_10,1;11,1;11,2");
    tap(&mut browser, [1.0, 1.0]);
    drag(&mut browser, Point::new(1.0, 1.0), [8.0, 0.0]);
    assert_eq!(Vec::from_iter(rings(&browser).iter().map(|ring| ring[0][0])), [8.0, 11.0, 10.0]);
    browser.send(Event::Undo);
    browser.send(Event::Remove(Grip::Ring(0)));
    assert_eq!(rings(&browser), [[[10.0, 1.0], [11.0, 1.0], [11.0, 2.0]]]);
}

#[test]
fn a_probe_goes_beside_a_well_and_only_a_tap_on_its_dot_selects_it() {
    let mut browser = Browser::at("#/voronoi?pts=0,0;4,0;0,3&tap=probe");
    tap(&mut browser, [3.75, 0.0]);
    assert_eq!((browser.session.state().text("probe"), browser.session.selected()), ("3.75,0", None));
    tap(&mut browser, [0.0, 2.95]);
    assert_eq!(browser.session.selected(), Some(Grip::Handle(Handle::Point(2))));
}

#[test]
fn an_exercise_ends_the_drawing_of_a_ring() {
    let mut browser = Browser::at("#/ear-clipping");
    browser.send(Event::BeginRing { hole: false });
    tap(&mut browser, [1.0, 1.0]);
    browser.send(Event::Practise(7));
    assert_eq!(browser.session.corners_drawn(), None);
}

#[test]
fn a_stroke_of_the_brush_goes_into_the_link_and_is_undone_in_one_go() {
    let mut browser = Browser::at("#/island?n=300&tap=mountain&brush=40");
    browser.settle();
    assert_eq!(browser.session.grip(Point::new(100.0, 500.0), 5.0), Some(Grip::Brush));
    for x in [100.0, 105.0, 140.0] {
        browser.send(Event::Drag { grip: Grip::Brush, to: Point::new(x, 500.0), reach: 5.0 });
    }
    browser.send(Event::Release);
    browser.settle();
    let address = &browser.history[browser.entry];
    assert!(address.contains("strokes=3040100500,3040120500,3040140500"), "{address}");
    browser.send(Event::Undo);
    assert!(browser.session.state().text("strokes").is_empty() && !browser.session.can_undo());
}
