use super::{Maker, MakerAction};
use crate::store::game::{Face, Game};
use crate::store::links::PuzzleLink;
use crate::store::testing::Driver;

type Tab = Driver<Game<Maker>>;

fn making(query: &str) -> Tab {
    let mut tab = Driver::showing(Maker::new(&PuzzleLink::parse(query).unwrap()));
    tab.act(MakerAction::Show(Some("https://example.org/".into())));
    tab
}

fn verdict(tab: &Tab) -> String {
    tab.state.screen.verdict().to_string()
}

#[test]
fn presses_from_the_goal_raise_the_par_one_at_a_time_in_any_states() {
    for query in [
        "",
        "rule=kishi",
        "states=5&goal=3",
        "board=101-010&target=101-010",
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
fn a_links_board_is_kept_even_if_it_is_dark_or_unsolvable() {
    for (query, board) in [("goal=on&board=000", "000"), ("board=10", "10")] {
        assert_eq!(making(query).board(), board);
    }
}

#[test]
fn no_address_or_link_opens_the_solver_and_each_has_the_title_and_the_face() {
    let mut tab = making("states=3&board=010-111-010");
    tab.act(MakerAction::SetFace(Face::Arrows));
    tab.act(MakerAction::SetName(" <b>Hi</b> & 🙂".into()));
    let query = "states=3&rule=cross&board=010-111-010&face=arrows&name=%3Cb%3EHi%3C%2Fb%3E%20%26%20%F0%9F%99%82";
    assert_eq!(
        tab.outside.addresses.last().unwrap().0,
        format!("#/make?{query}")
    );
    for action in [MakerAction::Send, MakerAction::CopyLink, MakerAction::Play] {
        tab.act(action);
    }
    let link = format!("https://example.org/#/play?{query}");
    assert_eq!(
        tab.outside.texts,
        [
            format!("Can you solve “<b>Hi</b> & 🙂”?\n{link}"),
            link.clone()
        ]
    );
    assert_eq!(tab.outside.addresses.last().unwrap().0, link);
    let again = making(query);
    assert_eq!(
        (&*again.state.screen.name, again.scene().face),
        ("<b>Hi</b> & 🙂", Face::Arrows)
    );
}

#[test]
fn a_new_title_withdraws_the_link_that_was_copied() {
    let mut tab = making("board=010-111-010");
    tab.act(MakerAction::Send);
    assert!(tab.state.screen.copying.is_some());
    tab.act(MakerAction::SetName("New".into()));
    assert!(tab.state.screen.copying.is_none());
}

#[test]
fn an_unsolvable_or_solved_board_is_refused_with_its_reason_until_it_changes() {
    for (board, reason) in [("10", "cannot be solved"), ("00", "already solved")] {
        for action in [MakerAction::Send, MakerAction::CopyLink, MakerAction::Play] {
            let mut tab = making(&format!("board={board}"));
            tab.act(action);
            let refusal = tab.state.screen.refusal.clone().unwrap();
            assert!(refusal.to_string().contains(reason));
            assert!(tab.outside.texts.is_empty() && tab.outside.addresses.is_empty());
            tab.press(1);
            assert_eq!(tab.state.screen.refusal, None);
        }
    }
}
