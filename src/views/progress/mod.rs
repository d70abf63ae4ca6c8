//! The player's record: the daily puzzle, the journey, unfinished games, the levels and the saves.

mod levels;
mod saves_panel;
mod unfinished;

use yew::prelude::*;

use levels::Levels;
use saves_panel::SavesPanel;
use unfinished::UnfinishedGames;

use super::daily::{streak_figures, week};
use super::journey::star_count;
use super::thumbnail::journey_thumbnail;
use crate::components::{Tools, use_words};
use crate::messages::levels::{Backup, PuzzlesWon, YourProgress};
use crate::messages::{challenge, daily, journey};
use crate::store::daily::{Day, Streaks};
use crate::store::journey::Journey;
use crate::store::links::TODAYS_ADDRESS;
use crate::store::progress_page::{ProgressAction, ProgressPage};
use crate::store::shell::use_other_tabs;
use crate::store::{Store, use_selector};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Store<ProgressPage>,
}

#[component]
pub fn ProgressView(Props { store }: &Props) -> Html {
    let words = use_words();
    use_other_tabs(store.callback(|()| ProgressAction::Refresh));
    use_effect_with(store.clone(), |store| store.dispatch(ProgressAction::Show));
    let (saves, stored, now) = use_selector(store, |page| {
        (
            page.reply.saves.clone(),
            page.reply.stored.clone(),
            page.now,
        )
    });
    let journey = Journey::get();
    let next = journey
        .next_number(&saves)
        .and_then(|level| Some((level, journey.level(level)?, journey.chapter_of(level)?)));
    html! {
        <div class="page">
            <Tools />
            <div>
                <h1 tabindex="-1">{ words.say(YourProgress) }</h1>
                <p class="aside">{ words.text(PuzzlesWon { won: saves.wins().count() }) }</p>
            </div>
            <div class="cards wide">
                <div class="record-part panel">
                    <h2>{ words.say(challenge::Daily) }</h2>
                    { streak_figures(words, Streaks::of(&stored, now)) }
                    { week(words, &Day::last_week(&saves, now.today)) }
                    <a class="button" href={TODAYS_ADDRESS}>{ words.say(daily::Todays) }</a>
                </div>
                <div class="record-part panel">
                    <div class="chapter-head">
                        <h2>{ words.say(journey::Title) }</h2>
                        { star_count(words, journey.stars(journey.levels(), &saves), journey.puzzles.len()) }
                    </div>
                    if let Some((level, puzzle, chapter)) = next {
                        <a class="card pictured-card" href={puzzle.fragment()}>
                            { journey_thumbnail(puzzle) }
                            <b>{ words.text(chapter.name.clone()) }{ " " }</b>
                            { words.text(journey::Place { chapter: chapter.number, level }) }
                        </a>
                    } else {
                        <p><b>{ words.text(journey::AllDone) }</b></p>
                    }
                    <a class="button" href="#/journey">{ words.say(journey::AllChapters) }</a>
                </div>
            </div>
            <UnfinishedGames {store} />
            <Levels {store} />
            <h2>{ words.say(Backup) }</h2>
            <SavesPanel {store} />
        </div>
    }
}
