//! The parameters that describe a puzzle, in a link or as flags.

use std::fmt;
use std::str::FromStr;

use super::{Aim, AnyPuzzle, Lights, Mechanism, Picture, Setup, States, Steps};
use crate::logic::query::{on_or_off, pairs, parsed, refuse};
use crate::logic::{Explain, ReadOptions, Size};
use crate::messages::{Message, link, reason};

/// What has been said of a puzzle so far. Each value is valid by itself.
///
/// | Name | Value |
/// | --- | --- |
/// | `states` | 2 to 9 |
/// | `board`, `size` | The lights at the start, and their columns and rows |
/// | `rule`, `pattern`, `wiring` or `switches` | What a press does |
/// | `goal` or `target` | What the lights must show |
/// | `wrap` | Whether opposite edges join |
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parameters {
    pub(crate) states: Option<States>,
    pub(crate) board: Option<Picture>,
    pub(crate) size: Option<Size>,
    pub(crate) mechanism: Option<Mechanism>,
    pub(crate) aim: Option<Aim>,
    pub(crate) wrap: Option<bool>,
}

/// The name and the value of the parameter that settles one matter, if any does.
type Said = Option<(&'static str, String)>;

impl Parameters {
    /// Adds one, and returns whether its name is known. An unknown one changes nothing.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool, ParameterError> {
        let refusal = |reason| ParameterError(refuse(name, value, reason));
        if value.len() > ReadOptions::MAX_BYTES {
            return Err(refusal(reason::TooLong.into()));
        }
        let Some(one) = Self::one(name, value).map_err(refusal)? else {
            return Ok(false);
        };
        if let Some((one, (other, _))) = self.clash(&one) {
            return Err(ParameterError(match one == other {
                true => link::GivenTwice { name }.into(),
                false => link::OneOrOther { one, other }.into(),
            }));
        }
        self.fill_from(&one);
        Ok(true)
    }

    /// Just this parameter, if its name is known. An error is the reason for refusing the value.
    pub(crate) fn one(name: &str, value: &str) -> Result<Option<Self>, Message> {
        let mut one = Self::default();
        match name {
            "states" => one.states = Some(states(value)?),
            "board" => one.board = Some(Picture::parse(value)?),
            "size" => one.size = Some(parsed(value)?),
            "rule" => one.mechanism = Some(Mechanism::rule(value)?),
            "pattern" => one.mechanism = Some(Mechanism::pattern(value)?),
            "wiring" => one.mechanism = Some(Mechanism::Wiring(Steps::parse(value)?)),
            "switches" => one.mechanism = Some(Mechanism::Switches(Steps::parse(value)?)),
            "goal" => one.aim = Some(Aim::goal(value)?),
            "target" => one.aim = Some(Aim::Picture(Picture::parse(value)?)),
            "wrap" => one.wrap = Some(on_or_off(value)?),
            _ => return Ok(None),
        }
        Ok(Some(one))
    }

    /// The name of a parameter here, and the name and the value of one there, that differ on the same matter.
    pub(crate) fn clash(&self, other: &Self) -> Option<(&'static str, (&'static str, String))> {
        let differ = |(here, there): (Said, Said)| {
            let (here, there) = (here?, there?);
            (here != there).then_some((here.0, there))
        };
        self.said().into_iter().zip(other.said()).find_map(differ)
    }

    fn said(&self) -> [Said; 6] {
        [
            self.states
                .map(|states| ("states", states.count().to_string())),
            self.board
                .as_ref()
                .map(|board| ("board", board.to_string())),
            self.size.map(|size| ("size", size.to_string())),
            self.mechanism
                .as_ref()
                .map(|one| (one.parameter(), one.to_string())),
            self.aim
                .as_ref()
                .map(|aim| (aim.parameter(), aim.to_string())),
            self.wrap.map(|wrap| ("wrap", u8::from(wrap).to_string())),
        ]
    }

    /// Takes from the other whatever has not been said here.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        fn fill<T: Clone>(here: &mut Option<T>, there: &Option<T>) {
            if here.is_none() {
                here.clone_from(there);
            }
        }
        fill(&mut self.states, &other.states);
        fill(&mut self.board, &other.board);
        fill(&mut self.size, &other.size);
        fill(&mut self.mechanism, &other.mechanism);
        fill(&mut self.aim, &other.aim);
        fill(&mut self.wrap, &other.wrap);
    }

    /// The puzzle, with defaults for what was not said. It needs a board, and parameters that agree.
    pub fn puzzle(self) -> Result<AnyPuzzle, ParameterError> {
        let settled = self.settle().map_err(ParameterError)?;
        match settled {
            (setup, Some(start)) => Ok(AnyPuzzle { setup, start }),
            (_, None) => Err(ParameterError(link::NoBoard.into())),
        }
    }

    /// The setup, with defaults for what was not said, and the lights of the board if there is one.
    pub(crate) fn settle(self) -> Result<(Setup, Option<Lights>), Message> {
        let mechanism = self.mechanism.unwrap_or_default();
        let size = self.size.unwrap_or(mechanism.usual_size());
        let (states, wrap) = (self.states.unwrap_or(States::TWO), self.wrap == Some(true));
        let mut setup = Setup::new(mechanism, states, size, wrap);
        setup.aim = self.aim.unwrap_or(setup.aim);
        match (&self.board, setup.tied_to_board()) {
            (Some(board), _) if self.size.is_some() && size != board.grid.size() => {
                let (board, size) = (board.grid.size().to_string(), size.to_string());
                return Err(link::SizeDisagrees { board, size }.into());
            }
            (Some(board), _) => setup.grid = board.grid,
            (None, Some(name)) => return Err(link::NeedsBoard { name }.into()),
            (None, None) => {}
        }
        let start = self.board.map(|board| board.digits);
        check_digits(&setup, start.as_ref())?;
        check_shapes(&setup)?;
        Ok((setup, start))
    }
}

/// Reads a link's query, such as `states=3&board=12-01`. Unknown names are ignored.
impl FromStr for Parameters {
    type Err = ParameterError;

    fn from_str(query: &str) -> Result<Self, ParameterError> {
        if query.len() > ReadOptions::MAX_BYTES {
            return Err(ParameterError(link::TooLong.into()));
        }
        let mut parameters = Self::default();
        for (name, value) in pairs(query) {
            parameters.set(&name, &value)?;
        }
        Ok(parameters)
    }
}

fn states(value: &str) -> Result<States, Message> {
    let (least, most) = (
        usize::from(States::TWO.count()),
        usize::from(States::MOST.count()),
    );
    let states = value.parse().ok().and_then(States::new);
    states.ok_or(reason::WholeNumber { least, most }.into())
}

fn check_digits(setup: &Setup, start: Option<&Lights>) -> Result<(), Message> {
    let states = setup.states.count();
    let highest = [
        ("board", start.map_or(0, Lights::highest)),
        (setup.mechanism.parameter(), setup.mechanism.highest_step()),
        (setup.aim.parameter(), setup.aim.highest_state()),
    ];
    match highest.into_iter().find(|&(_, digit)| digit >= states) {
        Some((name, digit)) => Err(link::DigitTooHigh {
            name,
            digit: usize::from(digit),
            states: usize::from(states),
            highest: usize::from(states - 1),
        }
        .into()),
        None => Ok(()),
    }
}

fn check_shapes(setup: &Setup) -> Result<(), Message> {
    let (name, tiles) = (setup.mechanism.parameter(), setup.grid.tiles().len());
    match (&setup.mechanism, &setup.aim) {
        (Mechanism::Wiring(steps) | Mechanism::Switches(steps), _) if steps.lights != tiles => {
            let digits = steps.lights;
            Err(link::GroupLength {
                name,
                digits,
                tiles,
            }
            .into())
        }
        (Mechanism::Wiring(steps), _) if steps.groups() != tiles => {
            let groups = steps.groups();
            Err(link::GroupCount { groups, tiles }.into())
        }
        (_, Aim::Picture(target)) if target.grid != setup.grid => Err(link::TargetShape.into()),
        _ => Ok(()),
    }
}

/// Why parameters were refused. It displays as a whole sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParameterError(Message);

impl Explain for ParameterError {
    fn explain(&self) -> Message {
        self.0.clone()
    }
}

impl fmt::Display for ParameterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for ParameterError {}
