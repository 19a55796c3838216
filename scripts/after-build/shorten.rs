//! Makes the wasm modules compress better, by about 6 KB each.
//!
//! `wasm-bindgen` ends the name of each import with a hash, which is in both the module and its script and does not
//! compress. Numbering the hashes keeps the names distinct and their lengths as they are. The script also loses its
//! comments and its indentation, because Trunk's minifier cannot parse it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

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
    let mut numbers = HashMap::new();
    for word in script.split(|c: char| !c.is_ascii_alphanumeric() && c != '_') {
        let hash = word.strip_prefix("__wbg_").and_then(|name| name.rsplit('_').next());
        if let Some(hash) =
            hash.filter(|hash| hash.len() == HASH_LENGTH && u64::from_str_radix(hash, 16).is_ok())
        {
            let number = format!("{:0HASH_LENGTH$}", numbers.len());
            numbers.entry(hash.as_bytes()).or_insert(number);
        }
    }
    fs::write(script_path, renumbered(bare(&script).into_bytes(), &numbers))?;
    fs::write(module_path, renumbered(fs::read(module_path)?, &numbers))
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

fn renumbered(mut bytes: Vec<u8>, numbers: &HashMap<&[u8], String>) -> Vec<u8> {
    for start in 1..=bytes.len().saturating_sub(HASH_LENGTH) {
        let place = start..start + HASH_LENGTH;
        if let Some(number) = (bytes[start - 1] == b'_').then(|| numbers.get(&bytes[place.clone()])).flatten()
        {
            bytes[place].copy_from_slice(number.as_bytes());
        }
    }
    bytes
}
