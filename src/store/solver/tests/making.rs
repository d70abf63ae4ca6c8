//! Making a puzzle, and sending it.

use super::*;

fn making(query: &str) -> Tab {
    let mut tab = open(query);
    tab.act(SolverAction::Show(Some("https://example.org/".into())));
    enter(&mut tab, Mode::Make);
    tab
}

#[test]
fn presses_from_the_goal_raise_the_par_one_at_a_time_in_any_states() {
    for query in [
        "",
        "rule=kishi",
        "states=5&goal=3",
        "board=000-000&target=101-010",
        "board=10000-00000-00000-00000-00000",
    ] {
        let mut tab = making(query);
        assert!(verdict(&tab).contains("already solved"), "{query}");
        for (par, tile) in [(1, 0), (2, 4)] {
            tab.press(tile);
            assert_eq!(verdict(&tab), format!("Par {par}."), "{query}");
            assert_eq!(tab.scene().presses.total(), 0, "no answer shows");
        }
    }
}

#[test]
fn a_solvable_board_is_kept_and_is_sent_and_played_with_its_title() {
    let mut tab = making("board=010-111-010");
    tab.act(SolverAction::SetName(" <b>Hi</b> & 🙂".into()));
    tab.act(SolverAction::SendPuzzle);
    tab.act(SolverAction::PlayBoard);
    let link = "https://example.org/#/play?rule=cross&board=010-111-010&name=%3Cb%3EHi%3C%2Fb%3E%20%26%20%F0%9F%99%82";
    assert_eq!(
        tab.outside.texts,
        [format!("Can you solve “<b>Hi</b> & 🙂”?\n{link}")]
    );
    assert_eq!(tab.outside.addresses.last().unwrap().0, link);
    assert_eq!(
        open(link.split_once('?').unwrap().1).state.screen.name,
        "<b>Hi</b> & 🙂"
    );
}

#[test]
fn a_new_title_withdraws_the_link_that_was_copied() {
    let mut tab = making("board=010-111-010");
    tab.act(SolverAction::SendPuzzle);
    assert!(tab.state.screen.copying.is_some());
    tab.act(SolverAction::SetName("New".into()));
    assert!(tab.state.screen.copying.is_none());
}

#[test]
fn an_unsolvable_or_solved_board_is_refused_with_its_reason_until_it_changes() {
    for (board, reason) in [("10", "cannot be solved"), ("00", "already solved")] {
        for action in [SolverAction::SendPuzzle, SolverAction::PlayBoard] {
            let mut tab = open(&format!("board={board}"));
            tab.act(SolverAction::Show(Some(String::new())));
            let addresses = tab.outside.addresses.clone();
            tab.act(action);
            assert!(
                tab.state
                    .screen
                    .refusal
                    .as_ref()
                    .unwrap()
                    .to_string()
                    .contains(reason)
            );
            assert!(tab.outside.texts.is_empty() && tab.outside.addresses == addresses);
            tab.press(1);
            assert_eq!(tab.state.screen.refusal, None);
        }
    }
}
