//! The grid of tiles. It draws whatever scene the store holds, and knows no rules.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::cell::Cell;
use super::listener::use_listener;
use super::use_words;
use crate::browser::dom;
use crate::logic::{Panel, Piece, Position, Size, Switch};
use crate::store::game::{BoardHandle, MOST_IN_ONE_GO, Shape, rows_of, use_board};
use crate::store::shell::use_shell;
use crate::store::{Source, use_selector, use_subscription};

pub const SELECTED_TILE: &str = ".tile.selected";

/// Up to this many columns and rows, tiles keep the 44 px target size.
const LONGEST_ROOMY_SIDE: usize = 5;
/// The pause between the steps of drawing a large board, which lets the browser paint each step.
const FRAME_MS: u32 = 16;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What a screen reader calls the board.
    pub name: AttrValue,
    /// What to do here. It labels the grid, as that is all that Orca speaks on arrival.
    pub task: AttrValue,
    /// What stands above the grid, inside the frame that scrolls.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Board(
    Props {
        name,
        task,
        children,
    }: &Props,
) -> Html {
    let (board, shell, words) = (use_board(), use_shell(), use_words());
    let (size, apart, shape, face, states) = use_selector(&board, |view| {
        let scene = &view.scene;
        (
            scene.panel.grid.size(),
            scene.panel.apart,
            scene.shape,
            scene.face,
            scene.states.count(),
        )
    });
    let (lengths, unfinished_step) = use_selector(&board, |view| {
        let drawing = &view.drawing;
        (
            drawing.lengths(),
            drawing.is_behind.then_some(drawing.steps),
        )
    });
    let drawn = board.clone();
    use_effect_with(unfinished_step, move |step| {
        let timer = step.map(|_| Timeout::new(FRAME_MS, move || drawn.draw_more()));
        move || drop(timer)
    });
    let rows = rows_of(&board.state().scene.panel);
    let (columns, height) = extent(&board.state().scene.panel, shape);
    let shows_cursor = use_selector(&board, |view| view.shows_cursor);
    let (tab_stop, uses_keys) =
        use_selector(&shell, |shell| (shell.settings.tab_tiles, shell.uses_keys));
    let slant = if shape == Shape::Slanted {
        height / 2
    } else {
        0
    };
    let class = match height.max(columns + slant) {
        ..=LONGEST_ROOMY_SIDE => "board",
        _ if size.area() + apart <= MOST_IN_ONE_GO => "board dense",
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
            part="board"
            dir="ltr"
            {class}
            data-untouched={(!shows_cursor && !uses_keys).then_some("")}
            aria-label={name}
            data-columns={columns.to_string()}
            data-rows={height.min(Size::MAX_SIDE).to_string()}
            data-switches={(apart > 0).then_some("")}
            data-shape={shape_name(shape)}
            data-states={(states > 2).then(|| states.to_string())}
            data-face={face.name().filter(|_| states > 2)}
        >
            { children.clone() }
            <div role="grid" class="grid" aria-label={task} aria-busy={unfinished_step.map(|_| "true")}>
                for (row, pieces) in rows.into_iter().enumerate() {
                    <div key={row} role="row" class={if row < size.rows() { "row" } else { "row switches" }}>
                        for (column, piece) in pieces.into_iter().take(lengths[row]).enumerate() {
                            <Cell key={column} {piece} {size} {tab_stop} {words} />
                        }
                    </div>
                }
            </div>
        </div>
    }
}

/// The width and the height of the whole panel, in tiles.
fn extent(panel: &Panel, shape: Shape) -> (usize, usize) {
    let (size, switches) = (panel.grid.size(), panel.switch_block());
    let (columns, rows) = match shape {
        // A circle is about a third as wide as it is long, and needs a tile more on each side.
        Shape::Ring => (size.columns() / 3 + 2, size.columns() / 3 + 2),
        _ => (size.columns(), size.rows()),
    };
    (columns.max(switches.0), rows + switches.1)
}

fn shape_name(shape: Shape) -> Option<&'static str> {
    match shape {
        Shape::Grid => None,
        Shape::Ring => Some("ring"),
        Shape::Slanted => Some("slanted"),
        Shape::Hexagon => Some("hexagon"),
    }
}

/// A click presses a tile, and focus selects one. Space and Enter on a button click it, so they need no listener.
#[hook]
fn use_tile_input(board: &BoardHandle, frame: &NodeRef) {
    let clicked = board.clone();
    let on_click = move |_: &Element, event: &Event| {
        if let Some((tile, piece)) = tile_of(event) {
            // Safari does not focus a clicked button.
            dom::focus(&tile);
            clicked.press(piece);
            if event.is_trusted() && !dom::is_pointer_click(event) {
                show_tile(&tile);
            }
        }
    };
    use_listener(frame, "click", Rc::new(on_click));

    let focused = board.clone();
    let on_focus = move |_: &Element, event: &Event| {
        let cursor = focused.state().scene.cursor;
        if let Some((_, piece)) = tile_of(event).filter(|&(_, piece)| piece != cursor) {
            focused.select(piece);
        }
    };
    use_listener(frame, "focusin", Rc::new(on_focus));
}

/// Keeps the cursor in view, and focus on it while focus is on the board.
#[hook]
fn use_cursor_following(board: &BoardHandle, frame: &NodeRef) {
    // Whether focus was on the board when that last changed. The tile that had it may then be taken away.
    let had_focus = use_memo((), |()| std::cell::Cell::new(false));
    let (watched, node, noted) = (board.clone(), frame.clone(), had_focus.clone());
    let standing = move || {
        let view = watched.state();
        (view.scene.cursor, view.restarts, view.scene.panel)
    };
    let seen = std::cell::Cell::new(standing());
    // Focus moves at once. An effect could run after the next key, which would then press the wrong tile.
    let follow_if_moved = move || {
        let now = standing();
        if seen.replace(now) != now {
            noted.set(node.cast().as_ref().is_some_and(dom::holds_focus));
            follow(&node, now.0);
        }
    };
    use_subscription(board.subscribers(), Rc::new(follow_if_moved));

    let (board, frame, panel) = (
        board.clone(),
        frame.clone(),
        use_selector(board, |view| view.scene.panel),
    );
    use_effect_with(panel, move |_| {
        let cursor = board.state().scene.cursor;
        let lost = frame
            .cast()
            .filter(|frame| had_focus.take() && dom::focus_is_idle(frame));
        lost.and_then(|frame| find_tile(&frame, cursor))
            .inspect(dom::focus);
        follow(&frame, cursor);
    });
}

fn follow(frame: &NodeRef, cursor: Piece) -> Option<()> {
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

/// A tile's number, or `s` and a switch's.
pub(super) fn piece_id(piece: Piece) -> String {
    match piece {
        Piece::Tile(tile) => tile.index().to_string(),
        Piece::Switch(Switch(number)) => format!("s{number}"),
    }
}

/// The piece that an event happened on, and its button.
pub(super) fn tile_of(event: &Event) -> Option<(Element, Piece)> {
    let tile = dom::target(event, ".tile")?;
    let id = tile.get_attribute("data-tile")?;
    let piece = match id.strip_prefix('s') {
        Some(number) => Piece::Switch(Switch(number.parse().ok()?)),
        None => Piece::Tile(Position::new(id.parse().ok()?)),
    };
    Some((tile, piece))
}

pub(super) fn find_tile(within: &Element, piece: Piece) -> Option<Element> {
    dom::find(within, &format!("[data-tile='{}']", piece_id(piece)))
}
