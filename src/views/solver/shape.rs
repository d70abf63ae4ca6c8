//! The first step: what the puzzle looks like, and how large it is.

use yew::prelude::*;

use super::Props;
use crate::components::{Button, Select, Words, use_words};
use crate::messages::{Message, kind, solver};
use crate::store::draft::{Draft, Edit, Kind, Stepper};
use crate::store::game::Look;
use crate::store::solver::SolverAction;
use crate::store::{Icon, use_selector};
use crate::views::setup_fields::choosing;

#[component]
pub fn ShapeChoices(Props { store }: &Props) -> Html {
    let words = use_words();
    let (chosen, steppers, is_ordinary) = use_selector(store, |game| {
        let draft = &game.screen.work.draft;
        (draft.kind(), draft.steppers(), *draft == Draft::default())
    });
    let on_edit = store.callback(SolverAction::Edit);
    html! {
        <div class="step-choices" role="group" aria-label={words.say(kind::Question)}>
            <div class="choices pictured kinds">
                for kind in Kind::ALL {
                    <Button label={words.say(kind.name())} pressed={kind == chosen} on_click={on_edit.reform(move |()| Edit::Kind(kind))}>
                        { kind_picture(kind) }
                    </Button>
                }
            </div>
            <div class="steppers">{ for steppers.into_iter().map(|one| stepper(words, one, &on_edit)) }</div>
            <p class={if is_ordinary { "aside" } else { "aside withdrawn" }}>{ words.say(solver::Shortcut) }</p>
        </div>
    }
}

fn stepper(words: Words, stepper: Stepper, on_edit: &Callback<Edit>) -> Html {
    let Stepper {
        labels: [label, lower, raise],
        value,
        options,
    } = stepper;
    let button = |label: Message, icon: Icon, option: Option<&(usize, Edit)>| {
        let edit = option.map(|(_, edit)| edit.clone());
        let (enabled, on_click) = (edit.is_some(), choosing(on_edit, move |()| edit.clone()));
        html! { <Button label={words.say(label)} look={Look::IconOnly} {icon} {enabled} {on_click} /> }
    };
    let lower = button(
        lower,
        Icon::LESS,
        options.iter().rfind(|(number, _)| *number < value),
    );
    let raise = button(
        raise,
        Icon::MORE,
        options.iter().find(|(number, _)| *number > value),
    );
    let numbers: Vec<_> = options
        .iter()
        .map(|&(number, _)| (number.to_string(), words.say(number)))
        .collect();
    let on_change = choosing(on_edit, move |chosen: String| {
        let option = options
            .iter()
            .find(|(number, _)| Ok(*number) == chosen.parse());
        option.map(|(_, edit)| edit.clone())
    });
    html! {
        <div class="stepper">
            { lower }
            <Select label={words.say(label)} options={numbers} value={value.to_string()} {on_change} />
            { raise }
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
