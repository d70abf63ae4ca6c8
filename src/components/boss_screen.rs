//! A spreadsheet to hide the game behind.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::listener::use_listener;
use super::words::Words;
use super::{Button, use_words};
use crate::browser::dom;
use crate::logic::random::Random;
use crate::messages::{boss, game};
use crate::store::shell::{Flag, Shell, ShellAction, use_shell};
use crate::store::{Source, Store, use_selector};

const MONTHS: usize = 12;
/// A name, the year's total, and the months.
const COLUMN_LETTERS: [&str; MONTHS + 2] = [
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N",
];

#[component]
pub fn BossScreen() -> Html {
    let (shell, words) = (use_shell(), use_words());
    html! {
        <div class="boss">
            <div class="boss-title"><b>{ words.say(boss::FileName) }</b></div>
            <p class="boss-formula"><span>{ "B2" }</span><i>{ "fx" }</i><span dir="ltr">{ "=SUM(C2:N2)" }</span></p>
            <div class="sheet" role="region" aria-label={words.say(boss::Sheet)} tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <td />
                            for letter in COLUMN_LETTERS {
                                <th scope="col">{ letter }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for (index, cells) in budget(words).into_iter().enumerate() {
                            <tr>
                                <th scope="row">{ index + 1 }</th>
                                for cell in cells {
                                    <td>{ cell }</td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <p class="boss-tabs">
                <b>{ words.say(boss::Budget) }</b>
                <span>{ words.say(boss::Actuals) }</span>
                <span>{ words.say(boss::Forecast) }</span>
            </p>
            // It comes last, so that it is one Tab from the sheet.
            <Button label={words.say(boss::Close)} on_click={shell.callback(|()| ShellAction::Hide(false))} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct LoneProps {
    pub shell: Store<Shell>,
}

/// The spreadsheet with no game under it, for `boss="page"`. It takes focus.
#[component]
pub fn LoneBossScreen(LoneProps { shell }: &LoneProps) -> Html {
    let (lang, dir) = use_selector(shell, |shell| shell.language).tag_and_direction();
    let root = use_node_ref();
    // Nothing scans here. There is one thing to choose, so any use of the switch chooses it.
    let has_one_switch = shell.state().settings.has(Flag::OneSwitch);
    let (node, store) = (root.clone(), shell.clone());
    use_effect_with((), move |()| {
        let first = if has_one_switch { ".button" } else { ".sheet" };
        node.cast()
            .and_then(|root| dom::find(&root, first))
            .inspect(dom::focus);
    });
    let close = move |_: &Element, event: &Event| {
        if has_one_switch && dom::target(event, ".button").is_none() {
            store.dispatch(ShellAction::Hide(false));
        }
    };
    use_listener(&root, "click", Rc::new(close));
    html! {
        <div ref={root} class="lights-out" {lang} {dir}>
            <ContextProvider<Store<Shell>> context={shell.clone()}><BossScreen /></ContextProvider<Store<Shell>>>
        </div>
    }
}

/// The sheet's rows: the headings, each cost, and totals that add up.
fn budget(words: Words) -> Vec<Vec<AttrValue>> {
    let figures = |name: &str, months: &[usize; MONTHS]| {
        let mut cells = vec![
            words.say(name),
            words.say(game::Count {
                count: months.iter().sum(),
            }),
        ];
        for &count in months {
            cells.push(words.say(game::Count { count }));
        }
        cells
    };
    let mut rows = vec![
        words
            .say(boss::Headings)
            .split('\n')
            .map(|heading| words.say(heading))
            .collect(),
    ];
    let mut totals = [0; MONTHS];
    let mut random = Random::new(1);
    for (rank, cost) in words.say(boss::CostsFromLargest).split('\n').enumerate() {
        let usual = 480_000 / (rank * rank + 3 * rank + 6);
        let mut months = [0; MONTHS];
        for (month, total) in months.iter_mut().zip(&mut totals) {
            *month = usual + random.below(usual / 7);
            *total += *month;
        }
        rows.push(figures(cost, &months));
    }
    rows.push(figures(&words.say(boss::Total), &totals));
    rows
}
