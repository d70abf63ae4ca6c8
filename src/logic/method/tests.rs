use std::collections::HashSet;

use super::*;
use crate::logic::random::Random;
use crate::logic::{Picture, Wiring, picker};

fn four_by_four(rule: Rule) -> Wiring {
    rule.wiring(Grid::full(Size::square(4)), false)
}

fn tiles(mask: usize) -> TileSet {
    let set = (0..16).filter(|bit| mask >> bit & 1 == 1);
    set.map(Position::new).collect()
}

fn drawn(text: &str) -> TileSet {
    text.parse::<Picture>().unwrap().lit()
}

/// Every board from which all the lights can be turned on.
fn solvable(wiring: &Wiring) -> HashSet<TileSet> {
    let all = wiring.grid().tiles();
    let boards = (0..1 << 16).map(|mask| all ^ wiring.effect_of(&tiles(mask)));
    boards.collect()
}

fn boards_solved(rule: Rule, table: &[ParityLine]) -> usize {
    let wiring = four_by_four(rule);
    let is_solved = |lit: &TileSet| {
        let rows = table.iter().filter(|row| row.applies(lit));
        *lit ^ wiring.effect_of(&rows.map(|row| row.press).collect()) == wiring.grid().tiles()
    };
    solvable(&wiring).into_iter().filter(is_solved).count()
}

#[test]
fn the_tacoyaki_table_solves_all_1024_solvable_boards() {
    assert_eq!(solvable(&four_by_four(Rule::Tacoyaki)).len(), 1024);
    assert_eq!(boards_solved(Rule::Tacoyaki, &tacoyaki_table()), 1024);
}

#[test]
fn the_tacoyaki_table_presses_four_tiles_on_an_odd_count() {
    let odd = tacoyaki_table().into_iter().filter(|row| row.when_odd);
    let odd: TileSet = odd.map(|row| row.press).collect();
    assert_eq!(odd, numbered(&[2, 5, 9, 14]));
}

#[test]
fn no_tacoyaki_board_with_an_odd_number_of_lights_is_solvable() {
    let wiring = four_by_four(Rule::Tacoyaki);
    let tiles = wiring.grid().tiles();
    assert!(
        tiles
            .iter()
            .all(|tile| [4, 6].contains(&wiring.effect(tile).len()))
    );
    assert!(
        solvable(&wiring)
            .iter()
            .all(|lit| lit.len().is_multiple_of(2))
    );
}

#[test]
fn tacoyaki_takes_at_most_ten_presses_by_the_table_and_six_at_best() {
    let (wiring, table) = (four_by_four(Rule::Tacoyaki), tacoyaki_table());
    let by_table = |lit: &TileSet| table.iter().filter(|row| row.applies(lit)).count();
    assert_eq!(solvable(&wiring).iter().map(by_table).max(), Some(10));

    let boards_within = |presses| {
        let short = (0..1 << 16).map(tiles).filter(|set| set.len() <= presses);
        short
            .map(|set| wiring.effect_of(&set))
            .collect::<HashSet<_>>()
            .len()
    };
    assert_eq!(boards_within(6), 1024);
    assert!(boards_within(5) < 1024);
}

#[test]
fn the_articles_row_for_tile_4_solves_only_half() {
    let mut table = tacoyaki_table();
    assert_eq!(table[2].press, Position::new(3));
    table[2].among = numbered(&[4, 7, 10]);
    assert_eq!(boards_solved(Rule::Tacoyaki, &table), 512);
}

#[test]
fn the_kishi_table_solves_all_65536_boards() {
    assert_eq!(boards_solved(Rule::Kishi, &kishi_table()), 65_536);
}

#[test]
fn kishi_presses_tile_1_when_an_odd_number_of_seven_tiles_are_dark() {
    let expected = ParityLine {
        press: Position::new(0),
        among: numbered(&[1, 3, 7, 8, 9, 10, 14]),
        when_odd: false,
    };
    assert_eq!(kishi_table()[0], expected);
}

#[test]
fn each_pattern_lights_the_board_that_it_is_named_for() {
    let wiring = four_by_four(Rule::Tacoyaki);
    let figures = [
        (
            Pattern::OneRow,
            "1111-0000-1111-1111",
            "1111-0110-0000-0000",
        ),
        (
            Pattern::TwoRows,
            "1111-0000-0000-1111",
            "0000-1001-1001-0000",
        ),
        (
            Pattern::TwoTiles,
            "1101-1111-0111-1111",
            "1000-0100-0000-0000",
        ),
        (
            Pattern::WholeBoard,
            "0000-0000-0000-0000",
            "0011-0110-1100-0000",
        ),
    ];
    for (pattern, lit, presses) in figures {
        assert_eq!(pattern.presses(), drawn(presses));
        let after = drawn(lit) ^ wiring.effect_of(&drawn(presses));
        assert_eq!(after, wiring.grid().tiles(), "{pattern:?}");
    }
}

#[test]
fn one_dark_row_or_column_is_solvable_only_in_the_middle() {
    let boards = solvable(&four_by_four(Rule::Tacoyaki));
    for (line, expected) in [false, true, true, false].into_iter().enumerate() {
        assert_eq!(boards.contains(&tiles(!(0xf << (4 * line)))), expected);
        assert_eq!(boards.contains(&tiles(!(0x1111 << line))), expected);
    }
}

fn chase(wiring: &Wiring, mut lit: TileSet) -> TileSet {
    while let Some(tile) = next_chase_press(wiring.grid().size(), &lit) {
        wiring.press(&mut lit, tile);
    }
    lit
}

/// The lights left after the table's presses for this bottom row, and a second chase.
fn finish(wiring: &Wiring, table: &[ChaseLine], bottom: TileSet) -> TileSet {
    let mut lit = bottom;
    for row in table {
        if bottom.contains(row.bottom.first().unwrap()) {
            lit ^= wiring.effect_of(&row.top);
        }
    }
    chase(wiring, lit)
}

#[test]
fn two_chases_and_the_table_clear_every_size() {
    let mut random = Random::new(1);
    for columns in picker::SIDES {
        for rows in picker::SIDES {
            let size = Size::new(columns, rows).unwrap();
            let wiring = Rule::Cross.wiring(Grid::full(size), false);
            let table = chase_table(size);
            assert!(table.len() <= columns);
            assert!(table.is_sorted_by_key(|row| row.bottom.first()));
            for row in &table {
                assert!(row.top.iter().all(|tile| tile.index() < columns));
                assert_eq!(chase(&wiring, wiring.effect_of(&row.top)), row.bottom);
            }
            // The method is linear, so single presses stand for every solvable board.
            let all = wiring.grid().tiles();
            let mut boards: Vec<_> = all.iter().map(|tile| *wiring.effect(tile)).collect();
            let presses = all.iter().filter(|_| random.below(2) == 0).collect();
            boards.push(wiring.effect_of(&presses));
            for lit in boards {
                let left = finish(&wiring, &table, chase(&wiring, lit));
                assert!(left.is_empty(), "{size}");
            }
        }
    }
}

#[test]
fn a_square_table_has_a_row_for_each_column_less_the_nullity() {
    // The nullities are from OEIS A159257.
    for (side, nullity) in (3..=9).zip([0, 4, 2, 0, 0, 0, 8]) {
        let rows = chase_table(Size::square(side)).len();
        assert_eq!(rows, usize::from(side) - nullity);
    }
}

#[test]
fn five_by_five_has_the_seven_familiar_bottom_rows() {
    let size = Size::square(5);
    let wiring = Rule::Cross.wiring(Grid::full(size), false);
    let table = chase_table(size);
    let familiar = [
        ("10001", "11000"),
        ("01010", "10010"),
        ("00111", "00010"),
        ("11100", "01000"),
        ("10110", "00001"),
        ("01101", "10000"),
        ("11011", "00100"),
    ];
    for (index, (bottom, top)) in familiar.into_iter().enumerate() {
        let bottom = drawn(&format!("00000-00000-00000-00000-{bottom}"));
        assert_eq!(chase(&wiring, wiring.effect_of(&drawn(top))), bottom);
        assert!(finish(&wiring, &table, bottom).is_empty());
        assert!(table.get(index).is_none_or(|row| row.bottom == bottom));
    }
}
