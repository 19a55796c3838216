//! Tells from its first bytes what kind of file this is, and names the kinds that are not read.

use super::dataset::Source;
use super::{ReadFailure, text, wkt};
use crate::formats::Problem;
use crate::words::{Text, say};

/// How much of a text is looked at, in characters.
const OPENING: usize = 400;

/// The first bytes of files that another program has to convert.
const OTHER_FORMATS: [(&[u8], &str); 9] = [
    (b"%PDF-", "PDF"),
    (b"\x1f\x8b", "gzip"),
    (b"PAR1", "Parquet"),
    (b"\x93NUMPY", "NumPy (.npy)"),
    (b"MATLAB 5.0", "MATLAB (.mat)"),
    (b"LASF", "LAS"),
    (b"glTF", "glTF"),
    (b"AC10", "DWG"),
    (b"fgb\x03", "FlatGeobuf"),
];

pub(super) fn refuse_binary(bytes: &[u8]) -> Result<(), ReadFailure> {
    let starts_with_any = |starts: &[&[u8]]| starts.iter().any(|start| bytes.starts_with(start));
    if starts_with_any(&[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"]) {
        return Err(Problem::Image.into());
    }
    if let Some(cause) = own_archive(bytes) {
        return Err(ReadFailure::worded(Problem::Workbook, cause.into()));
    }
    if starts_with_any(&[b"PK\x03\x04", b"\xd0\xcf\x11\xe0"]) {
        return Err(Problem::Workbook.into());
    }
    if starts_with_any(&[b"\0\0\x27\x0a", b"SQLite format"]) {
        return Err(Problem::GisFile.into());
    }
    // A table may begin with the name of a point such as PAR1, but then has no zero byte.
    let is_binary = bytes.starts_with(b"%PDF-") || bytes.iter().take(OPENING).any(|&byte| byte == 0);
    match OTHER_FORMATS.iter().find(|(start, _)| is_binary && bytes.starts_with(start)) {
        Some((_, name)) => Err(unsupported(name)),
        None => Ok(()),
    }
}

/// A zip that Tessellab saved is known by the name of its first file, which starts at byte 30.
fn own_archive(bytes: &[u8]) -> Option<Text> {
    let first_name = bytes.strip_prefix(b"PK\x03\x04")?.get(26..)?;
    let archives = [(&b"albedo.png"[..], text::OWN_MATERIAL), (b"dungeon.tmx", text::OWN_MAP)];
    archives.into_iter().find(|(name, _)| first_name.starts_with(name)).map(|(_, cause)| cause)
}

pub(super) fn unsupported(format: &str) -> ReadFailure {
    say!(text::UNSUPPORTED, format).into()
}

pub(super) fn source_of(content: &str) -> Result<Source, ReadFailure> {
    // GeoJSON text sequences put a record separator before each value.
    let content = content.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{1e}');
    let opening = &content[..content.char_indices().nth(OPENING).map_or(content.len(), |(at, _)| at)];
    let first_words: Vec<&str> = opening.split_whitespace().take(2).collect();
    // Most programs write `asset` first, and those that sort their keys `accessors`.
    let is_gltf = opening.contains("\"componentType\"")
        || (opening.contains("\"asset\"") && opening.contains("\"2.0\""));
    match (opening.as_bytes(), &first_words[..]) {
        _ if opening.contains('\0') => Err(say!(text::NOT_TEXT).into()),
        // A GLSL file has its version first.
        _ if opening.lines().take(2).any(|line| line.starts_with("// Made with Tessellab")) => {
            Err(say!(text::OWN_SHADER).into())
        }
        ([b'<', ..], _) if opening.contains("<title>Voronoi texture</title>") => {
            Err(say!(text::OWN_PAGE).into())
        }
        ([b'{', ..], _) if is_gltf => Err(unsupported("glTF")),
        ([b'[' | b'{', ..] | [b'/', b'/' | b'*', ..], _) => Ok(Source::Json),
        ([b'<', ..], _) => Ok(Source::Svg),
        (_, ["0", "SECTION"] | ["999", _]) if opening.contains("SECTION") => Err(unsupported("DXF")),
        (_, ["ply", "format"]) => Err(unsupported("PLY")),
        (_, ["ncols" | "NCOLS", _]) => Err(unsupported("ESRI ASCII grid")),
        _ if wkt::is_whole_file(content) => Ok(Source::Wkt),
        _ if is_source_code(opening) => Err(say!(text::SOURCE_CODE).into()),
        _ => Ok(Source::Table),
    }
}

/// Whether the text opens like `points = [`, `np.array([` or `(1, 2), (3, 4)`. Read as a table, such text
/// would lose the numbers that touch its brackets.
fn is_source_code(opening: &str) -> bool {
    let line: String =
        opening.lines().next().unwrap_or_default().chars().filter(|c| !c.is_whitespace()).collect();
    let after_name = line.trim_start_matches(|c: char| c.is_alphanumeric() || "_.".contains(c));
    let value = after_name.strip_prefix('=').or(after_name.strip_prefix("<-"));
    let is_assignment = value.is_some_and(|value| value.contains(['[', '{']) || value.contains("(c("));
    let is_tuples = line.starts_with("((") || (line.starts_with('(') && line.contains("),("));
    is_assignment || is_tuples || after_name.starts_with("([")
}
