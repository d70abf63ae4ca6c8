//! Every chapter, with a picture of each puzzle and the stars won on it.

use yew::prelude::*;

use crate::components::{Button, Words, stars};
use crate::messages::{Message, journey};
use crate::store::journey::{Chapter, Journey};
use crate::store::links::PuzzleId;
use crate::store::saves::Saves;
use crate::views::thumbnail::journey_thumbnail;

pub struct Chapters<'a> {
    pub words: Words,
    pub journey: &'a Journey,
    pub saves: &'a Saves,
    /// The puzzle to mark.
    pub current: usize,
    /// An embed has no address, so there each puzzle is a button that calls this.
    pub on_choose: Option<Callback<PuzzleId>>,
}

impl Chapters<'_> {
    pub fn draw(&self) -> Html {
        html! { <div class="chapters">{ for self.journey.chapters.iter().map(|chapter| self.chapter(chapter)) }</div> }
    }

    fn chapter(&self, chapter: &Chapter) -> Html {
        let (words, levels) = (self.words, chapter.levels.clone());
        let is_done = levels
            .clone()
            .all(|level| self.journey.best(level, self.saves).is_some());
        let name = words.text(journey::Chapter {
            number: chapter.number,
            name: chapter.name.clone(),
        });
        html! {
            <div class={if is_done { "chapter done" } else { "chapter" }}>
                <div class="chapter-head">
                    // An embed leaves headings to its host.
                    if self.on_choose.is_none() { <h2>{ name }</h2> } else { <p class="chapter-name">{ name }</p> }
                    { star_count(words, self.journey.stars(levels.clone(), self.saves), levels.len()) }
                </div>
                <p class="aside">{ words.text(chapter.idea.clone()) }</p>
                <ol class="puzzles">{ for levels.filter_map(|level| self.puzzle(level)) }</ol>
            </div>
        }
    }

    fn puzzle(&self, level: usize) -> Option<Html> {
        let (words, puzzle, best) = (
            self.words,
            self.journey.level(level)?,
            self.journey.best(level, self.saves),
        );
        let label: Message = match best {
            Some(best) => journey::WonPuzzle {
                level,
                result: best.describe(),
            }
            .into(),
            None => journey::Puzzle { level }.into(),
        };
        let face = html! {
            <>
                { journey_thumbnail(puzzle) }
                if let Some(best) = best {
                    { stars(best.stars, best.helped) }
                } else {
                    <b aria-hidden="true">{ words.text(level) }</b>
                }
            </>
        };
        let chosen = puzzle.clone();
        Some(html! {
            <li key={level} aria-current={(level == self.current).then_some("step")}>
                if let Some(on_choose) = &self.on_choose {
                    <Button label={words.say(label)} on_click={on_choose.reform(move |()| chosen.clone())} fleeting=true>{ face }</Button>
                } else {
                    <a class="button" href={puzzle.fragment()}>{ face }{ words.text(label) }</a>
                }
            </li>
        })
    }
}

/// `★ 12/30`.
pub fn star_count(words: Words, count: usize, puzzles: usize) -> Html {
    let most = 3 * puzzles;
    html! {
        <p class="star-count">
            <span aria-hidden="true">{ words.text(journey::StarCount { count, most }) }</span>
            <span class="unseen">{ words.text(journey::Stars { count, most }) }</span>
        </p>
    }
}
