//! One embedded game, in the `<lights-out>` element or in another Yew app.

mod component;
mod events;

pub use component::{LightsOut, LightsOutProps};
pub use events::relay;

use js_sys::Function;
use web_sys::Element;
use yew::prelude::*;

use super::runner::Runner;
use super::screens::{ChallengeOnly, Screens};
use crate::browser::share::web_address;
use crate::browser::translation::ScriptTranslation;
use crate::components::{Frame, FrameProps, LoneBossScreen, LoneProps};
use crate::messages::Message;
use crate::store::embed::{Embedding, Mode, Options};
use crate::store::links::pairs;
use crate::store::route::{Route, Visit};
use crate::store::shell::{Setting, ShellAction, Surroundings};
use crate::store::{GameEvent, Source};

/// The modes that an embed can show.
pub struct Modes {
    route: fn(Mode, &str) -> Result<Route, Message>,
    view: fn(Runner, Visit) -> Html,
}

// Each view is keyed, so that a new game keeps no store of the last.
impl Modes {
    /// Every mode.
    pub const ALL: Self = Self {
        route: Route::of_attributes,
        view: |runner, visit| html! { <Screens key={visit.number} {runner} visit={visit.clone()} /> },
    };

    /// The challenge alone. The element uses it only while it has no other mode and no puzzle attribute.
    pub const CHALLENGE: Self = Self {
        route: |_, _| Ok(Route::Challenge),
        view: |runner, visit| html! { <ChallengeOnly key={visit.number} {runner} visit={visit.clone()} /> },
    };
}

/// An embedded game. Dropping it unmounts it, and unbinds every listener.
pub struct Embed {
    modes: Modes,
    runner: Runner,
    root: Element,
    embedding: Embedding,
    frame: Option<AppHandle<Frame>>,
    spreadsheet: Option<AppHandle<LoneBossScreen>>,
}

impl Embed {
    /// The game is drawn in `root` once it is [configured](Self::configure).
    pub fn new(modes: Modes, root: Element, on_event: Callback<GameEvent>) -> Self {
        Self {
            modes,
            runner: Runner::new(root.clone(), Surroundings::default(), on_event),
            root,
            embedding: Embedding::default(),
            frame: None,
            spreadsheet: None,
        }
    }

    /// Applies the attributes, given as a query string. `had_focus` says that focus was in what the game has replaced.
    /// Returns whether a new game is on its way, which will fire `ready` or `error`.
    pub fn configure(&mut self, query: &str, had_focus: bool) -> bool {
        let earlier_game = self.embedding.visit.number;
        let options = Options::parse(query, web_address);
        let error = self
            .embedding
            .configure(&options, (self.modes.route)(options.mode, query));
        self.runner.set_storage_key(options.storage_key);

        let Runner { shell, focus, .. } = &self.runner;
        // If the game that holds focus goes, the one in its place takes it.
        focus.is_owed.set(had_focus || focus.is_inside());
        shell.dispatch(ShellAction::Surround(Surroundings {
            boss: options.boss,
            theme: options.theme,
            share_url: options.share_url,
            next_url: options.next_url,
            ..Surroundings::default()
        }));
        let props = FrameProps {
            shell: shell.clone(),
            children: (self.modes.view)(self.runner.clone(), self.embedding.visit.clone()),
        };
        match &mut self.frame {
            Some(frame) => frame.update(props),
            None => {
                self.frame =
                    Some(yew::Renderer::with_root_and_props(self.root.clone(), props).render())
            }
        }
        if let Some(cause) = error {
            self.runner.report_error(&cause);
        }
        self.embedding.visit.number != earlier_game
    }

    /// Draws the spreadsheet of `boss="page"` in this element, or takes it away.
    pub fn draw_spreadsheet(&mut self, root: Option<Element>) {
        if let Some(drawn) = self.spreadsheet.take() {
            drawn.destroy();
        }
        let shell = self.runner.shell.clone();
        self.spreadsheet =
            root.map(|root| yew::Renderer::with_root_and_props(root, LoneProps { shell }).render());
    }

    /// Says everything in this translation from now on, or else in English.
    pub fn translate(&self, translation: Option<ScriptTranslation>) {
        self.runner.translate(translation);
    }

    /// Says whether the chosen language is the one spoken. `retry` comes with a failure to load it.
    pub fn report_language(&self, is_spoken: bool, retry: Option<Function>) {
        self.runner.report_language(is_spoken, retry);
    }

    /// The player's settings as a query string, for a game in another module to take over.
    pub fn settings(&self) -> String {
        let each = self.runner.shell.state().settings.each();
        let pairs = each
            .iter()
            .map(Setting::pair)
            .map(|(name, value)| format!("{name}={value}"));
        Vec::from_iter(pairs).join("&")
    }

    /// Takes over those settings. Any that are stored under a `storage-key` then take their place.
    pub fn set_settings(&self, query: &str) {
        let settings = pairs(query).into_iter().collect();
        self.runner
            .shell
            .dispatch(ShellAction::LoadSettings(settings));
    }

    /// Begins a new run of the game on screen, if there is one.
    pub fn restart(&self) {
        self.runner.shell.dispatch(ShellAction::Restart);
    }
}

impl Drop for Embed {
    fn drop(&mut self) {
        self.draw_spreadsheet(None);
        if let Some(frame) = self.frame.take() {
            frame.destroy();
        }
    }
}
