//! The buttons under the board.

use web_sys::Element;
use yew::prelude::*;

use super::board::{find_tile, show_tile};
use super::{Button, use_words};
use crate::browser::dom;
use crate::logic::Position;
use crate::store::game::{Action, Control, GameStore, Screen};
use crate::store::{Source, use_selector};

#[derive(Properties)]
pub struct Props<S: Screen> {
    pub store: GameStore<S>,
}

impl<S: Screen> PartialEq for Props<S> {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store
    }
}

#[component]
pub fn Controls<S: Screen>(Props { store }: &Props<S>) -> Html {
    let (words, node) = (use_words(), use_node_ref());
    let controls = use_selector(store, |game| game.controls.clone());
    let on_click = |action: Action<S::Action>| {
        let (store, node) = (store.clone(), node.clone());
        move |()| {
            store.dispatch(action.clone());
            let cursor = store.state().view.scene.cursor;
            show_if_unseen(&node, cursor, action == Action::PressSelected);
        }
    };
    html! {
        <div ref={&node} class="controls">
            for (key, Control { label, action, enabled, primary, pressed, once, .. }) in controls.into_iter().enumerate() {
                <Button {key} label={words.say(label)} on_click={on_click(action)} {enabled} {primary} {pressed} {once} />
            }
        </div>
    }
}

/// Brings the selected tile into view if it was pressed or now has focus. While most of it shows, nothing moves under the finger.
fn show_if_unseen(controls: &NodeRef, cursor: Position, was_pressed: bool) -> Option<()> {
    let game = controls.cast::<Element>()?.closest("[data-phase]").ok()??;
    let tile = find_tile(&game, cursor).filter(|tile| !dom::is_in_sight(tile))?;
    (was_pressed || dom::holds_focus(&tile)).then(|| show_tile(&tile))
}
