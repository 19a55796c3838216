//! Copies the labs' Python into the build, from the folder that `scripts/toolchain.sh` fills.

use std::path::Path;
use std::{env, fs, io};

pub const FOLDER: &str = "python";
const VARIABLE: &str = "TESSELLAB_PYODIDE";
/// The size and digest of each file. It goes outside [`FOLDER`], so that it is stored with the rest of the build.
const CONTENTS: &str = "pyodide.json";

pub fn copy_into(build: &Path) -> io::Result<()> {
    let Some(source) = env::var_os(VARIABLE).filter(|source| !source.is_empty()) else {
        eprintln!("Python is left out of this build: {VARIABLE} is not set. scripts/build sets it.");
        return Ok(());
    };
    let source = Path::new(&source);
    let explain = |error| io::Error::other(format!("{VARIABLE} is {}: {error}", source.display()));
    copy(source, build).map_err(explain)
}

fn copy(source: &Path, build: &Path) -> io::Result<()> {
    let target = build.join(FOLDER);
    fs::create_dir_all(&target)?;
    for entry in fs::read_dir(source.join(FOLDER))? {
        let entry = entry?;
        fs::copy(entry.path(), target.join(entry.file_name()))?;
    }
    fs::copy(source.join(CONTENTS), build.join("labs").join(CONTENTS))?;
    fs::write(target.join("licence.txt"), include_str!("python-licence.txt"))
}
