//! The wasm module of the list of levels, with export and import.

#[path = "bindings/app.rs"]
mod app;
#[path = "bindings/site.rs"]
mod site;

type Screens = lights_out::__private::LevelsScreens;

fn main() {}
