//! The wasm module of the guide.

#[path = "bindings/app.rs"]
mod app;
#[path = "bindings/site.rs"]
mod site;

type Screens = lights_out::__private::GuideScreens;

fn main() {}
