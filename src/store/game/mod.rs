//! What every screen with a board shares: its scene, its announcements and its host's events.

mod action;
mod announce;
mod control;
mod handle;
mod scene;

pub use action::{Action, Event};
pub use announce::{Announcement, next_ring};
pub use control::Control;
pub use handle::{BoardHandle, use_board};
pub use scene::{Scene, Tile};

use super::{GameEvent, Reducer, Store};
use crate::logic::Phase;
use crate::messages::game;

/// The state and the rules of one screen.
pub trait Screen: 'static {
    /// The actions that are this screen's alone.
    type Action: Clone + PartialEq;
    type Effect: From<GameEvent>;

    /// What Enter does on a tile, if it does not press.
    const ENTER: Option<Action<Self::Action>> = None;

    /// Applies the action and says what it did, or refuses it with `None`.
    fn update(
        &mut self,
        action: Action<Self::Action>,
        effects: &mut Vec<Self::Effect>,
    ) -> Option<Event>;
    fn scene(&self) -> Scene;
    fn controls(&self) -> Vec<Control<Self::Action>>;
}

pub type GameStore<S> = Store<Game<S>>;

pub struct Game<S: Screen> {
    pub screen: S,
    pub view: BoardView,
    pub controls: Vec<Control<S::Action>>,
    /// Nothing is announced, and the host is told nothing, until the board takes input.
    on_screen: bool,
}

/// All that the shared components read.
pub struct BoardView {
    pub scene: Scene,
    pub announcement: Announcement,
    /// Counts the announcements, so that a repeated one can be told from the one before.
    pub announcements: u32,
    /// Counts the restarts.
    pub restarts: u32,
}

impl BoardView {
    fn announce(&mut self, announcement: Announcement) {
        self.announcement = announcement;
        self.announcements = self.announcements.wrapping_add(1);
    }
}

impl<S: Screen> Game<S> {
    pub fn new(screen: S) -> Self {
        Self {
            view: BoardView {
                scene: screen.scene(),
                announcement: Announcement::Nothing,
                announcements: 0,
                restarts: 0,
            },
            controls: screen.controls(),
            screen,
            on_screen: false,
        }
    }

    /// Has the screen apply an action, and passes on what happened.
    fn update(&mut self, action: Action<S::Action>, effects: &mut Vec<S::Effect>) {
        let excuse = self.excuse(&action);
        let Some(event) = self.screen.update(action, effects) else {
            if let Some(excuse) = excuse {
                self.view.announce(excuse);
            }
            return;
        };
        let scene_before = std::mem::replace(&mut self.view.scene, self.screen.scene());
        let controls_before = std::mem::replace(&mut self.controls, self.screen.controls());
        if !self.on_screen {
            return;
        }

        let mut changed = event.changes_the_game();
        if let Event::Restarted = event {
            self.view.restarts = self.view.restarts.wrapping_add(1);
            // Were every restart a change, a host that restarts on each change would never stop.
            changed =
                !self.view.scene.plays_like(&scene_before) || self.controls != controls_before;
        }
        if changed {
            let progress = self.view.scene.progress;
            effects.push(GameEvent::Change(progress).into());
            match (scene_before.phase, self.view.scene.phase) {
                (Phase::Playing, Phase::Solved) => {
                    effects.push(GameEvent::Complete(progress).into())
                }
                (Phase::Playing, Phase::Locked) => effects.push(GameEvent::Locked(progress).into()),
                _ => {}
            }
        }
        if let Some(announcement) = announce::announce(event, &self.view.scene) {
            self.view.announce(announcement);
        }
    }

    /// What to say if the action is refused, since silence would sound like a dead page.
    fn excuse(&self, action: &Action<S::Action>) -> Option<Announcement> {
        let scene = &self.view.scene;
        let control = self
            .controls
            .iter()
            .find(|control| control.action == *action);
        let excuse = match (scene.phase, control, action) {
            (Phase::Playing, Some(control), _) => game::Unavailable {
                control: control.label.clone(),
            }
            .into(),
            (Phase::Playing, None, _) => return None,
            (_, Some(_), _) | (.., Action::Press(_)) => scene.summary.clone(),
            _ => return None,
        };
        Some(Announcement::Spoken(excuse))
    }
}

impl<S: Screen> Reducer for Game<S> {
    type Action = Action<S::Action>;
    type Effect = S::Effect;

    fn reduce(&mut self, action: Self::Action) -> Vec<S::Effect> {
        let mut effects = Vec::new();
        let view = &mut self.view;
        match action {
            Action::PressSelected => {
                self.update(Action::Press(self.view.scene.cursor), &mut effects)
            }
            Action::ReadBoard => {
                view.announce(Announcement::Shown(announce::read_board(&view.scene)))
            }
            Action::Hush => view.announce(Announcement::Nothing),
            Action::OnScreen(true) => {
                self.on_screen = true;
                effects.push(GameEvent::Ready(view.scene.progress).into());
            }
            Action::OnScreen(false) => {
                self.on_screen = false;
                // A game that is shown again must not bring back its last announcement.
                view.announce(Announcement::Nothing);
            }
            action => self.update(action, &mut effects),
        }
        effects
    }
}
