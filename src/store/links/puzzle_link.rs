//! The puzzle parameters that links, element attributes and saved games share.

use std::rc::Rc;

use super::{Name, Origin, PuzzleId, USUAL_HARDNESS, pairs, refuse};
use crate::logic::query::parsed;
use crate::logic::{Date, Explain, Hardness, Lights, Parameters, ReadOptions};
use crate::messages::{Message, link, reason};
use crate::store::game::Face;

/// What a link's query, or an element's attributes, ask to play.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleLink {
    pub puzzle: PuzzleId,
    /// The title of a puzzle that is given by its board.
    pub name: Option<Name>,
    /// How its states are drawn, if the link says.
    pub face: Option<Face>,
    /// Whether the link has no puzzle parameter at all.
    pub is_empty: bool,
}

impl PuzzleLink {
    /// Reads `rule=kishi&size=4x4`. Unknown names are ignored.
    pub fn parse(query: &str) -> Result<Self, Message> {
        if query.len() > ReadOptions::MAX_BYTES {
            return Err(link::TooLong.into());
        }
        let (mut parameters, mut source, mut title) = (Parameters::default(), None, None);
        let mut face = None;
        for (name, value) in pairs(query) {
            if name == "name" {
                title = Name::new(&value);
            } else if name == "face" && !value.is_empty() {
                face = Some(Face::named(&value).map_err(|reason| refuse(&name, &value, reason))?);
            }
            parameters
                .set(&name, &value)
                .map_err(|error| error.explain())?;
            let Some(origin) =
                origin(&name, &value).map_err(|reason| refuse(&name, &value, reason))?
            else {
                continue;
            };
            match source.replace((name.clone(), origin.clone())) {
                Some((one, _)) if one != name => {
                    return Err(link::TwoSources { one, other: name }.into());
                }
                Some((_, earlier)) if earlier != origin => {
                    return Err(link::GivenTwice { name }.into());
                }
                _ => {}
            }
        }
        let is_empty = source.is_none() && parameters == Parameters::default();
        let (setup, start) = parameters.settle()?;
        let name = title.filter(|_| start.is_some());
        let origin = match (start, source) {
            (Some(_), Some((other, _))) => {
                return Err(link::TwoSources {
                    one: "board",
                    other,
                }
                .into());
            }
            (Some(lights), None) => Origin::Board(lights),
            (None, Some((_, origin))) => origin,
            (None, None) => Origin::Fresh(USUAL_HARDNESS),
        };
        let setup = Rc::new(setup);
        let puzzle = PuzzleId { setup, origin };
        Ok(Self {
            puzzle,
            name,
            face,
            is_empty,
        })
    }

    /// The lights, if the link gives a board.
    pub fn board(&self) -> Option<&Lights> {
        match &self.puzzle.origin {
            Origin::Board(lights) => Some(lights),
            _ => None,
        }
    }
}

/// Reads `par`, `level` or `difficulty`, and gives `None` for any other name. The error is the reason
/// for refusing the value.
fn origin(name: &str, value: &str) -> Result<Option<Origin>, Message> {
    Ok(Some(match name {
        "par" => Origin::Fresh(Hardness::Par(whole_number(value, 0)? as usize)),
        "level" => Origin::Level(whole_number(value, 1)?),
        "difficulty" => Origin::Fresh(Hardness::Difficulty(parsed(value)?)),
        _ => return Ok(None),
    }))
}

/// The `date` in a daily puzzle's query, if it has one. Other parameters are ignored.
pub fn date_in(query: &str) -> Result<Option<Date>, Message> {
    let mut found = None;
    for (name, value) in pairs(query) {
        if name == "date" && !value.is_empty() {
            let date: Date = parsed(&value).map_err(|reason| refuse(&name, &value, reason))?;
            if found.replace(date).is_some_and(|earlier| earlier != date) {
                return Err(link::GivenTwice { name }.into());
            }
        }
    }
    Ok(found)
}

/// The `level` in the journey's query, if it has one. Other parameters are ignored.
pub fn journey_level_in(query: &str, most: usize) -> Result<Option<usize>, Message> {
    let mut found = None;
    for (name, value) in pairs(query).into_iter().filter(|(name, _)| name == "level") {
        let level = value
            .parse()
            .ok()
            .filter(|level| (1..=most).contains(level));
        let level = level
            .ok_or_else(|| refuse(&name, &value, reason::WholeNumber { least: 1, most }.into()))?;
        if found.replace(level).is_some_and(|earlier| earlier != level) {
            return Err(link::GivenTwice { name }.into());
        }
    }
    Ok(found)
}

fn whole_number(value: &str, least: u32) -> Result<u32, Message> {
    let (number, most) = (value.parse().ok(), u32::MAX as usize);
    let refusal = || {
        reason::WholeNumber {
            least: least as usize,
            most,
        }
        .into()
    };
    number.filter(|&number| number >= least).ok_or_else(refusal)
}
