//! The guide's practice boards, which can be pressed for ever.

mod lesson;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use lesson::{Lesson, TableLine};

use super::GameEvent;
use super::game::{Action, Control, Event, Readout, Scene, Screen, Shape, next_ring};
use crate::logic::random::Random;
use crate::logic::{AnyPuzzle, Cursor, Goal, Machine, Move, Presses, TileSet};
use crate::messages::{game, guide};

/// Every reader starts from the same boards.
const FIRST_SEED: u64 = 4;

pub struct Practice {
    pub lesson: Lesson,
    puzzle: AnyPuzzle,
    machine: Machine,
    lit: TileSet,
    /// The tiles that have been pressed an odd number of times.
    pressed: TileSet,
    cursor: Cursor,
    moves: usize,
    shuffles: Random,
}

#[derive(Clone, PartialEq)]
pub struct Shuffle;

impl Practice {
    /// The seed decides the boards that Shuffle deals.
    pub fn new(lesson: Lesson, seed: u64) -> Self {
        Self::dealt(lesson, FIRST_SEED, Random::new(seed))
    }

    fn dealt(lesson: Lesson, seed: u64, shuffles: Random) -> Self {
        let puzzle = lesson.deal(seed);
        Self {
            lesson,
            lit: puzzle.start.support(),
            machine: puzzle.setup.machine(),
            cursor: Cursor::new(&puzzle.grid().into()),
            puzzle,
            pressed: TileSet::EMPTY,
            moves: 0,
            shuffles,
        }
    }

    /// The lesson's table, for the board as it stands.
    pub fn table(&self) -> Vec<TableLine> {
        self.lesson.advise(self).table
    }

    fn is_won(&self) -> bool {
        self.lit == self.puzzle.setup.goal_lights().support()
    }
}

impl Screen for Practice {
    type Action = Shuffle;
    type Effect = GameEvent;

    fn update(&mut self, action: Action<Shuffle>, _: &mut Vec<GameEvent>) -> Option<Event> {
        let wiring = self.machine.wiring();
        let panel = (*wiring.grid()).into();
        match action {
            Action::Press(piece) => {
                let tile = self.cursor.go(Move::To(piece), &panel)?.tile()?;
                self.moves += 1;
                self.pressed.toggle(tile);
                wiring.press(&mut self.lit, tile);
                Some(Event::flipped(*wiring.effect(tile), None))
            }
            Action::Move(to) => self.cursor.go(to, &panel).map(|_| Event::Quiet),
            Action::Restart => {
                (self.lit, self.pressed, self.moves) =
                    (self.puzzle.start.support(), TileSet::EMPTY, 0);
                Some(Event::Restarted)
            }
            Action::Own(Shuffle) => {
                *self = Self::dealt(self.lesson, self.shuffles.next(), self.shuffles.clone());
                Some(Event::Opened)
            }
            _ => None,
        }
    }

    fn scene(&self) -> Scene {
        let wiring = self.machine.wiring();
        let grid = *wiring.grid();
        let rings = Presses::ones(&self.lesson.advise(self).rings, grid.size().area());
        let summary = match (
            next_ring(&grid.into(), Shape::Grid, &rings),
            &self.puzzle.setup.goal,
        ) {
            (_, &Goal::OFF) if self.is_won() => guide::AllOff.into(),
            (_, &Goal::ON) if self.is_won() => guide::AllOn.into(),
            (Some(next), _) if self.lesson != Lesson::Order => next,
            _ => guide::WorkDone {
                presses: self.moves,
                rings: rings.total(),
            }
            .into(),
        };
        let cursor = self.cursor.piece();
        Scene {
            machine: Some(self.machine.clone()),
            goal: Some(self.puzzle.setup.goal.clone()),
            presses: rings,
            next_step: Some(summary.clone()),
            ..Scene::new(grid, &self.lit, cursor, self.moves, summary)
        }
    }

    fn controls(&self) -> Vec<Control<Shuffle>> {
        let mut controls = vec![
            Control::new(game::Restart, Action::Restart),
            Control::new(game::ReadBoard, Action::Read(Readout::Board, None)),
        ];
        if self.lesson.can_shuffle() {
            controls.push(Control::new(guide::Shuffle, Shuffle));
        }
        controls
    }
}
