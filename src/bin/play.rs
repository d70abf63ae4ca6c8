//! The wasm module of free play and the endless levels, on the site.

#[path = "bindings/app.rs"]
mod app;
#[path = "bindings/site.rs"]
mod site;

type Screens = lights_out::__private::PlayScreens;

fn main() {}
