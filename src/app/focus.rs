//! Moves focus to a screen that has just appeared.

use std::cell::Cell;

use web_sys::Element;

use crate::browser::{dom, page};
use crate::components::START;

pub struct Focus {
    /// The element that the game is drawn in.
    root: Element,
    is_site: bool,
    /// Whether the next board to appear takes focus, if nothing else has it by then.
    pub is_owed: Cell<bool>,
}

impl Focus {
    pub fn new(root: Element, is_site: bool) -> Self {
        Self {
            root,
            is_site,
            is_owed: Cell::new(false),
        }
    }

    pub fn is_inside(&self) -> bool {
        dom::holds_focus(&self.root)
    }

    pub fn is_idle(&self) -> bool {
        dom::focus_is_idle(&self.root)
    }

    /// Is called when a board begins to take input.
    pub fn board_is_ready(&self) {
        if self.is_owed.take() && self.is_idle() {
            self.move_to_board(false);
        }
    }

    /// Focuses the game's [`START`], and returns whether there is one. A practice board of the guide does not count.
    pub fn move_to_board(&self, keeps_scroll: bool) -> bool {
        let Some(tile) = dom::find(&self.root, START) else {
            return false;
        };
        // The site brings an unseen tile into view, unless the visitor has scrolled on to read.
        if self.is_site && !keeps_scroll && !dom::is_in_sight(&tile) {
            if dom::page_is_scrolled() {
                return true;
            }
            dom::reveal(&tile);
        }
        dom::focus(&tile);
        true
    }

    /// Focuses the screen's heading, or else that of the static accessibility statement.
    pub fn move_to_heading(&self) {
        let heading = dom::find(&self.root, "h1").or_else(|| page::find("#statement h1"));
        heading.inspect(dom::focus);
    }

    pub fn move_to_spreadsheet(&self) {
        dom::find(&self.root, ".sheet").inspect(dom::focus);
    }
}
