//! Gives each entry of the English catalogue a type, whose fields are the entry's blanks.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::pattern::{blank_parts, first_braces};

/// Rust source with a module for each section of the catalogue.
pub fn types(catalogue: &str) -> String {
    let sections: BTreeMap<String, BTreeMap<String, String>> =
        serde_json::from_str(catalogue).expect("en.json holds sections of texts");
    let mut code = String::new();
    for (section, entries) in sections {
        let types = entries
            .iter()
            .map(|(name, text)| entry_type(&section, name, text));
        let types: String = types.collect();
        writeln!(
            code,
            "#[allow(non_snake_case)] pub mod {section} {{ use super::*; {types} }}"
        )
        .unwrap();
    }
    code
}

/// A struct that turns into a `Message`. A number blank is a `usize`, and any other blank is anything that turns into a `Message`.
fn entry_type(section: &str, name: &str, text: &str) -> String {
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
        write!(values, "({blank:?}, _blanks.{blank}.into()),").unwrap();
    }
    let type_name = name[..1].to_uppercase() + &name[1..];
    let body = match fields.is_empty() {
        true => ";".to_owned(),
        false => format!("{{ {fields} }}"),
    };
    format!(
        r#"
        #[doc = concat!("“", {text:?}, "”")]
        pub struct {type_name}<{generics}> {body}
        impl<{bounds}> From<{type_name}<{generics}>> for Message {{
            fn from(_blanks: {type_name}<{generics}>) -> Self {{
                let entry = Entry {{ key: "{section}.{name}", english: {text:?} }};
                Self::new(Content::Entry(entry, vec![{values}]))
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
            "en.json has an unknown kind of blank: {blank}"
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
        "en.json has an unmatched brace: {text}"
    );
}
