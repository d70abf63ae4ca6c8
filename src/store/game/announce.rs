//! Turns what happened into what the status region says.

use super::{Event, Scene, Shape};
use crate::logic::{Panel, Phase, Presses, Size, TileSet};
use crate::messages::{Joined, Message, game, play};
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
///
/// While keys are playing the board, focus goes to a hinted tile and a screen reader names it. So the hint does not.
pub(super) fn announce(event: Event, scene: &Scene, has_keys: bool) -> Option<Announcement> {
    let lit = Message::from(game::Lit {
        count: scene.lights.count_used(),
    });
    let summary = scene.summary.clone();
    Some(match event {
        Event::Quiet => return None,
        Event::Changed(Announcement::Reasoned { reason, marks, .. }) if has_keys => {
            Announcement::Reasoned {
                press: play::HintedHere.into(),
                reason,
                marks,
            }
        }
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

/// [`list_tiles`] for a few, a count for many, and nothing for none.
pub fn name_tiles(size: Size, shape: Shape, tiles: &TileSet) -> Option<Message> {
    match tiles.len() {
        0 => None,
        1..=MOST_LIGHTS_NAMED => Some(list_tiles(size, shape, tiles)),
        count => Some(game::TileCount { count }.into()),
    }
}

/// `row 1 columns 1 and 2; row 2 column 1`, or in a ring `lights 1 and 2`.
pub(super) fn list_tiles(size: Size, shape: Shape, tiles: &TileSet) -> Message {
    if shape == Shape::Ring {
        let (count, numbers) = (
            tiles.len(),
            Message::list(Joined::And, tiles.iter().map(|tile| tile.index() + 1)),
        );
        return game::LightsInRing { count, numbers }.into();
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
    Message::joined(Joined::Semicolons, rows)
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
