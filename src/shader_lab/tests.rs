use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::link::{self, LabLink};
use super::session::Lab;
use super::stages::STAGES;
use super::*;
use crate::course::card_file::cards;
use crate::session::drafts::{Hold, Storage};
use crate::tools::link::Display;
use crate::words::Language::{English, Turkish};

fn storage() -> Rc<dyn Storage> {
    Rc::new(RefCell::new(BTreeMap::new()))
}

fn opened(storage: &Rc<dyn Storage>, code: Option<&str>) -> Lab {
    let link = LabLink { stage: Some(0), code: code.map(String::from), ..LabLink::default() };
    Lab::open(storage.clone(), link, false, English)
}

/// Answers jobs as a GPU would that refuses code with a `!` in it, and returns the code that it was given.
fn settle(lab: &mut Lab, now: f64) -> Vec<String> {
    let mut compiled = Vec::new();
    while let Some(job) = lab.next_job(now) {
        let reply = match job {
            Job::Compile { code, .. } => {
                compiled.push(code.clone());
                let good = Compiled {
                    interface: Interface::default(),
                    remarks: vec![],
                    is_solved: false,
                    cost: 1.0,
                };
                let refusal = |at| Reply::Refused(Diagnostic::new(&code, at..at, link::DAMAGED.into()));
                code.find('!').map_or(Reply::Compiled(good), refusal)
            }
            Job::Draw { .. } => Reply::Drawn,
            Job::Measure(_) => Reply::Measured(2.0),
        };
        lab.receive(reply, now);
    }
    compiled
}

#[test]
fn typing_is_compiled_after_a_pause_and_a_fault_keeps_the_last_good_picture() {
    let mut lab = opened(&storage(), None);
    assert_eq!(settle(&mut lab, 0.0).len(), 1);
    lab.type_in("a\n!".into(), 1000.0);
    assert!(settle(&mut lab, 1100.0).is_empty() && lab.is_busy());
    assert_eq!(settle(&mut lab, 2000.0), ["a\n!"]);
    assert_eq!(lab.diagnostic().unwrap().0.line, 2);
    assert!(lab.drawn().is_some() && lab.compiled().is_none() && !lab.is_restless());
}

#[test]
fn code_from_a_link_waits_for_a_press_through_edits_undo_and_reloads_and_costs_no_draft() {
    let storage = storage();
    opened(&storage, None).type_in("mine".into(), 0.0);
    let mut lab = opened(&storage, Some("theirs"));
    assert!(settle(&mut lab, 1e4).is_empty());
    assert_eq!(opened(&storage, None).draft.code(), "mine");
    lab.type_in("theirs, edited".into(), 0.0);
    lab.draft.start_again();
    lab.draft.undo();
    assert!(settle(&mut lab, 1e4).is_empty());

    let mut lab = opened(&storage, None);
    assert_eq!(lab.draft.hold(), Some(Hold::FromLink));
    lab.run();
    assert_eq!(settle(&mut lab, 1e4), ["theirs, edited"]);
    lab.draft.bring_back();
    assert_eq!(settle(&mut lab, 2e4), ["mine"]);
    lab.draft.bring_back();
    assert_eq!(lab.draft.code(), "theirs, edited");
}

#[test]
fn code_that_never_answered_is_kept_and_does_not_run_again_by_itself() {
    let storage = storage();
    let mut lab = opened(&storage, None);
    lab.type_in("slow".into(), 0.0);
    lab.next_job(1000.0).unwrap();
    assert!(!lab.has_hung(2000.0) && lab.has_hung(20_000.0));
    let mut reloaded = opened(&storage, None);
    assert_eq!((reloaded.draft.code(), reloaded.draft.hold()), ("slow", Some(Hold::Hung)));
    assert!(settle(&mut reloaded, 1e4).is_empty());
    // A reload that merely happens to fall in a job holds nothing.
    lab.leave(1100.0);
    assert_eq!(settle(&mut opened(&storage, None), 0.0), ["slow"]);
    lab.receive(Reply::Lost, 1200.0);
    assert!(settle(&mut lab, 1e4).is_empty() && settle(&mut opened(&storage, None), 0.0).is_empty());
}

#[test]
fn a_link_comes_back_whole_and_one_that_is_cut_short_says_so() {
    let values = [("light.ğ".to_owned(), vec![0.5, -2.0])].into();
    let written = LabLink { stage: Some(7), code: Some(STAGES[7].start(Turkish)), values };
    let text = written.write(Display { embed: true, language: Some(Turkish), ..Display::default() });
    assert_eq!(link::read(&text), (written, vec![]));
    for cut in 1..9 {
        assert_eq!(link::read(&text[..text.len() - cut]).1, [link::DAMAGED.into()]);
    }
    assert_eq!(link::read("#/shader?stage=x&u.a=b&lang=xx&other=1").1.len(), 4);
    let bomb = LabLink { code: Some(" ".repeat(MAX_CODE + 1)), ..LabLink::default() };
    assert_eq!(link::read(&bomb.write(Display::default())).1, [link::DAMAGED.into()]);
}

#[test]
fn a_shader_cannot_end_its_element_in_the_saved_page() {
    let page = page::page("// </script><!-- $SIZE", &Interface::default(), &Inputs::default(), English);
    assert!(page.contains("// < /script><! -- $SIZE\n</script>"));
}

#[test]
fn each_stage_has_a_card_with_a_task_and_a_hint_in_both_languages() {
    for language in [English, Turkish] {
        let read = |name: &str| {
            let path = format!("{}/public/course/{}/{name}.txt", env!("CARGO_MANIFEST_DIR"), language.code());
            cards(&std::fs::read_to_string(path).unwrap(), language, "")
        };
        let stages = read("shader");
        assert!(stages.iter().map(|card| card.show.as_deref()).eq(STAGES.iter().map(|stage| Some(stage.id))));
        assert!(stages.iter().all(|card| card.html.contains("question") && !card.notes.is_empty()));
        assert_eq!(read("shader-set-up").len(), 8);
    }
}
