//! The board as text: what was made of it, and the questions that it raises.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::reading::{Outcome, read};
use crate::logic::{Explain, Goal, Picture, ReadError, ReadOptions, Reading, Setup, Size, States};
use crate::messages::{Joined, Message, rule, solver};
use crate::store::draft::Draft;
use crate::store::names;

#[derive(Clone, Serialize, Deserialize)]
pub struct BoardText {
    pub text: Rc<str>,
    /// How the player last changed it. It is `None` if it was written from the tiles.
    written: Option<Written>,
    #[serde(skip)]
    outcome: Option<Rc<Outcome>>,
    /// Which of the text's boards is on show, counted from 0.
    shown: usize,
    /// The answers to the text's questions, which are kept until it is replaced: the lit symbol, and the columns and rows.
    lit: Option<String>,
    size: Option<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Written {
    Typed,
    Pasted,
    /// A paste took the place of the whole text.
    Replaced,
}

impl BoardText {
    pub(super) fn of(draft: &Draft) -> Self {
        let (grid, digits) = (draft.grid(), draft.lights());
        Self {
            text: Picture { grid, digits }.draw('\n').into(),
            written: None,
            outcome: None,
            shown: 0,
            lit: None,
            size: None,
        }
    }

    /// Whether the text was written from the tiles, and the player has not touched it.
    pub fn is_ours(&self) -> bool {
        self.written.is_none()
    }

    pub fn error(&self) -> Option<&ReadError> {
        self.outcome.as_deref()?.as_ref().err()
    }

    fn readings(&self) -> &[Reading] {
        match self.outcome.as_deref() {
            Some(Ok(readings)) => readings,
            _ => &[],
        }
    }

    /// Takes what is now in the field, and says whether it was typed. `is_whole` says that all the old text was selected.
    pub(super) fn write(&mut self, text: String, is_whole: bool) -> bool {
        let (kept, removed, added) = difference(&self.text, &text);
        if is_whole || kept == 0 || (removed > 0 && added > 1) {
            (self.lit, self.size, self.shown) = (None, None, 0);
        }
        self.text = text.into();
        self.written = Some(match added {
            _ if is_whole => Written::Replaced,
            ..=1 => Written::Typed,
            _ if kept == 0 => Written::Replaced,
            _ => Written::Pasted,
        });
        self.written == Some(Written::Typed)
    }

    pub(super) fn choose_lit(&mut self, symbol: String) {
        self.lit = Some(symbol).filter(|symbol| !symbol.is_empty());
        self.written.get_or_insert(Written::Typed);
    }

    /// Takes the size as the answer, if that is what the text waits for.
    pub(super) fn choose_size(&mut self, size: Size) -> bool {
        let is_answer = match self.error() {
            Some(ReadError::WhichSize { tiles, .. }) => *tiles == size.area(),
            _ => self.size_choices().contains(&size),
        };
        self.size = Some((size.columns(), size.rows()))
            .filter(|_| is_answer)
            .or(self.size);
        is_answer
    }

    /// Reads the text, and leaves the draft as it is.
    pub(super) fn read_again(&mut self, draft: &Draft) {
        // On a puzzle of one row, a line of digits is that row, if it is being typed or is as long.
        let (line, board) = (self.text.trim_ascii(), draft.grid().size());
        let is_row = board.rows() == 1
            && (self.written == Some(Written::Typed) || line.len() == board.columns())
            && line
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'_');
        let size = if is_row {
            Some((line.len(), 1))
        } else {
            self.size
        };
        let options = ReadOptions {
            lit: self.lit.clone(),
            size: size.and_then(|(columns, rows)| Size::new(columns, rows).ok()),
        };
        self.outcome = self
            .written
            .map(|_| Rc::new(read(&self.text, options, draft.states())));
    }

    /// Sets the draft from the text, unless that cannot be read, and says how the text was written.
    pub(super) fn read(&mut self, draft: &mut Draft) -> Option<Written> {
        self.read_again(draft);
        self.show(
            self.shown.min(self.readings().len().saturating_sub(1)),
            draft,
        )
    }

    /// Sets the draft to one of the text's boards. A link also brings its settings, as opening it would.
    pub(super) fn show(&mut self, board: usize, draft: &mut Draft) -> Option<Written> {
        let reading = self.readings().get(board)?;
        let puzzle = reading.puzzle();
        if reading.is_whole {
            *draft = Draft::of(&puzzle.setup, Some(&puzzle.start));
        } else if self.written == Some(Written::Replaced) {
            draft.replace_board(&puzzle.board(), puzzle.setup.states);
        } else {
            draft.retype_board(&puzzle.board(), puzzle.setup.states);
        }
        self.shown = board;
        self.written
    }

    /// The number of the board on show and how many there are, if the text has several.
    pub fn place(&self) -> Option<(usize, usize)> {
        let total = self.readings().len();
        (total > 1).then_some((self.shown + 1, total))
    }

    /// How the text was understood, or why it was not. It is `None` while the text is the one written from the tiles.
    pub fn report(&self, draft: &Draft, setup: &Setup) -> Option<Result<Message, Message>> {
        if let Some(error) = self.error() {
            return Some(Err(error.explain()));
        }
        let reading = self.readings().get(self.shown)?;
        let (size, states) = (names::size(setup.grid.size()), setup.states.count().into());
        let mut said = vec![
            match setup.states {
                States::TWO => solver::ReadAs {
                    size,
                    count: draft.lights().total(),
                }
                .into(),
                _ => solver::ReadWithStates { size, states }.into(),
            },
            solver::ReadRule {
                rule: names::mechanism(&setup.mechanism),
            }
            .into(),
        ];
        said.extend((draft.runs_backwards() == Some(true)).then(|| rule::Backwards.into()));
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
