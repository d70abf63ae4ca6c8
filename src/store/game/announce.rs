//! Turns what happened into what the status region says.

use super::{Event, Scene};
use crate::logic::{Phase, Size, TileSet};
use crate::messages::{Joined, Message, board, game};
use crate::store::names;

/// Past this many lights, naming each takes longer to hear than it is worth.
const MOST_LIGHTS_NAMED: usize = 9;

#[derive(Clone, Default, PartialEq)]
pub enum Announcement {
    #[default]
    Nothing,
    /// Spoken alone, where the screen already shows the same thing, as it does for a press.
    Spoken(Message),
    Shown(Message),
}

impl Announcement {
    pub fn shown(message: impl Into<Message>) -> Self {
        Self::Shown(message.into())
    }
}

/// What to say of an event that led to this scene, if anything.
pub(super) fn announce(event: Event, scene: &Scene) -> Option<Announcement> {
    let lit = Message::from(game::Lit {
        count: scene.lit.len(),
    });
    let summary = scene.summary.clone();
    Some(match event {
        Event::Quiet => return None,
        Event::Said(announcement) | Event::Changed(announcement) => announcement,
        Event::Flipped(..) if scene.phase == Phase::Solved => Announcement::Spoken(summary),
        Event::Flipped(flip, cause) => {
            let size = scene.grid.size();
            let on = name_tiles(size, &flip.turned_on).map(|tiles| game::TurnedOn { tiles }.into());
            let off =
                name_tiles(size, &flip.turned_off).map(|tiles| game::TurnedOff { tiles }.into());
            let sentences = [cause, on, off, Some(lit), scene.next_step.clone()];
            Announcement::Spoken(Message::list(
                Joined::Sentences,
                sentences.into_iter().flatten(),
            ))
        }
        Event::Restarted => Announcement::Shown(Message::from(game::Restarted).then(lit)),
        Event::Opened => Announcement::Spoken(Message::from(game::Opened).then(lit).then(summary)),
    })
}

/// `row 1 columns 1 and 2; row 2 column 1`, unless there are none.
fn name_tiles(size: Size, tiles: &TileSet) -> Option<Message> {
    if tiles.len() > MOST_LIGHTS_NAMED {
        return Some(game::TileCount { count: tiles.len() }.into());
    }
    let mut rows = Vec::new();
    for row in 0..size.rows() {
        let mut columns = Vec::new();
        for column in 0..size.columns() {
            if tiles.contains(size.position(row, column)) {
                columns.push(Message::Number(column + 1));
            }
        }
        let (row, count) = (row + 1, columns.len());
        if count > 0 {
            let columns = Message::List(Joined::And, columns);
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
    (!rows.is_empty()).then_some(Message::List(Joined::Semicolons, rows))
}

/// The whole board, a line for each row.
pub(super) fn read_board(scene: &Scene) -> Message {
    let size = scene.grid.size();
    let mut rows = Vec::new();
    for row in 0..size.rows() {
        let mut tiles = Vec::new();
        for column in 0..size.columns() {
            tiles.push(match scene.tile(size.position(row, column)) {
                Some(tile) => read_tile(tile),
                None => board::ReadMissing.into(),
            });
        }
        let tiles = Message::List(Joined::Commas, tiles);
        rows.push(
            board::ReadRow {
                row: row + 1,
                tiles,
            }
            .into(),
        );
    }
    Message::List(Joined::Lines, rows)
}

fn read_tile(tile: super::Tile) -> Message {
    let mut state = names::light(tile.lit);
    if tile.hint {
        state = board::ReadHint { state }.into();
    }
    if tile.press {
        state = board::ReadPress { state }.into();
    }
    if tile.proof {
        state = board::ReadProof { state }.into();
    }
    state
}

/// `Next: row 2, column 3.`, for the first ringed tile.
pub fn next_ring(size: Size, rings: &TileSet) -> Option<Message> {
    let place = names::place(size, rings.first()?);
    Some(game::Next { place }.into())
}
