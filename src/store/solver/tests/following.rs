//! Following an answer, and checking a board that has none.

use super::*;
use crate::logic::{AnyAnswer, AnyPuzzle, Position, Switch};

#[test]
fn the_steps_play_the_solution_and_leave_the_entered_board_alone() {
    let mut tab = open(&format!("board={THREE_PRESSES}"));
    let entered = link(&tab);
    for left in (0..3).rev() {
        tab.act(SolverAction::NextStep);
        assert_eq!(tab.scene().presses.total(), left);
    }
    assert!(tab.lit().is_empty());
    assert_eq!(
        (tab.act(SolverAction::NextStep), link(&tab)),
        (vec![], entered)
    );
    for _ in 0..4 {
        tab.act(SolverAction::PreviousStep);
    }
    assert_eq!(tab.board(), THREE_PRESSES);
}

#[test]
fn a_tap_follows_a_ring_and_never_edits_the_board() {
    let mut tab = open(&format!("board={THREE_PRESSES}"));
    let entered = link(&tab);
    tap(&mut tab, &[1, 23, 0]);
    assert_eq!(
        (tab.board().as_str(), link(&tab)),
        ("00000-00100-01110-00100-00000", entered)
    );
    assert!(tab.said().contains("choose Lights"));
}

#[test]
fn the_list_says_how_often_and_a_tick_makes_all_of_a_lines_presses() {
    let mut tab = open("states=4&goal=same&board=1203");
    let lines = |tab: &Tab| -> Vec<_> {
        let lines = tab.state.screen.checklist().0.into_iter();
        lines
            .map(|(_, line, is_done)| format!("{line} {is_done}"))
            .collect()
    };
    tab.act(SolverAction::TickOff(Switch(2)));
    assert_eq!(
        lines(&tab),
        [
            "Dial 2, 3 times false",
            "Dial 3, 3 times true",
            "Dial 4, twice false"
        ]
    );
    tab.act(SolverAction::TickOff(Switch(2)));
    assert_eq!(tab.board(), "1203");
    tab.press(1);
    assert_eq!(lines(&tab)[0], "Dial 2, twice false");
}

#[test]
fn a_miscopied_tile_is_always_among_those_marked_and_each_of_those_mends_the_board() {
    for (settings, right, states) in [
        ("", THREE_PRESSES, 2),
        ("states=3&", "1100-1000-0000-0000", 3),
    ] {
        let is_solvable = |board: &str| {
            matches!(
                format!("{settings}board={board}")
                    .parse::<AnyPuzzle>()
                    .unwrap()
                    .solve(),
                AnyAnswer::Solvable(_)
            )
        };
        let turned = |board: &str, tile: usize, by: u8| {
            let mut digits = board.as_bytes().to_vec();
            let at = tile + tile / board.find('-').unwrap();
            digits[at] = b'0' + (digits[at] - b'0' + by) % states;
            String::from_utf8(digits).unwrap()
        };
        let tiles = 0..right.replace('-', "").len();
        let miscopies = tiles.clone().map(|tile| (tile, turned(right, tile, 1)));
        let miscopies: Vec<_> = miscopies.filter(|(_, board)| !is_solvable(board)).collect();
        assert!(miscopies.len() > 10);
        for (miscopied, board) in miscopies {
            let marked = open(&format!("{settings}board={board}")).scene().suspects;
            let mends =
                |&tile: &usize| (1..states).any(|by| is_solvable(&turned(&board, tile, by)));
            assert_eq!(
                marked,
                tiles.clone().filter(mends).map(Position::new).collect()
            );
            assert!(marked.contains(Position::new(miscopied)));
        }
    }
}

#[test]
fn a_hexagons_list_counts_only_the_tiles_that_are_drawn() {
    let tab = open("rule=hex&board=_11-110-00_");
    assert_eq!(
        tab.state.screen.checklist().0[0].1.to_string(),
        "Row 1, tile 1 from the left"
    );
}

#[test]
fn a_tick_moves_the_cursor_to_the_next_ring() {
    let mut tab = open(&format!("board={THREE_PRESSES}"));
    tab.press(1);
    for tile in [12, 23] {
        assert_eq!(tab.scene().cursor.tile(), Some(Position::new(tile)));
        tab.apply(Action::PressSelected);
    }
}

#[test]
fn an_answer_that_did_not_work_asks_for_the_lights_from_where_the_ticks_left_them() {
    let mut tab = open(&format!("board={THREE_PRESSES}"));
    tab.act(SolverAction::NextStep);
    let after_one = tab.board();
    tab.act(SolverAction::DidNotWork);
    assert_eq!((step(&tab), tab.board()), (Step::Lights, after_one));
    choose(&mut tab, "Next");
    assert_eq!(verdict(&tab), "Solvable in 2 presses, proven shortest.");
}
