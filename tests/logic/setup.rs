//! Puzzles that are built from typed values.

use lights_out::logic::{
    AnyPuzzle, Generator, Goal, Grid, Mechanism, Picture, PictureError, Position, Rule, Setup,
    SetupError, Size, SizeError, States, Steps, StepsError,
};

fn row(mechanism: impl Into<Mechanism>, tiles: usize) -> Setup {
    Setup::new(mechanism, Size::new(tiles, 1).unwrap())
}

fn picture(text: &str) -> Picture {
    text.parse().unwrap()
}

#[test]
fn each_kind_of_puzzle_is_the_same_from_values_as_from_its_link() {
    let six = States::new(6).unwrap();
    let gears = Steps::new([[5, 3, 0], [0, 3, 3]]).unwrap();
    let wires = Steps::new([[1, 1, 0], [1, 1, 1], [0, 0, 1]]).unwrap();
    let pattern = Picture::new([[1, 0, 1]]).unwrap();
    let target = Picture::new([[Some(1), None, Some(0)]]).unwrap();
    for (setup, link) in [
        (row(Rule::Kishi, 3), "rule=kishi&board=101"),
        (
            Setup {
                wrap: true,
                goal: Goal::Same,
                ..row(Rule::Hex, 3)
            },
            "rule=hex&board=101&goal=same&wrap=1",
        ),
        (row(Mechanism::Pattern(pattern), 3), "pattern=101&board=101"),
        (
            row(Mechanism::Wiring(wires), 3),
            "wiring=110-111-001&board=101",
        ),
        (
            Setup {
                states: six,
                goal: Goal::All(4),
                ..row(Mechanism::Switches(gears), 3)
            },
            "states=6&switches=530-033&board=101&goal=4",
        ),
        (
            Setup {
                grid: target.grid(),
                goal: Goal::Picture(target),
                ..row(Rule::Cross, 3)
            },
            "rule=cross&board=1_1&target=1_0",
        ),
    ] {
        let puzzle = AnyPuzzle::new(setup, &[1, 0, 1]).unwrap();
        assert_eq!(puzzle.to_string(), link);
        assert_eq!(link.parse(), Ok(puzzle));
    }
}

#[test]
fn the_digit_of_a_missing_tile_is_ignored() {
    let mut setup = row(Rule::Cross, 2);
    setup.grid = setup.grid.without([Position::new(1)].into_iter().collect());
    assert_eq!(
        AnyPuzzle::new(setup, &[1, 200]).unwrap().board(),
        picture("1_")
    );
}

#[test]
fn a_setup_whose_fields_disagree_gives_neither_a_puzzle_nor_a_generator() {
    let full = Grid::full(Size::new(2, 1).unwrap());
    let too_high = |name, digit| SetupError::DigitTooHigh {
        name,
        digit,
        states: States::TWO,
    };
    let pattern = |text| row(Mechanism::Pattern(picture(text)), 2);
    let bad_shape = |text: &str| SetupError::PatternShape {
        pattern: text.into(),
    };
    let wiring = |text: &str| row(Mechanism::Wiring(text.parse().unwrap()), 2);
    let goal = |goal| Setup {
        goal,
        ..row(Rule::Cross, 2)
    };
    for (setup, error) in [
        (
            Setup {
                grid: full.without(full.tiles()),
                ..row(Rule::Cross, 2)
            },
            SetupError::NoTiles,
        ),
        (goal(Goal::All(255)), too_high("goal", 255)),
        (goal(Goal::Picture(picture("02"))), too_high("target", 2)),
        (goal(Goal::Picture(picture("0_"))), SetupError::TargetShape),
        (pattern("3"), too_high("pattern", 3)),
        (pattern("11"), bad_shape("11")),
        (pattern("1_1"), bad_shape("1_1")),
        (pattern("11111111111"), bad_shape("11111111111")),
        (
            wiring("111-111"),
            SetupError::GroupLength {
                name: "wiring",
                digits: 3,
                tiles: 2,
            },
        ),
        (
            wiring("11"),
            SetupError::GroupCount {
                groups: 1,
                tiles: 2,
            },
        ),
    ] {
        assert!(error.to_string().ends_with('.'), "{error}");
        assert_eq!(
            Generator::level(setup.clone(), 1).err().as_ref(),
            Some(&error)
        );
        assert_eq!(AnyPuzzle::new(setup, &[0, 0]), Err(error));
    }
}

#[test]
fn a_start_that_does_not_fit_the_setup_is_refused() {
    let refusal = |start: &[u8]| {
        AnyPuzzle::new(row(Rule::Cross, 2), start)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(&[0, 0, 0]),
        "The start needs a digit for each place in the rectangle: 2, not 3."
    );
    assert!(refusal(&[0, 2]).starts_with("The board holds a 2, but with 2 states"));
}

#[test]
fn bad_states_pictures_and_steps_are_refused_as_they_are_built() {
    assert!(States::new(1).is_err() && States::new(10).is_err());

    let picture = |rows: &[&[u8]]| Picture::new(rows.iter().map(|row| row.to_vec())).unwrap_err();
    assert_eq!(picture(&[]), PictureError::NoTiles);
    assert_eq!(
        picture(&[&[0; 33]]),
        PictureError::Size(SizeError::OutOfRange)
    );
    assert_eq!(
        picture(&[&[0], &[10]]),
        PictureError::NotADigit {
            row: 2,
            symbol: "10".into()
        }
    );
    assert_eq!(
        picture(&[&[0], &[0, 1]]),
        PictureError::Ragged {
            row: 2,
            tiles: 2,
            expected: 1
        }
    );

    let steps =
        |groups: &[&[u8]]| Steps::new(groups.iter().map(|group| group.to_vec())).unwrap_err();
    assert_eq!(steps(&[]), StepsError::EmptyGroup { group: 1 });
    assert_eq!(steps(&[&[1][..]; 1025]), StepsError::TooManySwitches);
    assert_eq!(
        steps(&[&[10]]),
        StepsError::NotADigit {
            group: 1,
            symbol: "10".into()
        }
    );
    assert_eq!(
        steps(&[&[0], &[0, 1]]),
        StepsError::Ragged {
            group: 2,
            digits: 2,
            expected: 1
        }
    );
}

#[test]
fn puzzles_searches_and_generators_can_cross_threads() {
    let generator = Generator::level(row(Rule::Cross, 3), 1).unwrap();
    let generated = std::thread::spawn(|| generator.finish())
        .join()
        .unwrap()
        .unwrap();
    let mut search = generated.puzzle.search();
    let answer = std::thread::spawn(move || search.advance()).join().unwrap();
    assert_eq!(answer, Some(generated.puzzle.solve()));
}
