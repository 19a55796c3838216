//! Effects, memos and lists whose machinery is compiled once. Leptos' own is compiled for every closure or type,
//! which a lesson's download cannot afford.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use leptos::prelude::*;

/// Runs some work now and whenever a signal that it reads changes. Its result lives until its next run.
pub fn effect<T: 'static>(mut work: impl FnMut() -> T + 'static) {
    boxed_effect(Box::new(move || Box::new(work())));
}

fn boxed_effect(mut work: Box<dyn FnMut() -> Box<dyn Any>>) {
    Effect::new(move |_: Option<Box<dyn Any>>| work());
}

/// A value that is worked out from signals, and wakes its readers only when it changes. It is used in place of
/// Leptos' type of the same name.
pub struct Memo<T>(leptos::prelude::Memo<Erased>, PhantomData<T>);

/// A memo's value, with its type forgotten.
#[derive(Clone)]
struct Erased {
    value: Arc<dyn Any + Send + Sync>,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

type Computation = Box<dyn Fn(Option<&Erased>) -> Erased + Send + Sync>;

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(&*self.value, &*other.value)
    }
}

impl<T> Clone for Memo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Memo<T> {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Memo<T> {
    /// `compute` is given the last value, if there is one.
    pub fn new(compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Self {
        let compute: Computation = Box::new(move |last| Erased {
            value: Arc::new(compute(last.and_then(|last| last.value.downcast_ref()))),
            equals: |a, b| a.downcast_ref::<T>() == b.downcast_ref(),
        });
        Self(leptos::prelude::Memo::new(compute), PhantomData)
    }

    pub fn read(self) -> Arc<T> {
        self.0.get().value.downcast().expect("a memo holds its own type")
    }

    pub fn get(self) -> T {
        T::clone(&self.read())
    }

    pub fn get_untracked(self) -> T {
        untrack(|| self.get())
    }

    pub fn track(self) {
        self.0.track();
    }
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
