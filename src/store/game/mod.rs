//! What every screen with a board shares: its scene, its announcements and its host's events.

mod action;
mod announce;
mod control;
mod cue;
mod drawing;
mod face;
mod handle;
mod layout;
mod readout;
mod reporter;
mod scene;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tile;

pub use action::{Action, Event};
pub use announce::{Announcement, name_tiles, next_ring};
pub use control::{Control, Look};
pub use cue::Cue;
pub use drawing::{MOST_IN_ONE_GO, rows_of};
pub use face::Face;
pub use handle::{BoardHandle, use_board};
pub use layout::{Layout, Shape};
pub use readout::Readout;
pub use scene::{Preview, Scene};
pub use tile::{Shows, Tile};

use drawing::Drawing;
use reporter::Reporter;

use super::{GameEvent, Reducer, Store};
use crate::logic::{Move, Phase, Piece, TileSet};
use crate::messages::game;

/// The state and the rules of one screen.
pub trait Screen: 'static {
    /// The actions that are this screen's alone.
    type Action: Clone + PartialEq;
    type Effect: From<GameEvent>;

    /// What Enter does on a tile, if it does not press.
    const ENTER: Option<Action<Self::Action>> = None;

    /// What the host's `restart()` does.
    const HOST_RESTART: Action<Self::Action> = Action::Restart;

    /// Whether the cursor and its preview wait for the keyboard or a first press. On an untouched board they would look like hints.
    const CURSOR_WAITS: bool = true;

    /// Whether presses make a run, whose start the host is told of.
    const HAS_RUNS: bool = true;

    /// Applies the action and says what it did, or refuses it with `None`.
    fn update(
        &mut self,
        action: Action<Self::Action>,
        effects: &mut Vec<Self::Effect>,
    ) -> Option<Event>;
    fn scene(&self) -> Scene;
    fn controls(&self) -> Vec<Control<Self::Action>>;

    /// Whether the host hears of this game. It would take the win of a practice board for its own puzzle's.
    fn is_reported(&self) -> bool {
        true
    }

    /// The link parameters of the puzzle, for the host.
    fn puzzle(&self) -> Option<String> {
        None
    }
}

pub type GameStore<S> = Store<Game<S>>;

pub struct Game<S: Screen> {
    pub screen: S,
    pub view: BoardView,
    pub controls: Vec<Control<S::Action>>,
    /// Nothing is announced, and the host is told nothing, until the board takes input.
    on_screen: bool,
    /// Whether the latest input was a key on a tile.
    pub has_keys: bool,
    reporter: Reporter,
}

/// All that the shared components read.
pub struct BoardView {
    pub scene: Scene,
    pub drawing: Drawing,
    pub announcement: Announcement,
    /// Counts the announcements, so that a repeated one can be told from the one before.
    pub announcements: u32,
    /// Counts the restarts.
    pub restarts: u32,
    /// The cue for the latest change to the game.
    pub cue: Option<Cue>,
    /// Counts the cues.
    pub cues: u32,
    /// The lights that the latest change flipped.
    flipped: TileSet,
    /// Whether the cursor shows to a player who is not using the keyboard.
    pub shows_cursor: bool,
}

/// Tiles further than this from a press animate together. `styles/cell.css` has a rule for each distance up to it.
const FURTHEST_WAVE: usize = 8;

impl BoardView {
    /// How many steps the tile is from the latest press, if that flipped it or won the game.
    pub fn wave(&self, piece: Piece) -> Option<usize> {
        let (panel, tile) = (&self.scene.panel, piece.tile()?);
        let (from, to) = (
            panel.row_and_column(self.scene.cursor),
            panel.row_and_column(piece),
        );
        let steps = from.0.abs_diff(to.0) + from.1.abs_diff(to.1);
        let is_reached = self.flipped.contains(tile) || self.scene.phase == Phase::Solved;
        (is_reached && !self.scene.is_replay).then_some(steps.min(FURTHEST_WAVE))
    }

    fn announce(&mut self, announcement: Announcement) {
        self.announcement = announcement;
        self.announcements = self.announcements.wrapping_add(1);
    }
}

impl<S: Screen> Game<S> {
    pub fn new(screen: S) -> Self {
        let (scene, mut drawing) = (screen.scene(), Drawing::default());
        drawing.catch_up(&scene);
        Self {
            view: BoardView {
                scene,
                drawing,
                announcement: Announcement::Nothing,
                announcements: 0,
                restarts: 0,
                cue: None,
                cues: 0,
                flipped: TileSet::EMPTY,
                shows_cursor: !S::CURSOR_WAITS,
            },
            controls: screen.controls(),
            screen,
            on_screen: false,
            has_keys: false,
            reporter: Reporter::default(),
        }
    }

    /// Has the screen apply an action, and passes on what happened.
    fn update(&mut self, action: Action<S::Action>, effects: &mut Vec<S::Effect>) {
        let excuse = self.excuse(&action);
        let is_press = matches!(action, Action::Press(_));
        let Some(event) = self.screen.update(action, effects) else {
            if let Some(excuse) = excuse {
                self.view.announce(excuse);
            }
            return;
        };
        let before = std::mem::replace(&mut self.view.scene, self.screen.scene());
        // A pointer at rest gives way to the keys, and to a new puzzle.
        let cursor = self.view.scene.cursor;
        let is_still_aimed = |&aim: &Piece| {
            !matches!(event, Event::Opened) && [aim, before.cursor].contains(&cursor)
        };
        self.view.scene.aim = before.aim.filter(is_still_aimed);
        let is_spent = is_press || event.changes_the_game();
        self.view.scene.readied = before.readied.filter(|&piece| piece == cursor && !is_spent);
        self.view.drawing.catch_up(&self.view.scene);
        let controls_before = std::mem::replace(&mut self.controls, self.screen.controls());
        if !self.on_screen {
            return;
        }

        let view = &mut self.view;
        let mut changed = event.changes_the_game();
        view.shows_cursor |= is_press || view.scene.cursor != before.cursor;
        if changed {
            let is_new = matches!(event, Event::Opened | Event::Redrawn(_));
            view.cue = Cue::between(&before, &view.scene).filter(|_| !is_new);
            view.cues = view.cues.wrapping_add(1);
            view.flipped = view.cue.map_or(TileSet::EMPTY, |_| {
                before.lights.differences(&view.scene.lights)
            });
            if is_new || view.cue == Some(Cue::Win) || matches!(event, Event::Restarted) {
                view.shows_cursor = !S::CURSOR_WAITS;
            }
        }
        if let Event::Restarted = event {
            view.restarts = view.restarts.wrapping_add(1);
            // A restart that changes nothing fires no `change`, or a host that restarts on each one would loop.
            changed = !view.scene.plays_like(&before) || self.controls != controls_before;
        }
        let happened = reporter::Happened {
            event: &event,
            is_press: is_press && S::HAS_RUNS,
            is_change: changed,
            before: &before,
        };
        if self.screen.is_reported() {
            let reports = self
                .reporter
                .report(happened, view, &|| self.screen.puzzle());
            effects.extend(reports.into_iter().map(Into::into));
        }
        if let Some(announcement) = announce::announce(event, &self.view.scene, self.has_keys) {
            self.view.announce(announcement);
        }
    }

    fn tap(&mut self, piece: Piece, effects: &mut Vec<S::Effect>) {
        let scene = &self.view.scene;
        // A piece that cannot be pressed says why at once.
        if scene.readied == Some(piece) || scene.tile(piece).is_none_or(|tile| tile.frozen) {
            return self.update(Action::Press(piece), effects);
        }
        self.update(Action::Move(Move::To(piece)), effects);
        let view = &mut self.view;
        if view.scene.cursor == piece {
            (view.scene.readied, view.shows_cursor) = (Some(piece), true);
            view.drawing.catch_up(&view.scene);
            let said = Readout::Reach.of(&view.scene, piece).then(game::TapAgain);
            view.announce(Announcement::Spoken(said));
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
            Action::Tap(piece) => self.tap(piece, &mut effects),
            Action::Read(readout, piece) => {
                let said = readout.of(&view.scene, piece.unwrap_or(view.scene.cursor));
                view.announce(Announcement::Shown(said));
            }
            Action::HasKeys(has_keys) => self.has_keys = has_keys,
            Action::Aim(piece) => {
                view.scene.aim = piece;
                view.drawing.catch_up(&view.scene);
            }
            Action::DrawMore => view.drawing.catch_up(&view.scene),
            Action::Hush => view.announce(Announcement::Nothing),
            Action::OnScreen(true) => {
                self.on_screen = true;
                effects.extend(
                    self.reporter
                        .ready(&view.scene, self.screen.puzzle())
                        .into_iter()
                        .map(Into::into),
                );
            }
            Action::OnScreen(false) => {
                self.on_screen = false;
                // A game that is shown again must not bring back its last announcement or flip.
                (view.cue, view.flipped) = (None, TileSet::EMPTY);
                (view.scene.aim, view.scene.readied) = (None, None);
                view.drawing.catch_up(&view.scene);
                view.announce(Announcement::Nothing);
            }
            action => self.update(action, &mut effects),
        }
        effects
    }
}
