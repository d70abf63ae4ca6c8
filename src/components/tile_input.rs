//! What a mouse, a finger and focus do to a tile. Space and Enter on a button click it, so they need no listener.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};
use yew::prelude::*;

use super::board::{show_tile, tile_of};
use super::listener::{bind, use_bound};
use crate::browser::dom;
use crate::logic::Piece;
use crate::store::Source;
use crate::store::game::BoardHandle;
use crate::store::shell::is_double;

/// After a touch of this many milliseconds, a phone may send no click.
const LONG_TOUCH_MS: u32 = 350;

struct Input {
    board: BoardHandle,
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
    let (board, frame) = (board.clone(), frame.clone());
    use_bound(Box::new(move || {
        let Some(frame) = frame.get() else {
            return Vec::new();
        };
        let input = Rc::new(Input {
            board,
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
        ]
    }));
}

fn is_mouse(event: &Event) -> bool {
    event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse"
}

impl Input {
    fn press(&self, tile: &Element, piece: Piece) {
        // Safari does not focus a clicked button.
        dom::focus(tile);
        self.board.press(piece);
    }

    fn click(&self, event: &Event) {
        let is_pointer = dom::is_pointer_click(event);
        let is_settled = |then| is_pointer && is_double(then, event.time_stamp() as u32);
        if let Some((tile, piece)) =
            tile_of(event).filter(|_| !self.settled.take().is_some_and(is_settled))
        {
            self.press(&tile, piece);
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
            self.press(&tile, piece);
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
