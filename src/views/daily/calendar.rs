//! The past daily puzzles, a month at a time.

use yew::prelude::*;

use super::Props;
use super::day_link::DayLink;
use crate::components::{Button, Disclosure, stars, use_words};
use crate::logic::Date;
use crate::messages::{Message, daily};
use crate::store::daily::{Day, weekday_initial};
use crate::store::game::Look;
use crate::store::play::PlayAction;
use crate::store::shell::Topic;
use crate::store::{Icon, use_selector};

#[component]
pub fn Calendar(Props { store }: &Props) -> Html {
    let words = use_words();
    let (month, shown) = use_selector(store, |game| {
        (game.screen.calendar(), game.screen.puzzle.date())
    });
    let Some(month) = month else {
        return html! { <span hidden=true /> };
    };
    let turn = |label: Message, icon: Icon, to: Option<Date>| {
        let store = store.clone();
        let on_click = move |()| _ = to.map(|to| store.dispatch(PlayAction::ShowMonth(to)));
        html! { <Button label={words.say(label)} {icon} look={Look::IconOnly} enabled={to.is_some()} {on_click} /> }
    };
    let first_weekday = month.days.first().map_or(0, |day| day.date.weekday());
    html! {
        <Disclosure topic={Topic::Calendar}>
            <div class="month">
                { turn(daily::PreviousMonth.into(), Icon::PREVIOUS, month.previous) }
                <b>{ words.text(month.title) }</b>
                { turn(daily::NextMonth.into(), Icon::NEXT, month.next) }
            </div>
            <p class="weekdays" aria-hidden="true">
                for weekday in 0..7 {
                    <span>{ words.say(weekday_initial(weekday)) }</span>
                }
            </p>
            <ol class="days" data-first-weekday={first_weekday.to_string()}>
                for day in month.days {
                    <li
                        key={day.date.to_string()}
                        class={day_class(&day)}
                        aria-current={(Some(day.date) == shown).then_some("true")}
                        aria-hidden={day.is_future.then_some("true")}
                    >
                        if day.is_future {
                            { words.text(day.date.year_month_day().2) }
                        } else {
                            <DayLink store={store.clone()} date={day.date} is_today={day.is_today} label={words.say(day.describe())}>
                                <b aria-hidden="true">{ words.text(day.date.year_month_day().2) }</b>
                                if let Some(best) = &day.result {
                                    { stars(best.stars, best.helped) }
                                }
                            </DayLink>
                        }
                    </li>
                }
            </ol>
        </Disclosure>
    }
}

pub(super) fn day_class(day: &Day) -> Classes {
    let standing = match &day.result {
        Some(_) if day.is_late => "won late",
        Some(_) => "won",
        None if day.is_under_way => "under-way",
        None => "",
    };
    classes!(standing, day.is_today.then_some("today"))
}
