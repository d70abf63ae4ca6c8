//! The standalone page around the game. The `page` object in `src/web/site.js` is its other side, and an embed has none.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The page's address, title and static markup.
    #[derive(Clone)]
    pub type Page;

    /// Says that the screen is drawn and takes input, and whether it is that of a broken link.
    #[wasm_bindgen(method)]
    pub fn drawn(this: &Page, is_broken: bool);

    /// Rewrites the address's fragment, as a new history entry if `push`.
    #[wasm_bindgen(method, js_name = setAddress)]
    pub fn set_address(this: &Page, fragment: &str, push: bool);

    /// Goes to an address or a fragment, as a link would.
    #[wasm_bindgen(method)]
    pub fn navigate(this: &Page, fragment: &str);

    /// Gives the whole page the player's theme: `auto`, `light` or `dark`.
    #[wasm_bindgen(method, js_name = setTheme)]
    pub fn set_theme(this: &Page, theme: &str);

    /// A line for each language: its tag, `=` and its own name.
    #[wasm_bindgen(method, getter)]
    pub fn languages(this: &Page) -> String;

    /// Loads the player's language, or the browser's for an empty tag, and has the page and the game speak it.
    #[wasm_bindgen(method, js_name = setLanguage)]
    pub fn set_language(this: &Page, tag: &str);

    /// Makes the page pass for a file of this name, or stops that for `None`.
    #[wasm_bindgen(method)]
    pub fn disguise(this: &Page, file_name: Option<&str>);
}
