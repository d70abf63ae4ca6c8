//! The puzzle parameters that links, element attributes and saved games share.

use super::{Origin, Request, Setup, USUAL_TARGET, pairs, refuse};
use crate::logic::query::{on_or_off, parsed};
use crate::logic::{Date, Difficulty, Goal, Grid, Layout, Rule, Size, Target, TileSet};
use crate::messages::{Message, link, reason};
use crate::store::names;

/// The parameters that were given, each valid and none at odds with another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Params {
    rule: Option<Rule>,
    size: Option<Size>,
    goal: Option<Goal>,
    wrap: Option<bool>,
    board: Option<Layout>,
    par: Option<u32>,
    level: Option<u32>,
    difficulty: Option<Difficulty>,
}

impl Params {
    /// Reads `rule=kishi&size=4x4`. Unknown names are ignored.
    pub fn parse(query: &str) -> Result<Self, Message> {
        let mut params = Self::default();
        let pairs = pairs(query);
        for (index, (name, value)) in pairs.iter().enumerate() {
            let is_known = params
                .set(name, value)
                .map_err(|reason| refuse(name, value, reason))?;
            let mut earlier = pairs.iter().take(index);
            if is_known && earlier.any(|(other, was)| other == name && was != value) {
                return Err(link::GivenTwice {
                    name: name.as_str(),
                }
                .into());
            }
        }
        params.agree()?;
        Ok(params)
    }

    /// Returns whether the name is one of ours. An error is the reason for refusing the value.
    fn set(&mut self, name: &str, value: &str) -> Result<bool, Message> {
        match name {
            "rule" => self.rule = Some(parsed(value)?),
            "size" => self.size = Some(parsed(value)?),
            "goal" => self.goal = Some(parsed(value)?),
            "wrap" => self.wrap = Some(on_or_off(value)?),
            "board" => self.board = Some(parsed(value)?),
            "par" => self.par = Some(whole_number(value, 0)?),
            "level" => self.level = Some(whole_number(value, 1)?),
            "difficulty" => self.difficulty = Some(parsed(value)?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn agree(&self) -> Result<(), Message> {
        if let (Some(board), Some(size)) = (self.board, self.size)
            && board.grid().size() != size
        {
            let (board, size) = (names::size(board.grid().size()), names::size(size));
            return Err(link::SizeDisagrees { board, size }.into());
        }
        let sources = [
            ("board", self.board.is_some()),
            ("par", self.par.is_some()),
            ("level", self.level.is_some()),
            ("difficulty", self.difficulty.is_some()),
        ];
        let mut given = sources.iter().filter(|(_, given)| *given);
        match (given.next(), given.next()) {
            (Some(&(one, _)), Some(&(other, _))) => Err(link::TwoSources { one, other }.into()),
            _ => Ok(()),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The settings, with defaults for what was not given.
    pub fn setup(&self) -> Setup {
        let rule = self.rule.unwrap_or_default();
        let full = || Grid::full(self.size.unwrap_or(rule.default_size()));
        Setup {
            rule,
            grid: self.board.map_or_else(full, |board| board.grid()),
            wrap: self.wrap.unwrap_or(false),
            goal: self.goal.unwrap_or(rule.default_goal()),
        }
    }

    /// The lights of the board, if one was given.
    pub fn lit(&self) -> Option<TileSet> {
        self.board.map(|board| board.lit())
    }

    pub fn request(&self) -> Request {
        let origin = match (self.lit(), self.level, self.par) {
            (Some(lit), ..) => Origin::Board(lit),
            (_, Some(level), _) => Origin::Level(level),
            (.., Some(par)) => Origin::Fresh(Target::Par(par as usize)),
            _ => Origin::Fresh(self.difficulty.map_or(USUAL_TARGET, Target::Difficulty)),
        };
        Request {
            setup: self.setup(),
            origin,
        }
    }
}

/// The day that a daily puzzle's parameters name, if they name one. They have no other.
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
