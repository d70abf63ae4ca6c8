//! The Solution region: the presses, or the proof that there are none.

use yew::prelude::*;

use super::Props;
use crate::components::{Button, RefusedText, use_words};
use crate::messages::{Message, solver};
use crate::store::game::Look;
use crate::store::solver::{Edit, SolverAction};
use crate::store::{Source, use_selector};

/// A longer list scrolls in its own frame.
const MOST_LINES_UNFRAMED: usize = 12;

#[component]
pub fn AnswerPanel(Props { store }: &Props) -> Html {
    let words = use_words();
    let (verdict, explanation, repair, can_share) = use_selector(store, |game| {
        let screen = &game.screen;
        (
            screen.verdict(),
            screen.explanation(),
            screen.suggested_repair(),
            screen.share_url.is_some(),
        )
    });
    let copying = use_selector(store, |game| game.screen.copying.clone());
    let copy_button = |label: Message, action: SolverAction| {
        let note = copying.as_ref().and_then(|copying| copying.note(&action));
        let on_click = store.callback(move |()| action.clone());
        html! { <Button label={words.say(label)} note={note.map(|note| words.say(note))} {on_click} /> }
    };
    // Hundreds of lines are slow to make, so it is their tiles that are watched.
    use_selector(store, |game| {
        (game.screen.marked_tiles(), game.screen.setup.grid.size())
    });
    let lines = store.state().screen.marked_lines();
    let count = lines.len();
    let list = html! {
        <ol class="places">
            for line in lines {
                <li>{ words.text(line) }</li>
            }
        </ol>
    };
    html! {
        <section class="panel" aria-label={words.say(solver::Solution)}>
            <h2>{ words.say(solver::Solution) }</h2>
            <p class="verdict">{ words.text(verdict) }</p>
            <p class="aside">
                if let Some(explanation) = explanation {
                    { words.text(explanation) }
                }
            </p>
            if count > MOST_LINES_UNFRAMED {
                <div class="scrolls" role="group" aria-label={words.say(solver::MarkedTiles)} tabindex="0">{ list }</div>
            } else if count > 0 {
                { list }
            }
            if let Some(repair) = repair.clone() {
                <p>{ words.text(repair) }</p>
            }
            <div class="actions">
                if repair.is_some() {
                    <Button
                        label={words.say(solver::MakeChange)}
                        on_click={store.callback(|()| SolverAction::Edit(Edit::Repair))}
                        look={Look::Primary}
                        fleeting=true
                    />
                }
                { copy_button(solver::CopySolution.into(), SolverAction::CopySolution) }
                if can_share {
                    { copy_button(solver::CopyLink.into(), SolverAction::CopyLink) }
                }
            </div>
            if let Some(text) = copying.as_ref().and_then(|copying| copying.refused_text()) {
                <RefusedText label={words.say(solver::TextToCopy)} text={words.say(text)} />
            }
        </section>
    }
}
