//! Gives the wasm modules a digest of their sources, as `TESSELLAB_BUILD`, and tells the tests whether there is
//! a corpus, so that without one its tests show as ignored.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=TESSELLAB_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    if std::env::var_os("TESSELLAB_CORPUS").is_some() {
        println!("cargo::rustc-cfg=corpus");
    }
    if std::env::var_os("CARGO_FEATURE_BROWSER").is_some() {
        let mut hasher = DefaultHasher::new();
        for source in ["src", "shaders", "Cargo.lock"] {
            println!("cargo::rerun-if-changed={source}");
            digest(Path::new(source), &mut hasher)?;
        }
        println!("cargo::rustc-env=TESSELLAB_BUILD={:016x}", hasher.finish());
    }
    Ok(())
}

fn digest(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        std::fs::read(path)?.hash(hasher);
        return Ok(());
    }
    let mut entries = path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    entries.sort();
    entries.iter().try_for_each(|entry| digest(entry, hasher))
}
