//! The site's page around the game: its title, icon, navigation and static sections.

use js_sys::{Array, Object, Promise};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{dom, when_settled};

#[wasm_bindgen]
extern "C" {
    /// What the page's script does for the game. It is the `pageScript` object in `src/web/site.js`.
    #[derive(Clone, PartialEq)]
    pub type PageScript;

    /// Says that a visit's screen is drawn, so that it can take the static board's place.
    #[wasm_bindgen(method)]
    pub fn drawn(this: &PageScript);

    /// Says that a screen takes input, which ends the page's loading state.
    #[wasm_bindgen(method)]
    pub fn started(this: &PageScript);

    /// Makes the page around the game pass for a spreadsheet, or be itself again.
    #[wasm_bindgen(method)]
    pub fn disguise(this: &PageScript, is_disguised: bool);

    /// Gives the whole page the player's theme: `auto`, `light` or `dark`.
    #[wasm_bindgen(method, js_name = setTheme)]
    pub fn set_theme(this: &PageScript, theme: &str);

    /// Loads the player's language, or the browser's for an empty tag, and has the page and the game speak it.
    #[wasm_bindgen(method, js_name = setLanguage)]
    pub fn set_language(this: &PageScript, tag: &str);

    #[wasm_bindgen(method, js_name = keepStorage)]
    fn ask_to_keep_storage(this: &PageScript) -> Promise;

    #[wasm_bindgen(method, getter = languageNames)]
    fn language_names(this: &PageScript) -> Object;
}

impl PageScript {
    /// Asks the browser not to clear the saves by itself, and calls `on_kept` if it agrees.
    pub fn keep_storage(&self, on_kept: impl FnOnce() + 'static) {
        let hear = |answer: Result<JsValue, _>| _ = (answer == Ok(JsValue::TRUE)).then(on_kept);
        when_settled(Ok(self.ask_to_keep_storage()), Box::new(hear));
    }

    /// The tag and the own name of each language that the site has.
    pub fn languages(&self) -> Vec<(String, String)> {
        let pair = |entry: JsValue| {
            let entry = Array::from(&entry);
            entry.get(0).as_string().zip(entry.get(1).as_string())
        };
        Object::entries(&self.language_names())
            .iter()
            .filter_map(pair)
            .collect()
    }
}

/// The first match anywhere in the page.
pub fn find(selector: &str) -> Option<Element> {
    dom::document()?.query_selector(selector).ok()?
}

/// Tells the styles which screen's static sections to show, and marks the navigation's link to it.
pub fn show_screen(name: &str) {
    _ = find("html").map(|root| root.set_attribute("data-screen", name));
    _ = find(".masthead [aria-current]").map(|link| link.remove_attribute("aria-current"));
    _ = find(&format!(".masthead [data-link~={name}]"))
        .map(|link| link.set_attribute("aria-current", "page"));
}

pub fn set_title(title: &str) {
    _ = dom::document().map(|document| document.set_title(title));
}

pub fn scroll_to_top() {
    _ = web_sys::window().map(|window| window.scroll_to_with_x_and_y(0.0, 0.0));
}

/// Where the site's bar of links begins, while it lies over the bottom of the window.
pub fn top_of_bar() -> Option<f64> {
    let bar = find(".masthead [data-link=challenge]")?.get_bounding_client_rect();
    let height = web_sys::window()?.inner_height().ok()?.as_f64()?;
    (bar.top() > height / 2.0).then_some(bar.top())
}

pub fn is_disguised() -> bool {
    find("html[data-boss]").is_some()
}
