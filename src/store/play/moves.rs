//! The actions that concern the run alone.

use super::PlayAction;
use crate::logic::run::{Aid, Run};
use crate::messages::{Message, play};
use crate::store::game::{Action, Announcement, Event, Shape, next_ring};
use crate::store::names;

pub(super) fn update_run(run: &mut Run, action: Action<PlayAction>) -> Option<Event> {
    let aid = match action {
        Action::Restart => {
            run.restart();
            return Some(Event::Restarted);
        }
        _ if run.is_won() => return None,
        Action::Press(light) if run.panel().has(light) && run.panel().switch(light).is_none() => {
            return Some(Event::Said(Announcement::shown(play::OnlySwitches)));
        }
        Action::Press(piece) => return Some(Event::flipped(run.press(piece)?, None)),
        Action::Move(to) => return run.move_cursor(to).map(|_| Event::Quiet),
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
    Some(aid.map_or(Event::Quiet, |aid| {
        Event::Changed(Announcement::Shown(describe_aid(run, aid)))
    }))
}

fn describe_aid(run: &Run, aid: Aid) -> Message {
    let (panel, shape, rings) = (run.panel(), Shape::of(run.setup()), run.shown_presses());
    match aid {
        Aid::Hint => play::Hinted {
            place: names::place(panel.grid.size(), shape, run.cursor()),
        }
        .into(),
        Aid::Solution => {
            let count = rings.total();
            let task: Message = match rings.highest() {
                1 if panel.apart == 0 => play::SolutionShown { count }.into(),
                _ => play::CountsShown { count }.into(),
            };
            task.then_any(next_ring(&panel, shape, &rings))
        }
    }
}
