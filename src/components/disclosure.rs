//! A button and the panel that it opens: Settings, How to play, the calendar or the chapters.
//!
//! The panel takes focus. Its button, Escape or a choice closes it, and focus goes back to the
//! button or, after a choice, on to the board. In a fixed box it covers the game: see `styles/fit.css`.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::listener::{bind_last, use_bound};
use super::{Button, SELECTED_TILE, use_words};
use crate::browser::dom;
use crate::messages::{Message, daily, journey, keys, shell};
use crate::store::game::Look;
use crate::store::shell::{ShellAction, Topic, use_shell};
use crate::store::{Icon, use_selector};

/// A click on one of these ends the visit to the panel. A link to another tab may be refused, and then says so in it.
const CHOICES: &str = "a:not([target]), [data-fleeting]";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub topic: Topic,
    pub children: Html,
}

#[component]
pub fn Disclosure(
    &Props {
        topic,
        ref children,
    }: &Props,
) -> Html {
    let (shell, words) = (use_shell(), use_words());
    let is_open = use_selector(&shell, move |shell| shell.shows(topic));
    let (root, was_chosen) = (use_node_ref(), use_memo((), |()| Cell::new(false)));

    let (node, store, chosen) = (root.clone(), shell.clone(), Rc::clone(&was_chosen));
    use_bound(Box::new(move || {
        let on_click = move |event: &Event| {
            if dom::target(event, CHOICES).is_some() && dom::target(event, ".notice").is_none() {
                chosen.set(true);
                store.dispatch(ShellAction::Close(topic));
            }
        };
        Vec::from_iter(
            node.get()
                .map(|root| bind_last(&root, "click", Box::new(on_click))),
        )
    }));
    let node = root.clone();
    use_effect_with(is_open, move |&is_open| {
        let root = node.cast::<Element>();
        let watch = root.as_ref().filter(|_| is_open).and_then(enter);
        if !is_open && was_chosen.take() {
            root.and_then(|root| show_board(&root));
        }
        move || drop(watch)
    });
    let store = shell.clone();
    use_effect_with((), move |()| {
        move || store.dispatch(ShellAction::Close(topic))
    });

    let (label, icon, class) = describe(topic);
    let label = words.say(label);
    html! {
        <div ref={root} class={classes!("disclosure", class)}>
            <Button
                label={&label}
                {icon}
                look={if topic == Topic::Settings { Look::IconOnly } else { Look::Plain }}
                expanded={is_open}
                on_click={shell.callback(move |()| ShellAction::Toggle(topic))}
            />
            if is_open {
                <div class="disclosed" role="group" aria-label={&label} tabindex="-1">{ children.clone() }</div>
            }
        </div>
    }
}

fn describe(topic: Topic) -> (Message, Icon, &'static str) {
    match topic {
        Topic::Settings => (shell::Settings.into(), Icon::SETTINGS, "settings"),
        Topic::HowToPlay => (keys::HowToPlay.into(), Icon::HELP, "help"),
        Topic::Calendar => (daily::Past.into(), Icon::CALENDAR, "calendar"),
        Topic::Chapters => (journey::AllChapters.into(), Icon::JOURNEY, "all-chapters"),
    }
}

/// Focuses the panel. While the listener is kept, a panel with no control to scroll it by is a tab stop whenever it scrolls.
fn enter(root: &Element) -> Option<EventListener> {
    let panel = dom::find(root, ".disclosed")?;
    dom::focus(&panel);
    if !dom::is_in_sight(&panel) {
        dom::reveal(&panel);
    }
    dom::find(&panel, "[aria-current]").inspect(|current| dom::reveal_within(&panel, current));
    let window = dom::window_of(&panel).filter(|_| dom::find(&panel, "a, button").is_none())?;
    let stop_if_it_scrolls = move || {
        let scrolls = panel.scroll_height() > panel.client_height() + 1;
        _ = panel.set_attribute("tabindex", if scrolls { "0" } else { "-1" });
    };
    stop_if_it_scrolls();
    Some(EventListener::new(&window, "resize", move |_| {
        stop_if_it_scrolls()
    }))
}

/// A long list may have taken the page far from the board, and in a box the board could take no focus until now.
fn show_board(root: &Element) -> Option<()> {
    let game = dom::closest(root, ".game")?;
    dom::find(&game, SELECTED_TILE).inspect(dom::focus);
    dom::scroll_to(&dom::find(&game, ".board")?);
    dom::find(&game, ".brief").as_ref().map(dom::scroll_to)
}
