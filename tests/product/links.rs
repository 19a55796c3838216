use tessellab::formats::Input;
use tessellab::geometry::Point;
use tessellab::random::Random;
use tessellab::scene::Theme;
use tessellab::tools::link::{self, Display, MAX_LENGTH};
use tessellab::tools::{Error, Kind, State, Step, TOOLS, Takes};
use tessellab::words::Language;

use crate::support::state;

fn any_coordinate(random: &mut Random) -> f64 {
    (random.unit() - 0.5) * 10f64.powi(random.below(90) as i32 - 30)
}

fn any_value(kind: Kind, choices: &[&str], random: &mut Random) -> String {
    match kind {
        Kind::Switch => (random.below(2) == 0).to_string(),
        Kind::Number { range: [least, most], whole: true, .. } => {
            random.between(least, most).ceil().to_string()
        }
        Kind::Number { range: [least, most], .. } => random.between(least, most).to_string(),
        Kind::Choice([]) => format!("1,{},-2.5", any_coordinate(random)),
        Kind::Choice(_) | Kind::Preset(_) => choices[random.below(choices.len() as u32) as usize].to_owned(),
        Kind::Seed => ["", "7", "a&b=c#d?", "50% +ğ 🙂", " <b> "][random.below(5) as usize].to_owned(),
        Kind::Point => format!("{},{}", any_coordinate(random), any_coordinate(random)),
        Kind::Bounds => format!("-1.5,{},8e20,1e21", -random.unit()),
        Kind::List(_) => random.below(1000).to_string(),
        Kind::Colour => format!("#{:06X}", random.below(1 << 24)),
        Kind::Ramp => format!("0:102030;{}:ffeedd", random.unit()),
    }
}

#[test]
fn every_state_comes_back_from_its_link() {
    for (seed, tool) in (0..40).flat_map(|seed| TOOLS.iter().map(move |tool| (seed, tool))) {
        let (mut random, mut state) = (Random::new(seed, "link"), State::new(tool));
        for setting in tool.settings {
            let choices: Vec<&str> = setting.choices().iter().map(|choice| choice.0).collect();
            let value = any_value(setting.kind, &choices, &mut random);
            if random.below(2) == 0 {
                state.set(setting.name, &value).unwrap();
            }
        }
        let mut ring = |count| {
            (0..count).map(|_| Point::new(any_coordinate(&mut random), any_coordinate(&mut random))).collect()
        };
        state.own = match tool.takes {
            Takes::Nothing => None,
            Takes::Points => Some(Input { edges: [[0, 2]].into(), ..Input::of_rings(&[ring(5)]) }),
            Takes::Mesh => Some(Input { triangles: [[0, 2, 1]].into(), ..Input::of_rings(&[ring(5)]) }),
            _ => Some(Input::of_rings(&[ring(4), ring(3)])),
        }
        .filter(|_| seed % 2 == 0);
        state.step = [Step::Opening, Step::At(7), Step::End][seed as usize % 3];
        let display = Display {
            language: Some(Language::Turkish),
            theme: Some(Theme::Dark),
            embed: seed % 5 == 0,
            locked: seed % 3 == 0,
            steps: Some([2, 9]),
            card: seed as usize % 4,
            ..Display::default()
        };

        let text = link::write(Some(&state), display, MAX_LENGTH).unwrap();
        let read = link::read(&format!("https://example.org/course/index.html{text}"));
        assert_eq!((read.errors, read.display), (vec![], display), "{text}");
        let back = read.state.unwrap();
        assert_eq!((&back.own, back.step), (&state.own, state.step), "{text}");
        for setting in tool.settings {
            assert_eq!(back.text(setting.name), state.text(setting.name), "{text}");
        }
        assert!(!text.contains(['+', ' ']), "{text}");
    }
}

#[test]
fn a_link_is_readable_and_leaves_defaults_out() {
    let written = link::write(Some(&state("#/delaunay?n=12&seed=42&step=7")), Display::default(), MAX_LENGTH);
    assert_eq!(written.unwrap(), "#/delaunay?v=1&seed=42&step=7");
}

#[test]
fn separators_may_be_percent_encoded() {
    assert_eq!(state("#/delaunay?pts=0%2C2%3B4%2C0").own, state("#/delaunay?pts=0,2;4,0").own);
}

#[test]
fn a_fault_is_named_and_the_rest_of_the_link_is_kept() {
    for (text, words) in [
        ("n=many", "“n” cannot be “many”. It takes a whole number from 0 to 2,000,000."),
        ("n=2000001", "from 0 to 2,000,000"),
        ("colour=red", "no setting called “colour”"),
        ("pts=0,0;1,NaN", "Point 2 of the link is “1,NaN”"),
        ("pts=0,0;1e61,0", "at most 1e60"),
        ("pts=0,0;1,1&edges=0,2", "Edge 1"),
        ("step=-1", "“step” cannot be “-1”"),
        ("lang=xx", "en, tr"),
        ("v=2", "version 2, which is newer"),
        ("own=100000", "Open their file again"),
    ] {
        let link = link::read(&format!("#/delaunay?{text}&seed=9"));
        let errors: Vec<String> = link.errors.iter().map(Error::to_string).collect();
        assert!(errors.len() == 1 && errors[0].contains(words), "{text}: {errors:?}");
        assert_eq!(link.state.unwrap().seed(), 9);
    }
    let unknown = link::read("#/delauney").errors[0].to_string();
    assert!(unknown.contains("“delauney”") && unknown.contains("delaunay"), "{unknown}");
}

#[test]
fn geometry_past_the_limit_gives_no_link() {
    let mut state = state("#/delaunay?n=1000");
    state.own = Some(state.input());
    assert_eq!(link::write(Some(&state), Display::default(), MAX_LENGTH), None);
}

#[test]
fn a_tool_that_takes_no_geometry_refuses_every_kind_of_it() {
    for key in ["pts=0,0", "edges=", "triangles=0,1,2"] {
        let read = link::read(&format!("#/dungeon?{key}"));
        assert_eq!((read.errors.len(), read.state.unwrap().own), (1, None), "{key}");
    }
}
