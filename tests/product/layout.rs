//! The shape of the source, as `docs/architecture.md` describes it.

use std::path::{Path, PathBuf};

/// Each may import only from those before it.
const ORDER: [&str; 20] = [
    "decimal",
    "random",
    "sorting",
    "geometry",
    "noise",
    "generate",
    "library",
    "js",
    "scene",
    "words",
    "formats",
    "kit",
    "tools",
    "course",
    "session",
    "shader_lab",
    "jobs",
    "gpu",
    "cli",
    "ui",
];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The path from `src/` and the code of each file, without comments and without its tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        // A `released.rs` keeps old paths and old ways working, wherever they now lead.
        if ["tests", "tests.rs", "released.rs", "bin", "lib.rs"].iter().any(|name| path.ends_with(name)) {
            continue;
        }
        if path.is_dir() {
            found.extend(sources(&path));
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        found.push((path.strip_prefix(source_folder()).unwrap().to_owned(), code.join("\n")));
    }
    assert!(!found.is_empty(), "{folder:?} has no source");
    found
}

/// The modules of the crate that a file names, by `crate::` or by climbing out of its folder.
fn imports<'a>(path: &Path, code: &'a str) -> Vec<&'a str> {
    let depth = path.components().count() - usize::from(path.ends_with("mod.rs"));
    let rests =
        code.split("crate::").skip(1).chain(code.split(&"super::".repeat(depth)).skip(1).collect::<Vec<_>>());
    rests.map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()).collect()
}

#[test]
fn each_folder_imports_only_from_those_before_it() {
    let rank = |name: &str| {
        ORDER.iter().position(|known| *known == name).unwrap_or_else(|| panic!("“{name}” has no rank"))
    };
    for (path, code) in sources(&source_folder()) {
        let own = Path::new(path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        for import in imports(&path, &code) {
            assert!(rank(import) <= rank(own), "{path:?} imports from {import}");
        }
    }
}

#[test]
fn tools_holds_only_the_tools_the_catalogue_and_the_link_codec() {
    let ids: Vec<String> = tessellab::tools::TOOLS.iter().map(|tool| tool.id.replace('-', "_")).collect();
    for (path, code) in sources(&source_folder().join("tools")) {
        let name = path.iter().nth(1).unwrap().to_str().unwrap();
        if !["mod.rs", "catalogue.rs", "link"].contains(&name) {
            assert!(ids.iter().any(|id| id == name), "{path:?} belongs to no tool");
            let climbs_out =
                path.ends_with("mod.rs") && code.contains("super::") || code.contains("super::super::");
            assert!(
                !climbs_out && !imports(&path, &code).contains(&"tools"),
                "{path:?} reaches outside its tool"
            );
        }
    }
}

#[test]
fn no_setting_is_looked_up_by_a_literal_and_the_framework_names_no_tool() {
    for (path, code) in sources(&source_folder()) {
        let code: String = code.split_whitespace().collect();
        for lookup in [
            ".number(\"",
            ".is_on(\"",
            ".text(\"",
            ".point(\"",
            ".list(\"",
            ".set(\"",
            ".setting(\"",
            ".reset(&[\"",
        ] {
            assert!(!code.contains(lookup), "{path:?} has {lookup}");
        }
        if ["kit", "session", "jobs", "ui"].iter().any(|folder| path.starts_with(folder)) {
            for tool in tessellab::tools::TOOLS {
                assert!(!code.contains(&format!("\"{}\"", tool.id)), "{path:?} names {}", tool.id);
            }
        }
    }
}
