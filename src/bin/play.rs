//! The wasm module of free play and the endless levels.

#[path = "bindings/app.rs"]
mod app;
#[path = "bindings/embed.rs"]
mod embed;
#[path = "bindings/site.rs"]
mod site;

type Screens = lights_out::__private::PlayScreens;

fn main() {}

/// Why an element's puzzle attributes are bad, if they are. The challenge's module cannot tell.
#[wasm_bindgen::prelude::wasm_bindgen(js_name = checkPuzzle)]
pub fn check_puzzle(options: &str) -> Option<String> {
    lights_out::__private::check_puzzle(options)
}
