//! Levels and dailies must never change under a player. If a test here fails,
//! mend the code and leave the expected value alone.
//!
//! These pin boards and pars. Which shortest solution comes with a board is free.

use lights_out::logic::{Generated, Picture, Rule};

use super::levels::{back_from, daily};
use super::support::{RULES, board, combinations, level, par, setup, shape};
use crate::oracle::Shape;

/// The lights that differ from the goal, as a link would write them.
fn draw(generated: &Generated) -> String {
    Picture::from_lit(generated.puzzle.grid(), &board(generated)).to_string()
}

/// The 64-bit FNV-1a hash of all the text.
fn checksum(boards: impl IntoIterator<Item = String>) -> u64 {
    let bytes = boards.into_iter().flat_map(String::into_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn draw_levels(shape: &Shape, levels: impl IntoIterator<Item = u32>) -> Vec<String> {
    let setup = setup(shape);
    let drawn = levels.into_iter().map(|n| draw(&level(&setup, n)));
    drawn.collect()
}

#[test]
fn sample_levels_never_change() {
    for (rule, number, expected_par, expected) in [
        (Rule::Cross, 1, 1, "00000-00001-00011-00001-00000"),
        (Rule::Cross, 12, 5, "11011-10001-10001-10011-01101"),
        (Rule::Cross, 36, 13, "10100-00001-11100-01100-00101"),
        (Rule::Cross, 1000, 13, "01011-00011-11111-00110-00001"),
        (Rule::Tacoyaki, 1, 1, "0000-1000-0101-0010"),
        (Rule::Tacoyaki, 12, 3, "1100-1100-0011-0011"),
        (Rule::Tacoyaki, 36, 6, "0101-1111-0101-1010"),
        (Rule::Tacoyaki, 1000, 6, "1010-0001-0101-0001"),
        (Rule::Kishi, 1, 1, "0001-0100-0010-0000"),
        (Rule::Kishi, 12, 4, "1000-1100-0011-0001"),
        (Rule::Kishi, 36, 10, "0011-0011-1101-1000"),
        (Rule::Kishi, 1000, 10, "0011-0111-1010-0100"),
    ] {
        let side = rule.usual_size().columns();
        let setup = setup(&shape(rule, side, side, false));
        let generated = level(&setup, number);
        assert_eq!(draw(&generated), expected, "{rule:?} {number}");
        assert_eq!(par(&generated), expected_par);
    }
}

#[test]
fn the_first_500_levels_of_the_usual_sizes_never_change() {
    let boards = RULES.iter().flat_map(|&rule| {
        let side = rule.usual_size().columns();
        draw_levels(&shape(rule, side, side, false), 1..=500)
    });
    assert_eq!(checksum(boards), 0xb1bd_6b49_f30f_a815);
}

#[test]
fn levels_at_the_pickers_sizes_never_change() {
    let shapes = combinations();
    let levels = [1, 12, 36, u32::MAX];
    let boards = shapes.iter().flat_map(|shape| draw_levels(shape, levels));
    assert_eq!(checksum(boards), 0x29a2_9464_8657_1816);
}

#[test]
fn levels_on_large_wrapped_and_holed_boards_never_change() {
    let holed = |shape: Shape| Shape {
        missing: (0..shape.columns * shape.rows).step_by(7).collect(),
        ..shape
    };
    let shapes = [
        shape(Rule::Cross, 1, 1, false),
        shape(Rule::Cross, 32, 1, true),
        shape(Rule::Cross, 19, 19, false),
        shape(Rule::Cross, 30, 30, false),
        shape(Rule::Cross, 31, 31, true),
        shape(Rule::Tacoyaki, 16, 16, false),
        shape(Rule::Tacoyaki, 32, 32, false),
        shape(Rule::Tacoyaki, 32, 32, true),
        shape(Rule::Kishi, 32, 20, true),
        holed(shape(Rule::Cross, 12, 10, true)),
        holed(shape(Rule::Tacoyaki, 15, 15, false)),
        holed(shape(Rule::Kishi, 5, 6, false)),
    ];
    let boards = shapes
        .iter()
        .flat_map(|shape| draw_levels(shape, [2, 18, 40]));
    assert_eq!(checksum(boards), 0xdaf5_b4b3_2fc2_2412);
}

#[test]
fn sample_dailies_never_change() {
    for (date, expected) in [
        ("2026-12-21", "10011-11101-11010-01000-00011"),
        ("2026-12-22", "11011-11011-10000-11011-11101"),
        ("2026-12-23", "1000-0101-1100-0110"),
        ("2026-12-24", "11000-01101-01010-00010-10001"),
        ("2026-12-25", "110101-011110-110011-010110-010110-100111"),
        ("2026-12-26", "10001-11101-00001-01110-10101"),
        ("2026-12-27", "011011-000111-110100-101101-010101-001111"),
        ("2028-02-29", "00101-11100-10111-01000-10000"),
        ("0001-01-01", "01101-00101-00010-00100-00110"),
        ("9999-12-31", "000111-100010-110010-110001-100110-101110"),
    ] {
        let (_, generated) = daily(date.parse().unwrap());
        assert_eq!(draw(&generated), expected, "{date}");
    }
}

#[test]
fn ten_years_of_dailies_never_change() {
    let boards = back_from("2035-12-31").take(3652).map(|date| {
        let (shape, generated) = daily(date);
        format!("{} {} {}", shape.rule, shape.wrap, draw(&generated))
    });
    assert_eq!(checksum(boards), 0x5e5f_76b1_3da8_6dc7);
}
