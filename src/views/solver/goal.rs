//! The goal, which is set beside the lights.

use yew::prelude::*;

use super::Props;
use crate::components::{Button, use_words};
use crate::logic::States;
use crate::messages::{Message, solver};
use crate::store::draft::{Aim, Edit};
use crate::store::solver::SolverAction;
use crate::store::use_selector;

#[component]
pub fn GoalChoices(Props { store }: &Props) -> Html {
    let words = use_words();
    let (chosen, states) = use_selector(store, |game| {
        let draft = &game.screen.work.draft;
        (draft.aim(), draft.states())
    });
    html! {
        <fieldset class="choices goals">
            <legend>{ words.say(solver::WhichGoal) }</legend>
            for (aim, label) in goals(states) {
                <Button
                    label={words.say(label)}
                    pressed={aim == chosen}
                    on_click={store.callback(move |()| SolverAction::Edit(Edit::Aim(aim)))}
                />
            }
        </fieldset>
    }
}

/// Every goal, with its name.
pub(super) fn goals(states: States) -> Vec<(Aim, Message)> {
    let name = |state: u8| match (state, states) {
        (0, States::TWO) => solver::AllOff.into(),
        (_, States::TWO) => solver::AllOn.into(),
        _ => solver::AllState {
            state: state.into(),
        }
        .into(),
    };
    let uniform = (0..states.count()).map(|state| (Aim::All(state), name(state)));
    let others = [
        (Aim::Same, solver::AllSame.into()),
        (Aim::Picture, solver::Picture.into()),
    ];
    uniform.chain(others).collect()
}
