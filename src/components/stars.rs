//! Three stars, some of them earned. Whatever draws them also says their number in words.

use yew::prelude::*;

const STAR: &str = "m12 2.5 2.9 6.2 6.7.8-4.9 4.7 1.3 6.7-6-3.3-6 3.3 1.3-6.7-4.9-4.7 6.7-.8z";

pub fn stars(earned: u8, helped: bool) -> Html {
    html! {
        <span class={if helped { "stars helped" } else { "stars" }} aria-hidden="true">
            for star in 1..=3 {
                <svg class={(star <= earned).then_some("earned")} viewBox="0 0 24 24"><path d={STAR} /></svg>
            }
        </span>
    }
}
