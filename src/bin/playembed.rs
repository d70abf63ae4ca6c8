//! The wasm module of free play in an embed. It is apart from the site's, so that neither downloads what only the other needs.

#[path = "bindings/app.rs"]
mod app;
#[path = "bindings/embed.rs"]
mod embed;

type Screens = lights_out::__private::PlayScreens;

fn main() {}

/// Why an element's puzzle attributes are bad, if they are. The challenge's module cannot tell.
#[wasm_bindgen::prelude::wasm_bindgen(js_name = checkPuzzle)]
pub fn check_puzzle(options: &str) -> Option<String> {
    lights_out::__private::check_puzzle(options)
}
