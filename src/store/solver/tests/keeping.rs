//! What outlasts an edit, a change of step and a reload, and what must not.

use super::*;
use crate::logic::{States, Switch};
use crate::store::draft::Aim;
use crate::store::saves::SavesRequest;
use crate::store::testing::{KEY, tick};

const WIRED: &str = "wiring=1100-0110-0011-0001&board=10-01&target=11-01";

fn reload(tab: &Tab, memory: &Memory) -> Tab {
    let (address, _) = tab.outside.addresses.last().unwrap();
    open_with(
        address.split_once('?').map_or("", |(_, query)| query),
        Arrival::PageLoad,
        memory,
    )
}

#[test]
fn retyping_the_text_changes_nothing_else_and_keeps_the_ticks() {
    let mut tab = open(WIRED);
    tab.act(SolverAction::NextStep);
    let shown = tab.board();
    for typed in [
        "10\n0", "10\n", "10", "1", "", "1", "10", "10\n", "10\n0", "10\n01",
    ] {
        write(&mut tab, typed);
        tab.act(SolverAction::Pause(tab.state.screen.keystrokes));
    }
    assert_eq!((link(&tab), tab.board()), (WIRED.into(), shown));
}

#[test]
fn fewer_lights_levers_or_states_and_then_more_lose_nothing() {
    let query = "states=4&switches=130-021-303&board=123&target=321";
    let states = |count| Edit::Setup(SetupChange::States(States::new(count).unwrap()));
    let mut tab = open(query);
    for change in [
        size(1, 1),
        Edit::Levers(1),
        states(2),
        size(3, 1),
        Edit::Levers(3),
        states(4),
    ] {
        edit(&mut tab, change);
    }
    assert_eq!(link(&tab), query);
}

#[test]
fn a_pasted_board_inherits_only_what_fits_it() {
    let plain = "rule=cross&board=010-111-010";
    for kind in [Kind::Row, Kind::Ring, Kind::Dials, Kind::Levers] {
        let mut tab = open("");
        edit(&mut tab, Edit::Kind(kind));
        paste(&mut tab, "010\n111\n010");
        assert_eq!(
            (link(&tab), step(&tab)),
            (plain.into(), Step::Answer),
            "{kind:?}"
        );
    }
    for (query, text, kept) in [
        (WIRED, "010\n111\n010", plain),
        ("board=00&target=10", "010\n111\n010", plain),
        (
            WIRED,
            "11\n11",
            "wiring=1100-0110-0011-0001&board=11-11&target=11-01",
        ),
        (
            "rule=kishi&wrap=1&board=00-00&target=10-00",
            "010\n111",
            "rule=kishi&board=010-111&wrap=1",
        ),
    ] {
        let mut tab = open(query);
        paste(&mut tab, text);
        assert_eq!(link(&tab), kept);
    }
}

#[test]
fn clearing_the_board_offers_to_clear_everything() {
    let mut tab = open(WIRED);
    choose(&mut tab, "Clear board");
    assert!(tab.said().contains("Clear everything") && link(&tab).starts_with("wiring"));
    choose(&mut tab, "Clear everything");
    assert_eq!((link(&tab), step(&tab)), (link(&open("")), Step::Shape));
}

#[test]
fn ticks_outlast_a_change_of_step_and_a_reload_and_undo_takes_back_the_last() {
    let memory = Memory::default();
    let mut tab = open_with("states=4&goal=same&board=1203", Arrival::PageLoad, &memory);
    tab.act(SolverAction::TickOff(Switch(3)));
    let after_one = tab.board();
    tab.act(SolverAction::TickOff(Switch(1)));
    let after_two = tab.board();
    Step::ALL.into_iter().for_each(|step| go(&mut tab, step));
    let mut tab = reload(&tab, &memory);
    assert_eq!((tab.board(), tab.scene().presses.total()), (after_two, 3));
    tab.act(SolverAction::Undo);
    assert_eq!(tab.board(), after_one);
}

#[test]
fn two_tabs_each_get_their_own_work_back() {
    let memory = Memory::default();
    let mut one = open_with("", Arrival::PageLoad, &memory);
    edit(&mut one, Edit::Kind(Kind::Levers));
    go(&mut one, Step::Presses);
    tap(&mut one, &[0, 2]);
    choose(&mut one, "Next switch");
    let mut other = open_with("", Arrival::PageLoad, &memory);
    assert_eq!(link(&other), link(&one));
    paste(&mut other, "010\n111\n010");
    edit(&mut other, Edit::Aim(Aim::Same));
    for tab in [one, other] {
        let again = reload(&tab, &memory);
        assert_eq!(
            (link(&again), &again.scene().summary),
            (link(&tab), &tab.scene().summary)
        );
    }
}

#[test]
fn a_puzzle_too_large_for_a_link_is_solved_and_outlasts_a_reload() {
    let (ids, memory) = (
        include_str!("../../../../tests/fixtures/flip-ids.txt"),
        Memory::default(),
    );
    let mut tab = open_with("", Arrival::PageLoad, &memory);
    paste(
        &mut tab,
        ids.lines().find(|id| id.starts_with("16x16")).unwrap(),
    );
    assert!(verdict(&tab).starts_with("Solvable") && !tab.state.screen.has_link());
    assert_eq!(tab.outside.addresses.last().unwrap().0, "#/solve");
    assert_eq!(link(&reload(&tab, &memory)), link(&tab));
}

#[test]
fn an_embed_gets_its_work_back_until_its_attributes_change() {
    let memory = Memory::default();
    let embed = |query| open_with(query, Arrival::InEmbed, &memory);
    embed("size=2x1").press(0);
    assert_eq!(
        [embed("size=2x1").board(), embed("size=3x1").board()],
        ["10", "000"]
    );
}

#[test]
fn damaged_work_is_passed_over_a_refusal_is_told_and_an_erase_removes_it() {
    let (memory, key) = (Memory::default(), format!("{KEY}:solver"));
    memory.put(&key, "\t{\"draft\":7}");
    let mut tab = open_with("", Arrival::PageLoad, &memory);
    for is_full in [true, false] {
        memory.set_full(is_full);
        go(&mut tab, Step::Lights);
        assert_eq!(tab.state.screen.is_unsaved(), is_full);
    }
    memory.keeper().carry_out(SavesRequest::Erase, tick());
    assert!(!memory.items().contains_key(&key));
}
