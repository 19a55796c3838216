//! Changes to a student's code that let it run safely on any device. Each stays within its line, so a compiler's
//! line numbers still hold.

use std::collections::BTreeSet;
use std::ops::Range;

use naga::{AddressSpace, Module, ShaderStage, TypeInner};

use crate::course::syntax::{Token, WGSL};
use crate::shader_lab::Interface;

/// All the loops of one pixel together may go round this many times.
pub const MAX_TURNS: usize = 50_000;
/// An entry point that paints white wherever the vertex shader reaches.
pub const COVER: &str = "lab_cover";
/// A pixel whose loops were stopped has these in red, blue and alpha, and the number of the loop in green.
const MARK: [u8; 2] = [171, 85];

#[derive(Clone, Copy, PartialEq)]
pub enum Guards {
    On,
    Off,
}

pub struct Rewritten {
    pub source: String,
    /// The keyword of each guarded loop, in the student's code.
    loops: Vec<Range<usize>>,
    /// Whether a loop that is stopped always leaves its mark in the picture.
    pub marks_every_stop: bool,
}

impl Rewritten {
    pub fn has_loops(&self) -> bool {
        !self.loops.is_empty()
    }

    /// The loop that the first marked pixel of a picture blames for being stopped.
    pub fn endless_loop(&self, pixels: &[u8]) -> Option<Range<usize>> {
        pixels.as_chunks::<4>().0.iter().find_map(|&[red, green, blue, alpha]| {
            self.loops.get(usize::from(green)).filter(|_| [red, alpha] == MARK && blue == red).cloned()
        })
    }
}

/// Some text, and the byte of the code before which it goes.
type Edit = (usize, String);

fn insertion(at: usize, text: impl Into<String>) -> Edit {
    (at, text.into())
}

pub fn rewritten(code: &str, module: &Module, interface: &Interface, guards: Guards) -> Rewritten {
    let tokens = WGSL.significant_tokens(code);
    let mut edits = Vec::new();
    let mut loops = Vec::new();
    // A guard makes control flow differ between pixels, which WebGPU would refuse round a derivative.
    if !tokens.iter().any(|token| token.text == "derivative_uniformity") {
        edits.push(insertion(0, "diagnostic(off, derivative_uniformity); "));
    }
    let copies = pad_uniforms(module, &tokens, &mut edits);
    for function in functions(&tokens) {
        let entry = module.entry_points.iter().find(|entry| entry.name == function.name);
        if entry.is_some() {
            edits.push(insertion(function.body[0].end(), " lab_load(); "));
        }
        if guards == Guards::On {
            guard_loops(&function, &mut loops, &mut edits);
            if entry.is_some_and(|entry| returns_a_colour(module, entry)) {
                mark_returns(&function, &mut edits);
            }
        }
    }
    let source = applied(code, edits) + &interface.supplement + &helpers(&copies);
    let marks_every_stop = loops.is_empty() || carries_marks(module, &tokens, interface);
    Rewritten { source, loops, marks_every_stop }
}

/// Only a fragment shader's plain colour carries a mark. A struct, a discarded pixel and a vertex do not.
fn carries_marks(module: &Module, tokens: &[Token], interface: &Interface) -> bool {
    let fragment = module.entry_points.iter().find(|entry| entry.name == interface.fragment);
    fragment.is_some_and(|entry| returns_a_colour(module, entry))
        && find(tokens, "discard").is_none()
        && !runs_a_loop(tokens, &interface.vertex)
}

/// Whether a function has a loop, or any that it leads to.
fn runs_a_loop(tokens: &[Token], entry: &str) -> bool {
    let mut unreached: Vec<_> = functions(tokens).collect();
    let mut named = BTreeSet::from([entry]);
    while let Some(place) = unreached.iter().position(|function| named.contains(function.name)) {
        let function = unreached.swap_remove(place);
        if function.body.iter().any(begins_a_loop) {
            return true;
        }
        named.extend(function.body.iter().map(|token| token.text));
    }
    false
}

fn begins_a_loop(token: &Token) -> bool {
    matches!(token.text, "for" | "while" | "loop")
}

fn applied(code: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(at, _)| *at);
    let mut source = String::new();
    let mut copied = 0;
    for (at, text) in edits {
        source += &code[copied..at];
        source += &text;
        copied = at;
    }
    source + &code[copied..]
}

/// Once the turns are spent, every loop stops at once. The one that had gone round most often is blamed.
/// The uniforms are copied in a function of their own, where no parameter of the student's can hide their names.
fn helpers(copies: &str) -> String {
    let [colour, alpha] = MARK;
    format!(
        "
        fn lab_load() {{{copies} }}
        var<private> lab_turns: i32;
        var<private> lab_blamed: vec2i;
        fn lab_is_spent(own_turns: i32, number: i32) -> bool {{
            lab_turns++;
            let is_spent = lab_turns > {MAX_TURNS};
            lab_blamed = select(lab_blamed, vec2i(own_turns, number), is_spent && own_turns > lab_blamed.x);
            return is_spent;
        }}
        fn lab_marked(colour: vec4f) -> vec4f {{
            return select(colour, vec4f({colour}, f32(lab_blamed.y), {colour}, {alpha}) / 255.0, lab_blamed.x > 0);
        }}
        @fragment fn {COVER}() -> @location(0) vec4f {{ return vec4f(1.0); }}"
    )
}

struct Function<'a> {
    name: &'a str,
    /// With both braces.
    body: &'a [Token<'a>],
}

/// The place of the bracket that closes the one that the tokens begin with.
fn closing(tokens: &[Token], [open, close]: [&str; 2]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().position(|token| {
        depth += i32::from(token.text == open) - i32::from(token.text == close);
        depth == 0
    })
}

fn find(tokens: &[Token], text: &str) -> Option<usize> {
    tokens.iter().position(|token| token.text == text)
}

fn functions<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = Function<'a>> {
    (0..tokens.len()).filter(|&place| tokens[place].text == "fn").filter_map(|place| {
        let rest = &tokens[place + 1..];
        let (signature, rest) = rest.split_at(find(rest, "{")?);
        Some(Function { name: signature.first()?.text, body: &rest[..=closing(rest, ["{", "}"])?] })
    })
}

/// Gives each loop a count of its own turns, and a way out. No expression holds a brace, so the next one opens its body.
fn guard_loops(function: &Function, loops: &mut Vec<Range<usize>>, edits: &mut Vec<Edit>) {
    for (place, token) in function.body.iter().enumerate() {
        let rest = &function.body[place..];
        if begins_a_loop(token)
            && let Some(brace) = find(rest, "{")
        {
            let number = loops.len();
            let turns = format!("lab_turns_{number}");
            edits.push(insertion(token.start, format!("var {turns} = 0; ")));
            let guard = format!(" {turns}++; if lab_is_spent({turns}, {number}) {{ break; }} ");
            edits.push(insertion(rest[brace].end(), guard));
            loops.push(token.start..token.end());
        }
    }
}

fn returns_a_colour(module: &Module, entry: &naga::EntryPoint) -> bool {
    let colour = TypeInner::Vector { size: naga::VectorSize::Quad, scalar: naga::Scalar::F32 };
    let result = entry.function.result.as_ref();
    entry.stage == ShaderStage::Fragment
        && result.is_some_and(|result| module.types[result.ty].inner == colour)
}

fn mark_returns(function: &Function, edits: &mut Vec<Edit>) {
    for (place, token) in function.body.iter().enumerate().filter(|(_, token)| token.text == "return") {
        let rest = &function.body[place..];
        edits.push(insertion(token.end(), " lab_marked("));
        edits.extend(find(rest, ";").map(|end| insertion(rest[end].start, ")")));
    }
}

/// WebGL2 wants each uniform to be a multiple of 16 bytes. One that is not is wrapped in a padded struct, and its
/// name goes to a private copy. Returns the statements that make those copies.
fn pad_uniforms(module: &Module, tokens: &[Token], edits: &mut Vec<Edit>) -> String {
    let mut copies = String::new();
    for (handle, variable) in module.global_variables.iter() {
        let size = module.types[variable.ty].inner.size(module.to_ctx());
        let Some(name) = variable.name.as_deref() else { continue };
        if variable.space != AddressSpace::Uniform || size.is_multiple_of(16) {
            continue;
        }
        let is_declaration =
            |window: &[Token]| window.iter().map(|token| token.text).eq(["uniform", ">", name, ":"]);
        let Some(place) = tokens.windows(4).position(is_declaration) else { continue };
        let Some(length) = find(&tokens[place..], ";") else { continue };
        let ty: String = tokens[place + 4..place + length].iter().map(|token| token.text).collect();
        let number = handle.index();
        let padded =
            format!("struct LabPadded{number} {{ @size({}) value: {ty} }}", size.next_multiple_of(16));
        let wrapper = format!(" lab_padded_{number}: LabPadded{number}; {padded} var<private> ");
        edits.push(insertion(tokens[place + 2].start, wrapper));
        copies += &format!(" {name} = lab_padded_{number}.value;");
    }
    copies
}
