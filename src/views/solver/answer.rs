//! The Solution region: the verdict and, while it is followed, the presses or what to check.

use yew::prelude::*;

use super::Props;
use crate::components::{Button, Checklist, use_in_view, use_words};
use crate::logic::Switch;
use crate::messages::solver;
use crate::store::solver::{Mode, SolverAction};
use crate::store::use_selector;

#[component]
pub fn AnswerPanel(Props { store }: &Props) -> Html {
    let words = use_words();
    let (is_followed, verdict, (lines, more), advice, repair, details) =
        use_selector(store, |game| {
            let screen = &game.screen;
            (
                screen.mode == Mode::Follow,
                screen.verdict(),
                screen.checklist(),
                screen.advice(),
                screen.repair(),
                screen.details(),
            )
        });
    // The answer that the screen opens with is where the player will look for it.
    let (line, first) = (use_node_ref(), use_memo((), |()| verdict.clone()));
    use_in_view(
        &line,
        Some(verdict.clone()).filter(|verdict| is_followed && *verdict != *first),
    );
    let items: Vec<_> = lines
        .into_iter()
        .map(|(switch, line, is_done)| (switch.0, words.say(line), is_done))
        .collect();
    html! {
        <section class={if is_followed { "answer followed" } else { "answer" }} aria-label={words.say(solver::Solution)}>
            <p ref={line} class="verdict">{ words.text(verdict) }</p>
            if let Some(details) = details {
                <div class="scrolls">
                    if !items.is_empty() {
                        <Checklist {items} on_toggle={store.callback(|number| SolverAction::TickOff(Switch(number)))} />
                    }
                    if more > 0 {
                        <p class="aside">{ words.text(solver::MoreLines { count: more }) }</p>
                    }
                    if let Some((advice, (repair, edit))) = advice.zip(repair) {
                        <p>{ words.text(advice.then(repair)) }</p>
                        <Button
                            label={words.say(solver::MakeChange)}
                            on_click={store.callback(move |()| SolverAction::Edit(edit.clone()))}
                            fleeting=true
                        />
                    }
                    <details>
                        <summary>{ words.say(solver::Details) }</summary>
                        <p class="aside">{ words.text(details) }</p>
                    </details>
                </div>
            }
        </section>
    }
}
