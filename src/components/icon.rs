//! An icon beside a word.

use yew::prelude::*;

use crate::store::Icon;

pub(super) fn draw(Icon(path): Icon) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
