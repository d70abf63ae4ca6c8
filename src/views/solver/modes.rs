//! The buttons that choose a mode, and under them that mode's own choices and the answer.

use yew::prelude::*;

use super::Props;
use super::answer::AnswerPanel;
use super::fields::goal_name;
use super::sending::Sending;
use crate::components::{Button, TextField, Words, use_words};
use crate::logic::{Goal, Setup};
use crate::messages::{Message, kind, maker, solver};
use crate::store::game::Look;
use crate::store::solver::{Edit, Kind, Mode, SolverAction, Stepper};
use crate::store::{Icon, use_selector};
use crate::views::setup_fields::{choosing, rule_choices};

#[component]
pub fn Modes(Props { store }: &Props) -> Html {
    let words = use_words();
    let (mode, pattern_mode, setup, chosen, steppers) = use_selector(store, |game| {
        let (screen, draft) = (&game.screen, &game.screen.draft);
        (
            screen.mode,
            screen.pattern_mode(),
            draft.setup.clone(),
            draft.kind,
            draft.steppers(),
        )
    });
    let name = use_selector(store, |game| game.screen.name.clone());
    let (on_mode, on_edit) = (
        store.callback(SolverAction::SetMode),
        store.callback(SolverAction::Edit),
    );
    let enter = |label: Message, pressed: bool, to: Mode| {
        html! { <Button label={words.say(label)} {pressed} on_click={on_mode.reform(move |()| to)} /> }
    };
    let (is_copying, is_drawing) = (
        matches!(mode, Mode::Copy | Mode::Gaps),
        matches!(mode, Mode::Pattern(_)),
    );
    let is_teaching = is_drawing || matches!(mode, Mode::Teach(_));
    html! {
        <>
            <div class="choices modes" role="group" aria-label={words.say(solver::Modes)}>
                { enter(solver::CopyIt.into(), is_copying, Mode::Copy) }
                { enter(solver::TeachIt.into(), is_teaching, Mode::Teach(None)) }
                { enter(solver::SetGoal.into(), mode == Mode::Goal, Mode::Goal) }
                { enter(solver::Follow.into(), mode == Mode::Follow, Mode::Follow) }
                { enter(maker::Make.into(), mode == Mode::Make, Mode::Make) }
            </div>
            <div class="mode-panel">
                if is_copying {
                    <div class="mode-choices" role="group" aria-label={words.say(kind::Question)}>
                        <div class="choices pictured">
                            for kind in Kind::ALL {
                                <Button label={words.say(kind.name())} pressed={kind == chosen} on_click={on_edit.reform(move |()| Edit::Kind(kind))}>
                                    { kind_picture(kind) }
                                </Button>
                            }
                        </div>
                        <div class="choices">{ for steppers.into_iter().map(|one| stepper(words, one, &on_edit)) }</div>
                    </div>
                }
                if is_teaching {
                    <div class="mode-choices" role="group" aria-label={words.say(solver::WhatPressDoes)}>
                        { rule_choices(words, &setup.mechanism, &on_edit.reform(Edit::Setup)) }
                        <div class="choices">
                            { enter(solver::TeachEach.into(), !is_drawing, Mode::Teach(None)) }
                            { enter(solver::DrawPattern.into(), is_drawing, pattern_mode) }
                        </div>
                    </div>
                }
                if mode == Mode::Goal {
                    <div class="mode-choices" role="group" aria-label={words.say(solver::WhichGoal)}>
                        { goal_choices(words, &setup, &on_edit) }
                        <p class="aside">{ words.say(solver::OrDraw) }</p>
                    </div>
                }
                if mode == Mode::Make {
                    <div class="mode-choices" role="group" aria-label={words.say(maker::Group)}>
                        <TextField label={words.say(maker::Title)} value={name} on_change={store.callback(SolverAction::SetName)} />
                        <div class="choices"><Sending store={store.clone()} /></div>
                    </div>
                }
                <AnswerPanel store={store.clone()} />
            </div>
        </>
    }
}

fn goal_choices(words: Words, setup: &Setup, on_edit: &Callback<Edit>) -> Html {
    let choice = |goal: Goal| {
        let (label, pressed) = (
            words.say(goal_name(&goal, setup.states)),
            goal == setup.goal,
        );
        html! { <Button {label} {pressed} on_click={on_edit.reform(move |()| Edit::Goal(goal.clone()))} /> }
    };
    let goals = [
        Goal::All(0),
        Goal::All(setup.states.count() - 1),
        Goal::Same,
    ];
    html! { <div class="choices">{ for goals.into_iter().map(choice) }</div> }
}

fn stepper(
    words: Words,
    Stepper {
        label,
        value,
        buttons: [lower, raise],
    }: Stepper,
    on_edit: &Callback<Edit>,
) -> Html {
    let button = |(label, edit): (Message, Option<Edit>), icon: Icon| {
        let (enabled, on_click) = (edit.is_some(), choosing(on_edit, move |()| edit.clone()));
        html! { <Button label={words.say(label)} look={Look::IconOnly} {icon} {enabled} {on_click} /> }
    };
    html! {
        <div class="stepper">
            { button(lower, Icon::LESS) }
            <p>{ words.text(label) }{ " " }<b>{ words.text(value) }</b></p>
            { button(raise, Icon::MORE) }
        </div>
    }
}

fn kind_picture(kind: Kind) -> Html {
    let (dark, lit, lines) = match kind {
        Kind::Grid => (
            "M1 1h0M7 1h0M1 7h0M7 7h0",
            "M4 1h0M1 4h0M4 4h0M7 4h0M4 7h0",
            "",
        ),
        Kind::Row => ("M2.7 4h0M8 4h0", "M0 4h0M5.3 4h0", ""),
        Kind::Ring => (
            "M6.5 1.5h0M4 7.6h0M1.5 6.5h0M1.5 1.5h0",
            "M4 .4h0M7.6 4h0M6.5 6.5h0M.4 4h0",
            "",
        ),
        Kind::Hexagon => (
            "M5.7 1h0M.6 4h0M5.7 7h0",
            "M2.3 1h0M4 4h0M7.4 4h0M2.3 7h0",
            "",
        ),
        Kind::Dials => ("", "", "M.5 4h7M4.5 1l3 3-3 3"),
        Kind::Levers => ("M4 1h0", "M1 1h0M7 1h0", "M1 8l1-3.5M7 8l-1-3.5M0 8h8"),
    };
    html! {
        <svg class="rule-picture kind" viewBox="-2 -2 12 12" aria-hidden="true">
            <path d={dark} /><path class="flipped" d={lit} /><path class="lines" d={lines} />
        </svg>
    }
}
