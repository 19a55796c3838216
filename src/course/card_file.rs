//! The course's text files, which `docs/course-files.md` describes, as cards of HTML.

use crate::words::{Language, words};

words! {
    RIGHT = "Right.", "Doğru.";
    WRONG = "Not so.", "Yanlış.";
}

/// One card of a lesson, or one section of the guide.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    /// Its title, as text.
    pub title: String,
    /// The settings of the picture beside it, as in a link.
    pub show: Option<String>,
    /// The speaker's notes, as text.
    pub notes: String,
    /// Its body. Nothing in the file can become a tag or an attribute of its own.
    pub html: String,
}

/// The cards of a file. `carried` is added to the keys of each link that stays in the app.
pub fn cards(text: &str, language: Language, carried: &str) -> Vec<Card> {
    let mut cards = Vec::<Card>::new();
    let mut open = "";
    for line in text.trim_start_matches('\u{feff}').lines().map(str::trim).chain([""]) {
        let (mark, rest) = line.split_once(' ').unwrap_or(("", line));
        let block = match mark {
            "-" => "ul",
            "|" => "table",
            "#" | "show:" | "controls:" | "notes:" | "?" | "+" | "x" => "",
            _ if line.is_empty() => "",
            _ => "p",
        };
        let begins = std::mem::replace(&mut open, block);
        if let Some(card) = cards.last_mut().filter(|_| begins != block) {
            for (tag, slash) in [(begins, "/"), (block, "")].into_iter().filter(|tag| !tag.0.is_empty()) {
                // A wide table scrolls, which the keyboard must be able to do.
                card.html += &format!(
                    "<{slash}{tag}{}>",
                    if (tag, slash) == ("table", "") { " tabindex=\"0\"" } else { "" }
                );
            }
        }
        if mark == "#" {
            cards.push(Card { title: rest.into(), ..Card::default() });
        }
        let Some(card) = cards.last_mut() else { continue };
        let inline = |text: &str| inline(text.trim(), carried);
        match mark {
            "#" | "controls:" => {}
            "show:" => card.show = Some(rest.into()),
            "notes:" => card.notes = rest.into(),
            "-" => card.html += &format!("<li>{}</li>", inline(rest)),
            "|" => {
                let tag = if begins == block { "td" } else { "th" };
                let cells: String = rest
                    .trim_end_matches('|')
                    .split(" | ")
                    .map(|cell| format!("<{tag}>{}</{tag}>", inline(cell)))
                    .collect();
                card.html += &format!("<tr>{cells}</tr>");
            }
            "?" => card.html += &format!("<p class=\"question\">{}</p>", inline(rest)),
            "+" | "x" => {
                let (answer, why) = rest.split_once(" | ").unwrap_or((rest, ""));
                card.html += &answer_html(mark == "+", &inline(answer), &inline(why), language);
            }
            _ if !line.is_empty() => card.html += &(inline(line) + " "),
            _ => {}
        }
    }
    cards
}

/// The names of the settings whose controls go on a card's slide, with commas between them.
#[cfg(any(feature = "web", all(feature = "cli", test)))]
pub fn controls(text: &str, card: usize) -> &str {
    let mut titles = 0;
    let own = text.trim_start_matches('\u{feff}').lines().map(str::trim).find_map(|line| {
        titles += usize::from(line.starts_with("# "));
        line.strip_prefix("controls: ").filter(|_| titles == card + 1)
    });
    own.unwrap_or_default()
}

/// An answer to a question, which opens to show why it is right or wrong. Both texts are HTML.
pub(super) fn answer_html(is_right: bool, answer: &str, why: &str, language: Language) -> String {
    let (class, verdict) = if is_right { ("right", RIGHT) } else { ("wrong", WRONG) };
    let verdict = verdict.get(language);
    format!("<details class=\"{class}\"><summary>{answer}</summary><b>{verdict}</b> {why}</details>")
}

/// Text that is safe between tags and in a quoted attribute.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn inline(text: &str, carried: &str) -> String {
    let Some(start) = text.find(['`', '*', '[']) else { return escaped(text) };
    let mark = &text[start..=start];
    let rest = &text[start + 1..];
    let marked = match mark {
        "`" => rest.split_once('`').map(|(code, after)| (format!("<code>{}</code>", escaped(code)), after)),
        // The star of A* opens nothing.
        "*" if text[..start].ends_with(is_in_word) => None,
        "*" => rest.split_once('*').map(|(words, after)| (format!("<em>{}</em>", escaped(words)), after)),
        _ => rest.split_once("](").filter(|link| !link.0.contains(']')).and_then(|(words, target)| {
            let (target, after) = target.split_once(')')?;
            let attributes = match target.starts_with("#/") {
                true => format!(
                    "{}\"",
                    escaped(&format!("{target}{}{carried}", if target.contains('?') { '&' } else { '?' }))
                        .trim_end_matches('?')
                ),
                false => format!(
                    "{}\" target=\"_blank\" rel=\"noopener\"",
                    escaped(Some(target).filter(|target| target.starts_with("https://"))?)
                ),
            };
            Some((format!("<a href=\"{attributes}>{}</a>", inline(words, carried)), after))
        }),
    };
    let (html, after) = marked.unwrap_or((mark.into(), rest));
    escaped(&text[..start]) + &html + &inline(after, carried)
}

/// Whether a character is a digit or a letter of an alphabet. Unicode's own tables would cost the page 2 KB.
fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, 'À'..'\u{2000}')
}
