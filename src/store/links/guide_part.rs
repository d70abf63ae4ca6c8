//! The parts of the guide, each with an address.

use super::{choose_among, pairs, refuse};
use crate::logic::{Rule, Setup, States};
use crate::messages::{Message, guide, rule};
use crate::store::names;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuidePart {
    Order,
    Rule(Rule),
    Larger,
    Wrapped,
    Levers,
    States,
}

impl GuidePart {
    pub const ALL: [Self; 11] = [
        Self::Order,
        Self::Rule(Rule::Cross),
        Self::Rule(Rule::Tacoyaki),
        Self::Rule(Rule::Kishi),
        Self::Larger,
        Self::Wrapped,
        Self::Rule(Rule::Lines),
        Self::Rule(Rule::Block),
        Self::Rule(Rule::Hex),
        Self::Levers,
        Self::States,
    ];
    const NAMES: [&str; 11] = [
        "order", "cross", "tacoyaki", "kishi", "larger", "wrap", "lines", "block", "hex", "levers",
        "states",
    ];

    /// The part that teaches this game. The tables for Tacoyaki and Kishi are for their usual size.
    pub fn about(setup: &Setup) -> Self {
        match setup.mechanism.rule() {
            _ if setup.mechanism.steps().is_some() => Self::Levers,
            _ if setup.states != States::TWO => Self::States,
            None => Self::Order,
            _ if setup.wrap => Self::Wrapped,
            Some(rule @ (Rule::Tacoyaki | Rule::Kishi))
                if setup.grid.size() != rule.usual_size() =>
            {
                Self::Larger
            }
            Some(rule) => Self::Rule(rule),
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Order => guide::Order.into(),
            Self::Rule(rule) => names::rule(rule),
            Self::Larger => guide::Larger.into(),
            Self::Wrapped => guide::Wrapped.into(),
            Self::Levers => rule::Switches.into(),
            Self::States => guide::States.into(),
        }
    }

    pub fn fragment(self) -> String {
        let index = Self::ALL.iter().position(|&part| part == self);
        format!("#/guide?part={}", Self::NAMES[index.unwrap_or(0)])
    }

    pub fn in_query(query: &str) -> Result<Option<Self>, Message> {
        let Some((name, value)) = pairs(query).into_iter().find(|(name, _)| name == "part") else {
            return Ok(None);
        };
        match Self::NAMES
            .iter()
            .position(|known| known.eq_ignore_ascii_case(&value))
        {
            Some(index) => Ok(Some(Self::ALL[index])),
            None => Err(refuse(&name, &value, choose_among(&Self::NAMES))),
        }
    }
}
