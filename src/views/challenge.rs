//! The Lizely challenge. The build copies its first render into the page, which paints before the wasm arrives.

use yew::prelude::*;

use crate::components::{
    Announcer, Board, Brief, Button, Controls, HowToPlay, OutsideLink, StatusRow, Surface, Tools,
    press_picture, use_words,
};
use crate::logic::{Challenge, Grid, Phase, Rule, Size};
use crate::messages::{board, challenge, daily, keys, result, rule};
use crate::store::game::{Action, GameStore, Look, Shape};
use crate::store::links::TODAYS_ADDRESS;
use crate::store::shell::use_shell;
use crate::store::{Source, use_selector};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: GameStore<Challenge>,
}

#[component]
pub fn ChallengeView(Props { store }: &Props) -> Html {
    let (shell, words) = (use_shell(), use_words());
    let is_site = shell.state().surroundings.is_site;
    let win = use_selector(store, |game| {
        let run = &game.screen;
        (run.phase() == Phase::Solved).then(|| (run.score(), run.moves()))
    });
    let headline = win.map(|(score, moves)| {
        html! {
            <>
                <b>{ words.say(challenge::Points { score }) }{ " " }</b>
                <span>{ words.say(result::Solved { moves }) }</span>
            </>
        }
    });
    let size = Size::square(5);
    let picture = press_picture(
        &Rule::Cross.wiring(Grid::full(size), false),
        size.position(2, 2),
        Shape::Grid,
        false,
    );
    html! {
        <Surface<Challenge> store={store.clone()} class="game challenge">
            <Tools has_board=true />
            <div class="playfield">
                <Brief title={words.say(challenge::Title)} task={words.say(rule::TurnOff)} caption={words.say(rule::CrossCaption { steps: 1 })} {picture} />
                <StatusRow />
                <Board name={words.say(board::Name)} task={words.say(challenge::Task)} />
            </div>
            // A section is a region only while it has a name.
            <section class="outcome" part={win.map(|_| "result")} aria-label={win.map(|_| words.say(result::Title))}>
                <Announcer {headline} />
                if win.is_some() {
                    <WayOn {store} />
                }
            </section>
            <Controls<Challenge> store={store.clone()} />
            if is_site {
                <OtherGames />
            } else {
                <ChallengeHelp />
            }
        </Surface<Challenge>>
    }
}

/// Where a win leads: to the host's next page, else to the daily puzzle, else to another run.
#[component]
fn WayOn(Props { store }: &Props) -> Html {
    let (shell, words) = (use_shell(), use_words());
    let around = use_selector(&shell, |shell| shell.surroundings.clone());
    html! {
        if around.is_site {
            <a class="button primary" href={TODAYS_ADDRESS}>{ words.say(daily::Todays) }</a>
        } else if let Some(address) = around.next_url {
            <OutsideLink label={words.say(challenge::Next)} {address} is_new_tab=false />
        } else if let Some(site) = around.share_url {
            <OutsideLink label={words.say(daily::Todays)} address={site + TODAYS_ADDRESS} is_new_tab=true />
        } else {
            <Button
                label={words.say(challenge::PlayAgain)}
                look={Look::Primary}
                on_click={store.callback(|()| Action::Restart)}
                fleeting=true
            />
        }
    }
}

#[component]
fn OtherGames() -> Html {
    let words = use_words();
    html! {
        <>
            <p class="aside privacy">{ words.say(challenge::Privacy) }</p>
            <div class="cards">
                <a class="card daily-card" href={TODAYS_ADDRESS}>
                    <b>{ words.say(challenge::Daily) }{ " " }</b>
                    // The page shows one of these. It knows before the wasm does whether today's is waiting.
                    <span>{ words.say(challenge::AboutDaily) }</span>
                    <span class="if-waiting">{ words.say(challenge::DailyWaits) }</span>
                </a>
                <a class="card" href="#/journey">
                    <b>{ words.say(challenge::Journey) }{ " " }</b>
                    <span>{ words.say(challenge::AboutJourney) }</span>
                </a>
                <a class="card" href="#/play">
                    <b>{ words.say(challenge::FreePlay) }{ " " }</b>
                    <span>{ words.say(challenge::AboutFreePlay) }</span>
                </a>
            </div>
        </>
    }
}

#[component]
fn ChallengeHelp() -> Html {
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
