//! How one piece of a scene looks, and what it is called.

use crate::messages::{Message, board};

/// The marks on a piece are independent of each other.
#[derive(Clone, Copy, PartialEq)]
pub struct Tile {
    pub shows: Shows,
    pub selected: bool,
    pub preview: bool,
    /// Whether a press of the piece under the pointer would change it.
    pub aimed: bool,
    pub hint: bool,
    pub clue: bool,
    pub option: bool,
    /// How often to press it.
    pub presses: u8,
    /// How many of the player's presses of it have not cancelled.
    pub marked: u8,
    /// Whether the target has it lit.
    pub in_target: bool,
    pub proof: bool,
    pub suspect: bool,
    pub source: bool,
    /// What the target has here, if that differs.
    pub wanted: Option<Shows>,
    pub frozen: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shows {
    Lit(bool),
    State(u8),
    /// Whether a press flips it.
    Flips(bool),
    /// What a press adds to it, or takes off.
    Step(i8),
    Gap,
    /// A switch that stands apart, counted from 1.
    Switch(usize),
}

impl Shows {
    pub fn is_lit(self) -> bool {
        match self {
            Self::Lit(is_lit) | Self::Flips(is_lit) => is_lit,
            Self::State(state) => state != 0,
            Self::Step(step) => step != 0,
            Self::Gap | Self::Switch(_) => false,
        }
    }

    /// `On`, or `State 2`.
    pub fn name(self) -> Message {
        match self {
            Self::Lit(true) => board::On.into(),
            Self::Lit(false) => board::Off.into(),
            Self::State(state) => board::State {
                state: state.into(),
            }
            .into(),
            Self::Flips(true) => board::Flip.into(),
            Self::Flips(false) | Self::Step(0) => board::Stay.into(),
            Self::Step(step @ 1..) => board::Step {
                step: step.unsigned_abs().into(),
            }
            .into(),
            Self::Step(step) => board::StepBack {
                step: step.unsigned_abs().into(),
            }
            .into(),
            Self::Gap => board::Gap.into(),
            Self::Switch(number) => board::Switch { number }.into(),
        }
    }

    /// What is written on the piece.
    pub fn word(self) -> Message {
        match self {
            Self::State(state) => usize::from(state).into(),
            Self::Switch(number) => Message::from(number),
            _ => self.name(),
        }
    }
}

impl Tile {
    /// A word or two for each mark, but for the selection.
    pub fn marks(&self) -> Vec<Message> {
        let (times, marked) = (usize::from(self.presses), usize::from(self.marked));
        let marks = [
            self.hint.then(|| board::Hint.into()),
            (times > 0).then(|| board::Press.into()),
            (times > 1).then(|| board::Times { times }.into()),
            self.proof.then(|| board::Proof.into()),
            self.suspect.then(|| board::Suspect.into()),
            self.source.then(|| board::Source.into()),
            self.wanted.map(|wanted| {
                board::Wanted {
                    state: wanted.name(),
                }
                .into()
            }),
            self.clue.then(|| board::Clue.into()),
            self.option.then(|| board::OtherOption.into()),
            (marked > 0).then(|| board::Marked.into()),
            (marked > 1).then(|| board::Times { times: marked }.into()),
        ];
        marks.into_iter().flatten().collect()
    }
}
