//! The parameters that describe a puzzle, in a link or as flags.

use std::fmt;
use std::str::FromStr;

use super::wiring_lists::WiringLists;
use super::{AnyPuzzle, Goal, Lights, Mechanism, Picture, Setup, States};
use crate::logic::query::{on_or_off, pairs, parsed, refuse};
use crate::logic::{Explain, ReadOptions, Size};
use crate::messages::{Message, link, reason};

/// The parameters that a link or a command line has given so far. Each is valid by itself, and
/// [`Parameters::puzzle`] checks that they agree.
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
    /// The mechanism, if it was given as lists. It is then settled with the board.
    pub(crate) lists: Option<WiringLists>,
    pub(crate) goal: Option<Goal>,
    pub(crate) wrap: Option<bool>,
}

/// The name and the value of the parameter that set a field, if it is set.
type Given = Option<(&'static str, String)>;

impl Parameters {
    /// Adds a parameter, and returns whether its name is known. An unknown name changes nothing.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool, ParameterError> {
        let refusal = |reason| ParameterError(refuse(name, value, reason));
        if value.len() > ReadOptions::MAX_BYTES {
            return Err(refusal(reason::TooLong.into()));
        }
        let Some(one) = Self::single(name, value).map_err(refusal)? else {
            return Ok(false);
        };
        self.add(name, &one).map(|()| true)
    }

    /// Like [`Parameters::set`], for a value that a person has typed and not a link's. `wiring` and `switches`
    /// may then also be lists of lights, counted from 1.
    ///
    /// ```
    /// use lights_out::logic::Parameters;
    ///
    /// // Switch 1 turns lights 1 and 3. Switch 2 turns light 1 twice, and light 2 backwards.
    /// let mut parameters: Parameters = "states=4&board=120".parse()?;
    /// parameters.set_typed("switches", "1: 1, 3; 2: 1, 1, -2")?;
    /// assert_eq!(parameters.puzzle()?.to_string(), "states=4&switches=101-230&board=120");
    /// # Ok::<(), lights_out::logic::ParameterError>(())
    /// ```
    pub fn set_typed(&mut self, name: &str, value: &str) -> Result<bool, ParameterError> {
        let are_lists = matches!(name, "wiring" | "switches") && value.contains(':');
        if !are_lists || value.len() > ReadOptions::MAX_BYTES {
            return self.set(name, value);
        }
        let lists = Some(WiringLists::parse(value, name == "switches").map_err(ParameterError)?);
        self.add(
            name,
            &Self {
                lists,
                ..Self::default()
            },
        )
        .map(|()| true)
    }

    fn add(&mut self, name: &str, one: &Self) -> Result<(), ParameterError> {
        if let Some((one, (other, _))) = self.clash(one) {
            return Err(ParameterError(match one == other {
                true => link::GivenTwice { name }.into(),
                false => link::OneOrOther { one, other }.into(),
            }));
        }
        self.fill_from(one);
        Ok(())
    }

    /// Reads a single parameter, or gives `None` for an unknown name. The error is the reason for
    /// refusing the value.
    fn single(name: &str, value: &str) -> Result<Option<Self>, Message> {
        let mut one = Self::default();
        match name {
            "states" => one.states = Some(parsed(value)?),
            "board" => one.board = Some(parsed(value)?),
            "size" => one.size = Some(parsed(value)?),
            "rule" => one.mechanism = Some(Mechanism::Rule(parsed(value)?)),
            "pattern" => one.mechanism = Some(Mechanism::parse_pattern(value)?),
            "wiring" => one.mechanism = Some(Mechanism::Wiring(parsed(value)?)),
            "switches" => one.mechanism = Some(Mechanism::Switches(parsed(value)?)),
            "goal" => one.goal = Some(Goal::parse(value)?),
            "target" => one.goal = Some(Goal::Picture(parsed(value)?)),
            "wrap" => one.wrap = Some(on_or_off(value)?),
            _ => return Ok(None),
        }
        Ok(Some(one))
    }

    /// Finds a field that both set, to different values. It gives the name of this side's parameter,
    /// and the name and the value of the other's.
    pub(crate) fn clash(&self, other: &Self) -> Option<(&'static str, (&'static str, String))> {
        let differ = |(here, there): (Given, Given)| {
            let (here, there) = (here?, there?);
            (here != there).then_some((here.0, there))
        };
        self.given().into_iter().zip(other.given()).find_map(differ)
    }

    fn given(&self) -> [Given; 6] {
        [
            self.states
                .map(|states| ("states", states.count().to_string())),
            self.board
                .as_ref()
                .map(|board| ("board", board.to_string())),
            self.size.map(|size| ("size", size.to_string())),
            self.mechanism
                .as_ref()
                .map(|one| (one.parameter(), one.to_string()))
                .or_else(|| {
                    self.lists
                        .as_ref()
                        .map(|one| (one.parameter(), one.to_string()))
                }),
            self.goal
                .as_ref()
                .map(|goal| (goal.parameter(), goal.to_string())),
            self.wrap.map(|wrap| ("wrap", u8::from(wrap).to_string())),
        ]
    }

    /// Copies from the other each field that is not set here.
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
        fill(&mut self.lists, &other.lists);
        fill(&mut self.goal, &other.goal);
        fill(&mut self.wrap, &other.wrap);
    }

    /// The puzzle, with defaults for what was not given. It needs a board, and parameters that agree.
    pub fn puzzle(self) -> Result<AnyPuzzle, ParameterError> {
        let settled = self.settle().map_err(ParameterError)?;
        match settled {
            (setup, Some(start)) => Ok(AnyPuzzle { setup, start }),
            (_, None) => Err(ParameterError(link::NoBoard.into())),
        }
    }

    /// The setup, with defaults for what was not given, and the lights of the board if there is one.
    pub(crate) fn settle(self) -> Result<(Setup, Option<Lights>), Message> {
        let mechanism = match (self.lists, &self.board) {
            (Some(lists), Some(board)) => {
                lists.mechanism(board.grid.tiles().len(), self.states.unwrap_or(States::TWO))?
            }
            (Some(lists), None) => {
                return Err(link::NeedsBoard {
                    name: lists.parameter(),
                }
                .into());
            }
            (None, _) => self.mechanism.unwrap_or_default(),
        };
        let size = self.size.unwrap_or(mechanism.usual_size());
        let mut setup = Setup::new(mechanism, size);
        setup.states = self.states.unwrap_or(setup.states);
        setup.wrap = self.wrap.unwrap_or(setup.wrap);
        setup.goal = self.goal.unwrap_or(setup.goal);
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
        setup
            .check(start.as_ref())
            .map_err(|error| error.explain())?;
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
