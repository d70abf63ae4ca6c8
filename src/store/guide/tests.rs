use super::{Lesson, Practice, Shuffle};
use crate::logic::method::{Pattern, next_chase_press};
use crate::logic::picker;
use crate::messages::Message;
use crate::store::game::Game;
use crate::store::testing::Driver;

fn shuffled(lesson: Lesson, seed: u64) -> Driver<Game<Practice>> {
    let mut board = Driver::showing(Practice::new(lesson, seed));
    board.act(Shuffle);
    board
}

#[test]
fn following_the_rings_wins_every_lesson() {
    let chases = picker::SIDES.map(|side| Lesson::Chase(side as u8));
    for lesson in chases
        .chain(Pattern::ALL.map(Lesson::Pattern))
        .chain([Lesson::Tacoyaki, Lesson::Kishi])
    {
        for seed in 0..20 {
            let mut board = shuffled(lesson, seed);
            let mut presses = 0;
            while !board.state.screen.is_won() {
                let first = board.scene().presses.switches().next().unwrap();
                board.press(first.0);
                presses += 1;
                assert!(presses < 200, "{lesson:?} with seed {seed} never ends");
            }
            assert!(presses > 0);
            assert!(board.state.screen.table().iter().all(|line| !line.applies));
        }
    }
}

#[test]
fn every_reader_starts_from_one_board_and_each_shuffle_deals_another() {
    let first = |seed| Driver::showing(Practice::new(Lesson::Kishi, seed)).board();
    assert_eq!(first(1), first(2));
    let mut board = shuffled(Lesson::Kishi, 1);
    let second = board.board();
    board.act(Shuffle);
    assert!(second != first(1) && second != board.board());
}

#[test]
fn a_tables_lit_lines_are_the_ringed_tiles() {
    for lesson in [Lesson::Tacoyaki, Lesson::Kishi] {
        let board = shuffled(lesson, 7);
        let lines = board.state.screen.table().into_iter();
        let lit: Vec<_> = lines
            .filter(|line| line.applies)
            .map(|line| line.press)
            .collect();
        let rings: Vec<_> = board
            .scene()
            .presses
            .switches()
            .map(|switch| Message::from(switch.0 + 1))
            .collect();
        assert!(!lit.is_empty() && lit == rings);
    }
}

#[test]
fn the_same_rings_give_the_same_lights_in_any_order() {
    let outcome = |tiles: &[usize]| {
        let mut board = Driver::showing(Practice::new(Lesson::Order, 0));
        tiles.iter().for_each(|&tile| _ = board.press(tile));
        (board.board(), board.scene().presses.clone())
    };
    assert_eq!(outcome(&[0, 4]), outcome(&[4, 8, 0, 8]));
    assert_eq!(outcome(&[0, 4]).0, "100-011-010");
}

#[test]
fn the_chasing_table_says_yes_only_for_a_bottom_light_that_is_on() {
    let mut said_yes = 0;
    for seed in 0..20 {
        let mut board = shuffled(Lesson::Chase(5), seed);
        let size = board.scene().panel.grid.size();
        board.press(0);
        while let Some(tile) = next_chase_press(size, &board.lit()) {
            board.press(tile.index());
        }
        for line in board.state.screen.table() {
            let column: usize = line.condition.to_string().parse().unwrap();
            assert_eq!(
                line.applies,
                board.lit().contains(size.position(4, column - 1))
            );
            said_yes += usize::from(line.applies);
        }
    }
    assert!(said_yes > 0);
}
