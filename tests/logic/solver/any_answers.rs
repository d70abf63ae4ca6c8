//! Puzzles whose answers are known from elsewhere, and the rules of their links.

use lights_out::logic::{AnyAnswer, AnyPuzzle};

use crate::oracle::Shape;
use crate::oracle::any::Machine;

const LEVERS: &str = "board=000000&switches=110010-011001-100100-001110-010100";
const MERLIN: &str =
    "110110000-111000000-011011000-100100100-010111010-001001001-000110110-000000111-000011011";

fn puzzle(link: &str) -> AnyPuzzle {
    link.parse()
        .unwrap_or_else(|error| panic!("{link}: {error}"))
}

/// These were computed by breadth-first search, by enumerating every solution, or by OR-Tools CP-SAT.
#[test]
fn the_reference_puzzles_take_their_known_fewest_presses() {
    for (link, fewest) in [
        ("states=4&goal=same&board=1203", Some(8)),
        ("wrap=1&goal=on&board=10110100", Some(4)),
        ("rule=lines&board=0010-0000-1100-0001", Some(8)),
        ("pattern=010-101-010&board=1101-0101-1101-0110", Some(5)),
        (&format!("{LEVERS}&goal=on"), Some(3)),
        (&format!("{LEVERS}&target=101101"), None),
        ("states=6&board=233&switches=530-033-503", Some(2)),
        ("states=6&board=203&switches=530-033-503", None),
        ("states=6&board=11&switches=22-33", Some(2)),
        ("states=3&board=11011-01120-02212-12120-11022", Some(15)),
        ("states=3&board=1000-0000-0000-0000", None),
        ("states=4&board=2001-1321-2012-0331", Some(18)),
        ("states=6&board=54314-03452-02330-04354-02512", Some(40)),
        ("states=9&board=38100-70342-30833-46833-48252", Some(76)),
        (
            "states=4&rule=block&board=01132-03201-21312-00133-02020",
            Some(18),
        ),
        (
            "states=6&rule=hex&board=___5041-__00320-_451002-5343340-135510_-35012__-0515___",
            Some(55),
        ),
        (
            &format!("board=100-000-001&target=111-101-111&wiring={MERLIN}"),
            Some(2),
        ),
    ] {
        let found = match puzzle(link).solve() {
            AnyAnswer::Solvable(solution) => Some((solution.total(), solution.is_proven())),
            AnyAnswer::Unsolvable(_) => None,
        };
        assert_eq!(found, fewest.map(|fewest| (fewest, true)), "{link}");
    }
}

#[test]
fn a_large_board_is_solved_in_slices_whose_progress_never_falls() {
    // This one has 4⁶³ solutions, and a few presses made it.
    let machine = Machine::of_rule(&Shape::square("block", 32, false), 4);
    let presses: Vec<_> = (0..1024).map(|cell| u8::from(cell % 97 == 5) * 3).collect();
    let start = machine.play(&[0; 1024], &presses);
    let rows: Vec<String> = start
        .chunks(32)
        .map(|row| row.iter().map(u8::to_string).collect())
        .collect();
    let mut search = puzzle(&format!("states=4&rule=block&board={}", rows.join("-"))).search();
    let mut progress = vec![search.progress()];
    let answer = loop {
        let answer = search.advance();
        progress.push(search.progress());
        if let Some(answer) = answer {
            break answer;
        }
    };
    assert!(progress.len() > 20 && progress.is_sorted() && progress.ends_with(&[100]));
    let AnyAnswer::Solvable(solution) = answer else {
        panic!("presses made this board");
    };
    assert_eq!(machine.play(&start, solution.presses()), [0; 1024]);
    assert!(solution.total() <= 11, "{} presses", solution.total());
}

#[test]
fn each_puzzle_has_one_link() {
    for (given, canonical) in [
        (
            "board=01&states=2&goal=0&wrap=0&size=2x1&utm=x",
            "rule=cross&board=01",
        ),
        (
            "wrap&goal=OFF&rule=Kishi&board=01",
            "rule=kishi&board=01&goal=off&wrap=1",
        ),
        (
            "goal=1&rule=HEX&board=2_&states=3",
            "states=3&rule=hex&board=2_&goal=on",
        ),
        (
            "target=1%2D0&amp;board=0-0&switches=10",
            "switches=10&board=0-0&target=1-0",
        ),
    ] {
        assert_eq!(puzzle(given).to_string(), canonical);
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (link, cause) in [
        ("states=1&board=0", "from 2 to 9"),
        ("states=3", "has no board"),
        (
            "board=012",
            "The board holds a 2, but with 2 states the highest digit is 1",
        ),
        ("states=3&board=0&pattern=3", "The pattern holds a 3"),
        ("states=3&board=0&goal=3", "The goal holds a 3"),
        ("board=0&target=2", "The target holds a 2"),
        ("board=0x", "row 1 holds “x”"),
        (
            "board=0&rule=hex&wiring=1",
            "The rule and the wiring cannot go together",
        ),
        (
            "board=0&goal=on&target=1",
            "The goal and the target cannot go together",
        ),
        ("board=0&states=3&states=4", "given twice"),
        ("board=0&pattern=11", "odd number"),
        ("board=0&pattern=11111111111", "limit of 9"),
        ("board=0&pattern=111-1-111", "row 2 has 1 tile"),
        ("board=00&wiring=11", "1 group, but the board has 2 tiles"),
        ("board=0_&switches=11", "2 digits, but the board has 1 tile"),
        ("board=00&switches=11-1", "group 2 has 1 digit"),
        ("board=00&switches=11-", "group 2 has no digits"),
        ("board=00&switches=1a", "group 1 holds “a”"),
        ("board=00&target=0_", "same shape"),
        ("board=00&size=1x2", "the size says 1x2"),
        (&format!("board={}", "0".repeat(33)), "from 1 to 32 columns"),
        (
            &format!("board=0&switches=1{}", "-1".repeat(1024)),
            "limit of 1,024 switches",
        ),
        (
            &format!("board=0&x={}", "0".repeat(65536)),
            "limit of 64 KB",
        ),
    ] {
        let message = link.parse::<AnyPuzzle>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(
        format!("board=0&switches=1{}", "-1".repeat(1023))
            .parse::<AnyPuzzle>()
            .is_ok()
    );
}

#[test]
fn a_board_with_too_many_solutions_to_try_still_gets_a_short_one() {
    let board = "5435005000-0550055500-0000005000-0000000000-0000000000-0000000000-0000000000-0000000000-0050000000-0445000000";
    for goal in ["off", "same"] {
        let answer = puzzle(&format!("states=6&wrap=1&goal={goal}&board={board}")).solve();
        assert!(
            matches!(answer, AnyAnswer::Solvable(solution) if solution.total() == 4),
            "{goal}"
        );
    }
}
