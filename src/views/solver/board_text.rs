//! The board as text: the box, what was made of it, and the questions that it raises.

use yew::prelude::*;

use super::Props;
use super::board_steps::BoardSteps;
use crate::components::{Alert, Button, Select, TextArea, use_words};
use crate::logic::States;
use crate::messages::{Message, solver};
use crate::store::draft::Edit;
use crate::store::links::SetupChange;
use crate::store::solver::{Mode, SolverAction};
use crate::store::use_selector;

#[component]
pub fn BoardText(Props { store }: &Props) -> Html {
    let words = use_words();
    let (text, is_ours, is_typing, report) = use_selector(store, |game| {
        let (screen, text) = (&game.screen, &game.screen.work.text);
        (
            text.text.clone(),
            text.is_ours(),
            screen.is_typing,
            text.report(&screen.work.draft, &screen.named_setup()),
        )
    });
    let (sizes, states, symbols) = use_selector(store, |game| {
        let (work, text) = (&game.screen.work, &game.screen.work.text);
        let has_symbols =
            work.draft.states() == States::TWO && (work.mode == Mode::Follow || !text.is_ours());
        let symbols = (has_symbols || text.error().is_some()).then(|| text.symbol_choices());
        (text.size_choices(), text.states_choices(), symbols)
    });
    let sizes = sizes.into_iter().map(|size| {
        (
            solver::Shape {
                columns: size.columns(),
                rows: size.rows(),
            }
            .into(),
            SetupChange::Size(size),
        )
    });
    let states = states.into_iter().map(|states| {
        (
            solver::StateCount {
                states: states.count().into(),
            }
            .into(),
            SetupChange::States(states),
        )
    });
    let answers: Vec<(Message, _)> = sizes.chain(states).collect();
    // What is shown while the player types is spoken only when they pause.
    let (spoken, unspoken) = if is_typing {
        (None, report)
    } else {
        (report, None)
    };
    html! {
        <div class="panel">
            <TextArea
                label={words.say(solver::BoardText)}
                value={text}
                is_placeholder={is_ours}
                on_change={store.callback(SolverAction::Write)}
                on_replace={store.callback(SolverAction::Replace)}
            />
            <BoardSteps store={store.clone()} />
            <div>
                <div aria-live="polite">
                    if let Some(Ok(reading)) = spoken.clone() {
                        <p class="aside">{ words.text(reading) }</p>
                    }
                </div>
                if is_ours {
                    <p class="aside">{ words.say(solver::Notation) }</p>
                }
                if let Some(Ok(report) | Err(report)) = unspoken {
                    <p class="aside">{ words.text(report) }</p>
                }
                if let Some(Err(refusal)) = spoken {
                    <Alert message={refusal} />
                }
            </div>
            if !answers.is_empty() {
                <div class="actions">
                    for (label, change) in answers {
                        <Button
                            label={words.say(label)}
                            on_click={store.callback(move |()| SolverAction::Edit(Edit::Setup(change.clone())))}
                            fleeting=true
                        />
                    }
                </div>
            }
            if let Some((choices, chosen)) = symbols {
                <Select
                    label={words.say(solver::LitSymbol)}
                    options={choices.into_iter().map(|(value, label)| (value, words.say(label))).collect::<Vec<_>>()}
                    value={chosen}
                    on_change={store.callback(SolverAction::ChooseLit)}
                />
            }
        </div>
    }
}
