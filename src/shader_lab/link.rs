//! The lab's links: `#/shader?v=1&stage=warp&u.scale=9&code=…`, with the code deflated and in Base64 for URLs.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::MAX_CODE;
use super::stages::STAGES;
use crate::formats::excerpt;
use crate::kit::Error;
use crate::kit::spelling::joined;
use crate::tools::link::{self, Display, VERSION};
use crate::words::{Message, say, words};

words! {
    NO_SUCH_STAGE = "The link names the stage “{0}”, which the course does not have.",
        "Bağlantıdaki “{0}” aşaması bu derste yok.";
    DAMAGED = "The code in this link is damaged or too long. The link may have been cut short on its way.",
        "Bu bağlantıdaki kod bozuk ya da çok uzun. Bağlantı yolda kesilmiş olabilir.";
    NOT_NUMBERS = "The link’s “{0}” is not a list of numbers, and was left out.",
        "Bağlantıdaki “{0}” bir sayı listesi değil; kullanılmadı.";
    UNKNOWN_KEY = "The shader lab has no setting “{0}”.", "Gölgelendirici laboratuvarında “{0}” diye bir ayar yok.";
}

/// The keys that say how any page is shown.
const DISPLAY_KEYS: [&str; 7] = ["v", "lang", "theme", "embed", "panel", "autoplay", "locked"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LabLink {
    /// A place in [`STAGES`].
    pub stage: Option<usize>,
    /// The code, unless it is what the stage begins with.
    pub code: Option<String>,
    pub values: BTreeMap<String, Vec<f64>>,
}

/// What a link says, and the parts of it that could not be used.
pub fn read(fragment: &str) -> (LabLink, Vec<Message>) {
    let query = fragment.split_once('?').unwrap_or_default().1;
    let mut link = LabLink::default();
    let mut errors: Vec<_> = link::read(&format!("#/?{query}")).errors.iter().map(Error::message).collect();
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        let [key, value] = [key, value].map(|text| percent_decode_str(text).decode_utf8_lossy());
        errors.extend(link.apply(&key, &value).err());
    }
    (link, errors)
}

impl LabLink {
    fn apply(&mut self, key: &str, value: &str) -> Result<(), Message> {
        match (key, key.strip_prefix("u.")) {
            ("stage", _) => {
                let stage = STAGES.iter().position(|stage| stage.id == value);
                self.stage = Some(stage.ok_or_else(|| say!(NO_SUCH_STAGE, excerpt(value)))?);
            }
            ("code", _) => self.code = Some(inflated(value).ok_or(DAMAGED)?),
            (_, Some(name)) => {
                let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
                let numbers: Option<_> = value.split(',').map(number).collect();
                self.values.insert(name.into(), numbers.ok_or_else(|| say!(NOT_NUMBERS, excerpt(key)))?);
            }
            _ if DISPLAY_KEYS.contains(&key) => {}
            _ => return Err(say!(UNKNOWN_KEY, excerpt(key))),
        }
        Ok(())
    }

    /// The link from its `#`. The code comes last, so a link that is cut short is found out by its checksum.
    pub fn write(&self, display: Display) -> String {
        let mut pairs = vec![format!("v={VERSION}")];
        pairs.extend(self.stage.map(|stage| format!("stage={}", STAGES[stage].id)));
        for (name, numbers) in &self.values {
            pairs.push(format!("u.{}={}", utf8_percent_encode(name, NON_ALPHANUMERIC), joined(numbers)));
        }
        let shown = link::write(None, display.carried(), link::MAX_LENGTH).unwrap_or_default();
        pairs.extend(shown.split_once('?').map(|(_, keys)| keys.to_owned()));
        if let Some(code) = &self.code {
            let deflated = miniz_oxide::deflate::compress_to_vec_zlib(code.as_bytes(), 9);
            pairs.push(format!("code={}", BASE64_URL_SAFE_NO_PAD.encode(deflated)));
        }
        format!("#/shader?{}", pairs.join("&"))
    }
}

fn inflated(text: &str) -> Option<String> {
    let deflated = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&deflated, MAX_CODE).ok()?;
    Some(with_plain_line_ends(&String::from_utf8(bytes).ok()?))
}

/// Code as a text area holds it.
pub fn with_plain_line_ends(code: &str) -> String {
    code.replace("\r\n", "\n").replace('\r', "\n")
}
