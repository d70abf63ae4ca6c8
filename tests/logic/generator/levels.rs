//! How levels rise, and how dailies rotate.

use std::collections::HashSet;

use lights_out::logic::{Date, Generated, Generator, Mechanism, Rule};

use super::support::{
    PLATEAU, RULES, board, combinations, confirm, finish, is_offered, level, par, setup, shape,
};
use crate::oracle::Shape;

/// The day's shape, and its puzzle, which is played to the rule's usual goal.
pub fn daily(date: Date) -> (Shape, Generated) {
    let generated = finish(Generator::daily(date)).unwrap();
    let used = generated.puzzle.setup();
    let Mechanism::Rule(rule) = used.mechanism else {
        panic!("a daily has a rule");
    };
    let size = used.grid.size();
    let shape = shape(rule, size.columns(), size.rows(), used.wrap);
    assert_eq!(*used, setup(&shape));
    (shape, generated)
}

/// This date and those before it.
pub fn back_from(date: &str) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date.parse().unwrap()), |date: &Date| {
        Some(date.previous())
    })
}

#[test]
fn par_starts_at_1_and_never_falls_or_leaps() {
    for shape in combinations() {
        // Wrapped 9×9 Kishi is too slow to try every level here; the golden tests pin it.
        if (shape.rule, shape.columns, shape.rows, shape.wrap) == ("kishi", 9, 9, true) {
            continue;
        }
        let setup = setup(&shape);
        let levels = (1..=PLATEAU + 1).chain([u32::MAX]);
        let pars: Vec<_> = levels.map(|n| par(&level(&setup, n))).collect();
        assert_eq!(pars[0], 1);
        let is_gentle = |pair: &[usize]| (pair[0]..=pair[0] + 3).contains(&pair[1]);
        assert!(pars.windows(2).all(is_gentle), "{shape:?}: {pars:?}");
        assert_eq!(pars.last(), pars.get(PLATEAU as usize - 1));
    }
}

#[test]
fn levels_rise_and_then_hold_on_the_largest_boards_too() {
    for (rule, side, wrap) in [
        (Rule::Cross, 30, false),
        (Rule::Cross, 31, true),
        (Rule::Tacoyaki, 32, false),
    ] {
        let setup = setup(&shape(rule, side, side, wrap));
        let length = |n| level(&setup, n).solution.total();
        let lengths = [1, 2, 3, 12, 24, PLATEAU].map(length);
        assert!(lengths.is_sorted_by(|a, b| a < b), "{lengths:?}");
        assert!(lengths[2] <= 4 && lengths[5] >= 60, "{lengths:?}");
        assert_eq!([37, 38, 39].map(length), [lengths[5]; 3]);
    }
}

#[test]
fn the_usual_sizes_repeat_no_board_on_the_way_up_and_stay_varied() {
    for rule in RULES {
        let side = rule.usual_size().columns();
        let setup = setup(&shape(rule, side, side, false));
        let distinct = |levels: std::ops::RangeInclusive<u32>| {
            let boards = levels.map(|n| board(&level(&setup, n)));
            boards.collect::<HashSet<_>>().len()
        };
        assert_eq!(distinct(1..=PLATEAU), PLATEAU as usize, "{rule:?}");
        // 4×4 Tacoyaki has only 81 boards of its highest par.
        let enough = if rule == Rule::Tacoyaki { 50 } else { 95 };
        assert!(distinct(101..=200) >= enough, "{rule:?}");
    }
}

#[test]
fn level_0_is_level_1() {
    let setup = setup(&shape(Rule::Cross, 5, 5, false));
    assert_eq!(level(&setup, 0), level(&setup, 1));
}

#[test]
fn the_week_rotates_through_the_documented_games() {
    let week = back_from("2026-12-27").take(7).map(|date| {
        let (shape, generated) = daily(date);
        let par = par(&generated);
        (shape.rule, shape.columns, shape.wrap, par)
    });
    let from_sunday_back_to_monday = [
        ("cross", 6, false, 12),
        ("kishi", 5, false, 7),
        ("tacoyaki", 6, false, 7),
        ("cross", 5, true, 6),
        ("kishi", 4, false, 5),
        ("tacoyaki", 5, false, 5),
        ("cross", 5, false, 5),
    ];
    assert_eq!(week.collect::<Vec<_>>(), from_sunday_back_to_monday);
}

#[test]
fn a_year_of_dailies_is_proven_offered_and_varied() {
    let mut seen = HashSet::new();
    for date in back_from("2027-12-31").take(365) {
        let (shape, generated) = daily(date);
        assert!(is_offered(&shape) && generated.solution.is_proven());
        confirm(&shape.matrix(), &generated);
        seen.insert(board(&generated));
    }
    assert!(seen.len() >= 362);
}
