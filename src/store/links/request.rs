//! Which puzzle to play, and its one spelling in links and saves.

use std::rc::Rc;

use super::Params;
use crate::logic::any::{Lights, Mechanism, Setup, States};
use crate::logic::{Daily, Date, Difficulty, Target};
use crate::messages::{Message, puzzle};

/// How hard a new puzzle is, unless the player or the link says.
pub const USUAL_TARGET: Target = Target::Difficulty(Difficulty::Medium);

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

/// A puzzle, named but not yet made.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub(crate) setup: Rc<Setup>,
    pub(crate) origin: Origin,
}

/// Where a puzzle's lights come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Board(Lights),
    Fresh(Target),
    Level(u32),
    Daily(Date),
    /// With its number.
    Journey(usize, Lights),
}

impl Request {
    /// A new puzzle, drawn at random.
    pub(crate) fn fresh(setup: Rc<Setup>, target: Target) -> Self {
        let origin = Origin::Fresh(target);
        Self { setup, origin }
    }

    pub fn daily(date: Date) -> Self {
        let daily = Daily::of(date);
        Self {
            setup: Rc::new(Setup::new(
                Mechanism::Rule(daily.rule()),
                States::TWO,
                daily.size(),
                daily.wraps(),
            )),
            origin: Origin::Daily(date),
        }
    }

    /// The one spelling of this request. Saved games and results are filed
    /// under it, and in free play it is the link's query too.
    pub fn id(&self) -> String {
        let settings = || self.setup.query(None);
        match self.origin {
            Origin::Board(ref lights) => self.setup.query(Some(lights)),
            Origin::Fresh(Target::Par(par)) => format!("{}&par={par}", settings()),
            Origin::Fresh(Target::Difficulty(difficulty)) => {
                format!("{}&difficulty={}", settings(), difficulty.name())
            }
            Origin::Level(level) => format!("{}&level={level}", settings()),
            Origin::Daily(date) => format!("{DAILY}{date}"),
            Origin::Journey(level, _) => format!("{JOURNEY}{level}"),
        }
    }

    /// It knows no puzzle of the journey, whose boards only some wasm modules hold.
    pub fn from_id(id: &str) -> Option<Self> {
        match id.strip_prefix(DAILY) {
            Some(date) => date.parse().ok().map(Self::daily),
            None if id.starts_with(JOURNEY) => None,
            None => Params::parse(id).ok().map(|params| params.request),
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

    /// The address that opens this request.
    pub fn fragment(&self) -> String {
        match self.origin {
            Origin::Daily(date) => format!("#/daily?date={date}"),
            Origin::Journey(level, _) => format!("#/journey?level={level}"),
            _ => fragment("play", &self.id()),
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
