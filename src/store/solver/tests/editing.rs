//! Entering a puzzle by taps.

use super::*;
use crate::logic::{States, Switch};
use crate::store::GameEvent;
use crate::store::draft::Aim;
use crate::store::{History, Reducer};

#[test]
fn a_new_size_keeps_the_top_left() {
    let mut tab = open("board=1_1-011-110");
    edit(&mut tab, size(2, 4));
    assert_eq!(tab.board(), "1_-01-11-00");
}

#[test]
fn the_address_follows_the_entered_board_and_adds_no_history() {
    let mut tab = open("size=2x1");
    tab.press(0);
    tab.press(1);
    tab.act(SolverAction::NextStep);
    let expected = ["10", "11"].map(|board| {
        (
            format!("#/solve?rule=cross&board={board}"),
            History::Replace,
        )
    });
    assert_eq!(tab.outside.addresses, expected);
}

#[test]
fn clearing_a_clear_board_is_no_change() {
    let mut tab = open("board=11");
    assert!(matches!(
        tab.act(SolverAction::Edit(Edit::ClearLights))[..],
        [GameEvent::Puzzle { .. }, GameEvent::Change(_)]
    ));
    assert_eq!(
        (tab.act(SolverAction::Edit(Edit::ClearLights)), tab.board()),
        (vec![], "00".into())
    );
}

#[test]
fn tiles_are_removed_and_restored_on_the_board_but_one_always_stays() {
    let mut tab = open("board=11");
    enter(&mut tab, Mode::Gaps);
    tap(&mut tab, &[0, 1]);
    assert_eq!(link(&tab), "rule=cross&board=_1");
    tab.press(0);
    assert_eq!(link(&tab), "rule=cross&board=11");
}

#[test]
fn the_goal_follows_the_rule_until_it_is_chosen() {
    let mut tab = open("size=2x1");
    edit(&mut tab, rule("kishi"));
    assert_eq!(link(&tab), "rule=kishi&board=00");
    edit(&mut tab, Edit::Aim(Aim::All(0)));
    edit(&mut tab, rule("tacoyaki"));
    assert_eq!(link(&tab), "rule=tacoyaki&board=00&goal=off");
}

#[test]
fn a_long_search_is_ended_by_an_edit_or_by_its_button() {
    let board = vec!["0".repeat(31); 31].join("-");
    let link = PuzzleLink::parse(&format!("wrap=1&goal=on&board={board}")).unwrap();
    for action in [
        SolverAction::Replace("010\n111\n010".into()),
        SolverAction::CancelSearch,
    ] {
        let mut game = Game::new(SolverScreen::new(&link, Arrival::PageLoad, &|_| None));
        assert!(game.view.scene.search_percent.is_some());
        game.reduce(action.into());
        assert!(game.reduce(SolverAction::Work.into()).is_empty());
        assert_eq!(game.view.scene.search_percent, None);
    }
}

#[test]
fn a_link_opens_at_the_first_step_that_it_leaves_open() {
    let steps = ["", "size=3x3", "board=00"].map(|query| step(&open(query)));
    assert_eq!(steps, [Step::Shape, Step::Lights, Step::Answer]);
}

#[test]
fn a_half_entered_board_is_not_scolded() {
    let mut tab = open("size=5x5");
    for tile in [1, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 18, 22] {
        tab.press(tile);
        assert!(!tab.said().contains("unsolvable"));
        assert!(tab.scene().proof.is_empty() && tab.scene().presses.total() == 0);
    }
}

#[test]
fn a_ring_of_eight_takes_one_tap_and_then_its_lights() {
    let mut tab = open("");
    edit(&mut tab, Edit::Kind(Kind::Ring));
    go(&mut tab, Step::Lights);
    tap(&mut tab, &[0, 2, 3, 5]);
    assert_eq!(link(&tab), "rule=cross&board=10110100&goal=on&wrap=1");
    assert_eq!(verdict(&tab), "Solvable in 4 presses, proven shortest.");
}

#[test]
fn four_dials_take_one_tap_and_then_their_turns() {
    let mut tab = open("");
    edit(&mut tab, Edit::Kind(Kind::Dials));
    go(&mut tab, Step::Lights);
    tap(&mut tab, &[0, 1, 1, 3, 3, 3]);
    assert_eq!(link(&tab), "states=4&rule=cross&board=1203&goal=same");
    assert_eq!(verdict(&tab), "Solvable in 8 presses, proven shortest.");
}

#[test]
fn levers_are_taught_by_choosing_each_and_tapping_its_lamps() {
    let mut tab = open("");
    edit(&mut tab, Edit::Kind(Kind::Levers));
    go(&mut tab, Step::Presses);
    for (lever, lamps) in [[0, 1, 4], [1, 2, 5]].iter().enumerate() {
        tab.pull(lever);
        tap(&mut tab, lamps);
    }
    edit(&mut tab, Edit::Levers(3));
    assert_eq!(
        link(&tab),
        "switches=110010-011001-000000&board=000000&goal=on"
    );
}

#[test]
fn a_goal_is_drawn_and_a_uniform_one_is_no_picture() {
    let mut tab = open("size=2x1");
    edit(&mut tab, Edit::Aim(Aim::Picture));
    tab.press(0);
    assert_eq!(link(&tab), "rule=cross&board=00&target=10");
    tab.press(1);
    assert_eq!(link(&tab), "rule=cross&board=00&goal=on");
}

#[test]
fn any_edits_give_a_link_that_reads_back_and_undo_retraces_them() {
    let mut random = fastrand::Rng::with_seed(12);
    for _ in 0..150 {
        let mut tab = open("size=3x3");
        let mut links = vec![link(&tab)];
        for _ in 0..30 {
            let modes = [
                Mode::Copy,
                Mode::Gaps,
                Mode::Goal,
                Mode::Follow,
                Mode::Shape,
                Mode::Teach(1),
                Mode::Pattern(7),
            ];
            let states = States::new(random.u8(2..6)).unwrap();
            match random.u8(..19) {
                0 => edit(&mut tab, Edit::Kind(random.choice(Kind::ALL).unwrap())),
                1 => edit(&mut tab, size(random.usize(1..5), random.usize(1..4))),
                2 => edit(&mut tab, Edit::Setup(SetupChange::States(states))),
                3 => edit(&mut tab, Edit::Setup(SetupChange::Wrap(random.bool()))),
                4 => edit(&mut tab, rule(random.choice(["hex", "lines"]).unwrap())),
                5 => edit(
                    &mut tab,
                    random.choice([Edit::ClearLights, Edit::Levers(2)]).unwrap(),
                ),
                6 => paste(
                    &mut tab,
                    random.choice(["10\n01", "012\n210", "1\n11"]).unwrap(),
                ),
                7 | 8 => enter(&mut tab, random.choice(modes).unwrap()),
                9 => _ = tab.pull(random.usize(..5)),
                10 => _ = tab.act(SolverAction::TickOff(Switch(random.usize(..5)))),
                11 => {
                    _ = tab.act(SolverAction::Teach(
                        random.choice([Way::Taught, Way::Pattern]).unwrap(),
                    ))
                }
                12 => _ = tab.act(SolverAction::NextSwitch),
                13 => edit(
                    &mut tab,
                    Edit::Aim(random.choice([Aim::Picture, Aim::All(3)]).unwrap()),
                ),
                14 => edit(&mut tab, Edit::Backwards(random.bool())),
                15 => {
                    _ = tab.act(SolverAction::WriteWiring(
                        random.choice(["1:1,-2", "2:9", ""]).unwrap().into(),
                    ))
                }
                _ => _ = tab.press(random.usize(..12)),
            }
            tab.act(SolverAction::Pause(tab.state.screen.keystrokes));
            assert_eq!(link(&open(&link(&tab))), link(&tab));
            links.push(link(&tab));
        }
        let mut undone = vec![link(&tab)];
        while !tab.act(SolverAction::Undo).is_empty() {
            undone.insert(0, link(&tab));
        }
        links.dedup();
        undone.dedup();
        assert_eq!(links, undone);
    }
}
