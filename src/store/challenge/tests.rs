use crate::logic::{Challenge, Direction, Move, Piece, Position, Verdict};
use crate::store::game::{Action, Cue, Game, Readout};
use crate::store::testing::{Driver, Memory};
use crate::store::{GameEvent, Progress};

fn new_run() -> Driver<Game<Challenge>> {
    Driver::showing(Challenge::new())
}

fn progress(moves: usize, mistakes: usize, score: usize) -> Progress {
    let (mistakes, score) = (Some(mistakes), Some(score));
    Progress {
        moves,
        mistakes,
        score,
        ..Progress::of(moves)
    }
}

fn check(verdict: Verdict, progress: Progress) -> GameEvent {
    GameEvent::Check { verdict, progress }
}

fn piece(index: usize) -> Piece {
    Piece::Tile(Position::new(index))
}

#[test]
fn nothing_is_said_on_load_or_for_a_cursor_move() {
    let mut run = new_run();
    assert_eq!(run.apply(Action::Move(Move::Step(Direction::Down))), []);
    assert_eq!(run.said(), "");
}

#[test]
fn the_host_hears_nothing_until_the_board_is_on_screen() {
    let mut run = Driver::new(Game::new(Challenge::new()), &Memory::default());
    assert_eq!(run.press(0), []);
    assert_eq!(
        run.apply(Action::OnScreen(true)),
        [GameEvent::Ready(progress(1, 0, 0))]
    );
    assert_eq!(run.press(0), [GameEvent::Change(progress(2, 0, 0))]);
    run.apply(Action::OnScreen(false));
    assert_eq!(run.said(), "", "a game that comes back starts silent");
}

#[test]
fn press_selected_presses_the_cursor_and_says_what_flipped() {
    let mut run = new_run();
    run.apply(Action::Move(Move::To(piece(14))));
    run.apply(Action::PressSelected);
    assert_eq!(run.board(), "0111-0100-0100-0111");
    assert_eq!(
        run.said(),
        "On: row 4 columns 2, 3 and 4. Off: row 3 column 3. 8 lights on."
    );
}

#[test]
fn the_preview_is_the_rest_of_the_cursors_cross() {
    let mut run = new_run();
    run.apply(Action::Move(Move::To(piece(5))));
    let previewed: Vec<_> = (0..16)
        .filter(|&tile| run.scene().tile(piece(tile)).unwrap().preview)
        .collect();
    assert_eq!(previewed, [1, 4, 6, 9]);
}

#[test]
fn an_early_check_says_why_and_is_no_change() {
    let mut run = new_run();
    assert_eq!(
        run.apply(Action::Check),
        [check(Verdict::Incomplete, progress(0, 0, 0))]
    );
    assert!(run.said().contains("5 moves"));
}

#[test]
fn a_host_hears_of_each_ending_once_per_run() {
    let mut run = new_run();
    for _ in 0..2 {
        let begun = progress(1, 0, 0);
        assert_eq!(
            run.press(0),
            [GameEvent::Start(begun), GameEvent::Change(begun)]
        );
        for tile in [1, 3, 5, 6] {
            assert!(matches!(run.press(tile)[..], [GameEvent::Change(_)]));
        }
        let won = progress(5, 0, 1000);
        assert_eq!(
            run.apply(Action::Check),
            [
                check(Verdict::Solved, won),
                GameEvent::Change(won),
                GameEvent::Complete(won)
            ]
        );
        for action in [
            Action::Check,
            Action::PressSelected,
            Action::Read(Readout::Board, None),
        ] {
            assert_eq!(run.apply(action), []);
        }
        assert_eq!(
            run.apply(Action::Restart),
            [
                GameEvent::Restart(progress(0, 0, 0)),
                GameEvent::Change(progress(0, 0, 0))
            ]
        );
    }
    for _ in 0..5 {
        run.press(15);
    }
    assert_eq!(
        run.apply(Action::Check),
        [
            check(Verdict::Mistake, progress(5, 1, 0)),
            GameEvent::Change(progress(5, 1, 0))
        ]
    );
    let lost = progress(5, 2, 0);
    assert_eq!(
        run.apply(Action::Check),
        [
            check(Verdict::Locked, lost),
            GameEvent::Change(lost),
            GameEvent::Locked(lost)
        ]
    );
    assert_eq!(run.apply(Action::Check), []);
}

#[test]
fn a_restart_is_a_change_only_if_there_was_something_to_restore() {
    let mut run = new_run();
    run.press(0);
    run.press(0);
    let (restart, change) = (
        GameEvent::Restart(progress(0, 0, 0)),
        GameEvent::Change(progress(0, 0, 0)),
    );
    assert_eq!(run.apply(Action::Restart), [restart.clone(), change]);
    assert_eq!(run.apply(Action::Restart), [restart]);
}

#[test]
fn a_press_a_mistake_the_lock_and_the_win_each_have_their_own_cue() {
    let mut run = new_run();
    let mut cue_of = |action| {
        run.apply(action);
        run.state.view.cue
    };
    let press = |tile| Action::Press(piece(tile));
    let flips = [15; 5].map(|tile| cue_of(press(tile)));
    assert_eq!(flips[..2], [Some(Cue::Brighter), Some(Cue::Darker)]);
    assert_eq!(cue_of(Action::Check), Some(Cue::Mistake));
    assert_eq!(cue_of(Action::Check), Some(Cue::Lock));
    cue_of(Action::Restart);
    for tile in [0, 1, 3, 5, 6] {
        cue_of(press(tile));
    }
    assert_eq!(cue_of(Action::Check), Some(Cue::Win));
}

#[test]
fn a_flip_spreads_from_the_pressed_tile_to_those_that_it_changed() {
    let mut run = new_run();
    run.press(5);
    let waves = [5, 1, 6, 0].map(|tile| run.state.view.wave(piece(tile)));
    assert_eq!(waves, [Some(0), Some(1), Some(1), None]);
}
