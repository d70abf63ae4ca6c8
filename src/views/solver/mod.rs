//! The Solver screen. Everything above the board's text keeps one height, so that field stays put.

mod answer;
mod board_steps;
mod board_text;
mod extras;
mod fields;
mod modes;
mod sending;

use yew::prelude::*;

use board_text::BoardText;
use extras::Extras;
use fields::Fields;
use modes::Modes;

use crate::components::{
    Announcer, Board, Brief, Controls, HowToPlay, Surface, Tools, setup_picture, use_words,
};
use crate::messages::{keys, solver};
use crate::store::game::{Action, GameStore, Shape};
use crate::store::shell::use_share_url;
use crate::store::solver::{SolverAction, SolverScreen};
use crate::store::{names, use_selector};

/// A grid with a side of this length, or more, has its rows and columns numbered.
const LEAST_NUMBERED_SIDE: usize = 6;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: GameStore<SolverScreen>,
}

#[component]
pub fn SolverView(Props { store }: &Props) -> Html {
    let words = use_words();
    use_share_url(store.callback(SolverAction::Show));
    let setup = use_selector(store, |game| game.screen.draft.setup.clone());
    let numbered = use_selector(store, |game| {
        let (scene, size) = (&game.view.scene, game.view.scene.panel.grid.size());
        let is_large = size.columns().max(size.rows()) >= LEAST_NUMBERED_SIDE;
        let is_plain = scene.shape == Shape::Grid && scene.panel.apart == 0;
        (is_plain && (is_large || size.rows() == 1)).then_some(size)
    });
    let numbers = |class: &'static str, count: usize| {
        html! {
            <div {class} aria-hidden="true">
                for number in 1..=count {
                    <span>{ words.say(number) }</span>
                }
            </div>
        }
    };
    let own_keys = vec![
        (keys::SpaceOrEnter.into(), keys::ToggleTile.into()),
        ("U".into(), solver::Undo.into()),
        ("N".into(), solver::NextStep.into()),
        ("P".into(), solver::PreviousStep.into()),
    ];
    html! {
        <Surface<SolverScreen> store={store.clone()} class="game solver">
            <Tools on_read={store.callback(|()| Action::<SolverAction>::ReadBoard)} />
            <div class="playfield">
                <Brief
                    title={words.say(solver::Title)}
                    task={words.say(names::goal(&setup))}
                    caption={words.say(names::press_caption(&setup))}
                    picture={setup_picture(&setup, false)}
                />
                <Board name={words.say(solver::BoardName)} task={words.say(solver::Task)}>
                    if let Some(size) = numbered {
                        { numbers("numbers columns", size.columns()) }
                        { numbers("numbers rows", if size.rows() > 1 { size.rows() } else { 0 }) }
                    }
                </Board>
            </div>
            <Announcer />
            <Controls<SolverScreen> store={store.clone()} />
            <Modes store={store.clone()} />
            <Extras store={store.clone()} />
            <Fields store={store.clone()} />
            <BoardText store={store.clone()} />
            <HowToPlay intro={words.say(solver::HowToPlay)} keys={own_keys} />
        </Surface<SolverScreen>>
    }
}
