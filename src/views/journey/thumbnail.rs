//! A small picture of one of the journey's puzzles.

use yew::prelude::*;

use crate::components::board_picture;
use crate::logic::Goal;
use crate::store::game::Shape;
use crate::store::links::{Origin, PuzzleId};

/// The picture shows the target, if there is one, and otherwise the start.
pub fn thumbnail(PuzzleId { setup, origin }: &PuzzleId) -> Html {
    let (lights, apart) = match (&setup.goal, origin) {
        (Goal::Picture(target), _) => (&target.digits, 0),
        (_, Origin::Journey(_, start)) => (start, setup.panel().apart),
        _ => return Html::default(),
    };
    let (shape, tiles) = (Shape::of(setup), setup.grid.tiles());
    let turn = |index: usize| format!("rotate({})", 360 * index / tiles.len());
    let width = |state: u8| {
        (state > 0).then_some(if state + 1 < setup.states.count() {
            "1.3"
        } else {
            "1.9"
        })
    };
    html! {
        <span class="thumbnail" aria-hidden="true">
            if shape == Shape::Ring {
                <svg class="rule-picture" viewBox="-6 -6 12 12">
                    for tile in tiles.iter() {
                        <path class={width(lights[tile]).map(|_| "lit")} stroke-width={width(lights[tile])} transform={turn(tile.index())} d="M0-4h0" />
                    }
                </svg>
            } else {
                { board_picture(&setup.grid, lights, setup.states, shape) }
            }
            if apart > 0 {
                <span class="levers">{ for (0..apart).map(|_| html! { <i /> }) }</span>
            }
        </span>
    }
}
