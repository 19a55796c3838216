use super::*;
use crate::course::labs::CodeLanguage;
use crate::kit::exercise::{Form, Response, Showing};
use crate::scene::Role;
use crate::words::Language::{English, Turkish};

const LINK: &str = "https://example.org/#/homework?v=1&title=Week%203&tasks=delaunay:3:2,lloyd:2:0.5,lab-rim:1:5&key=username&seed=7";

fn tools() -> impl Iterator<Item = &'static Tool> {
    TOOLS.iter().copied().filter(|tool| !generators(tool).is_empty())
}

fn perfect(assignment: &Assignment, student: &str) -> Attempt {
    let right = |item: &Item| {
        item.exercise(assignment.seed_for(student)).map(|exercise| exercise.form.right_response())
    };
    let responses = assignment.items().iter().map(|item| right(item).unwrap_or_default()).collect();
    Attempt { responses, ..Attempt::blank(student.into(), 0) }
}

#[test]
fn eleven_tools_have_kinds_that_vary_and_whose_right_answer_alone_earns_the_mark() {
    assert_eq!(tools().count(), 11);
    for (tool, number) in tools().flat_map(|tool| (0..3).map(move |number| (tool, number))) {
        let mut answers = std::collections::BTreeSet::new();
        for seed in 0..20 {
            let exercise = exercise(tool, seed, number);
            let form = &exercise.form;
            let right = Response::read(&form.right_response().spelled()).unwrap();
            let everything = Response::Picks((0..form.choices().len()).collect());
            assert_eq!([form.mark(&right), form.mark(&Response::Blank)], [1.0, 0.0], "{tool:?} {number}");
            assert!(form.mark(&everything) < 1.0 || right == everything, "{tool:?} {number} {seed}");
            assert!(number != 1 || matches!(form, Form::Number { .. }));
            for message in [&exercise.prompt, &exercise.why] {
                assert!(
                    message.to_text(English) != message.to_text(Turkish)
                        && !message.to_string().contains("NaN")
                );
            }
            // Pressing the picture where a choice is drawn means that choice.
            for (place, choice) in form.choices().iter().enumerate() {
                assert_eq!(form.choice_at(crate::kit::drawing::middle(&choice.area), 0.1), Some(place));
            }
            let showing = Showing {
                response: &Response::Blank,
                has_solution: false,
                has_coordinates: true,
                language: English,
            };
            assert!(
                exercise
                    .scene(showing)
                    .layers
                    .iter()
                    .all(|layer| !layer.style.uses(&[Role::Accepted, Role::Rejected]))
            );
            answers.insert(right.spelled());
        }
        assert!(answers.len() >= 3, "{tool:?} {number}: {answers:?}");
    }
}

/// Files that have been handed in are marked by making their exercises again. If this fails, those marks would change.
#[test]
fn a_seed_gives_the_same_exercises_as_ever() {
    let digest = |tools: &[&'static Tool]| {
        let mut story = String::new();
        for (tool, number) in tools.iter().flat_map(|tool| (0..12).map(move |number| (tool, number))) {
            let exercise = exercise(tool, 2_026, number);
            story += &format!(
                "{} {}\n",
                exercise.coordinates(),
                exercise.form.describe(&exercise.form.right_response())
            );
        }
        fnv1a(story.as_bytes())
    };
    let (of_real_data, others): (Vec<_>, Vec<_>) =
        tools().partition(|tool| ["terrain", "stipple"].contains(&tool.id));
    assert_eq!([digest(&others), digest(&of_real_data)], [965_952_192_196_281_917, 92_946_112_337_438_443]);
}

#[test]
fn a_link_is_written_as_it_was_read_and_its_faults_are_named() {
    let assignment = Assignment::read(LINK).unwrap();
    assert!(LINK.ends_with(&assignment.keys()) && assignment.worth() == 12.0);
    assert_eq!(Assignment { title: "Mended".into(), ..assignment.clone() }.id(), assignment.id());
    for (keys, cause) in [
        ("tasks=delauny", "no task “delauny”"),
        ("tasks=delaunay:0", "from 1 to 100"),
        ("tasks=lab-rim:2", "from 1 to 1 "),
        ("tasks=delaunay:1:NaN", "NAME:COUNT:WEIGHT"),
        ("tasks=lloyd,lloyd", "listed twice"),
        ("tasks=lloyd:60,delaunay:60", "this has 120"),
        ("key=name", "should be idnumber"),
        ("v=2", "version “2”"),
    ] {
        let error = Assignment::read(&format!("#/homework?{keys}")).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_key_is_tidied_and_can_never_be_a_formula() {
    assert_eq!(KeyKind::Email.admit(" S1@Example.ORG "), Ok("s1@example.org".into()));
    assert_eq!(KeyKind::Email.admit("İLK.ÖDEV@example.org"), Ok("ilk.ödev@example.org".into()));
    assert_eq!(KeyKind::IdNumber.admit("00Ab7"), Ok("00Ab7".into()));
    for key in ["", "=1+1", "-2", "@x", "+1", "a b", "a,b", "a\"b", "a;=1"] {
        assert!(KeyKind::IdNumber.admit(key).is_err(), "{key}");
    }
    assert!(KeyKind::Email.admit("s1").is_err());
}

#[test]
fn marks_are_worked_out_from_the_answers_and_each_bad_file_is_named() {
    let assignment = Assignment::read(LINK).unwrap();
    let first = perfect(&assignment, "s1");
    let mut with_lab = Attempt { saved: "2026-02".into(), ..perfect(&assignment, "s2") };
    with_lab.responses[4] = Response::Blank;
    with_lab.labs.insert("rim".into(), LabCode { language: CodeLanguage::Python, code: "pass".into() });
    let earlier = Attempt { saved: "2026-01".into(), ..Attempt::blank("s2".into(), 6) };
    let copied = Attempt { student: "s3".into(), ..first.clone() };
    let other = Assignment { seed: "8".into(), ..assignment.clone() };
    let file = |attempt: &Attempt| attempt.to_file(&assignment);
    let mut book = Gradebook::default();
    for (name, text) in [
        ("a", format!("\u{feff}{}", file(&first).replace('\n', "\r\n"))),
        ("early", file(&earlier)),
        ("=b", file(&with_lab)),
        ("again", file(&first)),
        ("c", file(&copied)),
        ("edited", file(&first).replace("s1", "s4")),
        ("cut", file(&first)[..90].to_owned()),
        ("other", first.to_file(&other)),
        ("short", file(&Attempt::blank("s5".into(), 2))),
    ] {
        book.add(&assignment, name, text.as_bytes());
    }
    let problems: Vec<String> = book.problems.iter().map(Message::to_string).collect();
    let causes = [
        "early: It is a duplicate for s2",
        "again: It is a duplicate of a",
        "edited: It is damaged",
        "cut: It is damaged",
        "other: It is s1’s file for another",
        "short: It is damaged",
    ];
    assert!(
        problems.len() == causes.len()
            && problems.iter().zip(causes).all(|(told, cause)| told.starts_with(cause)),
        "{problems:#?}"
    );
    // A friend's answers are to other questions.
    assert!(book.rows.remove("s3").unwrap().total().unwrap() < 3.0);
    assert_eq!(
        String::from_utf8(book.to_csv(&assignment, English, false)).unwrap(),
        "\u{feff}Username,Delaunay triangulation (out of 6),Lloyd’s relaxation (out of 1),Lab: The rim of a cavity (out of 5),Total (out of 12),Percent,File\r\n\
         s1,6,1,0,7,58.33,a\r\ns2,6,0.5,,,,'=b\r\n"
    );
    assert!(
        String::from_utf8(book.to_csv(&assignment, Turkish, true)).unwrap().ends_with("s2;6;0,5;;;;'=b\r\n")
    );
}

#[test]
fn the_longest_answers_fit_in_a_scorm_record() {
    let longest = Response::typed("-999999999.1234567").unwrap();
    let attempt = Attempt { responses: vec![longest; MAX_QUESTIONS], ..Attempt::default() };
    // The rest of the record is a student’s id of up to 255 characters, percent-encoded, and a few short keys.
    assert!(attempt.answers().len() + 3 * 255 + 100 < 4_096);
}
