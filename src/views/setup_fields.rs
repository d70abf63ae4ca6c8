//! The fields that choose a rule and a shape: a picture of each rule, then Rule, Columns, Rows and Wrap edges.

use yew::prelude::*;

use crate::components::{Button, Checkbox, Select, rule_picture, use_words};
use crate::logic::{Rule, Size};
use crate::messages::picker;
use crate::store::links::{Setup, SetupChange};
use crate::store::names;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
    /// Whether every size is on offer, and not only those that make a real game.
    #[prop_or_default]
    pub any_size: bool,
    pub on_change: Callback<SetupChange>,
}

#[component]
pub fn SetupFields(props: &Props) -> Html {
    let words = use_words();
    let Setup {
        rule, grid, wrap, ..
    } = props.setup;
    let (columns, rows) = (grid.size().columns(), grid.size().rows());

    let real_sizes = Setup::real_sizes(rule, wrap);
    let sides = |side_of: fn(Size) -> usize| -> Vec<_> {
        let is_real = |side| {
            real_sizes
                .iter()
                .chain([&grid.size()])
                .any(|&size| side_of(size) == side)
        };
        let offered = (1..=Size::MAX_SIDE).filter(|&side| props.any_size || is_real(side));
        offered
            .map(|side| (side.to_string(), words.say(side)))
            .collect()
    };
    let rules: Vec<_> = Rule::ALL
        .iter()
        .map(|&rule| (rule.name().to_owned(), words.say(names::rule(rule))))
        .collect();

    let on_change = &props.on_change;
    let resized = |columns, rows| Size::new(columns, rows).ok().map(SetupChange::Size);
    html! {
        <>
            <div class="choices rules">
                for &choice in Rule::ALL {
                    <Button
                        label={words.say(names::rule(choice))}
                        pressed={choice == rule}
                        on_click={choosing(on_change, move |()| (choice != rule).then_some(SetupChange::Rule(choice)))}
                    >
                        { rule_picture(choice, false, false) }
                    </Button>
                }
            </div>
            <Select
                label={words.say(picker::Rule)}
                options={rules}
                value={rule.name()}
                on_change={choosing(on_change, |name: String| name.parse().ok().map(SetupChange::Rule))}
            />
            <Select
                label={words.say(picker::Columns)}
                options={sides(Size::columns)}
                value={columns.to_string()}
                on_change={choosing(on_change, move |columns: String| resized(columns.parse().ok()?, rows))}
            />
            <Select
                label={words.say(picker::Rows)}
                options={sides(Size::rows)}
                value={rows.to_string()}
                on_change={choosing(on_change, move |rows: String| resized(columns, rows.parse().ok()?))}
            />
            <Checkbox label={words.say(picker::WrapEdges)} checked={wrap} on_change={on_change.reform(SetupChange::Wrap)} />
        </>
    }
}

/// Passes on what `read` makes of a field's value, if anything.
pub fn choosing<Value, T: 'static>(
    on_change: &Callback<T>,
    read: impl Fn(Value) -> Option<T> + 'static,
) -> Callback<Value> {
    let on_change = on_change.clone();
    Callback::from(move |value| {
        if let Some(choice) = read(value) {
            on_change.emit(choice);
        }
    })
}
