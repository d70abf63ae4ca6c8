//! The journey: its chapters, and how far the player has come in them.

mod file;
mod map;

pub use file::journey_queries;
pub use map::{JourneyMap, MapAction};

use std::ops::Range;
use std::rc::Rc;

use super::links::{JOURNEY, Origin, PuzzleId};
use super::saves::{Best, Saves, Time};
use crate::logic::{Goal, Parameters};
use crate::messages::{Message, journey};

/// The puzzles of the chapter on the first row. They were numbered last, but are played after the chase.
pub const FIRST_ROW: Range<usize> = 101..111;
const END_OF_CHASE: usize = 20;

/// The puzzles at which a chapter's idea changes. Each has a line of `tips` in the catalogue.
const TIPPED: [usize; 14] = [4, 18, 25, 36, 45, 54, 63, 74, 83, 94, 104, 106, 108, 110];

pub struct Journey {
    /// Puzzle 1 is at index 0.
    pub puzzles: Vec<PuzzleId>,
    pub chapters: Vec<Chapter>,
    /// What is said when the last puzzle of all is won.
    ending: Message,
}

#[derive(Clone, PartialEq)]
pub struct Chapter {
    pub number: usize,
    pub levels: Range<usize>,
    pub name: Message,
    /// The chapter's idea, in a few words.
    pub idea: Message,
    /// The chapter's idea, in a sentence that says what to do.
    pub lesson: Message,
    ending: Message,
}

/// A chapter, or the whole journey, that has just been completed.
#[derive(Clone, PartialEq)]
pub struct Milestone {
    pub levels: Range<usize>,
    pub is_the_end: bool,
    pub words: Message,
}

/// Every `Journey` is read from the same file, so a selector need not compare its puzzles.
impl PartialEq for Journey {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Journey {
    /// The journey, which is read from its file once.
    pub fn get() -> Rc<Self> {
        thread_local!(static JOURNEY: Rc<Journey> = Rc::new(Journey::read()));
        JOURNEY.with(Rc::clone)
    }

    fn read() -> Self {
        let (mut puzzles, mut chapters) = (Vec::new(), Vec::new());
        for (index, queries) in journey_queries().into_iter().enumerate() {
            let (first, name) = (puzzles.len() + 1, Message::from(journey::Names).line(index));
            for (level, query) in (first..).zip(queries) {
                let puzzle = query
                    .parse()
                    .and_then(Parameters::puzzle)
                    .expect("a test reads every puzzle");
                let (setup, origin) = (Rc::new(puzzle.setup), Origin::Journey(level, puzzle.start));
                puzzles.push(PuzzleId { setup, origin });
            }
            chapters.push(Chapter {
                number: index + 1,
                levels: first..puzzles.len() + 1,
                idea: Message::from(journey::Ideas).line(index),
                lesson: Message::from(journey::Lessons).line(index),
                ending: journey::ChapterDone { number: index + 1 }.into(),
                name,
            });
        }
        let ending = journey::AllDone.into();
        Self {
            puzzles,
            chapters,
            ending,
        }
    }

    pub fn first(&self) -> &PuzzleId {
        &self.puzzles[0]
    }

    pub fn level(&self, level: usize) -> Option<&PuzzleId> {
        self.puzzles.get(level.checked_sub(1)?)
    }

    pub fn levels(&self) -> Range<usize> {
        1..self.puzzles.len() + 1
    }

    pub fn chapter_of(&self, level: usize) -> Option<&Chapter> {
        self.chapters
            .iter()
            .find(|chapter| chapter.levels.contains(&level))
    }

    /// The puzzle that is saved under this id, in the journey or out of it.
    pub fn puzzle_by_id(&self, id: &str) -> Option<PuzzleId> {
        match id.strip_prefix(JOURNEY) {
            Some(level) => self.level(level.parse().ok()?).cloned(),
            None => PuzzleId::parse(id),
        }
    }

    pub fn best(&self, level: usize, saves: &Saves) -> Option<Best> {
        saves.best(&self.level(level)?.to_string())
    }

    pub fn stars(&self, levels: Range<usize>, saves: &Saves) -> usize {
        levels
            .filter_map(|level| self.best(level, saves))
            .map(|best| usize::from(best.stars))
            .sum()
    }

    /// Every puzzle's number, in the order of play.
    pub fn order(&self) -> impl Iterator<Item = usize> + use<> {
        let later =
            (END_OF_CHASE + 1..self.levels().end).filter(|level| !FIRST_ROW.contains(level));
        (1..=END_OF_CHASE).chain(FIRST_ROW).chain(later)
    }

    /// The puzzle that is played after this one.
    pub fn following(&self, level: usize) -> Option<usize> {
        self.order().skip_while(|&other| other != level).nth(1)
    }

    /// The first puzzle that has not been won, from this one on and then from the start.
    fn unwon_from(&self, from: usize, saves: &Saves) -> Option<usize> {
        let mut levels = self
            .order()
            .skip_while(|&level| level != from)
            .chain(self.order());
        levels.find(|&level| self.best(level, saves).is_none())
    }

    /// Where Continue leads: on from the player's place. It is `None` once all are won.
    pub fn next_number(&self, saves: &Saves) -> Option<usize> {
        self.unwon_from(saves.place_in_journey(), saves)
    }

    pub fn next_to_play(&self, saves: &Saves) -> Option<&PuzzleId> {
        self.level(self.next_number(saves)?)
    }

    /// Where Next level leads. After the last puzzle, it leads to one that was skipped.
    pub fn after(&self, level: usize, saves: &Saves) -> Option<&PuzzleId> {
        let skipped = || self.unwon_from(1, saves).filter(|&other| other != level);
        self.level(self.following(level).or_else(skipped)?)
    }

    /// What this puzzle's target shows, if it has one. The catalogue has a line for each, in order.
    pub fn picture_name(&self, level: usize) -> Option<Message> {
        let is_picture = |puzzle: &&PuzzleId| matches!(puzzle.setup.goal, Goal::Picture(_));
        self.level(level).filter(is_picture)?;
        let earlier = self.puzzles[..level - 1].iter().filter(is_picture).count();
        Some(Message::from(journey::Pictures).line(earlier))
    }

    /// The lesson of the chapter that this puzzle opens, or the tip for the idea that it brings.
    pub fn tip_at(&self, level: usize) -> Option<Message> {
        let chapter = self.chapter_of(level)?;
        let tip = TIPPED.iter().position(|&tipped| tipped == level);
        let lesson = (chapter.levels.start == level).then(|| chapter.lesson.clone());
        lesson.or(tip.map(|index| Message::from(journey::Tips).line(index)))
    }

    /// The chapter's latest tip before this puzzle.
    pub fn earlier_tip(&self, level: usize) -> Option<Message> {
        (self.chapter_of(level)?.levels.start..level)
            .rev()
            .find_map(|earlier| self.tip_at(earlier))
    }

    /// The chapter, or the whole journey, in which this puzzle was the last to be won. A win that is not saved yet counts as the latest.
    pub fn milestone(&self, level: usize, saves: &Saves) -> Option<Milestone> {
        let order = |level| {
            Some((
                saves.record(&self.level(level)?.to_string())?.first_won?,
                level,
            ))
        };
        let own = order(level).unwrap_or((Time::MAX, level));
        let completes = |mut levels: Range<usize>| {
            levels.all(|other| other == level || order(other).is_some_and(|order| order < own))
        };
        let chapter = self
            .chapter_of(level)
            .filter(|chapter| completes(chapter.levels.clone()))?;
        let is_the_end = completes(self.levels());
        let (levels, words) = match is_the_end {
            true => (self.levels(), self.ending.clone()),
            false => (chapter.levels.clone(), chapter.ending.clone()),
        };
        Some(Milestone {
            levels,
            is_the_end,
            words,
        })
    }
}
