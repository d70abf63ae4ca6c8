//! The status region, and the standing summary that shows when it has nothing to show.

use yew::prelude::*;

use super::words::changing_text;
use super::{use_in_view, use_words};
use crate::messages::game;
use crate::store::game::{Announcement, use_board};
use crate::store::use_selector;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What stands in the summary's place, as a win's headline does.
    #[prop_or_default]
    pub headline: Option<Html>,
    /// A link or a button that ends the summary.
    #[prop_or_default]
    pub offer: Html,
}

#[component]
pub fn Announcer(Props { headline, offer }: &Props) -> Html {
    let (board, words) = (use_board(), use_words());
    let (announcement, count, summary, search_percent) = use_selector(&board, |view| {
        let scene = &view.scene;
        (
            view.announcement.clone(),
            view.announcements,
            scene
                .readied
                .map_or_else(|| scene.summary.clone(), |_| game::TapAgain.into()),
            scene.search_percent,
        )
    });
    let (status, heading) = (use_node_ref(), use_node_ref());
    let (lead, message, tail, is_shown) = match announcement {
        Announcement::Nothing => (None, None, None, false),
        Announcement::Spoken(message) => (None, Some(message), None, false),
        Announcement::Shown(message) => (None, Some(message), None, true),
        Announcement::Reasoned {
            press,
            reason,
            marks,
        } => (Some(press), Some(reason), marks, true),
    };
    // A screen reader passes over a region whose text is as it was, so every
    // other announcement ends in a no-break space.
    let ending = if count % 2 == 0 { "\u{a0}" } else { "" };
    let spoken = message.map(|message| AttrValue::from(words.say(message).to_string() + ending));
    use_in_view(&status, is_shown.then_some(count));
    // A win is announced as it happens, and not when a won puzzle is opened.
    use_in_view(
        &heading,
        (!is_shown && spoken.is_some() && headline.is_some()).then_some(count),
    );
    html! {
        <div class="announcer">
            <p ref={status} role="status" class={if is_shown { lead.as_ref().map(|_| "reasoned") } else { Some("spoken") }}>
                if let Some(spoken) = spoken {
                    if let Some(lead) = lead {
                        // It is replaced whole, so that a screen reader speaks all its parts.
                        <span key={spoken.as_str()}>
                            <b>{ words.say(lead) }{ " " }</b>
                            { &spoken }
                            <span class="unseen">{ " " }{ tail.map(|tail| words.say(tail)) }</span>
                        </span>
                    } else {
                        { changing_text(&spoken) }
                    }
                }
            </p>
            if !is_shown {
                if let Some(headline) = headline.clone() {
                    <p ref={heading} class="headline">{ headline }</p>
                } else {
                    <p class="summary">{ words.text(summary) }{ offer.clone() }</p>
                }
            }
            if let Some(percent) = search_percent {
                <progress max="100" value={percent.to_string()} aria-label={words.say(game::SearchProgress)} />
            }
        </div>
    }
}
