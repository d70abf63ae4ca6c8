//! The root of one game. It provides the board's handle, and turns keys into actions.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::board::{find_tile, show_tile, tile_of};
use super::cues::use_cues;
use super::listener::use_listener;
use crate::browser::keys::{Key, Keystroke};
use crate::browser::{dom, unseen};
use crate::logic::{Direction, Move, Phase, Piece};
use crate::store::game::{Action, BoardHandle, Cue, GameStore, Reading, Screen};
use crate::store::shell::{Flag, REPEAT_MS, Repeats, use_shell, use_shell_counter};
use crate::store::{Source, use_selector};

/// What keeps its own keys and its own focus: form fields, the solver's answer, and the panels.
const SELF_CONTAINED: &str = "label, input, .answer, .disclosed";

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

    let (game, settings, repeats) = (
        store.clone(),
        shell.clone(),
        use_memo((), |()| Repeats::default()),
    );
    let hear_key = move |root: &Element, event: &Event| {
        let ignores_repeats = settings.state().settings.has(Flag::IgnoreRepeats);
        on_key(
            &game,
            root,
            event,
            Some(&*repeats).filter(|_| ignores_repeats),
        );
    };
    use_listener(&root, "keydown", Rc::new(hear_key));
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

/// `repeats` is given while those are to be ignored.
fn on_key<S: Screen>(
    store: &GameStore<S>,
    root: &Element,
    event: &Event,
    repeats: Option<&Repeats<Key>>,
) -> Option<()> {
    let stroke = Keystroke::of(event).filter(|_| dom::target(event, SELF_CONTAINED).is_none())?;
    // A player who has scrolled the board away is reading on, and these keys are the page's.
    let board = dom::target(event, ".tile").and_then(|tile| tile.closest(".board").ok()?);
    if board.is_some_and(|board| unseen::is_unseen(&board)) && !stroke.modified {
        match stroke.key {
            Key::Arrow(Direction::Up | Direction::Down) => return None,
            // On a button, Space would click.
            Key::Space => {
                event.prevent_default();
                dom::scroll_by_a_page(root, stroke.shifted);
                return None;
            }
            _ => {}
        }
    }
    let action = match stroke.key {
        Key::Enter => tile_of(event).and(S::ENTER)?,
        _ if stroke.modified => return None,
        Key::Arrow(direction) => Action::Move(Move::Step(direction)),
        Key::Letter(letter) => {
            action_of_letter(store, letter, tile_of(event).map(|(_, piece)| piece))?
        }
        _ => return None,
    };
    event.prevent_default();
    let is_repeat = |repeats: &Repeats<Key>| {
        !matches!(stroke.key, Key::Arrow(_))
            && !repeats.admits(stroke.key, event.time_stamp() as u32, REPEAT_MS)
    };
    if stroke.repeat || stroke.modified || repeats.is_some_and(is_repeat) {
        return None;
    }
    note_keys(store, tile_of(event).is_some());
    store.dispatch(action);
    if let Key::Arrow(direction) = stroke.key {
        focus_after_arrow(&BoardHandle::new(store), root, event, direction);
    }
    // The page may have been scrolled or zoomed, and keys must not play a board that is out of sight.
    let tile = dom::focused(root).filter(|focused| focused.has_attribute("data-tile"));
    // On the way back from a control, a tile that mostly shows is not worth moving the page for.
    let was_on_board = tile_of(event).is_some();
    tile.filter(|tile| was_on_board || !dom::is_in_sight(tile))
        .as_ref()
        .map(show_tile)
}

/// Once the run is over focus roams without the cursor, so a reading is of the piece that has focus.
fn action_of_letter<S: Screen>(
    store: &GameStore<S>,
    letter: char,
    focused: Option<Piece>,
) -> Option<Action<S::Action>> {
    if let Some(reading) = Reading::ALL
        .into_iter()
        .find(|reading| reading.letter() == letter)
    {
        return Some(Action::Read(reading, focused));
    }
    let controls = &store.state().controls;
    let control = controls
        .iter()
        .find(|control| control.letter == Some(letter))?;
    Some(control.action.clone())
}

fn note_keys<S: Screen>(store: &GameStore<S>, has_keys: bool) {
    if store.state().has_keys != has_keys {
        store.dispatch(Action::<S::Action>::HasKeys(has_keys));
    }
}

/// Focus goes to the cursor. Once the run is over the cursor is frozen, and
/// focus roams alone so that the board can still be read.
fn focus_after_arrow(
    board: &BoardHandle,
    root: &Element,
    event: &Event,
    direction: Direction,
) -> Option<()> {
    let from = tile_of(event).map(|(_, piece)| piece);
    let to = {
        let scene = &board.state().scene;
        let roaming = from.filter(|_| scene.phase != Phase::Playing);
        roaming.map_or(scene.cursor, |from| scene.panel.step(from, direction))
    };
    let tile = find_tile(root, to)?;
    dom::focus(&tile);
    Some(())
}
