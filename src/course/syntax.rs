//! Splits code into tokens, well enough to colour it and to find its loops.

use std::ops::Range;

use super::card_file::escaped;

/// What tells one programming language from another.
pub struct Syntax {
    line_comment: &'static str,
    /// Whether `/* */` is a comment, and if so whether one may hold another.
    block_comments: Option<Nesting>,
    quotes: &'static str,
    keywords: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
enum Nesting {
    Flat,
    Nested,
}

pub const WGSL: Syntax = Syntax {
    line_comment: "//",
    block_comments: Some(Nesting::Nested),
    quotes: "",
    keywords: "alias break case const continue continuing default discard else false fn for if let loop override \
               return struct switch true var while",
};

pub const JAVASCRIPT: Syntax = Syntax {
    line_comment: "//",
    block_comments: Some(Nesting::Flat),
    quotes: "\"'`",
    keywords: "async await break class const continue else export false for function if import in let new null of \
               return throw true undefined while",
};

pub const PYTHON: Syntax = Syntax {
    line_comment: "#",
    block_comments: None,
    quotes: "\"'",
    keywords: "and as break class continue def elif else False for from if import in is lambda None not or raise \
               return True while with yield",
};

pub const RUST: Syntax = Syntax {
    line_comment: "//",
    block_comments: Some(Nesting::Nested),
    quotes: "\"",
    keywords: "as break const continue else enum false fn for if impl in let loop match mut pub return struct true \
               use while",
};

/// A lecture's file, in which the titles are coloured as comments are.
pub const LECTURE: Syntax = Syntax { line_comment: "# ", block_comments: None, quotes: "", keywords: "" };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Space,
    Comment,
    Keyword,
    Name,
    Number,
    Quoted,
    /// A name with its `@`.
    Attribute,
    /// Any other single character.
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it begins, in bytes.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

impl Syntax {
    /// Tokens that together are the whole of the code.
    pub fn tokens<'a>(&self, code: &'a str) -> impl Iterator<Item = Token<'a>> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let (kind, length) = self.first_token(&code[start..])?;
            let token = Token { kind, text: &code[start..start + length], start };
            start += length;
            Some(token)
        })
    }

    /// The tokens that a compiler heeds.
    #[cfg(feature = "render")]
    pub fn significant_tokens<'a>(&self, code: &'a str) -> Vec<Token<'a>> {
        self.tokens(code).filter(|token| !matches!(token.kind, Kind::Space | Kind::Comment)).collect()
    }

    fn first_token(&self, code: &str) -> Option<(Kind, usize)> {
        let first = code.chars().next()?;
        let run_of = |fits: &dyn Fn(char) -> bool| {
            code.char_indices().skip(1).find(|&(_, next)| !fits(next)).map_or(code.len(), |(end, _)| end)
        };
        Some(match (first, self.block_comments) {
            _ if code.starts_with(self.line_comment) => (Kind::Comment, run_of(&|next| !ends_line(next))),
            (_, Some(nesting)) if code.starts_with("/*") => {
                (Kind::Comment, block_comment_length(code, nesting))
            }
            _ if first.is_whitespace() => (Kind::Space, run_of(&char::is_whitespace)),
            _ if self.quotes.contains(first) => (Kind::Quoted, quoted_length(code, first)),
            ('0'..='9', _) => (Kind::Number, run_of(&|next| is_in_name(next) || next == '.')),
            ('@', _) => (Kind::Attribute, run_of(&is_in_name)),
            _ if is_in_name(first) => {
                let name = &code[..run_of(&is_in_name)];
                let is_keyword = self.keywords.split(' ').any(|keyword| keyword == name);
                (if is_keyword { Kind::Keyword } else { Kind::Name }, name.len())
            }
            _ => (Kind::Symbol, first.len_utf8()),
        })
    }

    /// The HTML of each line, with a class on each coloured token. Tokens that touch `marked` get the class `fault`.
    pub fn highlighted(&self, code: &str, marked: Range<usize>) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        for token in self.tokens(code) {
            let colour = match token.kind {
                Kind::Comment => "comment",
                Kind::Keyword | Kind::Attribute => "keyword",
                Kind::Number | Kind::Quoted => "literal",
                Kind::Name if code[token.end()..].starts_with('(') => "call",
                Kind::Name | Kind::Space | Kind::Symbol => "",
            };
            let is_marked =
                token.kind != Kind::Space && token.start < marked.end && marked.start < token.end();
            let fault = if is_marked { " fault" } else { "" };
            for (place, piece) in token.text.split('\n').enumerate() {
                if place > 0 {
                    lines.push(std::mem::take(&mut line));
                }
                line += &match (colour, fault) {
                    ("", "") => escaped(piece),
                    _ => format!("<span class=\"{colour}{fault}\">{}</span>", escaped(piece)),
                };
            }
        }
        lines.push(line);
        lines
    }
}

/// WGSL ends a comment at any of these, so code after one must not pass for a comment.
fn ends_line(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn block_comment_length(code: &str, nesting: Nesting) -> usize {
    let mut depth = 1;
    let mut end = 2;
    while depth > 0 && end < code.len() {
        match &code.as_bytes()[end..] {
            [b'*', b'/', ..] => depth -= 1,
            [b'/', b'*', ..] if nesting == Nesting::Nested => depth += 1,
            _ => {
                end += 1;
                continue;
            }
        }
        end += 2;
    }
    end
}

/// A string that is never closed ends with its line.
fn quoted_length(code: &str, quote: char) -> usize {
    let mut characters = code.char_indices().skip(1);
    while let Some((place, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' if quote != '`' => return place,
            _ if character == quote => return place + 1,
            _ => {}
        }
    }
    code.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keyword_in_a_comment_or_a_string_is_none() {
        let texts =
            |syntax: &Syntax, code| Vec::from_iter(syntax.significant_tokens(code).iter().map(|t| t.text));
        assert_eq!(texts(&WGSL, "/* a /* for */ é */ loop // while\u{2028}x"), ["loop", "x"]);
        assert_eq!(texts(&JAVASCRIPT, r#"f("a\" // b", 1.5)"#), ["f", "(", r#""a\" // b""#, ",", "1.5", ")"]);
    }

    #[test]
    fn code_stays_text_and_a_comment_is_coloured_on_each_of_its_lines() {
        let lines = WGSL.highlighted("a<b /* <i>\né", 2..3);
        assert_eq!(
            lines[0],
            "a&lt;<span class=\" fault\">b</span> <span class=\"comment\">/* &lt;i&gt;</span>"
        );
        assert_eq!(lines[1], "<span class=\"comment\">é</span>");
    }
}
