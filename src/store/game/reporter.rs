//! Turns what happened into the events that a host hears.

use super::{BoardView, Cue, Event, Scene};
use crate::store::GameEvent;

#[derive(Default)]
pub(super) struct Reporter {
    /// The puzzle that the host was last told of.
    puzzle: Option<String>,
    /// Whether the run has had its first press. An undo does not take that back.
    has_started: bool,
}

pub(super) struct Happened<'a> {
    pub event: &'a Event,
    pub is_press: bool,
    /// Whether anything but the cursor changed.
    pub is_change: bool,
    pub before: &'a Scene,
}

impl Reporter {
    pub fn ready(&mut self, scene: &Scene, puzzle: Option<String>) -> Vec<GameEvent> {
        (self.puzzle, self.has_started) = (None, scene.progress.moves > 0);
        let mut events = Vec::from_iter(self.name(puzzle));
        events.push(GameEvent::Ready(scene.progress));
        events
    }

    fn name(&mut self, puzzle: Option<String>) -> Option<GameEvent> {
        let parameters = puzzle.filter(|puzzle| self.puzzle.as_ref() != Some(puzzle))?;
        self.puzzle = Some(parameters.clone());
        Some(GameEvent::Puzzle { parameters })
    }

    pub fn report(
        &mut self,
        happened: Happened,
        view: &BoardView,
        puzzle: &dyn Fn() -> Option<String>,
    ) -> Vec<GameEvent> {
        let (mut events, progress) = (Vec::new(), view.scene.progress);
        if let Event::Opened | Event::Restarted = happened.event {
            self.has_started = progress.moves > 0;
        }
        if let Event::Restarted = happened.event {
            events.push(GameEvent::Restart(progress));
        }
        if !happened.is_change {
            return events;
        }
        // A run that comes back, when a restart is undone, has had its start.
        self.has_started |= !happened.is_press && progress.moves > 0;
        events.extend(self.name(puzzle()));
        if happened.is_press && !std::mem::replace(&mut self.has_started, true) {
            events.push(GameEvent::Start(progress));
        }
        if view.scene.hint.is_some() && happened.before.hint.is_none() {
            events.push(GameEvent::Hint(progress));
        }
        events.push(GameEvent::Change(progress));
        match view.cue {
            Some(Cue::Win) => events.push(GameEvent::Complete(progress)),
            Some(Cue::Lock) => events.push(GameEvent::Locked(progress)),
            _ => {}
        }
        events
    }
}
