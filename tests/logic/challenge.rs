//! The rules of the challenge, through its pure transitions.

use lights_out::logic::{Challenge, Direction, Phase, Position, Verdict};

const ANSWER: [usize; 5] = [0, 1, 3, 5, 6];
const DIRECTIONS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];

fn press_all(run: &mut Challenge, tiles: &[usize]) {
    for &tile in tiles {
        run.press(Position::new(tile)).unwrap();
    }
}

fn after(tiles: &[usize]) -> Challenge {
    let mut run = Challenge::new();
    press_all(&mut run, tiles);
    run
}

fn board(run: &Challenge) -> String {
    run.board().to_string()
}

fn solved() -> Challenge {
    let mut run = after(&ANSWER);
    assert_eq!(run.check(), Some(Verdict::Solved));
    run
}

fn locked() -> Challenge {
    let mut run = after(&[15; 5]);
    assert_eq!(
        [run.check(), run.check()],
        [Some(Verdict::Mistake), Some(Verdict::Locked)]
    );
    run
}

#[test]
fn the_run_starts_with_six_lights_and_nothing_counted() {
    let run = Challenge::new();
    assert_eq!(board(&run), "0111-0100-0110-0000");
    assert_eq!(
        (
            run.cursor().index(),
            run.moves(),
            run.mistakes(),
            run.score()
        ),
        (0, 0, 0, 0)
    );
    assert_eq!(run.phase(), Phase::Playing);
}

#[test]
fn a_press_selects_its_tile_and_flips_only_its_cross() {
    let run = after(&[10]);
    assert_eq!(
        (board(&run), run.cursor().index(), run.moves()),
        ("0111-0110-0001-0010".into(), 10, 1)
    );
}

#[test]
fn a_second_press_cancels_the_first_and_both_count() {
    let run = after(&[7, 7]);
    assert_eq!((run.lit(), run.moves()), (Challenge::new().lit(), 2));
}

#[test]
fn order_does_not_matter() {
    assert_eq!(after(&[2, 8, 13]).lit(), after(&[13, 2, 8]).lit());
}

#[test]
fn a_check_before_five_moves_changes_nothing() {
    for moves in 0..5 {
        let mut run = after(&ANSWER[..moves]);
        let before = run.clone();
        assert_eq!((run.check(), run), (Some(Verdict::Incomplete), before));
    }
}

#[test]
fn only_a_check_finishes_the_game() {
    let run = after(&ANSWER);
    assert!(run.lit().is_empty());
    assert_eq!((run.phase(), run.score()), (Phase::Playing, 0));
    assert_eq!((solved().phase(), solved().score()), (Phase::Solved, 1000));
}

#[test]
fn a_repaired_mistake_still_scores_a_thousand() {
    let wrong = [8, 9, 10, 11, 12];
    let mut run = after(&wrong);
    assert_eq!(run.check(), Some(Verdict::Mistake));
    press_all(&mut run, &wrong);
    press_all(&mut run, &ANSWER);
    assert_eq!(run.check(), Some(Verdict::Solved));
    assert_eq!((run.moves(), run.mistakes(), run.score()), (15, 1, 1000));
}

#[test]
fn second_wrong_check_locks_the_run() {
    let run = locked();
    assert_eq!(
        (run.phase(), run.mistakes(), run.score()),
        (Phase::Locked, 2, 0)
    );
}

#[test]
fn terminal_states_are_frozen_until_a_restart() {
    for before in [solved(), locked()] {
        let mut run = before.clone();
        assert_eq!(
            (
                run.press(Position::new(9)),
                run.select(Position::new(9)),
                run.check()
            ),
            (None, None, None)
        );
        assert_eq!(DIRECTIONS.map(|direction| run.step(direction)), [None; 4]);
        assert_eq!(run, before);
        run.restart();
        assert_eq!(run, Challenge::new());
    }
}

#[test]
fn the_cursor_stops_at_the_edges() {
    for (from, expected) in [
        (0, [0, 4, 0, 1]),
        (3, [3, 7, 2, 3]),
        (4, [0, 8, 4, 5]),
        (15, [11, 15, 14, 15]),
    ] {
        let reached = DIRECTIONS.map(|direction| {
            let mut run = Challenge::new();
            run.select(Position::new(from));
            run.step(direction).unwrap().index()
        });
        assert_eq!(reached, expected);
    }
}

/// The rules again, on plain numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Plain {
    lit: u16,
    cursor: usize,
    moves: usize,
    mistakes: usize,
    score: usize,
}

impl Plain {
    fn of(run: &Challenge) -> Self {
        let lit = run.lit().iter().map(|tile| 1 << tile.index()).sum();
        Self {
            lit,
            cursor: run.cursor().index(),
            moves: run.moves(),
            mistakes: run.mistakes(),
            score: run.score(),
        }
    }

    fn press(&mut self, tile: usize) {
        let near =
            |other: &usize| (other / 4).abs_diff(tile / 4) + (other % 4).abs_diff(tile % 4) <= 1;
        self.lit ^= (0..16).filter(near).map(|other| 1 << other).sum::<u16>();
        (self.cursor, self.moves) = (tile, self.moves + 1);
    }

    fn step(&mut self, direction: Direction) {
        let (row, column) = (self.cursor / 4, self.cursor % 4);
        self.cursor = match direction {
            Direction::Up => row.saturating_sub(1) * 4 + column,
            Direction::Down => (row + 1).min(3) * 4 + column,
            Direction::Left => row * 4 + column.saturating_sub(1),
            Direction::Right => row * 4 + (column + 1).min(3),
        };
    }

    fn check(&mut self) {
        match (self.moves, self.lit) {
            (..5, _) => {}
            (_, 0) => self.score = 1000,
            _ => self.mistakes += 1,
        }
    }
}

#[test]
fn random_actions_keep_to_the_rules() {
    let start = Plain {
        lit: 0b0000_0110_0010_1110,
        cursor: 0,
        moves: 0,
        mistakes: 0,
        score: 0,
    };
    let mut random = fastrand::Rng::with_seed(2);
    let (mut run, mut plain) = (Challenge::new(), start);
    let (mut wins, mut locks) = (0, 0);
    for _ in 0..200_000 {
        let mut next = plain;
        match random.u8(..40) {
            0 => {
                run.restart();
                (plain, next) = (start, start);
            }
            1..=5 => {
                let verdict = run.check();
                wins += usize::from(verdict == Some(Verdict::Solved));
                locks += usize::from(verdict == Some(Verdict::Locked));
                next.check();
            }
            6..=12 => {
                let direction = random.choice(DIRECTIONS).unwrap();
                run.step(direction);
                next.step(direction);
            }
            // Most presses come from the answer, so that some runs are won. Some miss the board.
            kind => {
                let tile = if kind < 15 {
                    random.usize(..20)
                } else {
                    random.choice(ANSWER).unwrap()
                };
                run.press(Position::new(tile));
                if tile < 16 {
                    next.press(tile);
                }
            }
        }
        if plain.score == 0 && plain.mistakes < 2 {
            plain = next;
        }
        assert_eq!(Plain::of(&run), plain);
    }
    assert!(wins > 20 && locks > 20, "{wins} wins and {locks} locks");
}
