//! The app and its contents as a single HTML file, or as a SCORM package that holds that file.

use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Blob;

use super::files::save_bytes;
use crate::course::scorm;
use crate::formats::excerpt;
use crate::ui::browser::{asset, bundled, download, fetch_text, import_script};
use crate::ui::preferences::words;
use crate::words::{Message, say, words};

words! {
    ONE_FILE = "Save as one file", "Tek dosya olarak kaydet";
    SCORM = "Save as SCORM", "SCORM olarak kaydet";
    NOT_PACKED = "Nothing was saved, because “{0}” could not be downloaded.", "“{0}” indirilemediği için hiçbir şey kaydedilmedi.";
}

#[wasm_bindgen]
extern "C" {
    /// `public/one-file.js`.
    type Packer;
    #[wasm_bindgen(method, js_name = oneFile)]
    fn one_file(this: &Packer, contents: &Object) -> Promise;
}

pub struct Contents {
    /// The name of the saved file, without its extension.
    pub name: &'static str,
    pub title: String,
    /// What it opens on, from its `#`.
    pub link: String,
    /// More files: the name that the app will ask for, and where each is now.
    pub files: Vec<(String, String)>,
    pub has_python: bool,
    /// How many quizzes its slides have, which a lecture's score is a part of.
    pub quizzes: usize,
}

async fn save(contents: Contents, is_scorm: bool) -> Result<(), JsValue> {
    const BRIDGE: &str = "scorm.js";
    let mut script = String::new();
    if is_scorm {
        let bridge = fetch_text(&asset(BRIDGE)).await.ok_or(js_sys::Error::new(BRIDGE))?;
        script = format!("{bridge}\nconnect({:?}, {});", contents.link.replace('<', "%3C"), contents.quizzes);
    }
    let files: Array =
        contents.files.iter().map(|(name, address)| Array::of2(&name.into(), &address.into())).collect();
    let fields: [(&str, JsValue); 5] = [
        ("title", contents.title.as_str().into()),
        ("link", contents.link.into()),
        ("files", files.into()),
        ("hasPython", contents.has_python.into()),
        ("script", script.into()),
    ];
    let options = Object::new();
    for (name, value) in fields {
        Reflect::set(&options, &name.into(), &value)?;
    }
    let packer: Packer = JsFuture::from(import_script(&asset("one-file.js"))).await?.unchecked_into();
    let page: Blob = JsFuture::from(packer.one_file(&options)).await?.unchecked_into();
    if is_scorm {
        let page = Uint8Array::new(&JsFuture::from(page.array_buffer()).await?).to_vec();
        let package =
            scorm::package(&contents.title, page).map_err(|error| js_sys::Error::new(&error.to_string()))?;
        save_bytes(&package, "application/zip", &format!("{}-scorm.zip", contents.name));
    } else {
        download(&page, &format!("{}.html", contents.name));
    }
    Ok(())
}

/// The two buttons. `contents` is told whether they are for SCORM. A page that is itself one file has neither.
#[component]
pub fn PackageButtons(
    contents: impl Fn(bool) -> Contents + Copy + Send + 'static,
    errors: RwSignal<Vec<Message>>,
) -> impl IntoView {
    let is_saving = RwSignal::new(false);
    let press = move |is_scorm: bool| {
        let contents = contents(is_scorm);
        is_saving.set(true);
        spawn_local(async move {
            if let Err(error) = save(contents, is_scorm).await {
                let cause = error.dyn_ref::<js_sys::Error>().map(|error| String::from(error.message()));
                let name = cause.unwrap_or_default().rsplit('/').next().map(excerpt).unwrap_or_default();
                errors.try_set(vec![say!(NOT_PACKED, name)]);
            }
            is_saving.try_set(false);
        });
    };
    bundled("studio.js").is_none().then(|| {
        view! {
            <button disabled=is_saving on:click=move |_| press(false)>{words(ONE_FILE)}</button>
            <button disabled=is_saving on:click=move |_| press(true)>{words(SCORM)}</button>
        }
    })
}
