//! The top of a game: its heading, a picture of the rule, and what to do.

use yew::prelude::*;

use super::use_words;
use super::words::changing_text;
use crate::logic::{Grid, Rule, Size};
use crate::store::shell::use_shell;
use crate::store::{Source, names};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The site shows it. An embed leaves headings to its host.
    pub title: AttrValue,
    pub task: AttrValue,
    pub rule: Rule,
    #[prop_or_default]
    pub wrap: bool,
}

#[component]
pub fn Brief(props: &Props) -> Html {
    let (shell, words) = (use_shell(), use_words());
    let [unflipped, flipped] = dots(props.rule);
    html! {
        <div class="brief">
            if shell.state().surroundings.is_site {
                <h1 tabindex="-1">{ changing_text(&props.title) }</h1>
            }
            <div class="goal">
                <svg class="pattern" viewBox="0 0 6 6" aria-hidden="true">
                    <path d={unflipped} />
                    <path d={flipped} />
                </svg>
                <p>
                    <b>{ changing_text(&props.task) }{ " " }</b>
                    { words.text(names::press_effect(props.rule, props.wrap)) }
                </p>
            </div>
        </div>
    }
}

/// Two paths of dots for a 5×5 board: the tiles that its middle one leaves alone, and those that it flips.
fn dots(rule: Rule) -> [String; 2] {
    let size = Size::square(5);
    let wiring = rule.wiring(Grid::full(size), false);
    let flipped = wiring.effect(size.position(2, 2));
    let mut paths = [String::new(), String::new()];
    for tile in wiring.grid().tiles().iter() {
        let (row, column) = names::row_and_column(size, tile);
        paths[usize::from(flipped.contains(tile))] += &format!("M{column} {row}h0");
    }
    paths
}
