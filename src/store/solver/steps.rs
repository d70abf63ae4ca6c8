//! The four steps, and moving between them.

use serde::{Deserialize, Serialize};

use super::SolverScreen;
use crate::logic::Switch;
use crate::messages::{Message, solver};
use crate::store::draft::{Aim, Way};
use crate::store::game::{Announcement, Event};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Shape,
    Presses,
    Lights,
    Answer,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::Shape, Self::Presses, Self::Lights, Self::Answer];

    pub fn name(self) -> Message {
        match self {
            Self::Shape => solver::StepShape.into(),
            Self::Presses => solver::StepPresses.into(),
            Self::Lights => solver::StepLights.into(),
            Self::Answer => solver::StepAnswer.into(),
        }
    }

    pub(super) fn beside(self, by: isize) -> Option<Self> {
        Self::ALL
            .get((self as usize).checked_add_signed(by)?)
            .copied()
    }
}

/// A part of a step. It decides what the board shows, and so what a tap on it does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Shape,
    Gaps,
    Presses,
    /// The steps of this switch.
    Teach(usize),
    /// The pattern, on a board that is at least this wide.
    Pattern(usize),
    Copy,
    Goal,
    Follow,
}

impl Mode {
    pub fn step(self) -> Step {
        match self {
            Self::Shape | Self::Gaps => Step::Shape,
            Self::Presses | Self::Teach(_) | Self::Pattern(_) => Step::Presses,
            Self::Copy | Self::Goal => Step::Lights,
            Self::Follow => Step::Answer,
        }
    }

    pub fn has_board(self) -> bool {
        !matches!(self, Self::Shape | Self::Presses)
    }
}

impl SolverScreen {
    pub(super) fn go(&mut self, step: Step) -> Event {
        if (self.work.mode, step) == (Mode::Copy, Step::Answer) {
            self.work.outdated = None;
        }
        self.set_mode(match step {
            Step::Shape => Mode::Shape,
            Step::Presses => Mode::Presses,
            Step::Lights => Mode::Copy,
            Step::Answer => Mode::Follow,
        })
    }

    pub(super) fn set_mode(&mut self, mode: Mode) -> Event {
        (self.work.mode, self.is_typing, self.refusal) = (mode, false, None);
        self.fit_mode();
        // The player is about to be told to press something in their game.
        let prompts = matches!(self.work.mode, Mode::Teach(_) | Mode::Pattern(_));
        if prompts && (self.solving.lights.total() > 0 || !self.ticks().is_empty()) {
            self.outdate_lights();
        }
        self.reveal_next_ring();
        Event::Redrawn(Announcement::Spoken(match self.shown_answer() {
            Some(_) => self.verdict().then(self.summary()),
            None => self.summary(),
        }))
    }

    /// Leaves a mode that the puzzle has no use for, and goes on with any teaching that is unfinished.
    pub(super) fn fit_mode(&mut self) {
        let (draft, switches) = (&self.work.draft, self.solving.setup.panel().switches());
        self.work.mode = match self.work.mode {
            mode @ Mode::Teach(switch)
                if draft.way == Way::Taught && switches.contains(&Switch(switch)) =>
            {
                mode
            }
            mode @ Mode::Pattern(_) if draft.way == Way::Pattern => mode,
            Mode::Presses | Mode::Teach(_) | Mode::Pattern(_) => draft
                .untaught()
                .first()
                .map_or(Mode::Presses, |switch| Mode::Teach(switch.0)),
            Mode::Goal if draft.aim() != Aim::Picture => Mode::Copy,
            mode => mode,
        };
    }
}
