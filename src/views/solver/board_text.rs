//! The board as text: the box, what was made of it, and the questions that it raises.

use yew::prelude::*;

use super::Props;
use super::board_steps::BoardSteps;
use crate::components::{Button, Select, TextArea, use_words};
use crate::messages::solver;
use crate::store::links::SetupChange;
use crate::store::solver::{Edit, SolverAction};
use crate::store::use_selector;

#[component]
pub fn BoardText(Props { store }: &Props) -> Html {
    let words = use_words();
    let (text, report, sizes, (symbols, lit_symbol)) = use_selector(store, |game| {
        let screen = &game.screen;
        (
            screen.text.clone(),
            screen.text_report(),
            screen.size_choices(),
            screen.symbol_choices(),
        )
    });
    let symbols: Vec<_> = symbols
        .into_iter()
        .map(|(value, label)| (value, words.say(label)))
        .collect();
    let on_edit = store.callback(SolverAction::Edit);
    html! {
        <div class="panel">
            <TextArea label={words.say(solver::BoardText)} value={text} on_change={on_edit.reform(Edit::Text)} />
            <BoardSteps store={store.clone()} />
            <div>
                <div aria-live="polite">
                    if let Some(Ok(reading)) = report.clone() {
                        <p class="aside">{ words.text(reading) }</p>
                    }
                </div>
                if report.is_none() {
                    <p class="aside">{ words.say(solver::Notation) }</p>
                }
                if let Some(Err(refusal)) = report {
                    <p class="alert" role="alert">{ words.text(refusal) }</p>
                }
            </div>
            if !sizes.is_empty() {
                <div class="actions">
                    for size in sizes {
                        <Button
                            label={words.say(solver::Shape { columns: size.columns(), rows: size.rows() })}
                            on_click={on_edit.reform(move |()| Edit::Setup(SetupChange::Size(size)))}
                            fleeting=true
                        />
                    }
                </div>
            }
            <Select
                label={words.say(solver::LitSymbol)}
                options={symbols}
                value={lit_symbol}
                on_change={on_edit.reform(Edit::LitSymbol)}
            />
            <div class="actions">
                <Button label={words.say(solver::RemoveTile)} on_click={on_edit.reform(|()| Edit::RemoveTile)} />
                <Button label={words.say(solver::RestoreTiles)} on_click={on_edit.reform(|()| Edit::RestoreTiles)} />
            </div>
        </div>
    }
}
