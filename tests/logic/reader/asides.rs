//! What stands around a board or among its rows: each is skipped with a note, or asked about.

use super::{all_read_as, each_reads_as, each_says, outcome_with, read_with};

const BOARD: &str = "110-011-100";

#[track_caller]
fn assert_notes(text: &str, lit: Option<&str>, note: &str) {
    let reading = read_with(text, lit, None).unwrap();
    assert_eq!(reading.puzzle().board().to_string(), BOARD, "{text:?}");
    assert!(
        reading.notes().iter().any(|said| said == note),
        "{:?}",
        reading.notes()
    );
}

#[test]
fn comments_are_skipped_even_when_they_hold_a_row() {
    all_read_as(
        BOARD,
        &[
            "[[1,1,0], # first\n [0,1,1],\n [1,0,0]]",
            "[[1,1,0],\n # [1,1,1],\n [0,1,1],\n [1,0,0]]",
            "{{1,1,0}, // row 1\n //{0,0,0},\n {0,1,1}, /* was 1 */\n {1,0,0}}",
            "110\n// 111\n011\n100",
            "110 % first\n011\n100",
            "<!-- 111 -->110\n011\n100",
            "[\"##.\", # first\n \".##\",\n \"#..\"]",
            "110 // 011 // 100",
        ],
    );
    assert_notes(
        "110 # first\n011\n100",
        None,
        "Skipped the comment “# first”.",
    );
    each_says(&[("110\n# 111\n011\n100", "“#” stands before the tiles")]);
}

#[test]
fn time_stamps_are_skipped() {
    all_read_as(
        BOARD,
        &[
            "110\n011\n100\n10:01",
            "[10:01] 110\n[10:01] 011\n[10:11] 100",
            "Maria, today at 10:01\n110\n011\n100",
            "110\n011\n100 1:01 PM",
            "2026-01-10T10:01:00Z 110/011/100",
            "110 10:01\n011 10:01\n100 10:01",
            "110\n9:45\n011\n100 12:45",
        ],
    );
    assert_notes(
        "1:10\n110\n011\n100",
        None,
        "Skipped the time stamp “1:10”.",
    );
}

#[test]
fn a_time_that_could_be_a_row_is_a_question_unless_it_leaves_a_square() {
    let text = "1101\n0010\n1000\n10:01";
    each_says(&[(text, "Which size is a board: 4x4 or 4x3")]);
    assert_eq!(outcome_with(text, None, Some("4x3")), "1101-0010-1000");
    assert_eq!(outcome_with(text, None, Some("4x4")), "1101-0010-1000-1001");
}

#[test]
fn markup_is_skipped() {
    all_read_as(
        BOARD,
        &[
            "$\\begin{bmatrix} 1&1&0 \\\\ 0&1&1 \\\\ 1&0&0 \\end{bmatrix}$",
            "\\left(\\begin{array}{ccc}\n1 & 1 & 0 \\\\ \\hline\n0 & 1 & 1 \\\\\n1 & 0 & 0\n\\end{array}\\right)",
            "<board id=\"10\"><row>110</row><row>011</row><row>100</row></board>",
            "110<br>011<br/>100",
            "<tr><td>1</td><td>1</td><td>0</td></tr>\n<tr><td>0</td><td>1</td><td>1</td></tr>\n<tr><td>1</td><td>0</td><td>0</td></tr>",
        ],
    );
    assert_notes("<map>110,011,100</map>", None, "Skipped the markup.");
}

#[test]
fn any_mark_can_frame_or_part_the_tiles() {
    let framed =
        "==========\n!@@!@@!  !\n==========\n!  !@@!@@!\n==========\n!@@!  !  !\n==========";
    assert_notes(framed, Some("@"), "Read “!” as a separator.");
    assert_notes("1*1*0\n0*1*1\n1*0*0", None, "Read “*” as a separator.");
    each_reads_as(&[("#.#.#\n#.#.#", "10101-10101")]);
}

#[test]
fn decimal_commas_are_read_beside_any_separator() {
    for separator in ["\t", ";", " ", " | "] {
        let text = "1,00 1,00 0,00\n0,00 1,00 1,00\n1,00 0,00 0,00".replace(' ', separator);
        all_read_as(BOARD, &[&text]);
    }
}

#[test]
fn a_count_or_size_above_a_board_is_checked_against_it() {
    all_read_as(
        BOARD,
        &["1\n110\n011\n100", "1\n3 3\n110\n011\n100", "3\n110011100"],
    );
    assert_notes("1\n110\n011\n100", None, "Read “1” as a count or a size.");
    each_reads_as(&[
        ("2x8\n1100001110000001", "11-00-00-11-10-00-00-01"),
        ("3x2\n110001", "110-001"),
    ]);
    each_says(&[
        ("3 2\n110001", "3x2 or 2x3"),
        ("11\n110\n011\n100", "row 1 has 2 tiles"),
    ]);
}

#[test]
fn a_row_with_a_stray_space_is_no_line_of_labels() {
    each_reads_as(&[
        ("0000\n0100\n10 11", "0000-0100-1011"),
        ("11 10\n0000\n0000", "1110-0000-0000"),
    ]);
}

#[test]
fn a_blank_first_row_is_a_row_unless_it_could_be_an_empty_header() {
    let boxed = "+-+-+\n| | |\n+-+-+\n|x| |\n+-+-+\n| |x|\n+-+-+";
    assert_eq!(outcome_with(boxed, Some("x"), None), "00-10-01");
    assert_eq!(
        outcome_with("| | |\n|-|-|\n|x| |\n| |x|", Some("x"), None),
        "10-01"
    );
    let doubtful = "| | | |\n|-|-|-|\n|x| | |\n| |x| |";
    assert!(outcome_with(doubtful, Some("x"), None).contains("3x3 or 3x2"));
}

#[test]
fn a_digit_other_than_one_is_lit_with_a_note() {
    assert_notes("330\n033\n300", None, "Took “3” as lit.");
}
