//! The full wasm module: the site, and every mode of the element. It does nothing until a script mounts one.

mod element;

use js_sys::Function;
use lights_out::__private::{self as private, Modes, PageScript, ScriptTranslation};
use wasm_bindgen::prelude::*;
use web_sys::Element;

const MODES: Modes = Modes::ALL;

fn main() {}

/// The standalone site.
#[wasm_bindgen]
pub struct Site(private::Site);

#[wasm_bindgen]
impl Site {
    /// Draws the screen that the address names in `root`, and follows the address from then on.
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element, script: PageScript) -> Self {
        Self(private::Site::start(root, script))
    }

    /// Says everything in this translation from now on, or else in English.
    pub fn translate(&self, translation: Option<ScriptTranslation>) {
        self.0.translate(translation);
    }

    /// Says whether the chosen language is the one spoken. `retry` comes with a failure to load it.
    #[wasm_bindgen(js_name = reportLanguage)]
    pub fn report_language(&self, is_spoken: bool, retry: Option<Function>) {
        self.0.report_language(is_spoken, retry);
    }

    /// Stops the game after a crash, so that it saves nothing more.
    pub fn halt() {
        private::Site::halt();
    }
}
