use yew::prelude::*;

use super::{Runner, SiteScreens, View, Visit, sheets};
use crate::browser::clock;
use crate::store::levels::Levels;
use crate::store::links::Params;
use crate::store::saves::SavesRequest;
use crate::views::LevelsView;

/// The list of levels, with export and import. Only the site has it.
#[derive(Default)]
pub struct LevelsScreens {
    saving: Option<Runner>,
}

impl SiteScreens for LevelsScreens {
    fn visit(&mut self, runner: &Runner, visit: &Visit) -> View {
        runner.host.add_styles(sheets::LEVELS);
        let runner = self.saving.get_or_insert_with(|| runner.with_saves());
        let stored = runner.ask_saves(SavesRequest::Check);
        let store = runner.store(Levels::new(
            &Params::parse(visit.query)?,
            stored,
            clock::today().0,
        ));
        Ok(html! { <LevelsView key={store.key()} store={store.clone()} /> })
    }
}
