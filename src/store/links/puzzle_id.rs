//! Which puzzle to play, and its one spelling in links and saves.

use std::fmt;
use std::rc::Rc;

use super::PuzzleLink;
use crate::logic::{Daily, Date, Difficulty, Hardness, Lights, Setup};
use crate::messages::{Message, puzzle};

/// How hard a new puzzle is, unless the player or the link says.
pub const USUAL_HARDNESS: Hardness = Hardness::Difficulty(Difficulty::Medium);

/// What a daily puzzle's id starts with. Its date follows.
pub const DAILY: &str = "daily=";

/// What the id of a puzzle of the journey starts with. Its number follows.
pub const JOURNEY: &str = "journey=";

/// The address of the daily puzzle of the player's present date.
pub const TODAYS_ADDRESS: &str = "#/daily";

/// The fragment that opens a screen with these parameters. Markdown would drop
/// a link's last `_`, so where that ends a board, the first parameter goes last.
pub fn fragment(screen: &str, query: &str) -> String {
    match query.split_once('&').filter(|_| query.ends_with('_')) {
        Some((first, others)) => format!("#/{screen}?{others}&{first}"),
        None => format!("#/{screen}?{query}"),
    }
}

/// Names a puzzle without making it. It displays as the text that saved games and results are
/// stored under, which in free play is also the query of its link.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleId {
    pub(crate) setup: Rc<Setup>,
    pub(crate) origin: Origin,
}

/// Where a puzzle's lights come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Board(Lights),
    Fresh(Hardness),
    Level(u32),
    Daily(Date),
    /// A puzzle of the journey, with its number.
    Journey(usize, Lights),
}

impl PuzzleId {
    /// A new puzzle, drawn at random.
    pub(crate) fn fresh(setup: Rc<Setup>, hardness: Hardness) -> Self {
        let origin = Origin::Fresh(hardness);
        Self { setup, origin }
    }

    pub fn daily(date: Date) -> Self {
        Self {
            setup: Rc::new(Daily::of(date).setup()),
            origin: Origin::Daily(date),
        }
    }

    /// Reads what `Display` writes. An id of the journey gives `None`: `Journey::puzzle_by_id` knows those.
    pub fn parse(id: &str) -> Option<Self> {
        match id.strip_prefix(DAILY) {
            Some(date) => date.parse().ok().map(Self::daily),
            None if id.starts_with(JOURNEY) => None,
            None => PuzzleLink::parse(id).ok().map(|link| link.puzzle),
        }
    }

    /// The day, if it is a daily puzzle.
    pub fn date(&self) -> Option<Date> {
        match self.origin {
            Origin::Daily(date) => Some(date),
            _ => None,
        }
    }

    pub fn next_level(&self) -> Option<Self> {
        let Origin::Level(level) = self.origin else {
            return None;
        };
        Some(Self {
            origin: Origin::Level(level.checked_add(1)?),
            setup: self.setup.clone(),
        })
    }

    /// The address that opens this puzzle.
    pub fn fragment(&self) -> String {
        match self.origin {
            Origin::Daily(date) => format!("#/daily?date={date}"),
            Origin::Journey(level, _) => format!("#/journey?level={level}"),
            _ => fragment("play", &self.to_string()),
        }
    }

    /// `Level 3: Kishi 4×4`.
    pub fn title(&self) -> Message {
        let puzzle = self.setup.title();
        match self.origin {
            Origin::Level(level) => puzzle::LevelTitle {
                level: level as usize,
                puzzle,
            }
            .into(),
            Origin::Daily(date) => match date.daily_number() {
                Some(number) => puzzle::DailyTitle { number }.into(),
                None => puzzle::UnnumberedDailyTitle.into(),
            },
            Origin::Journey(level, _) => puzzle::JourneyTitle { level }.into(),
            Origin::Board(_) | Origin::Fresh(_) => puzzle,
        }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = || self.setup.query(None);
        match self.origin {
            Origin::Board(ref lights) => f.write_str(&self.setup.query(Some(lights))),
            Origin::Fresh(Hardness::Par(par)) => write!(f, "{}&par={par}", settings()),
            Origin::Fresh(Hardness::Difficulty(difficulty)) => {
                write!(f, "{}&difficulty={}", settings(), difficulty.name())
            }
            Origin::Level(level) => write!(f, "{}&level={level}", settings()),
            Origin::Daily(date) => write!(f, "{DAILY}{date}"),
            Origin::Journey(level, _) => write!(f, "{JOURNEY}{level}"),
        }
    }
}
