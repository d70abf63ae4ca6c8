use yew::prelude::*;

use super::{EmbedScreens, Options, Runner, SiteScreens, View, Visit};
use crate::components::Tools;
use crate::logic::Challenge;
use crate::messages::link;
use crate::store::Store;
use crate::store::game::{Action, Game, GameStore};
use crate::store::links::shortened;
use crate::views::{ChallengeHelp, ChallengeView, OtherGames};

/// The challenge, and the site's pages that have no game.
#[derive(Default)]
pub struct ChallengeScreens {
    /// A visit to another screen and back keeps the run.
    run: Option<GameStore<Challenge>>,
}

impl ChallengeScreens {
    fn view(&mut self, runner: &Runner, footer: Html) -> View {
        let host = runner.host.clone();
        let new_run = || {
            Store::new(Game::new(Challenge::new()), move |_, event| {
                host.notify(event)
            })
        };
        let store = self.run.get_or_insert_with(new_run);
        Ok(html! { <ChallengeView key={store.key()} store={store.clone()} {footer} /> })
    }
}

impl SiteScreens for ChallengeScreens {
    fn visit(&mut self, runner: &Runner, visit: &Visit) -> View {
        match visit.screen {
            // The statement is static markup, so that it can be read with no script.
            "accessibility" => Ok(html! { <div class="page"><Tools /></div> }),
            "broken" => Err(link::NoSuchPage {
                address: shortened(visit.path),
            }
            .into()),
            _ => self.view(runner, html! { <OtherGames /> }),
        }
    }
}

impl EmbedScreens for ChallengeScreens {
    fn embed(&mut self, runner: &Runner, _: &Options, _: &str) -> View {
        self.view(runner, html! { <ChallengeHelp /> })
    }

    fn close(&mut self) {
        self.run = None;
    }

    fn restart(&self) {
        if let Some(store) = &self.run {
            store.dispatch(Action::Restart);
        }
    }
}
