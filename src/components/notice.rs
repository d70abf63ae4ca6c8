//! The one way for a warning, a refusal or a verdict to appear: in its place in the page, or
//! floating at the top of the view if that place is out of sight. The board never moves for it.

use yew::prelude::*;

use super::{Button, use_words};
use crate::browser::sight::{Floating, Stay};
use crate::messages::{Message, saves};

#[derive(Properties, PartialEq)]
pub struct NoticeProps {
    /// Whether it floats on while the player plays, since they must act on it.
    #[prop_or_default]
    pub stays: bool,
    pub children: Html,
}

/// Brings its contents into view when it first appears.
#[component]
pub fn Notice(NoticeProps { stays, children }: &NoticeProps) -> Html {
    let card = use_node_ref();
    use_floating(
        &card,
        Some(()),
        if *stays {
            Stay::UntilSeenInPlace
        } else {
            Stay::UntilNextAction
        },
    );
    html! { <div class="notice"><div ref={card}>{ children.clone() }</div></div> }
}

#[derive(Properties, PartialEq)]
pub struct AlertProps {
    pub message: Message,
    /// With it, the alert has a Dismiss button.
    #[prop_or_default]
    pub on_dismiss: Option<Callback<()>>,
    /// Any other buttons.
    #[prop_or_default]
    pub children: Html,
}

/// A warning or a refusal, which a screen reader speaks at once.
#[component]
pub fn Alert(
    AlertProps {
        message,
        on_dismiss,
        children,
    }: &AlertProps,
) -> Html {
    let words = use_words();
    let text = words.say(message.clone());
    html! {
        // Each new text is a new notice.
        <Notice key={text.as_str()} stays={on_dismiss.is_some()}>
            <p class="alert" role="alert">{ &text }</p>
            if let Some(on_click) = on_dismiss.clone() {
                <div class="actions">
                    { children.clone() }
                    <Button label={words.say(saves::Dismiss)} {on_click} fleeting=true />
                </div>
            }
        </Notice>
    }
}

/// Does the same for an element that is always there, each time that it has something new to say.
#[hook]
pub fn use_in_view<T: PartialEq + 'static>(node: &NodeRef, news: Option<T>) {
    use_floating(node, news, Stay::UntilNextAction);
}

#[hook]
fn use_floating<T: PartialEq + 'static>(node: &NodeRef, news: Option<T>, stay: Stay) {
    let node = node.clone();
    use_effect_with(news, move |news| {
        let floating = news
            .as_ref()
            .and(node.cast())
            .and_then(|card| Floating::if_unseen(card, stay));
        move || drop(floating)
    });
}
