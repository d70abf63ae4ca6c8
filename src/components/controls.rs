//! The buttons under the board.

use std::rc::Rc;

use yew::prelude::*;

use super::board::{find_tile, show_tile};
use super::{Button, use_words};
use crate::browser::dom;
use crate::logic::Piece;
use crate::store::game::{Action, Control, GameStore, Look, Screen};
use crate::store::{Source, use_selector};

#[derive(Properties)]
pub struct Props<S: Screen> {
    pub store: GameStore<S>,
    #[prop_or(Row::Main)]
    pub row: Row,
}

/// Which of the screen's controls to draw.
#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    /// The controls that have an icon.
    Main,
    Quiet,
    /// The controls that have only an icon.
    Steps,
}

impl Row {
    fn of<Own>(control: &Control<Own>) -> Self {
        match (control.icon, control.look) {
            (None, _) => Self::Quiet,
            (_, Look::IconOnly) => Self::Steps,
            _ => Self::Main,
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::Main => "controls",
            Self::Quiet => "quiet-controls",
            Self::Steps => "step-controls",
        }
    }
}

impl<S: Screen> PartialEq for Props<S> {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store && self.row == other.row
    }
}

#[component]
pub fn Controls<S: Screen>(&Props { ref store, row }: &Props<S>) -> Html {
    let (words, node) = (use_words(), use_node_ref());
    let controls = use_selector(store, move |game| {
        let mut controls = game.controls.clone();
        controls.retain(|control| Row::of(control) == row);
        controls
    });
    let on_click = |action: Action<S::Action>| {
        let (store, node) = (store.clone(), node.clone());
        move |()| {
            store.dispatch(action.clone());
            let cursor = store.state().view.scene.cursor;
            show_if_unseen(&node, cursor, action == Action::PressSelected);
        }
    };
    html! {
        <div ref={&node} part="controls" class={row.class()}>
            for Control { label, action, icon, look, enabled, pressed, once, fleeting, note, .. } in controls {
                <Button
                    key={Rc::<str>::from(words.say(label.clone()).as_str())}
                    label={words.say(label.clone())}
                    on_click={on_click(action)}
                    note={note.map(|note| words.say(note))}
                    {icon} {look} {enabled} {pressed} {once} {fleeting}
                />
            }
        </div>
    }
}

/// Brings the selected tile into view if it was pressed or now has focus. A tile that is mostly visible is left where it is, so that nothing moves under a finger.
fn show_if_unseen(controls: &NodeRef, cursor: Piece, was_pressed: bool) -> Option<()> {
    let game = dom::closest(&controls.cast()?, "[data-phase]")?;
    let tile = find_tile(&game, cursor).filter(|tile| !dom::is_in_sight(tile))?;
    (was_pressed || dom::holds_focus(&tile)).then(|| show_tile(&tile))
}
