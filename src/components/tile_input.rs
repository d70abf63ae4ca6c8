//! What a mouse, a finger and focus do to a tile. Space and Enter on a button click it, so they need no listener.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};
use yew::prelude::*;

use super::board::{show_tile, tile_of};
use super::listener::{bind, use_bound};
use super::scanning;
use crate::browser::dom;
use crate::logic::Piece;
use crate::store::game::BoardHandle;
use crate::store::shell::{Flag, QUICK_REPEAT_MS, REPEAT_MS, Repeats, Shell, is_double, use_shell};
use crate::store::{Source, Store};

/// After a touch of this many milliseconds, a phone may send no click.
const LONG_TOUCH_MS: u32 = 350;

struct Input {
    board: BoardHandle,
    shell: Store<Shell>,
    repeats: Repeats<Piece>,
    /// When the latest finger landed on a tile, while it is down.
    landed: Cell<Option<u32>>,
    /// Whether that finger has left its tile.
    has_slid: Cell<bool>,
    /// When a touch ended whose click, if one comes, must press nothing.
    settled: Cell<Option<u32>>,
}

/// A click presses a tile, focus selects it, and a pointer over it shows what a press would flip.
#[hook]
pub(super) fn use_tile_input(board: &BoardHandle, frame: &NodeRef) {
    let (board, shell, frame) = (board.clone(), use_shell(), frame.clone());
    use_bound(Box::new(move || {
        let Some(frame) = frame.get() else {
            return Vec::new();
        };
        let input = Rc::new(Input {
            board,
            shell,
            repeats: Repeats::default(),
            landed: Cell::default(),
            has_slid: Cell::default(),
            settled: Cell::default(),
        });
        let hear = |name, handle: fn(&Input, &Event)| {
            let input = input.clone();
            bind(&frame, name, Box::new(move |event| handle(&input, event)))
        };
        vec![
            hear("click", Input::click),
            hear("focusin", Input::focus),
            hear("pointerdown", Input::down),
            hear("pointermove", Input::moved),
            hear("pointerup", Input::up),
            // A cancelled pointer, such as one that has begun to scroll, also goes out.
            hear("pointerout", Input::out),
            hear("contextmenu", Input::menu),
            hear(scanning::ARRIVES, |input, event| {
                input.board.aim(tile_of(event).map(|(_, piece)| piece))
            }),
            hear(scanning::LEAVES, Input::out),
        ]
    }));
}

fn is_mouse(event: &Event) -> bool {
    event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse"
}

impl Input {
    fn press(&self, tile: &Element, piece: Piece, event: &Event) {
        // Safari does not focus a clicked button.
        dom::focus(tile);
        let (ignores_repeats, confirms) = {
            let shell = self.shell.state();
            // A key presses a tile that was selected first. A screen reader's tap may not count as a pointer's.
            let is_tap =
                !shell.uses_keys || event.type_() != "click" || dom::is_pointer_click(event);
            (
                shell.guards_clicks(Flag::IgnoreRepeats),
                is_tap && shell.guards_clicks(Flag::ConfirmPresses),
            )
        };
        let is_readied = self.board.state().scene.readied == Some(piece);
        let window = if is_readied {
            QUICK_REPEAT_MS
        } else {
            REPEAT_MS
        };
        if ignores_repeats
            && !self
                .repeats
                .admits(piece, event.time_stamp() as u32, window)
        {
            return;
        }
        match confirms {
            true => self.board.tap(piece),
            false => self.board.press(piece),
        }
    }

    fn click(&self, event: &Event) {
        let is_pointer = dom::is_pointer_click(event);
        let is_settled = |then| is_pointer && is_double(then, event.time_stamp() as u32);
        if let Some((tile, piece)) =
            tile_of(event).filter(|_| !self.settled.take().is_some_and(is_settled))
        {
            self.press(&tile, piece, event);
            if event.is_trusted() && !is_pointer {
                show_tile(&tile);
            }
        }
    }

    fn focus(&self, event: &Event) {
        let cursor = self.board.state().scene.cursor;
        if let Some((_, piece)) = tile_of(event).filter(|&(_, piece)| piece != cursor) {
            self.board.select(piece);
        }
    }

    fn down(&self, event: &Event) {
        let piece = tile_of(event).map(|(_, piece)| piece);
        self.settled.set(None);
        self.has_slid.set(false);
        self.landed
            .set((piece.is_some() && !is_mouse(event)).then(|| event.time_stamp() as u32));
        self.board.aim(piece);
    }

    /// A finger's events all go to the tile that it landed on, so its place must be measured.
    fn moved(&self, event: &Event) {
        let Some((tile, piece)) = tile_of(event) else {
            return;
        };
        // In scanning the preview follows the highlight.
        if self.shell.state().settings.has(Flag::OneSwitch) {
            return;
        }
        if is_mouse(event) {
            return self.board.aim(Some(piece));
        }
        let (pointer, place) = (
            event.unchecked_ref::<PointerEvent>(),
            tile.get_bounding_client_rect(),
        );
        let is_on = (place.left() - 1.0..=place.right()).contains(&pointer.client_x().into())
            && (place.top() - 1.0..=place.bottom()).contains(&pointer.client_y().into());
        if !is_on {
            self.has_slid.set(true);
            self.board.aim(None);
        }
    }

    fn out(&self, _: &Event) {
        self.landed.set(None);
        self.board.aim(None);
    }

    fn up(&self, event: &Event) {
        let Some((landed, (tile, piece))) = self.landed.take().zip(tile_of(event)) else {
            return;
        };
        let now = event.time_stamp() as u32;
        let is_long = now.wrapping_sub(landed) >= LONG_TOUCH_MS;
        if is_long && !self.has_slid.get() {
            self.press(&tile, piece, event);
        }
        self.settled
            .set((is_long || self.has_slid.get()).then_some(now));
    }

    /// A finger that rests on a tile is looking at its preview.
    fn menu(&self, event: &Event) {
        if self.landed.get().is_some() {
            event.prevent_default();
        }
    }
}
