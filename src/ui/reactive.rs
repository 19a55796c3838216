//! Effects and lists whose machinery is compiled once. Leptos' own is compiled for every closure, which a
//! lesson's download cannot afford.

use std::any::Any;

use leptos::prelude::*;

/// Runs some work now and whenever a signal that it reads changes. Its result lives until its next run.
pub fn effect<T: 'static>(mut work: impl FnMut() -> T + 'static) {
    boxed_effect(Box::new(move || Box::new(work())));
}

fn boxed_effect(mut work: Box<dyn FnMut() -> Box<dyn Any>>) {
    Effect::new(move |_: Option<Box<dyn Any>>| work());
}

/// A list of rows, which are made again only when their number changes.
pub fn rows<Row: IntoView + 'static>(
    count: Memo<usize>,
    row: impl Fn(usize) -> Row + Send + 'static,
) -> AnyView {
    boxed_rows(count, Box::new(move |place| row(place).into_any()))
}

fn boxed_rows(count: Memo<usize>, row: Box<dyn Fn(usize) -> AnyView + Send>) -> AnyView {
    (move || (0..count.get()).map(&row).collect_view()).into_any()
}
