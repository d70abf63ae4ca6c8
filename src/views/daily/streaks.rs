//! What a daily puzzle's result card adds: the first win's story, the streaks, past results and the next day's game.

use yew::prelude::*;

use super::Props;
use super::calendar::day_class;
use crate::components::{Button, Words, mechanism_picture, stars, use_words};
use crate::messages::{Message, daily, game, result, saves};
use crate::store::daily::{Day, weekday_initial, weekday_name};
use crate::store::play::{DailyRecord, PlayAction};
use crate::store::shell::use_shell;
use crate::store::{self, use_selector};

/// What the first win took, in the headline. After a replay it also gives that win's result.
#[component]
pub fn Story(Props { store }: &Props) -> Html {
    let words = use_words();
    let (first, result) = use_selector(store, |game| {
        (game.screen.first_win_of_day(), game.screen.result())
    });
    html! {
        <span class="story">
            if let Some(first) = first {
                if result != Some(first.result) {
                    { words.text(daily::FirstWin { result: first.result.describe() }) }{ " " }
                }
                if let Some(effort) = first.effort {
                    { words.text(effort.describe()) }
                }
            }
        </span>
    }
}

#[component]
pub fn Streaks(Props { store }: &Props) -> Html {
    let words = use_words();
    let shell = use_shell();
    let record = use_selector(store, |game| game.screen.daily_record());
    // Only the site can import the file again.
    let may_be_cleared = use_selector(&shell, |shell| {
        shell.surroundings.is_site && !shell.storage_is_kept
    });
    html! {
        if let Some(record) = record {
            { streaks(words, &record) }
            if may_be_cleared && record.has_much_to_lose() {
                <div class="keep-safe">
                    <p class="aside">{ words.say(daily::KeepSafe) }</p>
                    <Button label={words.say(saves::Export)} on_click={store.callback(|()| PlayAction::Export)} />
                </div>
            }
        }
    }
}

pub fn streak_figures(words: Words, streaks: store::daily::Streaks) -> Html {
    let figures: [(Message, usize); 3] = [
        (daily::Streak.into(), streaks.current),
        (daily::BestStreak.into(), streaks.best),
        (daily::DaysWon.into(), streaks.days_won),
    ];
    html! {
        <div class="streaks">
            for (label, count) in figures {
                <p>{ words.text(label) }{ " " }<b>{ words.text(game::Count { count }) }{ " " }</b></p>
            }
        </div>
    }
}

pub fn week(words: Words, days: &[Day]) -> Html {
    html! {
        <ol class="week" aria-label={words.say(daily::Week)}>
            for day in days {
                <li class={day_class(day)}>
                    <span aria-hidden="true">{ words.text(weekday_initial(day.date.weekday())) }</span>
                    <span class="unseen">
                        { words.text(daily::Weekday { weekday: weekday_name(day.date.weekday()), result: day.standing() }) }
                    </span>
                </li>
            }
        </ol>
    }
}

fn streaks(words: Words, record: &DailyRecord) -> Html {
    html! {
        <div class="day-record">
            if let Some(streaks) = record.streaks {
                <div class="figures">
                    { streak_figures(words, streaks) }
                    { past_results(words, record.stars) }
                </div>
            }
            if record.is_late {
                <p class="aside">{ words.say(daily::Late) }</p>
            }
            if let Some((setup, wait)) = record.next.clone() {
                <div class="tomorrow">
                    { mechanism_picture(&setup, false) }
                    <p><b>{ words.text(daily::Tomorrow { game: setup.title() }) }{ " " }</b>{ words.text(wait) }</p>
                </div>
            }
        </div>
    }
}

/// A bar for the days that were first won with each number of stars.
fn past_results(words: Words, counts: [usize; 3]) -> Html {
    let most = counts.into_iter().max().unwrap_or(0).max(1);
    html! {
        <ul class="past-results" aria-label={words.say(daily::PastResults)}>
            for (earned, count) in [3, 2, 1].into_iter().zip(counts) {
                <li>
                    { stars(earned, false) }
                    <span class="unseen">{ words.say(result::StarsFor { count: earned.into() }) }{ " " }</span>
                    <svg aria-hidden="true"><rect width={format!("{}%", (100 * count).div_ceil(most))} height="100%" rx="4" /></svg>
                    { words.text(game::Count { count }) }
                </li>
            }
        </ul>
    }
}
