//! The Solution region: the verdict, and the presses or what to check.

use yew::prelude::*;

use super::Props;
use crate::components::{Button, Checklist, use_in_view, use_words};
use crate::logic::Switch;
use crate::messages::{Message, solver};
use crate::store::solver::SolverAction;
use crate::store::use_selector;

#[component]
pub fn AnswerPanel(Props { store }: &Props) -> Html {
    let words = use_words();
    let (verdict, (lines, more), advice, details) = use_selector(store, |game| {
        let screen = &game.screen;
        (
            screen.verdict(),
            screen.checklist(),
            screen.advice(),
            screen.details(),
        )
    });
    let (was_typed, has_link) = use_selector(store, |game| {
        (game.screen.was_typed, game.screen.has_link())
    });
    let line = use_node_ref();
    // The answer that the step opens with is where the player will look for it.
    let first = use_memo((), |()| verdict.clone());
    let is_news = details.is_some() && !was_typed && verdict != *first;
    use_in_view(&line, is_news.then(|| verdict.clone()));
    let items: Vec<_> = lines
        .into_iter()
        .map(|(switch, line, is_done)| (switch.0, words.say(line), is_done))
        .collect();
    html! {
        <section class="answer" aria-label={words.say(solver::Solution)}>
            <div><p ref={line} class="verdict">{ words.text(verdict) }</p></div>
            if let Some(details) = details {
                if !items.is_empty() {
                    <Checklist {items} on_toggle={store.callback(|number| SolverAction::TickOff(Switch(number)))} />
                }
                if more > 0 {
                    <p class="aside">{ words.text(solver::MoreLines { count: more }) }</p>
                }
                if let Some(advice) = advice {
                    <p>{ words.text(advice) }</p>
                    <Checks lead={Message::from(solver::IfNoneDiffers)} />
                } else {
                    <Button label={words.say(solver::DidNotWork)} on_click={store.callback(|()| SolverAction::DidNotWork)} fleeting=true />
                }
                if !has_link {
                    <p class="aside">{ words.say(solver::TooLongForLink) }</p>
                }
                <details>
                    <summary>{ words.say(solver::Details) }</summary>
                    <p class="aside">{ words.text(details) }</p>
                </details>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct ChecksProps {
    pub lead: Message,
}

/// What can be wrong besides the lights.
#[component]
pub fn Checks(ChecksProps { lead }: &ChecksProps) -> Html {
    let words = use_words();
    html! {
        <div class="checks">
            <p>{ words.text(lead.clone()) }</p>
            <ul>
                <li>{ words.say(solver::CheckRule) }</li>
                <li>{ words.say(solver::CheckEdges) }</li>
                <li>{ words.say(solver::CheckDirection) }</li>
                <li>{ words.say(solver::CheckGoal) }</li>
            </ul>
            <p class="aside">{ words.say(solver::NotOurs) }</p>
        </div>
    }
}
