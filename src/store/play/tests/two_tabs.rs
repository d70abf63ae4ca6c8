//! Two tabs with the same puzzle open.

use super::{Memory, PlayAction, Tab, follow_link, moves, win_unhelped};
use crate::logic::Phase;
use crate::store::GameEvent;

const LEVEL: &str = "level=20";

fn two_tabs() -> (Memory, Tab, Tab) {
    let memory = Memory::default();
    let (one, other) = (follow_link(LEVEL, &memory), follow_link(LEVEL, &memory));
    (memory, one, other)
}

#[test]
fn a_tab_follows_the_other_and_plays_on_from_there() {
    let (memory, mut one, mut other) = two_tabs();
    (0..6).for_each(|tile| _ = one.press(tile));
    other.act(PlayAction::Refresh);
    assert_eq!(
        (other.board(), other.said()),
        (one.board(), "This game changed in another tab.".into())
    );
    other.press(9);
    assert_eq!(moves(&follow_link(LEVEL, &memory)), 7);
}

#[test]
fn a_tab_that_slept_through_the_others_moves_catches_up_at_its_next_tap() {
    let (memory, mut one, mut other) = two_tabs();
    (0..6).for_each(|tile| _ = one.press(tile));
    other.press(9);
    assert_eq!(
        [other.board(), follow_link(LEVEL, &memory).board()],
        [one.board(), one.board()]
    );
}

#[test]
fn a_win_is_followed_without_being_reported_a_second_time() {
    let (memory, mut one, mut other) = two_tabs();
    win_unhelped(&mut one);
    let heard = other.act(PlayAction::Refresh);
    assert!(
        !heard
            .iter()
            .any(|event| matches!(event, GameEvent::Complete(_)))
    );
    other.press(0);
    assert_eq!(
        [
            other.scene().phase,
            follow_link(LEVEL, &memory).scene().phase
        ],
        [Phase::Solved; 2]
    );
}
