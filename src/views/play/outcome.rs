//! What is under the board: the message and the main controls, which a win turns into the result card, and then into its review.

use yew::prelude::*;

use super::lesson_offer::LessonOffer;
use super::review::ReviewChart;
use crate::components::{Announcer, Controls, Words, stars, use_words};
use crate::messages::{Message, play, result, review};
use crate::store::game::GameStore;
use crate::store::play::{Play, Win};
use crate::store::use_selector;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: GameStore<Play>,
    /// What a win's headline ends with.
    pub in_headline: Html,
    /// What a win's card has under its buttons.
    pub children: Html,
}

#[component]
pub fn Outcome(
    Props {
        store,
        in_headline,
        children,
    }: &Props,
) -> Html {
    let words = use_words();
    let (is_reviewing, is_daily) = use_selector(store, |game| {
        (
            game.screen.is_reviewing(),
            game.screen.puzzle.date().is_some(),
        )
    });
    let win = use_selector(store, |game| game.screen.win()).filter(|_| !is_reviewing);
    let headline = win.as_ref().map(|win| html! {
        <>
            { stars(win.result.stars, win.result.helped) }
            <span class="headline-words">
                <b>{ words.text(win.headline()) }{ " " }</b>
                <span class="unseen">{ words.text(result::Stars { count: win.result.stars.into() }) }{ " " }</span>
                { in_headline.clone() }
            </span>
        </>
    });
    let is_helped = win.as_ref().is_some_and(|win| win.result.helped);
    let name: Option<Message> = win
        .as_ref()
        .map(|_| result::Title.into())
        .or(is_reviewing.then(|| review::Title.into()));
    let class = classes!(
        "outcome",
        is_helped.then_some("helped"),
        (is_reviewing || (is_daily && win.is_some())).then_some("tall")
    );
    html! {
        // A section is a region only while it has a name.
        <section {class} part={name.as_ref().map(|_| "result")} aria-label={name.clone().map(|name| words.say(name))}>
            <Announcer {headline} offer={html! { <LessonOffer {store} /> }} />
            if is_reviewing {
                <ReviewChart {store} />
            }
            <Controls<Play> store={store.clone()} />
            if let Some(win) = win {
                { children.clone() }
                if !is_daily {
                    { star_scale(words, &win) }
                }
                if let Some(best) = &win.better {
                    <p class="aside">{ words.text(play::Best { result: best.describe() }) }</p>
                } else if win.result.helped && !is_daily {
                    <p class="aside">{ words.say(result::AboutHelp) }</p>
                }
            }
        </section>
    }
}

/// What earns three stars, two and one.
fn star_scale(words: Words, win: &Win) -> Html {
    let [three, two] = win.limits;
    let steps: [(u8, Message); 3] = [
        (3, result::ForThree { moves: three }.into()),
        (2, result::ForTwo { moves: two }.into()),
        (1, result::ForOne.into()),
    ];
    html! {
        <ul class="star-scale">
            for (earned, need) in steps {
                <li class={(earned == win.result.stars).then_some("reached")}>
                    { stars(earned, false) }
                    <span class="unseen">{ words.say(result::StarsFor { count: earned.into() }) }{ " " }</span>
                    { words.text(need) }
                </li>
            }
        </ul>
    }
}
