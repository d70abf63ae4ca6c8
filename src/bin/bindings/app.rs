//! What every wasm module offers to the JavaScript in `src/web`. It does nothing until that mounts it.

use lights_out::__private as private;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// This module's screens, in the site or in one embed. `src/app` documents the methods.
#[wasm_bindgen]
pub struct App(pub(crate) private::App<super::Screens>);

#[wasm_bindgen]
impl App {
    pub fn enter(&mut self, root: Element, handover: Option<String>) {
        self.0.enter(root, handover);
    }

    pub fn translate(&mut self, translation: Option<private::ScriptTranslation>) {
        self.0.translate(translation);
    }

    pub fn leave(&mut self) -> String {
        self.0.leave()
    }
}
