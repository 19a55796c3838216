//! Checks a student's code, and says what is wrong with it in plain words.

use std::error::Error;
use std::ops::Range;

use naga::Statement;
use naga::valid::{Capabilities, ValidationFlags, Validator};

use crate::course::syntax::{Kind, Token, WGSL};
use crate::formats::excerpt;
use crate::shader_lab::Diagnostic;
use crate::words::{Message, Text, say, words};

words! {
    MISSING = "A “{0}” is missing after “{1}”.", "“{1}” ifadesinden sonra “{0}” eksik.";
    OPEN_BRACE = "A closing brace “{0}” is missing, here or above.", "Burada ya da yukarıda bir kapanış ayracı “{0}” eksik.";
    SPARE_BRACE = "There is one closing brace “{0}” too many, here or above.", "Burada ya da yukarıda fazladan bir kapanış ayracı “{0}” var.";
    ENDS_EARLY = "The code ends in the middle of something.", "Kod bir şeyin ortasında bitiyor.";
    UNEXPECTED = "“{0}” cannot stand here.", "“{0}” burada yer alamaz.";
    UNKNOWN_NAME = "Nothing is called “{0}” here.", "Burada “{0}” adında bir şey yok.";
    NO_SUCH_PART = "This value has no part called “{0}”.", "Bu değerin “{0}” adında bir parçası yok.";
    DID_YOU_MEAN = "Did you mean “{0}”?", "“{0}” mi demek istediniz?";
    THAT_IS_GLSL = "“{0}” is GLSL. In WGSL, write “{1}”.", "“{0}” GLSL’dir. WGSL’de “{1}” yazın.";
    RESERVED = "WGSL keeps the word “{0}” for itself. Choose another name.", "“{0}” sözcüğü WGSL’ye ayrılmıştır. Başka bir ad seçin.";
    DEFINED_TWICE = "The name “{0}” is given to two things.", "“{0}” adı iki ayrı şeye verilmiş.";
    CANNOT_ASSIGN = "This cannot be changed. Only a “var” can: a “let”, a parameter and a uniform cannot, nor can several parts at once, such as .xy.",
        "Bu değiştirilemez. Yalnızca “var” değişir; “let”, parametre ve uniform değişmez, .xy gibi birkaç parça da birlikte değiştirilemez.";
    WRONG_TYPE = "This value is not of the type that is needed here. WGSL converts nothing by itself: write f32(n) or vec3f(x), for example.",
        "Bu değer burada gereken türde değil. WGSL kendiliğinden dönüştürmez: örneğin f32(n) ya da vec3f(x) yazın.";
    MIXED_OPERANDS = "The two sides of this operation do not fit. Both must be whole numbers or both floats, and vectors must be of one length.",
        "Bu işlemin iki yanı uyuşmuyor. İkisi de tam sayı ya da ikisi de ondalık olmalı; vektörlerin uzunluğu da aynı olmalı.";
    WRONG_COUNT = "This call has the wrong number of arguments.", "Bu çağrıdaki argüman sayısı yanlış.";
    WRONG_LENGTH = "The parts of this vector do not add up to its length.", "Bu vektörün parçaları uzunluğunu tam doldurmuyor.";
    WRONG_RETURN = "The function does not return the type that follows its “->” on every path.",
        "İşlev, “->” işaretinden sonra yazan türü her durumda döndürmüyor.";
    NO_RETURN_AFTER_LOOP = "The function ends with this loop. Add a “return” with a value after the loop, even if it is never reached.",
        "İşlev bu döngüyle bitiyor. Oraya hiç ulaşılmasa bile döngüden sonra değer döndüren bir “return” ekleyin.";
    NOT_A_CONDITION = "A condition must be one true or false. Compare numbers, and put any() or all() round vectors.",
        "Koşul tek bir doğru ya da yanlış değeri olmalı. Sayıları karşılaştırın; vektörleri any() ya da all() içine alın.";
    RECURSIVE = "A function cannot call itself in WGSL. Use a loop.", "WGSL’de bir işlev kendini çağıramaz. Döngü kullanın.";
    REFUSED = "The compiler refuses this.", "Derleyici bunu kabul etmiyor.";
}

/// Words of GLSL that a reader of other tutorials may type, and WGSL's.
const GLSL: [[&str; 2]; 9] = [
    ["float", "f32"],
    ["int", "i32"],
    ["uint", "u32"],
    ["void", "fn"],
    ["mod", "x - y * floor(x / y)"],
    ["texture", "textureSample"],
    ["dFdx", "dpdx"],
    ["gl_FragCoord", "@builtin(position)"],
    ["precision", "@fragment fn"],
];

const COMMON_NAMES: &str = "abs clamp cos distance dot floor fract length max min mix normalize pow sin smoothstep \
                            sqrt step textureSample vec2f vec3f vec4f";

/// Parts of naga's messages, and what each means.
const MEANINGS: [(&str, Text); 18] = [
    ("left-hand side of assignment", CANNOT_ASSIGN),
    ("valid destination for a store", CANNOT_ASSIGN),
    ("wrong number of arguments", WRONG_COUNT),
    ("too many arguments", WRONG_COUNT),
    ("arguments, but", WRONG_COUNT),
    ("Composing expects", WRONG_LENGTH),
    ("components but", WRONG_LENGTH),
    ("can't work with", MIXED_OPERANDS),
    ("declared return type", WRONG_RETURN),
    ("is not a boolean", NOT_A_CONDITION),
    ("is recursive", RECURSIVE),
    ("is cyclic", RECURSIVE),
    ("cannot convert", WRONG_TYPE),
    ("is expected to be", WRONG_TYPE),
    ("type passed as argument", WRONG_TYPE),
    ("doesn't match the type", WRONG_TYPE),
    ("component type", WRONG_TYPE),
    ("`, found `", WRONG_TYPE),
];

pub fn checked(code: &str) -> Result<naga::Module, Diagnostic> {
    let module = naga::front::wgsl::parse_str(code).map_err(|error| {
        let mut spans = error.labels().filter_map(|(span, _)| span.to_range());
        // A clash has a label for each side, and the later one is where it arose.
        let is_clash = error.message().starts_with("redefinition") || error.message().contains("`, found `");
        let span = if is_clash { spans.max_by_key(|span| span.start) } else { spans.next() };
        explained(code, span.unwrap_or(code.len()..code.len()), error.message())
    })?;
    Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).map_err(|error| {
        let causes = std::iter::successors(Some(error.as_inner() as &dyn Error), |&cause| cause.source());
        let span = error.spans().filter_map(|(span, _)| span.to_range()).min_by_key(Range::len);
        let mut diagnostic = explained(
            code,
            span.unwrap_or_default(),
            &causes.last().map(|cause| cause.to_string()).unwrap_or_default(),
        );
        if diagnostic.explanation == WRONG_RETURN.into()
            && let Some(span) = loop_without_return(&module)
        {
            return Diagnostic::new(code, span, NO_RETURN_AFTER_LOOP.into());
        }
        // The validator speaks of naga's own tables, which helps only where nothing plainer is known.
        if diagnostic.explanation != REFUSED.into() {
            diagnostic.detail = Box::default();
        }
        diagnostic
    })?;
    Ok(module)
}

/// WGSL lets a function end with a `loop` that only a `return` leaves. Naga does not, and nor could a guard, which
/// adds another way out.
fn loop_without_return(module: &naga::Module) -> Option<Range<usize>> {
    let entries = module.entry_points.iter().map(|entry| &entry.function);
    let functions = module.functions.iter().map(|(_, function)| function).chain(entries);
    functions.filter(|function| function.result.is_some()).find_map(|function| trailing_loop(&function.body))
}

/// Naga puts an empty `return` wherever the code has left one out.
fn trailing_loop(block: &naga::Block) -> Option<Range<usize>> {
    let statements: Vec<_> = block.span_iter().collect();
    match statements.as_slice() {
        [.., (Statement::Loop { .. }, span), (Statement::Return { value: None }, _)] => span.to_range(),
        [.., (Statement::Block(inner), _)] => trailing_loop(inner),
        _ => None,
    }
}

fn explained(code: &str, span: Range<usize>, message: &str) -> Diagnostic {
    let tokens = WGSL.significant_tokens(code);
    let word = code.get(span.clone()).unwrap_or_default();
    if message.starts_with("expected ") && !message.contains("`, found `") {
        return unexpected(code, &tokens, span, message);
    }
    let about = |text: Text| Message::new(text, vec![excerpt(word).into()]);
    let explanation = match as_glsl(word) {
        Some(advice) => advice,
        None if message.starts_with("no definition in scope") || message.starts_with("unknown type") => {
            with_suggestion(about(UNKNOWN_NAME), word, &tokens)
        }
        None if message.starts_with("invalid field accessor") => {
            with_suggestion(about(NO_SUCH_PART), word, &tokens)
        }
        None if message.contains("reserved keyword") => about(RESERVED),
        None if message.starts_with("redefinition") => about(DEFINED_TWICE),
        None => {
            let meaning = MEANINGS.iter().find(|(part, _)| message.contains(part));
            let explanation = meaning.map_or(REFUSED, |(_, meaning)| *meaning).into();
            return Diagnostic { detail: message.into(), ..Diagnostic::new(code, span, explanation) };
        }
    };
    Diagnostic::new(code, span, explanation)
}

fn as_glsl(word: &str) -> Option<Message> {
    GLSL.iter().find(|[glsl, _]| *glsl == word).map(|[glsl, wgsl]| say!(THAT_IS_GLSL, *glsl, *wgsl))
}

/// The parser stops at the token after a gap, which is often on the next line. The gap is what the student must mend.
fn unexpected(code: &str, tokens: &[Token], span: Range<usize>, message: &str) -> Diagnostic {
    let found = code.get(span.clone()).unwrap_or_default();
    let previous = tokens.iter().rev().find(|token| token.end() <= span.start);
    let count = |text: &str| tokens.iter().filter(|token| token.text == text).count();
    let wanted =
        ["`;`", "`)`", "`]`", "`,`", "`{`"].into_iter().find(|symbol| message[9..].starts_with(symbol));
    let at_previous = previous.map_or(span.clone(), |token| token.start..token.end());
    let is_between_functions = matches!(found, "" | "@" | "fn" | "struct");
    if let Some(advice) = as_glsl(found) {
        return Diagnostic::new(code, span, advice);
    }
    if let Some(advice) = previous.and_then(|previous| as_glsl(previous.text)) {
        return Diagnostic::new(code, at_previous, advice);
    }
    let (span, explanation) = match (wanted, previous) {
        (Some(symbol), Some(previous)) => (at_previous, say!(MISSING, &symbol[1..2], excerpt(previous.text))),
        _ if is_between_functions && count("{") > count("}") => (at_previous, say!(OPEN_BRACE, "}")),
        _ if count("{") < count("}") => (span, say!(SPARE_BRACE, "}")),
        _ if found.is_empty() => (at_previous, ENDS_EARLY.into()),
        _ => {
            let explanation = say!(UNEXPECTED, excerpt(found));
            return Diagnostic { detail: message.into(), ..Diagnostic::new(code, span, explanation) };
        }
    };
    Diagnostic::new(code, span, explanation)
}

fn with_suggestion(message: Message, word: &str, tokens: &[Token]) -> Message {
    let own = tokens.iter().filter(|token| token.kind == Kind::Name).map(|token| token.text);
    let candidates = own
        .chain(COMMON_NAMES.split(' '))
        .filter(|&name| name != word && name.len().abs_diff(word.len()) <= 2);
    let nearest = candidates.map(|name| (edit_distance(word, name), name)).min();
    match nearest.filter(|&(distance, _)| distance <= (word.len() / 3).min(2)) {
        Some((_, name)) => message.then(say!(DID_YOU_MEAN, excerpt(name))),
        None => message,
    }
}

/// Levenshtein's distance between the starts of two names.
fn edit_distance(a: &str, b: &str) -> usize {
    let [a, b] = [a, b].map(|name| &name.as_bytes()[..name.len().min(40)]);
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for (i, x) in a.iter().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.iter().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}
