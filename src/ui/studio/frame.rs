//! What the labs' and the homework's pages share: the header, the row of steps, and an address that follows them.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::tools::link::Link;
use crate::ui::address;
use crate::ui::browser::after;
use crate::ui::header::{Header, ToolMenu};
use crate::ui::preferences::{Preferences, words};
use crate::ui::reactive::{Memo, effect};
use crate::words::Text;

/// The address is written this many milliseconds after the last change, because Safari limits how often it may be.
const ADDRESS_DELAY: f64 = 150.0;

/// The link that was last followed to a page, from its `#`. What the page writes itself does not change it.
pub fn followed(page: &'static str, opened: ReadSignal<Link>) -> ReadSignal<String> {
    let (link, set_link) = signal(address::fragment());
    let mut is_first = true;
    effect(move || {
        opened.track();
        if !std::mem::take(&mut is_first) && address::studio_page(&address::fragment()) == Some(page) {
            set_link.set(address::fragment());
        }
    });
    link
}

/// Keeps the address at a path and some keys, each after an `&`, with the language and the theme.
pub fn follow_with_address(page: &'static str, path: &'static str, keys: impl Fn() -> String + 'static) {
    let preferences = Preferences::get();
    effect(move || {
        let link = preferences.link_to_page(path) + &keys();
        after(ADDRESS_DELAY, move || {
            if address::studio_page(&address::fragment()) == Some(page) {
                // A sandboxed frame may have no history to write to, and works without.
                window()
                    .history()
                    .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link)))
                    .ok();
            }
        });
    });
}

/// A page's header, unless it is embedded.
#[component]
pub fn Top(title: Text) -> impl IntoView {
    let preferences = Preferences::get();
    let is_embedded = Memo::new(move |_| preferences.display.get().embed);
    move || match is_embedded.get() {
        true => {
            view! { <header class="unseen"><h1>{move || title.get(preferences.language.get())}</h1></header> }
                .into_any()
        }
        false => view! { <Header><ToolMenu current=title /><div class="history"></div></Header> }.into_any(),
    }
}

/// A row of numbered pages. Where it has no room for them all, it keeps the `current` one in view.
#[component]
pub fn Steps(label: Text, #[prop(into)] current: Signal<usize>, children: Children) -> impl IntoView {
    let row = NodeRef::<leptos::html::Nav>::new();
    effect(move || {
        let row = row.get()?;
        let step = row.children().item(current.get() as u32)?.get_bounding_client_rect();
        row.set_scroll_left(row.scroll_left() + (step.left() - f64::from(row.client_width()) / 2.0) as i32);
        Some(())
    });
    view! { <nav class="stages" aria-label=words(label) node_ref=row>{children()}</nav> }
}
