use super::MAX_FILE_BYTES;
use crate::geometry::MAX_POINTS;
use crate::words::{Message, is_unsafe_to_quote, say, words};

/// Why some geometry could not be read.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    /// The file is larger than [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES).
    FileTooLarge,
    /// There are more than [`MAX_POINTS`](crate::geometry::MAX_POINTS) points.
    TooManyPoints,
    /// The file is a workbook, or some other archive.
    Workbook,
    /// The file is a shapefile or a GeoPackage.
    GisFile,
    /// The text is not SVG or WKT, though it begins like it. The library that read it says why.
    Malformed(&'static str, String),
    /// Brackets or elements are nested too deeply.
    TooDeep,
    /// The drawing has no closed shape.
    NoShapes,
    /// The file is an image.
    Image,
    /// Nothing in the file looks like a point.
    NoPoints,
    /// This stands where a coordinate should.
    NotANumber(String),
    /// This coordinate is too large.
    TooLarge(String),
    /// A point lacks its x or its y.
    MissingCoordinate,
    /// More than two columns hold numbers, and no header says which are x and y. Each has its place and a name.
    WhichColumns(Vec<(usize, String)>),
    /// A row has more cells than the header or the first row.
    ExtraCells,
    /// This number's decimal mark differs from that of an earlier one.
    MixedDecimals(String),
    /// The JSON stops before it is complete.
    CutShort,
    /// The text is not JSON.
    NotJson,
    /// The JSON is not a list of points, a list of rings, or an object with `points`.
    WrongShape,
    /// The edge at this index is not a pair of indices of points.
    BadEdge(usize),
    /// The triangles are not a list of triples of indices.
    BadTriangles,
}

/// A problem and its place.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    /// What is wrong.
    pub problem: Problem,
    /// The line and the column, from 1. In a table a column is a cell, and in JSON a character.
    pub place: Option<(usize, usize)>,
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None }
    }
}

/// Something that a reader had to decide or leave out.
#[derive(Clone, Debug, PartialEq)]
pub enum ReadWarning {
    /// On this line a number such as `1.234`, whose mark could group thousands, was read as a decimal.
    Doubtful(usize, String),
    /// This line, the last, adds up the others and is left out.
    Total(usize),
    /// Some letters of the names were not UTF-8.
    Garbled,
    /// The number of features that have no geometry.
    Shapeless(usize),
    /// A drawing's text and images are left out.
    NotOutlines,
    /// A drawing's background is left out.
    Background,
}

/// The start of a user's text, short enough to quote in a message, without control characters.
pub fn excerpt(text: &str) -> String {
    let mut characters =
        text.chars().map(|c| if is_unsafe_to_quote(c) { char::REPLACEMENT_CHARACTER } else { c });
    let start: String = characters.by_ref().take(40).collect();
    if characters.next().is_some() { start + "…" } else { start }
}

words! {
    AT_PLACE = "Line {0}, column {1}: {2}", "Satır {0}, sütun {1}: {2}";
    FILE_TOO_LARGE = "The file is larger than the limit of {0} MB.", "Dosya {0} MB sınırından büyük.";
    TOO_MANY = "There are more points than the limit of {0}.", "Nokta sayısı {0} sınırını aşıyor.";
    NO_POINTS = "No points were found. Give CSV with x and y on each row, or JSON such as [[0, 2], [4, 0]].",
        "Hiç nokta bulunamadı. Her satırında x ve y olan bir CSV ya da [[0, 2], [4, 0]] gibi bir JSON verin.";
    IMAGE = "This is an image, and holds no points. Only a PNG that Tessellab saved, and no editor has saved since, holds its settings.",
        "Bu bir resim; içinde nokta yok. Ayarlar yalnızca Tessellab’ın kaydettiği ve sonradan başka programda kaydedilmemiş bir PNG’de bulunur.";
    NOT_A_NUMBER = "“{0}” is not a number.", "“{0}” bir sayı değil.";
    TOO_LARGE = "{0} is too large: a coordinate is at most 1e60 in size.",
        "{0} çok büyük: bir koordinatın büyüklüğü en çok 1e60 olabilir.";
    MISSING = "A coordinate is missing: each point needs an x and a y.",
        "Bir koordinat eksik: her noktanın bir x ve bir y değeri olmalı.";
    WHICH_COLUMNS = "{0} columns hold numbers, and no header says which are x and y. Choose the two.",
        "{0} sütunda sayı var ve hangilerinin x ile y olduğunu söyleyen bir başlık yok. İkisini seçin.";
    WORKBOOK = "This is a workbook or an archive. In a spreadsheet, choose Save As and “CSV UTF-8”, or copy the cells and paste them. A zipped shapefile must be saved as GeoJSON.",
        "Bu bir çalışma kitabı ya da arşiv. Hesap tablosunda Farklı Kaydet’ten “CSV UTF-8”i seçin ya da hücreleri kopyalayıp yapıştırın. Sıkıştırılmış bir shapefile GeoJSON olarak kaydedilmeli.";
    GIS_FILE = "This is a shapefile or a GeoPackage. In your GIS, export the layer as GeoJSON.",
        "Bu bir shapefile ya da GeoPackage. CBS programınızda katmanı GeoJSON olarak dışa aktarın.";
    MALFORMED = "This is not valid {0}: {1}.", "Bu geçerli bir {0} değil: {1}.";
    TOO_DEEP = "The file is nested too deeply.", "Dosya çok derin iç içe geçmiş.";
    NO_SHAPES = "The drawing has no shape with any area. Text must be turned into paths first.",
        "Çizimde alanı olan bir şekil yok. Metinler önce yola dönüştürülmeli.";
    GARBLED = "Some letters of the names could not be read. Name the file’s encoding with --encoding or in the page’s preview (Turkish Excel writes windows-1254), or save it as “CSV UTF-8”.",
        "Adlardaki bazı harfler okunamadı. Dosyanın kodlamasını önizlemede ya da --encoding ile seçin (Türkçe Excel windows-1254 kullanır) veya dosyayı “CSV UTF-8” olarak kaydedin.";
    SHAPELESS = "{0} {0|feature has|features have} no geometry, and {0|is|are} left out.", "{0} nesnenin geometrisi yok; bunlar alınmadı.";
    NOT_OUTLINES = "The drawing’s text and images are left out. Turn them into paths to keep them.",
        "Çizimdeki metinler ve resimler alınmadı. Korumak için onları yola dönüştürün.";
    BACKGROUND = "A shape that covers the whole page was taken for its background, and is left out.",
        "Sayfanın tamamını kaplayan bir şekil arka plan sayıldı ve alınmadı.";
    EXTRA_CELLS = "This row has more numbers than the first. If they have decimal commas, separate them with semicolons.",
        "Bu satırda ilk satırdakinden çok sayı var. Ondalık virgül kullanıyorsanız sayıları noktalı virgülle ayırın.";
    MIXED = "“{0}” has a different decimal mark from the numbers before it. Use only points or only commas.",
        "“{0}” sayısının ondalık ayırıcısı öncekilerden farklı. Yalnızca nokta ya da yalnızca virgül kullanın.";
    CUT_SHORT = "The JSON stops before it is complete.", "JSON tamamlanmadan bitiyor.";
    NOT_JSON = "This is not valid JSON.", "Bu geçerli bir JSON değil.";
    WRONG_SHAPE = "Expected a list of [x, y] points, a list of rings of them, or an object with “points”.",
        "[x, y] noktalarından oluşan bir liste, böyle halkalardan oluşan bir liste ya da “points” içeren bir nesne bekleniyordu.";
    BAD_TRIANGLES = "Each triangle must be three indices of points, counted from 0, as in [[0, 1, 2], [0, 2, 3]].",
        "Her üçgen, [[0, 1, 2], [0, 2, 3]] örneğindeki gibi 0’dan başlayarak sayılan üç nokta sırasından oluşmalı.";
    BAD_EDGE = "Edge {0} must be two indices of points, counted from 0.",
        "{0}. kenar, 0’dan başlayarak sayılan iki nokta sırasından oluşmalı.";
    DOUBTFUL = "Line {0}: “{1}” was read as a decimal. If its mark groups thousands, save the file without grouping.",
        "Satır {0}: “{1}” ondalık sayı olarak okundu. İşaret binlikleri ayırıyorsa dosyayı binlik ayırıcı olmadan kaydedin.";
    TOTAL = "Line {0} adds up or averages the other rows, and is left out.",
        "Satır {0}, öbür satırların toplamı ya da ortalaması olduğu için alınmadı.";
}

impl Problem {
    /// The cause, in words.
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::TooManyPoints => say!(TOO_MANY, MAX_POINTS),
            Self::NotANumber(text) => say!(NOT_A_NUMBER, text.as_str()),
            Self::TooLarge(text) => say!(TOO_LARGE, text.as_str()),
            Self::MissingCoordinate => say!(MISSING),
            Self::BadTriangles => say!(BAD_TRIANGLES),
            Self::BadEdge(place) => say!(BAD_EDGE, place + 1),
            // Only a file can have the rest. The page's module reads none, and has no room for their words.
            _ if cfg!(feature = "web") && !cfg!(feature = "files") => say!(MISSING),
            Self::FileTooLarge => say!(FILE_TOO_LARGE, MAX_FILE_BYTES >> 20),
            Self::Image => say!(IMAGE),
            Self::NoPoints => say!(NO_POINTS),
            Self::WhichColumns(columns) => say!(WHICH_COLUMNS, columns.len()),
            Self::Workbook => say!(WORKBOOK),
            Self::GisFile => say!(GIS_FILE),
            Self::Malformed(format, why) => say!(MALFORMED, *format, why.as_str()),
            Self::TooDeep => say!(TOO_DEEP),
            Self::NoShapes => say!(NO_SHAPES),
            Self::ExtraCells => say!(EXTRA_CELLS),
            Self::MixedDecimals(text) => say!(MIXED, text.as_str()),
            Self::CutShort => say!(CUT_SHORT),
            Self::NotJson => say!(NOT_JSON),
            Self::WrongShape => say!(WRONG_SHAPE),
        }
    }
}

impl ReadError {
    /// The place and the cause, in words.
    pub(crate) fn message(&self) -> Message {
        at_place(self.place, self.problem.message())
    }
}

pub(super) fn at_place(place: Option<(usize, usize)>, cause: Message) -> Message {
    match place {
        Some((line, column)) => say!(AT_PLACE, line.to_string(), column.to_string(), cause),
        None => cause,
    }
}

impl From<ReadWarning> for Message {
    fn from(warning: ReadWarning) -> Self {
        match warning {
            ReadWarning::Doubtful(line, text) => say!(DOUBTFUL, line.to_string(), text),
            ReadWarning::Total(line) => say!(TOTAL, line.to_string()),
            ReadWarning::Garbled => say!(GARBLED),
            ReadWarning::Shapeless(count) => say!(SHAPELESS, count),
            ReadWarning::NotOutlines => say!(NOT_OUTLINES),
            ReadWarning::Background => say!(BACKGROUND),
        }
    }
}
