//! What the play screen shows and shares.

use super::{Choice, Play, PlayAction};
use crate::logic::run::Run;
use crate::logic::{Phase, Position, TileSet};
use crate::messages::{Joined, Message, game, play};
use crate::store::game::{Action, Control, Scene, next_ring};
use crate::store::links::{Origin, fragment};

pub(super) fn scene(play: &Play) -> Scene {
    let grid = play.request.setup.grid;
    let board = match &play.run {
        Some(run) => {
            let par = run
                .par()
                .map_or(game::Unknown.into(), |count| game::Count { count }.into());
            Scene {
                preview: *run.puzzle().wiring().effect(run.cursor()),
                hint: run.hint(),
                presses: run.shown_presses(),
                phase: if run.is_won() {
                    Phase::Solved
                } else {
                    Phase::Playing
                },
                counters: vec![(game::Par.into(), par)],
                next_step: next_ring(grid.size(), &run.shown_presses()),
                ..Scene::new(
                    grid,
                    run.lit(),
                    run.cursor(),
                    run.moves().len(),
                    summary(play, run),
                )
            }
        }
        None => {
            let no_tiles = grid.without(grid.tiles());
            Scene::new(
                no_tiles,
                TileSet::EMPTY,
                Position::default(),
                0,
                play::Preparing.into(),
            )
        }
    };
    Scene {
        search_percent: play.search_percent(),
        ..board
    }
}

fn summary(play: &Play, run: &Run) -> Message {
    match (play.result(), run.par()) {
        _ if play.preparation.is_some() => play::Preparing.into(),
        (Some(result), _) => play::Solved {
            result: result.describe(),
        }
        .into(),
        _ if run.search().is_some() => play::Searching.into(),
        (_, Some(par)) if run.moves().len() >= par => play::ParPassed.into(),
        (_, Some(par)) => play::Aim { par }.into(),
        (_, None) => play::ParUnknown.into(),
    }
}

pub(super) fn controls(play: &Play) -> Vec<Control<PlayAction>> {
    let Some(run) = &play.run else {
        return Vec::new();
    };
    let playing = !run.is_won();
    let mut controls = vec![
        Control::new(game::PressSelected, Action::PressSelected).enabled(playing),
        Control::new(play::Undo, PlayAction::Undo)
            .enabled(playing && !run.moves().is_empty())
            .letter('u'),
        Control::new(play::Redo, PlayAction::Redo)
            .enabled(playing && !run.undone().is_empty())
            .letter('r'),
        Control::new(play::Hint, PlayAction::Hint)
            .enabled(playing)
            .letter('h'),
        Control::new(play::ShowSolution, PlayAction::ToggleSolution)
            .enabled(playing)
            .pressed(run.is_solution_shown()),
        Control::new(game::Restart, Action::Restart),
    ];
    if play.entry.allows_new_puzzle() {
        let is_next_step = !playing && play.request.next_level().is_none();
        controls.push(
            Control::new(play::NewPuzzle, PlayAction::Choose(Choice::NewPuzzle))
                .primary(is_next_step),
        );
    }
    if play.share_url.is_some() {
        controls.push(Control::new(play::Share, PlayAction::Share));
    }
    controls
}

impl Play {
    /// The streak, if this is the daily puzzle, and the best result on it.
    pub fn record(&self) -> Option<Message> {
        let best = self.saves.best(&self.request.id());
        let best = best.map(|best| {
            play::Best {
                result: best.describe(),
            }
            .into()
        });
        let Origin::Daily(date) = self.request.origin else {
            return best;
        };
        let (date, days) = (date.to_string(), self.saves.streak(self.today));
        Some(Message::from(play::Streak { date, days }).then_any(best))
    }

    /// A link to this exact board, after a line with the result once there is one.
    pub(super) fn share_text(&self) -> Option<Message> {
        let link = Message::Text(self.share_url.clone()? + &fragment("play", &self.board_id()?));
        let Some(best) = self.result() else {
            return Some(link);
        };
        let (title, stars, result) = (self.request.title(), best.star_row(), best.describe());
        let line = match self.request.origin {
            Origin::Daily(date) => play::SharedDailyWin {
                date: date.to_string(),
                title,
                stars,
                result,
            }
            .into(),
            _ => play::SharedWin {
                title,
                stars,
                result,
            }
            .into(),
        };
        Some(Message::List(Joined::Lines, vec![line, link]))
    }
}
