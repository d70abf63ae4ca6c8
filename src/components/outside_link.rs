//! An embed's link to another page.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::listener::use_listener;
use super::words::changing_text;
use super::{RefusedText, use_words};
use crate::browser::{dom, share};
use crate::messages::game;
use crate::store::copying::Refused;

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or("button primary")]
    pub class: &'static str,
    pub label: AttrValue,
    pub address: AttrValue,
    /// Whether it leaves the host's page open.
    pub is_new_tab: bool,
}

/// From a frame it always opens a new tab, as a whole page would not fit there. A sandbox may refuse that.
#[component]
pub fn OutsideLink(props: &Props) -> Html {
    let (words, link, is_refused) = (use_words(), use_node_ref(), use_state_eq(|| false));
    let (address, refuse) = (props.address.clone(), is_refused.setter());
    let on_click = move |link: &Element, event: &Event| {
        if dom::is_in_frame(link) {
            event.prevent_default();
            refuse.set(!share::open_tab(&address));
        }
    };
    use_listener(&link, "click", Rc::new(on_click));
    let refused = Refused {
        reason: game::NoTab.into(),
        text: props.address.as_str().into(),
    };
    let title = props.is_new_tab.then(|| words.say(game::NewTab));
    html! {
        <>
            <a ref={link} class={props.class} href={&props.address} target={props.is_new_tab.then_some("_blank")} {title} data-once="">
                { changing_text(&props.label) }
            </a>
            if *is_refused {
                <RefusedText label={words.say(game::Link)} {refused} />
            }
        </>
    }
}
