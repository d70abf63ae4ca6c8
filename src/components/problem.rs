//! What shows in place of a game that cannot be opened.

use yew::prelude::*;

use super::{Alert, Tools, use_words};
use crate::browser::dom;
use crate::messages::{Message, link};
use crate::store::Source;
use crate::store::shell::use_shell;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cause: Message,
    /// The label and the address of a link to offer before the usual ones.
    #[prop_or_default]
    pub way_on: Option<(Message, String)>,
}

/// Names the cause and, on the site, offers ways on.
#[component]
pub fn Problem(props: &Props) -> Html {
    let (shell, words) = (use_shell(), use_words());
    let is_site = shell.state().surroundings.is_site;
    // It may replace a heading that had focus, while a puzzle was being prepared.
    let heading = use_node_ref();
    let target = heading.clone();
    use_effect_with((), move |()| {
        target.cast().filter(dom::focus_is_idle).inspect(dom::focus);
    });
    html! {
        <div class="page">
            if is_site {
                <Tools />
                <h1 ref={heading} tabindex="-1">{ words.say(link::Broken) }</h1>
            }
            <Alert message={props.cause.clone()} />
            if is_site {
                <div class="actions">
                    if let Some((label, href)) = props.way_on.clone() {
                        <a class="button primary" {href}>{ words.text(label) }</a>
                    }
                    <a class="button" href="#/play">{ words.say(link::GoToPlay) }</a>
                    <a class="button" href="#/">{ words.say(link::GoToChallenge) }</a>
                </div>
            }
        </div>
    }
}
