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
