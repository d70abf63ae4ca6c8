//! The wasm module of the journey.

#[path = "bindings/app.rs"]
mod app;
#[path = "bindings/embed.rs"]
mod embed;
#[path = "bindings/site.rs"]
mod site;

type Screens = lights_out::__private::JourneyScreens;

fn main() {}
