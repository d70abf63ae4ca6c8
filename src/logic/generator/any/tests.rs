use std::rc::Rc;

use super::{AnyGenerator, Dealt};
use crate::logic::any::{Mechanism, Setup, States};
use crate::logic::solver::AnySolver;
use crate::logic::{
    AnyAnswer, AnyPuzzle, Difficulty, GenerateError, Parameters, Size, Target, picker,
};

fn solver(query: &str) -> AnySolver {
    let (setup, _) = query.parse::<Parameters>().unwrap().settle().unwrap();
    AnySolver::new(Rc::new(setup))
}

fn finish(mut generator: AnyGenerator) -> Result<Dealt, GenerateError> {
    loop {
        if let Some(result) = generator.advance() {
            return result;
        }
    }
}

/// The par, by a fresh solve of the puzzle's link, which must agree with what was dealt.
fn par(solver: &AnySolver, dealt: &Dealt) -> usize {
    let link = solver.setup.query(Some(&dealt.start));
    let AnyAnswer::Solvable(solution) = link.parse::<AnyPuzzle>().unwrap().solve() else {
        panic!("{link} is unsolvable");
    };
    assert!(dealt.proven && solution.is_proven(), "{link}");
    assert_eq!(solution.total(), dealt.solution.total(), "{link}");
    solution.total()
}

const KINDS: [&str; 10] = [
    "states=3",
    "states=4&size=4x1&goal=same",
    "states=6&rule=hex&size=4x4&goal=2",
    "states=9&rule=block&size=3x4",
    "states=3&rule=lines&size=4x4",
    "states=5&pattern=020-131-000&size=4x4&wrap=1",
    "goal=same",
    "rule=lines&size=4x4",
    "board=000000&switches=110010-011001-100100-001110-010100&goal=on",
    "states=3&board=0_0-000&target=1_2-012",
];

#[test]
fn every_kind_of_puzzle_gets_the_par_that_is_asked_for() {
    for kind in KINDS {
        let solver = solver(kind);
        for (seed, wanted) in (1..=4).enumerate() {
            let dealt = finish(AnyGenerator::new(&solver, Target::Par(wanted), seed as u64));
            assert_eq!(par(&solver, &dealt.unwrap()), wanted, "{kind}");
        }
    }
}

#[test]
fn levels_begin_at_one_press_and_never_grow_easier() {
    for kind in KINDS {
        let solver = solver(kind);
        let level = |level| {
            par(
                &solver,
                &finish(AnyGenerator::level(&solver, level)).unwrap(),
            )
        };
        let pars: Vec<_> = (1..=40).map(level).collect();
        assert!(
            pars[0] == 1 && pars[39] > 2 && pars.is_sorted(),
            "{kind}: {pars:?}"
        );
    }
}

#[test]
fn levels_never_change() {
    for (kind, level, board) in [
        ("states=3", 12, "00011-01220-22012-22212-22020"),
        ("states=3&rule=kishi", 36, "0211-1211-2122-2101"),
        ("states=4&size=4x1&goal=same", 20, "2031"),
        ("rule=hex", 9, "00000-10100-00101-01010-00000"),
        ("rule=lines", 9, "00100-01000-01000-10011-01000"),
        ("rule=block", 9, "11100-11100-11000-00000-00000"),
        (
            "states=3&rule=tacoyaki&size=9x9",
            9,
            "111001200-111002000-011122001-021200010-202010121-122201010-202200110-000000111-021000211",
        ),
    ] {
        let solver = solver(kind);
        let dealt = finish(AnyGenerator::level(&solver, level)).unwrap();
        let link = solver.setup.query(Some(&dealt.start));
        assert!(link.contains(&format!("board={board}")), "{link}");
    }
}

#[test]
fn the_highest_par_is_reached_and_one_past_it_is_refused() {
    let ask = |kind, par| finish(AnyGenerator::new(&solver(kind), Target::Par(par), 7));
    assert_eq!(ask("states=3&size=3x3", 18).unwrap().solution.total(), 18);
    let (par, ceiling) = (19, 18);
    assert_eq!(
        ask("states=3&size=3x3", par).err(),
        Some(GenerateError::OutOfBounds { par, ceiling })
    );
    let (par, reached) = (3, 2);
    assert_eq!(
        ask("states=3&size=2x1", par).err(),
        Some(GenerateError::NotFound { par, reached })
    );
    assert_eq!(
        ask("states=3&size=2x1&goal=same", 1).err(),
        Some(GenerateError::NothingToPress)
    );
}

/// The conditions are those of [`picker::is_real_game`], and that hints are quick.
fn is_offered(setup: Setup) -> bool {
    let solver = AnySolver::new(Rc::new(setup));
    let (machine, switches) = (&solver.machine, solver.setup.panel().switches());
    let sharing = |&one: &_| {
        switches
            .iter()
            .filter(|&&other| machine.reach(other) == machine.reach(one))
            .count()
    };
    let AnyAnswer::Solvable(nothing) = solver_answer(&solver) else {
        panic!("the goal is solved already");
    };
    switches.iter().map(sharing).all(|count| count <= 2)
        && nothing.largest_part <= 1 << 20
        && finish(AnyGenerator::level(&solver, 36))
            .unwrap()
            .solution
            .total()
            >= 5
}

fn solver_answer(solver: &AnySolver) -> AnyAnswer {
    let (setup, start) = (Setup::clone(&solver.setup), solver.setup.goal());
    AnyPuzzle { setup, start }.solve()
}

#[test]
fn each_further_game_that_the_picker_offers_is_offered() {
    for states in [States::TWO, States::THREE] {
        let released = if states == States::TWO { 3 } else { 0 };
        for rule in &Mechanism::RULES[released..] {
            let mut offered = 0;
            for (columns, rows) in picker::SIDES.flat_map(|a| picker::SIDES.map(move |b| (a, b))) {
                let size = Size::new(columns, rows).unwrap();
                for wrap in [false, true]
                    .into_iter()
                    .filter(|&wrap| picker::offers(rule, states, size, wrap))
                {
                    assert!(
                        is_offered(Setup::new(rule.clone(), states, size, wrap)),
                        "{states:?} {rule} {size} {wrap}"
                    );
                    offered += 1;
                }
            }
            assert!(offered >= 30, "{states:?} {rule}");
        }
    }
}

#[test]
fn difficulties_rise_on_the_usual_size_of_each_further_game() {
    for states in [States::TWO, States::THREE] {
        for rule in Mechanism::RULES {
            let solver = solver(&format!("states={}&rule={rule}", states.count()));
            let deal = |&difficulty| {
                finish(AnyGenerator::new(
                    &solver,
                    Target::Difficulty(difficulty),
                    3,
                ))
                .unwrap()
            };
            let pars: Vec<_> = Difficulty::ALL
                .iter()
                .map(|one| par(&solver, &deal(one)))
                .collect();
            assert!(
                pars.is_sorted_by(|easier, harder| easier < harder),
                "{rule}: {pars:?}"
            );
        }
    }
}
