//! The one merge, and what it keeps.

use std::rc::Rc;

use super::{ask, best, press, save, win, wins};
use crate::store::saves::{Effort, FirstWin, Record, SavedGame, Saves, SavesRequest, Stamped};
use crate::store::testing::{Memory, VERSION_1, VERSION_3};

/// Saves from so few values that two often tie.
fn random_saves(random: &mut fastrand::Rng) -> Saves {
    let mut stamped = || Stamped {
        time: random.u64(..3),
        value: random.u8(..3).to_string(),
    };
    let mut saves = Saves {
        resume: stamped(),
        picker: stamped(),
        journey: Stamped {
            time: random.u64(..3),
            value: random.usize(..3),
        },
        erased: random.u64(..6) / 4,
        unreadable: (0..random.u8(..2))
            .map(|_| random.u8(..3).to_string().into())
            .collect(),
        ..Saves::default()
    };
    for _ in 0..random.u8(..4) {
        let game = SavedGame {
            time: random.u64(..3),
            moves: vec![random.usize(..2); random.usize(..3)],
            undone: vec![0; random.usize(..2)],
            restarted: random.bool().then(|| (vec![1], Vec::new())),
            won: random.bool(),
            helped_later: random.bool(),
        };
        let [effort, at_win] = [(); 2].map(|()| {
            let (restarts, undos, hints) =
                (random.usize(..2), random.usize(..2), random.usize(..2));
            random.bool().then_some(Effort {
                restarts,
                restarts_undone: random.usize(..=restarts),
                undos,
                hints,
            })
        });
        let first = FirstWin {
            result: best(random.usize(3..6), false),
            effort: at_win,
        };
        saves.merge_record(Record {
            game: random.bool().then_some(game),
            best: random
                .bool()
                .then(|| best(random.usize(3..6), random.bool())),
            first_won: random.bool().then(|| random.u64(..3)),
            first: random.bool().then_some(first),
            effort,
            helped: random.bool(),
            on_time: random.bool(),
            ..Record::new(&format!("level={}", random.u8(1..3)))
        });
    }
    saves
}

#[test]
fn merging_gives_the_same_in_any_order_and_any_number_of_times() {
    let mut random = fastrand::Rng::with_seed(3);
    let merged = |one: &Saves, other: &Saves| {
        let mut both = one.clone();
        both.merge(other.clone());
        both
    };
    for _ in 0..2000 {
        let [a, b, c] = [(); 3].map(|()| random_saves(&mut random));
        assert_eq!(merged(&a, &a), a);
        assert_eq!(merged(&a, &b), merged(&b, &a));
        assert_eq!(merged(&merged(&a, &b), &c), merged(&a, &merged(&b, &c)));
    }
}

#[test]
fn the_best_result_is_unhelped_first_and_then_shortest() {
    let mut saves = Saves::default();
    for (moves, helped, kept) in [
        (3, true, 3),
        (9, false, 9),
        (3, true, 9),
        (7, false, 7),
        (8, false, 7),
    ] {
        saves.merge_record(Record {
            best: Some(best(moves, helped)),
            ..Record::new("level=1")
        });
        assert_eq!(saves.best("level=1").unwrap().moves, kept);
    }
}

#[test]
fn no_game_and_no_help_is_dropped_however_many_there_are() {
    let memory = Memory::default();
    let mut keeper = memory.keeper();
    (1..=1001).for_each(|level| _ = save(&mut keeper, level, true, None));
    let saves = memory.read().saves;
    assert_eq!(saves.unfinished().len(), 1001);
    assert!(saves.was_helped("", "board=1"));
}

#[test]
fn a_press_copies_no_other_record_whether_or_not_storage_takes_it() {
    let memory = Memory::default();
    let mut keeper = memory.keeper();
    let before = win(&mut keeper, 1).saves;
    for is_full in [false, true, true, false] {
        memory.set_full(is_full);
        let after = press(&mut keeper, 7).saves;
        assert!(Rc::ptr_eq(
            &before.records["level=1"],
            &after.records["level=1"]
        ));
    }
}

#[test]
fn an_export_carries_no_erase_and_an_import_survives_one() {
    let (erased, other) = (Memory::holding(VERSION_1), Memory::holding(VERSION_1));
    ask(&mut erased.keeper(), SavesRequest::Erase);
    win(&mut erased.keeper(), 9);
    other.import(&erased.export());
    erased.import(VERSION_1);
    assert_eq!([wins(other.read()), wins(erased.read())], [5, 5]);
}

#[test]
fn a_move_outranks_all_before_it_though_the_clock_has_gone_back() {
    let memory = Memory::holding(&VERSION_3.replace("1798192800000", "9798192800000"));
    assert!(press(&mut memory.keeper(), 9).saves.is_current("level=9"));
}
