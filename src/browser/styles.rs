//! Style sheets that travel in the wasm.

use js_sys::{Array, Reflect};
use wasm_bindgen::JsValue;
use web_sys::{CssStyleSheet, Element};

use super::dom;

/// Adds a sheet to the element's shadow root, or else to the document.
/// A strict Content Security Policy allows this where it refuses a `<style>`.
pub fn adopt(near: &Element, text: &str) -> Option<()> {
    let sheet = CssStyleSheet::new().ok()?;
    sheet.replace_sync(text).ok()?;
    let (root, key) = (near.get_root_node(), JsValue::from("adoptedStyleSheets"));
    let owner: JsValue = if Reflect::has(&root, &key).ok()? {
        root.into()
    } else {
        dom::document()?.into()
    };
    let sheets = Array::from(&Reflect::get(&owner, &key).ok()?);
    sheets.push(&sheet);
    Reflect::set(&owner, &key, &sheets).ok().map(drop)
}
