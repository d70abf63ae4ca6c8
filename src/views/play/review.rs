//! A review's chart of presses left, and what the moves above par were spent on.

use web_sys::Element;
use yew::prelude::*;

use super::Props;
use crate::browser::dom;
use crate::components::{Controls, Row, Slider, use_words};
use crate::messages::review;
use crate::store::play::{Chart, Play, PlayAction, ReviewAction};
use crate::store::use_selector;

#[component]
pub fn ReviewChart(Props { store }: &Props) -> Html {
    let (words, root) = (use_words(), use_node_ref());
    let chart = use_selector(store, |game| game.screen.chart());
    let node = root.clone();
    use_effect_with(chart.is_some(), move |_| {
        _ = node.cast().and_then(|root| take_focus(&root))
    });
    html! {
        <div ref={root} class="review">
            if let Some(chart) = chart {
                <div class="chart-row" dir="ltr">
                    if !chart.left.is_empty() {
                        <div class="chart">
                            { draw(&chart) }
                            <p aria-hidden="true">{ words.say(review::PressesLeft) }</p>
                            <Slider
                                label={words.say(review::PressesLeft)}
                                value={chart.chosen + 1}
                                most={chart.left.len() - 1}
                                description={words.say(chart.about_move.clone())}
                                on_change={store.callback(|number: usize| PlayAction::Review(ReviewAction::Choose(number - 1)))}
                            />
                        </div>
                    }
                    <Controls<Play> store={store.clone()} row={Row::Steps} />
                </div>
                <p class="causes">{ words.text(chart.causes) }</p>
                <p class="aside">{ words.say(review::AboutHelp) }</p>
            }
        </div>
    }
}

/// Focus goes to the chart, unless the player has taken it out of the game meanwhile.
fn take_focus(root: &Element) -> Option<()> {
    dom::closest(root, ".game").filter(dom::holds_focus)?;
    dom::find(root, "input, button").as_ref().map(dom::focus)
}

/// A move is 1 wide and a press is 1 high, and the styles stretch that to fit.
fn draw(chart: &Chart) -> Html {
    let (left, moves) = (&chart.left, chart.left.len() - 1);
    let (par, highest) = (left[0], left.iter().copied().max().unwrap_or(0));
    let point = |index: usize| format!("{index} {}", highest - left[index]);
    let line: Vec<_> = (0..=moves).map(point).collect();
    let dot = |index| format!("M{}h.0001", point(index));
    html! {
        <svg viewBox={format!("0 0 {moves} {highest}")} preserveAspectRatio="none" aria-hidden="true">
            <rect class="chosen" x={chart.chosen.to_string()} width="1" height={highest.to_string()} />
            <path class="par" d={format!("M{}L{par} {highest}", point(0))} />
            <path class="run" d={format!("M{}", line.join("L"))} />
            <path class="moves" d={(0..=moves).map(dot).collect::<String>()} />
            <path class="detours" d={chart.detours.iter().map(|index| dot(index + 1)).collect::<String>()} />
        </svg>
    }
}
