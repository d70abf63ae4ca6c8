//! The line that opens a `<details>`.

use yew::prelude::*;

use super::words::changing_text;
use crate::store::Icon;

/// The icon shows only with `fit="contain"`, where it replaces the words.
pub fn summary(icon: Icon, label: &AttrValue) -> Html {
    html! { <summary>{ super::icon::draw(icon) }{ changing_text(label) }</summary> }
}
