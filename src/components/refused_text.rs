//! A text that the browser would not copy, for the player to select.

use yew::prelude::*;

use super::{TextArea, use_words};
use crate::browser::dom;
use crate::messages::game;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub text: AttrValue,
}

#[component]
pub fn RefusedText(Props { label, text }: &Props) -> Html {
    let (words, node) = (use_words(), use_node_ref());
    // On a small phone it may have appeared below the fold.
    let shown = node.clone();
    use_effect_with((), move |()| _ = shown.cast().inspect(dom::reveal));
    html! {
        <div ref={node} class="refused-text">
            <p class="aside">{ words.say(game::NotCopied) }</p>
            <TextArea {label} value={text} />
        </div>
    }
}
