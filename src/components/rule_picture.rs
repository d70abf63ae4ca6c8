//! A picture of what one press flips. Whatever draws it also says the rule in words.

use yew::prelude::*;

use crate::logic::{Grid, Rule, Size};
use crate::store::names;

/// With `moves`, it acts the press out, once.
pub fn rule_picture(rule: Rule, wrap: bool, moves: bool) -> Html {
    let size = Size::square(5);
    let wiring = rule.wiring(Grid::full(size), wrap);
    // A press at the edge shows what wrapping does.
    let pressed = size.position(2, if wrap { 0 } else { 2 });
    let [mut tiles, mut centre, mut flipped] = [const { String::new() }; 3];
    for tile in wiring.grid().tiles().iter() {
        let (row, column) = names::row_and_column(size, tile);
        let dot = format!("M{column} {row}h0");
        tiles += &dot;
        if tile == pressed {
            centre += &dot;
        } else if wiring.effect(pressed).contains(tile) {
            flipped += &dot;
        }
    }
    html! {
        <svg class={if moves { "rule-picture moves" } else { "rule-picture" }} viewBox="0 0 6 6" aria-hidden="true">
            <path d={tiles} />
            <path class="flipped" d={flipped} />
            <path class="finger" d={centre.clone()} />
            <path class="pressed" d={centre} />
        </svg>
    }
}
