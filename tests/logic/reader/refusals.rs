//! Questions, and mistakes that must never pass for another board.

use lights_out::logic::{ReadError, ReadOptions};

use super::{each_says, outcome, outcome_with, read_with};

#[test]
fn with_no_dark_symbol_it_asks_which_is_lit_and_takes_the_answer() {
    let cases = [
        ("X O\nO O", ["X", "O"]),
        ("12\n22", ["1", "2"]),
        ("A B\nB B", ["A", "B"]),
        ("1 -1\n-1 -1", ["1", "-1"]),
        ("0.\n..", ["0", "."]),
        ("._\n__", [".", "_"]),
        ("■□\n□□", ["■", "□"]),
        ("Oo\noo", ["O", "o"]),
        ("Y N\nn n", ["Y", "N"]),
        ("yes no\nno no", ["yes", "no"]),
        ("up down\ndown down", ["up", "down"]),
        ("red blue blue blue", ["red", "blue"]),
        (":sun::moon:\n:moon::moon:", ["sun", "moon"]),
        ("[x][ ]\n[ ][ ]", ["x", "□"]),
        ("| x | |\n| | |", ["x", "blank"]),
        ("x,\n,", ["x", "blank"]),
        ("| x |   |\n|   |   |", ["x", "blank"]),
    ];
    for (text, symbols) in cases {
        let question = ReadError::WhichLit {
            symbols: symbols.map(String::from).into(),
        };
        assert_eq!(read_with(text, None, None), Err(question), "{text:?}");
        assert_eq!(
            outcome_with(text, Some(symbols[0]), None),
            "10-00",
            "{text:?}"
        );
        assert_eq!(
            outcome_with(text, Some(symbols[1]), None),
            "01-11",
            "{text:?}"
        );
    }
}

#[test]
fn a_named_symbol_overrides_what_is_assumed_and_must_be_on_the_board() {
    assert_eq!(outcome_with("10\n00", Some("0"), None), "01-11");
    assert_eq!(
        outcome_with("⬜⬛\n⬛⬛", Some(" ⬛\u{fe0f} "), None),
        "01-11"
    );
    assert_eq!(
        outcome_with("XO\nOO", Some("0"), None),
        "The lit symbol “0” is not on the board, which has “X” and “O”."
    );
    assert!(outcome_with("11\n11", Some("l"), None).contains("not on the board"));
}

#[test]
fn a_lone_symbol_is_dark_when_another_is_named() {
    assert_eq!(outcome("XX\nXX"), "Every tile is “X”. Is that lit or dark?");
    assert_eq!(outcome_with("XX\nXX", Some("x"), None), "11-11");
    assert_eq!(outcome_with("XX\nXX", Some("O"), None), "00-00");
    assert_eq!(outcome_with("00\n00", Some("1"), None), "00-00");
}

#[test]
fn a_run_that_is_no_square_asks_for_its_size() {
    each_says(&[
        ("101100", "6 tiles: 6x1, 3x2, 2x3 or 1x6"),
        ("1 0 1", "3x1 or 1x3"),
        ("1111-1111", "4x2 or 3x3"),
    ]);
    assert_eq!(outcome_with("1111-1111", None, Some("4x2")), "1111-1111");
    assert_eq!(outcome_with("1111-1111", None, Some("3x3")), "111-101-111");
}

#[test]
fn a_size_that_contradicts_the_text_is_refused() {
    assert_eq!(
        outcome_with("101\n100", None, Some("2x3")),
        "The size is set to 2x3, but the text has 2 rows of 3 tiles."
    );
    assert!(outcome_with("10110", None, Some("2x2")).contains("1 row of 5 tiles"));
}

#[test]
fn a_ragged_row_is_named_wherever_it_is() {
    each_says(&[
        (
            "1101\n001\n1000",
            "row 2 has 3 tiles where the others have 4",
        ),
        ("1\n0010\n1000", "row 1 has 1 tile where the others have 4"),
        ("Level 3\n1101\n0010\n10000", "row 3 has 5 tiles"),
        ("---\nx--x\n-xx-", "row 1 has 3 tiles"),
        ("x--x\n-xx-\n-----", "row 3 has 5 tiles"),
        ("0 1\n0 1 1\n1 0 1", "row 1 has 2 tiles"),
        ("1101-001-1000", "row 2 has 3 tiles"),
        ("[[1,1,0],[0,1],[1,0,0]]", "row 2 has 2 tiles"),
    ]);
}

#[test]
fn a_mistyped_row_is_never_dropped_as_a_title_border_or_label() {
    each_says(&[
        (
            "11x1\n0010\n1000",
            "Row 1, column 3 holds “x”, which is not a tile",
        ),
        (
            "1101\n0010\n1OOO",
            "Row 3, column 2 holds the letter “O”, which looks like the digit 0",
        ),
        ("llOl\n0010\n1000", "Row 1, column 1 holds the letter “l”"),
        (
            "xx.x\n0010\n1000",
            "Row 1, “xx.x”, has none of the board’s symbols",
        ),
        ("11abc\n00100\n10001", "Row 1, column 3 holds “a”"),
        ("1101 (top row)\n0010\n1000", "could be row 1 or other text"),
        (
            "1101 is the top\n0010\n1000",
            "could be row 1 or other text",
        ),
        ("----\n0110\n1001", "Row 1, “----”, has none"),
        ("0110\n----\n1001", "“----” stands between two rows"),
        ("Board: 1101\n0010\n1000", "“Board: 1101” could be row 1"),
        (
            "#DIV/0!;1;0\n0;1;0\n1;0;1",
            "Row 1, column 1 holds “#DIV/0!”",
        ),
        ("#0110\n0010\n1000", "Row 1, column 1 holds “#”"),
        ("inf;1;0\n0;1;0\n1;0;1", "Row 1, column 1 holds “inf”"),
        (
            "0;1;0\n1;0;1\n1;#DIV/0!;0",
            "Row 3, column 2 holds “#DIV/0!”",
        ),
        ("1what?0\n010\n101", "“1what?0” could be row 1"),
        ("on off on\n010\n101", "Row 1, “on off on”, has none"),
        ("0 1 2\n0 1 0\n1 0 1", "Row 1, column 3 holds “2”"),
        ("0 1 1\n1 0 0\n2 1 0", "Row 3, column 1 holds “2”"),
        (
            "on of on\noff on off\non on off",
            "Row 1, column 2 holds “of”",
        ),
        (
            "onoff on\noff on off\non on off",
            "In row 1, “onoff” is several tiles",
        ),
        ("1,,0\n0,1,0\n1,1,1", "Row 1, column 2 is empty"),
        ("101\n101\n1x1", "Row 3, column 2 holds “x”"),
        ("012\n120\n201", "a light has only two states"),
        ("0110\nnext\n1001", "“next” stands between two rows"),
        (
            "4x4\n0110\n1001\n1111",
            "“4x4” gives a size that the rows under it do not have",
        ),
        ("Can you help me with this?", "No line looks like a row"),
        ("Hello there\nhow are you", "No line looks like a row"),
        ("#  \n # \n  #", "Spaces seem to stand for tiles"),
    ]);
}

#[test]
fn bars_around_empty_cells_are_not_tiles() {
    assert_eq!(outcome_with("|x| |\n| |x|", Some("x"), None), "10-01");
}

#[test]
fn text_with_no_tiles_is_called_empty() {
    for text in [
        "",
        " \n\t\r\n",
        "\u{feff}",
        ";;;\n;;;",
        "[]",
        "[[], []]",
        "```\n```",
    ] {
        assert_eq!(
            read_with(text, None, None),
            Err(ReadError::Empty),
            "{text:?}"
        );
    }
}

#[test]
fn the_limits_are_named() {
    let board = |columns: usize, rows: usize| ("1".repeat(columns) + "\n").repeat(rows);
    assert!(read_with(&board(32, 32), None, None).is_ok());
    each_says(&[
        (
            &board(33, 2),
            "33 tiles in a row. A board has at most 32 columns",
        ),
        (
            &board(2, 33),
            "33 rows. A board has at most 32 columns and 32 rows",
        ),
        (&board(1, 30_000), "30000 rows. A board has at most"),
        (&board(33, 1), "at most 32 columns"),
        (&board(33 * 33, 1), "at most 32 columns"),
    ]);
    let longest = "1".to_owned() + &" ".repeat(ReadOptions::MAX_BYTES - 1);
    assert_eq!(outcome(&longest), "1");
    assert_eq!(
        outcome(&(longest + " ")),
        "The text is longer than the limit of 64 KB."
    );
}

#[test]
fn a_message_quotes_no_control_characters() {
    assert!(outcome("10\n0\x1b").contains("“\u{fffd}”"));
}
