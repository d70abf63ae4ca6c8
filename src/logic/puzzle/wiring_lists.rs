//! Wiring as people write it down: `1:1,2,4;2:1,-3`.

use std::collections::BTreeMap;
use std::fmt;

use super::{Machine, Mechanism, States, Steps};
use crate::logic::query::shortened;
use crate::messages::{Message, lists};

/// For each switch that is listed, the lights that it turns. Both count from 1, and a negative light turns backwards.
///
/// It becomes [`Steps`] once the board has said how many lights there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WiringLists {
    /// Whether the switches stand apart from the lights. Otherwise each tile is one.
    are_apart: bool,
    lights: BTreeMap<usize, Vec<isize>>,
}

impl WiringLists {
    /// The name of the parameter that it stands for.
    pub(super) fn parameter(&self) -> &'static str {
        if self.are_apart { "switches" } else { "wiring" }
    }

    pub(super) fn parse(text: &str, are_apart: bool) -> Result<Self, Message> {
        let mut lights = BTreeMap::new();
        for list in text
            .split([';', '\n', '\r'])
            .map(str::trim)
            .filter(|list| !list.is_empty())
        {
            let not_a_list = || lists::NotAList {
                text: shortened(list),
            };
            let (switch, named) = list
                .split_once(':')
                .filter(|(_, named)| !named.contains(':'))
                .ok_or_else(not_a_list)?;
            let switch: usize = switch.trim().parse().map_err(|_| not_a_list())?;
            let light = |word: &str| {
                word.replace('−', "-")
                    .parse()
                    .map_err(|_| lists::NotALight {
                        switch,
                        text: shortened(word),
                    })
            };
            let words = named
                .split(|c: char| c == ',' || c.is_whitespace())
                .filter(|word| !word.is_empty());
            if lights
                .insert(switch, words.map(light).collect::<Result<_, _>>()?)
                .is_some()
            {
                return Err(lists::ListedTwice { switch }.into());
            }
        }
        Ok(Self { are_apart, lights })
    }

    /// The mechanism on a board of this many tiles. A switch or a light that it lacks is refused.
    pub(super) fn mechanism(&self, tiles: usize, states: States) -> Result<Mechanism, Message> {
        let last = if self.are_apart {
            Machine::MOST_SWITCHES
        } else {
            tiles
        };
        if let Some(&switch) = self
            .lights
            .keys()
            .find(|switch| !(1..=last).contains(switch))
        {
            return Err(lists::NoSuchSwitch { switch, last }.into());
        }
        let switches = if self.are_apart {
            self.lights.keys().copied().max().unwrap_or(1)
        } else {
            tiles
        };
        let mut digits = vec![0; switches * tiles];
        for (&switch, named) in &self.lights {
            for &signed in named {
                let light = signed.unsigned_abs();
                if !(1..=tiles).contains(&light) {
                    return Err(lists::NoSuchLight {
                        switch,
                        light,
                        last: tiles,
                    }
                    .into());
                }
                let step = &mut digits[(switch - 1) * tiles + light - 1];
                *step = states.add(*step, if signed > 0 { 1 } else { states.count() - 1 });
            }
        }
        let steps = Steps {
            lights: tiles,
            digits,
        };
        Ok(if self.are_apart {
            Mechanism::Switches(steps)
        } else {
            Mechanism::Wiring(steps)
        })
    }
}

impl fmt::Display for WiringLists {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |(switch, lights): (&usize, &Vec<isize>)| {
            let lights: Vec<_> = lights.iter().map(isize::to_string).collect();
            format!("{switch}:{}", lights.join(","))
        };
        f.write_str(&self.lights.iter().map(list).collect::<Vec<_>>().join(";"))
    }
}
