//! A text that the browser would not copy or open, for the player to select.

use yew::prelude::*;

use super::{Notice, TextArea, use_words};
use crate::store::copying::Refused;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub refused: Refused,
}

#[component]
pub fn RefusedText(Props { label, refused }: &Props) -> Html {
    let words = use_words();
    html! {
        <Notice stays=true>
            <div class="refused-text">
                <p class="aside">{ words.text(refused.reason.clone()) }</p>
                <TextArea {label} value={words.say(refused.text.clone())} />
            </div>
        </Notice>
    }
}
