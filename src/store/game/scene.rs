//! What a screen wants shown. The shared components draw a scene and know no rules.

use super::{Face, Shows, Tile};
use crate::logic::{
    Goal, Grid, Lights, Mechanism, Panel, Phase, Piece, Presses, Rule, Setup, States, TileSet,
};
use crate::messages::Message;
use crate::store::Progress;

pub struct Scene {
    pub panel: Panel,
    pub states: States,
    pub shape: Shape,
    pub face: Face,
    pub lights: Lights,
    pub cursor: Piece,
    /// The lights that pressing the cursor would change.
    pub preview: TileSet,
    pub hint: Option<Piece>,
    /// How many times to press each switch. Those that need any are ringed.
    pub presses: Presses,
    pub proof: TileSet,
    /// The lights that may have been miscopied.
    pub suspects: TileSet,
    /// The picture to reach. Each light that differs from it says so.
    pub target: Option<Lights>,
    /// The piece whose steps are on show.
    pub source: Option<Piece>,
    /// Placeholders for missing tiles, which can be pressed to bring those tiles back.
    pub gaps: TileSet,
    /// Whether the lights can only be read, since the switches stand apart.
    pub lights_are_fixed: bool,
    pub phase: Phase,
    pub progress: Progress,
    /// The label and the value of each counter after Moves and Lights on.
    pub counters: Vec<(Message, Message)>,
    /// Where things stand, in a sentence. It shows when no announcement does.
    pub summary: Message,
    /// The next step as a sighted player would see it. It is spoken after a press.
    pub next_step: Option<Message>,
    /// How much of a search is done, while one is under way.
    pub search_percent: Option<u8>,
}

/// How the tiles are laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Grid,
    Ring,
    /// Each row is half a tile to the right of the one above.
    Slanted,
    /// Slanted, with corners missing so that it is no wider than a row.
    Hexagon,
}

impl Shape {
    pub const MOST_IN_A_RING: usize = 16;

    pub fn of(setup: &Setup) -> Self {
        let size = setup.grid.size();
        match setup.mechanism {
            _ if setup.wrap && size.rows() == 1 && size.columns() <= Self::MOST_IN_A_RING => {
                Self::Ring
            }
            Mechanism::Rule(Rule::Hex) => Self::slanted(&setup.grid),
            _ => Self::Grid,
        }
    }

    pub fn slanted(grid: &Grid) -> Self {
        let (size, tiles) = (grid.size(), grid.tiles());
        // In quarters of a tile, from the first tile of the top row.
        let middle_row = size.rows() - 1..=size.rows() + 4 * size.columns() - 5;
        let is_within = |tile| {
            let (row, column) = size.row_and_column(tile);
            middle_row.contains(&(4 * column + 2 * row))
        };
        if tiles.iter().all(is_within) {
            Self::Hexagon
        } else {
            Self::Slanted
        }
    }
}

impl Scene {
    /// A grid of two states, in play and with no marks.
    pub fn new(grid: Grid, lit: &TileSet, cursor: Piece, moves: usize, summary: Message) -> Self {
        Self {
            panel: grid.into(),
            states: States::TWO,
            shape: Shape::Grid,
            face: Face::Digits,
            lights: Lights::ones(lit, grid.size().area()),
            cursor,
            preview: TileSet::EMPTY,
            hint: None,
            presses: Presses::zeros(0),
            proof: TileSet::EMPTY,
            suspects: TileSet::EMPTY,
            target: None,
            source: None,
            gaps: TileSet::EMPTY,
            lights_are_fixed: false,
            phase: Phase::Playing,
            progress: Progress::of(moves),
            counters: Vec::new(),
            summary,
            next_step: None,
            search_percent: None,
        }
    }

    /// Any puzzle, in play and with no marks but its target's.
    pub fn of(
        setup: &Setup,
        lights: Lights,
        cursor: Piece,
        moves: usize,
        summary: Message,
    ) -> Self {
        let panel = setup.panel();
        Self {
            panel,
            states: setup.states,
            shape: Shape::of(setup),
            lights,
            target: matches!(setup.goal, Goal::Picture(_)).then(|| setup.goal_lights()),
            lights_are_fixed: panel.apart > 0,
            ..Self::new(setup.grid, &TileSet::EMPTY, cursor, moves, summary)
        }
    }

    /// False until the first puzzle of a screen is ready.
    pub fn has_board(&self) -> bool {
        !self.panel.grid.tiles().is_empty()
    }

    /// Whether the two have the same lights, marks and counts.
    pub(super) fn plays_like(&self, other: &Self) -> bool {
        self.lights == other.lights
            && self.presses == other.presses
            && self.hint == other.hint
            && self.progress == other.progress
    }

    /// What a light in this state shows.
    pub fn shows(&self, state: u8) -> Shows {
        match (self.face, self.states) {
            (Face::Steps, States::TWO) => Shows::Flips(state > 0),
            (Face::Steps, _) => Shows::Step(self.states.signed(state)),
            (_, States::TWO) => Shows::Lit(state > 0),
            _ => Shows::State(state),
        }
    }

    /// How one piece looks, unless it is missing.
    pub fn tile(&self, piece: Piece) -> Option<Tile> {
        let (selected, light) = (piece == self.cursor, piece.tile());
        let is_over = self.phase != Phase::Playing;
        let among = |set: &TileSet| light.is_some_and(|light| set.contains(light));
        let wanted = light.zip(self.target.as_ref()).and_then(|(light, target)| {
            (target[light] != self.lights[light]).then(|| self.shows(target[light]))
        });
        self.panel.has(piece).then(|| Tile {
            shows: match piece {
                _ if among(&self.gaps) => Shows::Gap,
                Piece::Tile(light) => self.shows(self.lights[light]),
                Piece::Switch(switch) => Shows::Switch(switch.0 + 1),
            },
            selected,
            preview: !selected && !is_over && among(&self.preview),
            hint: self.hint == Some(piece),
            presses: self
                .panel
                .switch(piece)
                .map_or(0, |switch| self.presses[switch]),
            proof: among(&self.proof),
            suspect: among(&self.suspects),
            source: self.source == Some(piece),
            wanted,
            frozen: is_over || (self.lights_are_fixed && light.is_some()),
        })
    }
}
