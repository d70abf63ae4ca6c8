//! The Lizely challenge. The build copies its first render into the page, which paints before the wasm arrives.

use yew::prelude::*;

use crate::components::{
    Announcer, Board, Brief, Controls, HowToPlay, StatusRow, Surface, Tools, use_words,
};
use crate::logic::{Challenge, Rule};
use crate::messages::{board, challenge, keys, rule};
use crate::store::game::{Action, GameStore};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: GameStore<Challenge>,
    /// What comes last: [`OtherGames`] on the site, and [`ChallengeHelp`] in an embed.
    pub footer: Html,
}

#[component]
pub fn ChallengeView(Props { store, footer }: &Props) -> Html {
    let words = use_words();
    html! {
        <Surface<Challenge> store={store.clone()} class="game">
            <Brief title={words.say(challenge::Title)} task={words.say(rule::TurnOff)} rule={Rule::Cross} />
            <StatusRow />
            <Board name={words.say(board::Name)} task={words.say(challenge::Task)} />
            <Announcer />
            <Controls<Challenge> store={store.clone()} />
            <Tools on_read={store.callback(|()| Action::ReadBoard)} />
            { footer.clone() }
        </Surface<Challenge>>
    }
}

#[component]
pub fn OtherGames() -> Html {
    let words = use_words();
    html! {
        <div class="cards">
            <a class="card" href="#/play">
                <b>{ words.say(challenge::FreePlay) }{ " " }</b>
                <span>{ words.say(challenge::AboutFreePlay) }</span>
            </a>
            <a class="card" href="#/daily">
                <b>{ words.say(challenge::Daily) }{ " " }</b>
                <span>{ words.say(challenge::AboutDaily) }</span>
            </a>
        </div>
    }
}

#[component]
pub fn ChallengeHelp() -> Html {
    let words = use_words();
    let own_keys = vec![
        (keys::Space.into(), keys::PressTile.into()),
        (
            keys::EnterOr { letter: "C" }.into(),
            keys::CheckBoard.into(),
        ),
    ];
    html! { <HowToPlay intro={words.say(challenge::HowToPlay)} keys={own_keys} /> }
}
