//! Styles for the Yew component, which has no script or file to bring them.

use js_sys::{Array, Reflect};
use web_sys::{CssStyleSheet, ShadowRoot};

/// Gives a shadow root its style sheet. A strict Content Security Policy allows this where it refuses a `<style>`.
pub fn adopt(root: &ShadowRoot, text: &str) -> Option<()> {
    let sheet = CssStyleSheet::new().ok()?;
    sheet.replace_sync(text).ok()?;
    Reflect::set(root, &"adoptedStyleSheets".into(), &Array::of1(&sheet))
        .ok()
        .map(drop)
}
