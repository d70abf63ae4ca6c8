//! One embedded game: it shows the screen that the host's attributes name.

use yew::prelude::*;

use super::App;
use super::options::Options;
use super::screens::EmbedScreens;
use crate::browser::share::site_address;
use crate::components::Problem;
use crate::messages::Message;
use crate::store::links::Params;
use crate::store::shell::{ShellAction, Surroundings};

/// Why the attributes that choose a puzzle are bad, if they are. They are checked
/// in every mode, but the challenge's module has no parser for them and asks another.
pub fn check_puzzle(query: &str) -> Option<String> {
    Params::parse(query).err().map(|cause| cause.to_string())
}

impl<S: EmbedScreens> App<S> {
    /// Applies an embed's attributes, given as a query string. The game is kept unless they name another.
    ///
    /// `puzzle_fault` is what [`check_puzzle`] made of them. `had_focus` says
    /// that focus was in what this module has replaced.
    pub fn configure(&mut self, query: &str, puzzle_fault: Option<String>, had_focus: bool) {
        let (runner, mut options) = (&self.runner, Options::parse(query, site_address));
        // If the game that holds focus goes, the one in its place takes it back.
        runner
            .host
            .focus_is_owed
            .set(had_focus || runner.host.holds_focus());
        let moved = options.storage_key != self.options.storage_key;
        if moved {
            runner.set_storage_key(options.storage_key.clone());
        }
        let was_away = self.frame.is_none();
        if moved || was_away || options.mode != self.options.mode {
            self.screens.close();
        }
        runner.shell.dispatch(ShellAction::Surround(Surroundings {
            is_site: false,
            host_has_boss: options.host_has_boss,
            theme: options.theme,
        }));

        // A game outlasts a bad attribute, so that mending the attribute loses nothing.
        let view = match puzzle_fault.map(Message::from).or(options.error.take()) {
            Some(cause) => Err(cause),
            None => self.screens.embed(runner, &options, query),
        };
        options.error = view.as_ref().err().cloned();
        let new_error = options
            .error
            .clone()
            .filter(|_| was_away || options.error != self.options.error);
        self.options = options;
        self.show(
            view.unwrap_or_else(|cause| html! { <Problem {cause} /> }),
            Callback::noop(),
        );
        if let Some(cause) = new_error {
            self.runner.report_error(&cause);
        }
    }

    /// Begins a new run of the embedded game.
    pub fn restart(&self) {
        if self.options.error.is_none() {
            self.screens.restart();
        }
    }
}
