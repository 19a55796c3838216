//! Cuts a shader down to the code that its settings use, as text, so that it keeps its names and comments.
//!
//! It relies on the layout of `shaders/`: four spaces to a level, and a block's `}` on a line of its own, unless the
//! whole block is on one line.
//!
//! | In the source | Becomes |
//! | --- | --- |
//! | `if` on constants, without `else` | Its body, in the scope round it, or nothing. A `return` in the body ends the function |
//! | `for (var k = 1; k < CONSTANT; k++)` | Its body, once for each `k`. Drivers do not unroll WebGPU's loops. The switch `COMPACT` keeps the loop |
//! | A constant anywhere else | Its value |
//! | A declaration that the entry points do not reach | Nothing |

const INDENT: &str = "    ";
/// A function that is left with one statement goes on one line, if that is no longer than this.
const LONGEST_LINE: usize = 120;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Value {
    Switch(bool),
    Number(usize),
}

#[derive(Default)]
pub(super) struct Constants(pub Vec<(&'static str, Value)>);

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// A line with each whole word that `replacement` knows replaced.
fn with_words(line: &str, replacement: impl Fn(&str) -> Option<String>) -> String {
    let pieces = line.split_inclusive(|character| !is_in_name(character));
    let replaced = pieces.map(|piece| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(|character| !is_in_name(character)).len());
        replacement(word).unwrap_or_else(|| word.to_owned()) + rest
    });
    replaced.collect()
}

fn without_comment(line: &str) -> &str {
    line.split_once("//").map_or(line, |(code, _)| code)
}

impl Constants {
    fn value(&self, word: &str) -> Option<Value> {
        let named = self.0.iter().find(|(name, _)| *name == word).map(|&(_, value)| value);
        named.or_else(|| word.parse().ok().map(Value::Number))
    }

    /// The truth of a switch or a comparison, if it is of constants.
    fn test(&self, test: &str) -> Option<bool> {
        match test.split(' ').collect::<Vec<_>>()[..] {
            [switch] => Some(self.value(switch)? == Value::Switch(true)),
            [left, operator, right] => match (self.value(left)?, operator, self.value(right)?) {
                (left, "==", right) => Some(left == right),
                (left, "!=", right) => Some(left != right),
                (Value::Number(left), ">", Value::Number(right)) => Some(left > right),
                _ => None,
            },
            _ => None,
        }
    }

    /// The truth of tests that are joined by `||` or by `&&`, if the constants among them settle it.
    fn condition(&self, condition: &str) -> Option<bool> {
        let (joint, deciding) = if condition.contains("||") { (" || ", true) } else { (" && ", false) };
        let tests: Vec<Option<bool>> = condition.split(joint).map(|test| self.test(test)).collect();
        if tests.contains(&Some(deciding)) {
            Some(deciding)
        } else {
            tests.iter().all(Option::is_some).then_some(!deciding)
        }
    }

    /// The values that a loop counts through, if it ends at a constant.
    fn counts(&self, statement: &str) -> Option<std::ops::Range<usize>> {
        let (start, end) =
            statement.strip_prefix("for (var k = ")?.strip_suffix("; k++) {")?.split_once("; k < ")?;
        let (Value::Number(start), Value::Number(end)) = (self.value(start)?, self.value(end)?) else {
            return None;
        };
        Some(start..end)
    }

    /// What a line and its block become, if they are decided by constants, and how many lines they are.
    fn expand(&self, lines: &[String]) -> Option<(Vec<String>, usize)> {
        let statement = lines[0].trim_start();
        let indent = &lines[0][..lines[0].len() - statement.len()];
        let block = || {
            let length = lines.iter().position(|line| line.strip_prefix(indent) == Some("}"))?;
            let body =
                lines[1..length].iter().map(|line| line.strip_prefix(INDENT).unwrap_or(line).to_owned());
            Some((body.collect::<Vec<_>>(), length + 1))
        };
        if let Some(counts) = self.counts(statement) {
            let (body, length) = block()?;
            // A loop over uniforms is always written out, as an export has a constant for each.
            if self.test("COMPACT") == Some(true) && !body.iter().any(|line| line.contains("uniforms.")) {
                return None;
            }
            let with_count = |line: &String, k: usize| {
                let line = line.replace("k - 1", &k.saturating_sub(1).to_string());
                with_words(&line, |word| (word == "k").then(|| k.to_string()))
            };
            return Some((
                counts.flat_map(|k| body.iter().map(move |line| with_count(line, k))).collect(),
                length,
            ));
        }
        let (condition, rest) = statement.strip_prefix("if ")?.split_once(" {")?;
        let holds = self.condition(condition)?;
        let (body, length) = match rest.strip_suffix(" }") {
            Some(only) => (vec![format!("{indent}{}", only.trim_start())], 1),
            None => block()?,
        };
        Some((if holds { body } else { Vec::new() }, length))
    }

    /// Decides every `if` and `for` on constants, and writes out the constants that are left.
    pub fn apply(&self, source: &str) -> String {
        let mut lines: Vec<String> = source.lines().map(str::to_owned).collect();
        let mut result = String::new();
        let mut place = 0;
        while place < lines.len() {
            if let Some((body, length)) = self.expand(&lines[place..]) {
                lines.splice(place..place + length, body);
                continue;
            }
            let (code, comment) = lines[place].split_at(without_comment(&lines[place]).len());
            result += &with_words(code, |word| match self.0.iter().find(|(name, _)| *name == word)?.1 {
                Value::Switch(is_on) => Some(is_on.to_string()),
                Value::Number(number) => Some(number.to_string()),
            });
            result += comment;
            result += "\n";
            let ends_function = code
                .strip_prefix(INDENT)
                .is_some_and(|code| code.starts_with("return ") && code.ends_with(';'));
            place += if ends_function {
                lines[place..].iter().position(|line| line == "}").unwrap_or(1)
            } else {
                1
            };
        }
        result
    }
}

/// The source with each alias written out. Bevy's `naga_oil` cannot import a module that has one.
#[cfg(feature = "render")]
pub(super) fn without_aliases(source: &str) -> String {
    let alias = |line: &'_ str| {
        let (name, meaning) = line.strip_prefix("alias ")?.strip_suffix(';')?.split_once(" = ")?;
        Some((name.to_owned(), meaning.to_owned()))
    };
    let aliases: Vec<(String, String)> = source.lines().filter_map(alias).collect();
    let meaning = |word: &str| Some(aliases.iter().find(|(name, _)| name == word)?.1.clone());
    let written_out = |line: &str| {
        let (code, comment) = line.split_at(without_comment(line).len());
        with_words(code, meaning) + comment + "\n"
    };
    source.lines().filter(|line| alias(line).is_none()).map(written_out).collect()
}

/// A function, a type or a variable, with the comments and the empty lines above it.
struct Declaration<'a> {
    name: &'a str,
    lines: &'a [&'a str],
}

fn declarations<'a>(lines: &'a [&'a str]) -> Vec<Declaration<'a>> {
    let is_last = |line: &&str| !line.starts_with([' ', '/']) && line.ends_with(['}', ';']);
    let name_in = |line: &&'a str| {
        let mut words = without_comment(line).split([' ', '(', ':']);
        words.find(|word| ["fn", "struct", "alias", "const"].contains(word) || word.starts_with("var<"))?;
        words.next()
    };
    let declaration =
        |lines: &'a [&'a str]| Declaration { name: lines.iter().find_map(name_in).unwrap_or(""), lines };
    lines.split_inclusive(is_last).map(declaration).collect()
}

/// The source with only the declarations that some names need. A file's heading goes too.
pub(super) fn keep_only(roots: &[&str], source: &str) -> String {
    let lines: Vec<&str> = source.lines().collect();
    let declarations = declarations(&lines);
    let mut is_needed = vec![false; declarations.len()];
    let mut wanted = roots.to_vec();
    while let Some(name) = wanted.pop() {
        let Some(place) = declarations.iter().position(|declaration| declaration.name == name) else {
            continue;
        };
        if !std::mem::replace(&mut is_needed[place], true) {
            let code = declarations[place].lines.iter().map(|line| without_comment(line));
            // A name after a dot is a member's.
            let words =
                code.flat_map(|line| line.split(|character| !is_in_name(character) && character != '.'));
            wanted.extend(words.filter_map(|word| word.split('.').next()).filter(|word| !word.is_empty()));
        }
    }
    let mut result = String::new();
    for (declaration, _) in declarations.iter().zip(is_needed).filter(|(_, is_needed)| *is_needed) {
        let code = declaration.lines.iter().position(|line| !line.is_empty() && !line.starts_with("//"));
        let gap = declaration.lines[..code.unwrap_or(0)].iter().rposition(|line| line.is_empty());
        let (comments, code) = declaration.lines.split_at(code.unwrap_or(0));
        let code = match code {
            [head, only, end] if head.len() + only.len() < LONGEST_LINE => {
                format!("{head} {} {end}", only.trim())
            }
            _ => code.join("\n"),
        };
        result.extend(
            comments[gap.unwrap_or(0)..].iter().chain([&code.as_str()]).flat_map(|line| [*line, "\n"]),
        );
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_are_made_loops_are_written_out_and_what_follows_a_return_is_gone() {
        let constants = Constants(vec![("ON", Value::Switch(true)), ("COUNT", Value::Number(3))]);
        let source = "fn f() {
    if COUNT > 3 {
        a();
    }
    for (var k = 1; k < COUNT; k++) {
        b(k - 1, k, ok); // ON
    }
    if c || COUNT != 3 { d(); }
    if c || ON { return e(ON); }
    return g();
}";
        let expected = "fn f() {
    b(0, 1, ok); // ON
    b(1, 2, ok); // ON
    if c || 3 != 3 { d(); }
    return e(true);
}
";
        assert_eq!(constants.apply(source), expected);
    }

    #[test]
    fn only_what_is_reached_is_kept_with_its_comment() {
        let source =
            "// A file.\n\n// Used.\nalias A = f32;\nfn b() { }\n\n@vertex\nfn c() {\n    A(x.b); // b\n}\n";
        assert_eq!(
            keep_only(&["c"], source),
            "\n// Used.\nalias A = f32;\n\n@vertex\nfn c() {\n    A(x.b); // b\n}\n"
        );
    }
}
