//! The page. It knows no tool by name: everything it shows follows from a tool's declaration. It decides
//! nothing either: it shows a session and feeds it events.

mod address;
mod alerts;
mod app;
mod browser;
mod deck;
mod files;
mod front;
mod gpu_helper;
mod gpu_module;
mod guide;
#[cfg(not(feature = "studio"))]
mod handover;
mod header;
mod helper;
mod host;
mod icons;
mod keys;
mod lesson;
mod live;
mod notes;
mod panel;
mod picture;
mod player;
mod preferences;
mod preview;
mod reactive;
mod share;
mod slides;
#[cfg(feature = "studio")]
mod studio;
mod text;
mod toolbar;
mod worker;

/// Shows the app in the document's body.
pub fn start() {
    console_error_panic_hook::set_once();
    if let Some(placeholder) = leptos::prelude::document().get_element_by_id("loading") {
        placeholder.remove();
    }
    #[cfg(feature = "studio")]
    leptos::mount::mount_to_body(app::App);
    #[cfg(not(feature = "studio"))]
    handover::mount(app::App);
}
