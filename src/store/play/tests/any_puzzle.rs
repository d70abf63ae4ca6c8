//! Puzzles with more states, their own wiring, switches apart or a target.

use super::{Memory, PlayAction, follow_hints, follow_link, moves, open, solution, win_unhelped};
use crate::logic::Phase;
use crate::store::game::Action;

/// Each with its fewest presses.
const PUZZLES: [(&str, usize); 9] = [
    ("states=4&goal=same&board=1203", 8),
    ("wrap=1&goal=on&board=10110100", 4),
    ("rule=lines&board=0010-0000-1100-0001", 8),
    ("pattern=010-101-010&board=1101-0101-1101-0110", 5),
    (LEVERS, 3),
    ("states=6&board=233&switches=530-033-503", 2),
    ("states=3&board=11011-01120-02212-12120-11022", 15),
    (
        "states=6&rule=hex&board=___5041-__00320-_451002-5343340-135510_-35012__-0515___",
        55,
    ),
    (
        "board=100-000-001&target=111-101-111&wiring=110110000-111000000-011011000-100100100-010111010-001001001-000110110-000000111-000011011",
        2,
    ),
];
const LEVERS: &str = "goal=on&board=000000&switches=110010-011001-100100-001110-010100";

#[test]
fn each_is_won_at_its_par_and_saved_as_a_possible_result() {
    for (query, par) in PUZZLES {
        let memory = Memory::default();
        let mut tab = follow_link(query, &memory);
        win_unhelped(&mut tab);
        let saves = memory.read().saves;
        let (record, best) = saves.wins().next().unwrap();
        assert_eq!(
            (best.moves, best.par, best.stars),
            (par, Some(par), 3),
            "{query}"
        );
        assert!(record.could_give(best));
        assert_eq!(follow_link(query, &memory).scene().phase, Phase::Solved);
    }
}

#[test]
fn undo_subtracts_a_reload_resumes_and_hints_take_a_shortest_way() {
    for (query, _) in PUZZLES {
        let memory = Memory::default();
        let mut tab = follow_link(query, &memory);
        let (start, panel) = (tab.board(), tab.scene().panel);
        let last = Action::Press(panel.piece(*panel.switches().last().unwrap()));
        tab.apply(last.clone());
        let moved = tab.board();
        tab.apply(last);
        tab.act(PlayAction::Undo);
        let mut tab = follow_link(query, &memory);
        assert_eq!((tab.board(), moves(&tab)), (moved.clone(), 1), "{query}");
        tab.act(PlayAction::Undo);
        assert!(tab.board() == start && start != moved, "{query}");
        tab.act(PlayAction::Redo);
        assert_eq!(solution(&tab).total(), follow_hints(&mut tab), "{query}");
    }
}

#[test]
fn a_shared_link_opens_the_same_puzzle() {
    for (query, _) in PUZZLES {
        let mut tab = open(query);
        tab.act(PlayAction::Show(Some(String::new())));
        tab.act(PlayAction::Share);
        let friend = open(tab.outside.texts[0].strip_prefix("#/play?").unwrap());
        assert_eq!(friend.state.screen.puzzle, tab.state.screen.puzzle);
    }
}

#[test]
fn a_lamp_is_no_switch_and_says_so() {
    let mut tab = open(LEVERS);
    tab.press(0);
    assert_eq!(
        (moves(&tab), tab.said().as_str()),
        (0, "That is a light. Press the numbered switches.")
    );
    tab.pull(0);
    assert_eq!(tab.board(), "110010");
}

#[test]
fn the_shown_solution_counts_down_with_each_press() {
    let mut tab = open("states=3&board=10-00&wiring=1000-0100-0010-0001");
    tab.act(PlayAction::ToggleSolution);
    for left in [2, 1] {
        assert_eq!(tab.scene().presses.as_slice(), [left, 0, 0, 0]);
        tab.press(0);
    }
    assert_eq!(tab.scene().phase, Phase::Solved);
}

#[test]
fn a_title_is_shown_kept_in_the_address_and_shared_back_but_stays_with_its_puzzle() {
    let mut tab = open("board=010-111-010&name=For+Ana%21");
    tab.act(PlayAction::Show(Some(String::new())));
    tab.press(4);
    tab.act(PlayAction::Share);
    let address = "#/play?rule=cross&board=010-111-010&name=For%20Ana%21";
    assert_eq!(tab.outside.addresses[0].0, address);
    assert_eq!(
        tab.outside.texts,
        [format!(
            "Lights Out, For Ana! ★★★ Solved in 1 move, par 1: 3 stars of 3.\n{address}"
        )]
    );
    tab.act(PlayAction::Choose(super::super::Choice::NewPuzzle));
    assert_eq!(tab.state.screen.title().to_string(), "Cross 3×3");
}
