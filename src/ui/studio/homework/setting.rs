//! Setting an assignment. The address is all there is of it.

use leptos::prelude::*;

use super::{link_to, marks, text};
use crate::course::homework::{self, Assignment, KeyKind, MAX_QUESTIONS, MAX_WEIGHT, Subject, Task, moodle};
use crate::random::seed_from_text;
use crate::ui::alerts::alert;
use crate::ui::browser;
use crate::ui::icons::{self, Icon};
use crate::ui::panel::fresh_seed;
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::reactive::Memo;
use crate::ui::share::{CopiedLink, qr_code};
use crate::ui::studio::files::save_text;
use crate::ui::studio::frame::{Top, follow_with_address};
use crate::ui::studio::package::{Contents, PackageButtons};
use crate::ui::{self, address};
use crate::words::{Message, Text, say};

const USUAL_VARIANTS: usize = 20;

#[derive(Clone, Copy)]
struct Setting {
    assignment: RwSignal<Assignment>,
    errors: RwSignal<Vec<Message>>,
}

impl Setting {
    /// Makes a change if a link could hold the result, and otherwise says why not. Either way the controls are set again.
    fn change(self, change: impl FnOnce(&mut Assignment)) {
        let mut next = self.assignment.get_untracked();
        change(&mut next);
        let checked = Assignment::read(&format!("?{}", next.keys()));
        self.errors.set(Vec::from_iter(checked.clone().err()));
        self.assignment.update(|assignment| checked.into_iter().for_each(|checked| *assignment = checked));
    }

    fn task(self, subject: Subject) -> Option<Task> {
        self.assignment.read().tasks.iter().copied().find(|task| task.subject == subject)
    }

    fn change_task(self, subject: Subject, change: impl Fn(&mut Task)) {
        self.change(|assignment| {
            assignment.tasks.iter_mut().filter(|task| task.subject == subject).for_each(change)
        });
    }

    fn row(self, subject: Subject) -> impl IntoView {
        let usual = if let Subject::Exercises(tool) = subject { homework::generators(tool).len() } else { 1 };
        let tick = move |event| {
            self.change(|assignment| {
                assignment.tasks.retain(|task| task.subject != subject);
                assignment.tasks.extend(event_target_checked(&event).then_some(Task {
                    subject,
                    count: usual,
                    weight: 1.0,
                }));
            })
        };
        let label =
            move |column: Text| move || spoken(&say!(homework::text::ABOUT_FILE, subject.title(), column));
        let is_off = move || self.task(subject).is_none();
        let set_count = move |event| {
            self.change_task(subject, |task| task.count = event_target_value(&event).parse().unwrap_or(0))
        };
        let set_weight = move |event| {
            self.change_task(subject, |task| task.weight = event_target_value(&event).parse().unwrap_or(0.0))
        };
        view! {
            <tr>
                <th scope="row"><label class="tick"><input type="checkbox" prop:checked=move || !is_off() on:change=tick />{move || spoken(&subject.title())}</label></th>
                <td><input type="number" min="1" max=MAX_QUESTIONS hidden=move || is_off() || usual == 1 aria-label=label(text::COUNT) prop:value=move || self.task(subject).map_or(0, |task| task.count) on:change=set_count /></td>
                <td><input type="number" min="0" max=MAX_WEIGHT step="any" hidden=is_off aria-label=label(text::WEIGHT) prop:value=move || self.task(subject).map_or(0.0, |task| task.weight) on:change=set_weight /></td>
            </tr>
        }
    }
}

pub fn page(mut assignment: Assignment) -> AnyView {
    if assignment.tasks.is_empty() && assignment.seed.is_empty() {
        assignment.seed = fresh_seed().to_string();
    }
    let setting = Setting { assignment: RwSignal::new(assignment), errors: RwSignal::default() };
    let Setting { assignment, errors } = setting;
    follow_with_address(address::HOMEWORK, address::HOMEWORK, move || {
        assignment.read().keys() + "&view=edit"
    });
    let kind = move |kind: KeyKind| {
        view! { <button aria-pressed=move || (assignment.read().key == kind).to_string() on:click=move |_| setting.change(|assignment| assignment.key = kind)>{words(kind.label())}</button> }
    };
    let has_tasks = Memo::new(move |_| !assignment.read().tasks.is_empty());
    view! {
        <div class="studio homework">
            <Top title=ui::text::HOMEWORK />
            <main class="page wide setting">
                <section>
                    <h2>{words(text::SET)}</h2>
                    <label class="number">{words(text::TITLE)}<input type="text" prop:value=move || assignment.read().title.clone() on:change=move |event| setting.change(|assignment| assignment.title = event_target_value(&event)) /></label>
                    <label class="number">{words(text::SEED)}<input type="text" prop:value=move || assignment.read().seed.clone() on:change=move |event| setting.change(|assignment| assignment.seed = event_target_value(&event)) /></label>
                    <div class="number"><span>{words(text::KNOWN_BY)}</span><div class="choices" role="group" aria-label=words(text::KNOWN_BY)>{KeyKind::ALL.map(kind).collect_view()}</div></div>
                    <p class="hint">{words(text::ABOUT_TASKS)}</p>
                    <table class="tasks">
                        <thead><tr><th scope="col">{words(text::TASK)}</th><th scope="col">{words(text::COUNT)}</th><th scope="col">{words(text::WEIGHT)}</th></tr></thead>
                        <tbody>{Subject::all().map(|subject| setting.row(subject)).collect_view()}</tbody>
                    </table>
                </section>
                <section class="giving">
                    {move || alert("alert error", &errors.read(), move || errors.set(Vec::new()))}
                    {move || if has_tasks.get() { untrack(|| ways_to_give(setting)) } else { view! { <p class="hint">{words(text::CHOOSE_TASKS)}</p> }.into_any() }}
                </section>
            </main>
        </div>
    }
    .into_any()
}

fn ways_to_give(Setting { assignment, errors }: Setting) -> AnyView {
    let language = Preferences::get().language;
    // The student's own browser chooses the theme.
    let own_link = move || {
        format!("#/{}?v=1&lang={}{}", address::HOMEWORK, language.get().code(), assignment.read().keys())
    };
    let link = Memo::new(move |_| browser::page() + &own_link());
    let page = move |view: &'static str, label: Text| view! { <a href=move || link_to(&assignment.read(), view)>{words(label)}</a> };
    let overview = move || {
        spoken(&say!(text::OVERVIEW, assignment.read().items().len(), marks(assignment.read().worth())))
    };
    let tools =
        move || {
            Vec::from_iter(assignment.read().tasks.iter().filter_map(|task| {
                if let Subject::Exercises(tool) = task.subject { Some(tool) } else { None }
            }))
        };
    // Students have the assignment's own seed, and could make the same bank or sheets from it.
    let secret = RwSignal::new(format!("{}{}", fresh_seed(), fresh_seed()));
    let exam = move || link_to(&Assignment { seed: secret.get(), ..assignment.get() }, "exam");
    let variants = RwSignal::new(USUAL_VARIANTS);
    let set_variants = move |event| {
        variants.set(event_target_value(&event).parse().unwrap_or(1).clamp(1, moodle::MAX_VARIANTS))
    };
    let save_bank = move |_| {
        save_text(
            &moodle::bank(&tools(), variants.get(), seed_from_text(&secret.get()), language.get()),
            "application/xml",
            "bank.xml",
        )
    };
    let contents = move |is_scorm: bool| {
        let assignment = assignment.get_untracked();
        Contents {
            name: address::HOMEWORK,
            title: assignment.title_or_default(language.get_untracked()).to_owned(),
            link: untrack(own_link) + if is_scorm { "&embed=1&lms=1" } else { "" },
            files: Vec::new(),
            has_python: assignment.labs().next().is_some(),
            quizzes: 0,
        }
    };
    view! {
        <h2>{words(text::FOR_STUDENTS)}</h2>
        <p class="hint">{overview}</p>
        <div class="ways"><CopiedLink link on_clipboard=RwSignal::default() waits=true />{qr_code(link)}</div>
        <p>{words(text::KEEP_LINK)}</p>
        <div class="moves">{page("", text::TRY)}{page("mark", text::MARK)}</div>
        <h2>{words(text::OTHER_WAYS)}</h2>
        <div class="moves"><PackageButtons contents errors /></div>
        <div class="moves" hidden=move || tools().is_empty()>
            <button on:click=save_bank><Icon path=icons::SAVE />{words(text::BANK)}</button>
            <label class="tick">{words(text::VARIANTS)}<input type="number" min="1" max=moodle::MAX_VARIANTS prop:value=variants on:change=set_variants /></label>
            <a href=exam>{words(text::EXAM)}</a>
            <label class="tick">{words(text::SECRET_SEED)}<input type="text" prop:value=secret on:input=move |event| secret.set(event_target_value(&event)) /></label>
        </div>
    }
    .into_any()
}
