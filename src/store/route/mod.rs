//! The screens, and the addresses and attributes that open them.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::embed::Mode;
use super::journey::Journey;
use super::links::{GuidePart, PuzzleLink, date_in, journey_level_in, shortened};
use super::play::Arrival;
use crate::logic::Date;
use crate::messages::{Message, levels, link, maker, page};

/// The ids of the front page's sections. `src/web/front-page.js` has them too.
const SECTIONS: [&str; 7] = [
    "game",
    "about",
    "how-to-play",
    "faq",
    "method",
    "privacy",
    "disclaimer",
];

/// A screen, with what its link asks of it. `src/app/screens.rs` draws each.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Route {
    #[default]
    Challenge,
    /// The front page, at the section with this id.
    Section(&'static str),
    Play(PuzzleLink),
    /// That day's puzzle, or else today's.
    Daily(Option<Date>),
    /// That puzzle of the journey, or else the one to go on with.
    Journey(Option<usize>),
    JourneyMap,
    /// The player's record.
    Progress,
    /// The same page, at the levels of this game.
    Levels(PuzzleLink),
    Solver(PuzzleLink),
    Make(PuzzleLink),
    Guide(Option<GuidePart>),
    Accessibility,
    /// A link or an attribute that opens nothing, and why.
    Broken(Message),
}

/// One arrival at a route. A screen that rewrites the address stays in the same visit.
#[derive(Clone, Default, PartialEq)]
pub struct Visit {
    pub route: Route,
    /// A new number begins a new game, except that the site keeps its challenge and its solver.
    pub number: u32,
    /// Counts the links that have brought the solver a puzzle. It keeps its board until the next.
    pub solver_links: u32,
    pub arrival: Arrival,
}

impl Route {
    /// The route for an address's fragment, such as `#/play?level=2`.
    pub fn of_fragment(fragment: &str) -> Self {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        Self::named(path, query).unwrap_or_else(Self::Broken)
    }

    fn named(path: &str, query: &str) -> Result<Self, Message> {
        Ok(match name_in(path).as_str() {
            "" | "challenge" | "home" | "top" => Self::Challenge,
            "play" => Self::Play(PuzzleLink::parse(query)?),
            "daily" => Self::Daily(date_in(query)?),
            "journey" => match journey_level(query)? {
                None => Self::JourneyMap,
                level => Self::Journey(level),
            },
            "progress" => Self::Progress,
            "levels" | "level" => Self::Levels(PuzzleLink::parse(query)?),
            "solve" | "solver" => Self::Solver(PuzzleLink::parse(query)?),
            "make" => Self::Make(PuzzleLink::parse(query)?),
            "guide" => Self::Guide(GuidePart::in_query(query)?),
            "accessibility" => Self::Accessibility,
            name => {
                let section = SECTIONS.into_iter().find(|&id| id == name);
                let address = shortened(path);
                Self::Section(section.ok_or(link::NoSuchPage { address })?)
            }
        })
    }

    /// The route for an embed's attributes, as a query string. A bad puzzle attribute is refused in every mode.
    pub fn of_attributes(mode: Mode, query: &str) -> Result<Self, Message> {
        let link = PuzzleLink::parse(query)?;
        Ok(match mode {
            Mode::Challenge => Self::Challenge,
            Mode::Play => Self::Play(link),
            Mode::Daily => Self::Daily(date_in(query)?),
            Mode::Journey => Self::Journey(journey_level(query)?),
            Mode::Solver => Self::Solver(link),
        })
    }

    /// The name by which the site's markup and styles know the screen, and its name in the page's title.
    pub fn names(&self) -> (&'static str, Message) {
        match self {
            Self::Challenge | Self::Section(_) => ("challenge", page::Challenge.into()),
            Self::Play(_) => ("play", page::Play.into()),
            Self::Daily(_) => ("daily", page::Daily.into()),
            Self::Journey(_) | Self::JourneyMap => ("journey", page::Journey.into()),
            Self::Progress => ("progress", levels::YourProgress.into()),
            Self::Levels(_) => ("levels", page::Levels.into()),
            Self::Solver(_) => ("solve", page::Solve.into()),
            Self::Make(_) => ("make", maker::Make.into()),
            Self::Guide(_) => ("guide", page::Guide.into()),
            Self::Accessibility => ("accessibility", page::Accessibility.into()),
            Self::Broken(_) => ("broken", page::Broken.into()),
        }
    }

    /// Whether the screen opens on a board, which takes focus.
    pub fn has_board(&self) -> bool {
        matches!(
            self,
            Self::Challenge
                | Self::Play(_)
                | Self::Daily(_)
                | Self::Journey(_)
                | Self::Solver(_)
                | Self::Make(_)
        )
    }

    /// Whether Back returns to where the page was scrolled. A game opens at its board, but the front page is also for reading.
    pub fn restores_scroll(&self) -> bool {
        !self.has_board() || *self == Self::Challenge
    }

    pub fn uses_saves(&self) -> bool {
        matches!(
            self,
            Self::Play(_)
                | Self::Daily(_)
                | Self::Journey(_)
                | Self::JourneyMap
                | Self::Progress
                | Self::Levels(_)
        )
    }
}

/// The name in a fragment's path, however it is spelt: `play` for `/play`, `Play` and `!/play/`.
fn name_in(path: &str) -> String {
    // Other sites add a fragment such as `#_=_` or `#utm_source=mail` to a link that has none.
    let is_key = |key: &str| {
        let is_in_key = |c: char| c.is_ascii_alphanumeric() || "_:~-".contains(c);
        !key.is_empty() && key.chars().all(is_in_key)
    };
    if path.split_once('=').is_some_and(|(key, _)| is_key(key)) {
        return String::new();
    }
    let path = path.split_once('#').map_or(path, |(path, _)| path);
    let path = path.strip_prefix('!').unwrap_or(path);
    path.trim_matches('/').to_ascii_lowercase()
}

fn journey_level(query: &str) -> Result<Option<usize>, Message> {
    journey_level_in(query, Journey::get().puzzles.len())
}
