//! The play screen's buttons. After a win, one next step takes the place of those that help to play.

use super::{Choice, Play, PlayAction, ReviewAction};
use crate::messages::{daily, game, play, review};
use crate::store::Icon;
use crate::store::game::{Action, Control};

pub(super) fn controls(play: &Play) -> Vec<Control<PlayAction>> {
    let Some(run) = &play.run else {
        return Vec::new();
    };
    if let Some(reviewing) = &play.reviewing {
        return reviewing.controls();
    }
    let is_won = run.is_won();
    let mut new_puzzle = play
        .entry
        .allows_new_puzzle()
        .then(|| Control::new(play::NewPuzzle, PlayAction::Choose(Choice::NewPuzzle)));
    let note = play.copying.as_ref().and_then(|copying| copying.note(&()));
    let mut share = play
        .share_url
        .as_ref()
        .map(|_| Control::new(play::Share, PlayAction::Share).note(note));
    let mut to_daily = play.practice_for.map(|date| {
        Control::new(daily::EndPractice, PlayAction::Choose(Choice::Day(date))).fleeting()
    });
    if to_daily.is_some() {
        (new_puzzle, share) = (None, None);
    }
    let next_step = if !is_won {
        None
    } else if to_daily.is_some() {
        to_daily.take().map(|next| next.icon(Icon::NEXT))
    } else if play.puzzle.date().is_some() || play.name().is_some() {
        share.take().map(|share| share.icon(Icon::SHARE))
    } else {
        let next_level = play
            .next_level()
            .map(|_| Control::new(play::NextLevel, PlayAction::Choose(Choice::NextLevel)));
        let next = next_level.or_else(|| new_puzzle.take());
        next.map(|next| next.icon(Icon::NEXT).fleeting())
            .or_else(|| share.take().map(|share| share.icon(Icon::SHARE)))
    };

    let aids = [
        Control::new(play::Undo, PlayAction::Undo)
            .icon(Icon::UNDO)
            .letter('u')
            .enabled(!run.moves().is_empty() || run.can_undo_restart()),
        Control::new(play::Redo, PlayAction::Redo)
            .icon(Icon::REDO)
            .letter('r')
            .enabled(!run.undone().is_empty()),
        Control::new(play::Hint, PlayAction::Hint)
            .icon(Icon::HINT)
            .letter('h'),
        Control::new(game::PressSelected, Action::PressSelected),
        Control::new(play::ShowSolution, PlayAction::ToggleSolution)
            .pressed(run.is_solution_shown()),
    ];
    let restart = Control::new(game::Restart, Action::Restart)
        .icon(Icon::RESTART)
        .primary(is_won && next_step.is_none());

    let mut controls: Vec<_> = aids.into_iter().map(|aid| aid.spent(is_won)).collect();
    let review = Control::new(review::Title, PlayAction::Review(ReviewAction::Open));
    controls.extend(
        play.can_review()
            .then(|| review.icon(Icon::CHART).fleeting()),
    );
    controls.extend(next_step.map(|next| next.primary(true)));
    controls.push(restart);
    controls.extend(new_puzzle.into_iter().chain(share).chain(to_daily));
    controls
}
