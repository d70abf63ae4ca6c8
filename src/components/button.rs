//! A native button.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::listener::use_listener;
use super::words::changing_text;
use crate::browser::dom;
use crate::store::Icon;
use crate::store::game::Look;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub on_click: Callback<()>,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// A button that is not enabled keeps focus and says so; the reducer refuses its action.
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Whether it stands for the step that the player is at.
    #[prop_or_default]
    pub is_current: bool,
    /// Whether what it opens is open.
    #[prop_or_default]
    pub expanded: Option<bool>,
    /// Whether a double click or double tap uses it only once.
    #[prop_or_default]
    pub once: bool,
    /// Whether a click takes the button off the screen.
    #[prop_or_default]
    pub fleeting: bool,
    /// A word or two beside it, on what it has just done. The status region speaks it.
    #[prop_or_default]
    pub note: Option<AttrValue>,
    /// The language of its words, if that is not the page's.
    #[prop_or_default]
    pub lang: Option<AttrValue>,
    /// A picture, before its words.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let node = use_node_ref();
    let (on_click, fleeting) = (props.on_click.clone(), props.fleeting);
    use_listener(
        &node,
        "click",
        Rc::new(move |button, event| {
            // Safari does not focus a clicked button.
            if fleeting
                && (dom::holds_focus(button) || dom::is_pointer_click(event))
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
    let class = match props.look {
        Look::Plain => "button",
        Look::Primary => "button primary",
        Look::IconOnly => "button icon-only",
        Look::Spent => "button spent",
    };
    let flag = |is_set| if is_set { "true" } else { "false" };
    html! {
        <button
            ref={node}
            type="button"
            {class}
            lang={props.lang.clone()}
            title={(props.look == Look::IconOnly).then(|| props.label.clone())}
            tabindex={(props.look == Look::Spent).then_some("-1")}
            aria-disabled={(!props.enabled).then_some("true")}
            data-fleeting={props.fleeting.then_some("")}
            data-once={props.once.then_some("")}
            aria-pressed={props.pressed.map(flag)}
            aria-current={props.is_current.then_some("step")}
            aria-expanded={props.expanded.map(flag)}
        >
            { props.icon.map_or_else(|| props.children.clone(), super::icon::draw) }
            { changing_text(&props.label) }
            if let Some(note) = &props.note {
                <small class="note" aria-hidden="true">{ changing_text(note) }</small>
            }
        </button>
    }
}

/// What takes focus from a button that goes: the board or, on a screen with
/// none, the button before it or the heading.
fn heir(button: &Element) -> Option<Element> {
    let stage = dom::closest(button, ".stage")?;
    let neighbour = || {
        button
            .previous_element_sibling()
            .filter(|other| other.tag_name() == "BUTTON")
    };
    dom::find(&stage, super::SELECTED_TILE)
        .or_else(neighbour)
        .or_else(|| dom::find(&stage, "h1"))
}
