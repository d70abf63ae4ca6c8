//! Cargo's build script. It gives each entry of `en.json` a type, whose fields are its blanks.

mod pattern;

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use pattern::{blank_parts, first_braces};

const CATALOGUE: &str = "src/messages/en.json";
/// The sections that the page and its scripts show, since there may be no wasm yet.
const SCRIPT_SECTIONS: [&str; 8] = [
    "language",
    "loader",
    "page",
    "firstPaint",
    "site",
    "front",
    "statement",
    "landing",
];

fn main() {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let catalogue = fs::read_to_string(CATALOGUE).expect("the catalogue is readable");
    let mut code = String::new();
    for (section, entries) in sections(&catalogue) {
        if !SCRIPT_SECTIONS.contains(&section) {
            let types = entries.iter().map(|entry| entry_type(section, entry));
            let types: String = types.collect();
            writeln!(code, "pub mod {section} {{ use super::*; {types} }}").unwrap();
        }
    }
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("entries.rs"), code).expect("OUT_DIR is writable");
}

/// A name and its text, with the JSON escapes left in, as Rust reads them alike.
type Entry<'a> = (&'a str, &'a str);

/// Reads JSON that has one entry on each line. A JSON library would cost the logic its freedom from dependencies.
fn sections(catalogue: &str) -> Vec<(&str, Vec<Entry<'_>>)> {
    let mut sections: Vec<(_, Vec<_>)> = Vec::new();
    for line in catalogue.lines() {
        let line = line.trim().trim_end_matches(',');
        let pair = line
            .strip_prefix('"')
            .and_then(|line| line.split_once("\": "));
        match (pair, sections.last_mut()) {
            (None, _) if matches!(line, "{" | "}" | "") => {}
            (Some((name, "{")), _) => sections.push((name, Vec::new())),
            (Some(entry), Some((_, entries))) => entries.push(entry),
            _ => panic!("{CATALOGUE} has a line that is no section or entry: {line}"),
        }
    }
    sections
}

/// A struct that turns into a `Message`. A number blank is a `usize`, and any other takes what a message can hold.
fn entry_type(section: &str, (name, text): &Entry) -> String {
    let mut blanks = Vec::new();
    find_blanks(text, &mut blanks);
    let (mut generics, mut bounds) = (String::new(), String::new());
    let (mut fields, mut values) = (String::new(), String::new());
    for (index, (blank, is_number)) in blanks.into_iter().enumerate() {
        if is_number {
            write!(fields, "pub {blank}: usize,").unwrap();
        } else {
            write!(fields, "pub {blank}: T{index},").unwrap();
            write!(generics, "T{index},").unwrap();
            write!(bounds, "T{index}: Into<Message>,").unwrap();
        }
        write!(values, ".with({blank:?}, _blanks.{blank}.into())").unwrap();
    }
    let type_name = name[..1].to_uppercase() + &name[1..];
    let body = match fields.is_empty() {
        true => ";".to_owned(),
        false => format!("{{ {fields} }}"),
    };
    format!(
        r#"
        #[doc = concat!("“", {text}, "”")]
        pub struct {type_name}<{generics}> {body}
        impl<{bounds}> From<{type_name}<{generics}>> for Message {{
            fn from(_blanks: {type_name}<{generics}>) -> Self {{
                const ENTRY: Entry = Entry(concat!("{section}.{name}=", {text}));
                Self::plain(ENTRY){values}
            }}
        }}"#
    )
}

/// Adds each blank's name, and whether it is a number, once.
fn find_blanks<'a>(mut text: &'a str, blanks: &mut Vec<(&'a str, bool)>) {
    while let Some((_, blank, after)) = first_braces(text) {
        let (name, kind, mut forms) = blank_parts(blank);
        assert!(
            matches!(kind, "" | "number" | "plural"),
            "{CATALOGUE} has an unknown kind of blank: {blank}"
        );
        if blanks.iter().all(|(known, _)| *known != name) {
            blanks.push((name, !kind.is_empty()));
        }
        while let Some((_, form, later)) = first_braces(forms) {
            find_blanks(form, blanks);
            forms = later;
        }
        text = after;
    }
    assert!(
        !text.contains(['{', '}']),
        "{CATALOGUE} has an unmatched brace: {text}"
    );
}
