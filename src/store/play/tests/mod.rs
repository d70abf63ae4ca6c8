mod any_puzzle;
mod coaching;
mod days;
mod journey;
mod model;
mod opening;
mod playing;
mod restarts;
mod two_tabs;

use super::{Arrival, Entry, Link, Play, PlayAction};
use crate::logic::{AnyAnswer, AnyPuzzle, AnySolution, Phase};
use crate::store::daily::Now;
use crate::store::game::{Action, Game};
use crate::store::links::PuzzleLink;
use crate::store::testing::{Driver, Memory, noon};

type Tab = Driver<Game<Play>>;

/// One press, in the middle, wins.
const PAR_ONE: &str = "board=010-111-010";

/// Opens the screen with these parameters, or else on the daily puzzle.
fn arrive(query: Option<&str>, arrival: Arrival, memory: &Memory, seed: u64) -> Tab {
    let link = query.map_or(Link::Daily(None), |query| {
        Link::Play(PuzzleLink::parse(query).unwrap())
    });
    begin(Entry { link, arrival }, noon("2026-12-25"), memory, seed)
}

fn begin(entry: Entry, now: Now, memory: &Memory, seed: u64) -> Tab {
    let play = Play::new(entry, now, memory.read(), seed);
    let mut tab = Driver::new(Game::new(play), memory);
    tab.act(PlayAction::Show(None));
    tab.apply(Action::OnScreen(tab.scene().has_board()));
    tab
}

fn follow_link(query: &str, memory: &Memory) -> Tab {
    arrive(Some(query), Arrival::ByLink, memory, 1)
}

fn open(query: &str) -> Tab {
    follow_link(query, &Memory::default())
}

fn moves(tab: &Tab) -> usize {
    tab.scene().progress.moves
}

fn follow_hints(tab: &mut Tab) -> usize {
    let mut hints = 0;
    while tab.scene().phase == Phase::Playing {
        tab.act(PlayAction::Hint);
        tab.apply(Action::Press(tab.scene().hint.unwrap()));
        hints += 1;
        assert!(hints <= 1024, "the hints go round in circles");
    }
    hints
}

/// A shortest solution from the board on screen, by a fresh solver.
fn solution(tab: &Tab) -> AnySolution {
    let link = tab
        .state
        .screen
        .puzzle
        .setup
        .query(Some(&tab.scene().lights));
    match link.parse::<AnyPuzzle>().unwrap().solve() {
        AnyAnswer::Solvable(solution) => solution,
        AnyAnswer::Unsolvable(_) => panic!("{link} is unsolvable"),
    }
}

fn win_unhelped(tab: &mut Tab) {
    let presses = solution(tab).presses;
    for switch in presses.switches() {
        for _ in 0..presses[switch] {
            tab.apply(Action::Press(tab.scene().panel.piece(switch)));
        }
    }
}
