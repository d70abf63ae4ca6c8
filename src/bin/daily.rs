//! The wasm module of the daily puzzle.

#[path = "bindings/app.rs"]
mod app;
#[path = "bindings/embed.rs"]
mod embed;
#[path = "bindings/site.rs"]
mod site;

type Screens = lights_out::__private::DailyScreens;

fn main() {}
