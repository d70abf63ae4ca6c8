//! The actions that concern the run alone.

use super::{PlayAction, reasons};
use crate::logic::run::{Aid, Run};
use crate::messages::{Message, play};
use crate::store::game::{Action, Announcement, Event, Shape, next_ring};

pub(super) fn update_run(run: &mut Run, action: Action<PlayAction>) -> Option<Event> {
    let aid = match action {
        Action::Restart => {
            run.restart_undoably();
            return Some(Event::Restarted);
        }
        Action::Own(PlayAction::RestartForGood) => {
            run.restart();
            return Some(Event::Restarted);
        }
        _ if run.is_won() => return None,
        Action::Press(light) if run.panel().has(light) && run.panel().switch(light).is_none() => {
            return Some(Event::Said(Announcement::shown(play::OnlySwitches)));
        }
        Action::Press(piece) => return Some(Event::flipped(run.press(piece)?, None)),
        Action::Move(to) => return run.move_cursor(to).map(|_| Event::Quiet),
        Action::Own(PlayAction::Undo) if run.can_undo_restart() => {
            run.undo_restart()?;
            let said = play::RestartUndone {
                moves: run.moves().len(),
            };
            return Some(Event::Redrawn(Announcement::shown(said)));
        }
        Action::Own(PlayAction::Undo) => {
            return Some(Event::flipped(run.undo()?, Some(play::Undone.into())));
        }
        Action::Own(PlayAction::Redo) => {
            return Some(Event::flipped(run.redo()?, Some(play::Redone.into())));
        }
        Action::Own(PlayAction::ToggleSolution) if run.is_solution_shown() => {
            run.hide_solution();
            // The button's own state says it.
            return Some(Event::Changed(Announcement::Nothing));
        }
        Action::Own(PlayAction::ToggleSolution) => run.ask_for(Aid::Solution),
        Action::Own(PlayAction::Hint) => run.ask_for(Aid::Hint),
        Action::Own(PlayAction::Work) => run.advance_search(),
        _ => return None,
    };
    Some(match (aid, run.hint()) {
        (None, _) => Event::Quiet,
        (Some(Aid::Hint), Some(hint)) => Event::Changed(reasons::explain(run.setup(), hint)),
        (Some(_), _) => Event::Changed(Announcement::Shown(describe_solution(run))),
    })
}

fn describe_solution(run: &Run) -> Message {
    let (panel, rings) = (run.panel(), run.shown_presses());
    let count = rings.total();
    let task: Message = match rings.highest() {
        1 if panel.apart == 0 => play::SolutionShown { count }.into(),
        _ => play::CountsShown { count }.into(),
    };
    task.then_any(next_ring(&panel, Shape::of(run.setup()), &rings))
}
