//! The second step: what a press does, as a rule, a pattern, what each switch was taught, or text.

use yew::prelude::*;

use super::Props;
use crate::components::{Alert, Button, Checkbox, TextArea, rule_picture, use_words};
use crate::logic::Rule;
use crate::messages::{Message, picker, solver};
use crate::store::draft::{Edit, Kind, Way};
use crate::store::game::Face;
use crate::store::links::SetupChange;
use crate::store::solver::{Mode, SolverAction, SwitchLine};
use crate::store::{Icon, names, use_selector};

#[component]
pub fn PressChoices(Props { store }: &Props) -> Html {
    let words = use_words();
    let (kind, way, setup, backwards, face) = use_selector(store, |game| {
        let draft = &game.screen.work.draft;
        (
            draft.kind(),
            draft.way,
            game.screen.named_setup(),
            draft.runs_backwards(),
            draft.face,
        )
    });
    let on_edit = store.callback(SolverAction::Edit);
    let rule_choice = |&rule: &Rule| {
        let label = if kind == Kind::Grid {
            names::rule(rule)
        } else {
            solver::Neighbours.into()
        };
        let on_click = on_edit.reform(move |()| Edit::Setup(SetupChange::Rule(rule)));
        html! {
            <Button label={words.say(label)} pressed={setup.mechanism.rule() == Some(rule)} {on_click}>
                if matches!(kind, Kind::Grid | Kind::Hexagon) {
                    { rule_picture(&rule.into()) }
                }
            </Button>
        }
    };
    let other_way = |label: Message, to: Way| {
        let on_click = store.callback(move |()| SolverAction::Teach(to));
        html! { <Button label={words.say(label)} pressed={way == to} {on_click} /> }
    };
    let direction = |is_backwards: bool| {
        let label: Message = match (face, is_backwards) {
            (Face::Arrows, false) => solver::Clockwise.into(),
            (Face::Arrows, true) => solver::Anticlockwise.into(),
            (_, false) => solver::Upwards.into(),
            (_, true) => solver::Downwards.into(),
        };
        let on_click = on_edit.reform(move |()| Edit::Backwards(is_backwards));
        html! { <Button label={words.say(label)} pressed={backwards == Some(is_backwards)} {on_click} /> }
    };
    html! {
        <div class="step-choices" role="group" aria-label={words.say(solver::WhatPressDoes)}>
            if kind == Kind::Levers {
                <p class="aside">{ words.say(solver::LightsComeLast) }</p>
            } else {
                <div class="choices pictured rules">{ for kind.rules().iter().map(rule_choice) }</div>
                <div class="choices">
                    { other_way(solver::TeachEach.into(), Way::Taught) }
                    { other_way(solver::DrawPattern.into(), Way::Pattern) }
                </div>
            }
            if way != Way::Taught && matches!(kind, Kind::Grid | Kind::Hexagon) {
                <Checkbox
                    label={words.say(picker::WrapEdges)}
                    checked={setup.wrap}
                    on_change={on_edit.reform(|wrap| Edit::Setup(SetupChange::Wrap(wrap)))}
                />
            }
            if backwards.is_some() {
                <fieldset class="choices">
                    <legend>{ words.say(solver::WhichWay) }</legend>
                    { direction(false) }
                    { direction(true) }
                </fieldset>
                <p class="aside">{ words.say(solver::MixedWays) }</p>
            }
        </div>
    }
}

/// What each switch has been taught. Choosing one teaches it again.
#[component]
pub fn SwitchList(Props { store }: &Props) -> Html {
    let words = use_words();
    let (mode, (lines, [earlier, later])) = use_selector(store, |game| {
        (game.screen.work.mode, game.screen.switch_lines())
    });
    let teach = |switch| store.callback(move |()| SolverAction::SetMode(Mode::Teach(switch)));
    let page = |label: Message, first: Option<usize>| {
        html! {
            if let Some(first) = first {
                <li><Button label={words.say(label)} icon={Icon::MORE} on_click={teach(first)} fleeting=true /></li>
            }
        }
    };
    html! {
        <ul class="switch-list" aria-label={words.say(solver::Lessons)}>
            { page(solver::EarlierSwitches.into(), earlier) }
            for SwitchLine { switch, words: line, is_taught } in lines {
                <li key={switch}>
                    <Button
                        label={words.say(line)}
                        icon={if is_taught { Icon::CHECK } else { Icon::HELP }}
                        pressed={mode == Mode::Teach(switch)}
                        on_click={teach(switch)}
                    />
                </li>
            }
            { page(solver::LaterSwitches.into(), later) }
        </ul>
    }
}

#[component]
pub fn WiringText(Props { store }: &Props) -> Html {
    let words = use_words();
    let (text, error, is_typing) = use_selector(store, |game| {
        let (screen, work) = (&game.screen, &game.screen.work);
        (
            work.wiring.text(&screen.solving.setup, &work.draft),
            work.wiring.error.clone(),
            screen.is_typing,
        )
    });
    html! {
        <div class="panel wiring-text">
            <TextArea label={words.say(solver::WiringText)} value={text} on_change={store.callback(SolverAction::WriteWiring)} />
            <p class="aside">{ words.say(solver::WiringNotation) }</p>
            if let Some(error) = error.filter(|_| !is_typing) {
                <Alert message={error} />
            }
        </div>
    }
}
