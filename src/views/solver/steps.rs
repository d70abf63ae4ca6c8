//! The four steps, each one tap away.

use web_sys::Element;
use yew::prelude::*;

use super::Props;
use crate::browser::dom;
use crate::components::{Button, START, use_words};
use crate::messages::solver;
use crate::store::shell::use_shell;
use crate::store::solver::{Mode, SolverAction, Step};
use crate::store::{Source, use_selector};

#[component]
pub fn Steps(Props { store }: &Props) -> Html {
    let words = use_words();
    let current = use_selector(store, |game| game.screen.work.mode.step());
    html! {
        <div class="solver-steps" role="group" aria-label={words.say(solver::Steps)}>
            for step in Step::ALL {
                <Button
                    label={words.say(step.name())}
                    is_current={step == current}
                    on_click={store.callback(move |()| SolverAction::Go(step))}
                />
            }
        </div>
    }
}

/// Puts the player at the start of each new step: on its board, or else at its choices.
#[hook]
pub fn use_step_focus(playfield: &NodeRef, mode: Mode) {
    let shell = use_shell();
    // The first render finds no game. A later one may take away what has focus.
    // A host's `restart()` changes the step too, and must move nothing.
    let game = playfield
        .cast::<Element>()
        .and_then(|playfield| playfield.parent_element());
    let is_in_use = |game: &Element| {
        dom::holds_focus(game) || (shell.state().surroundings.is_site && dom::focus_is_idle(game))
    };
    let game = game.filter(is_in_use);
    use_effect_with((mode.step(), mode.has_board()), move |_| {
        game.as_ref().and_then(go_to_start);
    });
}

fn go_to_start(game: &Element) -> Option<()> {
    if dom::find(game, ".wiring-text").is_some_and(|field| dom::holds_focus(&field)) {
        return None;
    }
    let start = dom::find(game, START)?;
    dom::focus(&start);
    dom::reveal(&dom::find(game, ".solver-steps")?);
    // At 400% zoom the steps follow the board, and the prompt comes before it.
    dom::reveal(&dom::find(game, ".announcer")?);
    (!dom::is_in_sight(&start)).then(|| dom::reveal(&start))
}
