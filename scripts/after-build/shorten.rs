//! Makes the wasm modules compress better, by about 8 KB each.
//!
//! `wasm-bindgen` gives each import a name that ends in a hash. The name is in both the module and its script, and does not
//! compress. A number, padded to the same length, does. The script also loses its comments and its indentation, because
//! Trunk's minifier cannot parse it.

use std::path::{Path, PathBuf};
use std::{fs, io};

const PREFIX: &str = "__wbg_";
const HASH_LENGTH: usize = 16;

/// Shortens each module among some files.
pub fn shorten_all(files: &[PathBuf]) -> io::Result<()> {
    for path in files {
        if let Some(stem) = path.to_str().and_then(|path| path.strip_suffix("_bg.wasm")) {
            shorten(path, Path::new(&format!("{stem}.js")))?;
        } else if path.ends_with("lib/tessellab.js") {
            // It counts towards the library's download, and its types hold its documentation.
            fs::write(path, bare(&fs::read_to_string(path)?))?;
        }
    }
    Ok(())
}

fn shorten(module_path: &Path, script_path: &Path) -> io::Result<()> {
    let script = without_streams(&fs::read_to_string(script_path)?);
    let mut imports = Vec::new();
    for word in script.split(|c: char| !c.is_ascii_alphanumeric() && c != '_') {
        let hash = word.strip_prefix(PREFIX).and_then(|name| name.rsplit('_').next());
        let is_import =
            hash.is_some_and(|hash| hash.len() == HASH_LENGTH && u64::from_str_radix(hash, 16).is_ok());
        if is_import && !imports.contains(&word) {
            imports.push(word);
        }
    }
    fs::write(script_path, numbered(bare(&script).into_bytes(), &imports))?;
    fs::write(module_path, numbered(fs::read(module_path)?, &imports))
}

/// A script with no comments and no indentation.
fn bare(script: &str) -> String {
    let is_code = |line: &&str| {
        !["", "*"].contains(line) && !["//", "/*", "* ", "*/"].iter().any(|start| line.starts_with(start))
    };
    script.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// Leptos brings in `wasm-streams` for its server functions, whose classes are exported though nothing uses them.
fn without_streams(script: &str) -> String {
    let mut is_in_class = false;
    let is_kept = |line: &&str| {
        let was_in_class = is_in_class || line.starts_with("export class IntoUnderlying");
        is_in_class = was_in_class && *line != "}";
        !was_in_class && !line.starts_with("if (Symbol.dispose) IntoUnderlying")
    };
    script.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}

/// Replaces each import's name by its place in the list. Nothing moves, so a module stays valid.
fn numbered(mut bytes: Vec<u8>, imports: &[&str]) -> Vec<u8> {
    for start in 0..bytes.len() {
        let rest = &mut bytes[start..];
        if rest.starts_with(PREFIX.as_bytes())
            && let Some(number) = imports.iter().position(|name| rest.starts_with(name.as_bytes()))
        {
            let length = imports[number].len();
            rest[..length].copy_from_slice(format!("{number:_>length$}").as_bytes());
        }
    }
    bytes
}
