//! The boards on which a hint or the solution was given.

use std::rc::Rc;

use serde::Deserialize;

use super::format::to_json;

/// The most boards that are remembered, besides those whose game or result says that it was helped.
const MOST: usize = 1000;

/// The latest is last. Each is kept as a JSON string, so that a save need not write a thousand again.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct HelpedBoards(Vec<Rc<str>>);

fn quoted(board: &str) -> Rc<str> {
    to_json(&board, 0).into()
}

impl HelpedBoards {
    pub(super) fn contains(&self, board: &str) -> bool {
        self.0.contains(&quoted(board))
    }

    pub(super) fn add(&mut self, board: &str) {
        self.absorb(Self(vec![quoted(board)]));
    }

    pub(super) fn absorb(&mut self, other: Self) {
        for board in other.0 {
            if !self.0.contains(&board) {
                self.0.push(board);
            }
        }
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    pub(super) fn json(&self) -> String {
        let boards: Vec<&str> = self.0.iter().map(|board| &**board).collect();
        ["[", &boards.join(","), "]"].concat()
    }
}

impl From<Vec<String>> for HelpedBoards {
    fn from(boards: Vec<String>) -> Self {
        Self(boards.iter().map(|board| quoted(board)).collect())
    }
}
