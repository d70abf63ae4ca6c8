//! The board in words, on request: what a sighted player learns at a glance.

use super::announce::list_tiles;
use super::{Face, Scene, Shape, Tile, rows_of};
use crate::logic::{Goal, Lights, Piece, Position, Switch, TileSet};
use crate::messages::{Joined, Message, board, game, keys, readout};
use crate::store::names;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Readout {
    /// What a press of one piece would change.
    Reach,
    Row,
    Column,
    /// The lights that are not as the goal has them.
    Wrong,
    Board,
}

impl Readout {
    pub const ALL: [Self; 5] = [
        Self::Reach,
        Self::Row,
        Self::Column,
        Self::Wrong,
        Self::Board,
    ];

    /// The key that asks for it.
    pub fn letter(self) -> char {
        match self {
            Self::Reach => 'f',
            Self::Row => 'l',
            Self::Column => 'k',
            Self::Wrong => 'w',
            Self::Board => 'b',
        }
    }

    /// The label of its button, and its line in the list of keys.
    pub fn names(self) -> (Message, Message) {
        match self {
            Self::Reach => (readout::ReadReach.into(), keys::ReadReach.into()),
            Self::Row => (readout::ReadRow.into(), keys::ReadRow.into()),
            Self::Column => (readout::ReadColumn.into(), keys::ReadColumn.into()),
            Self::Wrong => (readout::ReadWrong.into(), keys::ReadWrong.into()),
            Self::Board => (game::ReadBoard.into(), keys::ReadBoard.into()),
        }
    }

    /// Reads the scene, for a player who is at this piece.
    pub(super) fn of(self, scene: &Scene, piece: Piece) -> Message {
        let (row, column) = scene.panel.row_and_column(piece);
        let is_ring = scene.shape == Shape::Ring;
        match (self, piece) {
            (Self::Reach, _) => reach(scene, piece),
            (Self::Wrong, _) => wrong(scene),
            (Self::Board, _) => whole_board(scene),
            (Self::Row, Piece::Switch(_)) => switches(scene, &|(other, _)| other == row),
            (Self::Column, Piece::Switch(_)) => switches(scene, &|(_, other)| other == column),
            (Self::Row, _) if is_ring => ring(scene),
            (Self::Column, _) if is_ring => Message::from(readout::NoColumns).then(ring(scene)),
            (Self::Row, _) => line(scene, Line::Row(row)),
            (Self::Column, _) => line(scene, Line::Column(column)),
        }
    }
}

fn whole_board(scene: &Scene) -> Message {
    let grid = scene.panel.grid;
    let mut lines =
        Vec::from_iter((scene.shape == Shape::Hexagons).then(|| readout::Hexagons.into()));
    if scene.shape == Shape::Ring {
        lines.push(ring(scene));
    } else {
        let row_of = |tile| grid.size().row_and_column(tile).0;
        let mut rows = Vec::from_iter(grid.tiles().iter().map(row_of));
        rows.dedup();
        lines.extend(rows.into_iter().map(|row| line(scene, Line::Row(row))));
    }
    lines.extend((scene.panel.apart > 0).then(|| switches(scene, &|_| true)));
    Message::joined(Joined::Lines, lines)
}

#[derive(Clone, Copy)]
enum Line {
    Row(usize),
    Column(usize),
}

/// A row or a column, from its first tile to its last. Nothing is drawn beyond those, so it says where it begins.
fn line(scene: &Scene, line: Line) -> Message {
    let size = scene.panel.grid.size();
    let places: Vec<Position> = match line {
        Line::Row(row) => Vec::from_iter((0..size.columns()).map(|at| size.position(row, at))),
        Line::Column(column) => {
            Vec::from_iter((0..size.rows()).map(|at| size.position(at, column)))
        }
    };
    let places = Vec::from_iter(places.into_iter().map(|at| scene.tile(Piece::Tile(at))));
    let start = places.iter().position(Option::is_some).unwrap_or(0);
    let end = places.iter().rposition(Option::is_some).unwrap_or(0);
    let runs = places[start..=end].chunk_by(|one, next| one.is_none() && next.is_none());
    let tiles = Message::list(
        Joined::Commas,
        runs.map(|run| match *run {
            [Some(tile)] => state_and_marks(tile),
            [None] => board::ReadMissing.into(),
            _ => readout::Missing { count: run.len() }.into(),
        }),
    );
    let first = start + 1;
    match (line, start) {
        (Line::Row(row), 0) => board::ReadRow {
            row: row + 1,
            tiles,
        }
        .into(),
        (Line::Row(row), _) => readout::RowFrom {
            row: row + 1,
            first,
            tiles,
        }
        .into(),
        (Line::Column(column), 0) => readout::Column {
            column: column + 1,
            tiles,
        }
        .into(),
        (Line::Column(column), _) => readout::ColumnFrom {
            column: column + 1,
            first,
            tiles,
        }
        .into(),
    }
}

/// The lights by the numbers that are drawn beside them.
fn ring(scene: &Scene) -> Message {
    let tiles = scene.panel.grid.tiles();
    let numbered = |light: Position| {
        let (number, tile) = (light.index() + 1, scene.tile(Piece::Tile(light))?);
        Some(readout::InRing {
            number,
            state: state_and_marks(tile),
        })
    };
    let lights = Message::list(Joined::Semicolons, tiles.iter().filter_map(numbered));
    readout::Ring {
        count: tiles.len(),
        lights,
    }
    .into()
}

/// The switches that stand apart, in the rows and columns that are wanted.
fn switches(scene: &Scene, is_wanted: &dyn Fn((usize, usize)) -> bool) -> Message {
    let pieces = rows_of(&scene.panel).into_iter().flatten();
    let wanted = pieces
        .filter(|&piece| piece.tile().is_none() && is_wanted(scene.panel.row_and_column(piece)));
    let tiles = wanted.filter_map(|piece| scene.tile(piece));
    let switches = Message::list(Joined::Commas, tiles.map(state_and_marks));
    board::ReadSwitches { switches }.into()
}

fn state_and_marks(tile: Tile) -> Message {
    let (state, marks) = (tile.shows.name(), tile.marks());
    if marks.is_empty() {
        return state;
    }
    let marks = Message::joined(Joined::Commas, marks);
    board::ReadMarked { state, marks }.into()
}

/// The lights that a press would change, by the state that each would come to.
fn reach(scene: &Scene, piece: Piece) -> Message {
    let place = names::place(scene.panel.grid.size(), scene.shape, piece);
    let Some(machine) = &scene.machine else {
        return readout::ChangesItself { place }.into();
    };
    let Some(switch) = scene.panel.switch(piece) else {
        let reaches = |switch: &Switch| {
            piece
                .tile()
                .is_some_and(|light| machine.reach(*switch).contains(light))
        };
        let numbers = Vec::from_iter(
            scene
                .panel
                .switches()
                .into_iter()
                .filter(reaches)
                .map(|switch| switch.0 + 1),
        );
        return match numbers.len() {
            0 => readout::Unwired.into(),
            count => readout::ChangedBy {
                count,
                numbers: Message::list(Joined::And, numbers),
            }
            .into(),
        };
    };
    // While a switch is being taught, the board shows steps in place of states.
    let shows_steps = scene.face == Face::Steps;
    let mut after = match shows_steps {
        true => Lights::zeros(scene.panel.grid.size().area()),
        false => scene.lights.clone(),
    };
    machine.press(&mut after, switch, 1);
    let lights = machine.reach(switch);
    let mut said = Message::from(readout::Reach {
        place,
        count: lights.len(),
    });
    for (state, tiles) in grouped(scene, lights, |light| after[light]) {
        let state = scene.shows(state).name();
        said = match shows_steps {
            true => said.then(game::TurnedTo { state, tiles }),
            false => said.then(readout::WouldTurn { state, tiles }),
        };
    }
    said
}

fn wrong(scene: &Scene) -> Message {
    let (lights, tiles) = (&scene.lights, scene.panel.grid.tiles());
    let Some(goal) = &scene.goal else {
        return readout::NoGoal.into();
    };
    let count_in = |state: &u8| {
        tiles
            .iter()
            .filter(|&light| lights[light] == *state)
            .count()
    };
    let commonest = (0..scene.states.count())
        .rev()
        .max_by_key(count_in)
        .unwrap_or(0);
    let wanted = |light| match goal {
        Goal::All(state) => *state,
        Goal::Same => commonest,
        Goal::Picture(picture) => picture.digits[light],
    };
    let wrong = TileSet::from_iter(tiles.iter().filter(|&light| lights[light] != wanted(light)));
    let name = |state| scene.shows(state).name();
    let mut said: Message = match (wrong.len(), goal) {
        (0, _) => readout::NoneWrong.into(),
        (count, Goal::Same) => readout::Unlike {
            count,
            state: name(commonest),
        }
        .into(),
        (count, _) => readout::Wrong { count }.into(),
    };
    for ((state, wanted), tiles) in grouped(scene, &wrong, |light| (lights[light], wanted(light))) {
        said = said.then(readout::Needs {
            state: name(state),
            wanted: name(wanted),
            tiles,
        });
    }
    said
}

/// The lights that have each value, as a list of names.
fn grouped<T: Ord + Copy>(
    scene: &Scene,
    lights: &TileSet,
    value: impl Fn(Position) -> T,
) -> Vec<(T, Message)> {
    let (mut left, mut groups) = (*lights, Vec::new());
    while let Some(highest) = left.iter().map(&value).max() {
        let group = TileSet::from_iter(left.iter().filter(|&light| value(light) == highest));
        groups.push((
            highest,
            list_tiles(scene.panel.grid.size(), scene.shape, &group),
        ));
        left = left - group;
    }
    groups
}
