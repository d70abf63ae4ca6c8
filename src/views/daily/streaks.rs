//! What a daily puzzle's result card adds: the streaks, the week, and the time to the next.

use yew::prelude::*;

use super::Props;
use super::calendar::day_class;
use crate::components::{Button, Words, use_words};
use crate::messages::{Message, daily, game, saves};
use crate::store::daily::{Day, weekday_initial, weekday_name};
use crate::store::play::{DailyRecord, PlayAction};
use crate::store::shell::use_shell;
use crate::store::{self, use_selector};

/// The streak, in the headline. A small phone shows no more of the card than that.
#[component]
pub fn InARow(Props { store }: &Props) -> Html {
    let words = use_words();
    let days = use_selector(store, |game| game.screen.daily_record()?.streak_extended());
    html! {
        if let Some(days) = days {
            { words.text(daily::InARow { days }) }
        }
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
        <>
            if let Some(streaks) = record.streaks {
                { streak_figures(words, streaks) }
            }
            { week(words, &record.week) }
            if record.is_late {
                <p class="aside">{ words.say(daily::Late) }</p>
            }
            if let Some(next) = record.next.clone() {
                <p class="aside">{ words.text(next) }</p>
            }
        </>
    }
}
