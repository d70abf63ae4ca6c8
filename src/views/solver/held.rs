//! What stands above the board's text keeps its height while that is typed in, so that the field stays put.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::store::game::GameStore;
use crate::store::solver::SolverScreen;
use crate::store::use_selector;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: GameStore<SolverScreen>,
    pub children: Html,
}

#[component]
pub fn Held(Props { store, children }: &Props) -> Html {
    let node = use_node_ref();
    let is_held = use_selector(store, |game| game.screen.was_typed);
    // An effect would be too late: the children are drawn after this render, and before the effects.
    use_memo(is_held, |&is_held| {
        let element = node.cast::<HtmlElement>()?;
        let height = format!("{}px", element.get_bounding_client_rect().height());
        element
            .style()
            .set_property("height", if is_held { &height } else { "" })
            .ok()
    });
    html! { <div ref={&node} class={classes!("stack", is_held.then_some("held"))}>{ children.clone() }</div> }
}
