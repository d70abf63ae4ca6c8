//! The moments that have a look, a sound and a vibration of their own.

use super::Scene;
use crate::logic::Phase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// Lights flipped, and more are on than before.
    Brighter,
    Darker,
    Win,
    Mistake,
    Lock,
}

impl Cue {
    /// The cue for a step from one scene of a puzzle to the next.
    pub(super) fn between(before: &Scene, after: &Scene) -> Option<Self> {
        Some(match (before.phase, after.phase) {
            (Phase::Playing, Phase::Solved) => Self::Win,
            (Phase::Playing, Phase::Locked) => Self::Lock,
            _ if after.progress.mistakes > before.progress.mistakes => Self::Mistake,
            _ if after.lights == before.lights => return None,
            _ if after.lights.total() > before.lights.total() => Self::Brighter,
            _ => Self::Darker,
        })
    }

    /// Its notes, as pitches in hertz.
    pub fn tune(self) -> &'static [u16] {
        match self {
            Self::Brighter => &[659],
            Self::Darker => &[494],
            Self::Win => &[523, 659, 784, 1047],
            Self::Mistake => &[294, 277],
            Self::Lock => &[294, 247, 196],
        }
    }

    /// Milliseconds of vibration and of rest, by turns.
    pub fn pulses(self) -> &'static [u16] {
        match self {
            Self::Brighter | Self::Darker => &[10],
            Self::Win => &[20, 70, 20, 70, 60],
            Self::Mistake => &[50, 50, 50],
            Self::Lock => &[200],
        }
    }
}
