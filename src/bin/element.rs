//! What both wasm modules offer to the `<lights-out>` element.

use js_sys::Function;
use lights_out::__private::{self as private, ScriptTranslation};
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// One element's game. `src/app/embed` documents the methods.
#[wasm_bindgen]
pub struct Embed(private::Embed);

#[wasm_bindgen]
impl Embed {
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element, emit: Function) -> Self {
        Self(private::Embed::new(
            super::MODES,
            root,
            private::relay(emit),
        ))
    }

    pub fn configure(&mut self, attributes: &str, had_focus: bool) -> bool {
        self.0.configure(attributes, had_focus)
    }

    #[wasm_bindgen(js_name = drawSpreadsheet)]
    pub fn draw_spreadsheet(&mut self, root: Option<Element>) {
        self.0.draw_spreadsheet(root);
    }

    pub fn translate(&self, translation: Option<ScriptTranslation>) {
        self.0.translate(translation);
    }

    #[wasm_bindgen(js_name = reportLanguage)]
    pub fn report_language(&self, is_spoken: bool, retry: Option<Function>) {
        self.0.report_language(is_spoken, retry);
    }

    #[wasm_bindgen(getter)]
    pub fn settings(&self) -> String {
        self.0.settings()
    }

    #[wasm_bindgen(setter)]
    pub fn set_settings(&self, query: &str) {
        self.0.set_settings(query);
    }

    pub fn restart(&self) {
        self.0.restart();
    }
}
