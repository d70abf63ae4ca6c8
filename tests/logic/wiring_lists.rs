//! Wiring that is written as lists of lights.

use lights_out::logic::{AnyAnswer, AnyPuzzle, Parameters, ReadOptions, read_board};

fn puzzle(given: &str, name: &str, lists: &str, board: &str) -> Result<AnyPuzzle, String> {
    let mut given: Parameters = given.parse().unwrap();
    given
        .set_typed(name, lists)
        .map_err(|error| error.to_string())?;
    let reading =
        read_board(board, &ReadOptions::default(), &given).map_err(|error| error.to_string())?;
    Ok(reading.puzzle().clone())
}

#[test]
fn the_reference_puzzles_take_three_presses() {
    for read in [
        puzzle(
            "goal=on",
            "switches",
            "1:1,2,5;2:2,3,6;3:1,4;4:3,4,5;5:2,4",
            "000000",
        ),
        puzzle(
            "states=4&goal=same",
            "wiring",
            "1:1,-2;2:2,-3;3:3,4;4:4,4,1",
            "1203",
        ),
    ] {
        assert!(
            matches!(read.unwrap().solve(), AnyAnswer::Solvable(solution) if solution.total() == 3)
        );
    }
}

#[test]
fn lists_give_the_same_link_however_they_are_typed() {
    for lists in [
        "1:1,2;3:2,2,-3",
        "3: -3 2 2\r\n1: 1, 2\r\n",
        " 1 : 1,2, ; 2: ; 3:2,\u{a0}2,−3;",
        "1:1,2,3,-3;3:2,2,3,3",
    ] {
        for name in ["wiring", "switches"] {
            let link = puzzle("states=3", name, lists, "120").unwrap().to_string();
            assert_eq!(
                link,
                format!("states=3&{name}=110-000-022&board=120"),
                "{lists:?}"
            );
        }
    }
}

#[test]
fn missing_tiles_are_not_counted_and_an_unlisted_tile_does_nothing() {
    let link = puzzle("", "wiring", "2:1,3", "1_\n01").unwrap().to_string();
    assert_eq!(link, "wiring=000-101-000&board=1_-01");
}

#[test]
fn a_bad_list_is_refused_by_its_number() {
    for (name, lists, cause) in [
        ("wiring", "4:1", "no switch 4: they count from 1 to 3"),
        ("switches", "0:1", "no switch 0"),
        (
            "switches",
            "1025:1",
            "no switch 1025: they count from 1 to 1,024",
        ),
        (
            "switches",
            "1:1;2:1,-4",
            "Switch 2 lists light 4, but the lights count from 1 to 3",
        ),
        ("switches", "1:0", "lists light 0"),
        ("switches", "1:1-3", "Switch 1 lists “1-3”"),
        ("switches", "1:1;1:2", "Switch 1 is listed twice"),
        ("switches", "1:1 2:2", "“1:1 2:2” is no list"),
        ("switches", "a:1", "“a:1” is no list"),
    ] {
        let refusal = puzzle("", name, lists, "101").unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(
        puzzle("rule=kishi", "wiring", "1:1", "101")
            .unwrap_err()
            .contains("rule")
    );
}

#[test]
fn a_link_keeps_to_groups_of_digits() {
    assert!("board=101&switches=1:1,2".parse::<AnyPuzzle>().is_err());
}
