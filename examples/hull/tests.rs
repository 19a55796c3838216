//! The folder and its line in the catalogue are all that links, the page and the command line need.

use crate::course::card_file::cards;
use crate::formats::Data;
use crate::kit::{Action, Outcome};
use crate::session::Event;
use crate::session::tests::Browser;
use crate::tools::link;
use crate::words::Language;

fn hull(link: &str) -> Data {
    let link = link::read(link);
    assert_eq!(link.errors, []);
    Outcome::of(&link.state.unwrap(), &mut |_| {}).unwrap().record().pop().unwrap().1
}

#[test]
fn its_links_give_its_result() {
    assert_eq!(hull("#/hull?preset=house"), Data::Indices(vec![0, 1, 3, 4, 5]));
    assert_eq!(hull("#/hull?preset=house&direction=clockwise"), Data::Indices(vec![0, 5, 4, 3, 1]));
    assert_eq!(hull("#/hull?pts=1,1;0,0;2,2;0,0"), Data::Indices(vec![1, 2]));
    assert_eq!(hull("#/hull?n=0"), Data::Indices(Vec::new()));
}

#[test]
fn the_page_plays_it_edits_it_and_keeps_its_address() {
    let mut browser = Browser::at("#/hull?preset=house");
    browser.send(Event::Type(Action::Add([9.0, 9.0].into())));
    browser.send(Event::TogglePlaying);
    browser.settle();
    let narration = &browser.session.status().unwrap().narration().message;
    assert_eq!(narration.to_string(), "The string is back at its start, with 5 corners.");
    assert!(browser.address().ends_with("0,3;9,9&step=end"), "{}", browser.address());
}

#[cfg(feature = "cli")]
#[test]
fn the_command_line_has_its_flags() {
    let arguments = ["tessellab", "hull", "--direction", "clockwise", "--input", "points.csv"];
    assert!(crate::cli::command().try_get_matches_from(arguments).is_ok());
}

#[test]
fn its_cards_show_its_pictures_in_both_languages() {
    for file in [include_str!("cards/en.txt"), include_str!("cards/tr.txt")] {
        let shown = cards(file, Language::English, "").remove(0).show.unwrap();
        assert_eq!(hull(&format!("#/hull?{shown}")), hull("#/hull?preset=house"));
    }
}
