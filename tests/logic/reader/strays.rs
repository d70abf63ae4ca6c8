//! One stray separator, caption, comment or time stamp, anywhere in any written
//! form of a board in any number of states, never gives another board.

use fastrand::Rng;
use lights_out::logic::{ReadError, read_puzzles};

use super::properties::pick;
use super::{boards_of, options};

/// What is above the rows, before a row, between tiles, after a row, between
/// rows and below them. `@` is a row's number, and `%` a row of column labels.
const FORMS: &[[&str; 6]] = &[
    ["", "", "", "", "\n", ""],
    ["", "", " ", "", "\n", "\n"],
    ["", "", ",", "", "\r\n", ""],
    ["", "", ";", ";", "\n", ""],
    ["", "", "\t", "", "\n", ""],
    ["", "", " ", "", "\n\n", ""],
    ["", "\"", "\",\"", "\"", "\n", ""],
    ["Level 3\n", "", "", "", "\n", ""],
    ["```\n", "", " ", "", "\n", "\n```"],
    ["", "| ", " | ", " |", "\n", ""],
    ["", "|", "|", "|", "\n", ""],
    ["+------+\n", "|", "", "|", "\n", "\n+------+"],
    ["%\n", "@,", ",", "", "\n", ""],
    ["", "Row @: ", "", "", "\n", ""],
    ["", "Row @: ", " ", "", "\n", ""],
    ["", "@. ", "", "", "\n", ""],
    ["", "> ", "", "", "\n", ""],
    ["", "", "", "", "/", ""],
    ["", "", "", "", " ", ""],
    ["", "", ",", "", ";", ""],
    ["", "", " ", "", " / ", ""],
    ["[", "[", ",", "]", ",", "]"],
    ["board = [\n", "  [", ", ", "]", ",\n", "\n]"],
    ["[", "\"", "", "\"", ", ", "]"],
    ["A = [", "", " ", "", "; ", "];"],
    ["<level>", "", "", "", "/", "</level>"],
    [
        "\\begin{pmatrix}\n",
        "",
        " & ",
        "",
        " \\\\\n",
        "\n\\end{pmatrix}",
    ],
];
/// Forms that are written in digits alone. The last two are runs, which need a square board.
const DIGIT_FORMS: &[[&str; 6]] = &[
    ["", "", "", "", "-", ""],
    [
        "https://example.org/#/play?board=",
        "",
        "",
        "",
        "-",
        "&rule=kishi",
    ],
    ["", "", ",00\t", ",00", "\n", ""],
    ["", "", "", "", "", ""],
    ["", "", ",", "", ",", ""],
];
const SYMBOLS: &[[&str; 2]] = &[
    ["1", "0"],
    ["#", "."],
    ["x", "-"],
    ["X", "O"],
    ["🟨", "⬛"],
    ["on", "off"],
    ["lit", "dark"],
];

const SEPARATORS: &[&str] = &[" ", ",", ";", "\t", "|", "/", ":", "\n"];
const CAPTIONS: &[&str] = &[
    "Level 10",
    "Help",
    "My board:",
    "Puzzle #101",
    "Stuck on this one",
    "(see above)",
    "1 = on, 0 = off",
    "Hi",
];
const COMMENTS: &[&str] = &[
    "# top",
    "// row 1",
    "/* was 0 */",
    "% check this",
    "<!-- 101 -->",
];
const TIMES: &[&str] = &[
    "10:01",
    "1:10",
    "11:11:00",
    "9:45",
    "[10:01]",
    "10:01 PM",
    "2026-01-10",
];

const DIGITS: &[&str] = &["0", "1", "2", "3", "4", "5", "6", "7", "8"];

/// A board in the link notation, a text for it and, with two states, its lit symbol.
fn written_board(rng: &mut Rng, states: usize) -> (String, String, Option<&'static str>) {
    let is_digit_form = rng.u8(..5) == 0;
    let form = pick(rng, if is_digit_form { DIGIT_FORMS } else { FORMS });
    let [above, before, between, after, between_rows, below] = form;
    let [lit, dark] = pick(rng, SYMBOLS);
    let is_in_digits = states > 2 || is_digit_form || between.is_empty() && dark.len() > 1;
    let symbols = if is_in_digits { DIGITS } else { &[dark, lit] };
    let columns = rng.usize(3..=7);
    let rows = if between == between_rows {
        columns
    } else {
        rng.usize(3..=7)
    };
    let lit_share = pick(rng, &[1, 5, 5, 9]);
    let mut tile = || {
        if rng.u8(..10) < lit_share {
            rng.usize(1..states)
        } else {
            0
        }
    };
    let mut board: Vec<Vec<_>> = (0..rows)
        .map(|_| (0..columns).map(|_| tile()).collect())
        .collect();
    // At least two symbols are on the board.
    board[rng.usize(..rows)][..2].copy_from_slice(&[1, 0]);
    let write = |row: &[usize], symbols: &[&str], between: &str| {
        let tiles: Vec<_> = row.iter().map(|&tile| symbols[tile]).collect();
        tiles.join(between)
    };
    let lines: Vec<_> = (1..)
        .zip(&board)
        .map(|(number, row)| {
            before.replace('@', &number.to_string()) + &write(row, symbols, between) + after
        })
        .collect();
    let labels: String = ('A'..)
        .take(columns)
        .flat_map(|label| [',', label])
        .collect();
    let text = above.replace('%', &labels) + &lines.join(between_rows) + below;
    let link: Vec<_> = board.iter().map(|row| write(row, DIGITS, "")).collect();
    (link.join("-"), text, (states == 2).then_some(symbols[1]))
}

/// The text with one stray thing in it.
fn disturb(rng: &mut Rng, text: &str) -> String {
    let anywhere: Vec<_> = (0..=text.len())
        .filter(|&at| text.is_char_boundary(at))
        .collect();
    let ends: Vec<_> = text
        .match_indices(['\r', '\n'])
        .map(|(at, _)| at)
        .chain([text.len()])
        .collect();
    let starts: Vec<_> = text
        .match_indices('\n')
        .map(|(at, _)| at + 1)
        .chain([0])
        .collect();
    let kind = pick(rng, &[SEPARATORS, SEPARATORS, CAPTIONS, COMMENTS, TIMES]);
    let stray = pick(rng, kind);
    let (at, stray) = match rng.u8(..4) {
        _ if kind == SEPARATORS => (pick(rng, &anywhere), stray.to_owned()),
        0 => (pick(rng, &starts), format!("{stray}\n")),
        1 => (pick(rng, &ends), format!("\n{stray}")),
        2 => (pick(rng, &ends), format!(" {stray}")),
        // A comment that runs to the end of the line would take the tiles after it with it.
        _ if stray.starts_with(['#', '%']) || stray.starts_with("//") => {
            (text.len(), format!("\n{stray}"))
        }
        _ if rng.bool() => (pick(rng, &starts), format!("{stray} ")),
        _ => (pick(rng, &anywhere), format!(" {stray} ")),
    };
    [&text[..at], &stray, &text[at..]].concat()
}

/// Whether the stray made the text into the proper way of writing something else. No reader could tell.
fn is_another_proper_text(board: &str, text: &str, got: &str) -> bool {
    let rows: Vec<_> = board.split('-').collect();
    // A blank line or a caption between equal halves parts two boards.
    let (top, bottom) = rows.split_at(rows.len() / 2);
    let is_halved = top.len() == bottom.len() && got == [top.join("-"), bottom.join("-")].join(" ");
    // So does a line end in the middle of one line: its halves are two rows.
    let is_two_rows = text.lines().count() == 2
        && got.replace('-', "") == rows.concat()
        && got.split('-').count() == 2;
    // The row `1001` as `10:01` is a time stamp beside a square.
    let is_time = rows.len() == rows[0].len() + 1
        && got.split('-').count() == rows[0].len()
        && text
            .lines()
            .any(|line| line.len() == rows[0].len() + 1 && line.find(':') == Some(line.len() - 3));
    // The row `###` before a caption is a Markdown heading.
    let is_heading = text
        .lines()
        .any(|line| line.trim_start_matches('#').starts_with(' ') && line.starts_with("###"));
    // `Level 10` among the rows under `Level 3` names a second board.
    let is_second_level = text.starts_with("Level 3\n")
        && text.contains("\nLevel 10\n")
        && got.replace([' ', '-'], "") == rows.concat();
    is_halved || is_two_rows || is_time || is_heading || is_second_level
}

/// `STRAYS=seed,trials` runs it on other texts.
#[test]
fn one_stray_gives_the_same_board_a_question_or_a_refusal() {
    let asked = std::env::var("STRAYS").unwrap_or("5,600".into());
    let (seed, trials) = asked.split_once(',').unwrap();
    let (mut rng, trials) = (
        Rng::with_seed(seed.parse().unwrap()),
        trials.parse::<usize>().unwrap(),
    );
    let mut misread = Vec::new();
    for states in 2..=9 {
        let (mut same, mut asked) = (0, 0);
        // Two states have the most forms.
        let trials = if states == 2 { 4 * trials } else { trials };
        for _ in 0..trials {
            let (board, clean, lit) = written_board(&mut rng, states);
            let given = format!("states={states}").parse().unwrap();
            let read = |text: &str| {
                read_puzzles(text, &options(lit, None), &given).map(|all| boards_of(&all))
            };
            match read(&clean) {
                Ok(got) if got == board => {}
                // A first column of 1, 2, 3 may be labels.
                Err(ReadError::WhichShape { .. }) if states > 2 => asked += 1,
                got => misread.push(format!("{clean:?}\n    gave {got:?}\n    not  {board}")),
            }
            let text = disturb(&mut rng, &clean);
            match read(&text) {
                Ok(got) if got == board => same += 1,
                Ok(got) if !is_another_proper_text(&board, &text, &got) => {
                    misread.push(format!("{text:?}\n    gave {got}\n    not  {board}"))
                }
                _ => {}
            }
        }
        // A reader that refused everything would pass otherwise.
        println!(
            "{states} states: {same} of {trials} read through the stray, and {asked} clean texts asked about"
        );
        assert!(same > trials / 2 && asked <= trials / 100);
    }
    assert!(
        misread.is_empty(),
        "{} misread:\n{}",
        misread.len(),
        misread[..misread.len().min(40)].join("\n")
    );
}
