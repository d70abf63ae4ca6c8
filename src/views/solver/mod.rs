//! The Solver screen. The board's text has one place in the tree, so that it outlasts a change of step.

mod answer;
mod board_steps;
mod board_text;
mod fields;
mod goal;
mod held;
mod presses;
mod shape;
mod steps;

use yew::prelude::*;

use answer::{AnswerPanel, Checks};
use board_text::BoardText;
use fields::Fields;
use goal::GoalChoices;
use held::Held;
use presses::{PressChoices, SwitchList, WiringText};
use shape::ShapeChoices;
use steps::{Steps, use_step_focus};

use crate::components::{
    Alert, Announcer, Board, Brief, Controls, HowToPlay, RefusedText, Row, Surface, Tools,
    setup_picture, use_words,
};
use crate::messages::{Message, keys, solver};
use crate::store::game::{GameStore, Shape};
use crate::store::shell::use_share_url;
use crate::store::solver::{Mode, SolverAction, SolverScreen, Step};
use crate::store::{names, use_selector};

/// A grid with a side of this length, or more, has its rows and columns numbered.
const LEAST_NUMBERED_SIDE: usize = 6;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: GameStore<SolverScreen>,
}

#[component]
pub fn SolverView(Props { store }: &Props) -> Html {
    let (words, top) = (use_words(), use_node_ref());
    use_share_url(store.callback(SolverAction::Show));
    let (mode, setup, caption, is_checking) = use_selector(store, |game| {
        let screen = &game.screen;
        (
            screen.work.mode,
            screen.named_setup(),
            screen.caption(),
            screen.is_checking(),
        )
    });
    use_step_focus(&top, mode);
    let (step, has_board) = (mode.step(), mode.has_board());
    let is_early = matches!(step, Step::Shape | Step::Presses);
    let quiet_controls =
        html! { <Controls<SolverScreen> store={store.clone()} row={Row::Quiet} /> };
    let own_keys = vec![
        (keys::SpaceOrEnter.into(), keys::ToggleTile.into()),
        ("U".into(), solver::Undo.into()),
        ("N".into(), keys::NextInSolver.into()),
        ("P".into(), solver::PreviousStep.into()),
    ];
    html! {
        <Surface<SolverScreen> store={store.clone()} class="game solver">
            <Tools {has_board} />
            <div ref={top} class={classes!("playfield", (!has_board).then_some("boardless"), is_early.then_some("unsettled"))}>
                <Brief
                    title={words.say(solver::Title)}
                    task={words.say(names::goal(&setup))}
                    caption={words.say(caption)}
                    picture={setup_picture(&setup)}
                />
                <Steps {store} />
                <Announcer />
                if has_board {
                    <NumberedBoard {store} />
                }
            </div>
            if mode == Mode::Shape {
                <Held {store}><ShapeChoices {store} /></Held>
            } else if mode == Mode::Presses {
                <PressChoices {store} />
            } else if step == Step::Lights {
                <GoalChoices {store} />
            }
            <Controls<SolverScreen> store={store.clone()} />
            if step == Step::Answer {
                <Held {store}>
                    <AnswerPanel {store} />
                    { quiet_controls.clone() }
                </Held>
            } else if is_checking {
                <Checks lead={Message::from(solver::AlsoCheck)} />
            }
            if step == Step::Presses && has_board {
                <SwitchList {store} />
                <PressChoices {store} />
            }
            if step == Step::Presses {
                <WiringText {store} />
            }
            if mode == Mode::Presses {
                <SwitchList {store} />
            }
            <Warnings {store} />
            if matches!(step, Step::Shape | Step::Answer) {
                <BoardText {store} />
            }
            if step == Step::Answer {
                <Fields {store} />
            } else {
                { quiet_controls }
            }
            <HowToPlay intro={words.say(Message::from(solver::HowToPlay).then(solver::NotOurs))} keys={own_keys} />
        </Surface<SolverScreen>>
    }
}

#[component]
fn NumberedBoard(Props { store }: &Props) -> Html {
    let words = use_words();
    let numbered = use_selector(store, |game| {
        let (scene, size) = (&game.view.scene, game.view.scene.panel.grid.size());
        let is_large = size.columns().max(size.rows()) >= LEAST_NUMBERED_SIDE;
        let is_plain = scene.shape == Shape::Grid && scene.panel.apart == 0;
        let is_pattern = matches!(game.screen.work.mode, Mode::Pattern(_));
        (is_plain && !is_pattern && (is_large || size.rows() == 1)).then_some(size)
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
    let numbers = numbered.map(|size| {
        html! {
            <>
                { numbers("numbers columns", size.columns()) }
                { numbers("numbers rows", if size.rows() > 1 { size.rows() } else { 0 }) }
            </>
        }
    });
    html! { <Board name={words.say(solver::BoardName)} task={words.say(solver::Task)} {numbers} /> }
}

/// What could not be saved, sent or copied.
#[component]
fn Warnings(Props { store }: &Props) -> Html {
    let words = use_words();
    let (is_unsaved, refusal, uncopied) = use_selector(store, |game| {
        let screen = &game.screen;
        let uncopied = screen
            .copying
            .as_ref()
            .and_then(|copying| copying.refused());
        (screen.is_unsaved(), screen.refusal.clone(), uncopied)
    });
    html! {
        <div class="stack">
            if let Some(refusal) = refusal {
                <Alert message={refusal} />
            }
            if let Some(refused) = uncopied {
                <RefusedText label={words.say(solver::TextToCopy)} {refused} />
            }
            if is_unsaved {
                <Alert message={Message::from(solver::Unsaved)} />
            }
        </div>
    }
}
