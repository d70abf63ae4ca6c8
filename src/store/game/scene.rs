//! What a screen wants shown. The shared components draw a scene and know no rules.

use super::{Face, Shape, Shows, Tile};
use crate::logic::{
    Goal, Grid, Lights, Machine, Panel, Phase, Piece, Position, Presses, Setup, States, TileSet,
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
    /// Whether opposite edges are shown to join.
    pub wraps: bool,
    /// What each press does, for the previews, the maps and the readouts. Without it, a press changes its own tile.
    pub machine: Option<Machine>,
    /// Whether each switch has a picture of what it changes, since no rule would tell.
    pub shows_wiring: bool,
    /// The piece under a mouse or a finger. `Game` sets it.
    pub aim: Option<Piece>,
    /// The piece that one more tap will press. `Game` sets it.
    pub readied: Option<Piece>,
    pub preview: Preview,
    /// How often each switch has been pressed, where the player wants that marked.
    pub marks: Presses,
    pub hint: Option<Piece>,
    /// The lights that the hint's reason is about, and the other switches that could change them, by number.
    pub clue: TileSet,
    pub options: TileSet,
    /// Whether the board shows an earlier moment of a run that is over.
    pub is_replay: bool,
    /// How many times to press each switch. Those that need any are ringed.
    pub presses: Presses,
    pub proof: TileSet,
    /// The lights that may have been miscopied.
    pub suspects: TileSet,
    /// What the lights must come to, unless the board shows something other than the lights.
    pub goal: Option<Goal>,
    /// The picture to reach. Its lights are outlined, and each light that differs from it says so.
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

/// Whose press has the lights that it would change outlined.
#[derive(Clone, Copy, PartialEq)]
pub enum Preview {
    None,
    /// The pointer's, or else the cursor's.
    Latest,
    Both,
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
            wraps: false,
            machine: None,
            shows_wiring: false,
            aim: None,
            readied: None,
            preview: Preview::Latest,
            marks: Presses::zeros(0),
            hint: None,
            clue: TileSet::EMPTY,
            options: TileSet::EMPTY,
            is_replay: false,
            presses: Presses::zeros(0),
            proof: TileSet::EMPTY,
            suspects: TileSet::EMPTY,
            goal: Some(Goal::OFF),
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
            wraps: setup.wraps(),
            shows_wiring: setup.mechanism.steps().is_some(),
            lights,
            goal: Some(setup.goal.clone()),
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
        let is_over = self.phase != Phase::Playing && !self.is_replay;
        let among = |set: &TileSet| light.is_some_and(|light| set.contains(light));
        let wanted = light.zip(self.target.as_ref()).and_then(|(light, target)| {
            (target[light] != self.lights[light]).then(|| self.shows(target[light]))
        });
        let is_reached_by = |piece: Option<Piece>| {
            let switch = piece.and_then(|piece| self.panel.switch(piece));
            let reach = self
                .machine
                .as_ref()
                .zip(switch)
                .filter(|_| !is_over && self.preview != Preview::None);
            reach.is_some_and(|(machine, switch)| among(machine.reach(switch)))
        };
        let has_preview =
            self.preview == Preview::Both || self.aim.is_none_or(|aim| aim == self.cursor);
        let count =
            |presses: &Presses| self.panel.switch(piece).map_or(0, |switch| presses[switch]);
        let in_target = light
            .zip(self.target.as_ref())
            .is_some_and(|(light, target)| target[light] > 0);
        self.panel.has(piece).then(|| Tile {
            shows: match piece {
                _ if among(&self.gaps) => Shows::Gap,
                Piece::Tile(light) => self.shows(self.lights[light]),
                Piece::Switch(switch) => Shows::Switch(switch.0 + 1),
            },
            selected,
            preview: has_preview && !selected && is_reached_by(Some(self.cursor)),
            aimed: is_reached_by(self.readied.or(self.aim)),
            hint: self.hint == Some(piece),
            clue: among(&self.clue),
            option: self
                .panel
                .switch(piece)
                .is_some_and(|switch| self.options.contains(Position::new(switch.0))),
            presses: count(&self.presses),
            marked: count(&self.marks),
            in_target: in_target && !is_over,
            proof: among(&self.proof),
            suspect: among(&self.suspects),
            source: self.source == Some(piece),
            wanted,
            frozen: self.phase != Phase::Playing || (self.lights_are_fixed && light.is_some()),
        })
    }
}
