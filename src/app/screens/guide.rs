use yew::prelude::*;

use super::{Runner, SiteScreens, View, Visit, sheets};
use crate::browser::clock;
use crate::store::links::GuidePart;
use crate::views::GuideView;

/// The guide, which only the site has.
#[derive(Default)]
pub struct GuideScreens;

impl SiteScreens for GuideScreens {
    fn visit(&mut self, runner: &Runner, visit: &Visit) -> View {
        runner.host.add_styles(sheets::GUIDE);
        let part = GuidePart::in_query(visit.query)?;
        Ok(html! { <GuideView seed={clock::seed()} {part} /> })
    }
}
