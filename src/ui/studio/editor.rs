//! A code editor. A transparent text area lies over a coloured copy of its text, so the caret, selection, input
//! methods and screen readers are the browser's own.

use std::ops::Range;

use leptos::html::Textarea;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement, InputEvent, KeyboardEvent};

use crate::course::card_file::escaped;
use crate::course::syntax::Syntax;
use crate::ui::preferences::words;
use crate::ui::reactive::{Memo, effect};
use crate::words::words;

words! {
    CODE = "Code. Tab indents; press Escape first to leave with Tab.",
        "Kod. Sekme tuşu girinti ekler; Sekme ile çıkmak için önce Esc’ye basın.";
}

const INDENT: &str = "    ";
/// Signs that a phone's keyboard hides.
const SIGNS: &str = "();=.,*+-/<>{}_[]";
/// Longer code is not coloured, which keeps typing quick.
const MAX_COLOURED: usize = 100_000;

pub enum Edit {
    Type(String),
    Undo,
    Redo,
}

/// The text area, which counts in UTF-16.
#[derive(Clone, Copy, Default)]
pub struct Caret(NodeRef<Textarea>);

impl Caret {
    /// The line that the caret is on, from 1, while the editor has the focus.
    pub fn line(self) -> Option<usize> {
        let area =
            self.0.get_untracked().filter(|area| document().active_element().as_deref() == Some(area))?;
        let (text, selection) = contents(&area);
        Some(1 + text[..selection.start].iter().filter(|&&unit| unit == u16::from(b'\n')).count())
    }

    /// Puts the caret at a byte of the code, and scrolls to it.
    pub fn go_to(self, byte: usize) {
        let Some(area) = self.0.get_untracked() else { return };
        let place = area.value().get(..byte).map_or(0, |before| before.encode_utf16().count());
        select(&area, place..place);
        // A text area scrolls to its caret only as it gains the focus.
        area.blur().ok();
        area.focus().ok();
    }
}

fn select(area: &HtmlTextAreaElement, range: Range<usize>) {
    area.set_selection_range(range.start as u32, range.end as u32).ok();
}

/// The text, and the selected part of it.
fn contents(area: &HtmlTextAreaElement) -> (Vec<u16>, Range<usize>) {
    let [start, end] =
        [area.selection_start(), area.selection_end()].map(|end| end.ok().flatten().unwrap_or(0));
    (area.value().encode_utf16().collect(), start as usize..end as usize)
}

fn line_start(text: &[u16], place: usize) -> usize {
    text[..place].iter().rposition(|&unit| unit == u16::from(b'\n')).map_or(0, |end| end + 1)
}

/// Types over the selection. Unlike setting the value, this scrolls to the caret and sends an `input` event.
fn type_text(text: &str) {
    document()
        .unchecked_into::<HtmlDocument>()
        .exec_command_with_show_ui_and_value("insertText", false, text)
        .ok();
}

/// A new line is indented as the last was, and once more after an opening brace or a colon.
fn break_line(area: &HtmlTextAreaElement) {
    let (text, selection) = contents(area);
    let line = String::from_utf16_lossy(&text[line_start(&text, selection.start)..selection.start]);
    let indent = &line[..line.len() - line.trim_start().len()];
    type_text(&format!("\n{indent}{}", if line.trim_end().ends_with(['{', ':']) { INDENT } else { "" }));
}

/// Puts a brace one level further out if it begins its line, and returns whether it did. That sends no `input` event.
/// `type_text` would not do: Safari sends `beforeinput` for it, which would lead here again.
fn close_brace(area: &HtmlTextAreaElement) -> bool {
    let (text, selection) = contents(area);
    let line = String::from_utf16_lossy(&text[line_start(&text, selection.start)..selection.start]);
    if !line.trim().is_empty() || !line.ends_with(INDENT) {
        return false;
    }
    let start = selection.start - INDENT.len();
    area.set_range_text_with_start_and_end_and_mode("}", start as u32, selection.end as u32, "end").is_ok()
}

fn indent(area: &HtmlTextAreaElement, is_outwards: bool) {
    let (text, selection) = contents(area);
    if selection.is_empty() && !is_outwards {
        return type_text(INDENT);
    }
    let start = line_start(&text, selection.start);
    let lines = String::from_utf16_lossy(&text[start..selection.end]);
    let moved = |line: &str| match is_outwards {
        true => line.strip_prefix(INDENT).unwrap_or_else(|| line.trim_start_matches([' ', '\t'])).to_owned(),
        false => format!("{INDENT}{line}"),
    };
    let lines: String = lines.split_inclusive('\n').map(moved).collect();
    select(area, start..selection.end);
    type_text(&lines);
    if !selection.is_empty() {
        select(area, start..start + lines.encode_utf16().count());
    }
}

/// Shows code that was not typed, with the caret at the end of what has changed.
fn show(area: &HtmlTextAreaElement, code: &str) {
    let old: Vec<u16> = area.value().encode_utf16().collect();
    let new: Vec<u16> = code.encode_utf16().collect();
    if old != new {
        let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let pairs = old[same_start..].iter().rev().zip(new[same_start..].iter().rev());
        let end = if old.is_empty() { 0 } else { new.len() - pairs.take_while(|(a, b)| a == b).count() };
        area.set_value(code);
        select(area, end..end);
    }
}

/// Code as HTML, with an element for each line. `fault` is a line, from 1, and the bytes to underline.
pub fn listing(syntax: &Syntax, code: &str, fault: Option<(usize, Range<usize>)>) -> String {
    let (faulty_line, span) = fault.unwrap_or_default();
    let lines = match code.len() > MAX_COLOURED {
        true => code.split('\n').map(escaped).collect(),
        false => syntax.highlighted(code, span),
    };
    let line = |(number, html): (usize, String)| {
        format!("<div{}>{html}</div>", if number == faulty_line { " class=\"faulty\"" } else { "" })
    };
    (1..).zip(lines).map(line).collect()
}

#[component]
pub fn Editor(
    code: Memo<String>,
    syntax: &'static Syntax,
    fault: Memo<Option<(usize, Range<usize>)>>,
    caret: Caret,
    #[prop(into)] edit: Callback<(Edit,)>,
) -> impl IntoView {
    // Safari's attribute, which Leptos does not know.
    effect(move || caret.0.get().map(|area| area.set_attribute("autocorrect", "off")));
    effect(move || caret.0.get().inspect(|area| show(area, &code.read())));
    let lets_tab_go = StoredValue::new(false);
    let on_key = move |event: KeyboardEvent| {
        let key = event.key();
        let has_escaped = lets_tab_go.get_value();
        lets_tab_go.set_value(key == "Escape" || (has_escaped && key == "Shift"));
        let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        match key.as_str() {
            "z" | "Z" if is_command && !event.shift_key() => edit.run((Edit::Undo,)),
            "z" | "Z" | "y" if is_command => edit.run((Edit::Redo,)),
            "Tab" if !has_escaped => indent(&event_target(&event), event.shift_key()),
            _ => return,
        }
        event.prevent_default();
    };
    // A phone's keyboard names no keys, but does say what it is about to do.
    let before_input = move |event: InputEvent| {
        match (event.input_type().as_str(), event.data().as_deref()) {
            _ if !event.cancelable() => return,
            ("insertLineBreak", _) => break_line(&event_target(&event)),
            ("insertText", Some("}")) => {
                if !close_brace(&event_target(&event)) {
                    return;
                }
                edit.run((Edit::Type(event_target_value(&event)),));
            }
            ("historyUndo", _) => edit.run((Edit::Undo,)),
            ("historyRedo", _) => edit.run((Edit::Redo,)),
            _ => return,
        }
        event.prevent_default();
    };
    let sign = |sign: char| {
        // The text area must keep the focus, or the keyboard would close.
        view! { <button tabindex="-1" on:mousedown=|event| event.prevent_default() on:click=move |_| type_text(&sign.to_string())>{sign}</button> }
    };
    view! {
        <div class="editor">
            <div class="sheet">
                <div class="source numbered" aria-hidden="true" inner_html=move || listing(syntax, &code.read(), fault.get())></div>
                <textarea
                    data-editor
                    node_ref=caret.0
                    aria-label=words(CODE)
                    aria-invalid=move || fault.read().is_some().to_string()
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    on:keydown=on_key
                    on:beforeinput=before_input
                    on:input=move |event| edit.run((Edit::Type(event_target_value(&event)),))
                ></textarea>
            </div>
        </div>
        <div class="signs" aria-hidden="true">{SIGNS.chars().map(sign).collect_view()}</div>
    }
}
