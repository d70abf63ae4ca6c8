//! Texts with several boards.

use lights_out::logic::ReadError;

use super::{all_read_as, each_reads_as, each_says, outcome_with, read_all, read_with};

const BOARDS: &str = "110-011-100 000-010-001";

#[test]
fn the_usual_level_files_and_contest_inputs_are_several_boards() {
    all_read_as(
        BOARDS,
        &[
            "110\n011\n100\n\n000\n010\n001",
            "1,1,0\n0,1,1\n1,0,0\n,,\n0,0,0\n0,1,0\n0,0,1",
            "2\n110\n011\n100\n000\n010\n001",
            "2\n\n110\n011\n100\n\n000\n010\n001",
            "2\n3 3\n110\n011\n100\n3 3\n000\n010\n001",
            "3\n110\n011\n100\n3\n000\n010\n001\n0",
            "1\n110\n011\n100\n2\n000\n010\n001",
            "3x3\n110\n011\n100\n000\n010\n001",
            "# Level 1\n##.\n.##\n#..\n# Level 2\n...\n.#.\n..#",
            "Easy\n\n110\n\n011\n\n100\n\nTricky\n\n000\n\n010\n\n001",
            "110\n011\n100\n---\n000\n010\n001",
            "  A B C\n1 1 1 0\n2 0 1 1\n3 1 0 0\n\n  A B C\n1 0 0 0\n2 0 1 0\n3 0 0 1",
            "110/011/100\n000/010/001",
            "110-011-100\n\n000-010-001",
            "First: 110/011/100\nSecond: 000/010/001",
            "<level>110/011/100</level>\n<level>000/010/001</level>",
            "[[[1,1,0],[0,1,1],[1,0,0]],[[0,0,0],[0,1,0],[0,0,1]]]",
            "[{\"name\": \"Easy\", \"rows\": [\"110\", \"011\", \"100\"]},\n{\"name\": \"Hard\", \"rows\": [\"000\", \"010\", \"001\"]}]",
            "110   000\n011   010\n100   001",
            "1,1,0,,0,0,0\n0,1,1,,0,1,0\n1,0,0,,0,0,1",
        ],
    );
}

#[test]
fn boards_may_differ_in_size() {
    each_reads_as(&[
        ("10\n01\n\n110\n011\n100", "10-01 110-011-100"),
        ("2\n2 3\n110\n011\n3 2\n10\n01\n11", "110-011 10-01-11"),
        (
            "Level 1\n110\n011\nLevel 2\n100\n000\n001",
            "110-011 100-000-001",
        ),
    ]);
}

#[test]
fn other_blocks_of_one_width_join() {
    all_read_as(
        "110-011-100-000",
        &[
            "110\n011\n\n100\n000",
            "110\n\n011\n100\n000",
            "110\n\n011\n\n100\n\n000",
        ],
    );
}

#[test]
fn where_one_board_fits_as_well_as_two_it_asks_and_a_size_answers() {
    for (text, one) in [
        ("110 000\n011 010\n100 001", "6x3"),
        ("110 011 100\n000 010 001", "9x2"),
    ] {
        each_says(&[(text, &format!("Which size is a board: {one} or 3x3"))]);
        assert_eq!(outcome_with(text, None, Some("3x3")), BOARDS);
        assert!(read_with(text, None, Some(one)).is_ok());
    }
}

#[test]
fn a_size_cuts_the_text_into_boards_or_joins_it() {
    let column = "110011100000010001".replace("", "\n");
    for text in [
        "110\n011\n100\n000\n010\n001",
        "110011100\n000010001",
        "110011100000010001",
        &column,
    ] {
        assert_eq!(outcome_with(text, None, Some("3x3")), BOARDS, "{text:?}");
    }
    let joined = outcome_with("110\n011\n100\n\n000\n010\n001", None, Some("3x6"));
    assert_eq!(joined, BOARDS.replace(' ', "-"));
}

#[test]
fn the_boards_share_their_symbols_and_keep_their_own_notes() {
    let text = "Easy\nXO\nOO\nDark\nOO\nOO";
    assert_eq!(outcome_with(text, Some("X"), None), "10-00 00-00");
    let readings = read_all(text, Some("X"), None).unwrap();
    assert_eq!(readings[1].notes(), ["Skipped the text “Dark”."]);
}

#[test]
fn a_fault_names_its_board() {
    each_says(&[(
        "110\n011\n100\n\n000\n01\n001",
        "Board 2 cannot be read. The rows differ in length: row 2 has 2 tiles",
    )]);
}

#[test]
fn read_board_refuses_several() {
    let error = read_with("110/011/100\n000/010/001", None, None);
    assert_eq!(error, Err(ReadError::SeveralBoards { boards: 2 }));
}
