//! How the states of a light are drawn.

use serde::{Deserialize, Serialize};

use crate::logic::States;
use crate::messages::{Message, solver};
use crate::store::links::choose_among;

/// With two states the first three all say On or Off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Face {
    Digits,
    Arrows,
    Brightness,
    /// The digits show what one press adds, in place of the states.
    #[serde(skip)]
    Steps,
}

impl Face {
    /// Its value in a link, and in the board's markup.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Digits => Some("digits"),
            Self::Arrows => Some("arrows"),
            Self::Brightness => Some("brightness"),
            Self::Steps => None,
        }
    }

    /// The error is the reason for refusing the name.
    pub fn named(name: &str) -> Result<Self, Message> {
        let faces = [Self::Digits, Self::Arrows, Self::Brightness];
        let is_named = |face: &Self| {
            face.name()
                .is_some_and(|own| own.eq_ignore_ascii_case(name.trim()))
        };
        faces
            .into_iter()
            .find(is_named)
            .ok_or_else(|| choose_among(&["digits", "arrows", "brightness"]))
    }

    /// Appends the face to an address that already has parameters.
    pub fn add_to(address: String, face: Option<Self>) -> String {
        match face.and_then(Self::name) {
            Some(name) => format!("{address}&face={name}"),
            None => address,
        }
    }

    /// The face that a button changes to, with the button's label. Two states have only one.
    pub fn next(self, states: States) -> Option<(Message, Self)> {
        (states != States::TWO).then(|| match self {
            Self::Digits => (solver::ShowArrows.into(), Self::Arrows),
            Self::Arrows => (solver::ShowBrightness.into(), Self::Brightness),
            _ => (solver::ShowDigits.into(), Self::Digits),
        })
    }
}
