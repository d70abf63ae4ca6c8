//! The challenge. Every rule is in the logic; this routes actions to it, and finds the words.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::convert::Infallible;

use super::game::{Action, Announcement, Control, Event, Preview, Scene, Screen};
use super::{GameEvent, Icon, Progress};
use crate::logic::{Challenge, Machine, Phase, Piece, States, Verdict};
use crate::messages::{Message, challenge, game};

impl Screen for Challenge {
    /// The challenge has only the shared actions.
    type Action = Infallible;
    /// The challenge saves nothing, so its only effects are events for the host.
    type Effect = GameEvent;

    const ENTER: Option<Action<Infallible>> = Some(Action::Check);
    const CURSOR_WAITS: bool = false;

    fn update(
        &mut self,
        action: Action<Infallible>,
        effects: &mut Vec<GameEvent>,
    ) -> Option<Event> {
        match action {
            Action::Press(piece) => self
                .press(piece.tile()?)
                .map(|flip| Event::flipped(flip.turned_on | flip.turned_off, None)),
            Action::Move(to) => self.move_cursor(to).map(|_| Event::Quiet),
            Action::Check => {
                let (verdict, progress) = (self.check()?, progress(self));
                effects.push(GameEvent::Check { verdict, progress });
                Some(checked(verdict, self))
            }
            Action::Restart => {
                self.restart();
                Some(Event::Restarted)
            }
            _ => None,
        }
    }

    fn scene(&self) -> Scene {
        let wiring = self.wiring();
        let (moves, mistakes, score) = (self.moves(), self.mistakes(), self.score());
        let mistakes_made = game::CountOf {
            count: mistakes,
            most: Self::MAX_MISTAKES,
        };
        Scene {
            machine: Some(Machine::of_wiring(wiring.clone(), States::TWO)),
            preview: Preview::Both,
            phase: self.phase(),
            progress: progress(self),
            counters: vec![
                (game::Mistakes.into(), mistakes_made.into()),
                (game::Score.into(), game::Count { count: score }.into()),
            ],
            next_step: self.lit().is_empty().then(|| challenge::CheckNext.into()),
            ..Scene::new(
                *wiring.grid(),
                &self.lit(),
                Piece::Tile(self.cursor()),
                moves,
                summary(self),
            )
        }
    }

    fn controls(&self) -> Vec<Control<Infallible>> {
        let playing = self.phase() == Phase::Playing;
        vec![
            Control::new(game::PressSelected, Action::PressSelected)
                .icon(Icon::PRESS)
                .enabled(playing),
            Control::new(challenge::CheckBoard, Action::Check)
                .icon(Icon::CHECK)
                .enabled(playing)
                .letter('c')
                .once()
                .primary(playing),
            Control::new(game::Restart, Action::Restart)
                .icon(Icon::RESTART)
                .primary(self.phase() == Phase::Locked),
        ]
    }
}

fn progress(run: &Challenge) -> Progress {
    Progress {
        mistakes: Some(run.mistakes()),
        score: Some(run.score()),
        ..Progress::of(run.moves())
    }
}

fn checked(verdict: Verdict, run: &Challenge) -> Event {
    match verdict {
        Verdict::Incomplete => Event::Said(Announcement::shown(challenge::Incomplete {
            moves: Challenge::MIN_MOVES,
        })),
        Verdict::Mistake => Event::Changed(Announcement::shown(challenge::Mistake {
            lit: run.lit().len(),
        })),
        // The result card shows the win.
        Verdict::Solved => Event::Changed(Announcement::Spoken(summary(run))),
        Verdict::Locked => Event::Changed(Announcement::Shown(summary(run))),
    }
}

fn summary(run: &Challenge) -> Message {
    match run.phase() {
        Phase::Solved => challenge::Solved {
            moves: run.moves(),
            score: run.score(),
        }
        .into(),
        Phase::Locked => challenge::Locked.into(),
        Phase::Playing if run.lit().is_empty() => challenge::AllOff.into(),
        Phase::Playing if run.mistakes() > 0 => challenge::OneMistakeSoFar.into(),
        Phase::Playing => challenge::Playing.into(),
    }
}
