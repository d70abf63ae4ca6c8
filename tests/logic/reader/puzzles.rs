//! Whole puzzles: more states, any link, Flip's game IDs, and lines of lights and buttons.

use fastrand::Rng;
use lights_out::logic::{AnyAnswer, AnyPuzzle, ReadOptions, read_puzzles};

const FLIP: &str = "3x3:d0740b1265d164680f098,8d0";
const BUTTONS: &str = "[#.##.] (0,1) (2,4) (1,2,3) (0,4) (3,4) (1)";

fn read(text: &str, given: &str) -> Result<Vec<AnyPuzzle>, String> {
    let readings = read_puzzles(text, &ReadOptions::default(), &given.parse().unwrap());
    Ok(readings
        .map_err(|error| error.to_string())?
        .iter()
        .map(|reading| reading.puzzle().clone())
        .collect())
}

/// The links with a space between them, or else the message.
fn outcome(text: &str, given: &str) -> String {
    let links = |puzzles: Vec<AnyPuzzle>| {
        puzzles
            .iter()
            .map(AnyPuzzle::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    read(text, given).map_or_else(|message| message, links)
}

fn assert_each_has(given: &str, cases: &[(&str, &str)]) {
    let missed = |&(text, wanted): &(&str, &str)| {
        Some(outcome(text, given))
            .filter(|found| !found.contains(wanted))
            .map(|found| format!("{text:?} gave {found}"))
    };
    assert_eq!(cases.iter().filter_map(missed).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn digits_are_read_in_the_same_forms_as_two_symbols() {
    let forms = [
        "0123\n3010\n2201",
        "4123\n3414\n2241",
        "0,1,2,3\r\n3,0,1,0\r\n2,2,0,1\r\n",
        "0 1 2 3\n3 0 1 0\n2 2 0 1",
        "0123/3010/2201",
        "0123-3010-2201",
        "[[0, 1, 2, 3], [3, 0, 1, 0], [2, 2, 0, 1]]",
        "Level 23\n0123\n3010\n2201 # last",
        "4x3\n0123\n3010\n2201",
        "3 4\n0 1 2 3\n3 0 1 0\n2 2 0 1",
        "Row 1: 0 1 2 3\nRow 2: 3 0 1 0\nRow 3: 2 2 0 1",
        "1. 0123\n2. 3010\n3. 2201",
        "  1 2 3 4\n1 0 1 2 3\n2 3 0 1 0\n3 2 2 0 1",
        ",A,B,C,D\n1,0,1,2,3\n2,3,0,1,0\n3,2,2,0,1",
        "  a b c d\n1 0 1 2 3\n2 3 0 1 0\n3 2 2 0 1",
        "| | A | B | C | D |\n|-|---|---|---|---|\n| 1 | 0 | 1 | 2 | 3 |\n| 2 | 3 | 0 | 1 | 0 |\n| 3 | 2 | 2 | 0 | 1 |",
        "A,B,C,D\n0,1,2,3\n3,0,1,0\n2,2,0,1",
        "  1 2 3 4\nA 0 1 2 3\nB 3 0 1 0\nC 2 2 0 1",
        "row,1,2,3,4\n1,0,1,2,3\n2,3,0,1,0\n3,2,2,0,1",
        "Level 2 of 3\n0 1 2 3\n3 0 1 0\n2 2 0 1",
        "A 0 1 2 3\nB 3 0 1 0\nC 2 2 0 1",
        "+---+---+---+---+\n| 0 | 1 | 2 | 3 |\n+---+---+---+---+\n| 3 | 0 | 1 | 0 |\n| 2 | 2 | 0 | 1 |\n+---+---+---+---+",
        "0.0\t1.0\t2.0\t3.0\n3.0\t0.0\t1.0\t0.0\n2.0\t2.0\t0.0\t1.0",
        "https://example.com/#/solve?states=4&board=0123-3010-2201",
    ];
    let wrong =
        |text: &&str| outcome(text, "states=4") != "states=4&rule=cross&board=0123-3010-2201";
    let faults: Vec<_> = forms
        .into_iter()
        .filter(wrong)
        .map(|text| (text, outcome(text, "states=4")))
        .collect();
    assert_eq!(faults, []);
}

#[test]
fn tiles_that_count_up_are_not_taken_for_labels() {
    assert_each_has(
        "states=4",
        &[
            ("1 2 3\n2 0 0\n3 0 1", "board=123-200-301"),
            ("0 1 2\n1 1 1\n2 2 2", "board=012-111-222"),
            ("1 2 0 3", "board=1203"),
            ("_2_\n333\n_1_", "board=_2_-333-_1_"),
            (
                "012\n120\n333\n\n000\n222\n311",
                "board=012-120-333 states=4&rule=cross&board=000-222-311",
            ),
        ],
    );
}

#[test]
fn a_lone_run_takes_the_shape_that_the_rest_of_the_puzzle_gives_it() {
    assert_each_has(
        "states=3",
        &[
            ("1201", "board=1201"),
            ("12-01", "board=12-01"),
            ("120011222", "board=120-011-222"),
            ("1200112220", "5x2"),
        ],
    );
    assert_each_has("switches=110-011", &[("101", "board=101")]);
    assert_each_has("target=111-101", &[("100001", "board=100-001")]);
    assert_each_has("", &[("1001", "board=10-01"), ("100001", "3x2")]);
}

#[test]
fn a_digit_that_is_no_state_is_refused() {
    assert_each_has(
        "states=3",
        &[
            ("012\n123\n111", "both 0 and 3"),
            ("012\n151\n111", "Row 2, column 2 holds “5”"),
            ("012\n1x1\n111", "Row 2, column 2 holds “x”"),
            ("#.#\n.#.", "Row 1, column 1 holds “#”"),
            (
                "inf,1,2,3\n3,3,1,1\n2,2,1,1",
                "Row 1, column 1 holds “inf”, but with 3 states",
            ),
            (
                "0,1,2\n2,0,1\n2,2,n/a",
                "Row 3, column 3 holds “n/a”, but with 3 states",
            ),
            (",1,2\n2,0,1\n2,2,1", "Row 1, column 1 is empty"),
            ("Top: 0 2 1 2\n2 0 1 0\n2 2 1 1", "“Top: 0 2 1 2”"),
            ("012\n12\n111", "row 2 has 2 tiles"),
            ("?states=3&board=012-123", "The board holds a 3"),
            (
                "?states=3&board=012-120 -201",
                "could be a part of the link",
            ),
            ("?states=4&board=012-120", "which says states=4"),
        ],
    );
    assert_each_has(
        "",
        &[("120\n011\n100", "How many states"), ("1203", "at least 4")],
    );
    assert_each_has(
        "",
        &[(",A,B,C\n1,,1,0\n2,1,0,1\n3,0,1,0\n4,1,1,0", "is empty")],
    );
    for given in ["", "states=9"] {
        assert_each_has(given, &[("091\n120", "the limit is nine")]);
    }
    assert_each_has("states=2", &[("120\n011\n100", "only two states")]);
}

#[test]
fn a_flip_game_id_is_read_bare_or_in_a_link() {
    let [puzzle] = &read(FLIP, "").unwrap()[..] else {
        panic!("it is one puzzle");
    };
    assert!(
        puzzle
            .to_string()
            .starts_with("wiring=110100000-111010000-")
    );
    assert!(puzzle.to_string().ends_with("&board=100-011-010"));
    assert!(matches!(puzzle.solve(), AnyAnswer::Solvable(solution) if solution.total() == 2));
    let body = &FLIP[3..];
    for text in [
        format!("3{body}"),
        format!("3X3R{}", body.to_uppercase()),
        format!("Game ID: {FLIP}\n"),
        format!("https://example.com/puzzles/js/flip.html#{FLIP}"),
        format!(
            "https://example.com/flip.html#{}",
            FLIP.replace(':', "%3A").replace(',', "%2C")
        ),
    ] {
        assert_eq!(outcome(&text, ""), puzzle.to_string(), "{text}");
    }
    // Pressing the first of two tiles flips both, and the second flips only itself.
    assert_eq!(outcome("2x1:d,4", ""), "wiring=11-01&board=01");
}

/// `sgt-flip --generate` wrote these. It makes only puzzles that can be solved.
#[test]
fn the_ids_of_the_real_flip_can_all_be_solved() {
    let text = include_str!("../../fixtures/flip-ids.txt");
    let puzzles = read(text, "").unwrap();
    assert_eq!(puzzles.len(), text.lines().count());
    assert!(
        puzzles
            .iter()
            .all(|puzzle| matches!(puzzle.solve(), AnyAnswer::Solvable(_)))
    );
    // Flip's crosses are ours, which holds the order of the bits and of the sides.
    let crosses = puzzles.last().unwrap();
    let link = crosses.to_string();
    let same_board: AnyPuzzle = link[link.find("board=").unwrap()..].parse().unwrap();
    assert_eq!(same_board.grid().size().to_string(), "7x4");
    assert_eq!(same_board.solve(), crosses.solve());
}

#[test]
fn a_line_of_lights_and_buttons_is_a_target_and_its_switches() {
    let link = "switches=11000-00101-01110-10001-00011-01000&board=00000&target=10110";
    assert_eq!(outcome(BUTTONS, ""), link);
    assert_eq!(
        outcome(&format!("Example\n{BUTTONS} {{3,5}}\n\n{BUTTONS}"), ""),
        format!("{link} {link}")
    );
}

#[test]
fn a_damaged_id_or_line_is_refused_with_its_cause() {
    assert_each_has(
        "",
        &[
            ("5x5c#1234", "Copy the game ID"),
            (
                "https://example.com/flip.html#5x5r#1234",
                "Flip’s own generator",
            ),
            (
                "3x3:d0740b1265d164680f09,8d0",
                "MATRIX has 20 digits, where 3x3 needs 21",
            ),
            ("3x3:d0740b1265d164680f098", "GRID has 0 digits"),
            ("3x3:d0740b1265d164680f098,8g0", "holds “g”"),
            (
                "3x3:d0740b1265d164680f098,8d1",
                "ends in bits that no tile has",
            ),
            ("33x1:d0740b,8", "at most 32 columns"),
            ("[#.] (0,2)", "from 0 to 1"),
            ("[#.] (0,0)", "each of its lights once"),
            ("[#x] (0)", "other than . and #"),
            ("[#.] (0) (1", "“(1” is not a button"),
            ("[#.] (0)\n[#.] (0) 1", "Board 2 cannot be read"),
            (&format!("[{}] (0)", "#".repeat(33)), "at most 32 columns"),
            (
                &format!("[#]{}", " (0)".repeat(1025)),
                "limit of 1,024 switches",
            ),
            (&format!("{BUTTONS}\n101\n010\n111"), "another board"),
            // These only look like one.
            ("1:0,1\n2:1,1\n3:1,0", "board=01-11-10"),
        ],
    );
}

#[test]
fn no_damage_makes_a_parser_panic_or_gives_a_link_that_reads_differently() {
    let samples = [
        FLIP,
        BUTTONS,
        "[.#] (0) (1) {3,4}",
        "Row 1: 0 2 _\nRow 2: 1 1 2\n",
        "  1 2 3\n1 0 2 2\n2 1 1 0",
        "?states=3&pattern=010-121-010&board=12-0_&target=00-1_&wrap=1",
        "?states=3&switches=12-01&board=12&goal=same",
    ];
    let strays: Vec<_> = "0123456789af_-,:#()[]{}&=%x. \n|é💡".chars().collect();
    let (rng, mut accepted) = (&mut Rng::with_seed(10), 0);
    for round in 0..20_000 {
        let mut text: Vec<_> = samples[round % samples.len()].chars().collect();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..text.len());
            let end = text.len().min(at + rng.usize(..2));
            text.splice(
                at..end,
                rng.choice(&strays).copied().filter(|_| rng.u8(..4) > 0),
            );
        }
        let text: String = text.into_iter().collect();
        for puzzle in read(&text, if rng.bool() { "states=3" } else { "" }).unwrap_or_default() {
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle), "{text:?}");
            puzzle.solve();
            accepted += 1;
        }
    }
    assert!((1000..15_000).contains(&accepted), "{accepted} were read");
}
