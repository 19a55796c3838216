//! The cards, the exercises, the mistakes and the checker.

use std::path::Path;

use serde_json::json;
use tessellab::tools::link::{self, Display};
use tessellab::tools::{Button, Note, State, Status, Step, TOOLS};
use tessellab::words::Language::{self, English, Turkish};
use tessellab::words::course::{Card, cards};

use crate::support::{assert_tells, result, run, state, status_at, story};

fn cards_of(name: &str, language: Language) -> Vec<Card> {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("public/course/{}/{name}.txt", language.code()));
    cards(&std::fs::read_to_string(path).unwrap(), language, "")
}

#[test]
fn every_tool_has_the_same_cards_in_both_languages_with_working_links_and_a_quiz() {
    for name in TOOLS.iter().map(|tool| tool.id).chain(["guide"]) {
        let [english, turkish] = [English, Turkish].map(|language| cards_of(name, language));
        let shape = |card: &Card| {
            (
                card.show.clone(),
                card.html
                    .split("<details class=")
                    .skip(1)
                    .map(|rest| rest[..3].to_owned())
                    .collect::<Vec<_>>(),
            )
        };
        assert_eq!(
            english.iter().map(shape).collect::<Vec<_>>(),
            turkish.iter().map(shape).collect::<Vec<_>>(),
            "{name}"
        );
        assert!(
            english.len() >= 6
                && (name == "guide" || english.iter().any(|card| card.html.contains("question"))),
            "{name}"
        );
        for card in english.iter().chain(&turkish) {
            assert_eq!(
                card.html.matches("\"right\"").count(),
                card.html.matches("\"question\"").count(),
                "{name}: {}",
                card.title
            );
            assert!(
                !card.html.contains("](") && (name == "guide" || !card.notes.is_empty()),
                "{name}: {}",
                card.title
            );
            let links = card
                .html
                .split("href=\"#/")
                .skip(1)
                .map(|rest| rest.split('"').next().unwrap().replace("&amp;", "&"))
                // The labs, homework and mixed exercises are pages, which the browser tests open.
                .filter(|text| !["labs", "homework"].iter().any(|page| text.starts_with(page)))
                .map(|text| text.replace("&questions=mixed", ""));
            for text in links.chain(card.show.iter().map(|show| format!("{name}?{show}"))) {
                let state = state(&text);
                assert!(
                    !matches!(state.step, Step::At(step) if step >= run(&state).stages().steps()),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_cards_text_stays_text() {
    let text = "\u{feff}# <b>\r\nA* and A*, *so* `<i>` <img src=x>\r\n[a](javascript:alert(1)) [b](https://x\"y) [c](#/lloyd)\r\n\r\n- one";
    assert_eq!(
        cards(text, English, "lang=en")[0].html,
        "<p>A* and A*, <em>so</em> <code>&lt;i&gt;</code> &lt;img src=x&gt; [a](javascript:alert(1)) \
         <a href=\"https://x&quot;y\" target=\"_blank\" rel=\"noopener\">b</a> <a href=\"#/lloyd?lang=en\">c</a> </p><ul><li>one</li></ul>"
    );
}

fn shown(state: &State) -> (Status, Vec<Button>) {
    let status = status_at(&run(state), state, state.step);
    let buttons = status
        .notes
        .iter()
        .filter_map(|note| if let Note::Button(button) = note { Some(button.clone()) } else { None })
        .collect();
    (status, buttons)
}

fn pressed(state: &State, button: &Button) -> State {
    link::amended(
        state.changed(state.tool.setting(&button.setting).unwrap(), &button.value).unwrap(),
        &button.then,
    )
    .unwrap()
}

#[test]
fn each_question_has_one_right_answer_a_wrong_one_is_explained_and_a_link_replays_the_attempt() {
    let tools: Vec<_> = TOOLS.iter().filter(|tool| tool.setting("practice").is_some()).collect();
    assert_eq!(tools.len(), 6);
    for (tool, seed) in tools.into_iter().flat_map(|tool| (1..6).map(move |seed| (tool, seed))) {
        let (mut now, mut asked) = (state(&format!("#/{}?seed={seed}&practice=true", tool.id)), 0);
        while shown(&now).1[0].setting != "practice" {
            let buttons = shown(&now).1;
            let toggled = |bits: u32| {
                let marked = link::amended(now.clone(), &format!("marks={bits}")).unwrap();
                pressed(&marked, shown(&marked).1.last().unwrap())
            };
            let attempts: Vec<State> = match buttons[0].pressed {
                Some(_) => (0..1 << (buttons.len() - 1)).map(toggled).collect(),
                None => buttons.iter().map(|button| pressed(&now, button)).collect(),
            };
            let verdict = |state: &State| shown(state).0.narration().message.to_string();
            let (right, wrong): (Vec<_>, Vec<_>) =
                attempts.into_iter().partition(|state| verdict(state).starts_with("Right. "));
            assert!(
                right.len() == 1
                    && wrong
                        .iter()
                        .map(verdict)
                        .all(|told| told.starts_with("Not so. ") && told.contains(char::is_numeric))
            );
            let answered = if asked == 0 { &wrong[0] } else { &right[0] };
            (now, asked) = (pressed(answered, &shown(answered).1[0]), asked + 1);
        }
        let replayed = state(&link::write(Some(&now), Display::default(), 8_000).unwrap());
        assert!(
            asked >= 3
                && shown(&replayed)
                    .0
                    .narration()
                    .message
                    .to_string()
                    .starts_with(&format!("You had {} of {asked} right", asked - 1)),
            "{} {seed}",
            tool.id
        );
    }
}

#[test]
fn each_mistake_does_its_damage_and_none_is_done_without_it() {
    for (preset, switch, kind) in [
        ("giant-triangle", "giant-triangle", "gap"),
        ("rounded-circle", "rounded-circle", "overlap"),
        ("rounded-line", "rounded-circle", "overlap"),
        ("containment", "containment", "circle"),
        ("ordered-pairs", "ordered-pairs", "overlap"),
    ] {
        let faults = result(&format!("#/mistakes?preset={preset}"))["faults"].clone();
        assert!(faults.as_array().unwrap().iter().any(|fault| fault["kind"] == kind), "{preset}: {faults}");
        assert_eq!(
            result(&format!("#/mistakes?preset={preset}&{switch}=false"))["faults"],
            json!([]),
            "{preset}"
        );
    }
    assert_tells(&story("#/mistakes?preset=clockwise"), "gives 2 triangles, and the right one 6");
}

#[test]
fn the_checker_names_each_kind_of_fault_and_no_other() {
    let kinds = |query: &str| {
        let faults = result(&format!("#/check?{query}"))["faults"].as_array().unwrap().clone();
        faults
            .iter()
            .map(|fault| fault["kind"].as_str().unwrap().to_owned())
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .collect::<Vec<_>>()
            .join(" ")
    };
    for kind in ["overlap", "gap", "winding", "unused", "circle"] {
        assert_eq!(kinds(&format!("preset={kind}")), kind);
    }
    assert_eq!(
        [
            kinds("preset=sound"),
            kinds("preset=circle&delaunay=false"),
            kinds("pts=0,0;1,0;0,1;1,0&triangles=0,3,2")
        ],
        ["", "", ""]
    );
    assert_eq!(kinds("pts=0,0;1,0;0,1&triangles=0,1,3"), "no-such-point");
}
