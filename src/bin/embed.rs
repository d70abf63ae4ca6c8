//! The wasm module of the challenge in an embed. It is apart from the site's, so that neither downloads what only the other needs.

#[path = "bindings/app.rs"]
mod app;
#[path = "bindings/embed.rs"]
mod embed;

type Screens = lights_out::__private::ChallengeScreens;

fn main() {}
