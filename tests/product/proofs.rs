//! The figures of `proofs`, against sums that were done by hand, and the overlays of the lessons.

use tessellab::jobs::to_svg;
use tessellab::scene::Theme;
use tessellab::tools::{Kind, Outcome, find};
use tessellab::words::Language;

use crate::support::{assert_tells, result, run, state, story};

#[test]
fn each_figure_comes_to_the_conclusion_that_its_points_call_for() {
    for (query, words) in [
        ("in-triangle", "6 × 2 − 1 × 3 = 9"),
        ("in-triangle&pts=0,0;2,5;6,1;3,2", "D is inside"),
        ("in-triangle&pts=0,0;4,0;0,4;2,2", "on the triangle’s rim"),
        ("in-triangle&pts=0,0;4,0;0,4;5,-1", "it is outside"),
        ("shoelace&pts=1,1;5,1;5,4;1,4", "The area is 12."),
        ("shoelace&pts=1,1;1,4;5,4;5,1", "The sum is −12."),
        ("centroid", "that is (4.333, 2.167)"),
        ("circumcentre", "the centre is (4, 5)"),
        ("in-circle", "= 384. So D is inside"),
        ("in-circle&pts=0,2;8,2;4,0;4,4", "reverses the sign. So D is inside"),
        ("in-circle&pts=0,2;4,0;8,2;4,10", "exactly on the circle"),
        ("angles&pts=0,0;2,-2;4,0;2,3", "AC is legal"),
        ("angles", "AC is illegal"),
        ("giant-triangle", "The 4 triangles that are left are the Delaunay"),
        ("giant-triangle&pts=0,0;8,0;4,0.5;4,5", "1 is missing"),
        ("infinity", "bulges 2 past the edge and holds C"),
        ("cavity", "ABE is Delaunay"),
        ("half-edges", "It met all 4 triangles at E"),
        ("spanning-tree", "not all 21 pairs"),
    ] {
        assert_tells(&story(&format!("#/proofs?preset={query}")), words);
    }
}

#[test]
fn no_points_make_a_figure_panic_or_draw_a_nan() {
    let Kind::Preset(presets) = find("proofs").unwrap().setting("preset").unwrap().kind else { panic!() };
    let mut random = tessellab::random::Random::new(1, "figures");
    for (preset, round) in presets.iter().flat_map(|preset| (0..60).map(move |round| (preset, round))) {
        // So small a grid is full of ties.
        let points =
            Vec::from_iter((0..3 + round % 3).map(|_| format!("{},{}", random.below(3), random.below(3))));
        let mut state = state(&format!("#/proofs?preset={}&pts={}", preset.name, points.join(";")));
        let Ok(outcome) = Outcome::of(&state, &mut |_| {}) else { continue };
        for step in 0..outcome.stages().steps() {
            state.step = tessellab::tools::Step::At(step);
            let svg =
                String::from_utf8(to_svg(&outcome, &state, None, Theme::Light, Language::English)).unwrap();
            assert!(!svg.contains("NaN") && !svg.contains("inf "), "{state:?}");
        }
    }
}

#[test]
fn axes_give_each_point_its_coordinates_and_change_no_result() {
    let drawn = |link: &str| {
        String::from_utf8(to_svg(&run(&state(link)), &state(link), None, Theme::Light, Language::English))
            .unwrap()
    };
    let link = "#/edge-flips?preset=four-points";
    let with_axes = drawn(&format!("{link}&axes=true"));
    assert!(with_axes.contains(">C (8, 2)<") && with_axes.contains(">7<") && !drawn(link).contains("(8, 2)"));
    assert_eq!(result(&format!("{link}&axes=true")), result(link));
}
