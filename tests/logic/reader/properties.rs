//! Seeded random boards, written in random styles and then damaged.

use std::time::Instant;

use fastrand::Rng;
use lights_out::logic::{Picture, ReadOptions};

use super::{outcome, outcome_with, read_with};

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Rows of `0`, `1` and perhaps `_`. Small and lopsided boards are the hard ones, so most are.
fn random_rows(rng: &mut Rng, least: usize, tiles: &[u8]) -> Vec<String> {
    let most = pick(rng, &[3, 3, 6, 12, 32]);
    let (columns, rows) = (rng.usize(least..=most), rng.usize(least..=most));
    let (usual, sameness) = (pick(rng, tiles), rng.u8(..10));
    let mut tile = || {
        char::from(if rng.u8(..10) < sameness {
            usual
        } else {
            pick(rng, tiles)
        })
    };
    (0..rows)
        .map(|_| (0..columns).map(|_| tile()).collect())
        .collect()
}

/// The rows as someone might paste them, and the symbol that is lit.
fn restyle(rng: &mut Rng, rows: &[String]) -> (String, &'static str) {
    let symbols = [
        ("1", "0"),
        ("#", "."),
        ("x", "-"),
        ("X", "O"),
        ("🟨", "⬛"),
        ("On", "off"),
        ("lit", "dark"),
    ];
    let (lit, dark) = pick(rng, &symbols);
    let separators = ["", " ", ",", ", ", ";", "\t", " | "];
    let separator = pick(rng, &separators[usize::from(dark.len() > 1)..]);
    let labelled = !separator.is_empty() && rng.u8(..3) == 0;
    let mut lines = vec![pick(rng, &["", "", "Level 3", "My puzzle:", "```"]).to_owned()];
    if labelled {
        let letters = (1..=rows[0].len()).map(|column| format!("{separator}C{column}"));
        lines.push(letters.collect());
    }
    for (index, row) in rows.iter().enumerate() {
        let label = labelled.then(|| (index + 1).to_string());
        let tiles = row.chars().map(|tile| if tile == '1' { lit } else { dark });
        let cells: Vec<_> = label.as_deref().into_iter().chain(tiles).collect();
        lines.push(cells.join(separator));
    }
    (lines.join(pick(rng, &["\n", "\r\n", "\r", "\n\n"])), lit)
}

#[test]
fn every_drawn_picture_reads_back() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let Ok(picture) = random_rows(&mut rng, 1, b"01_")
            .join("-")
            .parse::<Picture>()
        else {
            continue;
        };
        let (text, size, link) = (
            picture.draw('\n'),
            picture.grid().size(),
            picture.to_string(),
        );
        assert_eq!(outcome_with(&text, None, Some(&size.to_string())), link);
        assert_eq!(
            outcome_with(&text, Some("1"), Some(&size.to_string())),
            link
        );
        if size.rows() > 1 {
            assert_eq!(outcome(&text), link);
            assert_eq!(outcome(&format!("#/solve?board={link}")), link);
        }
    }
}

#[test]
fn a_board_reads_the_same_in_any_style() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let rows = random_rows(&mut rng, 3, b"01");
        let (text, lit) = restyle(&mut rng, &rows);
        assert_eq!(
            outcome_with(&text, Some(lit), None),
            rows.join("-"),
            "\n{text}"
        );
    }
}

#[test]
fn one_slip_in_any_row_is_reported() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..3000 {
        let mut rows = random_rows(&mut rng, 3, b"01");
        rows[1].replace_range(..2, "01");
        let row = pick(&mut rng, &[0, 2, rows.len() - 1]);
        let column = rng.usize(..rows[row].len());
        let slip = pick(
            &mut rng,
            &[
                "", "00", "11", "2", "l", "O", "x", "?", "#REF!", "ab", "abcd",
            ],
        );
        rows[row].replace_range(column..=column, if slip.is_empty() { "" } else { "@" });
        let separator = pick(&mut rng, &["", " ", ",", "|"]);
        let dark = pick(&mut rng, &["0", ".", "-"]);
        let space = |row: &String| {
            row.chars()
                .map(String::from)
                .collect::<Vec<_>>()
                .join(separator)
        };
        let text = rows
            .iter()
            .map(space)
            .collect::<Vec<_>>()
            .join("\n")
            .replace('@', slip)
            .replace('0', dark);
        let reading = read_with(&text, Some("1"), None);
        assert!(reading.is_err(), "{reading:?}\n{text}");
    }
}

#[test]
fn damaged_text_gives_a_board_or_a_sentence() {
    let scraps: Vec<_> = "01_-+|,;:/\\[](){}\"`#&=.x2A \t\n\r\0é─│⬛\u{200d}\u{fe0f}"
        .chars()
        .collect();
    let mut rng = Rng::with_seed(4);
    for _ in 0..5000 {
        let rows = random_rows(&mut rng, 1, b"01");
        let mut text: Vec<_> = restyle(&mut rng, &rows)
            .0
            .chars()
            .take(rng.usize(..200))
            .collect();
        for _ in 0..rng.usize(1..8) {
            text.insert(rng.usize(..=text.len()), pick(&mut rng, &scraps));
        }
        let text = String::from_iter(text);
        match read_with(&text, None, None) {
            Ok(reading) => {
                assert!(
                    !reading.puzzle().board().grid().tiles().is_empty(),
                    "{text:?}"
                );
                assert!((1..=2).contains(&reading.symbols().len()), "{text:?}");
            }
            Err(error) => assert!(error.to_string().ends_with(['.', '?']), "{text:?}"),
        }
    }
}

#[test]
fn the_longest_odd_texts_are_read_quickly() {
    let scraps = [
        "1",
        "1\n",
        "1 ",
        "10/",
        "[",
        "[1]",
        "[[1,0],",
        "(a ",
        "a\n",
        "ab cd\n",
        "# a",
        "// top\n",
        "<a>",
        "</",
        "/* ",
        "\\begin{",
        "10:01\n",
        "10:01 ",
        "-\n",
        "|-|\n",
        "2\n",
        "101\n010\n111\n\n",
        "Level 1\n10\n01\n",
        "?board=1 ",
        "&a",
        "%25",
        " \n",
        ",",
    ];
    for scrap in scraps {
        let text = scrap.repeat(ReadOptions::MAX_BYTES / scrap.len());
        let start = Instant::now();
        assert!(!outcome(&text).is_empty());
        // Each takes milliseconds. Work that grew with the square of the length would take far longer.
        assert!(start.elapsed().as_secs() < 3, "{scrap:?}");
    }
}
