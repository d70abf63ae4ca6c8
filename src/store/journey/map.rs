//! The screen that shows the whole journey.

use std::rc::Rc;

use super::Journey;
use crate::store::saves::{Saves, SavesReply, SavesRequest, Warning};
use crate::store::{Effect, Reducer};

#[derive(Clone, PartialEq)]
pub struct JourneyMap {
    pub journey: Rc<Journey>,
    pub saves: Rc<Saves>,
    pub warning: Option<Warning>,
}

pub enum MapAction {
    Continue,
    /// Another tab has changed the saves.
    Refresh,
    DismissWarning,
    Refreshed(SavesReply),
}

impl JourneyMap {
    pub fn new(SavesReply { saves, warning, .. }: SavesReply) -> Self {
        Self {
            journey: Journey::get(),
            saves,
            warning,
        }
    }

    /// Where Continue leads. Once all are won, that is the first that lacks a star or was helped.
    pub fn next(&self) -> usize {
        let (journey, saves) = (&self.journey, &self.saves);
        let can_be_bettered = |&level: &usize| {
            journey
                .best(level, saves)
                .is_some_and(|best| best.stars < 3 || best.helped)
        };
        journey
            .next_number(saves)
            .or_else(|| journey.levels().find(can_be_bettered))
            .unwrap_or(1)
    }
}

impl Reducer for JourneyMap {
    type Action = MapAction;
    type Effect = Effect<MapAction>;

    fn reduce(&mut self, action: MapAction) -> Vec<Self::Effect> {
        match action {
            MapAction::Continue => Vec::from_iter(
                self.journey
                    .level(self.next())
                    .map(|next| Effect::Navigate(next.fragment())),
            ),
            MapAction::Refresh => vec![Effect::Saves(SavesRequest::Read, MapAction::Refreshed)],
            MapAction::DismissWarning => vec![Effect::Saves(
                SavesRequest::DismissWarning,
                MapAction::Refreshed,
            )],
            MapAction::Refreshed(reply) => {
                *self = Self::new(reply);
                Vec::new()
            }
        }
    }
}
