//! Ways to pass something on: the clipboard, the share sheet, the site's address and a new tab.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Url, window};

use super::when_settled;

// Both are missing on some browsers and on plain HTTP, which `catch` turns into an error.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_sheet(data: &Object) -> Result<Promise, JsValue>;
}

/// Copies the text, then says whether that worked.
pub fn copy(text: &str, done: Box<dyn FnOnce(bool)>) {
    when_settled(write_text(text), Box::new(|result| done(result.is_ok())));
}

/// Whether this is a touch device, where people expect the share sheet and not the clipboard.
pub fn prefers_sheet() -> bool {
    let touch = window().and_then(|window| window.match_media("(pointer: coarse)").ok()?);
    touch.is_some_and(|query| query.matches())
}

/// Opens the share sheet, then says whether that worked. A sheet that the player closes has worked.
pub fn offer(text: &str, done: Box<dyn FnOnce(bool)>) {
    let data = Object::new();
    let _ = Reflect::set(&data, &"text".into(), &text.into());
    // The second name is for a sheet that is still open from the tap before.
    let was_seen = |cause: JsValue| {
        let name = Reflect::get(&cause, &"name".into())
            .ok()
            .and_then(|name| name.as_string());
        matches!(name.as_deref(), Some("AbortError" | "InvalidStateError"))
    };
    when_settled(
        open_sheet(&data),
        Box::new(move |result| done(result.err().is_none_or(was_seen))),
    );
}

/// A web address, resolved against the page's.
pub fn web_address(address: &str) -> Option<String> {
    let url = Url::new_with_base(address, &window()?.location().href().ok()?).ok()?;
    matches!(url.protocol().as_str(), "http:" | "https:").then(|| url.href())
}

/// Returns whether the browser allowed it. With `noopener` it would not say, so the opener is cut afterwards.
pub fn open_tab(address: &str) -> bool {
    let tab =
        window().and_then(|window| window.open_with_url_and_target(address, "_blank").ok()?);
    tab.map(|tab| _ = tab.set_opener(&JsValue::NULL)).is_some()
}
