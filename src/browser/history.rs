//! The site's address and its entries in the browser's history.

use wasm_bindgen::JsValue;
use web_sys::{ScrollRestoration, window};

use crate::store::History;
use crate::store::router::{HistoryEntry, Mark, Write};

/// The state of the boss screen's entry. Any other entry that has been visited has the state `true`.
const BOSS: &str = "boss";

fn history() -> Option<web_sys::History> {
    window()?.history().ok()
}

/// The name of the page's file, such as `solver` for `solver.html`.
pub fn file_name() -> String {
    let path = window().and_then(|window| window.location().pathname().ok());
    let file = path.as_deref().and_then(|path| path.rsplit('/').next());
    file.unwrap_or_default()
        .trim_end_matches(".html")
        .to_owned()
}

pub fn current_entry() -> HistoryEntry {
    let fragment = window().and_then(|window| window.location().hash().ok());
    HistoryEntry {
        fragment: fragment.unwrap_or_default(),
        mark: match history().and_then(|history| history.state().ok()) {
            Some(state) if state == BOSS => Mark::Boss,
            Some(state) if !state.is_null() => Mark::Visited,
            _ => Mark::New,
        },
    }
}

/// Returns whether the browser allowed it.
pub fn write(write: &Write) -> bool {
    let state = match write.mark {
        Mark::New => JsValue::NULL,
        Mark::Visited => JsValue::TRUE,
        Mark::Boss => BOSS.into(),
    };
    let address = write.fragment.as_deref();
    history().is_some_and(|history| match write.history {
        History::Push => history.push_state_with_url(&state, "", address).is_ok(),
        History::Replace => history.replace_state_with_url(&state, "", address).is_ok(),
    })
}

pub fn back() {
    _ = history().map(|history| history.back());
}

/// Goes to an address, as a link would.
pub fn follow(address: &str) {
    _ = window().map(|window| window.location().assign(address));
}

/// Says whether Back and Forward should bring this entry to where it was scrolled.
pub fn restore_scroll(is_restored: bool) {
    let restoration = match is_restored {
        true => ScrollRestoration::Auto,
        false => ScrollRestoration::Manual,
    };
    _ = history().map(|history| history.set_scroll_restoration(restoration));
}
