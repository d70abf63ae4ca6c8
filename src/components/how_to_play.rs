//! How to play: the rule and the keys.

use yew::prelude::*;

use super::{Disclosure, use_words};
use crate::messages::{Message, keys};
use crate::store::game::Readout;
use crate::store::shell::{Shell, Topic, use_shell};
use crate::store::use_selector;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub intro: AttrValue,
    /// Each key of this screen's own, and what it does.
    pub keys: Vec<(Message, Message)>,
}

#[component]
pub fn HowToPlay(props: &Props) -> Html {
    let (shell, words) = (use_shell(), use_words());
    let can_hide = use_selector(&shell, Shell::can_hide);
    let mut all_keys = vec![(keys::Arrows.into(), keys::MoveSelection.into())];
    all_keys.extend_from_slice(&props.keys);
    for readout in Readout::ALL {
        let key = readout.letter().to_ascii_uppercase().to_string();
        all_keys.push((key.into(), readout.names().1));
    }
    if can_hide {
        all_keys.push((keys::EscapeTwice.into(), keys::HideGame.into()));
    }
    html! {
        <Disclosure topic={Topic::HowToPlay}>
            <p>{ &props.intro }</p>
            <dl class="keys">
                for (key, effect) in all_keys {
                    <dt>{ words.text(key) }</dt>
                    <dd>{ words.text(effect) }</dd>
                }
            </dl>
        </Disclosure>
    }
}
