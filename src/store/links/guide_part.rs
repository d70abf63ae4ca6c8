//! The parts of the guide, each with an address.

use super::{choose_among, pairs, refuse};
use crate::logic::Rule;
use crate::messages::Message;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuidePart {
    Order,
    Rule(Rule),
    Larger,
}

impl GuidePart {
    pub const ALL: [Self; 5] = [
        Self::Order,
        Self::Rule(Rule::Cross),
        Self::Rule(Rule::Tacoyaki),
        Self::Rule(Rule::Kishi),
        Self::Larger,
    ];
    const NAMES: [&str; 5] = ["order", "cross", "tacoyaki", "kishi", "larger"];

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
