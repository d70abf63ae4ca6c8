//! What a wasm module offers to the standalone site.

use lights_out::__private::{self as private, Page};
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::Screens;
use super::app::App;

#[wasm_bindgen]
impl App {
    #[wasm_bindgen(js_name = onSite)]
    pub fn on_site(page: Page) -> App {
        App(private::App::new(
            Screens::default(),
            Some(page),
            Callback::noop(),
        ))
    }

    pub fn visit(&mut self, screen: &str, fragment: &str, from: Option<String>, is_return: bool) {
        self.0.visit(screen, fragment, from.as_deref(), is_return);
    }

    pub fn hide(&self, hidden: bool) {
        self.0.hide(hidden);
    }

    pub fn wait(&mut self) {
        self.0.wait();
    }
}
