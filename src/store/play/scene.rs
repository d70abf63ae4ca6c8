//! What the play screen shows.

use super::Play;
use crate::logic::run::Run;
use crate::logic::{Goal, Lights, Phase, Piece, Position, Presses, Setup, TileSet};
use crate::messages::{Message, daily, game, play};
use crate::store::Progress;
use crate::store::game::{Scene, Shape, next_ring};

pub(super) fn scene(play: &Play) -> Scene {
    let grid = play.puzzle.setup.grid;
    let board = match &play.run {
        Some(run) => {
            let result = play.result();
            let moves = result
                .as_ref()
                .map_or(run.moves().len(), |result| result.moves);
            let par = run
                .par()
                .map_or(game::Unknown.into(), |count| game::Count { count }.into());
            Scene {
                progress: Progress {
                    par: run.par(),
                    helped: Some(run.was_helped()),
                    stars: result.map(|result| result.stars),
                    ..Progress::of(moves)
                },
                machine: Some(run.machine().clone()),
                marks: match play.marks_presses && !run.is_won() {
                    true => run.standing_presses(),
                    false => Presses::zeros(0),
                },
                hint: run.hint().map(|hint| run.panel().piece(hint.switch)),
                clue: run.hint().map_or(TileSet::EMPTY, |hint| hint.clue),
                options: run.hint().map_or(TileSet::EMPTY, |hint| hint.options),
                presses: run.shown_presses(),
                phase: if run.is_won() {
                    Phase::Solved
                } else {
                    Phase::Playing
                },
                counters: [(game::Par.into(), par)]
                    .into_iter()
                    .chain(wrong_lights(run.setup(), run.lights()))
                    .collect(),
                next_step: next_ring(&run.panel(), Shape::of(run.setup()), &run.shown_presses())
                    .or(play
                        .advice()
                        .filter(|_| moves > 0)
                        .map(|(advice, _)| advice)),
                ..Scene::of(
                    run.setup(),
                    run.lights().clone(),
                    run.cursor(),
                    moves,
                    summary(play, run),
                )
            }
        }
        None => {
            let no_tiles = grid.without(grid.tiles());
            Scene::new(
                no_tiles,
                &TileSet::EMPTY,
                Piece::Tile(Position::default()),
                0,
                play::Preparing.into(),
            )
        }
    };
    let board = match &play.reviewing {
        Some(reviewing) => reviewing.scene(&play.puzzle.setup, board),
        None => board,
    };
    Scene {
        face: play.face().unwrap_or(board.face),
        search_percent: play.search_percent(),
        ..board
    }
}

/// The counter of the lights that differ from a picture.
pub(super) fn wrong_lights(setup: &Setup, lights: &Lights) -> Option<(Message, Message)> {
    let Goal::Picture(target) = &setup.goal else {
        return None;
    };
    let count = lights.differences(&target.digits).len();
    Some((game::Wrong.into(), game::Count { count }.into()))
}

fn summary(play: &Play, run: &Run) -> Message {
    let lesson = play
        .place_in_journey()
        .and_then(|(journey, level)| journey.tip_at(level));
    let won_day = play.first_win_of_day().map(|first| {
        daily::FirstWin {
            result: first.result.describe(),
        }
        .into()
    });
    let practice = play.practice_for.map(|_| daily::OnePress.into());
    let advice = play.advice().map(|(advice, _)| advice);
    match (
        play.result(),
        advice.or(lesson).or(won_day).or(practice),
        run.par(),
    ) {
        _ if play.preparation.is_some() => play::Preparing.into(),
        (Some(result), ..) => Message::from(play::Solved {
            result: result.describe(),
        })
        .then_any(
            play.picture_name()
                .map(|name| play::TitleSentence { title: name }.into()),
        )
        .then_any(play.milestone().map(|milestone| milestone.words)),
        _ if run.search().is_some() => play::Searching.into(),
        (_, Some(words), _) => words,
        (.., Some(par)) if run.moves().len() >= par => play::ParPassed.into(),
        (.., Some(par)) => play::Aim { par }.into(),
        (.., None) => play::ParUnknown.into(),
    }
}
