//! The journey: its map, and what it adds to the play screen.

mod chapters;
mod map;

pub use chapters::star_count;
pub use map::MapView;

use yew::prelude::*;

use chapters::Chapters;

use super::play::{PlayView, Props};
use crate::components::{Disclosure, use_words};
use crate::messages::journey;
use crate::store::play::{Choice, PlayAction};
use crate::store::shell::{Topic, use_shell};
use crate::store::{Source, use_selector};
use crate::views::thumbnail::journey_thumbnail;

#[component]
pub fn JourneyView(Props { store }: &Props) -> Html {
    html! {
        <PlayView
            store={store.clone()}
            beside_title={html! { <Place store={store.clone()} /> }}
            in_headline={html! { <MilestoneHeadline store={store.clone()} /> }}
            in_result={html! { <MilestoneCard store={store.clone()} /> }}
        >
            <OtherPuzzles store={store.clone()} />
        </PlayView>
    }
}

/// `Gaps, 4 of 10`.
#[component]
fn Place(Props { store }: &Props) -> Html {
    let words = use_words();
    let place = use_selector(store, |game| {
        let (journey, level) = game.screen.place_in_journey()?;
        Some((journey.chapter_of(level)?.clone(), level))
    });
    html! {
        <p class="place">
            if let Some((chapter, level)) = place {
                { words.text(journey::InChapter { name: chapter.name, number: level + 1 - chapter.levels.start, total: chapter.levels.len() }) }
            }
        </p>
    }
}

#[component]
fn MilestoneHeadline(Props { store }: &Props) -> Html {
    let words = use_words();
    let (milestone, picture) = use_selector(store, |game| {
        (game.screen.milestone(), game.screen.picture_name())
    });
    html! {
        <>
            if let Some(picture) = picture {
                <span class="picture-name">{ words.text(picture) }{ " " }</span>
            }
            if let Some(milestone) = milestone {
                <strong class="completed">{ words.text(milestone.words) }</strong>
            }
        </>
    }
}

/// The boards of a chapter that is complete, or the last of each chapter when all are.
#[component]
fn MilestoneCard(Props { store }: &Props) -> Html {
    let words = use_words();
    let (milestone, journey, saves) = use_selector(store, |game| {
        let play = &game.screen;
        (
            play.milestone(),
            play.place_in_journey().map(|(journey, _)| journey.clone()),
            play.saves.clone(),
        )
    });
    let Some((milestone, journey)) = milestone.zip(journey) else {
        return html! { <span hidden=true /> };
    };
    let levels = milestone.levels;
    let shown: Vec<_> = match milestone.is_the_end {
        true => journey
            .chapters
            .iter()
            .map(|chapter| chapter.levels.end - 1)
            .collect(),
        false => levels.clone().collect(),
    };
    html! {
        <div class="milestone">
            <div class="parade">{ for shown.into_iter().filter_map(|level| journey.level(level)).map(journey_thumbnail) }</div>
            { star_count(words, journey.stars(levels.clone(), &saves), levels.len()) }
            if milestone.is_the_end {
                <p>{ words.text(journey::Thanks) }</p>
            } else if let Some(next) = journey.following(levels.end - 1).and_then(|level| journey.chapter_of(level)) {
                <p>{ words.text(journey::NextChapter { name: next.name.clone(), idea: next.idea.clone() }) }</p>
            }
        </div>
    }
}

/// The chapter's lesson, and the way to the other puzzles.
#[component]
fn OtherPuzzles(Props { store }: &Props) -> Html {
    let (shell, words) = (use_shell(), use_words());
    let is_site = shell.state().surroundings.is_site;
    // The list shows results alone, so a press need not draw it again.
    let (place, _) = use_selector(store, |game| {
        let play = &game.screen;
        let place = play
            .place_in_journey()
            .map(|(journey, level)| (journey.clone(), level));
        let best = place
            .as_ref()
            .and_then(|(journey, level)| journey.best(*level, &play.saves));
        (place, (play.saves.wins().count(), best))
    });
    let Some((journey, current)) = place else {
        return html! { <span hidden=true /> };
    };
    let (saves, on_choose) = (
        store.state().screen.saves.clone(),
        store.callback(|puzzle| PlayAction::Choose(Choice::Puzzle(puzzle))),
    );
    html! {
        <>
            if let Some((chapter, lesson)) = journey.chapter_of(current).zip(journey.earlier_tip(current)) {
                <p class="aside">{ words.text(journey::Tip { name: chapter.name.clone(), lesson }) }</p>
            }
            if is_site {
                <a class="more" href="#/journey">{ words.text(journey::AllChapters) }</a>
            } else {
                <Disclosure topic={Topic::Chapters}>
                    { Chapters { words, journey: &journey, saves: &saves, current, on_choose: Some(on_choose) }.draw() }
                </Disclosure>
            }
        </>
    }
}
