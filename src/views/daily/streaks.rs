//! What a daily puzzle's result card adds: the streaks, the week, and the time to the next.

use yew::prelude::*;

use super::Props;
use super::calendar::day_class;
use crate::components::{Words, use_words};
use crate::messages::{Message, daily, game};
use crate::store::daily::{weekday_initial, weekday_name};
use crate::store::play::DailyRecord;
use crate::store::use_selector;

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
    let record = use_selector(store, |game| game.screen.daily_record());
    html! {
        if let Some(record) = record {
            { streaks(words, &record) }
        }
    }
}

fn streaks(words: Words, record: &DailyRecord) -> Html {
    let figures: [(Message, usize); 3] = [
        (daily::Streak.into(), record.streaks.current),
        (daily::BestStreak.into(), record.streaks.best),
        (daily::DaysWon.into(), record.streaks.days_won),
    ];
    html! {
        <>
            <div class="streaks">
                for (label, count) in figures {
                    <p>{ words.text(label) }{ " " }<b>{ words.text(game::Count { count }) }{ " " }</b></p>
                }
            </div>
            <ol class="week" aria-label={words.say(daily::Week)}>
                for day in record.week.iter() {
                    <li class={day_class(day)}>
                        <span aria-hidden="true">{ words.text(weekday_initial(day.date.weekday())) }</span>
                        <span class="unseen">
                            { words.text(daily::Weekday { weekday: weekday_name(day.date.weekday()), result: day.standing() }) }
                        </span>
                    </li>
                }
            </ol>
            if record.is_late {
                <p class="aside">{ words.say(daily::Late) }</p>
            }
            if let Some(next) = record.next.clone() {
                <p class="aside">{ words.text(next) }</p>
            }
        </>
    }
}
