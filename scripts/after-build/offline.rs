//! Tells the service worker which files make up the build, and gives the build a version that changes with any of them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

const SCRIPT: &str = "service-worker.js";
const PLACEHOLDER: &str = r#"{ version: "", files: [] }"#;

pub fn describe_build(folder: &Path, files: &[PathBuf]) -> io::Result<()> {
    let mut digest = DefaultHasher::new();
    let mut names = Vec::new();
    for path in files {
        fs::read(path)?.hash(&mut digest);
        let name = path.strip_prefix(folder).map_err(io::Error::other)?.to_string_lossy().replace('\\', "/");
        names.extend((name != SCRIPT).then_some(name));
    }
    let script = fs::read_to_string(folder.join(SCRIPT))?;
    if !script.contains(PLACEHOLDER) {
        return Err(io::Error::other(format!("{SCRIPT} has no {PLACEHOLDER}")));
    }
    let build = format!(r#"{{ version: "{:016x}", files: {names:?} }}"#, digest.finish());
    fs::write(folder.join(SCRIPT), script.replacen(PLACEHOLDER, &build, 1))
}
