//! Learning to solve, on boards that can be pressed.

mod demo;

use yew::prelude::*;

use demo::Demo;

use crate::components::{Select, Tools, mechanism_picture, rule_picture, use_words};
use crate::logic::method::Pattern;
use crate::logic::{Mechanism, Rule, Size, picker};
use crate::messages::{Message, guide};
use crate::store::guide::Lesson;
use crate::store::links::{GuidePart, PuzzleId, fragment};
use crate::store::names;

const ARTICLE: &str = "http://www.technoblogy.com/show?3Q9T";
/// Marks where a link goes in a translated sentence.
const LINK_MARK: &str = "\u{fffc}";
const FIRST_CHASE_SIDE: u8 = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Decides the boards that Shuffle deals.
    pub seed: u64,
    /// The part that the address names.
    pub part: Option<GuidePart>,
}

#[component]
pub fn GuideView(&Props { seed, part }: &Props) -> Html {
    let words = use_words();
    let side = use_state(|| FIRST_CHASE_SIDE);
    let size_option = |side| {
        (
            format!("{side}"),
            words.say(names::size(Size::square(side as u8))),
        )
    };
    let setter = side.setter();
    let on_size = move |side: String| setter.set(side.parse().unwrap_or(FIRST_CHASE_SIDE));
    let credit = words.say(guide::Credit { site: LINK_MARK });
    let (before_link, after_link) = credit.split_once(LINK_MARK).unwrap_or((&credit, ""));
    // The site moves focus to the heading that has `data-target`.
    let heading = |of: GuidePart| {
        html! {
            <h2 tabindex="-1" data-target={(Some(of) == part).then_some("")}>{ words.say(of.title()) }</h2>
        }
    };
    let press = |rule: Rule, about: Message| {
        html! {
            <div class="press-shown">
                { rule_picture(&Mechanism::Rule(rule)) }
                <p><b>{ names::rule_effect(rule).map(|effect| words.say(effect)) }{ " " }</b>{ words.say(about) }</p>
            </div>
        }
    };
    let back = html! { <a class="more" href="#/guide">{ words.say(guide::BackToContents) }</a> };
    html! {
        <div class="page guide">
            <Tools />
            <h1 tabindex="-1">{ words.say(guide::Title) }</h1>
            <p>{ words.say(guide::Intro) }</p>
            <nav class="cards" aria-label={words.say(guide::Contents)}>
                for part in GuidePart::ALL {
                    <a class="card" href={part.fragment()}>
                        if let GuidePart::Rule(rule) = part {
                            { rule_picture(&Mechanism::Rule(rule)) }
                        }
                        <b>{ words.say(part.title()) }</b>
                    </a>
                }
            </nav>

            { heading(GuidePart::Order) }
            <p>{ words.say(guide::AboutOrder) }</p>
            <Demo lesson={Lesson::Order} {seed} />
            { back.clone() }

            { heading(GuidePart::Rule(Rule::Cross)) }
            { press(Rule::Cross, guide::CrossGoal.into()) }
            <p>{ words.say(guide::AboutChase) }</p>
            <Select
                label={words.say(guide::BoardSize)}
                options={picker::SIDES.map(size_option).collect::<Vec<_>>()}
                value={side.to_string()}
                on_change={on_size}
            />
            <Demo key={*side} lesson={Lesson::Chase(*side)} {seed} />
            { back.clone() }

            { heading(GuidePart::Rule(Rule::Tacoyaki)) }
            { press(Rule::Tacoyaki, guide::TacoyakiGoal.into()) }
            <p>{ words.say(guide::TacoyakiParity) }</p>
            <h3>{ words.say(guide::Patterns) }</h3>
            <p>{ words.say(guide::AboutPatterns) }</p>
            <div class="patterns">
                for pattern in Pattern::ALL {
                    <Demo lesson={Lesson::Pattern(pattern)} {seed} />
                }
            </div>
            <h3>{ words.say(guide::TacoyakiTable) }</h3>
            <p>{ words.say(guide::AboutTacoyaki) }</p>
            <p>{ words.say(guide::TacoyakiLengths) }</p>
            <Demo lesson={Lesson::Tacoyaki} {seed} />
            <p class="aside">{ before_link }<a href={ARTICLE}>{ "Technoblogy" }</a>{ after_link }</p>
            { back.clone() }

            { heading(GuidePart::Rule(Rule::Kishi)) }
            { press(Rule::Kishi, guide::KishiGoal.into()) }
            <p>{ words.say(guide::AboutKishi) }</p>
            <Demo lesson={Lesson::Kishi} {seed} />
            { back.clone() }

            { heading(GuidePart::Larger) }
            <p>{ words.say(guide::AboutLarger) }</p>
            <h3>{ words.say(names::rule(Rule::Tacoyaki)) }</h3>
            <p>{ words.say(guide::LargerTacoyaki) }</p>
            <h3>{ words.say(names::rule(Rule::Kishi)) }</h3>
            <p>{ words.say(guide::LargerKishi) }</p>
            <h3>{ words.say(names::rule(Rule::Cross)) }</h3>
            <p>{ words.say(guide::LargerCross) }</p>
            { back.clone() }

            for (part, game, about) in short_parts() {
                { heading(part) }
                <div class="press-shown">
                    { PuzzleId::parse(game).map(|game| mechanism_picture(&game.setup, false)) }
                    <p>{ words.say(about) }</p>
                </div>
                <div class="more-links">
                    <a class="more" href={fragment("play", game)}>{ words.say(guide::TryIt { part: part.title() }) }</a>
                    { back.clone() }
                </div>
            }
        </div>
    }
}

/// The parts that are a picture and a paragraph, each with a game to try it on.
fn short_parts() -> [(GuidePart, &'static str, Message); 6] {
    [
        (
            GuidePart::Wrapped,
            "wrap=1&size=5x5&level=5",
            guide::AboutWrapped.into(),
        ),
        (
            GuidePart::Rule(Rule::Lines),
            "rule=lines&size=4x4&level=5",
            guide::AboutLines.into(),
        ),
        (
            GuidePart::Rule(Rule::Block),
            "rule=block&size=5x5&level=5",
            guide::AboutBlock.into(),
        ),
        (
            GuidePart::Rule(Rule::Hex),
            "rule=hex&size=5x5&level=5",
            guide::AboutHex.into(),
        ),
        (
            GuidePart::Levers,
            "goal=on&switches=1100-0110-0011-0001&board=0010",
            guide::AboutLevers.into(),
        ),
        (
            GuidePart::States,
            "states=3&size=3x3&level=5",
            guide::AboutStates.into(),
        ),
    ]
}
