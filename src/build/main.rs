//! Cargo's build script. It writes a type for each message, and one style sheet for the Yew component.

mod messages;
#[path = "../messages/pattern.rs"]
mod pattern;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let write = |name, text| fs::write(folder.join(name), text).expect("OUT_DIR is writable");
    write("entries.rs", messages::types(&read("src/messages/en.json")));
    write("embed.css", style_sheet("embed.css"));
}

/// Reads a file of the package, and has cargo run this script again when the file changes.
fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    println!("cargo::rerun-if-changed={}", path.display());
    fs::read_to_string(path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
}

/// A sheet of `styles/`, with each `@import` replaced by the sheet that it names.
fn style_sheet(name: &str) -> String {
    let expand = |line: &str| match line.strip_prefix("@import \"") {
        Some(imported) => style_sheet(imported.trim_end().trim_end_matches("\";")),
        None => format!("{line}\n"),
    };
    read(Path::new("styles").join(name))
        .lines()
        .map(expand)
        .collect()
}
