use yew::prelude::*;

use super::{EmbedScreens, Options, Runner, SiteScreens, View, Visit, sheets};
use crate::browser::share;
use crate::store::game::{Game, GameStore};
use crate::store::links::Params;
use crate::store::solver::{SolverAction, SolverScreen};
use crate::views::SolverView;

/// The solver.
#[derive(Default)]
pub struct SolverScreens {
    /// The board is kept until a link brings another.
    on_site: Option<GameStore<SolverScreen>>,
    embedded: Option<(Params, GameStore<SolverScreen>)>,
}

impl SiteScreens for SolverScreens {
    fn visit(&mut self, runner: &Runner, visit: &Visit) -> View {
        let params = Params::parse(visit.query)?;
        self.on_site.take_if(|_| !params.is_empty());
        let store = self
            .on_site
            .get_or_insert_with(|| new_board(runner, &params));
        store.dispatch(SolverAction::Visit);
        view(store, share::site_address(""))
    }
}

impl EmbedScreens for SolverScreens {
    fn embed(&mut self, runner: &Runner, options: &Options, query: &str) -> View {
        let params = Params::parse(query)?;
        self.embedded.take_if(|(kept, _)| *kept != params);
        let (_, store) = self
            .embedded
            .get_or_insert_with(|| (params, new_board(runner, &params)));
        view(store, options.share_url.clone())
    }

    fn close(&mut self) {
        self.embedded = None;
    }

    /// The solver has no run, so it starts on a clear board.
    fn restart(&self) {
        if let Some((_, store)) = &self.embedded {
            store.dispatch(SolverAction::ClearBoard);
        }
    }
}

fn new_board(runner: &Runner, params: &Params) -> GameStore<SolverScreen> {
    runner.host.add_styles(sheets::SOLVER);
    runner.store(Game::new(SolverScreen::new(params)))
}

fn view(store: &GameStore<SolverScreen>, share_url: Option<String>) -> View {
    store.dispatch(SolverAction::SetShareUrl(share_url));
    Ok(html! { <SolverView key={store.key()} store={store.clone()} /> })
}
