//! The grid of tiles. It draws whatever scene the store holds, and knows no rules.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::cell::Cell;
use super::listener::use_listener;
use super::use_words;
use crate::browser::dom;
use crate::logic::Position;
use crate::store::game::{BoardHandle, use_board};
use crate::store::shell::use_shell;
use crate::store::{Source, use_selector, use_subscription};

pub const SELECTED_TILE: &str = ".tile.selected";

/// Up to this many columns and rows, tiles keep the 44 px target size.
const LONGEST_ROOMY_SIDE: usize = 5;
/// Past this many tiles, glow and motion would slow a press down.
const MOST_ANIMATED_TILES: usize = 144;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What a screen reader calls the board.
    pub name: AttrValue,
    /// What to do here. It labels the grid, as that is all that Orca speaks on arrival.
    pub task: AttrValue,
}

#[component]
pub fn Board(Props { name, task }: &Props) -> Html {
    let (board, shell, words) = (use_board(), use_shell(), use_words());
    let size = use_selector(&board, |view| view.scene.grid.size());
    let shows_cursor = use_selector(&board, |view| view.shows_cursor);
    let (tab_stop, uses_keys) =
        use_selector(&shell, |shell| (shell.settings.tab_tiles, shell.uses_keys));
    let class = match size.columns().max(size.rows()) {
        ..=LONGEST_ROOMY_SIDE => "board",
        _ if size.area() <= MOST_ANIMATED_TILES => "board dense",
        _ => "board dense vast",
    };
    let frame = use_node_ref();
    use_tile_input(&board, &frame);
    use_cursor_following(&board, &frame);

    // Without the application role, NVDA keeps the arrow keys for its browse mode.
    // The size is in attributes because a strict Content Security Policy refuses `style`.
    html! {
        <div
            ref={frame}
            role="application"
            {class}
            data-untouched={(!shows_cursor && !uses_keys).then_some("")}
            aria-label={name}
            data-columns={size.columns().to_string()}
            data-rows={size.rows().to_string()}
        >
            <div role="grid" class="grid" aria-label={task}>
                for row in 0..size.rows() {
                    <div key={row} role="row" class="row">
                        for column in 0..size.columns() {
                            <Cell key={column} position={size.position(row, column)} {size} {tab_stop} {words} />
                        }
                    </div>
                }
            </div>
        </div>
    }
}

/// A click presses a tile, and focus selects one. Space and Enter on a button click it, so they need no listener.
#[hook]
fn use_tile_input(board: &BoardHandle, frame: &NodeRef) {
    let clicked = board.clone();
    let on_click = move |_: &Element, event: &Event| {
        if let Some((tile, position)) = tile_of(event) {
            // Safari does not focus a clicked button.
            dom::focus(&tile);
            clicked.press(position);
            if event.is_trusted() && !dom::is_pointer_click(event) {
                show_tile(&tile);
            }
        }
    };
    use_listener(frame, "click", Rc::new(on_click));

    let focused = board.clone();
    let on_focus = move |_: &Element, event: &Event| {
        let cursor = focused.state().scene.cursor;
        if let Some((_, position)) = tile_of(event).filter(|&(_, position)| position != cursor) {
            focused.select(position);
        }
    };
    use_listener(frame, "focusin", Rc::new(on_focus));
}

/// Keeps the cursor in view, and focus on it while focus is on the board.
#[hook]
fn use_cursor_following(board: &BoardHandle, frame: &NodeRef) {
    let (watched, node) = (board.clone(), frame.clone());
    let standing = move || (watched.state().scene.cursor, watched.state().restarts);
    let seen = std::cell::Cell::new(standing());
    // An effect could come after the next key, which would then press the wrong tile.
    let follow_if_moved = move || {
        let now = standing();
        if seen.replace(now) != now {
            follow(&node, now.0);
        }
    };
    use_subscription(board.subscribers(), Rc::new(follow_if_moved));

    let (board, frame, size) = (
        board.clone(),
        frame.clone(),
        board.state().scene.grid.size(),
    );
    use_effect_with(size, move |_| {
        let cursor = board.state().scene.cursor;
        follow(&frame, cursor);
    });
}

fn follow(frame: &NodeRef, cursor: Position) -> Option<()> {
    let frame = frame.cast::<Element>()?;
    let tile = find_tile(&frame, cursor)?;
    // A tile that has just taken focus may be under a pointer that is still down.
    if !dom::holds_focus(&tile) {
        if dom::holds_focus(&frame) {
            dom::focus(&tile);
        }
        dom::reveal_within(&frame, &tile);
    }
    Some(())
}

/// Scrolls the board's frame, and then the page, as little as will show the tile.
pub(super) fn show_tile(tile: &Element) {
    if let Ok(Some(frame)) = tile.closest(".board") {
        dom::reveal_within(&frame, tile);
    }
    dom::reveal(tile);
}

/// The tile that an event happened on.
pub(super) fn tile_of(event: &Event) -> Option<(Element, Position)> {
    let tile = dom::target(event, ".tile")?;
    let position = Position::new(tile.get_attribute("data-tile")?.parse().ok()?);
    Some((tile, position))
}

pub(super) fn find_tile(within: &Element, position: Position) -> Option<Element> {
    dom::find(within, &format!("[data-tile='{}']", position.index()))
}
