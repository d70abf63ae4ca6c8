//! Turns what happened into what the status region says.

use super::{Event, Scene, Shape};
use crate::logic::{Panel, Phase, Piece, Presses, Size, Switch, TileSet};
use crate::messages::{Joined, Message, board, game};
use crate::store::names;

/// Past this many lights, naming each takes longer to hear than it is worth.
const MOST_LIGHTS_NAMED: usize = 9;

#[derive(Clone, Default, PartialEq)]
pub enum Announcement {
    #[default]
    Nothing,
    /// Spoken but not shown, since the screen already shows the same thing, as it does for a press.
    Spoken(Message),
    Shown(Message),
    /// A hint. Its press and its marks are in words too, though the board shows them.
    Reasoned {
        press: Message,
        reason: Message,
        marks: Option<Message>,
    },
}

impl Announcement {
    pub fn shown(message: impl Into<Message>) -> Self {
        Self::Shown(message.into())
    }
}

/// What to say of an event that led to this scene, if anything.
pub(super) fn announce(event: Event, scene: &Scene) -> Option<Announcement> {
    let lit = Message::from(game::Lit {
        count: scene.lights.count_used(),
    });
    let summary = scene.summary.clone();
    Some(match event {
        Event::Quiet => return None,
        Event::Said(announcement) | Event::Changed(announcement) | Event::Redrawn(announcement) => {
            announcement
        }
        Event::Flipped(..) if scene.phase == Phase::Solved => Announcement::Spoken(summary),
        Event::Flipped(changed, cause) => {
            let mut sentences = Vec::from_iter(cause);
            for state in (0..scene.states.count()).rev() {
                let there = changed.iter().filter(|&light| scene.lights[light] == state);
                let state = scene.shows(state).name();
                let tiles = name_tiles(scene.panel.grid.size(), scene.shape, &there.collect());
                sentences.extend(tiles.map(|tiles| game::TurnedTo { state, tiles }.into()));
            }
            sentences.push(lit);
            sentences.extend(scene.next_step.clone());
            Announcement::Spoken(Message::joined(Joined::Sentences, sentences))
        }
        Event::Restarted => Announcement::Shown(Message::from(game::Restarted).then(lit)),
        Event::Opened => Announcement::Spoken(Message::from(game::Opened).then(lit).then(summary)),
    })
}

/// `row 1 columns 1 and 2; row 2 column 1`, or in a ring `lights 1 and 2`, unless there are none.
pub fn name_tiles(size: Size, shape: Shape, tiles: &TileSet) -> Option<Message> {
    if tiles.len() > MOST_LIGHTS_NAMED {
        return Some(game::TileCount { count: tiles.len() }.into());
    }
    if shape == Shape::Ring && !tiles.is_empty() {
        let (count, numbers) = (
            tiles.len(),
            Message::list(Joined::And, tiles.iter().map(|tile| tile.index() + 1)),
        );
        return Some(game::LightsInRing { count, numbers }.into());
    }
    let mut rows = Vec::new();
    for row in 0..size.rows() {
        let mut columns = Vec::new();
        for column in 0..size.columns() {
            if tiles.contains(size.position(row, column)) {
                columns.push(Message::from(column + 1));
            }
        }
        let (row, count) = (row + 1, columns.len());
        if count > 0 {
            let columns = Message::joined(Joined::And, columns);
            rows.push(
                game::TilesInRow {
                    row,
                    count,
                    columns,
                }
                .into(),
            );
        }
    }
    (!rows.is_empty()).then_some(Message::joined(Joined::Semicolons, rows))
}

/// The whole board, a line for each row.
pub(super) fn read_board(scene: &Scene) -> Message {
    let size = scene.panel.grid.size();
    let mut rows = Vec::new();
    for row in 0..size.rows() {
        let mut tiles = Vec::new();
        for column in 0..size.columns() {
            tiles.push(match scene.tile(Piece::Tile(size.position(row, column))) {
                Some(tile) => read_tile(tile),
                None => board::ReadMissing.into(),
            });
        }
        let tiles = Message::joined(Joined::Commas, tiles);
        rows.push(
            board::ReadRow {
                row: row + 1,
                tiles,
            }
            .into(),
        );
    }
    let switches =
        (0..scene.panel.apart).filter_map(|number| scene.tile(Piece::Switch(Switch(number))));
    let switches = Message::joined(Joined::Commas, switches.map(read_tile).collect());
    rows.extend((scene.panel.apart > 0).then(|| board::ReadSwitches { switches }.into()));
    Message::joined(Joined::Lines, rows)
}

fn read_tile(tile: super::Tile) -> Message {
    let (state, marks) = (tile.shows.name(), tile.marks());
    if marks.is_empty() {
        return state;
    }
    let marks = Message::joined(Joined::Commas, marks);
    board::ReadMarked { state, marks }.into()
}

/// `Next: row 2, column 3.`, for the first ringed piece.
pub fn next_ring(panel: &Panel, shape: Shape, rings: &Presses) -> Option<Message> {
    let place = names::place(
        panel.grid.size(),
        shape,
        panel.piece(rings.switches().next()?),
    );
    Some(game::Next { place }.into())
}
