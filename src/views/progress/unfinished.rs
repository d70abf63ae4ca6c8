//! The games that are under way.

use std::rc::Rc;

use yew::prelude::*;

use super::Props;
use crate::browser::clock;
use crate::components::use_words;
use crate::messages::levels;
use crate::store::daily::long_date;
use crate::store::progress_page::Unfinished;
use crate::store::use_selector;
use crate::views::thumbnail::thumbnail;

#[component]
pub fn UnfinishedGames(Props { store }: &Props) -> Html {
    let words = use_words();
    let games = use_selector(store, |page| page.unfinished.games.clone());
    html! {
        <div class="record-part" hidden={games.is_empty()}>
            if !games.is_empty() {
                <h2>{ words.say(levels::Unfinished) }</h2>
                <div class="cards wide">
                    for game in games {
                        <Card key={game.puzzle.to_string()} game={game.clone()} />
                    }
                </div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CardProps {
    game: Rc<Unfinished>,
}

#[component]
fn Card(CardProps { game }: &CardProps) -> Html {
    let words = use_words();
    html! {
        <a class="card pictured-card" href={game.puzzle.fragment()}>
            if let Some(lights) = &game.lights {
                { thumbnail(&game.puzzle.setup, lights) }
            }
            <b>{ words.text(game.puzzle.title()) }{ " " }</b>
            { words.text(levels::Moves { count: game.moves.len() }) }{ " " }
            if let Some(time) = game.played {
                { words.text(long_date(clock::date_at(time))) }
            }
        </a>
    }
}
