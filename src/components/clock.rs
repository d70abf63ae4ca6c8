//! The passing of minutes, for a screen that depends on the date.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::listener::bind;
use crate::browser::{clock, dom};
use crate::store::daily::Now;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Is called at the start of each minute, and whenever the page comes back into view, since a sleeping device runs no timers.
    pub on_tick: Callback<Now>,
}

#[component]
pub fn Clock(Props { on_tick }: &Props) -> Html {
    let (on_tick, render) = (on_tick.clone(), use_force_update());
    // Each render waits for one tick, and each tick renders.
    use_effect(move || {
        let tick = move || {
            on_tick.emit(clock::today());
            render.force_update();
        };
        let timer = Timeout::new(clock::until_next_minute(), tick.clone());
        let listener =
            dom::document().map(|page| bind(&page, "visibilitychange", Box::new(move |_| tick())));
        move || drop((timer, listener))
    });
    // Yew can panic beside a component that renders nothing: see the traps in `docs/architecture.md`.
    html! { <span hidden=true /> }
}
