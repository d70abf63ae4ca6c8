//! Learning to solve, on boards that can be pressed.

mod demo;

use yew::prelude::*;

use demo::Demo;

use crate::components::{Select, Tools, use_words};
use crate::logic::method::Pattern;
use crate::logic::{Size, picker};
use crate::messages::guide;
use crate::store::guide::Lesson;
use crate::store::names;

const ARTICLE: &str = "http://www.technoblogy.com/show?3Q9T";
/// It holds a link's place in a sentence.
const LINK_MARK: &str = "\u{fffc}";
const FIRST_CHASE_SIDE: u8 = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Decides the boards that Shuffle deals.
    pub seed: u64,
}

#[component]
pub fn GuideView(&Props { seed }: &Props) -> Html {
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
    html! {
        <div class="page guide">
            <h1 tabindex="-1">{ words.say(guide::Title) }</h1>
            <p>{ words.say(guide::Intro) }</p>

            <h2>{ words.say(guide::Order) }</h2>
            <p>{ words.say(guide::AboutOrder) }</p>
            <Demo lesson={Lesson::Order} {seed} />

            <h2>{ words.say(guide::Chase) }</h2>
            <p>{ words.say(guide::AboutChase) }</p>
            <Select
                label={words.say(guide::BoardSize)}
                options={picker::SIDES.map(size_option).collect::<Vec<_>>()}
                value={side.to_string()}
                on_change={on_size}
            />
            <Demo key={*side} lesson={Lesson::Chase(*side)} {seed} />

            <h2>{ words.say(guide::Patterns) }</h2>
            <p>{ words.say(guide::AboutPatterns) }</p>
            <div class="patterns">
                for pattern in Pattern::ALL {
                    <Demo lesson={Lesson::Pattern(pattern)} {seed} />
                }
            </div>

            <h2>{ words.say(guide::Tacoyaki) }</h2>
            <p>{ words.say(guide::AboutTacoyaki) }</p>
            <Demo lesson={Lesson::Tacoyaki} {seed} />
            <p class="aside">{ before_link }<a href={ARTICLE}>{ "Technoblogy" }</a>{ after_link }</p>

            <h2>{ words.say(guide::Kishi) }</h2>
            <p>{ words.say(guide::AboutKishi) }</p>
            <Demo lesson={Lesson::Kishi} {seed} />
            <Tools />
        </div>
    }
}
