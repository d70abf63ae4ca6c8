//! The way to the lesson that the line under the board offers.

use yew::prelude::*;

use super::Props;
use crate::components::{Button, OutsideLink, use_words};
use crate::messages::{daily, play};
use crate::store::journey::{FIRST_ROW, Journey};
use crate::store::play::{Choice, Lesson, PlayAction};
use crate::store::shell::use_shell;
use crate::store::use_selector;

/// An embed outside the journey can offer the chapter only if it knows the site's address.
#[component]
pub fn LessonOffer(Props { store }: &Props) -> Html {
    let (shell, words) = (use_shell(), use_words());
    let (is_site, share_url) = use_selector(&shell, |shell| {
        (
            shell.surroundings.is_site,
            shell.surroundings.share_url.clone(),
        )
    });
    let (lesson, is_in_journey) = use_selector(store, |game| {
        (
            game.screen.advice().and_then(|(_, lesson)| lesson),
            game.screen.place_in_journey().is_some(),
        )
    });
    let choose = |choice: Choice| store.callback(move |()| PlayAction::Choose(choice.clone()));
    let chapter =
        (lesson == Some(Lesson::FirstRow)).then(|| Journey::get().level(FIRST_ROW.start).cloned());
    let label = words.say(play::LearnFirstRow);
    html! {
        <span class="offer">
            if lesson == Some(Lesson::Practice) {
                { " " }<Button label={words.say(daily::Practise)} on_click={choose(Choice::Practice)} fleeting=true />
            } else if let Some(puzzle) = chapter.flatten() {
                { " " }
                if is_site {
                    <a class="button" href={puzzle.fragment()}>{ words.text(play::LearnFirstRow) }</a>
                } else if is_in_journey {
                    <Button {label} on_click={choose(Choice::Puzzle(puzzle))} fleeting=true />
                } else if let Some(site) = share_url {
                    <OutsideLink {label} address={site + &puzzle.fragment()} is_new_tab=true />
                }
            }
        </span>
    }
}
