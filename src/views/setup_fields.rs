//! The fields that choose a game: Rule, Columns, Rows, States and Wrap edges.

use std::rc::Rc;

use yew::prelude::*;

use crate::components::{Checkbox, Select, use_words};
use crate::logic::{Mechanism, Rule, Setup, Size, States};
use crate::messages::picker;
use crate::store::links::SetupChange;
use crate::store::names;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Rc<Setup>,
    /// Whether every size and number of states is on offer, and not only those that the picker offers.
    #[prop_or_default]
    pub offers_all: bool,
    pub on_change: Callback<SetupChange>,
}

#[component]
pub fn SetupFields(
    Props {
        setup,
        offers_all,
        on_change,
    }: &Props,
) -> Html {
    let words = use_words();
    let size = setup.grid.size();
    let (columns, rows, states) = (
        size.columns(),
        size.rows(),
        usize::from(setup.states.count()),
    );

    let numbers = |most: usize, is_offered: &dyn Fn(usize) -> bool| -> Vec<_> {
        let offered = (1..=most).filter(|&number| is_offered(number));
        offered
            .map(|number| (number.to_string(), words.say(number)))
            .collect()
    };
    let mut sizes = setup.as_offered().offered_sizes();
    sizes.push(size);
    let sides = |side_of: fn(Size) -> usize| {
        numbers(Size::MAX_SIDE, &|side| {
            *offers_all || sizes.iter().any(|&size| side_of(size) == side)
        })
    };
    let all_states = numbers(States::MOST.count().into(), &|count| {
        count > 1 && (*offers_all || count <= 3 || count == states)
    });

    // A pattern or a wiring is listed only while it is the one in use.
    let option = |rule: &Mechanism| (rule_value(rule), words.say(names::mechanism(rule)));
    let mut rules: Vec<_> = Rule::ALL.iter().map(|&rule| option(&rule.into())).collect();
    rules.extend(
        setup
            .mechanism
            .rule()
            .is_none()
            .then(|| option(&setup.mechanism)),
    );

    let resized = |columns, rows| Size::new(columns, rows).ok().map(SetupChange::Size);
    html! {
        <>
            <Select
                label={words.say(picker::Rule)}
                options={rules}
                value={rule_value(&setup.mechanism)}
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
            <Select
                label={words.say(picker::States)}
                options={all_states}
                value={states.to_string()}
                on_change={choosing(on_change, |count: String| count.parse().ok().map(SetupChange::States))}
            />
            if *offers_all || setup.wrap || setup.can_wrap() {
                <Checkbox label={words.say(picker::WrapEdges)} checked={setup.wrap} on_change={on_change.reform(SetupChange::Wrap)} />
            }
        </>
    }
}

fn rule_value(rule: &Mechanism) -> String {
    match rule.parameter() {
        "rule" => rule.to_string(),
        other => other.to_owned(),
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
