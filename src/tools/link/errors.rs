//! What is wrong with a link or a flag, in words. They are here because one of them lists the catalogue.

use crate::kit::spelling::written;
use crate::kit::{Error, Kind, MAX_SEED, Setting};
use crate::noise::MAX_STOPS;
use crate::tools::catalogue;
use crate::words::{Message, say, words};

words! {
    UNKNOWN_TOOL = "There is no tool called “{0}”. The tools are: {1}.", "“{0}” adında bir araç yok. Araçlar: {1}.";
    UNKNOWN_SETTING = "This tool has no setting called “{0}”.", "Bu aracın “{0}” adında bir ayarı yok.";
    BAD_VALUE = "“{0}” cannot be “{1}”. It takes {2}.", "“{0}” için “{1}” geçersiz. Beklenen: {2}.";
    ONE_OF = "one of: {0}", "şunlardan biri: {0}";
    A_WHOLE = "a whole number from {0} to {1}", "{0} ile {1} arasında bir tam sayı";
    A_NUMBER = "a number from {0} to {1}", "{0} ile {1} arasında bir sayı";
    A_SEED = "any text of up to {0} characters", "en çok {0} karakterlik bir metin";
    A_POINT = "two numbers, x,y", "x,y biçiminde iki sayı";
    A_BOX = "four numbers, xmin,ymin,xmax,ymax, each maximum clearly above its minimum",
        "xmin,ymin,xmax,ymax biçiminde dört sayı; her üst sınır alt sınırından belirgin biçimde büyük olmalı";
    ONE_WHOLE = "one whole number", "tek bir tam sayı";
    A_LIST = "up to {0} whole numbers with commas between them", "virgülle ayrılmış en çok {0} tam sayı";
    A_COLOUR = "six hexadecimal digits, such as 8a7f70", "8a7f70 gibi altı onaltılık basamak";
    A_RAMP = "2 to {0} stops such as 0:000000;1:ffffff", "0:000000;1:ffffff biçiminde 2 ile {0} arasında durak";
    BAD_POINT = "Point {0} of the link is “{1}”. It should be x,y, each at most 1e60 in size.",
        "Bağlantıdaki {0}. nokta “{1}”. Nokta x,y biçiminde, her sayının büyüklüğü en çok 1e60 olmalı.";
    NEWER = "This link is of version {0}, which is newer than this Tessellab. It may look different here.",
        "Bu bağlantının sürümü ({0}) bu Tessellab’dan daha yeni. Burada farklı görünebilir.";
    A_POSITION = "a position such as 1,2.5,0", "x,y,z biçiminde bir konum (örneğin 1,2,0)";
    NEEDS_FILE = "This link needs its file again: no link can hold a photo, a heightmap, a mesh or a saved map. Open that file.",
        "Bu bağlantı, dosyasını yeniden istiyor: fotoğraf, yükseklik haritası, ağ ya da kayıtlı harita bağlantıya sığmaz. O dosyayı açın.";
    LEFT_OUT = "This link was made from more points than a link can hold. Open their file again.",
        "Bu bağlantı, bir bağlantıya sığmayacak kadar çok noktadan oluşturulmuş. Noktaların dosyasını yeniden açın.";
}

impl Error {
    /// The cause and the place, in words.
    pub fn message(&self) -> Message {
        match self {
            Self::UnknownTool(id) => {
                say!(
                    UNKNOWN_TOOL,
                    id.as_str(),
                    catalogue::tools().map(|tool| tool.id).collect::<Vec<_>>().join(", ")
                )
            }
            Self::UnknownSetting(name) => say!(UNKNOWN_SETTING, name.as_str()),
            Self::BadValue(setting, text) => say!(BAD_VALUE, setting.name, text.as_str(), setting.expects()),
            Self::BadKey(key, text, allowed) => say!(BAD_VALUE, *key, text.as_str(), say!(ONE_OF, *allowed)),
            Self::BadPoint(number, text) => say!(BAD_POINT, *number, text.as_str()),
            Self::NewerVersion(version) => say!(NEWER, version.to_string()),
            Self::GeometryLeftOut => say!(LEFT_OUT),
            Self::Read(error) => error.message(),
            Self::Refused(reason) => reason.clone(),
        }
    }
}

/// The page knows a setting by its label.
#[cfg(any(feature = "browser", test))]
impl Error {
    /// For a value that was typed in a control.
    pub(crate) fn message_for_control(&self) -> Message {
        let Self::BadValue(setting, text) = self else { return self.message() };
        say!(BAD_VALUE, setting.label, text.as_str(), setting.expects())
    }

    /// For a link, whose key is named too, so that it can be mended.
    pub(crate) fn message_for_link(&self) -> Message {
        let Self::BadValue(setting, _) = self else { return self.message() };
        words!(UNDER_LABEL = "{0}: {1}", "{0}: {1}";);
        say!(UNDER_LABEL, setting.label, self.message())
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}

impl Setting {
    /// The values that the setting takes, in words.
    pub fn expects(&self) -> Message {
        match self.kind {
            Kind::Switch => say!(ONE_OF, "true, false"),
            Kind::Number { range: [least, most], whole: true, .. } => {
                say!(A_WHOLE, least as usize, most as usize)
            }
            Kind::Number { range: [least, most], .. } => say!(A_NUMBER, written(least), written(most)),
            Kind::Choice([]) => say!(A_POSITION),
            Kind::Choice(_) | Kind::Preset(_) => {
                say!(ONE_OF, self.choices().iter().map(|choice| choice.0).collect::<Vec<_>>().join(", "))
            }
            Kind::Seed => say!(A_SEED, MAX_SEED),
            Kind::Point => say!(A_POINT),
            Kind::Bounds => say!(A_BOX),
            Kind::List(1) => say!(ONE_WHOLE),
            Kind::List(most) => say!(A_LIST, most),
            Kind::Colour => say!(A_COLOUR),
            Kind::Ramp => say!(A_RAMP, MAX_STOPS),
        }
    }
}

/// What is wrong with a link that was made from a file of which it holds nothing.
pub(super) fn needs_file() -> Error {
    Error::Refused(NEEDS_FILE.into())
}
