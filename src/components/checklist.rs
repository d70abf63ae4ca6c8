//! A list of things to tick off.

use std::rc::Rc;

use yew::prelude::*;

use super::listener::use_listener;
use super::words::changing_text;
use crate::browser::dom;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The number that each item is known by, its words, and whether it is ticked.
    pub items: Vec<(usize, AttrValue, bool)>,
    pub on_toggle: Callback<usize>,
}

#[component]
pub fn Checklist(Props { items, on_toggle }: &Props) -> Html {
    let (node, on_toggle) = (use_node_ref(), on_toggle.clone());
    let item_of = |event: &Event| {
        dom::target(event, "input")?
            .get_attribute("data-item")?
            .parse()
            .ok()
    };
    use_listener(
        &node,
        "change",
        Rc::new(move |_, event| _ = item_of(event).map(|item| on_toggle.emit(item))),
    );
    // The first item that is left stays in sight in the frame around the list, unless the player is working in the list.
    let (list, next) = (
        node.clone(),
        items
            .iter()
            .find(|(.., is_ticked)| !is_ticked)
            .map(|item| item.0),
    );
    use_effect_with(next, move |_| {
        if let Some(list) = list
            .cast::<web_sys::Element>()
            .filter(|list| !dom::holds_focus(list))
            && let Some(frame) = list.parent_element()
            && let Some(item) = dom::find(&list, "input:not(:checked)")
        {
            dom::reveal_within(&frame, &item);
        }
    });
    html! {
        <ol ref={node} class="checklist">
            for &(item, ref label, checked) in items.iter() {
                <li key={item}>
                    <label class="checkbox">
                        { changing_text(label) }
                        <input type="checkbox" data-item={item.to_string()} {checked} />
                    </label>
                </li>
            }
        </ol>
    }
}
