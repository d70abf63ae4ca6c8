//! Every setting of the solver's puzzle, as a native field.

use yew::prelude::*;

use super::Props;
use super::goal::goals;
use crate::components::{Select, use_words};
use crate::logic::Goal;
use crate::messages::solver;
use crate::store::draft::{Aim, Edit};
use crate::store::solver::SolverAction;
use crate::store::use_selector;
use crate::views::setup_fields::{SetupFields, choosing};

#[component]
pub fn Fields(Props { store }: &Props) -> Html {
    let words = use_words();
    let (setup, chosen) = use_selector(store, |game| {
        (game.screen.named_setup(), game.screen.work.draft.aim())
    });
    let on_edit = store.callback(SolverAction::Edit);
    // A picture is drawn in Lights, so it is listed only while it is the goal.
    let mut offered = goals(setup.states);
    offered.retain(|&(aim, _)| aim != Aim::Picture || aim == chosen);
    let options: Vec<_> = offered
        .iter()
        .map(|(aim, name)| (value(*aim), words.say(name.clone())))
        .collect();
    let on_change = choosing(&on_edit, move |name: String| {
        let mut aims = offered.iter().map(|&(aim, _)| aim);
        aims.find(|&aim| value(aim) == name).map(Edit::Aim)
    });
    html! {
        <fieldset class="picker">
            <legend>{ words.say(solver::YourGame) }</legend>
            <SetupFields setup={&setup} offers_all=true on_change={on_edit.reform(Edit::Setup)} />
            <Select label={words.say(solver::Goal)} {options} value={value(chosen)} {on_change} />
        </fieldset>
    }
}

fn value(aim: Aim) -> String {
    match aim {
        Aim::All(state) => Goal::All(state).to_string(),
        Aim::Usual | Aim::Same => Goal::Same.to_string(),
        Aim::Picture => "picture".to_owned(),
    }
}
