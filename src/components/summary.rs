//! The line that opens a `<details>`.

use yew::prelude::*;

use super::words::changing_text;
use crate::store::Icon;

/// In a box of fixed size, the icon stands for the words.
pub fn summary(icon: Icon, label: &AttrValue) -> Html {
    html! { <summary>{ super::icon::draw(icon) }{ changing_text(label) }</summary> }
}
