//! All that the player has done on the screen. Undo goes back to it, and storage keeps it.

use serde::{Deserialize, Serialize};

use super::following::Ticks;
use super::text::BoardText;
use super::wiring_text::WiringText;
use super::{Effects, Mode, SolverAction, SolverScreen};
use crate::logic::{Cursor, ReadOptions};
use crate::store::draft::{Draft, Solving};
use crate::store::links::PuzzleLink;
use crate::store::play::Arrival;
use crate::store::saves::SolverWork;
use crate::store::{Effect, History};

#[derive(Clone, Serialize, Deserialize)]
pub struct Work {
    pub draft: Draft,
    pub mode: Mode,
    pub text: BoardText,
    pub wiring: WiringText,
    pub(super) ticks: Ticks,
    /// Why the lights must be copied again, if they must.
    pub outdated: Option<Outdated>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Outdated {
    ByTeaching,
    DidNotWork,
}

impl Work {
    fn of(link: &PuzzleLink) -> Self {
        let draft = Draft::of(&link.puzzle.setup, link.board());
        Self {
            mode: match link.board() {
                Some(_) => Mode::Follow,
                None if link.is_empty => Mode::Shape,
                None => Mode::Copy,
            },
            text: BoardText::of(&draft),
            draft,
            wiring: WiringText::default(),
            ticks: Ticks::default(),
            outdated: None,
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut work: Self = serde_json::from_str(text).ok()?;
        work.text.read_again(&work.draft);
        work.wiring.read(&mut work.draft.clone());
        Some(work)
    }
}

/// Where the work is kept.
#[derive(Default)]
pub(super) struct Keeping {
    /// An embed's work is found by its attributes. The site's is found by its address, which follows the puzzle.
    attributes: Option<String>,
    /// The label that this screen last stored it under.
    label: Option<String>,
    /// Whether there is a board for the address to have.
    has_board: bool,
    pub is_refused: bool,
}

impl SolverScreen {
    /// `stored` gives the work that has a label, or without one, the latest.
    pub fn new(
        link: &PuzzleLink,
        arrival: Arrival,
        stored: &dyn Fn(Option<&str>) -> Option<String>,
    ) -> Self {
        let label = Some(link.puzzle.to_string()).filter(|_| !link.is_empty);
        let kept = stored(label.as_deref()).and_then(|text| Work::parse(&text));
        let keeping = Keeping {
            has_board: kept.is_some() || link.board().is_some(),
            attributes: (arrival == Arrival::InEmbed).then(|| label.unwrap_or_default()),
            ..Keeping::default()
        };
        let mut work = kept.unwrap_or_else(|| Work::of(link));
        work.draft.face = link.face.unwrap_or(work.draft.face);
        if link.board().is_some() && arrival == Arrival::ByLink {
            work.mode = Mode::Follow;
        }
        let solving = Solving::new(&work.draft);
        work.ticks.take_as_made_on(&solving);
        let mut screen = Self {
            cursor: Cursor::new(&solving.setup.panel()),
            work,
            solving,
            history: Vec::new(),
            keeping,
            keystrokes: 0,
            is_typing: false,
            was_typed: false,
            refusal: None,
            share_url: None,
            copying: None,
        };
        screen.fit_mode();
        screen.cursor.stay_on(&screen.panel());
        screen.reveal_next_ring();
        screen
    }

    pub(super) fn show_address(&self, effects: &mut Effects) {
        if self.keeping.has_board {
            let address = self.address().unwrap_or("#/solve".into());
            effects.push(Effect::SetAddress(address, History::Replace));
        }
    }

    pub(super) fn keep_work(&mut self, effects: &mut Effects) {
        self.keeping.has_board = true;
        self.show_address(effects);
        let mut work = self.work.clone();
        work.ticks.drop_unless_made_on(&self.solving);
        // A text that is past the limit could take all of storage.
        if work.text.text.len().max(work.wiring.typed_length()) > ReadOptions::MAX_BYTES {
            (work.text, work.wiring) = (BoardText::of(&work.draft), WiringText::default());
        }
        let address = || self.solving.short_query().unwrap_or_default().to_owned();
        let label = self.keeping.attributes.clone().unwrap_or_else(address);
        let work = SolverWork {
            replaces: self.keeping.label.replace(label.clone()),
            label,
            text: serde_json::to_string(&work).unwrap_or_default(),
        };
        effects.push(Effect::KeepSolverWork(work, SolverAction::Stored));
    }

    /// Whether storage refused the latest change.
    pub fn is_unsaved(&self) -> bool {
        self.keeping.is_refused
    }

    /// Whether the player has said that the answer did not work, and has yet to get another.
    pub fn is_checking(&self) -> bool {
        self.work.outdated == Some(Outdated::DidNotWork)
    }
}
