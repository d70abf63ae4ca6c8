//! A native button.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::listener::use_listener;
use super::words::changing_text;
use crate::browser::dom;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub on_click: Callback<()>,
    #[prop_or_default]
    pub primary: bool,
    /// A button that is not enabled keeps focus and says so; the reducer refuses its action.
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Whether a double click or double tap uses it only once.
    #[prop_or_default]
    pub once: bool,
    /// Whether a click takes the button off the screen.
    #[prop_or_default]
    pub fleeting: bool,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let node = use_node_ref();
    let (on_click, fleeting) = (props.on_click.clone(), props.fleeting);
    use_listener(
        &node,
        "click",
        Rc::new(move |button, event| {
            if fleeting
                && dom::holds_focus(button)
                && let Some(heir) = heir(button)
            {
                dom::focus(&heir);
                if !dom::is_pointer_click(event) {
                    dom::reveal(&heir);
                }
            }
            on_click.emit(());
        }),
    );
    html! {
        <button
            ref={node}
            type="button"
            class={if props.primary { "button primary" } else { "button" }}
            aria-disabled={(!props.enabled).then_some("true")}
            data-once={props.once.then_some("")}
            aria-pressed={props.pressed.map(|pressed| if pressed { "true" } else { "false" })}
        >
            { changing_text(&props.label) }
        </button>
    }
}

/// What takes focus from a button that goes: the board or, on a screen with
/// none, the button before it or the heading.
fn heir(button: &Element) -> Option<Element> {
    let stage = button.closest(".stage").ok()??;
    let neighbour = || {
        button
            .previous_element_sibling()
            .filter(|other| other.tag_name() == "BUTTON")
    };
    dom::find(&stage, super::SELECTED_TILE)
        .or_else(neighbour)
        .or_else(|| dom::find(&stage, "h1"))
}
