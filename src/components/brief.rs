//! The top of a game: its title, what to do, and a picture of the rule or the goal.

use yew::prelude::*;

use super::words::changing_text;
use crate::store::Source;
use crate::store::shell::use_shell;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    pub task: AttrValue,
    /// What a press does.
    pub caption: AttrValue,
    pub picture: Html,
    /// What stands beside the title.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Brief(props: &Props) -> Html {
    let shell = use_shell();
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
            <p class="goal" part="goal">
                <b>{ changing_text(&props.task) }{ " " }</b>
                { changing_text(&props.caption) }
            </p>
            { props.picture.clone() }
        </div>
    }
}
