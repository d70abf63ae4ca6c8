//! What a screen wants shown. The shared components draw a scene and know no rules.

use crate::logic::{Grid, Phase, Position, TileSet};
use crate::messages::Message;
use crate::store::Progress;

pub struct Scene {
    pub grid: Grid,
    pub lit: TileSet,
    pub cursor: Position,
    /// The tiles that pressing the cursor would flip.
    pub preview: TileSet,
    pub hint: Option<Position>,
    /// The tiles that are ringed, to be pressed.
    pub presses: TileSet,
    pub proof: TileSet,
    pub phase: Phase,
    pub progress: Progress,
    /// The label and the value of each counter after Moves and Lights on.
    pub counters: Vec<(Message, Message)>,
    /// Where things stand, in a sentence. It shows when no announcement does.
    pub summary: Message,
    /// What the eye would find to do next, which is spoken after a press.
    pub next_step: Option<Message>,
    /// How much of a search is done, while one is under way.
    pub search_percent: Option<u8>,
}

impl Scene {
    /// A board in play, with no marks.
    pub fn new(grid: Grid, lit: TileSet, cursor: Position, moves: usize, summary: Message) -> Self {
        Self {
            grid,
            lit,
            cursor,
            preview: TileSet::EMPTY,
            hint: None,
            presses: TileSet::EMPTY,
            proof: TileSet::EMPTY,
            phase: Phase::Playing,
            progress: Progress {
                moves,
                mistakes: None,
                score: None,
            },
            counters: Vec::new(),
            summary,
            next_step: None,
            search_percent: None,
        }
    }

    /// False until the first puzzle of a screen is ready.
    pub fn has_board(&self) -> bool {
        !self.grid.tiles().is_empty()
    }

    /// Whether the two have the same lights, marks and counts.
    pub(super) fn plays_like(&self, other: &Self) -> bool {
        self.lit == other.lit
            && self.presses == other.presses
            && self.hint == other.hint
            && self.progress == other.progress
    }

    /// How one tile looks, unless it is missing.
    pub fn tile(&self, position: Position) -> Option<Tile> {
        let selected = position == self.cursor;
        let frozen = self.phase != Phase::Playing;
        self.grid.has(position).then(|| Tile {
            lit: self.lit.contains(position),
            selected,
            preview: !selected && !frozen && self.preview.contains(position),
            hint: self.hint == Some(position),
            press: self.presses.contains(position),
            proof: self.proof.contains(position),
            frozen,
        })
    }
}

/// The marks on a tile are independent of each other.
#[derive(Clone, Copy, PartialEq)]
pub struct Tile {
    pub lit: bool,
    pub selected: bool,
    pub preview: bool,
    pub hint: bool,
    pub press: bool,
    pub proof: bool,
    pub frozen: bool,
}
