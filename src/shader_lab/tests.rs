use std::rc::Rc;

use super::history::HistoryEntry;
use super::link::{self, LabLink};
use super::session::Lab;
use super::stages::STAGES;
use super::*;
use crate::course::card_file::cards;
use crate::session::drafts::tests::Tab;
use crate::session::drafts::{Hold, Storage};
use crate::tools::link::Display;
use crate::words::Language::{English, Turkish};

fn storage() -> Rc<Storage> {
    Tab::default().load()
}

fn opened(storage: &Rc<Storage>, code: Option<&str>) -> Lab {
    let link = LabLink { stage: Some(0), code: code.map(String::from), ..LabLink::default() };
    Lab::open(storage.clone(), link, HistoryEntry::FromLink, English)
}

/// Answers jobs as [`compiled`] does, and returns the code that it was given.
fn settle(lab: &mut Lab, now: f64) -> Vec<String> {
    let mut given = Vec::new();
    while let Some((job, watchdog)) = lab.next_job(now) {
        let reply = match job {
            Job::Compile { code, inputs, .. } => {
                given.push(code.clone());
                compiled(&code, &inputs)
            }
            Job::Draw { .. } => Reply::Drawn,
            Job::Measure(_) => Reply::Measured(2.0),
        };
        lab.receive(reply, watchdog, now);
    }
    given
}

/// Refuses code with a `!` in it, and code with a `loop` while its one control, `step`, is at zero.
fn compiled(code: &str, inputs: &Inputs) -> Reply {
    let fault = |at: usize| Diagnostic::new(code, at..at, link::DAMAGED.into());
    if let Some(at) = code.find('!') {
        return Reply::Refused(fault(at));
    }
    if code.contains("loop") && inputs.values == step(0.0) {
        return Reply::Refused(Diagnostic { depends_on_values: true, ..fault(0) });
    }
    let field = Field {
        name: "step".into(),
        offset: 0,
        scalar: Scalar::Float,
        role: Role::Sliders([0.0, 2.0]),
        default: vec![1.0],
        is_used: true,
    };
    let interface = Interface { fields: vec![field], ..Interface::default() };
    Reply::Compiled(Compiled { interface, remarks: vec![], is_solved: false, cost: 1.0 })
}

fn step(value: f64) -> Values {
    Values::from([("step".to_owned(), vec![value])])
}

#[test]
fn typing_is_compiled_after_a_pause_and_a_fault_keeps_the_last_good_picture() {
    let mut lab = opened(&storage(), None);
    assert_eq!(settle(&mut lab, 0.0).len(), 1);
    lab.type_in("a\n!".into(), 1000.0);
    assert!(settle(&mut lab, 1100.0).is_empty() && lab.is_busy());
    assert_eq!(settle(&mut lab, 2000.0), ["a\n!"]);
    assert_eq!(lab.diagnostic().unwrap().0.line, 2);
    assert!(lab.drawn().is_some() && lab.compiled().is_none() && !lab.needs_tick());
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
    let (_, mut watchdog) = lab.next_job(1000.0).unwrap();
    assert!(!watchdog.check(2000.0));
    let mut reloaded = opened(&storage, None);
    assert_eq!((reloaded.draft.code(), reloaded.draft.hold()), ("slow", Some(Hold::Hung)));
    assert!(settle(&mut reloaded, 1e4).is_empty());
    // A reload that merely happens to fall in a job holds nothing.
    watchdog.leave(1100.0);
    assert_eq!(settle(&mut opened(&storage, None), 0.0), ["slow"]);
    lab.receive(Reply::Lost, watchdog, 1200.0);
    assert!(settle(&mut lab, 1e4).is_empty() && settle(&mut opened(&storage, None), 0.0).is_empty());
}

#[test]
fn typing_during_a_hang_frees_neither_the_stage_nor_the_code_that_hung() {
    let tab = Tab::default();
    let mut lab = opened(&tab.load(), None);
    lab.type_in("slow".into(), 0.0);
    let (_, watchdog) = lab.next_job(1000.0).unwrap();
    lab.type_in("slow;".into(), 2000.0);
    assert_eq!(opened(&tab.another().load(), None).draft.hold(), Some(Hold::Hung));
    lab.lose_device(Some(watchdog));
    assert!(settle(&mut lab, 2e4).is_empty());
    lab.run();
    assert_eq!(settle(&mut lab, 2e4), ["slow;"]);
    lab.draft.undo();
    assert!(settle(&mut lab, 3e4).is_empty() && settle(&mut opened(&tab.load(), None), 0.0).is_empty());
    lab.run();
    assert_eq!(settle(&mut lab, 3e4), ["slow"]);
    assert_eq!(opened(&tab.load(), None).draft.hold(), None);
}

#[test]
fn a_hang_that_outlasts_its_stage_holds_that_stage_and_no_other() {
    let storage = storage();
    let (_, mut watchdog) = opened(&storage, None).next_job(0.0).unwrap();
    watchdog.leave(100.0);
    let link = LabLink { stage: Some(1), ..LabLink::default() };
    let mut next = Lab::open(storage.clone(), link, HistoryEntry::FromLink, English);
    assert!(watchdog.check(20_000.0));
    next.lose_device(Some(watchdog));
    assert_eq!(settle(&mut next, 2e4).len(), 1);
    assert_eq!(opened(&storage, None).draft.hold(), Some(Hold::Hung));
}

#[test]
fn running_and_closing_an_old_tab_leave_the_newer_draft_alone() {
    let tab = Tab::default();
    let mut old = opened(&tab.load(), None);
    old.type_in("old".into(), 0.0);
    opened(&tab.another().load(), None).type_in("new".into(), 0.0);
    settle(&mut old, 1e4);
    old.measure_again();
    let (_, mut watchdog) = old.next_job(1e4).unwrap();
    watchdog.leave(1e4);
    let fresh = opened(&tab.another().load(), None);
    assert_eq!((fresh.draft.code(), fresh.draft.hold()), ("new", None));
}

#[test]
fn with_every_store_full_a_reload_finds_the_newest_code_in_the_history() {
    let tab = Tab::default();
    let mut lab = opened(&tab.load(), None);
    lab.type_in("short".into(), 0.0);
    assert_eq!(HistoryEntry::from_state(lab.history_entry().state().as_deref()), HistoryEntry::Own);
    tab.own.is_full.set(true);
    tab.browser.is_full.set(true);
    lab.type_in("much longer".into(), 0.0);
    let entry = HistoryEntry::from_state(lab.history_entry().state().as_deref());
    let mut reloaded = Lab::open(tab.load(), lab.link(), entry, English);
    assert_eq!(reloaded.history_entry(), HistoryEntry::Unsaved("much longer".into()));
    assert!(settle(&mut reloaded, 0.0).is_empty());
    reloaded.run();
    assert_eq!(settle(&mut reloaded, 0.0), ["much longer"]);
}

#[test]
fn a_loop_that_was_refused_is_tried_again_when_a_control_moves_and_a_syntax_error_is_not() {
    let mut lab = opened(&storage(), None);
    settle(&mut lab, 0.0);
    lab.inputs.values = step(0.0);
    lab.type_in("loop".into(), 0.0);
    assert_eq!(settle(&mut lab, 1e4), ["loop"]);
    assert!(lab.diagnostic().is_some() && !lab.needs_tick());
    lab.inputs.values = step(0.5);
    assert_eq!(settle(&mut lab, 1e4), ["loop"]);
    assert!(lab.compiled().is_some() && lab.inputs.values == step(0.5));
    lab.type_in("!".into(), 1e4);
    settle(&mut lab, 2e4);
    lab.inputs.values = step(1.5);
    assert!(settle(&mut lab, 2e4).is_empty());
}

#[test]
fn a_value_that_has_no_control_gives_way_to_its_default_if_a_loop_is_refused() {
    let mut lab = opened(&storage(), None);
    lab.inputs.values = step(0.0);
    lab.type_in("loop".into(), 0.0);
    assert_eq!(settle(&mut lab, 1e4), ["loop", "loop"]);
    assert!(lab.inputs.values.is_empty());
    assert_eq!(lab.compiled().unwrap().remarks.len(), 1);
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
