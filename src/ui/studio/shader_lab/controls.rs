//! A control for each uniform that the lab does not fill in itself.

use leptos::prelude::*;

use super::driver::Driver;
use super::text;
use crate::shader_lab::{Field, Role, Scalar};
use crate::ui::preferences::spoken;
use crate::ui::reactive::Memo;

#[component]
pub fn Controls(driver: Driver) -> impl IntoView {
    let fields = Memo::new(move |_| {
        let lab = driver.read();
        Vec::from_iter(
            lab.drawn()
                .iter()
                .flat_map(|drawn| &drawn.interface.fields)
                .filter(|field| field.has_control())
                .cloned(),
        )
    });
    let remarks = Memo::new(move |_| {
        let lab = driver.read();
        let remarks = lab.drawn().into_iter().flat_map(|drawn| drawn.remarks.clone());
        Vec::from_iter(remarks.chain(lab.draft.is_unsaved.then(|| text::UNSAVED.into())))
    });
    view! {
        <div class="uniforms">
            {move || remarks.read().iter().map(|remark| view! { <p class="alert warning" role="status">{spoken(remark)}</p> }).collect_view()}
            {move || fields.get().into_iter().map(|field| Control::new(driver, field).view()).collect_view()}
        </div>
    }
}

#[derive(Clone, Copy)]
struct Control {
    driver: Driver,
    field: StoredValue<Field>,
    numbers: Memo<Vec<f64>>,
}

impl Control {
    fn new(driver: Driver, field: Field) -> Self {
        let watched = field.clone();
        let numbers = Memo::new(move |_| watched.numbers(&driver.read().inputs, [1, 1]));
        Self { driver, field: StoredValue::new(field), numbers }
    }

    fn set(self, first: usize, new: &[f64]) {
        let mut numbers = self.numbers.get_untracked();
        numbers[first..first + new.len()].copy_from_slice(new);
        self.driver.change(|lab| _ = lab.inputs.values.insert(self.field.read_value().name.clone(), numbers));
    }

    fn view(self) -> AnyView {
        let Field { name, role, default, .. } = self.field.get_value();
        let part = |place: usize| {
            if default.len() == 1 { name.clone() } else { format!("{name}.{}", &"xyzw"[place..=place]) }
        };
        match role {
            Role::Sliders(range) => (0..default.len())
                .map(|place| self.slider(part(place), place, range))
                .collect_view()
                .into_any(),
            _ => {
                let alpha = (default.len() == 4).then(|| self.slider(format!("{name}.a"), 3, [0.0, 1.0]));
                (self.colour(name), alpha).into_any()
            }
        }
    }

    /// The slider has ends, and the field beside it takes any number.
    fn slider(self, label: String, place: usize, [least, most]: [f64; 2]) -> AnyView {
        let field = self.field.read_value();
        let is_whole = field.scalar != Scalar::Float || field.name.ends_with("seed");
        let step = if is_whole { 1.0 } else { 10f64.powi(((most - least) / 100.0).log10().floor() as i32) };
        let value = move || self.numbers.read()[place].to_string();
        let change = move |event| {
            if let Some(number) =
                event_target_value(&event).parse().ok().filter(|number: &f64| number.is_finite())
            {
                self.set(place, &[number]);
            }
        };
        let [for_slider, for_field] = [label.clone(), label.clone()];
        view! {
            <div class="uniform">
                <code>{label}</code>
                <input type="range" aria-label=for_slider min=least.to_string() max=most.to_string() step=step.to_string() prop:value=value on:input=change />
                <input type="number" aria-label=for_field step=if is_whole { "1" } else { "any" } prop:value=value on:change=change />
            </div>
        }
        .into_any()
    }

    fn colour(self, label: String) -> AnyView {
        let value = move || {
            let [red, green, blue] =
                [0, 1, 2].map(|place| (self.numbers.read()[place] * 255.0).round() as u8);
            format!("#{red:02x}{green:02x}{blue:02x}")
        };
        let change = move |event| {
            if let Ok(colour) = u32::from_str_radix(event_target_value(&event).trim_start_matches('#'), 16) {
                // Three decimals tell all 256 levels apart, and keep a link short.
                self.set(
                    0,
                    &[16, 8, 0].map(|shift| (f64::from((colour >> shift) & 0xff) / 0.255).round() / 1000.0),
                );
            }
        };
        view! { <label class="uniform colour"><code>{label}</code><input type="color" prop:value=value on:input=change /></label> }.into_any()
    }
}
