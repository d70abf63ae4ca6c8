//! Every setting of the solver's puzzle, as a native field.

use yew::prelude::*;

use super::Props;
use crate::components::{Select, use_words};
use crate::logic::{Goal, States};
use crate::messages::{Message, solver};
use crate::store::solver::{Edit, Mode, SolverAction};
use crate::store::use_selector;
use crate::views::setup_fields::SetupFields;

#[component]
pub fn Fields(Props { store }: &Props) -> Html {
    let words = use_words();
    let setup = use_selector(store, |game| game.screen.draft.setup.clone());
    let value = |goal: &Goal| match goal {
        Goal::Picture(_) => "picture".to_owned(),
        goal => goal.to_string(),
    };
    // A picture is drawn on the board, so it is listed only while it is the goal.
    let picture = matches!(setup.goal, Goal::Picture(_)).then(|| setup.goal.clone());
    let goals = (0..setup.states.count())
        .map(Goal::All)
        .chain([Goal::Same])
        .chain(picture);
    let goals: Vec<_> = goals
        .map(|goal| (value(&goal), words.say(goal_name(&goal, setup.states))))
        .collect();
    let choose_goal = |name: String| {
        Goal::parse(&name).map_or(SolverAction::SetMode(Mode::Goal), |goal| {
            SolverAction::Edit(Edit::Goal(goal))
        })
    };
    html! {
        <fieldset class="picker">
            <legend>{ words.say(solver::YourGame) }</legend>
            <SetupFields setup={&setup} offers_all=true on_change={store.callback(|change| SolverAction::Edit(Edit::Setup(change)))} />
            <Select label={words.say(solver::Goal)} options={goals} value={value(&setup.goal)} on_change={store.callback(choose_goal)} />
        </fieldset>
    }
}

pub(super) fn goal_name(goal: &Goal, states: States) -> Message {
    match (goal, states) {
        (Goal::All(0), States::TWO) => solver::AllOff.into(),
        (Goal::All(_), States::TWO) => solver::AllOn.into(),
        (&Goal::All(state), _) => solver::AllState {
            state: state.into(),
        }
        .into(),
        (Goal::Same, _) => solver::AllSame.into(),
        (Goal::Picture(_), _) => solver::Picture.into(),
    }
}
