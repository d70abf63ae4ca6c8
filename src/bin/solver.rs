//! The wasm module of the solver.

#[path = "bindings/app.rs"]
mod app;
#[path = "bindings/embed.rs"]
mod embed;
#[path = "bindings/site.rs"]
mod site;

type Screens = lights_out::__private::SolverScreens;

fn main() {}

/// Takes the function that loads the reader's module, and promises its `read`.
#[wasm_bindgen::prelude::wasm_bindgen(js_name = provideReader)]
pub fn provide_reader(load: js_sys::Function) {
    lights_out::__private::provide_reader(load);
}
