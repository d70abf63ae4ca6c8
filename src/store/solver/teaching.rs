//! Teaching what each press does. That is done by pressing in the player's game, so it outdates the lights.

use super::work::Outdated;
use super::{Mode, SolverScreen};
use crate::logic::Switch;
use crate::messages::{Joined, Message, solver};
use crate::store::draft::{Draft, Edit, Way};
use crate::store::game::Event;

/// The list has this many switches at a time.
const SWITCHES_PER_PAGE: usize = 12;
/// More lights than this are only counted.
const MOST_LIGHTS_NAMED: usize = 12;

/// A line in the list of switches.
#[derive(Clone, PartialEq)]
pub struct SwitchLine {
    pub switch: usize,
    pub words: Message,
    pub is_taught: bool,
}

impl SolverScreen {
    pub(super) fn begin_teaching(&mut self, way: Way) -> Event {
        self.edit(Edit::Way(way));
        let switches = self.solving.setup.panel().switches();
        let first = self
            .work
            .draft
            .untaught()
            .first()
            .copied()
            .unwrap_or(switches[0]);
        self.set_mode(match way {
            Way::Pattern => Mode::Pattern(Draft::LEAST_CANVAS),
            _ => Mode::Teach(first.0),
        })
    }

    /// The switch to teach after this one. There is none once all the others are taught.
    pub(super) fn switch_after(&self, switch: usize) -> Option<Switch> {
        let mut others = self.work.draft.untaught();
        others.retain(|other| other.0 != switch);
        others
            .iter()
            .find(|other| other.0 > switch)
            .or(others.first())
            .copied()
    }

    pub(super) fn next_switch(&mut self) -> Option<Event> {
        let Mode::Teach(switch) = self.work.mode else {
            return None;
        };
        self.edit(Edit::Taught(Switch(switch)));
        let next = self.switch_after(switch);
        Some(self.set_mode(next.map_or(Mode::Presses, |next| Mode::Teach(next.0))))
    }

    /// The ticked presses have been made in the player's game, so they become part of the lights.
    pub(super) fn outdate_lights(&mut self) {
        if !self.ticks().is_empty() {
            self.edit(Edit::Lights(self.lights_after_ticks()));
        }
        self.work.outdated.get_or_insert(Outdated::ByTeaching);
    }

    pub(super) fn did_not_work(&mut self) -> Event {
        self.outdate_lights();
        self.work.outdated = Some(Outdated::DidNotWork);
        self.set_mode(Mode::Copy)
    }

    /// The page of the list that has the switch being taught, and the switches that begin the pages on either side.
    pub fn switch_lines(&self) -> (Vec<SwitchLine>, [Option<usize>; 2]) {
        if self.work.draft.way != Way::Taught {
            return Default::default();
        }
        let (all, untaught) = (
            self.solving.setup.panel().switches(),
            self.work.draft.untaught(),
        );
        let current = all
            .iter()
            .position(|switch| self.work.mode == Mode::Teach(switch.0));
        let first = current.unwrap_or(0) / SWITCHES_PER_PAGE * SWITCHES_PER_PAGE;
        let line = |&switch: &Switch| {
            let is_taught = !untaught.contains(&switch);
            let words = if is_taught {
                self.effect(switch)
            } else {
                self.switch_name(switch)
            };
            SwitchLine {
                switch: switch.0,
                words,
                is_taught,
            }
        };
        let page = all[first..].iter().take(SWITCHES_PER_PAGE);
        let others = [
            first.checked_sub(SWITCHES_PER_PAGE),
            Some(first + SWITCHES_PER_PAGE),
        ];
        (
            page.map(line).collect(),
            others.map(|index| Some(all.get(index?)?.0)),
        )
    }

    /// `Dial 2 changes 1, 2 and 3 by −1`. Lights count from 1, in reading order.
    fn effect(&self, switch: Switch) -> Message {
        let (setup, machine) = (&self.solving.setup, &self.solving.solver.machine);
        let (piece, reach) = (self.switch_name(switch), machine.reach(switch));
        let name = |(light, tile): (usize, _)| match setup.states.signed(machine.step(switch, tile))
        {
            1 => Message::from(light),
            step @ 0.. => solver::ByMore {
                light,
                step: usize::from(step.unsigned_abs()),
            }
            .into(),
            step => solver::ByLess {
                light,
                step: usize::from(step.unsigned_abs()),
            }
            .into(),
        };
        match reach.len() {
            0 => solver::ChangesNothing { piece }.into(),
            count @ ..=MOST_LIGHTS_NAMED => {
                let tiles = setup.grid.tiles();
                let changed = (1..)
                    .zip(tiles.iter())
                    .filter(|&(_, tile)| reach.contains(tile));
                let lights = Message::list(Joined::Commas, changed.map(name));
                solver::Changes {
                    piece,
                    count,
                    lights,
                }
                .into()
            }
            count => solver::ChangesMany { piece, count }.into(),
        }
    }
}
