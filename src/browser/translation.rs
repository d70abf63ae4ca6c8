//! A translation that a script has loaded. `src/web/translation.js` is its other side.

use wasm_bindgen::prelude::*;

use crate::messages::Translation;

#[wasm_bindgen]
extern "C" {
    /// A catalogue, with the browser's rules for its language.
    pub type ScriptTranslation;

    #[wasm_bindgen(method, getter = tag)]
    fn ask_tag(this: &ScriptTranslation) -> String;
    #[wasm_bindgen(method, getter = isRightToLeft)]
    fn ask_direction(this: &ScriptTranslation) -> bool;
    #[wasm_bindgen(method, js_name = pattern)]
    fn ask_pattern(this: &ScriptTranslation, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = pluralForm)]
    fn ask_plural_form(this: &ScriptTranslation, count: usize) -> String;
    #[wasm_bindgen(method, js_name = number)]
    fn ask_number(this: &ScriptTranslation, number: usize, is_grouped: bool) -> String;
    #[wasm_bindgen(method, js_name = date)]
    fn ask_date(this: &ScriptTranslation, style: &str, day: usize) -> String;
}

impl Translation for ScriptTranslation {
    fn tag(&self) -> String {
        self.ask_tag()
    }

    fn is_right_to_left(&self) -> bool {
        self.ask_direction()
    }

    fn pattern(&self, key: &str) -> Option<String> {
        self.ask_pattern(key)
    }

    fn plural_form(&self, count: usize) -> String {
        self.ask_plural_form(count)
    }

    fn number(&self, number: usize, is_grouped: bool) -> String {
        self.ask_number(number, is_grouped)
    }

    fn date(&self, style: &str, day: usize) -> String {
        self.ask_date(style, day)
    }
}
