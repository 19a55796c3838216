//! Where a lecture comes from: a file on this site, or the draft and the images that the browser keeps.

use std::cell::RefCell;
use std::collections::HashMap;

use leptos::prelude::*;
use percent_encoding::percent_decode_str;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, Url};

use super::text;
use crate::course::lecture::{Context, Lecture, MAX_LENGTH, of_cards};
use crate::formats::excerpt;
use crate::session::drafts::{Draft, Version};
use crate::tools::find;
use crate::ui::browser::{asset, bundled, fetch_text, import_script, page};
use crate::ui::preferences::Preferences;
use crate::ui::reactive::{Memo, effect};
use crate::ui::studio::storage::storage;
use crate::words::{Message, say};

/// The key of the address of the file that the draft was copied from, beside which its images still are.
const ORIGINAL: &str = "lecture.original";
/// In a lecture that is saved as one file, this comes before the path of each image.
const BUNDLED_IMAGES: &str = "image:";
const SHIPPED: [&str; 2] = ["geometry", "textures"];

#[wasm_bindgen]
extern "C" {
    /// `public/lectures/images.js`.
    type ImageStore;
    #[wasm_bindgen(method, js_name = keptImages)]
    fn kept_images(this: &ImageStore) -> js_sys::Promise;
    #[wasm_bindgen(method, js_name = keepImage)]
    fn keep_image(this: &ImageStore, file: &File) -> js_sys::Promise;
}

async fn ask_image_store(ask: impl FnOnce(&ImageStore) -> js_sys::Promise) -> Result<JsValue, JsValue> {
    let store = JsFuture::from(import_script(&asset("lectures/images.js"))).await?;
    JsFuture::from(ask(store.unchecked_ref())).await
}

/// The address of a path, if it is on this site.
fn on_this_site(path: &str, base: &str) -> Option<String> {
    let url = Url::new_with_base(path, base).ok()?;
    (url.protocol().starts_with("http") && Ok(url.origin()) == window().location().origin())
        .then(|| url.href())
}

/// A dropped image is known by its name alone, whatever folder the text gives it.
pub fn file_name(path: &str) -> String {
    percent_decode_str(path.rsplit(['/', '\\']).next().unwrap_or(path)).decode_utf8_lossy().into_owned()
}

/// The first path that a lecture gives for each dropped image.
#[derive(Default)]
struct DroppedPaths(RefCell<HashMap<String, String>>);

impl DroppedPaths {
    /// Refuses the same name in a second folder, which would silently show the first folder's image.
    fn claim(&self, path: &str) -> Result<(), Message> {
        fn folders(path: &str) -> Vec<&str> {
            path.rsplit(['/', '\\']).skip(1).filter(|&folder| folder != ".").collect()
        }
        let mut paths = self.0.borrow_mut();
        let first = paths.entry(file_name(path)).or_insert_with(|| path.to_owned());
        if folders(first) == folders(path) {
            Ok(())
        } else {
            Err(say!(text::SAME_NAME, excerpt(path), excerpt(first)))
        }
    }
}

fn is_image(file: &File) -> bool {
    file.type_().starts_with("image/")
}

#[derive(Clone, Copy)]
pub struct Source {
    /// Where the file is, unless the lecture is the draft.
    address: Memo<Option<Result<String, Message>>>,
    pub draft: RwSignal<Draft, LocalStorage>,
    /// The Markdown, or why there is none. It is nothing until it has come.
    pub text: Memo<Option<Result<String, Message>>>,
    pub lecture: Memo<Lecture>,
    /// What went wrong with a file that was given.
    pub errors: RwSignal<Vec<Message>>,
    /// The address of each dropped image. There are none until the kept ones have been read.
    images: RwSignal<Option<HashMap<String, String>>>,
    /// The address of each image that the lecture shows, by the name that it would have in a single file.
    pub shown_images: StoredValue<HashMap<String, String>>,
}

impl Source {
    /// `path` is that of the link, if it has one.
    pub fn new(path: Memo<Option<String>>) -> Self {
        let preferences = Preferences::get();
        let language = preferences.language;
        let start = move || text::START.get(language.get()).to_owned();
        let draft = RwSignal::new_local(Draft::open(storage(), "lecture".into(), untrack(start)));
        effect(move || draft.write().set_start(start()));
        let tool = Memo::new(move |_| Some(find(&path.get()?)?.id));
        let address = Memo::new(move |_| {
            let path = path.get()?;
            let code = language.get().code();
            let file = match tool.get() {
                Some(id) => format!("course/{code}/{id}.txt"),
                None if SHIPPED.contains(&&path[..]) => format!("lectures/{code}/{path}.md"),
                None => path.clone(),
            };
            Some(
                bundled(&file)
                    .or_else(|| on_this_site(&file, &page()))
                    .ok_or(say!(text::OTHER_HOST, excerpt(&path))),
            )
        });
        let files = Files::default();
        let images = RwSignal::new(None::<HashMap<String, String>>);
        let text = Memo::new(move |_| match address.get() {
            None => images.read().is_some().then(|| Ok(draft.read().code().to_owned())),
            Some(Err(refusal)) => Some(Err(refusal)),
            Some(Ok(address)) => {
                let text = Some(files.get(&address)?).filter(|text| !text.is_empty());
                let text = text.map(|text| tool.get().map(|id| of_cards(id, &text)).unwrap_or(text));
                Some(text.ok_or_else(|| say!(text::NOT_FOUND, excerpt(&path.get().unwrap_or_default()))))
            }
        });
        let shown_images = StoredValue::new(HashMap::new());
        let lecture = Memo::new(move |_| {
            let Some(Ok(file)) = &*text.read() else { return Lecture::default() };
            let base = address.get().and_then(Result::ok);
            let dropped_paths = DroppedPaths::default();
            let beside_file = |path: &str| match &base {
                Some(base) => on_this_site(path, base).map(Ok),
                None => match images.read().as_ref()?.get(&file_name(path)) {
                    Some(dropped) => Some(dropped_paths.claim(path).map(|()| dropped.clone())),
                    None => on_this_site(path, &storage().read(ORIGINAL)?).map(Ok),
                },
            };
            shown_images.write_value().clear();
            let image = |path: &str| {
                let name = format!("{BUNDLED_IMAGES}{path}");
                let found = bundled(&name).map(Ok).or_else(|| beside_file(path));
                let address = found.ok_or_else(|| say!(text::NO_IMAGE, excerpt(path)))??;
                shown_images.write_value().insert(name, address.clone());
                Ok(address)
            };
            let front = preferences.link_to(None);
            let carried = front.split_once('?').unwrap_or_default().1;
            let context = Context {
                language: language.get(),
                carried,
                course_files: &files.texts.read(),
                image: &image,
            };
            Lecture::read(file, &context)
        });
        effect(move || address.get().and_then(Result::ok).map(|address| files.fetch(address)));
        effect(move || lecture.read().missing_files.iter().for_each(|path| files.fetch(path.clone())));
        let source =
            Self { address, draft, text, lecture, errors: RwSignal::default(), images, shown_images };
        spawn_local(async move {
            let kept =
                ask_image_store(ImageStore::kept_images).await.map(JsCast::unchecked_into::<js_sys::Array>);
            source.show_images(kept.unwrap_or_default().iter().map(JsCast::unchecked_into));
        });
        source
    }

    pub fn is_loading(self) -> bool {
        self.text.read().is_none() || !self.lecture.read().missing_files.is_empty()
    }

    /// Makes a lecture from a file the draft, and sets the old draft aside.
    pub fn copy_to_draft(self) {
        if let (Some(Ok(address)), Some(Ok(text))) = (self.address.get_untracked(), self.text.get_untracked())
        {
            self.replace_draft(&text, &address);
        }
    }

    fn replace_draft(self, markdown: &str, original: &str) {
        storage().write(ORIGINAL, original);
        self.draft.try_update(|draft| draft.replace(Version::free(markdown.replace("\r\n", "\n"))));
    }

    fn show_images(self, files: impl IntoIterator<Item = File>) {
        let addresses = files
            .into_iter()
            .filter_map(|file| Some((file.name(), Url::create_object_url_with_blob(&file).ok()?)));
        self.images.try_update(|images| images.get_or_insert_default().extend(addresses));
    }

    /// Takes images, and a lecture in place of the draft, which is set aside.
    pub fn open_files(self, files: Vec<File>) {
        let (mut files, mut texts): (Vec<_>, Vec<_>) = files.into_iter().partition(is_image);
        texts.sort_by_key(|file| !file.name().to_lowercase().ends_with(".md"));
        self.errors
            .set(texts.iter().skip(1).map(|file| say!(text::ONE_LECTURE, excerpt(&file.name()))).collect());
        files.extend(texts.into_iter().next());
        spawn_local(async move {
            for file in files {
                let error =
                    if is_image(&file) { self.open_image(file).await } else { self.open_text(file).await };
                self.errors.try_update(|errors| errors.extend(error));
            }
        });
    }

    async fn open_image(self, file: File) -> Option<Message> {
        let outcome = ask_image_store(|store| store.keep_image(&file)).await;
        self.show_images([file.clone()]);
        outcome.err().map(|_| say!(text::IMAGE_NOT_KEPT, excerpt(&file.name())))
    }

    async fn open_text(self, file: File) -> Option<Message> {
        const MAX_BYTES: f64 = 4.0 * MAX_LENGTH as f64;
        let name = excerpt(&file.name());
        let read = if file.size() <= MAX_BYTES { JsFuture::from(file.text()).await.ok() } else { None };
        let Some(markdown) = read.and_then(|text| text.as_string()).filter(|text| !text.contains('\0'))
        else {
            return Some(say!(text::NOT_A_LECTURE, name, MAX_LENGTH));
        };
        self.replace_draft(&markdown, "");
        markdown.contains(char::REPLACEMENT_CHARACTER).then(|| say!(text::NOT_UTF8, name))
    }
}

/// Files of this site, each fetched once. One that cannot be had is empty.
#[derive(Clone, Copy, Default)]
struct Files {
    texts: RwSignal<HashMap<String, String>>,
    asked_for: StoredValue<Vec<String>>,
}

impl Files {
    fn get(self, address: &str) -> Option<String> {
        self.texts.read().get(address).cloned()
    }

    fn fetch(self, address: String) {
        if !self.asked_for.read_value().contains(&address) {
            self.asked_for.write_value().push(address.clone());
            spawn_local(async move {
                let text = fetch_text(&address).await.unwrap_or_default();
                self.texts.try_update(|texts| texts.insert(address, text));
            });
        }
    }
}
