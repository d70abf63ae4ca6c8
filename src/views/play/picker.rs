//! The fields that choose a new puzzle. Any change starts one, and the one that it replaces stays saved.

use yew::prelude::*;

use super::Props;
use crate::components::{NumberField, Select, use_words};
use crate::logic::{Difficulty, Hardness};
use crate::messages::{Message, levels, maker, picker, play};
use crate::store::links::{USUAL_HARDNESS, fragment};
use crate::store::play::{Choice, PlayAction};
use crate::store::use_selector;
use crate::views::setup_fields::SetupFields;

#[component]
pub fn Picker(Props { store }: &Props) -> Html {
    let words = use_words();
    let (setup, hardness) = use_selector(store, |game| {
        (game.screen.wanted().setup.clone(), game.screen.hardness())
    });

    let option =
        |&difficulty: &Difficulty| (difficulty.name().to_owned(), words.say(label(difficulty)));
    let mut difficulties: Vec<_> = Difficulty::ALL.iter().map(option).collect();
    let (difficulty, par) = match hardness {
        Hardness::Difficulty(difficulty) => (difficulty.name(), String::new()),
        Hardness::Par(par) => {
            difficulties.push((String::new(), words.say(picker::ByPar)));
            ("", par.to_string())
        }
    };
    let on_choice = store.callback(PlayAction::Choose);
    let pick_difficulty =
        |name: String| Choice::Hardness(name.parse().map_or(USUAL_HARDNESS, Hardness::Difficulty));
    // Text that is not a whole number asks for par 0, whose refusal lists the possible pars.
    let pick_par = |par: String| match par.as_str() {
        "" => Choice::Hardness(USUAL_HARDNESS),
        par => Choice::Hardness(Hardness::Par(par.parse().unwrap_or(0))),
    };
    let maker_address = fragment("make", &setup.as_offered().query(None));
    html! {
        <fieldset class="picker">
            <legend>{ words.say(play::Choose) }</legend>
            <SetupFields {setup} on_change={on_choice.reform(Choice::Setup)} />
            <Select
                label={words.say(picker::Difficulty)}
                options={difficulties}
                value={difficulty}
                on_change={on_choice.reform(pick_difficulty)}
            />
            <NumberField label={words.say(picker::ExactPar)} value={par} on_change={on_choice.reform(pick_par)} />
            <div class="aside levels-link"><a class="button" href="#/levels">{ words.say(levels::Title) }</a>{ words.say(play::AboutLevels) }</div>
            <div class="aside levels-link"><a class="button" href={maker_address}>{ words.say(maker::Make) }</a>{ words.say(maker::About) }</div>
        </fieldset>
    }
}

fn label(difficulty: Difficulty) -> Message {
    match difficulty {
        Difficulty::Easy => picker::Easy.into(),
        Difficulty::Medium => picker::Medium.into(),
        Difficulty::Hard => picker::Hard.into(),
        Difficulty::Expert => picker::Expert.into(),
    }
}
