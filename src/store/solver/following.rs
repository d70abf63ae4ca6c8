//! Following the answer, a press at a time. It never edits a board that can be solved.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Mode, SolverScreen};
use crate::logic::{AnyAnswer, Lights, Move, Piece, Presses, States, Switch};
use crate::messages::solver;
use crate::store::draft::{Edit, Solving};
use crate::store::game::{Announcement, Event};

/// A board of up to this many columns and rows always fits its frame.
const LONGEST_SIDE_IN_VIEW: usize = 5;

/// The presses that have been ticked off. They count only on the puzzle that they were made on.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Ticks {
    /// Each tick's switch and how often it was pressed, the latest last.
    made: Vec<(usize, u8)>,
    #[serde(skip)]
    puzzle: Rc<str>,
}

impl Ticks {
    pub fn take_as_made_on(&mut self, solving: &Solving) {
        let (switches, states) = (
            solving.setup.panel().switches(),
            solving.setup.states.count(),
        );
        self.made.retain(|&(switch, times)| {
            switches.contains(&Switch(switch)) && (1..states).contains(&times)
        });
        self.puzzle = solving.query.clone();
    }

    pub fn drop_unless_made_on(&mut self, solving: &Solving) {
        if self.puzzle != solving.query {
            (self.made, self.puzzle) = (Vec::new(), solving.query.clone());
        }
    }
}

impl SolverScreen {
    pub(super) fn ticks(&self) -> &[(usize, u8)] {
        let ticks = &self.work.ticks;
        if ticks.puzzle == self.solving.query {
            &ticks.made
        } else {
            &[]
        }
    }

    fn ticks_mut(&mut self) -> &mut Vec<(usize, u8)> {
        self.work.ticks.drop_unless_made_on(&self.solving);
        &mut self.work.ticks.made
    }

    pub(super) fn presses_made(&self) -> usize {
        self.ticks()
            .iter()
            .map(|&(_, times)| usize::from(times))
            .sum()
    }

    pub(super) fn lights_after_ticks(&self) -> Lights {
        let mut lights = self.solving.lights.clone();
        for &(switch, times) in self.ticks() {
            self.solving
                .solver
                .machine
                .press(&mut lights, Switch(switch), times);
        }
        lights
    }

    /// The presses of the solution that are still to be made.
    pub(super) fn rings(&self) -> Presses {
        let Some(AnyAnswer::Solvable(solution)) = self.shown_answer() else {
            return Presses::zeros(0);
        };
        let mut left = solution.presses.clone();
        for &(switch, times) in self.ticks() {
            left[Switch(switch)] = self.solving.setup.states.gap(times, left[Switch(switch)]);
        }
        left
    }

    /// The board keeps its cursor in view, so on one that may scroll, the cursor goes to the first ring.
    pub(super) fn reveal_next_ring(&mut self) {
        let (panel, size) = (self.panel(), self.solving.setup.grid.size());
        if size.columns().max(size.rows() + panel.switch_block().1) > LONGEST_SIDE_IN_VIEW {
            self.select_next_ring();
        }
    }

    fn select_next_ring(&mut self) {
        if let Some(next) = self.next_ring() {
            let panel = self.panel();
            self.cursor.go(Move::To(panel.piece(next)), &panel);
        }
    }

    pub(super) fn follow(&mut self, piece: Piece) -> Event {
        // With no answer to follow, the player is checking the board against the game.
        if let (Some(AnyAnswer::Unsolvable(proof)), Piece::Tile(light)) =
            (self.shown_answer(), piece)
        {
            if self.solving.setup.states != States::TWO || !proof.mends().contains(light) {
                self.work.mode = Mode::Copy;
            }
            return self.edit(Edit::Light(light));
        }
        let ticked = self
            .panel()
            .switch(piece)
            .and_then(|switch| self.tick(switch, 1));
        ticked.unwrap_or_else(|| {
            Event::Said(match self.shown_answer() {
                Some(_) => Announcement::shown(solver::NoPressHere),
                None => self.say(None),
            })
        })
    }

    pub(super) fn tick(&mut self, switch: Switch, times: u8) -> Option<Event> {
        if self.rings()[switch] < times {
            return None;
        }
        self.ticks_mut().push((switch.0, times));
        Some(self.ticked())
    }

    pub(super) fn tick_off(&mut self, switch: Switch) -> Option<Event> {
        match self.rings()[switch] {
            0 => self.ticks_mut().retain(|&(made, _)| made != switch.0),
            left => return self.tick(switch, left),
        }
        Some(self.ticked())
    }

    /// Takes back the last tick, with all its presses.
    pub(super) fn untick(&mut self) -> Option<Event> {
        self.ticks().last()?;
        self.ticks_mut().pop();
        self.work.mode = Mode::Follow;
        Some(self.ticked())
    }

    /// Takes back the last press.
    pub(super) fn untick_one(&mut self) -> Option<Event> {
        self.shown_answer()?;
        let (switch, times) = self.ticks_mut().pop()?;
        self.ticks_mut()
            .extend((times > 1).then(|| (switch, times - 1)));
        Some(self.ticked())
    }

    fn ticked(&mut self) -> Event {
        self.select_next_ring();
        Event::Changed(Announcement::Spoken(self.summary()))
    }

    /// The switch that was last pressed, if it needs more presses, and otherwise the first that needs any.
    pub(super) fn next_ring(&self) -> Option<Switch> {
        let (rings, last) = (
            self.rings(),
            self.ticks().last().map(|&(switch, _)| Switch(switch)),
        );
        last.filter(|&last| rings[last] > 0)
            .or(rings.switches().next())
    }
}
