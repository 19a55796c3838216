//! Tells the service worker which files make up the build, and gives the build a version that changes with any of them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

use crate::python;

const SCRIPT: &str = "service-worker.js";
const PLACEHOLDER: &str = r#"{ version: "", files: [] }"#;

pub fn describe_build(folder: &Path, names: &[String]) -> io::Result<()> {
    let mut digest = DefaultHasher::new();
    for name in names {
        fs::read(folder.join(name))?.hash(&mut digest);
    }
    // Python is stored only when it is first used.
    let is_stored = |name: &&String| *name != SCRIPT && !Path::new(name).starts_with(python::FOLDER);
    let names: Vec<&String> = names.iter().filter(is_stored).collect();
    let script = fs::read_to_string(folder.join(SCRIPT))?;
    if !script.contains(PLACEHOLDER) {
        return Err(io::Error::other(format!("{SCRIPT} has no {PLACEHOLDER}")));
    }
    let build = format!(r#"{{ version: "{:016x}", files: {names:?} }}"#, digest.finish());
    fs::write(folder.join(SCRIPT), script.replacen(PLACEHOLDER, &build, 1))
}
