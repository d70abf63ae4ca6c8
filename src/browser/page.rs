//! The site's page around the game: its title, icon, navigation and static sections.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom;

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

    /// Gives the whole page the player's theme: `auto`, `light` or `dark`.
    #[wasm_bindgen(method, js_name = setTheme)]
    pub fn set_theme(this: &PageScript, theme: &str);

    /// Loads the player's language, or the browser's for an empty tag, and has the page and the game speak it.
    #[wasm_bindgen(method, js_name = setLanguage)]
    pub fn set_language(this: &PageScript, tag: &str);

    /// Asks the browser not to clear the saves by itself.
    #[wasm_bindgen(method, js_name = keepStorage)]
    pub fn keep_storage(this: &PageScript);

    #[wasm_bindgen(method, getter = languageNames)]
    fn language_names(this: &PageScript) -> Object;
}

impl PageScript {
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

/// Makes the page pass for a spreadsheet, or be itself again.
pub fn disguise(is_disguised: bool) -> Option<()> {
    find("html")?
        .toggle_attribute_with_force("data-boss", is_disguised)
        .ok()?;
    let icon = find("link[rel=icon]")?;
    let image = icon.get_attribute(if is_disguised {
        "data-boss"
    } else {
        "data-game"
    })?;
    // Setting the same address again would make the browser fetch it again.
    (icon.get_attribute("href")? != image).then(|| _ = icon.set_attribute("href", &image))
}

pub fn scroll_to_top() {
    _ = web_sys::window().map(|window| window.scroll_to_with_x_and_y(0.0, 0.0));
}
