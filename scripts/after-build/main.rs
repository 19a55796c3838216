//! Finishes a build, given its folder and its profile. Trunk compiles and runs this.

mod offline;
mod python;
mod shorten;

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The names of the build's files, from which the app makes a copy of itself.
const LIST: &str = "files.json";

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, folder, profile] = &arguments[..] else { panic!("usage: after-build FOLDER PROFILE") };
    let folder = Path::new(folder);
    python::copy_into(folder)?;
    let mut files = vec![folder.join(LIST)];
    list_files(folder, &mut files)?;
    files.sort();
    files.dedup();
    let name =
        |path: &PathBuf| path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/");
    let names: Vec<String> = files.iter().map(name).collect();
    fs::write(folder.join(LIST), format!("{names:?}"))?;
    if profile == "release" {
        shorten::shorten_all(&files)?;
        offline::describe_build(folder, &names)?;
    }
    Ok(())
}

fn list_files(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { list_files(&path, files)? } else { files.push(path) }
    }
    Ok(())
}
