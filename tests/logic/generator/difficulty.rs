//! The picker, and its four difficulties.

use std::collections::HashSet;

use fastrand::Rng;
use lights_out::logic::{
    AnyAnswer, Difficulty, Hardness, Mechanism, Rule, Setup, Size, States, Steps, picker,
};

use super::support::{
    PLATEAU, RULES, board, combinations, confirm, is_offered, level, par, random, setup, shape,
};

#[test]
fn the_picker_offers_just_the_real_games() {
    let (shapes, mut offered) = (combinations(), 0);
    assert_eq!(shapes.len(), 294);
    for shape in shapes {
        let (setup, matrix) = (setup(&shape), shape.matrix());
        let sharing = |effect| matrix.effects.iter().filter(|&e| e == effect).count();
        let is_a_smaller_board = matrix.effects.iter().any(|effect| sharing(effect) > 2);
        let distinct = matrix.effects.iter().collect::<HashSet<_>>().len();
        let is_provable = distinct - matrix.rank() <= 24;
        let hard = level(&setup, PLATEAU);
        let is_real = !is_a_smaller_board && is_provable && hard.solution.total() >= 5;
        assert_eq!(is_offered(&shape), is_real, "{shape:?}");
        offered += usize::from(is_real);
    }
    assert_eq!(offered, 245);
}

#[test]
fn every_unwrapped_size_is_offered_and_none_beyond_the_sides() {
    assert!(combinations().iter().all(|s| s.wrap || is_offered(s)));
    for rule in RULES {
        assert!(picker::offers(rule, States::TWO, rule.usual_size(), false));
        for size in ["2x9", "9x2", "10x5", "5x10"] {
            assert!(!picker::offers(
                rule,
                States::TWO,
                size.parse().unwrap(),
                false
            ));
        }
    }
}

#[test]
fn on_every_offered_board_difficulties_are_proven_and_never_overlap() {
    for shape in combinations().into_iter().filter(is_offered) {
        let (setup, matrix) = (setup(&shape), shape.matrix());
        let seeds = if matrix.nullity() > 16 { 1 } else { 8 };
        let mut easier = 1;
        for &difficulty in Difficulty::ALL {
            let mut pars = Vec::new();
            for seed in 0..seeds {
                let generated = random(&setup, Hardness::Difficulty(difficulty), seed).unwrap();
                pars.push(par(&generated));
                if seed == 0 && matrix.nullity() <= 12 {
                    confirm(&matrix, &generated);
                }
            }
            assert!(pars.iter().all(|&par| par > easier), "{shape:?}");
            easier = pars.into_iter().max().unwrap();
        }
    }
}

#[test]
fn the_usual_sizes_have_the_documented_pars_and_varied_boards() {
    for (rule, side, expected) in [
        (Rule::Cross, 5, [(3, 3), (6, 7), (9, 10), (12, 13)]),
        (Rule::Tacoyaki, 4, [(2, 2), (3, 3), (5, 5), (6, 6)]),
        (Rule::Kishi, 4, [(3, 3), (5, 5), (7, 8), (9, 10)]),
    ] {
        let setup = setup(&shape(rule, side, side, false));
        for (&difficulty, (low, high)) in Difficulty::ALL.iter().zip(expected) {
            let make = |seed| random(&setup, Hardness::Difficulty(difficulty), seed);
            let made: Vec<_> = (0..60).map(|seed| make(seed).unwrap()).collect();
            assert_eq!(make(0).as_ref(), Ok(&made[0]));
            let pars: HashSet<_> = made.iter().map(par).collect();
            assert_eq!(pars, (low..=high).collect());
            let boards: HashSet<_> = made.iter().map(board).collect();
            assert!(boards.len() >= 30, "{rule:?} {difficulty:?}");
        }
    }
}

/// Makes a puzzle of each kind that cannot fail, and has the solver check its claim.
fn make_some(setup: &Setup, rng: &mut Rng) {
    let difficulty = Hardness::Difficulty(Difficulty::ALL[rng.usize(..4)]);
    for generated in [
        random(setup, difficulty, rng.u64(..)).unwrap(),
        level(setup, rng.u32(..50)),
    ] {
        board(&generated);
        let AnyAnswer::Solvable(solution) = generated.puzzle.solve() else {
            panic!("the puzzle is unsolvable");
        };
        assert!(generated.solution.total() <= solution.total());
        assert_eq!(generated.solution.is_proven(), solution.is_proven());
    }
}

#[test]
fn any_shape_gets_a_puzzle_that_is_solvable_and_unsolved() {
    let mut rng = Rng::with_seed(7);
    for longest in [2, 4, 12, 32].into_iter().cycle().take(80) {
        let (columns, rows) = (rng.usize(1..=longest), rng.usize(1..=longest));
        let mut shape = shape(RULES[rng.usize(..3)], columns, rows, rng.bool());
        let holes = [0, 1, 5][rng.usize(..3)];
        shape.missing = (1..columns * rows)
            .filter(|_| rng.u8(..10) < holes)
            .collect();
        make_some(&setup(&shape), &mut rng);
    }
    make_some(&setup(&shape(Rule::Tacoyaki, 32, 32, false)), &mut rng);
}

#[test]
fn arbitrary_wiring_gets_a_puzzle_too() {
    let mut rng = Rng::with_seed(8);
    // Few lights make many short cuts: with 6, the nullity is beyond proof.
    for lights in [1, 3, 6, 48, 64] {
        let group = |_| -> Vec<_> {
            (0..64)
                .map(|light| u8::from(light < lights && rng.bool()))
                .collect()
        };
        let wiring = Mechanism::Wiring(Steps::new((0..64).map(group)).unwrap());
        make_some(&Setup::new(wiring, Size::new(8, 8).unwrap()), &mut rng);
    }
}

#[test]
fn a_difficulty_is_read_from_its_name_in_either_case() {
    for &difficulty in Difficulty::ALL {
        assert_eq!(difficulty.name().to_uppercase().parse(), Ok(difficulty));
    }
    let error = "tricky".parse::<Difficulty>().unwrap_err();
    assert_eq!(error.to_string(), "choose easy, medium, hard or expert");
}
