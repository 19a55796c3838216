//! A listing of `public/listings/`, with the part marked that a step is in.
//!
//! A comment that starts with a number and a full stop begins the block for that line of the pseudocode, counted from 1.
//! The block ends at an empty line, or at the next such comment.

use super::card_file::escaped;

/// `active` is a line of the pseudocode, from 0.
pub fn listing_html(source: &str, extension: &str, active: Option<usize>) -> String {
    let mut html = String::new();
    let mut is_marked = false;
    for line in source.lines().chain([""]) {
        let code = line.trim_start();
        let comment = code.strip_prefix("// ").or(code.strip_prefix("# "));
        let number = comment.and_then(|comment| comment.split_once(". ")?.0.parse::<usize>().ok());
        if number.is_some() || code.is_empty() {
            html += if is_marked { "</mark>" } else { "" };
            is_marked = number.is_some() && number == active.map(|line| line + 1);
            html += if is_marked { "<mark>" } else { "" };
        }
        let tag = if comment.is_some() { "i" } else { "span" };
        let text = if comment.is_some() { escaped(line) } else { coloured(line, extension) };
        html += &format!("<{tag}>{text}\n</{tag}>");
    }
    html
}

#[cfg(feature = "studio")]
fn coloured(line: &str, extension: &str) -> String {
    use super::syntax::{JAVASCRIPT, PYTHON};
    (if extension == "py" { PYTHON } else { JAVASCRIPT }).highlighted(line, 0..0).concat()
}

/// Colours are for slides. A lesson's download has no room for them.
#[cfg(not(feature = "studio"))]
fn coloured(line: &str, _: &str) -> String {
    escaped(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_runs_from_its_numbered_comment_to_the_next_or_to_an_empty_line() {
        let marked = |active| {
            let html = listing_html("a\n  # 1. One\nb < c\n// 2. Two\n// More\nd\n\ne", "", Some(active));
            html.split_once("<mark>").and_then(|(_, rest)| Some(rest.split_once("</mark>")?.0.to_owned()))
        };
        assert_eq!(marked(0).unwrap(), "<i>  # 1. One\n</i><span>b &lt; c\n</span>");
        assert_eq!(marked(1).unwrap(), "<i>// 2. Two\n</i><i>// More\n</i><span>d\n</span>");
        assert_eq!(marked(2), None);
    }
}
