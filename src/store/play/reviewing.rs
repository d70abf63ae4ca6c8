//! Stepping through a won run, watching par, and trying again from one of its moves.

use super::scene::wrong_lights;
use super::{Effects, Play, PlayAction};
use crate::logic::Setup;
use crate::logic::coach::Review;
use crate::messages::{Joined, Message, play, review};
use crate::store::game::{Announcement, Control, Event, Scene};
use crate::store::saves::{Effort, SavesRequest};
use crate::store::{Effect, Icon, Progress, names};

pub struct Reviewing {
    review: Review,
    /// The index of the chosen move. The board stands as it did just before it.
    chosen: usize,
    /// How many presses of par have been made, while that is on show.
    watched: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ReviewAction {
    Open,
    Close,
    /// The slider chose the move at this index, and speaks for itself.
    Choose(usize),
    Previous,
    Next,
    Retry,
    ToggleWatch,
    /// It is time for the next press of par, if this is still the latest showing.
    Watch(u32),
}

/// What the review's card shows.
#[derive(Clone, PartialEq)]
pub struct Chart {
    /// The presses left before each move, and at the end. It is empty where they cannot be proven.
    pub left: Vec<usize>,
    /// The indices of the moves to mark as detours.
    pub detours: Vec<usize>,
    pub chosen: usize,
    pub about_move: Message,
    pub causes: Message,
}

impl Reviewing {
    pub(super) fn percent_done(&self) -> Option<u8> {
        self.review.percent_done()
    }

    fn is_watching(&self) -> bool {
        self.watched
            .is_some_and(|made| made < self.review.par.total())
    }

    /// Two chases are the method that the game teaches, and no mistake.
    fn names_detours(&self) -> bool {
        self.review.first_row_to_save_a_chase().is_none()
    }

    fn about_move(&self, setup: &Setup) -> Message {
        let (review, index) = (&self.review, self.chosen);
        let mut sentences = vec![
            review::Move {
                number: index + 1,
                place: names::switch(setup, review.moves[index]),
            }
            .into(),
        ];
        if let Some(&[before, after]) = review.left.get(index..index + 2) {
            sentences.push(match self.names_detours() && review.is_detour(index) {
                true if index == review.first_detour() => {
                    review::FirstDetour { before, after }.into()
                }
                true => review::Detour { before, after }.into(),
                false => review::Step { before, after }.into(),
            });
        }
        sentences.extend(
            review
                .cancelled_with(index)
                .map(|(first, last)| match index == last {
                    true => review::Cancels { number: first + 1 }.into(),
                    false => review::CancelledAt { number: last + 1 }.into(),
                }),
        );
        Message::joined(Joined::Sentences, sentences)
    }

    fn causes(&self) -> Message {
        let (review, cancelled) = (&self.review, self.review.cancelled());
        let Some(longer) = review.longer() else {
            return review::CauseWithoutPar { cancelled }.into();
        };
        let extra = cancelled + longer;
        let causes = Message::from(review::Causes {
            extra,
            cancelled,
            longer,
        });
        causes.then_any(review.first_row_to_save_a_chase().map(|columns| {
            let (count, columns) = (
                columns.len(),
                Message::list(Joined::And, columns.iter().map(|column| column + 1)),
            );
            review::ChasedTwice { count, columns }.into()
        }))
    }

    fn summary(&self, setup: &Setup) -> Message {
        let total = self.review.par.total();
        match self
            .watched
            .map(|made| (made, self.review.par_moves().get(made).copied()))
        {
            _ if self.percent_done().is_some() => review::Working.into(),
            None => self.about_move(setup),
            Some((made, Some(next))) => review::Watching {
                number: made + 1,
                total,
                place: names::switch(setup, next),
            }
            .into(),
            Some((_, None)) => review::Watched { total }.into(),
        }
    }

    /// The won board's scene, taken back to the moment under review.
    pub(super) fn scene(&self, setup: &Setup, won: Scene) -> Scene {
        let (moves, made) = match self.watched {
            Some(made) => (self.review.par_moves(), made),
            None => (self.review.moves.clone(), self.chosen),
        };
        let next = moves.get(made).map(|&switch| won.panel.piece(switch));
        let (lights, par) = (
            self.review.board_after(&moves[..made]),
            won.counters.first().cloned(),
        );
        Scene {
            counters: par
                .into_iter()
                .chain(wrong_lights(setup, &lights))
                .collect(),
            lights,
            cursor: next.unwrap_or(won.cursor),
            source: next,
            is_replay: next.is_some(),
            progress: Progress {
                moves: made,
                ..won.progress
            },
            summary: self.summary(setup),
            ..won
        }
    }

    pub(super) fn controls(&self) -> Vec<Control<PlayAction>> {
        let control = |label: Message, action| Control::new(label, PlayAction::Review(action));
        let is_ready = self.percent_done().is_none();
        vec![
            control(review::Previous.into(), ReviewAction::Previous)
                .icon_only(Icon::EARLIER)
                .letter('p')
                .enabled(self.chosen > 0),
            control(review::Next.into(), ReviewAction::Next)
                .icon_only(Icon::LATER)
                .letter('n')
                .enabled(self.chosen + 1 < self.review.moves.len()),
            control(review::Close.into(), ReviewAction::Close)
                .icon(Icon::BACK)
                .fleeting(),
            control(review::Watch.into(), ReviewAction::ToggleWatch)
                .icon(Icon::WATCH)
                .enabled(is_ready)
                .pressed(self.is_watching())
                .once(),
            control(review::Retry.into(), ReviewAction::Retry)
                .icon(Icon::RESTART)
                .enabled(is_ready)
                .primary(true)
                .fleeting(),
        ]
    }
}

impl Play {
    /// Whether the run is a win above par whose moves are known.
    pub(super) fn can_review(&self) -> bool {
        self.run
            .as_ref()
            .is_some_and(|run| run.is_won() && run.moves().len() > run.best_known())
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviewing.is_some()
    }

    /// The review, once it has been worked out.
    pub fn chart(&self) -> Option<Chart> {
        let reviewing = self
            .reviewing
            .as_ref()
            .filter(|reviewing| reviewing.percent_done().is_none())?;
        let marked = if reviewing.names_detours() {
            reviewing.review.moves.len()
        } else {
            0
        };
        Some(Chart {
            detours: (0..marked)
                .filter(|&index| reviewing.review.is_detour(index))
                .collect(),
            left: reviewing.review.left.clone(),
            chosen: reviewing.chosen,
            about_move: reviewing.about_move(&self.puzzle.setup),
            causes: reviewing.causes(),
        })
    }

    pub(super) fn advance_review(&mut self) -> Option<Event> {
        let reviewing = self.reviewing.as_mut()?;
        reviewing.review.advance();
        if reviewing.percent_done().is_some() {
            return Some(Event::Quiet);
        }
        reviewing.chosen = reviewing.review.first_detour();
        Some(Event::Said(Announcement::Spoken(reviewing.causes())))
    }

    pub(super) fn review(&mut self, action: ReviewAction, effects: &mut Effects) -> Option<Event> {
        match action {
            ReviewAction::Open => {
                let run = self
                    .run
                    .as_ref()
                    .filter(|_| self.can_review() && self.preparation.is_none())?;
                self.reviewing = Some(Reviewing {
                    review: run.review(),
                    chosen: 0,
                    watched: None,
                });
                self.advance_review()
            }
            ReviewAction::Close => {
                self.reviewing.take()?;
                Some(Event::Said(Announcement::Spoken(
                    play::Solved {
                        result: self.result()?.describe(),
                    }
                    .into(),
                )))
            }
            ReviewAction::Retry => {
                let chosen = self.chart()?.chosen;
                self.run.as_mut()?.retry_from(chosen);
                self.note_change(Effort::default(), effects);
                Some(Event::Restarted)
            }
            ReviewAction::Choose(index) => self
                .choose_move(index)
                .map(|_| Event::Said(Announcement::Nothing)),
            ReviewAction::Previous => self.choose_move(self.chart()?.chosen.checked_sub(1)?),
            ReviewAction::Next => self.choose_move(self.chart()?.chosen + 1),
            ReviewAction::ToggleWatch => self.toggle_watch(effects),
            ReviewAction::Watch(showing) => {
                let made = self
                    .reviewing
                    .as_ref()?
                    .watched
                    .filter(|_| showing == self.showings)?;
                self.watch(made + 1, effects)
            }
        }
    }

    fn choose_move(&mut self, index: usize) -> Option<Event> {
        let reviewing = self
            .reviewing
            .as_mut()
            .filter(|reviewing| index < reviewing.review.moves.len())?;
        (reviewing.chosen, reviewing.watched) = (index, None);
        Some(Event::Said(Announcement::Spoken(
            reviewing.summary(&self.puzzle.setup),
        )))
    }

    fn toggle_watch(&mut self, effects: &mut Effects) -> Option<Event> {
        let chosen = self.chart()?.chosen;
        if self.reviewing.as_ref()?.is_watching() {
            return self.choose_move(chosen);
        }
        let (puzzle, board) = (self.puzzle.to_string(), self.board_id()?);
        effects.push(Effect::Saves(
            SavesRequest::HelpAfterWin { puzzle, board },
            PlayAction::SavesRead,
        ));
        self.showings += 1;
        self.watch(0, effects)
    }

    fn watch(&mut self, made: usize, effects: &mut Effects) -> Option<Event> {
        let reviewing = self.reviewing.as_mut()?;
        reviewing.watched = Some(made);
        if reviewing.is_watching() {
            effects.push(Effect::Later(PlayAction::Review(ReviewAction::Watch(
                self.showings,
            ))));
        }
        Some(Event::Said(Announcement::Spoken(
            reviewing.summary(&self.puzzle.setup),
        )))
    }
}
