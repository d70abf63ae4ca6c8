//! The Solver screen.

mod answer;
mod board_steps;
mod board_text;

use yew::prelude::*;

use answer::AnswerPanel;
use board_text::BoardText;

use super::setup_fields::{SetupFields, choosing};
use crate::components::{
    Announcer, Board, Brief, Controls, HowToPlay, Select, Surface, Tools, use_words,
};
use crate::logic::Goal;
use crate::messages::{keys, solver};
use crate::store::game::{Action, GameStore};
use crate::store::solver::{Edit, SolverAction, SolverScreen};
use crate::store::use_selector;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: GameStore<SolverScreen>,
}

#[component]
pub fn SolverView(Props { store }: &Props) -> Html {
    let words = use_words();
    let setup = use_selector(store, |game| game.screen.setup);
    let on_edit = store.callback(SolverAction::Edit);
    let goals = vec![
        (Goal::Off.name().to_owned(), words.say(solver::AllOff)),
        (Goal::On.name().to_owned(), words.say(solver::AllOn)),
    ];
    let own_keys = vec![
        (keys::SpaceOrEnter.into(), keys::ToggleTile.into()),
        ("N".into(), solver::NextStep.into()),
        ("P".into(), solver::PreviousStep.into()),
    ];
    html! {
        <Surface<SolverScreen> store={store.clone()} class="game solver">
            <Tools on_read={store.callback(|()| Action::<SolverAction>::ReadBoard)} />
            <div class="playfield">
                <Brief title={words.say(solver::Title)} task={words.say(solver::Brief)} rule={setup.rule} wrap={setup.wrap} />
                <Board name={words.say(solver::BoardName)} task={words.say(solver::Task)} />
            </div>
            <Announcer />
            <Controls<SolverScreen> store={store.clone()} />
            <fieldset class="picker">
                <legend>{ words.say(solver::YourGame) }</legend>
                <SetupFields {setup} any_size=true on_change={on_edit.reform(Edit::Setup)} />
                <Select
                    label={words.say(solver::Goal)}
                    options={goals}
                    value={setup.goal.name()}
                    on_change={choosing(&on_edit, |name: String| name.parse().ok().map(Edit::Goal))}
                />
            </fieldset>
            <AnswerPanel store={store.clone()} />
            <BoardText store={store.clone()} />
            <HowToPlay intro={words.say(solver::HowToPlay)} keys={own_keys} />
        </Surface<SolverScreen>>
    }
}
