use yew::prelude::*;

use super::{Runner, SiteScreens, View, Visit};
use crate::browser::clock;
use crate::views::GuideView;

/// The guide, which only the site has.
#[derive(Default)]
pub struct GuideScreens;

impl SiteScreens for GuideScreens {
    fn visit(&mut self, _: &Runner, _: &Visit) -> View {
        Ok(html! { <GuideView seed={clock::seed()} /> })
    }
}
