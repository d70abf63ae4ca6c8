//! The list of levels, with the player's unfinished games and saves.

mod saves_panel;

use yew::prelude::*;

use saves_panel::SavesPanel;

use super::setup_fields::{SetupFields, rule_choices};
use crate::components::{Button, Tools, Words, stars, use_words};
use crate::messages::levels;
use crate::store::daily::Streaks;
use crate::store::levels::{Levels, LevelsAction};
use crate::store::links::{Origin, PuzzleId};
use crate::store::saves::Best;
use crate::store::shell::use_other_tabs;
use crate::store::{Store, use_selector};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Store<Levels>,
}

#[component]
pub fn LevelsView(Props { store }: &Props) -> Html {
    let words = use_words();
    use_other_tabs(store.callback(|()| LevelsAction::Refresh));
    use_effect_with(store.clone(), |store| store.dispatch(LevelsAction::Show));
    let state = use_selector(store, Levels::clone);
    let (setup, saves, unfinished) = (&state.setup, &state.reply.saves, state.unfinished());
    let requests = state.numbers().map(|number| {
        (
            number,
            PuzzleId {
                setup: setup.clone(),
                origin: Origin::Level(number),
            },
        )
    });
    let totals = levels::Totals {
        won: saves.wins().count(),
        days: Streaks::of(&state.reply.stored, state.now).current,
    };
    html! {
        <div class="page">
            <Tools />
            <h1 tabindex="-1">{ words.say(levels::Title) }</h1>
            <p class="aside">{ words.say(levels::About) }</p>
            <fieldset class="picker">
                <legend>{ words.say(levels::Choose) }</legend>
                { rule_choices(words, &setup.mechanism, &store.callback(LevelsAction::PickSetup)) }
                <SetupFields {setup} on_change={store.callback(LevelsAction::PickSetup)} />
            </fieldset>
            <ol class="levels">
                for (number, puzzle) in requests {
                    { level(words, number, puzzle.fragment(), saves.best(&puzzle.to_string())) }
                }
            </ol>
            <div class="actions">
                <Button label={words.say(levels::More)} on_click={store.callback(|()| LevelsAction::ShowMore)} />
            </div>
            if !unfinished.is_empty() {
                <h2>{ words.say(levels::Unfinished) }</h2>
                <div class="cards">
                    for (puzzle, count) in unfinished {
                        <a class="card" href={puzzle.fragment()}>
                            <b>{ words.text(puzzle.title()) }{ " " }</b>
                            { words.text(levels::Moves { count }) }
                        </a>
                    }
                </div>
            }
            <h2>{ words.say(levels::YourProgress) }</h2>
            <p>{ words.text(totals) }</p>
            <SavesPanel store={store.clone()} />
        </div>
    }
}

fn level(words: Words, number: u32, href: String, best: Option<Best>) -> Html {
    html! {
        <li key={number}>
            <a class={if best.is_some() { "card won" } else { "card" }} {href}>
                <b>{ words.say(levels::Level { level: number as usize }) }{ " " }</b>
                if let Some(best) = best {
                    { stars(best.stars, best.helped) }
                    <span class="unseen">{ words.text(levels::Stars { count: best.stars.into() }) }{ " " }</span>
                    { words.text(best.mark_if_helped(levels::Moves { count: best.moves }.into())) }
                }
            </a>
        </li>
    }
}
