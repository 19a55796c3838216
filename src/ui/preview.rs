//! How the last file was read, with the means to have it read otherwise.

use leptos::html::Section;
use leptos::prelude::*;

use super::browser::bring_into_view;
use super::icons::{self, IconButton};
use super::live::{Live, Topic};
use super::preferences::{spoken, words};
use super::reactive::{Memo, effect, rows};
use super::text;
use crate::formats::{ReadOptions, ShapePreview, ShapeRole, TablePreview};
use crate::session::{Event, Import};
use crate::words::{Text, say};

/// No more columns than this are shown, though the command line can choose any.
const MAX_COLUMNS: usize = 200;
const ENCODINGS: [(&str, &str); 11] = [
    ("utf-8", "UTF-8"),
    ("windows-1254", "Windows-1254 (Türkçe)"),
    ("windows-1252", "Windows-1252 (Deutsch, Français)"),
    ("windows-1250", "Windows-1250 (Polski, Čeština)"),
    ("windows-1251", "Windows-1251 (Русский)"),
    ("windows-1253", "Windows-1253 (Ελληνικά)"),
    ("windows-1256", "Windows-1256"),
    ("macintosh", "Mac Roman"),
    ("shift_jis", "Shift JIS"),
    ("gbk", "GBK"),
    ("utf-16le", "UTF-16"),
];

impl Live {
    /// Something of the last file's import, or the default if its preview is closed.
    fn imported<T: Default>(self, get: impl FnOnce(&Import) -> T) -> T {
        self.watch(Topic::Import).import().map(get).unwrap_or_default()
    }

    fn table(self) -> TablePreview {
        self.imported(|import| import.preview.table.clone().unwrap_or_default())
    }

    fn shape(self, place: usize) -> Option<ShapePreview> {
        self.imported(|import| import.preview.shapes.get(place).cloned())
    }

    fn read_again(self, change: &dyn Fn(&mut ReadOptions)) {
        let mut options = self.peek().import().map(|import| import.options.clone()).unwrap_or_default();
        change(&mut options);
        self.send(Event::ReadAgain(options));
    }
}

#[component]
pub fn Preview(live: Live) -> impl IntoView {
    let section = NodeRef::<Section>::new();
    // On a phone the preview is below the fold, where a question would go unseen.
    effect(move || {
        let is_asking = live
            .imported(|import| import.preview.table.as_ref().is_some_and(|table| table.columns.is_none()));
        section.get().filter(|_| is_asking).inspect(|section| bring_into_view(section));
    });
    let choose_encoding =
        move |event| live.read_again(&|options| options.encoding = Some(event_target_value(&event)));
    let encoding = move |(label, name): (&'static str, &'static str)| {
        let is_chosen =
            move || live.imported(|import| import.options.encoding.as_deref().unwrap_or("utf-8") == label);
        view! { <option value=label prop:selected=is_chosen>{name}</option> }
    };
    let skip = move |event| {
        live.read_again(&|options| options.skipped_lines = event_target_value(&event).parse().unwrap_or(0))
    };
    view! {
        <section class="import" node_ref=section hidden=move || !live.imported(|_| true) aria-label=words(text::YOUR_FILE)>
            <div class="heading">
                <h2>{words(text::YOUR_FILE)}</h2>
                <IconButton icon=icons::CLOSE label=text::CLOSE_PREVIEW press=move || live.send(Event::ClosePreview) />
            </div>
            <p class="hint">{move || live.imported(|import| import.preview.summary.as_ref().map(spoken))}</p>
            {move || table(live)}
            <div class="options" hidden=move || !live.imported(|import| import.preview.has_text)>
                {[(0, text::X_COLUMN), (1, text::Y_COLUMN)].map(|(axis, label)| column_choice(live, axis, label))}
                <label>{words(text::ENCODING)}<select on:change=choose_encoding>{ENCODINGS.map(encoding)}</select></label>
                <label hidden=move || !live.imported(|import| import.preview.has_lines)>
                    {words(text::SKIPPED_LINES)}
                    <input type="number" min="0" prop:value=move || live.imported(|import| import.options.skipped_lines.to_string()) on:change=skip />
                </label>
            </div>
            <Shapes live />
        </section>
    }
}

fn column_name(column: usize, name: &str) -> String {
    if name.is_empty() { (column + 1).to_string() } else { format!("{}: {name}", column + 1) }
}

/// The first rows. While the columns are in doubt, their headings are buttons: one press for x and one for y.
fn table(live: Live) -> Option<AnyView> {
    let TablePreview { names, rows, columns } = live.table();
    let first_choice = RwSignal::new(None);
    let axis_of = move |column: usize| {
        let [x, y] = columns
            .map_or([first_choice.get(), None], |columns| columns.map(Some))
            .map(|chosen| chosen == Some(column));
        [(x && y, "WKT"), (x, "x"), (y, "y")].into_iter().find(|role| role.0).map(|role| role.1)
    };
    let heading = move |(column, name): (usize, &String)| {
        let choose = move |_| match first_choice.get_untracked() {
            None => first_choice.set(Some(column)),
            Some(x) => live.read_again(&|options| options.columns = Some([x, column])),
        };
        let name = column_name(column, name);
        let content = if columns.is_some() {
            name.into_any()
        } else {
            view! { <button on:click=choose>{name}</button> }.into_any()
        };
        view! { <th scope="col" data-axis=move || axis_of(column)>{content}</th> }
    };
    let row = move |cells: Vec<String>| {
        let cell = move |(column, cell)| view! { <td data-axis=move || axis_of(column)>{cell}</td> };
        view! { <tr>{cells.into_iter().enumerate().take(MAX_COLUMNS).map(cell).collect_view()}</tr> }
    };
    let question =
        move || spoken(&if first_choice.get().is_none() { text::WHICH_X } else { text::WHICH_Y }.into());
    let view = view! {
        <p class="question" aria-live="polite" hidden=columns.is_some()>{question}</p>
        <div class="rows" tabindex="0">
            <table>
                <thead><tr>{names.iter().enumerate().take(MAX_COLUMNS).map(heading).collect_view()}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    };
    (!names.is_empty()).then(|| view.into_any())
}

fn column_choice(live: Live, axis: usize, label: Text) -> impl IntoView {
    let choose = move |event| {
        let mut columns = untrack(|| live.table()).columns.unwrap_or_default();
        let chosen = event_target_value(&event).parse().unwrap_or(0);
        // Choosing the other's column swaps the two, which is the usual mend for latitude before longitude.
        if columns[1 - axis] == chosen {
            columns[1 - axis] = columns[axis];
        } else if columns[0] == columns[1] {
            // Both were the column of WKT, so the other axis starts beside this one.
            columns[1 - axis] = if axis == 0 { chosen + 1 } else { chosen.saturating_sub(1) };
        }
        columns[axis] = chosen;
        live.read_again(&|options| options.columns = Some(columns));
    };
    let options = move || {
        let TablePreview { names, columns, .. } = live.table();
        let option = |(column, name): (usize, &String)| {
            let is_chosen = columns.is_some_and(|columns| columns[axis] == column);
            view! { <option value=column.to_string() prop:selected=is_chosen>{column_name(column, name)}</option> }
        };
        names.iter().enumerate().take(MAX_COLUMNS).map(option).collect_view()
    };
    view! { <label hidden=move || live.table().columns.is_none()>{words(label)}<select on:change=choose>{options}</select></label> }
}

/// A row for each shape: where it lies in the drawing, and a button for each role.
#[component]
fn Shapes(live: Live) -> impl IntoView {
    let whole = Memo::new(move |_| {
        live.imported(|import| {
            import.preview.shapes.iter().take(30).map(|shape| &*shape.path).collect::<String>()
        })
    });
    let row = move |place: usize| {
        let name =
            move || live.shape(place).map(|shape| spoken(&say!(text::SHAPE, shape.index + 1, shape.name)));
        let button = move |(role, label): (ShapeRole, Text)| {
            let choose = move |_| {
                let Some(shape) = untrack(|| live.shape(place)) else { return };
                live.read_again(&|options| options.shapes.push((shape.index, role)));
            };
            let is_pressed = move || live.shape(place).is_some_and(|shape| shape.role == role).to_string();
            view! { <button aria-pressed=is_pressed on:click=choose>{words(label)}</button> }
        };
        view! {
            <div class="shape" data-role=move || live.shape(place).map(|shape| shape.role.name())>
                <svg viewBox="-5 -5 110 110" aria-hidden="true">
                    <path d=move || whole.get() />
                    <path d=move || live.shape(place).map(|shape| shape.path) />
                </svg>
                <span>{name}</span>
                <div class="choices" role="group" aria-label=name>
                    {ShapeRole::ALL.iter().copied().zip([text::FILLED, text::HOLE, text::IGNORED]).map(button).collect_view()}
                </div>
            </div>
        }
    };
    rows(Memo::new(move |_| live.imported(|import| import.preview.shapes.len())), row)
}
