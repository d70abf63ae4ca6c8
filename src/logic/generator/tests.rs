use super::{Generated, Generator};
use crate::logic::{
    AnyAnswer, AnyPuzzle, Difficulty, GenerateError, Hardness, Parameters, Rule, Setup, Size,
    States, picker,
};

fn setup(query: &str) -> Setup {
    query.parse::<Parameters>().unwrap().settle().unwrap().0
}

fn random(setup: &Setup, hardness: Hardness, seed: u64) -> Result<Generated, GenerateError> {
    Generator::new(setup.clone(), hardness, seed)
        .unwrap()
        .finish()
}

fn level(setup: &Setup, level: u32) -> Generated {
    Generator::level(setup.clone(), level)
        .unwrap()
        .finish()
        .unwrap()
}

/// The par, by a fresh solve of the puzzle's link, which must agree with the generator's.
fn par(generated: &Generated) -> usize {
    let link = generated.puzzle.to_string();
    let AnyAnswer::Solvable(solution) = link.parse::<AnyPuzzle>().unwrap().solve() else {
        panic!("{link} is unsolvable");
    };
    assert!(
        generated.solution.is_proven() && solution.is_proven(),
        "{link}"
    );
    assert_eq!(solution.total(), generated.solution.total(), "{link}");
    assert_eq!(solution.nullity(), generated.solution.nullity(), "{link}");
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
        let setup = setup(kind);
        for (seed, wanted) in (1..=4).enumerate() {
            let generated = random(&setup, Hardness::Par(wanted), seed as u64);
            assert_eq!(par(&generated.unwrap()), wanted, "{kind}");
        }
    }
}

#[test]
fn levels_begin_at_one_press_and_never_grow_easier() {
    for kind in KINDS {
        let setup = setup(kind);
        let pars: Vec<_> = (1..=40).map(|number| par(&level(&setup, number))).collect();
        assert!(
            pars[0] == 1 && pars[39] > 2 && pars.is_sorted(),
            "{kind}: {pars:?}"
        );
    }
}

#[test]
fn levels_never_change() {
    for (kind, number, board) in [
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
        let link = level(&setup(kind), number).puzzle.to_string();
        assert!(link.contains(&format!("board={board}")), "{link}");
    }
}

#[test]
fn the_highest_par_is_reached_and_one_past_it_is_refused() {
    let ask = |kind, par| random(&setup(kind), Hardness::Par(par), 7);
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

/// Whether the game meets the conditions that [`picker::offers`] lists.
fn is_good_game(setup: &Setup) -> bool {
    let (machine, switches) = (setup.machine(), setup.panel().switches());
    let sharing = |&one: &_| {
        switches
            .iter()
            .filter(|&&other| machine.reach(other) == machine.reach(one))
            .count()
    };
    let hard = level(setup, 36).solution;
    switches.iter().map(sharing).all(|count| count <= 2)
        && hard.largest_part <= 1 << 20
        && hard.total() >= 5
}

/// The integration tests cover cross, Tacoyaki and Kishi with two states, against the oracle.
#[test]
fn each_other_game_that_the_picker_offers_meets_its_conditions() {
    let other_rules = [Rule::Lines, Rule::Block, Rule::Hex];
    for (states, rules) in [(States::TWO, &other_rules[..]), (States::THREE, Rule::ALL)] {
        for &rule in rules {
            let mut offered = 0;
            for (columns, rows) in picker::SIDES.flat_map(|a| picker::SIDES.map(move |b| (a, b))) {
                let size = Size::new(columns, rows).unwrap();
                for wrap in [false, true] {
                    if picker::offers(rule, states, size, wrap) {
                        let setup = Setup {
                            states,
                            wrap,
                            ..Setup::new(rule, size)
                        };
                        assert!(is_good_game(&setup), "{}", setup.query(None));
                        offered += 1;
                    }
                }
            }
            assert!(offered >= 30, "{states:?} {rule:?}");
        }
    }
}

#[test]
fn difficulties_rise_on_the_usual_size_of_each_game() {
    for states in [States::TWO, States::THREE] {
        for &rule in Rule::ALL {
            let setup = Setup {
                states,
                ..Setup::new(rule, rule.usual_size())
            };
            let par_of = |&one| par(&random(&setup, Hardness::Difficulty(one), 3).unwrap());
            let pars: Vec<_> = Difficulty::ALL.iter().map(par_of).collect();
            assert!(
                pars.is_sorted_by(|easier, harder| easier < harder),
                "{rule:?}: {pars:?}"
            );
        }
    }
}
