//! What was made of the board's text, and the questions that it raises.

use super::SolverScreen;
use crate::logic::{Explain, Goal, ReadError, Reading, Size};
use crate::messages::{Joined, Message, rule, solver};
use crate::store::names;

impl SolverScreen {
    /// The boards of the text, if it was read.
    pub(super) fn readings(&self) -> &[Reading] {
        match self.reading.as_deref() {
            Some(Ok(readings)) => readings,
            _ => &[],
        }
    }

    /// The number of the board on show and how many there are, if the text has several.
    pub fn place_in_text(&self) -> Option<(usize, usize)> {
        let total = self.readings().len();
        (total > 1).then_some((self.shown + 1, total))
    }

    /// How the text was understood, or why it was not. It is `None` if the text was written from the tiles.
    pub fn text_report(&self) -> Option<Result<Message, Message>> {
        Some(match self.reading.as_deref()? {
            Ok(readings) => {
                let reading = readings.get(self.shown)?;
                let (layout, setup) = (reading.layout(), self.setup);
                let (size, count) = (names::size(layout.grid().size()), layout.lit().len());
                let mut said = vec![
                    solver::ReadAs { size, count }.into(),
                    solver::ReadRule {
                        rule: names::rule(setup.rule),
                    }
                    .into(),
                ];
                said.extend(setup.wrap.then(|| rule::Wrapping.into()));
                said.push(match setup.goal {
                    Goal::Off => solver::ReadGoalOff.into(),
                    Goal::On => solver::ReadGoalOn.into(),
                });
                said.extend(reading.notes.iter().cloned());
                Ok(Message::List(Joined::Sentences, said))
            }
            Err(error) => Err(error.explain()),
        })
    }

    /// The sizes to choose among, while the text waits for one.
    pub fn size_choices(&self) -> Vec<Size> {
        match self.reading.as_deref() {
            Some(Err(ReadError::WhichSize { choices, .. } | ReadError::WhichShape { choices })) => {
                choices.clone()
            }
            _ => Vec::new(),
        }
    }

    /// The value and the label of each choice of lit symbol, and the value that is chosen.
    pub fn symbol_choices(&self) -> (Vec<(String, Message)>, String) {
        let notation = ["1".to_owned(), "0".to_owned()];
        let (symbols, mut chosen) = match self.reading.as_deref() {
            None | Some(Err(ReadError::WhichSize { .. })) => (&notation[..], Some("1")),
            Some(Ok(readings)) => readings.get(self.shown).map_or((&[][..], None), |reading| {
                (reading.symbols(), reading.lit_symbol())
            }),
            Some(Err(ReadError::WhichLit { symbols })) => (&symbols[..], None),
            Some(Err(_)) => (&[][..], None),
        };
        let mut choices: Vec<_> = symbols
            .iter()
            .map(|symbol| (symbol.clone(), symbol.clone().into()))
            .collect();
        // Naming a symbol that is not in the text makes a lone one dark.
        if let [only] = symbols {
            let absent = if only == "1" { "2" } else { "1" };
            choices.push((absent.to_owned(), solver::NoLitSymbol.into()));
            if let Some(Ok(_)) = self.reading.as_deref() {
                chosen.get_or_insert(absent);
            }
        }
        if chosen.is_none() {
            choices.insert(0, (String::new(), solver::ChooseSymbol.into()));
        }
        (choices, chosen.unwrap_or_default().to_owned())
    }
}
