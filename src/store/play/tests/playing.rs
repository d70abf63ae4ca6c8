//! Moves, help, stars and sharing.

use super::{
    Arrival, Memory, PAR_ONE, PlayAction, Tab, arrive, follow_hints, follow_link, moves, open,
    solution,
};
use crate::logic::Lights;
use crate::store::copying::Delivery;
use crate::store::game::Action;
use crate::store::links::PuzzleId;

fn par(tab: &Tab) -> Option<usize> {
    tab.state.screen.run.as_ref().unwrap().par()
}

/// The one press that wins a puzzle of par 1, found with no help.
fn answer(tab: &Tab) -> usize {
    solution(tab).presses.switches().next().unwrap().0
}

fn shortest(tab: &Tab) -> usize {
    solution(tab).total()
}

#[test]
fn reaching_the_goal_wins_at_once_and_freezes_the_board() {
    let mut tab = open(PAR_ONE);
    tab.press(4);
    let won = tab.state.screen.result().unwrap();
    assert_eq!(
        (won.moves, won.par, won.stars, won.helped),
        (1, Some(1), 3, false)
    );
    for action in [
        Action::PressSelected,
        PlayAction::Undo.into(),
        PlayAction::Hint.into(),
        PlayAction::ToggleSolution.into(),
    ] {
        assert_eq!(tab.apply(action), []);
        assert_eq!(tab.said(), "Solved in 1 move, par 1: 3 stars of 3.");
    }
    tab.apply(Action::Restart);
    assert_eq!((tab.board(), moves(&tab)), ("010-111-010".into(), 0));
}

#[test]
fn stars_fall_as_moves_pass_par() {
    for (wasted, stars) in [(0, 3), (2, 2), (4, 1)] {
        let mut tab = open(PAR_ONE);
        (0..wasted).for_each(|_| _ = tab.press(0));
        tab.press(4);
        assert_eq!(tab.state.screen.result().unwrap().stars, stars);
    }
}

#[test]
fn undo_takes_its_move_back_and_redo_makes_it_again() {
    let mut tab = open("size=7x7&par=20");
    let mut random = fastrand::Rng::with_seed(3);
    let mut boards = vec![tab.board()];
    for _ in 0..300 {
        tab.press(random.usize(..49));
        boards.push(tab.board());
    }
    for left in (0..300).rev() {
        tab.act(PlayAction::Undo);
        assert_eq!((&tab.board(), moves(&tab)), (&boards[left], left));
    }
    assert_eq!(tab.act(PlayAction::Undo), []);
    assert_eq!(tab.said(), "Undo is not available.");
    for expected in &boards[1..200] {
        tab.act(PlayAction::Redo);
        assert_eq!(&tab.board(), expected);
    }
    tab.press(0);
    assert_eq!(
        tab.act(PlayAction::Redo),
        [],
        "a new move ends the redo line"
    );
}

#[test]
fn hints_win_in_par_from_the_start_and_by_a_shortest_way_after_any_detour() {
    let mut random = fastrand::Rng::with_seed(4);
    for query in [
        "size=4x4&par=7",
        "par=15",
        "rule=tacoyaki&par=6",
        "rule=kishi&par=16",
        "size=6x6&wrap=1",
    ] {
        for seed in 0..10 {
            let mut tab = arrive(Some(query), Arrival::ByLink, &Memory::default(), seed);
            assert_eq!(Some(follow_hints(&mut tab)), par(&tab), "{query}");
            tab.apply(Action::Restart);
            for _ in 0..random.usize(1..6) {
                tab.press(random.usize(..16));
            }
            assert_eq!(shortest(&tab), follow_hints(&mut tab), "{query}");
        }
    }
}

#[test]
fn the_shown_solution_keeps_up_with_any_press() {
    let mut tab = open("par=12");
    let mut random = fastrand::Rng::with_seed(5);
    tab.act(PlayAction::ToggleSolution);
    for _ in 0..100 {
        if random.bool() {
            tab.act(PlayAction::Undo);
        }
        tab.press(random.usize(..25));
        assert_eq!(tab.scene().presses.total(), shortest(&tab));
    }
    tab.act(PlayAction::ToggleSolution);
    assert_eq!(tab.scene().presses.total(), 0);
}

#[test]
fn help_outlasts_a_restart_a_win_and_a_fresh_start_by_any_link() {
    for help in [PlayAction::Hint, PlayAction::ToggleSolution] {
        let memory = Memory::default();
        let mut tab = follow_link("level=1", &memory);
        let (board, only_press) = (tab.board(), answer(&tab));
        let win = |tab: &mut Tab| {
            tab.apply(Action::Restart);
            tab.press(only_press);
            tab.state.screen.result().unwrap().helped
        };
        tab.act(help);
        assert!(win(&mut tab) && win(&mut tab));
        assert!(win(&mut follow_link("level=1", &memory)));
        assert!(win(&mut follow_link(&format!("board={board}"), &memory)));
        assert!(memory.wins().iter().all(|best| best.helped));
    }
}

#[test]
fn help_in_another_tab_counts_and_is_said() {
    let memory = Memory::default();
    let mut tab = follow_link(PAR_ONE, &memory);
    follow_link(PAR_ONE, &memory).act(PlayAction::Hint);
    tab.press(4);
    assert!(tab.said().ends_with("helped.") && memory.wins()[0].helped);
}

#[test]
fn help_after_an_unhelped_win_neither_spoils_it_nor_betters_it() {
    let memory = Memory::default();
    let mut tab = follow_link(PAR_ONE, &memory);
    for tile in [0, 0, 4] {
        tab.press(tile);
    }
    tab.apply(Action::Restart);
    follow_hints(&mut tab);
    follow_link("level=3", &memory).press(0);
    follow_link(PAR_ONE, &memory).press(4);
    let best = memory.wins()[0];
    assert_eq!((best.moves, best.helped), (3, false));
}

#[test]
fn an_unproven_board_has_no_par_and_its_hints_still_win() {
    let setup = PuzzleId::parse("size=31x31&wrap=1").unwrap().setup;
    let mut random = fastrand::Rng::with_seed(6);
    let presses = setup
        .grid
        .tiles()
        .iter()
        .filter(|_| random.bool())
        .collect();
    let lit = setup.machine().wiring().effect_of(&presses);
    let mut tab = open(&setup.query(Some(&Lights::ones(&lit, 31 * 31))));
    assert_eq!(par(&tab), None);
    tab.press(0);
    assert!(follow_hints(&mut tab) <= presses.len() + 1);
}

#[test]
fn a_shared_result_links_to_the_start_and_spoils_nothing() {
    let mut tab = open(PAR_ONE);
    tab.act(PlayAction::Show(Some("https://example.org/".into())));
    tab.press(0);
    tab.act(PlayAction::Share);
    tab.act(PlayAction::Undo);
    tab.press(4);
    tab.act(PlayAction::Share);
    let link = "https://example.org/#/play?rule=cross&board=010-111-010";
    let result =
        format!("Lights Out, Cross 3×3 ★★★ Solved in 1 move, par 1: 3 stars of 3.\n{link}");
    assert_eq!(tab.outside.texts, [link, &result]);
    assert_eq!(tab.said(), "Copied to the clipboard.");
}

#[test]
fn a_text_that_the_browser_refuses_is_offered_until_the_game_moves_on() {
    let mut tab = open(PAR_ONE);
    tab.act(PlayAction::Show(Some("https://example.org/".into())));
    let shown = |tab: &Tab| {
        let note = tab.state.controls.iter().find_map(|one| one.note.clone());
        let copying = tab.state.screen.copying.as_ref();
        [
            note,
            copying.and_then(|copying| Some(copying.refused()?.text)),
        ]
        .map(|message| {
            message
                .map(|message| message.to_string())
                .unwrap_or_default()
        })
    };
    let link = "https://example.org/#/play?rule=cross&board=010-111-010";
    for (delivery, expected) in [
        (Delivery::Copied, ["Copied", ""]),
        (Delivery::Offered, ["", ""]),
        (Delivery::Refused, ["Not copied", link]),
    ] {
        tab.outside.delivery = delivery;
        tab.act(PlayAction::Share);
        assert_eq!(shown(&tab), expected);
    }
    tab.press(0);
    assert_eq!(shown(&tab), ["", ""]);
}

#[test]
fn the_cursor_waits_for_a_press_or_a_move_and_again_after_a_restart() {
    let mut tab = open(PAR_ONE);
    assert!(!tab.state.view.shows_cursor);
    tab.press(0);
    assert!(tab.state.view.shows_cursor);
    tab.apply(Action::Restart);
    assert!(!tab.state.view.shows_cursor);
}

#[test]
fn hints_win_the_hardest_puzzles_in_exactly_par_and_the_win_is_helped() {
    for (game, par) in [
        ("size=4x4", 7),
        ("size=5x5", 15),
        ("rule=kishi", 16),
        ("rule=tacoyaki", 6),
    ] {
        let mut tab = open(&format!("{game}&par={par}"));
        assert_eq!(tab.scene().progress.par, Some(par));
        assert_eq!(follow_hints(&mut tab), par);
        let result = format!("{par} moves, par {par}: 3 stars of 3, helped");
        assert!(tab.said().contains(&result), "{}", tab.said());
    }
}
