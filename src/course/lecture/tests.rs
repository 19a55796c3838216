use std::collections::HashMap;

use super::{Context, Lecture, MAX_LENGTH, of_cards};
use crate::course::card_file;
use crate::kit::{Outcome, Step};
use crate::tools::{TOOLS, link};
use crate::words::Language::{self, English, Turkish};
use crate::words::{say, words};

words! {
    NO_IMAGE = "There is no {0}.", "{0} yok.";
}

fn shipped(path: &str) -> String {
    std::fs::read_to_string(format!("{}/public/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Reads a lecture as the page does: again, once the files that it asks for have come.
fn read_in(language: Language, file: &str) -> Lecture {
    let image = |path: &str| match path {
        "map.png" => Ok("blob:map".to_owned()),
        _ => Err(say!(NO_IMAGE, path)),
    };
    let read = |course_files: &HashMap<_, _>| {
        Lecture::read(file, &Context { language, carried: "lang=en", course_files, image: &image })
    };
    let wanted = read(&HashMap::new()).missing_files;
    read(&wanted.into_iter().map(|path| (path.clone(), shipped(&path))).collect())
}

fn read(file: &str) -> Lecture {
    read_in(English, file)
}

fn example_of_the_manual() -> String {
    let manual = shipped("../docs/lectures.md");
    manual.split("````").nth(1).unwrap().trim_start_matches("markdown").replace("streets.png", "map.png")
}

/// The preview reads the lecture after each key.
#[test]
fn a_half_typed_lecture_has_its_mistakes_on_its_own_lines() {
    let example = example_of_the_manual();
    for (caret, _) in example.char_indices() {
        let (before, after) = example.split_at(caret);
        for file in [before.to_owned(), format!("{before}—{after}")] {
            let lines = 1..=file.split('\n').count();
            assert!(read(&file).mistakes.iter().all(|(line, _)| lines.contains(line)), "{file}");
        }
    }
}

#[test]
fn the_example_of_the_manual_has_all_that_it_promises() {
    let example = example_of_the_manual();
    let Lecture { slides, mistakes, .. } = read(&example);
    assert_eq!((slides.len(), mistakes), (4, vec![]));
    assert_eq!((slides[0].pictures.len(), slides[0].parts.len()), (2, 2));
    assert!(slides[0].parts[0].contains("<mi>α</mi>") && slides[0].parts[1].contains("<strong>wider"));
    assert!(slides[0].notes.starts_with("Take a vote") && !slides[0].parts.concat().contains("vote"));
    assert_eq!(slides[1].controls, ["metric", "dual"]);
    assert!(slides[1].parts[0].contains("<img src=\"blob:map\" alt=\"A street map\">"));
    assert!(slides[2].pictures[0].starts_with("#/lloyd?") && slides[2].parts[0].contains("<li>"));
    assert!(slides[3].parts[0].contains("<details class=\"right\"><summary>10</summary>"));
    assert!(
        slides[3].answer_key().contains(" open><summary>10<") && !slides[3].answer_key().contains("wrong")
    );
    for saved in [example.replace('\n', "\r\n"), example.replace('\n', "\r"), format!("\u{feff}{example}")] {
        assert_eq!(read(&saved).slides, slides);
    }
}

#[test]
fn a_card_is_found_by_either_title_and_shown_in_the_pages_language() {
    let [by_english, by_turkish] =
        ["things to try", "Deneyin"].map(|title| read_in(Turkish, &format!("#\ncard: refine / {title}")));
    assert_eq!(by_english, by_turkish);
    assert_eq!(by_english.slides[0].title_html, "Deneyin");
    assert_eq!(by_english.slides[0].pictures, ["#/refine?angle=30&area=2"]);
}

#[test]
fn lines_in_code_and_in_formulas_have_no_meaning_of_their_own() {
    let lecture = read(
        "# One\n```python\n# a comment\nshow: x\n```\n\n+ an item\n\n? Sum?\n+ 2\n\n$$\nx = 1\n$$\n# 2. Two",
    );
    assert_eq!((lecture.slides.len(), &lecture.mistakes), (2, &vec![]));
    let html = &lecture.slides[0].parts[0];
    assert!(
        html.contains("<span class=\"comment\"># a comment</span>") && html.contains("<li>an item</li>"),
        "{html}"
    );
    assert!(html.contains("<math display=\"block\">") && html.matches("<details").count() == 1, "{html}");
    assert_eq!(
        (&lecture.slides[1].title_html[..], lecture.slide_at(14), lecture.slide_at(15)),
        ("2. Two", 0, 1)
    );
}

#[test]
fn the_authors_text_stays_text() {
    let tag = "<img src=x onerror=alert(1)>";
    let quoted = "\"onmouseover=\"alert(1)";
    for source in [
        format!(
            "# {tag}\n{tag}\n\n<script>alert(1)</script>\n\nA {tag} `{tag}`\n\n```js\n'{tag}'\n```\n? {tag}\n+ {tag} | {tag}"
        ),
        format!(
            "# A\n$\\text{{{tag}}}$ $\\operatorname{{{tag}}}$ ${tag}$ $\\bad {tag}$ $\\color{{{quoted}}} x$"
        ),
        format!(
            "# A\n[a](javascript:alert(1)) [b](https://x{quoted}) [c](#/{quoted}) ![{quoted}](map.png) ![{tag}](//x/y.png)"
        ),
    ] {
        let slide = &read(&source).slides[0];
        let html = slide.title_html.clone() + &slide.parts.concat();
        let tags: Vec<&str> = html.split('<').skip(1).map(|rest| rest.split('>').next().unwrap()).collect();
        let is_harmful =
            |tag: &&str| ["script", "src=x", "//x/y", "\"onmouseover"].iter().any(|sign| tag.contains(sign));
        assert!(!tags.iter().any(is_harmful) && html.contains("alert(1)"), "{html}");
    }
}

#[test]
fn each_mistake_is_named_with_its_line_and_the_rest_is_read() {
    let file = "stray\n# One\nshow: #/delaunay?n=many\nshow: #/nowhere\ncontrols: n, colour\n\nfine\nthen $\\frac{1}{$ $\\nope$\n\n\
                ![a](gone.png) [b](ftp://x)\n? Why?\nx No\n# Two\ncode: pseudocode\ncard: lloyd / Nothing\n# Three";
    let lecture = read(file);
    let expected = [
        (1, "before the first"),
        (3, "many"),
        (4, "nowhere"),
        (5, "no setting “colour”"),
        (8, "formula cannot be read"),
        (10, "gone.png"),
        (10, "ftp://x"),
        (11, "no right answer"),
        (13, "need a “show:”"),
        (15, "Things to try"),
    ];
    let told: Vec<_> = lecture.mistakes.iter().map(|(line, mistake)| (*line, mistake.to_string())).collect();
    assert_eq!(told.len(), expected.len(), "{told:#?}");
    for ((line, message), (expected_line, words)) in told.iter().zip(expected) {
        assert!(*line == expected_line && message.contains(words), "{line}: {message}");
    }
    assert_eq!((lecture.slides.len(), &lecture.slides[0].controls[..]), (3, &["n"][..]));
}

#[test]
fn a_file_from_another_program_is_read_or_else_says_what_is_not() {
    let file = "---\ntitle: Talk\n# a comment\n---\n\n# One\n[text][ref]\n? Which?\n+ $|x|$|So.\n# Two\n\n[ref]: https://example.org\n\n\
                Notes: private\n::: notes\n```\n# Three";
    let Lecture { slides, mistakes, .. } = read(file);
    assert_eq!(slides.iter().map(|slide| slide.line).collect::<Vec<_>>(), [6, 10]);
    assert_eq!(mistakes.iter().map(|mistake| mistake.0).collect::<Vec<_>>(), [14, 15, 16]);
    let html = &slides[0].parts[0];
    assert!(
        html.contains("href=\"https://example.org\"") && html.contains("</math></summary><b>Right.</b> So."),
        "{html}"
    );
}

#[test]
fn files_past_a_limit_are_refused() {
    for (file, slides, words) in [
        ("#\n".repeat(600), 500, "at most 500 slides"),
        ("x".repeat(MAX_LENGTH + 1), 0, "1,000,000 characters"),
        (format!("#\n${}x{}$", "{".repeat(5_000), "}".repeat(5_000)), 1, "1,000 characters"),
        (String::new(), 0, "no slide"),
    ] {
        let lecture = read(&file);
        assert_eq!(lecture.slides.len(), slides, "{words}");
        assert!(lecture.mistakes[0].1.to_string().contains(words), "{:?}", lecture.mistakes);
    }
}

#[test]
fn the_shipped_lectures_have_no_mistake_and_the_same_slides_in_both_languages() {
    for name in ["geometry", "textures"] {
        let [english, turkish] = [English, Turkish]
            .map(|language| read_in(language, &shipped(&format!("lectures/{}/{name}.md", language.code()))));
        assert_eq!((&english.mistakes, &turkish.mistakes), (&vec![], &vec![]), "{name}");
        assert!(english.slides.len() >= 30 && english.slides.len() == turkish.slides.len(), "{name}");
        for pair in english.slides.iter().zip(&turkish.slides) {
            let [first, second] = [pair.0, pair.1].map(|slide| {
                let answers: Vec<bool> = slide
                    .parts
                    .concat()
                    .split("<details class=")
                    .skip(1)
                    .map(|rest| rest.starts_with("\"right"))
                    .collect();
                (&slide.pictures, &slide.controls, slide.code, slide.parts.len(), answers)
            });
            assert_eq!(first, second, "{name}: {}", pair.0.title_html);
        }
        for picture in english.slides.iter().flat_map(|slide| &slide.pictures) {
            let state = link::read(picture).state.unwrap();
            let steps = Outcome::of(&state, &mut |_| {}).unwrap().stages().steps();
            assert!(!matches!(state.step, Step::At(step) if step >= steps), "{picture}");
        }
    }
}

#[test]
fn each_tools_cards_make_a_lecture_and_have_the_same_controls_in_both_languages() {
    let mut count = 0;
    for tool in TOOLS.iter().filter(|tool| tool.id != "hull") {
        let [english, turkish] = ["en", "tr"].map(|code| shipped(&format!("course/{code}/{}.txt", tool.id)));
        let lecture = read_in(Turkish, &of_cards(tool.id, &turkish));
        assert!(
            lecture.mistakes.is_empty() && lecture.slides.iter().all(|slide| slide.pictures.len() == 1),
            "{}",
            tool.id
        );
        for card in 0..card_file::cards(&english, English, "").len() {
            let names = card_file::controls(&english, card);
            assert_eq!(names, card_file::controls(&turkish, card), "{} {card}", tool.id);
            for name in names.split(',').map(str::trim).filter(|name| !name.is_empty()) {
                assert!(tool.setting(name).is_some(), "{} {name}", tool.id);
                count += 1;
            }
        }
    }
    assert!(count > 20, "{count}");
}
