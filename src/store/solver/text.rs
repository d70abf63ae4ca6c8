//! The board as text: what was made of it, and the questions that it raises.

use std::rc::Rc;

use super::draft::Draft;
use super::reading::{Outcome, read};
use crate::logic::{Explain, Goal, Picture, ReadError, ReadOptions, Reading, Size, States};
use crate::messages::{Joined, Message, rule, solver};
use crate::store::names;

#[derive(Clone)]
pub struct BoardText {
    pub text: Rc<str>,
    /// What came of reading the text, unless it was written from the tiles.
    outcome: Option<Rc<Outcome>>,
    /// Which of the text's boards is on show, counted from 0.
    shown: usize,
    /// The answers to the text's questions. They are kept until the text is replaced.
    lit: Option<String>,
    size: Option<Size>,
}

impl BoardText {
    pub(super) fn of(draft: &Draft) -> Self {
        let (grid, digits) = (draft.setup.grid, draft.lights.clone());
        Self {
            text: Picture { grid, digits }
                .to_string()
                .replace('-', "\n")
                .into(),
            outcome: None,
            shown: 0,
            lit: None,
            size: None,
        }
    }

    /// Whether the text was written from the tiles, and the player has not touched it.
    pub fn is_ours(&self) -> bool {
        self.outcome.is_none()
    }

    pub(super) fn error(&self) -> Option<&ReadError> {
        self.outcome.as_deref()?.as_ref().err()
    }

    fn readings(&self) -> &[Reading] {
        match self.outcome.as_deref() {
            Some(Ok(readings)) => readings,
            _ => &[],
        }
    }

    /// Takes what is now in the field, and says whether it differs by a single keystroke.
    pub(super) fn write(&mut self, text: String, draft: &mut Draft) -> bool {
        let (kept, removed, added) = difference(&self.text, &text);
        let is_keystroke = removed <= 1 && added <= 1;
        if kept == 0 || (removed > 0 && added > 1) {
            (self.lit, self.size, self.shown) = (None, None, 0);
        }
        self.text = text.into();
        self.read(draft, is_keystroke && draft.setup.grid.size().rows() == 1);
        is_keystroke
    }

    pub(super) fn choose_lit(&mut self, symbol: String, draft: &mut Draft) {
        self.lit = Some(symbol).filter(|symbol| !symbol.is_empty());
        self.read(draft, false);
    }

    /// Takes the size as the answer, if that is what the text waits for.
    pub(super) fn choose_size(&mut self, size: Size) -> bool {
        let is_answer = match self.error() {
            Some(ReadError::WhichSize { tiles, .. }) => *tiles == size.area(),
            _ => self.size_choices().contains(&size),
        };
        self.size = Some(size).filter(|_| is_answer).or(self.size);
        is_answer
    }

    /// Sets the draft from the text, unless that cannot be read. With `is_row`, one line is one row.
    pub(super) fn read(&mut self, draft: &mut Draft, is_row: bool) {
        let line = self.text.trim_ascii();
        let is_row = is_row
            && line
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'_');
        let size = match is_row {
            true => Size::new(line.len(), 1).ok(),
            false => self.size,
        };
        let options = ReadOptions {
            lit: self.lit.clone(),
            size,
        };
        self.outcome = Some(Rc::new(read(&self.text, options, draft.setup.states)));
        self.show(
            self.shown.min(self.readings().len().saturating_sub(1)),
            draft,
        );
    }

    /// Sets the draft to one of the text's boards. A link also brings its settings, as opening it would.
    pub(super) fn show(&mut self, board: usize, draft: &mut Draft) -> Option<()> {
        let reading = self.readings().get(board)?;
        let puzzle = reading.puzzle().clone();
        let (setup, lights) = (puzzle.setup, puzzle.start);
        if reading.is_whole {
            *draft = Draft::new(Rc::new(setup), Some(lights));
        } else {
            draft.set_board(setup.grid, setup.states, lights);
        }
        self.shown = board;
        Some(())
    }

    /// The number of the board on show and how many there are, if the text has several.
    pub fn place(&self) -> Option<(usize, usize)> {
        let total = self.readings().len();
        (total > 1).then_some((self.shown + 1, total))
    }

    /// How the text was understood, or why it was not. It is `None` while the text is the one written from the tiles.
    pub fn report(&self, draft: &Draft) -> Option<Result<Message, Message>> {
        if let Some(error) = self.error() {
            return Some(Err(error.explain()));
        }
        let (reading, setup) = (self.readings().get(self.shown)?, &draft.setup);
        let (size, states) = (names::size(setup.grid.size()), setup.states.count().into());
        let mut said = vec![
            match setup.states {
                States::TWO => solver::ReadAs {
                    size,
                    count: draft.lights.total(),
                }
                .into(),
                _ => solver::ReadWithStates { size, states }.into(),
            },
            solver::ReadRule {
                rule: names::mechanism(&setup.mechanism),
            }
            .into(),
        ];
        said.extend(setup.wraps().then(|| rule::Wrapping.into()));
        said.push(match (&setup.goal, setup.states) {
            (Goal::All(0), States::TWO) => solver::ReadGoalOff.into(),
            (Goal::All(_), States::TWO) => solver::ReadGoalOn.into(),
            (&Goal::All(state), _) => solver::ReadGoalState {
                state: state.into(),
            }
            .into(),
            (Goal::Same, _) => solver::ReadGoalSame.into(),
            (Goal::Picture(_), _) => solver::ReadGoalPicture.into(),
        });
        said.extend(reading.messages.iter().cloned());
        Some(Ok(Message::joined(Joined::Sentences, said)))
    }

    /// The sizes to choose among, while the text waits for one.
    pub fn size_choices(&self) -> Vec<Size> {
        match self.error() {
            Some(ReadError::WhichSize { choices, .. } | ReadError::WhichShape { choices }) => {
                choices.clone()
            }
            _ => Vec::new(),
        }
    }

    /// The numbers of states to choose among, while the text waits for one.
    pub fn states_choices(&self) -> Vec<States> {
        let Some(&ReadError::WhichStates { least }) = self.error() else {
            return Vec::new();
        };
        let counts = States::RANGE.filter(|&count| usize::from(count) >= least);
        counts.flat_map(States::new).collect()
    }

    /// The value and the label of each choice of lit symbol, and the value that is chosen.
    pub fn symbol_choices(&self) -> (Vec<(String, Message)>, String) {
        let notation = ["1".to_owned(), "0".to_owned()];
        let written = self
            .readings()
            .get(self.shown)
            .map(|reading| &reading.symbols);
        let (symbols, mut chosen) = match (self.error(), written) {
            (Some(ReadError::WhichLit { symbols }), _) => (&symbols[..], None),
            (_, Some((symbols, lit))) if !symbols.is_empty() => {
                (&symbols[..], lit.map(|lit| symbols[lit].as_str()))
            }
            (Some(error), _) if !matches!(error, ReadError::WhichSize { .. }) => {
                (self.lit.as_slice(), self.lit.as_deref())
            }
            _ => (&notation[..], self.lit.as_deref().or(Some("1"))),
        };
        let mut choices: Vec<_> = symbols
            .iter()
            .map(|symbol| (symbol.clone(), symbol.clone().into()))
            .collect();
        // Naming a symbol that is not in the text makes a lone one dark.
        if let [only] = symbols {
            let absent = if only == "1" { "2" } else { "1" };
            choices.push((absent.to_owned(), solver::NoLitSymbol.into()));
            if self.error().is_none() {
                chosen.get_or_insert(absent);
            }
        }
        if chosen.is_none() {
            choices.insert(0, (String::new(), solver::ChooseSymbol.into()));
        }
        (choices, chosen.unwrap_or_default().to_owned())
    }
}

/// How many characters an edit kept at the two ends, how many it removed between them, and how many it added.
fn difference(old: &str, new: &str) -> (usize, usize, usize) {
    let (old, new): (Vec<_>, Vec<_>) = (old.chars().collect(), new.chars().collect());
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let kept = start + ends.take_while(|(a, b)| a == b).count();
    (kept, old.len() - kept, new.len() - kept)
}
