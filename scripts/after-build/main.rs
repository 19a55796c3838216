//! Finishes a release build in the folder that it is given. Trunk compiles and runs this.

mod offline;
mod shorten;

use std::path::{Path, PathBuf};
use std::{fs, io};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(std::env::args().nth(1).expect("usage: after-build FOLDER"));
    let mut files = Vec::new();
    list_files(&folder, &mut files)?;
    files.sort();
    shorten::shorten_all(&files)?;
    offline::describe_build(&folder, &files)
}

fn list_files(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { list_files(&path, files)? } else { files.push(path) }
    }
    Ok(())
}
