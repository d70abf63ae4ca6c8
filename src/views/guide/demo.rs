//! One lesson's board, with its live table.

use yew::prelude::*;

use crate::components::{Announcer, Board, Controls, Row, Surface, use_words};
use crate::messages::guide;
use crate::store::game::Game;
use crate::store::guide::{Lesson, Practice};
use crate::store::{Store, use_selector};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// A different lesson needs a different `key`, since the store is made once.
    pub lesson: Lesson,
    pub seed: u64,
}

#[component]
pub fn Demo(&Props { lesson, seed }: &Props) -> Html {
    let words = use_words();
    // Its only effects are events for a host, and the guide has none.
    let store = use_memo((), |()| {
        Store::new(Game::new(Practice::new(lesson, seed)), |_, _| {})
    });
    let lines = use_selector(&*store, |game| game.screen.table());

    let is_chase = matches!(lesson, Lesson::Chase(_));
    let (press, condition) = if is_chase {
        (
            words.say(guide::PressInTopRow),
            words.say(guide::IfBottomLight),
        )
    } else {
        (words.say(guide::Press), words.say(guide::IfNumberLit))
    };
    let class = if matches!(lesson, Lesson::Tacoyaki | Lesson::Kishi) {
        "demo numbered"
    } else {
        "demo"
    };
    let name = words.say(lesson.name());
    html! {
        <Surface<Practice> store={(*store).clone()} {class}>
            <div>
                if let Lesson::Pattern(_) = lesson {
                    <h4>{ &name }</h4>
                }
                <Board name={&name} task={&name} />
                <Announcer />
                <Controls<Practice> store={(*store).clone()} row={Row::Quiet} />
            </div>
            if !lines.is_empty() {
                <table class="method">
                    <thead>
                        <tr><th>{ press }</th><th>{ condition }</th><th>{ words.say(guide::Applies) }</th></tr>
                    </thead>
                    <tbody>
                        for line in lines {
                            <tr class={line.applies.then_some("applies")}>
                                <td>{ words.text(line.press) }</td>
                                <td>{ words.text(line.condition) }</td>
                                <td>{ if line.applies { words.text(guide::Yes) } else { words.text(guide::No) } }</td>
                            </tr>
                        }
                    </tbody>
                </table>
            } else if is_chase {
                <p class="method">{ words.say(guide::NoTable) }</p>
            }
        </Surface<Practice>>
    }
}
