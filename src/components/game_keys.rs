//! Turns the keys of one game into its actions.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::board::{find_tile, show_tile, tile_of};
use super::listener::use_listener;
use crate::browser::keys::{Key, Keystroke};
use crate::browser::{dom, unseen};
use crate::logic::{Direction, Move, Phase, Piece};
use crate::store::Source;
use crate::store::game::{Action, GameStore, Readout, Screen};
use crate::store::shell::{Flag, REPEAT_MS, Repeats, use_shell};

/// What keeps its own keys and its own focus: form fields, the solver's answer, and the panels.
pub(super) const SELF_CONTAINED: &str = "label, input, .answer, .disclosed";

#[hook]
pub(super) fn use_game_keys<S: Screen>(store: &GameStore<S>, root: &NodeRef) {
    let (store, shell) = (store.clone(), use_shell());
    let repeats = use_memo((), |()| Repeats::default());
    let hear = move |root: &Element, event: &Event| {
        let ignores_repeats = shell.state().settings.has(Flag::IgnoreRepeats);
        on_key(&store, root, event, ignores_repeats.then_some(&*repeats));
    };
    use_listener(root, "keydown", Rc::new(hear));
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
    let board = dom::target(event, ".tile").and_then(|tile| dom::closest(&tile, ".board"));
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
    let from = tile_of(event).map(|(_, piece)| piece);
    let action = match stroke.key {
        Key::Enter => from.and(S::ENTER)?,
        _ if stroke.modified => return None,
        Key::Arrow(direction) => Action::Move(Move::Step(direction)),
        Key::Letter(letter) => action_of_letter(store, letter, from)?,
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
    note_keys(store, from.is_some());
    store.dispatch(action);
    if let Key::Arrow(direction) = stroke.key {
        focus_after_arrow(store, root, from, direction);
    }
    // The page may have been scrolled or zoomed, and keys must not play a board that is out of sight.
    let tile = dom::focused(root).filter(|focused| focused.has_attribute("data-tile"));
    // On the way back from a control, a tile that mostly shows is not worth moving the page for.
    tile.filter(|tile| from.is_some() || !dom::is_in_sight(tile))
        .as_ref()
        .map(show_tile)
}

/// Once the run is over focus roams without the cursor, so a readout is of the piece that has focus.
fn action_of_letter<S: Screen>(
    store: &GameStore<S>,
    letter: char,
    focused: Option<Piece>,
) -> Option<Action<S::Action>> {
    if let Some(readout) = Readout::ALL
        .into_iter()
        .find(|readout| readout.letter() == letter)
    {
        return Some(Action::Read(readout, focused));
    }
    let controls = &store.state().controls;
    let control = controls
        .iter()
        .find(|control| control.letter == Some(letter))?;
    Some(control.action.clone())
}

/// Tells the game whether the latest input was a key on a tile.
pub(super) fn note_keys<S: Screen>(store: &GameStore<S>, has_keys: bool) {
    if store.state().has_keys != has_keys {
        store.dispatch(Action::<S::Action>::HasKeys(has_keys));
    }
}

/// Focus goes to the cursor. Once the run is over the cursor is frozen, and
/// focus roams alone so that the board can still be read.
fn focus_after_arrow<S: Screen>(
    store: &GameStore<S>,
    root: &Element,
    from: Option<Piece>,
    direction: Direction,
) -> Option<()> {
    let to = {
        let scene = &store.state().view.scene;
        let roaming = from.filter(|_| scene.phase != Phase::Playing);
        roaming.map_or(scene.cursor, |from| scene.panel.step(from, direction))
    };
    let tile = find_tile(root, to)?;
    dom::focus(&tile);
    Some(())
}
