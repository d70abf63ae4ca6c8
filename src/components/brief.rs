//! The top of a game: its title, what to do, and a picture of the rule.

use yew::prelude::*;

use super::words::changing_text;
use super::{rule_picture, use_words};
use crate::logic::Rule;
use crate::store::shell::use_shell;
use crate::store::{Source, names};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    pub task: AttrValue,
    pub rule: Rule,
    #[prop_or_default]
    pub wrap: bool,
    /// Whether the picture acts the rule out.
    #[prop_or_default]
    pub demonstrates: bool,
    /// What stands beside the title.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Brief(props: &Props) -> Html {
    let (shell, words) = (use_shell(), use_words());
    let &Props { rule, wrap, .. } = props;
    html! {
        <div class="brief">
            <div class="title">
                // An embed leaves headings to its host.
                if shell.state().surroundings.is_site {
                    <h1 tabindex="-1">{ changing_text(&props.title) }</h1>
                } else {
                    <p>{ changing_text(&props.title) }</p>
                }
                { props.children.clone() }
            </div>
            <p class="goal">
                <b>{ changing_text(&props.task) }{ " " }</b>
                { words.text(names::press_caption(rule, wrap)) }
            </p>
            { rule_picture(rule, wrap, props.demonstrates) }
        </div>
    }
}
