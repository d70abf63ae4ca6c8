//! The two ways to use the board as a puzzle, and what came of the latest.

use yew::prelude::*;

use super::Props;
use crate::components::{Button, use_words};
use crate::messages::maker;
use crate::store::game::Look;
use crate::store::solver::SolverAction;
use crate::store::use_selector;

/// An embed has them only if it knows the site's address.
#[component]
pub fn Sending(Props { store }: &Props) -> Html {
    let words = use_words();
    let (can_share, is_making, note) = use_selector(store, |game| {
        let screen = &game.screen;
        let note = screen
            .copying
            .as_ref()
            .and_then(|copying| copying.note(&SolverAction::SendPuzzle));
        (screen.share_url.is_some(), screen.is_making(), note)
    });
    html! {
        if can_share {
            <Button label={words.say(maker::Play)} on_click={store.callback(|()| SolverAction::PlayBoard)} />
            <Button
                label={words.say(maker::Send)}
                look={if is_making { Look::Primary } else { Look::Plain }}
                note={note.map(|note| words.say(note))}
                on_click={store.callback(|()| SolverAction::SendPuzzle)}
            />
        }
    }
}
