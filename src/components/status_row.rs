//! The counters above the board.

use yew::prelude::*;

use super::use_words;
use crate::messages::game;
use crate::store::game::use_board;
use crate::store::use_selector;

#[component]
pub fn StatusRow() -> Html {
    let (board, words) = (use_board(), use_words());
    let counters = use_selector(&board, |view| {
        let (moves, lit) = (view.scene.progress.moves, view.scene.lights.count_used());
        let mut counters = vec![
            (game::Moves.into(), game::Count { count: moves }.into()),
            (game::LightsOn.into(), game::Count { count: lit }.into()),
        ];
        counters.extend_from_slice(&view.scene.counters);
        counters
    });
    // The spaces keep the words apart for whatever reads the row as plain text.
    html! {
        <div role="group" class="status-row" part="status" aria-label={words.say(game::Status)}>
            for (label, value) in counters {
                <p class="counter">{ words.text(label) }{ " " }<b>{ words.text(value) }{ " " }</b></p>
            }
        </div>
    }
}
