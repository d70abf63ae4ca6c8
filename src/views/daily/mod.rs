//! What the daily puzzle adds to the play screen.

mod calendar;
mod day_link;
mod streaks;

pub use streaks::{streak_figures, week};

use yew::prelude::*;

use calendar::Calendar;
use day_link::DayOffer;
use streaks::{Story, Streaks};

use super::play::{PlayView, Props};
use crate::components::Clock;
use crate::store::play::PlayAction;

#[component]
pub fn DailyView(Props { store }: &Props) -> Html {
    html! {
        <>
            <PlayView
                store={store.clone()}
                beside_title={html! { <DayOffer store={store.clone()} /> }}
                in_headline={html! { <Story store={store.clone()} /> }}
                in_result={html! { <Streaks store={store.clone()} /> }}
            >
                <Calendar store={store.clone()} />
            </PlayView>
            <Clock on_tick={store.callback(PlayAction::Tick)} />
        </>
    }
}
