//! Undo takes back a Restart.

use super::{PAR_ONE, Tab, arrive, follow_link, moves, open, win_unhelped};
use crate::store::GameEvent;
use crate::store::game::{Action, Screen};
use crate::store::play::{Arrival, Play, PlayAction};
use crate::store::testing::{Memory, noon};

fn can_undo(tab: &Tab) -> bool {
    tab.state.controls[0].enabled
}

#[test]
fn undo_brings_back_the_game_with_its_redo_and_fires_only_a_change() {
    let mut tab = open(PAR_ONE);
    _ = [0, 1, 2].map(|index| tab.press(index));
    tab.act(PlayAction::Undo);
    let board = tab.board();
    // The second restart has no game of its own to put aside.
    tab.apply(Action::Restart);
    tab.apply(Action::Restart);
    assert!(can_undo(&tab));
    assert!(matches!(
        tab.act(PlayAction::Undo)[..],
        [GameEvent::Change(_)]
    ));
    assert_eq!((tab.board(), moves(&tab)), (board, 2));
    assert_eq!(tab.said(), "Restart undone. You are back at move 2.");
    tab.act(PlayAction::Redo);
    assert_eq!(moves(&tab), 3);
    assert!(matches!(tab.press(8)[..], [GameEvent::Change(_)]));
}

#[test]
fn a_restart_can_be_undone_after_a_stray_press_and_a_reload_but_only_once() {
    let memory = Memory::default();
    let mut tab = follow_link(PAR_ONE, &memory);
    _ = [0, 1].map(|index| tab.press(index));
    tab.apply(Action::Restart);
    tab.press(8);
    let mut tab = follow_link(PAR_ONE, &memory);
    let after_each_undo = [(); 4].map(|()| {
        tab.act(PlayAction::Undo);
        moves(&tab)
    });
    assert_eq!((after_each_undo, can_undo(&tab)), ([0, 2, 1, 0], false));
}

#[test]
fn a_restart_after_a_win_or_by_the_host_is_final() {
    let mut tab = open(PAR_ONE);
    tab.press(0);
    tab.apply(Action::Restart);
    tab.press(4);
    tab.apply(Action::Restart);
    assert!(!can_undo(&tab));

    for restarts in [
        vec![Play::HOST_RESTART],
        vec![Action::Restart, Play::HOST_RESTART],
    ] {
        tab.press(0);
        restarts
            .into_iter()
            .for_each(|restart| _ = tab.apply(restart));
        assert!(!can_undo(&tab) && tab.act(PlayAction::Undo).is_empty());
    }
}

#[test]
fn an_undone_restart_is_no_try_and_no_undo() {
    for (undoes, effort) in [
        (true, "1 try, 0 undos, 0 hints"),
        (false, "2 tries, 0 undos, 0 hints"),
    ] {
        let memory = Memory::default();
        let mut tab = arrive(None, Arrival::ByLink, &memory, 1);
        tab.press(0);
        tab.apply(Action::Restart);
        if undoes {
            tab.act(PlayAction::Undo);
        }
        win_unhelped(&mut tab);
        let first = memory
            .read()
            .saves
            .record("daily=2026-12-25")
            .unwrap()
            .first_win();
        assert_eq!(
            first.unwrap().effort.unwrap().describe().to_string(),
            effort
        );
    }
}

#[test]
fn a_day_whose_restart_can_be_undone_stays_at_midnight() {
    let mut tab = arrive(None, Arrival::ByLink, &Memory::default(), 1);
    tab.press(0);
    tab.apply(Action::Restart);
    tab.act(PlayAction::Tick(noon("2026-12-26")));
    tab.act(PlayAction::Undo);
    assert_eq!(moves(&tab), 1);
}
