//! One piece of the board: a tile, or a switch that stands apart.

use yew::prelude::*;

use super::board::piece_id;
use super::pictures::wiring_map;
use super::words::Words;
use crate::logic::{Piece, Size};
use crate::messages::{Joined, Message, board};
use crate::store::game::{Shape, Shows, Tile, use_board};
use crate::store::{Source, names, use_selector};

/// A hexagon 100 wide, with a point at the top.
const HEXAGON: &str = "M0-57.7 50-28.9V28.9L0 57.7-50 28.9V-28.9z";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub piece: Piece,
    pub size: Size,
    pub shape: Shape,
    /// Whether it is a missing tile beyond all the others, and so takes no room.
    pub is_outside: bool,
    /// Whether a switch shows what it changes.
    pub has_maps: bool,
    /// Whether it is a tab stop even when it is not selected.
    pub tab_stop: bool,
    pub words: Words,
}

#[component]
pub fn Cell(
    &Props {
        piece,
        size,
        shape,
        is_outside,
        has_maps,
        tab_stop,
        words,
    }: &Props,
) -> Html {
    let board = use_board();
    let (row, column) = board.state().scene.panel.row_and_column(piece);
    let tile = use_selector(&board, move |view| view.drawing.tile(row, column));
    // A tile that the animation reaches re-renders for its own change, so the wave needs no subscription.
    let wave = board.state().wave(piece);
    let steps = use_selector(&board, move |view| {
        let machine = view.scene.machine.as_ref().filter(|_| has_maps)?;
        let steps = machine.steps_of(view.scene.panel.switch(piece)?);
        Some((*machine.grid(), steps, machine.states()))
    });
    // With two states, the outline says it all.
    let wanted = tile.and_then(|tile| state(tile.wanted?));
    let number = piece
        .tile()
        .filter(|_| shape == Shape::Ring && tile.is_some());
    #[cfg(all(test, target_arch = "wasm32"))]
    super::tests::count_render(piece);
    html! {
        <div
            role="gridcell"
            class={if is_outside { "cell outside" } else { "cell" }}
            data-wanted={wanted}
            data-number={number.map(|light| words.say(light.index() + 1))}
        >
            if let Some(tile) = tile {
                <button
                    type="button"
                    class={AttrValue::from(class(tile))}
                    part={if tile.shows.is_lit() { "tile lit" } else { "tile" }}
                    data-tile={piece_id(piece)}
                    data-wave={wave.map(|steps| steps.to_string())}
                    data-state={state(tile.shows)}
                    data-times={(tile.presses > 0).then(|| tile.presses.to_string())}
                    tabindex={if tile.selected || tab_stop { "0" } else { "-1" }}
                    aria-label={words.say(name(tile, size, piece))}
                    aria-disabled={tile.frozen.then_some("true")}
                >
                    { words.text(tile.shows.word()) }
                    if shape == Shape::Hexagons {
                        <svg class="hexagon" viewBox="-50 -57.7 100 115.4" aria-hidden="true">
                            <path class="face" d={HEXAGON} />
                            if tile.preview || tile.aimed {
                                <path class="inner" d={HEXAGON} />
                            }
                            if tile.selected {
                                <path class="outer" d={HEXAGON} />
                            }
                        </svg>
                    }
                    if let Some((grid, steps, states)) = steps {
                        { wiring_map(&grid, &steps, states, shape) }
                    }
                    if tile.clue {
                        <i class="bar" />
                    }
                    if tile.marked > 0 {
                        <i class="dot" data-count={tile.marked.to_string()} />
                    }
                </button>
            }
        </div>
    }
}

fn state(shows: Shows) -> Option<String> {
    match shows {
        Shows::State(state) => Some(state.to_string()),
        _ => None,
    }
}

fn class(tile: Tile) -> String {
    let looks = [
        (" lit", tile.shows.is_lit()),
        (" gap", tile.shows == Shows::Gap),
        (" preview", tile.preview),
        (" aimed", tile.aimed),
        (" in-target", tile.in_target),
        (" marked", tile.marked > 0),
        (" selected", tile.selected),
        (" hint", tile.hint),
        (" clue", tile.clue),
        (" option", tile.option),
        (" press", tile.presses > 0),
        (" proof", tile.proof),
        (" suspect", tile.suspect),
        (" source", tile.source),
    ];
    let shown = looks.into_iter().filter(|&(_, is_shown)| is_shown);
    shown.fold("tile".to_owned(), |class, (look, _)| class + look)
}

/// `Row 2, column 3, On, selected`, or `Switch 3, hint`.
fn name(tile: Tile, size: Size, piece: Piece) -> Message {
    let state = tile.shows.name();
    let mut parts = vec![
        match piece.tile().map(|at| names::row_and_column(size, at)) {
            Some((row, column)) => board::Tile { row, column, state }.into(),
            None => state,
        },
    ];
    parts.extend(tile.selected.then(|| board::Selected.into()));
    parts.extend(tile.marks());
    Message::joined(Joined::Commas, parts)
}
