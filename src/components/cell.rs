//! One tile.

use yew::prelude::*;

use super::words::Words;
use crate::logic::{Position, Size};
use crate::messages::{Message, board};
use crate::store::game::{Tile, use_board};
use crate::store::{Source, names, use_selector};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub position: Position,
    pub size: Size,
    /// Whether it is a tab stop even when it is not selected.
    pub tab_stop: bool,
    pub words: Words,
}

#[component]
pub fn Cell(
    &Props {
        position,
        size,
        tab_stop,
        words,
    }: &Props,
) -> Html {
    let board = use_board();
    let tile = use_selector(&board, move |view| view.scene.tile(position));
    // A tile that a wave reaches has changed anyway, so the wave need not be watched.
    let wave = board.state().wave(position);
    #[cfg(all(test, target_arch = "wasm32"))]
    super::tests::count_render(position);
    html! {
        <div role="gridcell" class="cell">
            if let Some(tile) = tile {
                <button
                    type="button"
                    class={AttrValue::from(class(tile))}
                    data-tile={position.index().to_string()}
                    data-wave={wave.map(|steps| steps.to_string())}
                    tabindex={if tile.selected || tab_stop { "0" } else { "-1" }}
                    aria-label={words.say(name(tile, size, position))}
                    aria-disabled={tile.frozen.then_some("true")}
                >
                    { words.text(names::light(tile.lit)) }
                </button>
            }
        </div>
    }
}

fn class(tile: Tile) -> String {
    let looks = [
        (" lit", tile.lit),
        (" preview", tile.preview),
        (" selected", tile.selected),
        (" hint", tile.hint),
        (" press", tile.press),
        (" proof", tile.proof),
    ];
    let shown = looks.into_iter().filter(|&(_, is_shown)| is_shown);
    shown.fold("tile".to_owned(), |class, (look, _)| class + look)
}

/// `Row 2, column 3, On, selected`.
fn name(marks: Tile, size: Size, position: Position) -> Message {
    let (row, column) = names::row_and_column(size, position);
    let mut tile = board::Tile {
        row,
        column,
        state: names::light(marks.lit),
    }
    .into();
    if marks.selected {
        tile = board::SelectedTile { tile }.into();
    }
    if marks.hint {
        tile = board::HintTile { tile }.into();
    }
    if marks.press {
        tile = board::PressTile { tile }.into();
    }
    if marks.proof {
        tile = board::ProofTile { tile }.into();
    }
    tile
}
