//! Makes the wasm modules that Trunk has built in a folder compress better, by about 6 KB each.
//!
//! `wasm-bindgen` ends the name of each import with a hash, which is in both the module and its script and does not
//! compress. Numbering the hashes keeps the names distinct and their lengths as they are. The script also loses its
//! comments and its indentation, because Trunk's minifier cannot parse it.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

const HASH_LENGTH: usize = 16;

fn main() -> io::Result<()> {
    let folder = std::env::args().nth(1).expect("usage: shorten FOLDER");
    shorten_all(Path::new(&folder))
}

fn shorten_all(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            shorten_all(&path)?;
        } else if let Some(stem) = path.to_str().and_then(|path| path.strip_suffix("_bg.wasm")) {
            shorten(&path, Path::new(&format!("{stem}.js")))?;
        }
    }
    Ok(())
}

fn shorten(module_path: &Path, script_path: &Path) -> io::Result<()> {
    let script = fs::read_to_string(script_path)?;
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
    let is_code = |line: &&str| {
        !line.is_empty() && !["//", "/*", "* ", "*/"].iter().any(|start| line.starts_with(start))
    };
    let lines: Vec<&str> =
        script.lines().map(str::trim).filter(is_code).filter(|&line| line != "*").collect();
    fs::write(script_path, renumbered(lines.join("\n").into_bytes(), &numbers))?;
    fs::write(module_path, renumbered(fs::read(module_path)?, &numbers))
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
