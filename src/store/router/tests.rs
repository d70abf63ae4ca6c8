use std::collections::VecDeque;

use super::{Arrival, History, HistoryEntry, Mark, Reducer, Router, RouterAction, RouterEffect};

/// A router in a stand-in for the browser's history.
#[derive(Default)]
struct Tab {
    router: Router,
    entries: Vec<HistoryEntry>,
    at: usize,
    /// The steps back that the router has asked for. A browser takes them later.
    steps_owed: usize,
    refuses: bool,
    is_hidden: bool,
    scrolled_to_top: bool,
}

fn new_entry(fragment: &str) -> HistoryEntry {
    HistoryEntry {
        fragment: fragment.into(),
        mark: Mark::New,
    }
}

impl Tab {
    fn load(file: &str, fragment: &str) -> Self {
        let mut tab = Self {
            router: Router::new(file, false),
            entries: vec![new_entry(fragment)],
            ..Self::default()
        };
        tab.act(RouterAction::Loaded(new_entry(fragment)));
        tab
    }

    fn act(&mut self, action: RouterAction) {
        let mut effects = VecDeque::from(self.router.reduce(action));
        while let Some(effect) = effects.pop_front() {
            let here = self.entries[self.at].clone();
            match effect {
                RouterEffect::Write(write) if self.refuses => {
                    effects.extend(self.router.reduce(RouterAction::Refused(write, here)))
                }
                RouterEffect::Write(write) => {
                    let entry = HistoryEntry {
                        fragment: write.fragment.unwrap_or(here.fragment),
                        mark: write.mark,
                    };
                    match write.history {
                        History::Push => self.push(entry),
                        History::Replace => self.entries[self.at] = entry,
                    }
                }
                RouterEffect::Arrive { scrolls_to_top } => self.scrolled_to_top = scrolls_to_top,
                RouterEffect::Back => self.steps_owed += 1,
                RouterEffect::Hide(is_hidden) => self.is_hidden = is_hidden,
                RouterEffect::Wait { .. } => {}
            }
        }
    }

    fn push(&mut self, entry: HistoryEntry) {
        self.at += 1;
        self.entries.truncate(self.at);
        self.entries.push(entry);
    }

    fn follow(&mut self, fragment: &str) {
        self.push(new_entry(fragment));
        self.act(RouterAction::Moved(new_entry(fragment)));
    }

    fn go(&mut self, steps: isize) {
        self.at = self.at.checked_add_signed(steps).unwrap();
        self.act(RouterAction::Moved(self.entries[self.at].clone()));
    }

    fn hide(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        self.act(RouterAction::Hidden(is_hidden));
        self.act(RouterAction::Waited);
    }

    fn settle(&mut self) {
        while self.steps_owed > 0 {
            self.steps_owed -= 1;
            self.go(-1);
        }
    }

    fn set_address(&mut self, fragment: &str, history: History) {
        self.act(RouterAction::SetAddress(fragment.into(), history));
    }

    /// The fragments of the entries up to this one.
    fn trail(&self) -> Vec<&str> {
        let entries = self.entries[..=self.at].iter();
        entries.map(|entry| entry.fragment.as_str()).collect()
    }

    fn title(&self) -> String {
        self.router.title().to_string()
    }
}

#[test]
fn a_screens_own_page_opens_it_under_its_own_title_until_a_link_leads_away() {
    let mut tab = Tab::load("solver", "");
    assert!(tab.title().starts_with("Lights Out solver:"));
    tab.follow("#/");
    assert_eq!(tab.title(), "The Lizely challenge – Lights Out");
    tab.go(-1);
    assert!(tab.title().starts_with("Lights Out solver:"));
    assert_eq!(Tab::load("es", "#/solve").title(), "Solver – Lights Out");
    assert_eq!(
        Tab::load("play", "").router.visit.route.names().0,
        "challenge"
    );
}

#[test]
fn a_visit_knows_how_the_player_came() {
    let mut tab = Tab::load("", "#/play");
    assert_eq!(tab.router.visit.arrival, Arrival::PageLoad);
    for (from, arrival) in [
        ("#/guide", Arrival::ByLink),
        ("#/levels", Arrival::ByChoice),
        ("#/daily", Arrival::ByChoice),
    ] {
        tab.follow(from);
        tab.follow("#/play?level=2");
        assert_eq!(tab.router.visit.arrival, arrival, "{from}");
    }
    tab.follow("#/daily");
    tab.go(-1);
    assert_eq!(tab.router.visit.arrival, Arrival::ByHistory);
}

#[test]
fn a_game_always_opens_at_the_top_and_a_page_for_reading_only_the_first_time() {
    for (fragment, at_first, on_return) in [
        ("#/play", true, true),
        ("#/journey?level=3", true, true),
        ("#/journey", true, false),
        ("#/guide", true, false),
        ("#faq", false, false),
        ("#/", true, false),
    ] {
        let mut tab = Tab::load("", "#/accessibility");
        assert!(!tab.scrolled_to_top);
        tab.follow(fragment);
        assert_eq!(tab.scrolled_to_top, at_first, "{fragment}");
        tab.go(-1);
        tab.go(1);
        assert_eq!(tab.scrolled_to_top, on_return, "{fragment}");
    }
}

#[test]
fn a_section_is_scrolled_to_unless_the_browser_has_placed_the_page() {
    assert!(!Tab::load("", "#faq").router.placement.scrolls_to_part);
    let mut tab = Tab::load("", "#/FAQ");
    assert!(tab.router.placement.scrolls_to_part);
    tab.follow("#privacy");
    assert!(tab.router.placement.scrolls_to_part);
    tab.go(-1);
    assert!(!tab.router.placement.scrolls_to_part);
}

#[test]
fn only_a_link_with_a_puzzle_replaces_the_solvers_board() {
    let mut tab = Tab::load("", "#/solve?board=10");
    let first = tab.router.visit.solver_links;
    tab.follow("#/play?board=11");
    tab.follow("#/solve");
    assert_eq!(tab.router.visit.solver_links, first);
    tab.follow("#/solve?board=01");
    assert_ne!(tab.router.visit.solver_links, first);
}

#[test]
fn a_new_address_is_no_new_visit_and_the_same_one_is_no_new_entry() {
    let mut tab = Tab::load("", "#/play");
    tab.set_address("#/play?level=1", History::Replace);
    for _ in 0..2 {
        tab.set_address("#/play?level=2", History::Push);
    }
    assert_eq!(tab.trail(), ["#/play?level=1", "#/play?level=2"]);
    assert_eq!(tab.router.visit.number, 1);
}

#[test]
fn back_closes_the_boss_screen_and_forward_opens_it_in_the_same_visit() {
    let mut tab = Tab::load("", "#/play");
    tab.hide(true);
    tab.go(-1);
    assert!(!tab.is_hidden);
    tab.go(1);
    assert!(tab.is_hidden);
    assert_eq!((tab.router.visit.number, tab.steps_owed), (1, 0));
}

#[test]
fn closing_the_boss_screen_however_often_leaves_nothing_for_back_to_step_over() {
    for gestures in 1..=6 {
        let mut tab = Tab::load("", "#/guide");
        tab.follow("#/solve");
        for gesture in 0..gestures {
            tab.hide(gesture % 2 == 0);
        }
        tab.settle();
        assert_eq!(tab.is_hidden, gestures % 2 == 1);
        tab.hide(false);
        tab.settle();
        assert_eq!(tab.trail(), ["#/guide", "#/solve"]);
        assert_eq!(tab.router.visit.number, 2);
    }
}

#[test]
fn an_address_that_is_set_behind_the_boss_screen_is_written_when_it_closes() {
    let mut tab = Tab::load("", "#/daily");
    tab.hide(true);
    tab.set_address("#/daily?date=2026-12-24", History::Replace);
    assert_eq!(tab.trail(), ["#/daily", "#/daily"]);
    tab.hide(false);
    tab.settle();
    assert_eq!(tab.trail(), ["#/daily?date=2026-12-24"]);
}

#[test]
fn the_latest_refused_address_is_written_later_unless_the_player_has_left() {
    for (leaves, trail) in [
        (false, &["#/solve?board=11"][..]),
        (true, &["#/solve", "#/guide"]),
    ] {
        let mut tab = Tab::load("", "#/solve");
        tab.refuses = true;
        tab.set_address("#/solve?board=10", History::Replace);
        tab.set_address("#/solve?board=11", History::Replace);
        tab.refuses = false;
        if leaves {
            tab.follow("#/guide");
        }
        tab.act(RouterAction::Waited);
        assert_eq!(tab.trail(), trail);
    }
}

#[test]
fn a_boss_screen_whose_entry_was_refused_closes_without_a_step_back() {
    let mut tab = Tab::load("", "#/play");
    tab.refuses = true;
    tab.hide(true);
    tab.hide(false);
    assert_eq!(tab.steps_owed, 0);
}

#[test]
fn the_boss_screens_entry_is_left_only_after_a_wait() {
    let mut tab = Tab::load("", "#/play");
    tab.act(RouterAction::Hidden(true));
    tab.act(RouterAction::Hidden(false));
    assert_eq!(tab.steps_owed, 0);
    tab.act(RouterAction::Waited);
    assert_eq!(tab.steps_owed, 1);
}
