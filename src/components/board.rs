//! The grid of tiles. It draws whatever scene the store holds, and knows no rules.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::cell::Cell;
use super::tile_input::use_tile_input;
use super::use_words;
use crate::browser::dom;
use crate::browser::unseen::{SHOWN, Watch};
use crate::logic::{Grid, Piece, Position, Size, Switch};
use crate::store::game::{BoardHandle, Layout, MOST_IN_ONE_GO, Shape, rows_of, use_board};
use crate::store::shell::{Flag, use_shell};
use crate::store::{Source, use_selector, use_subscription};

pub const SELECTED_TILE: &str = ".tile.selected";

/// Up to this many columns and rows, tiles keep the 44 px target size.
const LONGEST_ROOMY_SIDE: usize = 5;
/// With more lights than this, a picture of what a switch flips would be too fine to read.
const MOST_IN_A_MAP: usize = 64;
/// The pause between the steps of drawing a large board, which lets the browser paint each step.
const FRAME_MS: u32 = 16;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What a screen reader calls the board.
    pub name: AttrValue,
    /// What to do here. It labels the grid, as that is all that Orca speaks on arrival.
    pub task: AttrValue,
    /// The numbers of the rows and columns, which stand inside the frame that scrolls.
    #[prop_or_default]
    pub numbers: Option<Html>,
}

#[component]
pub fn Board(
    Props {
        name,
        task,
        numbers,
    }: &Props,
) -> Html {
    let (board, shell, words) = (use_board(), use_shell(), use_words());
    let (panel, shape, face, states, wraps, has_maps) = use_selector(&board, |view| {
        let scene = &view.scene;
        let is_small = scene.panel.grid.size().area() <= MOST_IN_A_MAP;
        let has_maps = scene.shows_wiring && scene.machine.is_some() && is_small;
        (
            scene.panel,
            scene.shape,
            scene.face,
            scene.states.count(),
            scene.wraps,
            has_maps,
        )
    });
    let (size, apart) = (panel.grid.size(), panel.apart);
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
    // Edges that join or are numbered are the whole rectangle's.
    let keeps_edges = wraps || numbers.is_some();
    let layout = Layout::new(
        &if keeps_edges {
            Grid::full(size)
        } else {
            panel.grid
        },
        shape,
    );
    let ((halves, light_rows), switches) = (layout.extent(), panel.switch_block());
    let (halves, height) = (halves.max(2 * switches.0), light_rows + switches.1);
    let columns = (halves / 2).min(Size::MAX_SIDE);
    let count = |count: usize| (count > 0).then(|| count.to_string());
    let shows_cursor = use_selector(&board, |view| view.shows_cursor);
    let (tab_stop, uses_keys) = use_selector(&shell, |shell| {
        (shell.settings.has(Flag::TabTiles), shell.uses_keys)
    });
    let class = match height.max(halves.div_ceil(2)) {
        ..=LONGEST_ROOMY_SIDE => "board",
        _ if size.area() + apart <= MOST_IN_ONE_GO => "board dense",
        _ => "board dense vast",
    };
    let frame = use_node_ref();
    use_tile_input(&board, &frame);
    use_cursor_following(&board, &frame);
    use_effect_with(frame.clone(), |frame| {
        let watch = frame
            .cast()
            .filter(dom::is_in_frame)
            .and_then(|frame| Watch::new(&frame));
        move || drop(watch)
    });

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
            data-halves={count(halves - 2 * columns)}
            data-wraps={(wraps && shape != Shape::Ring).then_some("")}
            data-maps={has_maps.then_some("")}
            data-switches={(apart > 0).then_some("")}
            data-shape={shape_name(shape)}
            data-states={(states > 2).then(|| states.to_string())}
            data-face={face.name().filter(|_| states > 2)}
        >
            { numbers.clone() }
            <div role="grid" class="grid" aria-label={task} aria-busy={unfinished_step.map(|_| "true")}>
                for (row, pieces) in rows_of(&panel).into_iter().enumerate() {
                    <div
                        key={row}
                        role="row"
                        class={match row {
                            _ if row >= size.rows() => "row switches",
                            _ if layout.rows.contains(&row) => "row",
                            _ => "row outside",
                        }}
                        data-halves={count(if row < size.rows() { layout.indent(row) } else { 0 })}
                    >
                        for (column, piece) in pieces.into_iter().take(lengths[row]).enumerate() {
                            <Cell
                                key={column}
                                is_outside={piece.tile().is_some_and(|tile| !layout.holds(tile))}
                                {piece} {size} {shape} {has_maps} {tab_stop} {words}
                            />
                        }
                    </div>
                }
            </div>
        </div>
    }
}

fn shape_name(shape: Shape) -> Option<&'static str> {
    match shape {
        Shape::Grid => None,
        Shape::Ring => Some("ring"),
        Shape::Hexagons => Some("hexagons"),
    }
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
    if let Some(frame) = dom::closest(tile, ".board") {
        dom::reveal_within(&frame, tile);
        dom::fire(&frame, SHOWN);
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
