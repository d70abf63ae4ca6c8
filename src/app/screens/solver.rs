use yew::prelude::*;

use super::{EmbedScreens, Options, Runner, SiteScreens, View, Visit, sheets};
use crate::app::runner::ReaderHandler;
use crate::browser::{reader_module, share};
use crate::store::game::{Game, GameStore};
use crate::store::links::Params;
use crate::store::solver::{Edit, SolverAction, SolverScreen, read, reader_over_wire};
use crate::views::SolverView;

/// The solver.
pub struct SolverScreens {
    load_reader: fn(ReaderHandler),
    /// The board is kept until a link brings another.
    on_site: Option<GameStore<SolverScreen>>,
    embedded: Option<(Params, GameStore<SolverScreen>)>,
}

/// The solver's own wasm module, which has another for its reader.
impl Default for SolverScreens {
    fn default() -> Self {
        Self::new(|done| reader_module::load(Box::new(|call| done(call.map(reader_over_wire)))))
    }
}

impl SolverScreens {
    fn new(load_reader: fn(ReaderHandler)) -> Self {
        Self {
            load_reader,
            on_site: None,
            embedded: None,
        }
    }

    /// The solver in a Yew app, which has the reader in its own wasm.
    pub(super) fn with_reader() -> Self {
        Self::new(|done| done(Some(read.into())))
    }
}

impl SiteScreens for SolverScreens {
    fn visit(&mut self, runner: &Runner, visit: &Visit) -> View {
        let params = Params::parse(visit.query)?;
        self.on_site.take_if(|_| !params.is_empty);
        let store = self
            .on_site
            .get_or_insert_with(|| new_board(runner, self.load_reader, &params));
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
            .get_or_insert_with(|| (params.clone(), new_board(runner, self.load_reader, &params)));
        view(store, options.share_url.clone())
    }

    fn close(&mut self) {
        self.embedded = None;
    }

    /// The solver has no run, so it starts on a clear board.
    fn restart(&self) {
        if let Some((_, store)) = &self.embedded {
            store.dispatch(SolverAction::Edit(Edit::Clear));
        }
    }
}

fn new_board(
    runner: &Runner,
    load_reader: fn(ReaderHandler),
    params: &Params,
) -> GameStore<SolverScreen> {
    runner.host.add_styles(sheets::SOLVER);
    let mut runner = runner.clone();
    runner.load_reader = Some(load_reader);
    runner.store(Game::new(SolverScreen::new(params)))
}

fn view(store: &GameStore<SolverScreen>, share_url: Option<String>) -> View {
    store.dispatch(SolverAction::SetShareUrl(share_url));
    Ok(html! { <SolverView key={store.key()} store={store.clone()} /> })
}
