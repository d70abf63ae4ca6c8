//! An icon beside a word.

use yew::prelude::*;

use crate::store::Icon;

pub(super) fn draw(icon: Icon) -> Html {
    html! { <svg class={if icon.points { "icon points" } else { "icon" }} viewBox="0 0 24 24" aria-hidden="true"><path d={icon.path} /></svg> }
}
