//! The wasm module of the site's front page.

#[path = "bindings/app.rs"]
mod app;
#[path = "bindings/site.rs"]
mod site;

type Screens = lights_out::__private::ChallengeScreens;

fn main() {}
