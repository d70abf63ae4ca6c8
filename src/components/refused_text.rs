//! A text that the browser would not copy, for the player to select.

use yew::prelude::*;

use super::{Notice, TextArea, use_words};
use crate::messages::game;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub text: AttrValue,
}

#[component]
pub fn RefusedText(Props { label, text }: &Props) -> Html {
    let words = use_words();
    html! {
        <Notice stays=true>
            <div class="refused-text">
                <p class="aside">{ words.say(game::NotCopied) }</p>
                <TextArea {label} value={text} />
            </div>
        </Notice>
    }
}
