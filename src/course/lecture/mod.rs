//! A lecture's Markdown file, which `docs/lectures.md` describes, as slides of HTML.
//!
//! A mistake never stops the reading. It is noted with its line, and the rest is shown.

mod markdown;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashMap;

use markdown::Markdown;
use pulldown_cmark::RefDefs;

use super::card_file::{self, Card, answer_html, escaped};
use crate::formats::excerpt;
use crate::kit::{Error, Tool};
use crate::tools::{find, link};
use crate::words::{Language, Message, say};

pub const MAX_LENGTH: usize = 1_000_000;
const MAX_SLIDES: usize = 500;
const MAX_PICTURES: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lecture {
    pub slides: Vec<Slide>,
    /// Each with its line, from 1.
    pub mistakes: Vec<(usize, Message)>,
    /// The course files that its cards are in, and that [`Context::course_files`] lacked.
    pub missing_files: Vec<String>,
}

/// Nothing in the file can become a tag or an attribute of its own in a slide's HTML.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    /// The line of its title, from 1.
    pub line: usize,
    pub title_html: String,
    /// The HTML before the first pause, and after each.
    pub parts: Vec<String>,
    /// Links from their `#`, each of which names a tool.
    pub pictures: Vec<String>,
    /// The names of some of the first picture's settings.
    pub controls: Vec<&'static str>,
    /// The extension of the first picture's listing that is shown. It is empty for the pseudocode.
    pub code: Option<&'static str>,
    pub notes: String,
}

impl Slide {
    pub fn question_count(&self) -> usize {
        self.parts.iter().map(|part| part.matches("<p class=\"question\">").count()).sum()
    }

    /// The HTML of each right answer, opened to show its reason.
    pub fn answer_key(&self) -> String {
        let answers = self.parts.iter().flat_map(|part| part.split("<details class=\"right\">").skip(1));
        let opened = |(answer, _): (&str, _)| format!("<details class=\"right\" open>{answer}</details>");
        answers.filter_map(|rest| rest.split_once("</details>")).map(opened).collect()
    }
}

/// What a lecture is read with.
pub struct Context<'a> {
    pub language: Language,
    /// Keys that are added to each link that stays in the app.
    pub carried: &'a str,
    /// The text of course files, by their paths.
    pub course_files: &'a HashMap<String, String>,
    /// The address of the image at a path, or why it cannot be shown.
    pub image: &'a dyn Fn(&str) -> Result<String, Message>,
}

impl Lecture {
    pub fn read(file: &str, context: &Context) -> Self {
        if file.len() > MAX_LENGTH && file.chars().count() > MAX_LENGTH {
            return Self { mistakes: vec![(1, say!(text::TOO_LONG, MAX_LENGTH))], ..Self::default() };
        }
        let file = file.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let file = without_front_matter(file);
        let parser = markdown::whole(&file);
        let mut reader = Reader {
            context,
            references: parser.reference_definitions(),
            lecture: Self::default(),
            prose: String::new(),
            question: None,
            controls: Vec::new(),
            line: 0,
        };
        for (line, is_code) in markdown::lines(&file) {
            reader.line += 1;
            if is_code || !reader.obey(line.trim_end()) {
                reader.end_question(line);
                reader.prose.extend([line, "\n"]);
            }
            if reader.lecture.slides.len() > MAX_SLIDES {
                reader.lecture.slides.pop();
                reader.complain(say!(text::TOO_MANY_SLIDES, MAX_SLIDES));
                break;
            }
        }
        reader.line += 1;
        reader.end_slide();
        let mut lecture = reader.lecture;
        if lecture.slides.is_empty() {
            lecture.mistakes = vec![(1, say!(text::NO_SLIDES))];
        }
        lecture
            .mistakes
            .extend(markdown::unclosed_fence(&file).map(|line| (line, say!(text::UNCLOSED_FENCE))));
        lecture.mistakes.sort_by_key(|mistake| mistake.0);
        lecture
    }

    /// The place of the slide that holds a line.
    pub fn slide_at(&self, line: usize) -> usize {
        self.slides.partition_point(|slide| slide.line <= line).saturating_sub(1)
    }
}

/// The Markdown of a lecture that has all the cards of a tool's course file.
pub fn of_cards(id: &str, course_file: &str) -> String {
    let cards = card_file::cards(course_file, Language::English, "");
    cards.iter().map(|Card { title, .. }| format!("# {title}\ncard: {id} / {title}\n\n")).collect()
}

/// Blanks out the block between two `---` at the top, where other programs keep a title and an author.
fn without_front_matter(file: String) -> String {
    let end = file.strip_prefix("---\n").and_then(|rest| rest.find("\n---\n").or(rest.find("\n...\n")));
    let Some((matter, rest)) = end.map(|end| file.split_at(end + "---\n\n---".len())) else { return file };
    // A rule above the first slide has no key after it.
    let has_key = matter.lines().nth(1).is_some_and(|line| line.contains(':') && !line.starts_with('#'));
    if has_key { "\n".repeat(matter.matches('\n').count()) + rest } else { file }
}

/// Whether a line was probably not meant as text: a misspelt line of our own, or another program's.
fn is_near_miss(line: &str) -> bool {
    let word = line.split_once(':').unwrap_or_default().0.trim().to_lowercase();
    ["show", "controls", "card", "notes"].contains(&&word[..])
        || [":::", "%%", "![[", "[^"].iter().any(|start| line.starts_with(start))
}

struct Reader<'a> {
    context: &'a Context<'a>,
    references: &'a RefDefs<'a>,
    lecture: Lecture,
    /// The Markdown since the last line that had a meaning of its own.
    prose: String,
    /// The line of the question whose answers are being read, and whether a right one has come.
    question: Option<(usize, bool)>,
    /// The present slide's `controls:` lines. They are checked at its end, when its picture is known.
    controls: Vec<(usize, String)>,
    line: usize,
}

impl Reader<'_> {
    /// Does what a line says, and returns false if it is only Markdown.
    fn obey(&mut self, line: &str) -> bool {
        let (mark, rest) = line.split_once(' ').map_or((line, ""), |(mark, rest)| (mark, rest.trim()));
        let is_own = match mark {
            "#" | "show:" | "controls:" | "code:" | "card:" | "notes:" | "?" => true,
            "." => rest == ". .",
            "+" | "x" => self.question.is_some(),
            _ => false,
        };
        if !is_own && is_near_miss(line) {
            self.complain(say!(text::NEAR_MISS, excerpt(line)));
        }
        if !is_own || (mark != "#" && self.lecture.slides.is_empty()) {
            return false;
        }
        self.end_prose();
        if !matches!(mark, "+" | "x") {
            self.end_question(line);
        }
        match mark {
            "#" => {
                self.end_slide();
                let title_html = self.inline(rest);
                let parts = vec![String::new()];
                self.lecture.slides.push(Slide { line: self.line, title_html, parts, ..Slide::default() });
            }
            "show:" => self.show(rest),
            "controls:" => self.controls.push((self.line, rest.to_owned())),
            "code:" => {
                match [("pseudocode", ""), ("js", "js"), ("python", "py")].iter().find(|kind| kind.0 == rest)
                {
                    Some((_, extension)) => self.slide().code = Some(extension),
                    None => self.complain(say!(text::BAD_CODE)),
                }
            }
            "card:" => self.pull_in_card(rest),
            "notes:" => self.slide().notes.extend([rest, "\n"]),
            "." => self.slide().parts.push(String::new()),
            "?" => {
                let question = self.inline(rest);
                self.add_html(&format!("<p class=\"question\">{question}</p>"));
                self.question = Some((self.line, false));
            }
            _ => self.add_answer(mark == "+", rest),
        }
        true
    }

    fn slide(&mut self) -> &mut Slide {
        self.lecture.slides.last_mut().expect("a title has come")
    }

    fn complain(&mut self, mistake: Message) {
        self.lecture.mistakes.push((self.line, mistake));
    }

    fn add_html(&mut self, html: &str) {
        self.slide().parts.last_mut().expect("a slide has a part").push_str(html);
    }

    fn markdown(&mut self, first_line: usize) -> Markdown<'_> {
        Markdown {
            context: self.context,
            references: self.references,
            first_line,
            mistakes: &mut self.lecture.mistakes,
        }
    }

    fn inline(&mut self, source: &str) -> String {
        self.markdown(self.line).inline(source)
    }

    fn end_prose(&mut self) {
        let prose = std::mem::take(&mut self.prose);
        let first_line = self.line - prose.lines().count();
        if !self.lecture.slides.is_empty() {
            let html = self.markdown(first_line).blocks(&prose);
            self.add_html(&html);
        } else if let Some(place) = prose.lines().position(|line| !line.trim().is_empty()) {
            self.lecture.mistakes.push((first_line + place, say!(text::BEFORE_FIRST_SLIDE)));
        }
    }

    /// Any line but an answer or an empty one ends a question.
    fn end_question(&mut self, line: &str) {
        if let Some((start, false)) = self.question.take_if(|_| !line.trim().is_empty()) {
            self.lecture.mistakes.push((start, say!(text::NO_RIGHT_ANSWER)));
        }
    }

    fn add_answer(&mut self, is_right: bool, line: &str) {
        let (answer, why) = markdown::split_answer(line);
        let html = answer_html(is_right, &self.inline(answer), &self.inline(why), self.context.language);
        self.add_html(&html);
        self.question = self.question.map(|(start, has_right)| (start, has_right || is_right));
    }

    fn end_slide(&mut self) {
        self.end_prose();
        self.end_question("#");
        let Some(slide) = self.lecture.slides.last_mut() else { return };
        let tool = slide.pictures.first().and_then(|picture| Some(link::read(picture).state?.tool));
        for (line, names) in self.controls.drain(..) {
            for name in names.split(',').map(str::trim).filter(|name| !name.is_empty()) {
                match tool.map(|tool: &Tool| (tool.id, tool.setting(name))) {
                    Some((_, Some(setting))) => slide.controls.push(setting.name),
                    Some((id, None)) => {
                        self.lecture.mistakes.push((line, say!(text::NO_SETTING, id, excerpt(name))))
                    }
                    None => self.lecture.mistakes.push((line, say!(text::NEEDS_PICTURE))),
                }
            }
        }
        match (slide.code, tool) {
            (Some(_), None) => self.lecture.mistakes.push((slide.line, say!(text::NEEDS_PICTURE))),
            (Some(extension), Some(tool)) if !extension.is_empty() && !tool.listings => {
                slide.code = Some("");
                self.lecture.mistakes.push((slide.line, say!(text::NO_LISTING, tool.id)));
            }
            _ => {}
        }
    }

    fn show(&mut self, address: &str) {
        let read = link::read(address);
        read.errors.iter().map(Error::message).for_each(|mistake| self.complain(mistake));
        if read.state.is_none() {
            self.lecture.mistakes.extend(read.errors.is_empty().then(|| (self.line, say!(text::NO_TOOL))));
        } else if self.slide().pictures.len() == MAX_PICTURES {
            self.complain(say!(text::TOO_MANY_PICTURES));
        } else {
            let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment);
            self.slide().pictures.push(format!("#{fragment}"));
        }
    }

    /// `name` is a tool, a slash, and a card's title in either language.
    fn pull_in_card(&mut self, name: &str) {
        let (id, title) = name.split_once('/').map_or((name, ""), |(id, title)| (id.trim(), title.trim()));
        if find(id).is_none() {
            return self.complain(Error::UnknownTool(excerpt(id)).message());
        }
        let Context { language, carried, course_files, .. } = *self.context;
        let path = |language: Language| format!("course/{}/{id}.txt", language.code());
        let paths = [Language::English, Language::Turkish].map(path);
        let [Some(english), Some(turkish)] = paths.each_ref().map(|path| course_files.get(path)) else {
            return self.lecture.missing_files.extend(paths);
        };
        // An apostrophe is curly in the cards, and straight on a keyboard.
        let plain = |title: &str| title.replace('’', "'").to_lowercase();
        let place_in = |file| {
            card_file::cards(file, language, "").iter().position(|card| plain(&card.title) == plain(title))
        };
        let file = &course_files[&path(language)];
        let cards = card_file::cards(file, language, carried);
        let Some(place) =
            place_in(english).or_else(|| place_in(turkish)).filter(|&place| place < cards.len())
        else {
            let titles: Vec<&str> = cards.iter().map(|card| &card.title[..]).collect();
            return self.complain(say!(text::NO_CARD, id, excerpt(title), titles.join("; ")));
        };
        // A card without a picture speaks of the one before.
        let keys = cards[..=place].iter().rev().find_map(|card| card.show.as_deref());
        self.show(&format!("#/{id}?{}", keys.unwrap_or_default()));
        self.controls.push((self.line, card_file::controls(file, place).to_owned()));
        self.add_html(&cards[place].html);
        let slide = self.slide();
        slide.notes.extend([&cards[place].notes[..], "\n"]);
        if slide.title_html.is_empty() {
            slide.title_html = escaped(&cards[place].title);
        }
    }
}
