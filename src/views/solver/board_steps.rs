//! Steps between the boards of a text that has several.

use yew::prelude::*;

use super::Props;
use crate::components::{Button, use_words};
use crate::messages::solver;
use crate::store::solver::SolverAction;
use crate::store::use_selector;

#[component]
pub fn BoardSteps(Props { store }: &Props) -> Html {
    let words = use_words();
    let place = use_selector(store, |game| game.screen.work.text.place());
    html! {
        if let Some((number, total)) = place {
            <div class="board-steps" role="group" aria-label={words.say(solver::Boards)}>
                <p>{ words.text(solver::BoardOf { number, total }) }</p>
                <div class="actions">
                    <Button
                        label={words.say(solver::PreviousBoard)}
                        enabled={number > 1}
                        on_click={store.callback(move |()| SolverAction::ShowBoard(number - 1))}
                    />
                    <Button
                        label={words.say(solver::NextBoard)}
                        enabled={number < total}
                        on_click={store.callback(move |()| SolverAction::ShowBoard(number + 1))}
                    />
                </div>
            </div>
        }
    }
}
