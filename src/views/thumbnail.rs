//! A small picture of a puzzle.

use yew::prelude::*;

use crate::components::board_picture;
use crate::logic::{Goal, Lights, Setup};
use crate::store::game::Shape;
use crate::store::links::{Origin, PuzzleId};

pub fn thumbnail(setup: &Setup, lights: &Lights) -> Html {
    let apart = setup.panel().apart;
    html! {
        <span class="thumbnail" aria-hidden="true">
            { board_picture(&setup.grid, lights, setup.states, Shape::of(setup)) }
            if apart > 0 {
                <span class="levers">{ for (0..apart.min(9)).map(|_| html! { <i /> }) }</span>
            }
        </span>
    }
}

/// It shows the target, if there is one, and otherwise the start.
pub fn journey_thumbnail(PuzzleId { setup, origin }: &PuzzleId) -> Html {
    match (&setup.goal, origin) {
        (Goal::Picture(target), _) => thumbnail(setup, &target.digits),
        (_, Origin::Journey(_, start)) => thumbnail(setup, start),
        _ => Html::default(),
    }
}
