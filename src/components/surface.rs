//! The root of one game. It provides the board's handle, and hears the game's keys.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::board::find_tile;
use super::cues::use_cues;
use super::game_keys::{SELF_CONTAINED, note_keys, use_game_keys};
use super::listener::use_listener;
use crate::browser::dom;
use crate::logic::Phase;
use crate::store::game::{Action, BoardHandle, Cue, GameStore, Screen};
use crate::store::shell::{use_shell, use_shell_counter};
use crate::store::{Source, use_selector};

/// Where a player begins: the selected tile or, in a step of the solver that has no board, the chosen picture or else Next.
pub const START: &str =
    ".game .tile.selected, .solver .pictured [aria-pressed=true], .solver .primary";

#[derive(Properties)]
pub struct Props<S: Screen> {
    /// A different store needs a different `key`, since the hooks keep the first.
    pub store: GameStore<S>,
    pub class: &'static str,
    pub children: Html,
}

impl<S: Screen> PartialEq for Props<S> {
    fn eq(&self, other: &Self) -> bool {
        // A view renders only when it has something new, so its children are not worth comparing.
        std::ptr::eq(self, other)
    }
}

#[component]
pub fn Surface<S: Screen>(props: &Props<S>) -> Html {
    let (store, board) = (&props.store, BoardHandle::new(&props.store));
    let (phase, has_board) =
        use_selector(&board, |view| (view.scene.phase, view.scene.has_board()));
    let is_mistake = use_selector(&board, |view| view.cue == Some(Cue::Mistake));
    let is_replay = use_selector(&board, |view| view.scene.is_replay);
    use_cues(&board);
    let shell = use_shell();
    let covered = use_selector(&shell, |shell| shell.is_covered);
    let root = use_node_ref();
    use_shell_counter(
        |shell| shell.restarts_asked,
        store.callback(|()| S::HOST_RESTART),
    );

    use_game_keys(store, &root);
    let game = store.clone();
    use_listener(
        &root,
        "click",
        Rc::new(move |root, event| on_click(&game, root, event)),
    );

    let game = store.clone();
    use_effect_with(covered, move |&covered| {
        // A screen reader would speak the last announcement again when the game comes back.
        if covered {
            game.dispatch(Action::<S::Action>::Hush);
        }
    });
    let game = store.clone();
    use_effect_with(has_board, move |&has_board| {
        game.dispatch(Action::<S::Action>::OnScreen(has_board));
        move || game.dispatch(Action::<S::Action>::OnScreen(false))
    });

    let phase = match phase {
        Phase::Playing => "playing",
        Phase::Solved => "solved",
        Phase::Locked => "locked",
    };
    html! {
        <div ref={root} class={props.class} data-phase={phase} data-replay={is_replay.then_some("")} data-mistake={is_mistake.then_some("")}>
            <ContextProvider<BoardHandle> context={board}>{ props.children.clone() }</ContextProvider<BoardHandle>>
        </div>
    }
}

/// A pointer leaves focus on the selected tile. Were it left on a button, the next Space would click that again.
fn on_click<S: Screen>(store: &GameStore<S>, root: &Element, event: &Event) {
    note_keys(store, false);
    let keeps_focus = dom::target(event, SELF_CONTAINED)
        .or(dom::target(event, ".tile, a, .disclosure"))
        .is_some();
    let is_selecting = || dom::target(event, "button").is_none() && dom::text_is_selected(root);
    if dom::is_pointer_click(event) && !keeps_focus && !is_selecting() {
        let cursor = store.state().view.scene.cursor;
        find_tile(root, cursor).inspect(dom::focus);
    }
}
