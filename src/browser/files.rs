//! Saving text to a file, and reading it back.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlElement, HtmlInputElement, Url};

use super::{dom, when_settled};

/// More than a browser's local storage could hold.
const MOST_BYTES: f64 = 10_000_000.0;
/// Long enough for any browser to have begun the download.
const DOWNLOAD_GRACE_MS: u32 = 60_000;

pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link = dom::document()?.create_element("a").ok()?;
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_GRACE_MS, move || {
        drop(Url::revoke_object_url(&url))
    })
    .forget();
    Some(())
}

/// Reads the file chosen in a file input. `done` gets `None` if it is unreadable or huge.
pub fn read_chosen(input: &HtmlInputElement, done: Box<dyn FnOnce(Option<String>)>) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else {
        return;
    };
    // Choosing the same file again must count as a change.
    input.set_value("");
    if file.size() > MOST_BYTES {
        return done(None);
    }
    when_settled(
        Ok(file.text()),
        Box::new(|text| done(text.ok().and_then(|text| text.as_string()))),
    );
}
