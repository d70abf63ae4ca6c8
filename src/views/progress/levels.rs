//! The list of one game's levels.

use yew::prelude::*;

use super::Props;
use crate::components::{Button, Words, stars, use_words};
use crate::messages::levels;
use crate::store::links::{Origin, PuzzleId};
use crate::store::progress_page::ProgressAction;
use crate::store::saves::Best;
use crate::store::{Source, use_selector};
use crate::views::setup_fields::SetupFields;

#[component]
pub fn Levels(Props { store }: &Props) -> Html {
    let words = use_words();
    let (setup, saves, _) = use_selector(store, |page| {
        (
            page.setup.clone(),
            page.reply.saves.clone(),
            page.extra_pages,
        )
    });
    let puzzle = |number| PuzzleId {
        setup: setup.clone(),
        origin: Origin::Level(number),
    };
    let numbers = store.state().numbers();
    html! {
        <>
            // The site moves focus here for `#/levels`.
            <h2 tabindex="-1" data-target="">{ words.say(levels::Title) }</h2>
            <p class="aside">{ words.say(levels::About) }</p>
            <fieldset class="picker">
                <legend>{ words.say(levels::Choose) }</legend>
                <SetupFields setup={&setup} on_change={store.callback(ProgressAction::PickSetup)} />
            </fieldset>
            <ol class="levels">
                for number in numbers {
                    { level(words, number, puzzle(number).fragment(), saves.best(&puzzle(number).to_string())) }
                }
            </ol>
            <div class="actions">
                <Button label={words.say(levels::More)} on_click={store.callback(|()| ProgressAction::ShowMore)} />
            </div>
        </>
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
