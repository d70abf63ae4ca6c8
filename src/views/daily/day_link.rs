//! Ways to another day's puzzle: links on the site, and buttons in an embed, which has no address.

use yew::prelude::*;

use crate::components::{Button, use_words};
use crate::logic::Date;
use crate::store::game::GameStore;
use crate::store::links::{PuzzleId, TODAYS_ADDRESS};
use crate::store::play::{Choice, Offer, Play, PlayAction};
use crate::store::shell::use_shell;
use crate::store::{Source, use_selector};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: GameStore<Play>,
    pub date: Date,
    pub is_today: bool,
    pub label: AttrValue,
    /// What is drawn before the label.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn DayLink(props: &Props) -> Html {
    let (shell, words, date) = (use_shell(), use_words(), props.date);
    let href = match props.is_today {
        true => TODAYS_ADDRESS.to_owned(),
        false => PuzzleId::daily(date).fragment(),
    };
    html! {
        if shell.state().surroundings.is_site {
            <a class="button" {href}>{ props.children.clone() }{ words.text(props.label.as_str()) }</a>
        } else {
            <Button
                label={&props.label}
                on_click={props.store.callback(move |()| PlayAction::Choose(Choice::Day(date)))}
                fleeting=true
            >
                { props.children.clone() }
            </Button>
        }
    }
}

/// The other day's puzzle that is on offer beside the title, if there is one.
#[component]
pub fn DayOffer(super::Props { store }: &super::Props) -> Html {
    let words = use_words();
    let offer = use_selector(store, |game| game.screen.offer());
    html! {
        <div class="offer">
            if let Some(Offer { label, date, is_today }) = offer {
                <DayLink store={store.clone()} {date} {is_today} label={words.say(label)} />
            }
        </div>
    }
}
