//! CommonMark with formulas, as HTML in which the author's text stays text.

use std::ops::Range;

use math_core::{LatexToMathML, MathDisplay};
use pulldown_cmark::{
    BrokenLink, CodeBlockKind, Event, HeadingLevel, Options, Parser, RefDefs, Tag, TagEnd, html,
};

use super::{Context, text};
use crate::course::card_file::escaped;
use crate::course::syntax::{JAVASCRIPT, PYTHON, RUST, WGSL};
use crate::formats::excerpt;
use crate::words::{Message, say};

const OPTIONS: Options =
    Options::ENABLE_TABLES.union(Options::ENABLE_MATH).union(Options::ENABLE_STRIKETHROUGH);
/// Formulas are parsed by recursion, so a longer one could use up the stack.
const MAX_FORMULA: usize = 1_000;

/// Each line, and whether it is inside a block of code or a formula, where no line has a meaning of its own.
pub(super) fn lines(file: &str) -> impl Iterator<Item = (&str, bool)> {
    let is_verbatim =
        |event: &Event| matches!(event, Event::Start(Tag::CodeBlock(_)) | Event::DisplayMath(_));
    let events = whole(file).into_offset_iter();
    let blocks: Vec<Range<usize>> =
        events.filter_map(|(event, span)| is_verbatim(&event).then_some(span)).collect();
    let mut start = 0;
    file.lines().map(move |line| {
        let next = blocks.get(blocks.partition_point(|block| block.end <= start));
        let is_inside = next.is_some_and(|block| block.start <= start);
        start += line.len() + 1;
        (line, is_inside)
    })
}

/// A parser of the whole file, which knows the targets of its reference links.
pub(super) fn whole(file: &str) -> Parser<'_> {
    Parser::new_ext(file, OPTIONS)
}

/// The line, from 1, of a code fence that is never closed.
pub(super) fn unclosed_fence(file: &str) -> Option<usize> {
    let is_fenced = |event: &Event| matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))));
    let (_, span) = whole(file).into_offset_iter().filter(|(event, _)| is_fenced(event)).last()?;
    let closing = file[span.clone()].trim_end().rsplit_once('\n').map_or("", |(_, last)| last);
    (!closing.ends_with("```") && !closing.ends_with("~~~"))
        .then(|| 1 + file[..span.start].matches('\n').count())
}

/// An answer and its explanation, which follows the first bar that is in no formula and no code.
pub(super) fn split_answer(line: &str) -> (&str, &str) {
    let is_verbatim =
        |event: &Event| matches!(event, Event::InlineMath(_) | Event::DisplayMath(_) | Event::Code(_));
    let spans: Vec<_> = whole(line)
        .into_offset_iter()
        .filter_map(|(event, span)| is_verbatim(&event).then_some(span))
        .collect();
    let bar = line
        .match_indices('|')
        .map(|(place, _)| place)
        .find(|place| !spans.iter().any(|span| span.contains(place)));
    bar.map_or((line, ""), |bar| (line[..bar].trim(), line[bar + 1..].trim()))
}

pub(super) struct Markdown<'a> {
    pub references: &'a RefDefs<'a>,
    pub context: &'a Context<'a>,
    /// The line of the file on which the source begins.
    pub first_line: usize,
    pub mistakes: &'a mut Vec<(usize, Message)>,
}

impl Markdown<'_> {
    /// One line, in which "1. " or "- " begins no list.
    pub fn inline(&mut self, source: &str) -> String {
        let heading = self.blocks(&format!("### {source}"));
        heading.trim_end().trim_start_matches("<h3>").trim_end_matches("</h3>").to_owned()
    }

    pub fn blocks(&mut self, source: &str) -> String {
        let line_ends: Vec<usize> = source.match_indices('\n').map(|(place, _)| place).collect();
        let references = self.references;
        let defined_elsewhere =
            |link: BrokenLink| Some((references.get(&link.reference)?.dest.to_string().into(), "".into()));
        let mut events = Parser::new_with_broken_link_callback(source, OPTIONS, Some(defined_elsewhere))
            .into_offset_iter();
        let mut safe = Vec::new();
        while let Some((event, span)) = events.next() {
            let mut text_until = |end: TagEnd| -> String {
                let inner =
                    events.by_ref().map(|(event, _)| event).take_while(|event| *event != Event::End(end));
                inner
                    .filter_map(
                        |event| if let Event::Text(text) = event { Some(text.into_string()) } else { None },
                    )
                    .collect()
            };
            let html = match event {
                Event::Start(Tag::CodeBlock(kind)) => Ok(code_block(&kind, &text_until(TagEnd::CodeBlock))),
                Event::Start(Tag::Image { dest_url, .. }) => {
                    self.image(&dest_url, &text_until(TagEnd::Image))
                }
                Event::Start(Tag::Link { dest_url, .. }) => self.link(&dest_url),
                Event::InlineMath(latex) => formula(&latex, MathDisplay::Inline),
                Event::DisplayMath(latex) => formula(&latex, MathDisplay::Block),
                other => {
                    safe.push(harmless(other));
                    continue;
                }
            };
            let html = html.unwrap_or_else(|(mistake, stand_in)| {
                self.mistakes
                    .push((self.first_line + line_ends.partition_point(|&end| end < span.start), mistake));
                stand_in
            });
            safe.push(Event::InlineHtml(html.into()));
        }
        let mut output = String::new();
        html::push_html(&mut output, safe.into_iter());
        output
    }

    fn image(&self, path: &str, description: &str) -> Rendered {
        let description = escaped(description);
        match (self.context.image)(path) {
            Ok(address) => Ok(format!("<img src=\"{}\" alt=\"{description}\">", escaped(&address))),
            Err(refusal) => Err((refusal, description)),
        }
    }

    /// The opening tag of a link.
    fn link(&self, target: &str) -> Rendered {
        if target.starts_with("#/") {
            let address =
                format!("{target}{}{}", if target.contains('?') { '&' } else { '?' }, self.context.carried);
            Ok(format!("<a href=\"{}\">", escaped(address.trim_end_matches(['?', '&']))))
        } else if target.starts_with("https://") {
            Ok(format!("<a href=\"{}\" target=\"_blank\" rel=\"noopener\">", escaped(target)))
        } else {
            Err((say!(text::BAD_LINK, excerpt(target)), "<a>".to_owned()))
        }
    }
}

/// HTML, or else a mistake and the HTML to show in its place.
type Rendered = Result<String, (Message, String)>;

/// HTML becomes text, and a heading ranks below the slide's title.
fn harmless(event: Event<'_>) -> Event<'_> {
    const LEVEL: HeadingLevel = HeadingLevel::H3;
    match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        Event::Start(Tag::Heading { id, classes, attrs, .. }) => {
            Event::Start(Tag::Heading { level: LEVEL, id, classes, attrs })
        }
        Event::End(TagEnd::Heading(_)) => Event::End(TagEnd::Heading(LEVEL)),
        other => other,
    }
}

fn formula(latex: &str, display: MathDisplay) -> Rendered {
    let as_typed = || format!("<code>{}</code>", escaped(latex));
    if latex.len() > MAX_FORMULA {
        return Err((say!(text::LONG_FORMULA, MAX_FORMULA), as_typed()));
    }
    let converted = LatexToMathML::default().convert_with_local_counter(latex, display);
    converted.map_err(|error| (say!(text::BAD_FORMULA, error.error_message()), as_typed()))
}

fn code_block(kind: &CodeBlockKind, code: &str) -> String {
    let code = code.trim_end_matches('\n');
    let language = if let CodeBlockKind::Fenced(info) = kind { info.split([' ', ',']).next() } else { None };
    let syntax = match language {
        Some("js" | "javascript" | "ts" | "typescript") => Some(&JAVASCRIPT),
        Some("py" | "python") => Some(&PYTHON),
        Some("rs" | "rust") => Some(&RUST),
        Some("wgsl") => Some(&WGSL),
        _ => None,
    };
    let html = syntax.map_or_else(|| escaped(code), |syntax| syntax.highlighted(code, 0..0).join("\n"));
    format!("<pre class=\"source\">{html}</pre>")
}
