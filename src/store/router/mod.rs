//! The site's place in the browser's history: which screen it shows, and what it writes there.
//!
//! Each entry is marked once it has been visited, which tells Back and Forward from a new link.
//! While the boss screen is up it has an entry of its own, with the same address, so that Back
//! brings the game back.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::play::Arrival;
use super::route::{Route, Visit};
use super::{History, Reducer};
use crate::messages::{Message, landing, page};

/// After too many changes of history, Safari refuses more for up to this long.
const REFUSAL_MS: u32 = 10_000;
/// Chromium tells a screen reader nothing while it goes back, so focus is given this long to be announced first.
const ANNOUNCEMENT_MS: u32 = 250;

#[derive(Default)]
pub struct Router {
    pub visit: Visit,
    pub placement: Placement,
    /// The name of the page's file, less `.html`.
    file: String,
    here: HistoryEntry,
    /// Whether the boss screen is up.
    is_hidden: bool,
    /// Whether a step back from the boss screen's entry has been asked for, and is still to arrive.
    is_leaving_boss: bool,
    /// An address that waits for the boss screen to close, or for the browser to allow it.
    unwritten: Option<(String, History)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HistoryEntry {
    pub fragment: String,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mark {
    #[default]
    New,
    Visited,
    Boss,
}

/// Where the player is put once the screen is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    /// Whether the page has just loaded, so that focus moves only if nothing has it.
    pub is_first: bool,
    /// Whether to scroll to the section, or the part of the guide, that the address names.
    pub scrolls_to_part: bool,
    /// Whether the browser is putting the page back where it was left.
    pub keeps_scroll: bool,
}

pub enum RouterAction {
    Loaded(HistoryEntry),
    /// A link, Back or Forward has led to this entry.
    Moved(HistoryEntry),
    /// The screen has a new address, which is no new visit.
    SetAddress(String, History),
    /// The boss screen came up, or went.
    Hidden(bool),
    /// The browser refused a write, and is still at this entry.
    Refused(Write, HistoryEntry),
    /// The wait that [`RouterEffect::Wait`] asked for is over.
    Waited,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Write {
    pub history: History,
    /// Without one, the address stays as it is.
    pub fragment: Option<String>,
    pub mark: Mark,
}

#[derive(Debug, PartialEq)]
pub enum RouterEffect {
    /// Prepares the page for the new visit.
    Arrive {
        scrolls_to_top: bool,
    },
    Write(Write),
    Back,
    /// Back or Forward has closed or opened the boss screen.
    Hide(bool),
    Wait {
        milliseconds: u32,
    },
}

impl Router {
    /// `is_hidden` says that the page is already behind the boss screen.
    pub fn new(file: &str, is_hidden: bool) -> Self {
        Self {
            is_hidden,
            file: file.to_owned(),
            ..Self::default()
        }
    }

    /// The screen that the page's file opens, and its title for search engines, unless this is a front page.
    fn own_screen(&self) -> Option<(Route, Message)> {
        let title = match self.file.as_str() {
            "solver" => landing::SolverTitle.into(),
            "daily" => landing::DailyTitle.into(),
            "guide" => landing::GuideTitle.into(),
            "accessibility" => landing::AccessibilityTitle.into(),
            _ => return None,
        };
        Some((Route::of_fragment(&self.file), title))
    }

    pub fn title(&self) -> Message {
        let (name, screen) = self.visit.route.names();
        match self.own_screen() {
            Some((own, title)) if own.names().0 == name => title,
            _ => page::Title { screen }.into(),
        }
    }

    fn route_here(&self) -> Route {
        match self.own_screen() {
            Some((own, _)) if self.here.fragment.is_empty() => own,
            _ => Route::of_fragment(&self.here.fragment),
        }
    }

    /// Begins a visit to the entry that the browser is at.
    fn arrive(&mut self, effects: &mut Vec<RouterEffect>) {
        let route = self.route_here();
        let (is_first, is_return) = (self.visit.number == 0, self.here.mark != Mark::New);
        let keeps_scroll = is_return && route.restores_scroll();
        // On loading, the browser finds a section itself if the address spells its id exactly.
        let is_found = matches!(route, Route::Section(id) if is_first && self.here.fragment == format!("#{id}"));
        self.placement = Placement {
            is_first,
            scrolls_to_part: !is_return && !is_found,
            keeps_scroll,
        };
        let stays = is_first || matches!(route, Route::Section(_));
        let scrolls_to_top = !stays && !keeps_scroll;
        let brings_puzzle = matches!(&route, Route::Solver(link) if !link.is_empty);
        self.visit = Visit {
            arrival: match self.visit.route {
                _ if is_first => Arrival::PageLoad,
                Route::Progress | Route::Levels(_) => Arrival::ByChoice,
                _ if is_return => Arrival::ByHistory,
                Route::Daily(_) => Arrival::ByChoice,
                _ => Arrival::ByLink,
            },
            route,
            number: self.visit.number + 1,
            solver_links: self.visit.solver_links + u32::from(brings_puzzle),
        };
        self.unwritten = None;
        effects.push(RouterEffect::Arrive { scrolls_to_top });
        if !(self.is_hidden && self.here.mark == Mark::Boss) {
            self.write(History::Replace, None, Mark::Visited, effects);
        }
    }

    fn write(
        &mut self,
        history: History,
        fragment: Option<String>,
        mark: Mark,
        effects: &mut Vec<RouterEffect>,
    ) {
        self.here.mark = mark;
        if let Some(fragment) = &fragment {
            self.here.fragment.clone_from(fragment);
        }
        effects.push(RouterEffect::Write(Write {
            history,
            fragment,
            mark,
        }));
    }

    /// Brings the history up to date with the screen's address, and then with the boss screen.
    fn catch_up(&mut self, effects: &mut Vec<RouterEffect>) {
        let is_at_boss = self.here.mark == Mark::Boss;
        if let Some((fragment, history)) = self.unwritten.take_if(|_| !is_at_boss) {
            let is_same = fragment == self.here.fragment;
            let history = if is_same { History::Replace } else { history };
            self.write(history, Some(fragment), Mark::Visited, effects);
        }
        match (self.is_hidden, is_at_boss) {
            _ if self.is_leaving_boss => {}
            (true, false) => self.write(History::Push, None, Mark::Boss, effects),
            (false, true) => {
                self.is_leaving_boss = true;
                effects.push(RouterEffect::Back);
            }
            _ => {}
        }
    }

    fn moved(&mut self, to: HistoryEntry, effects: &mut Vec<RouterEffect>) {
        let from = std::mem::replace(&mut self.here, to);
        let was_asked_for = std::mem::take(&mut self.is_leaving_boss);
        let is_at_boss = self.here.mark == Mark::Boss;
        // A new link leaves the boss screen as it is.
        let crosses_boss = self.here.mark != Mark::New && is_at_boss != (from.mark == Mark::Boss);
        if crosses_boss && !was_asked_for {
            self.is_hidden = is_at_boss;
            effects.push(RouterEffect::Hide(is_at_boss));
        }
        if !crosses_boss || self.here.fragment != from.fragment {
            self.arrive(effects);
        }
    }
}

impl Reducer for Router {
    type Action = RouterAction;
    type Effect = RouterEffect;

    fn reduce(&mut self, action: RouterAction) -> Vec<RouterEffect> {
        let mut effects = Vec::new();
        match action {
            RouterAction::Loaded(here) => {
                self.here = here;
                self.arrive(&mut effects);
            }
            RouterAction::Moved(to) => self.moved(to, &mut effects),
            RouterAction::SetAddress(fragment, history) => {
                self.unwritten = Some((fragment, history))
            }
            RouterAction::Hidden(is_hidden) => {
                if std::mem::replace(&mut self.is_hidden, is_hidden) && !is_hidden {
                    let milliseconds = ANNOUNCEMENT_MS;
                    return vec![RouterEffect::Wait { milliseconds }];
                }
            }
            RouterAction::Refused(write, here) => {
                self.here = here;
                if let Some(fragment) = write.fragment {
                    self.unwritten = Some((fragment, write.history));
                }
                let milliseconds = REFUSAL_MS;
                return vec![RouterEffect::Wait { milliseconds }];
            }
            RouterAction::Waited => {}
        }
        self.catch_up(&mut effects);
        effects
    }
}
