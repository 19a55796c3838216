//! Files that are not features of the plane: photos, heightmaps and meshes.

mod grid;
mod image;
mod mesh;
mod scene;
mod text;

use super::{Fitted, Notice, ReadFailure};
use crate::formats::{Content, Extras, Input, MAX_FILE_BYTES, Packed, Problem, Wanted};
use crate::words::Message;

/// What a file holds, a sentence on it, and what was guessed or left out.
struct Media {
    content: Content,
    summary: Message,
    notices: Vec<Message>,
}

/// Reads a file, unless it is one for the readers of features.
pub(super) fn read(bytes: &[u8], wanted: Wanted) -> Option<Result<Fitted, ReadFailure>> {
    let media = match wanted {
        _ if bytes.len() > MAX_FILE_BYTES => Err(Problem::FileTooLarge.into()),
        Wanted::Photo => image::photo(bytes),
        Wanted::Solid => mesh::read(bytes),
        Wanted::Heights if image::is_image(bytes) => image::heightmap(bytes),
        Wanted::Heights if matches!(bytes, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..]) => {
            Err(Message::from(text::TIFF).into())
        }
        Wanted::Heights if grid::is_grid(bytes) => grid::read(bytes),
        _ => return None,
    };
    Some(media.map(|Media { content, summary, notices }| Fitted {
        suggestions: if let Content::Grid(heights) = &content {
            grid::suggestions(heights)
        } else {
            String::new()
        },
        input: Input::default(),
        crs: None,
        summary,
        notices: notices.into_iter().map(Notice::from).collect(),
        extras: Extras { packed: Some(Packed::of(&content)), ..Extras::default() },
    }))
}

/// What a file is most likely meant as, if it is one of these.
#[cfg(any(feature = "worker", test))]
pub(crate) fn meant_as(bytes: &[u8]) -> Option<Wanted> {
    if grid::is_grid(bytes) || image::is_wide_grey(bytes) {
        Some(Wanted::Heights)
    } else if image::is_image(bytes) {
        Some(Wanted::Photo)
    } else {
        mesh::format_of(bytes).map(|_| Wanted::Solid)
    }
}
