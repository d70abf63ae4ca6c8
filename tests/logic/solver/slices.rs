//! Searches in slices, and the elimination that they share.

use fastrand::Rng;
use lights_out::logic::{Answer, Grid, Rule, Search, Size, Solver, TileSet};

use super::bridge::{random_half, tiles, wiring};
use crate::oracle::Shape;

fn solver(rule: &'static str, side: usize, wrap: bool) -> Solver {
    Solver::new(wiring(&Shape::square(rule, side, wrap)))
}

/// The answer, and the progress after each slice.
fn run(mut search: Search) -> (Answer, Vec<u8>) {
    let mut progress = Vec::new();
    loop {
        let answer = search.advance();
        progress.push(search.progress());
        if let Some(answer) = answer {
            assert_eq!(search.advance().as_ref(), Some(&answer));
            return (answer, progress);
        }
    }
}

#[test]
fn a_small_board_ends_in_its_first_slice() {
    for (rule, side, wrap) in [("cross", 5, false), ("tacoyaki", 9, true)] {
        let solver = solver(rule, side, wrap);
        let board = solver.wiring().effect_of(&tiles(0..20));
        assert_eq!(run(solver.search(board)).1, [100]);
    }
}

#[test]
fn progress_never_falls_and_reaches_100_only_with_the_answer() {
    let mut rng = Rng::with_seed(1);
    for (rule, side, wrap) in [
        ("tacoyaki", 28, false),
        ("cross", 20, true),
        ("kishi", 9, true),
    ] {
        let solver = solver(rule, side, wrap);
        let random = random_half(solver.wiring().grid(), &mut rng);
        for board in [solver.wiring().effect_of(&random), random] {
            let (_, progress) = run(solver.search(board));
            assert!(progress.len() > 1 && progress.is_sorted(), "{progress:?}");
            assert_eq!(
                progress.iter().position(|&p| p >= 100),
                Some(progress.len() - 1)
            );
        }
    }
}

#[test]
fn a_clone_reuses_the_elimination() {
    let solver = solver("tacoyaki", 32, false);
    let clone = solver.clone();
    assert!(run(solver.search(TileSet::EMPTY)).1.len() > 1);
    assert_eq!(
        run(clone.search(*clone.wiring().effect(tiles([0]).first().unwrap())))
            .1
            .len(),
        1
    );
}

#[test]
fn cancelled_and_interleaved_searches_do_not_change_an_answer() {
    let (alone, shared) = (solver("tacoyaki", 27, true), solver("tacoyaki", 27, true));
    let random = random_half(alone.wiring().grid(), &mut Rng::with_seed(2));
    let board = alone.wiring().effect_of(&random);
    assert_eq!(shared.search(random).advance(), None);
    let (mut search, mut other) = (shared.search(board), shared.search(random));
    let answer = loop {
        other.advance();
        if let Some(answer) = search.advance() {
            break answer;
        }
    };
    assert_eq!(answer, alone.solve(board));
}

#[test]
fn lights_where_there_is_no_tile_are_dropped() {
    let full = Grid::full(Size::new(3, 3).unwrap());
    for grid in [full.without(tiles([4])), full.without(full.tiles())] {
        let solver = Solver::new(Rule::Cross.wiring(grid, false));
        let Answer::Solvable(solution) = solver.solve(tiles([4, 9, 1023])) else {
            panic!("nothing on the board differs");
        };
        assert!(solution.presses().is_empty() && solution.is_proven());
    }
}

#[test]
fn a_solver_can_be_shared_between_threads() {
    let solver = solver("cross", 30, false);
    let solve = || solver.solve(solver.wiring().grid().tiles());
    std::thread::scope(|scope| {
        let other = scope.spawn(solve);
        assert_eq!(solve(), other.join().unwrap());
    });
}
