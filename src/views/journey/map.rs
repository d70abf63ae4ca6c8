//! The screen that shows the whole journey.

use yew::prelude::*;

use super::chapters::{Chapters, star_count};
use crate::components::{Alert, Button, Tools, use_words};
use crate::messages::{journey, levels};
use crate::store::game::Look;
use crate::store::journey::{JourneyMap, MapAction};
use crate::store::shell::use_other_tabs;
use crate::store::{Store, use_selector};
use crate::views::thumbnail::journey_thumbnail;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Store<JourneyMap>,
}

#[component]
pub fn MapView(Props { store }: &Props) -> Html {
    let words = use_words();
    use_other_tabs(store.callback(|()| MapAction::Refresh));
    let map = use_selector(store, JourneyMap::clone);
    let (journey, saves, current) = (&*map.journey, &*map.saves, map.next());
    html! {
        <div class="page">
            <Tools />
            <div>
                <div class="chapter-head">
                    <h1 tabindex="-1">{ words.text(journey::Title) }</h1>
                    { star_count(words, journey.stars(journey.levels(), saves), journey.puzzles.len()) }
                </div>
                <p class="aside">{ words.text(journey::About) }</p>
            </div>
            if let Some(warning) = map.warning {
                <Alert message={warning.message()} on_dismiss={store.callback(|()| MapAction::DismissWarning)} />
            }
            if journey.next_number(saves).is_none() {
                <p class="milestone"><b>{ words.text(journey::AllDone) }{ " " }</b>{ words.text(journey::Thanks) }</p>
            }
            if let Some((puzzle, chapter)) = journey.level(current).zip(journey.chapter_of(current)) {
                <div class="continue">
                    { journey_thumbnail(puzzle) }
                    <p>
                        { words.text(journey::Place { chapter: chapter.number, level: current }) }{ " " }
                        <b>{ words.text(chapter.name.clone()) }</b>
                    </p>
                    <Button label={words.say(journey::Go)} look={Look::Primary} on_click={store.callback(|()| MapAction::Continue)} />
                </div>
            }
            { Chapters { words, journey, saves, current, on_choose: None }.draw() }
            <a class="more" href="#/progress">{ words.text(levels::YourProgress) }</a>
        </div>
    }
}
