//! The readouts and Confirm presses, on every kind of board.

use super::Readout::{Board, Column, Reach, Row, Wrong};
use super::{Action, Game, Readout, Screen};
use crate::logic::{Challenge, Move, Piece, Position, Switch};
use crate::store::links::PuzzleLink;
use crate::store::play::{Arrival, Entry, Link, Play, PlayAction};
use crate::store::solver::{SolverAction, SolverScreen, Step};
use crate::store::testing::{Driver, Memory, Simulated, noon};

const LEVERS: &str = "board=101&switches=110-011-010&goal=on";

fn play(query: &str) -> Driver<Game<Play>> {
    let entry = Entry {
        link: Link::Play(PuzzleLink::parse(query).unwrap()),
        arrival: Arrival::ByLink,
    };
    let mut game = Driver::showing(Play::new(
        entry,
        noon("2026-12-25"),
        Memory::default().read(),
        1,
    ));
    game.act(PlayAction::Show(None));
    assert!(game.scene().has_board(), "{query} did not open");
    game
}

fn solver(query: &str) -> Driver<Game<SolverScreen>> {
    let mut game = Driver::showing(SolverScreen::new(
        &PuzzleLink::parse(query).unwrap(),
        Arrival::PageLoad,
        &|_| None,
    ));
    game.act(SolverAction::Show(None));
    game
}

fn tile(index: usize) -> Piece {
    Piece::Tile(Position::new(index))
}

/// A readout changes nothing, so the host hears nothing of it.
fn read<S: Screen<Effect: Simulated<Action<S::Action>>>>(
    game: &mut Driver<Game<S>>,
    readout: Readout,
    piece: Piece,
) -> String {
    assert_eq!(game.apply(Action::Read(readout, Some(piece))), []);
    game.said()
}

#[test]
fn each_readout_of_the_challenge() {
    let game = &mut Driver::showing(Challenge::new());
    assert_eq!(
        read(game, Reach, tile(0)),
        "A press of row 1, column 1 would change 3 lights. To On: row 1 column 1; row 2 column 1. To Off: row 1 column 2."
    );
    assert_eq!(read(game, Row, tile(6)), "Row 2: Off, On, Off, Off.");
    assert_eq!(read(game, Column, tile(6)), "Column 3: On, Off, On, Off.");
    assert_eq!(
        read(game, Wrong, tile(0)),
        "6 lights are wrong. On, needs Off: row 1 columns 2, 3 and 4; row 2 column 2; row 3 columns 2 and 3."
    );
    game.apply(Action::Move(Move::To(tile(15))));
    game.apply(Action::Read(Row, None));
    assert_eq!(game.said(), "Row 4: Off, Off, Off, Off.");
}

#[test]
fn what_a_press_would_flip_is_what_it_then_flips() {
    for query in [
        "rule=kishi&level=3",
        "rule=hex&states=3&level=2",
        "size=7x1&wrap=1&level=2",
        LEVERS,
        "states=4&board=1203&wiring=1300-0110-0011-2001",
    ] {
        for switch in play(query).scene().panel.switches() {
            let game = &mut play(query);
            let piece = game.scene().panel.piece(switch);
            let foreseen = read(game, Reach, piece).replace("To ", "");
            let (_, changes) = foreseen.split_once(". ").unwrap();
            game.apply(Action::Press(piece));
            let said = game.said();
            assert!(
                said.starts_with(changes) || said.starts_with("Solved"),
                "{query}: {foreseen} / {said}"
            );
        }
    }
}

#[test]
fn a_lever_names_its_lights_and_a_light_its_levers() {
    let game = &mut play(LEVERS);
    assert_eq!(
        read(game, Reach, Piece::Switch(Switch(0))),
        "A press of switch 1 would change 2 lights. To On: row 1 column 2. To Off: row 1 column 1."
    );
    assert_eq!(
        read(game, Reach, tile(0)),
        "That is a light. Switch 1 changes it."
    );
    assert_eq!(
        read(game, Reach, tile(1)),
        "That is a light. Switches 1, 2 and 3 change it."
    );
    assert_eq!(
        read(game, Column, Piece::Switch(Switch(0))),
        "Switches: Switch 1, Switch 2, Switch 3."
    );
    assert_eq!(
        read(game, Wrong, tile(0)),
        "1 light is wrong. Off, needs On: row 1 column 2."
    );
}

#[test]
fn a_ring_is_read_by_its_numbers() {
    let game = &mut play("board=1101&wrap=1");
    let ring =
        "A ring of 4, clockwise from the top: light 1, On; light 2, On; light 3, Off; light 4, On.";
    assert_eq!(
        [Board, Row].map(|readout| read(game, readout, tile(1))),
        [ring; 2]
    );
    assert!(read(game, Column, tile(1)).starts_with("There are no columns here. A ring"));
    assert_eq!(
        read(game, Reach, tile(0)),
        "A press of light 1 would change 3 lights. To Off: lights 1, 2 and 4."
    );
}

#[test]
fn only_the_gaps_between_tiles_are_read() {
    let triangle = &mut play("rule=hex&board=__1-_11-000");
    assert_eq!(
        read(triangle, Board, tile(2)),
        "Hexagons. Each column slants down to the right.\nRow 1, from column 3: On.\nRow 2, from column 2: On, On.\nRow 3: Off, Off, Off."
    );
    assert_eq!(
        read(triangle, Column, tile(4)),
        "Column 2, from row 2: On, Off."
    );
    let holes = &mut play("board=______-1_0__1");
    assert_eq!(
        read(holes, Board, tile(6)),
        "Row 2: On, no tile, Off, a gap of 2, On."
    );
}

#[test]
fn wrong_lights_follow_the_goal_and_are_all_named() {
    let picture = &mut play("states=3&board=012&target=110&wiring=100-010-001");
    assert_eq!(
        read(picture, Wrong, tile(0)),
        "2 lights are wrong. State 2, needs State 0: row 1 column 3. State 0, needs State 1: row 1 column 1."
    );
    let same = &mut play("states=3&board=202&goal=same&wiring=100-010-001");
    assert_eq!(
        read(same, Wrong, tile(0)),
        "Any one state will do. The commonest is State 2, and 1 light differs. State 0, needs State 2: row 1 column 2."
    );
    same.press(1);
    same.press(1);
    assert_eq!(read(same, Wrong, tile(0)), "No light is wrong.");
    let full = &mut play("board=1111-1111-1111-1111");
    assert!(read(full, Wrong, tile(0)).ends_with("row 4 columns 1, 2, 3 and 4."));
}

#[test]
fn the_solver_says_what_a_press_does_at_each_step() {
    let game = &mut solver("board=110-100-000");
    assert_eq!(
        read(game, Reach, tile(0)),
        "A press of row 1, column 1 would change 3 lights. To Off: row 1 columns 1 and 2; row 2 column 1."
    );
    game.act(SolverAction::Go(Step::Lights));
    assert_eq!(
        read(game, Reach, tile(0)),
        "At this step, a press of row 1, column 1 changes only that piece."
    );
    assert!(read(game, Wrong, tile(0)).starts_with("3 lights are wrong."));
}

#[test]
fn a_hint_leaves_the_naming_of_its_tile_to_focus_while_keys_play() {
    let game = &mut play("board=010-111-010");
    for (has_keys, lead) in [
        (true, "Hint: press this one."),
        (false, "Hint: press row 2, column 2."),
    ] {
        game.apply(Action::HasKeys(has_keys));
        game.act(PlayAction::Hint);
        assert!(game.said().starts_with(lead), "{}", game.said());
    }
}

#[test]
fn only_a_second_tap_on_the_same_tile_presses_it() {
    let game = &mut Driver::showing(Challenge::new());
    let moves_after = [0, 0, 0, 5, 0, 0].map(|index| {
        game.apply(Action::Tap(tile(index)));
        game.scene().progress.moves
    });
    assert_eq!(moves_after, [0, 1, 1, 1, 1, 2]);

    assert_eq!(game.apply(Action::Tap(tile(15))), []);
    assert!(
        game.said()
            .starts_with("A press of row 4, column 4 would change 3 lights.")
    );
    let shown = (0..16).filter(|&index| game.scene().tile(tile(index)).unwrap().aimed);
    assert_eq!(Vec::from_iter(shown), [11, 14, 15]);
}

#[test]
fn a_readied_tile_outlasts_a_pause_but_not_a_change() {
    let game = &mut play("board=110-100-001");
    game.apply(Action::Tap(tile(0)));
    game.act(PlayAction::Refresh);
    assert_eq!(game.scene().readied, Some(tile(0)));
    game.apply(Action::Restart);
    assert_eq!(game.scene().readied, None);
}
