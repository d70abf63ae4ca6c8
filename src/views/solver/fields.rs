//! Every setting of the solver's puzzle, as a native field.

use yew::prelude::*;

use super::Props;
use crate::components::{Select, use_words};
use crate::logic::any::{Aim, States};
use crate::messages::{Message, solver};
use crate::store::solver::{Edit, Mode, SolverAction};
use crate::store::use_selector;
use crate::views::setup_fields::SetupFields;

#[component]
pub fn Fields(Props { store }: &Props) -> Html {
    let words = use_words();
    let setup = use_selector(store, |game| game.screen.draft.setup.clone());
    let value = |aim: &Aim| match aim {
        Aim::Picture(_) => "picture".to_owned(),
        aim => aim.to_string(),
    };
    // A picture is drawn on the board, so it is listed only while it is the goal.
    let picture = matches!(setup.aim, Aim::Picture(_)).then(|| setup.aim.clone());
    let aims = (0..setup.states.count())
        .map(Aim::All)
        .chain([Aim::Same])
        .chain(picture);
    let goals: Vec<_> = aims
        .map(|aim| (value(&aim), words.say(goal_name(&aim, setup.states))))
        .collect();
    let choose_goal = |name: String| {
        Aim::goal(&name).map_or(SolverAction::SetMode(Mode::Goal), |aim| {
            SolverAction::Edit(Edit::Goal(aim))
        })
    };
    html! {
        <fieldset class="picker">
            <legend>{ words.say(solver::YourGame) }</legend>
            <SetupFields setup={&setup} offers_all=true on_change={store.callback(|change| SolverAction::Edit(Edit::Setup(change)))} />
            <Select label={words.say(solver::Goal)} options={goals} value={value(&setup.aim)} on_change={store.callback(choose_goal)} />
        </fieldset>
    }
}

pub(super) fn goal_name(aim: &Aim, states: States) -> Message {
    match (aim, states) {
        (Aim::All(0), States::TWO) => solver::AllOff.into(),
        (Aim::All(_), States::TWO) => solver::AllOn.into(),
        (&Aim::All(state), _) => solver::AllState {
            state: state.into(),
        }
        .into(),
        (Aim::Same, _) => solver::AllSame.into(),
        (Aim::Picture(_), _) => solver::Picture.into(),
    }
}
