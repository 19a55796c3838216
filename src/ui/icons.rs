//! Line icons on a grid of 24.

use leptos::prelude::*;

use super::preferences::words;
use crate::words::Text;

pub const PLAY: &str = "M8 5.5v13l11-6.5z";
pub const PAUSE: &str = "M7.5 5.5h2.5v13h-2.5zM14 5.5h2.5v13h-2.5z";
pub const BACK: &str = "M14.5 6l-6 6 6 6";
pub const FORWARD: &str = "M9.5 6l6 6-6 6";
pub const STAGE_BACK: &str = "M11.5 6l-6 6 6 6M18.5 6l-6 6 6 6";
pub const STAGE_FORWARD: &str = "M5.5 6l6 6-6 6M12.5 6l6 6-6 6";
pub const START: &str = "M7 6v12M17.5 6l-6 6 6 6";
pub const END: &str = "M17 6v12M6.5 6l6 6-6 6";
pub const UNDO: &str = "M8.5 5L4.5 9l4 4M5 9h9.5a5 5 0 010 10H10";
pub const REDO: &str = "M15.5 5l4 4-4 4M19 9H9.5a5 5 0 000 10H14";
pub const PLUS: &str = "M12 6v12M6 12h12";
pub const MINUS: &str = "M6 12h12";
pub const FIT: &str = "M5 9.5V5h4.5M14.5 5H19v4.5M19 14.5V19h-4.5M9.5 19H5v-4.5";
pub const CLOSE: &str = "M7 7l10 10M17 7L7 17";
pub const BIN: &str = "M5 7h14M10 4h4M7 7l1 13h8l1-13";
pub const DICE: &str = "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.2 8.2h.8v.8h-.8zM11.6 11.6h.8v.8h-.8zM15 15h.8v.8h-.8z";
pub const THEME: &str = "M12 4a8 8 0 000 16 8 8 0 000-16v16M12 8l4-2.5M12 12l7-4.2M12 16l8-4.8";
pub const LINK: &str =
    "M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11";
pub const SAVE: &str = "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14";
pub const FOLDER: &str = "M4 18V6h5.5l2 2.5H20V18z";
pub const AWAY: &str = "M10 6H5v13h13v-5M13 4h7v7M20 4l-9 9";

#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}

/// A button that shows only an icon. Its label is its tooltip and its accessible name.
#[component]
pub fn IconButton(
    icon: &'static str,
    label: Text,
    #[prop(into)] press: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let label = words(label);
    view! {
        <button type="button" class="plain" title=label aria-label=label disabled=disabled on:click=move |_| press.run(())>
            <Icon path=icon />
        </button>
    }
}
