//! Changes to the solver's board and settings, which keep its tiles and its text in step.

use std::rc::Rc;

use super::SolverScreen;
use crate::logic::{
    Answer, Goal, Grid, Layout, ReadError, ReadOptions, Size, TileSet, read_boards,
};
use crate::store::links::SetupChange;

#[derive(Clone, PartialEq)]
pub enum Edit {
    Setup(SetupChange),
    Goal(Goal),
    Text(String),
    LitSymbol(String),
    RemoveTile,
    RestoreTiles,
    /// Toggles the lights that the proof suggests.
    Repair,
}

impl SolverScreen {
    /// Sets the board from the tiles' side, and writes the text to match.
    pub(super) fn draw(&mut self, grid: Grid, lit: TileSet) {
        let layout = Layout::new(grid, lit);
        (self.setup.grid, self.lit) = (grid, layout.lit());
        (self.text, self.reading, self.options) =
            (layout.draw('\n').into(), None, ReadOptions::default());
    }

    /// Sets the board from the text. Text that cannot be read leaves the board as it was.
    fn read(&mut self) -> Option<()> {
        let reading = read_boards(&self.text, &self.options);
        let last = reading
            .as_ref()
            .map_or(0, |boards| boards.len().saturating_sub(1));
        self.reading = Some(Rc::new(reading));
        self.show(self.shown.min(last))
    }

    /// Sets the board to one of the text's. A link also sets the rule, goal and wrapping, as opening it would.
    pub(super) fn show(&mut self, board: usize) -> Option<()> {
        let reading = self.readings().get(board)?.clone();
        let layout = reading.layout();
        (self.setup.grid, self.lit, self.shown) = (layout.grid(), layout.lit(), board);
        if reading.is_from_link() {
            let rule = reading.rule().unwrap_or_default();
            self.setup.rule = rule;
            self.setup.goal = reading.goal().unwrap_or(rule.default_goal());
            self.setup.wrap = reading.wrap().unwrap_or(false);
            self.goal_chosen = self.setup.goal != rule.default_goal();
        }
        Some(())
    }

    /// Changes the size, keeping what fits from the top left.
    fn resize(&mut self, size: Size) {
        let old = self.setup.grid;
        let carry = |tiles: TileSet| {
            let places = tiles.iter().map(|tile| old.size().row_and_column(tile));
            places
                .filter(|&(_, column)| column < size.columns())
                .map(|(row, column)| size.position(row, column))
                .collect()
        };
        let holed = Grid::full(size).without(carry(Grid::full(old.size()).tiles() - old.tiles()));
        self.draw(
            if holed.tiles().is_empty() {
                Grid::full(size)
            } else {
                holed
            },
            carry(self.lit),
        );
    }

    /// Applies an edit, or gives `None` if the board and its settings stay as they were.
    pub(super) fn edit(&mut self, edit: Edit) -> Option<()> {
        let grid = self.setup.grid;
        match edit {
            Edit::Setup(SetupChange::Rule(rule)) => {
                self.setup.rule = rule;
                if !self.goal_chosen {
                    self.setup.goal = rule.default_goal();
                }
            }
            Edit::Goal(goal) => (self.setup.goal, self.goal_chosen) = (goal, true),
            Edit::Setup(SetupChange::Wrap(wrap)) => self.setup.wrap = wrap,
            Edit::Setup(SetupChange::Size(size)) => match self.reading.as_deref() {
                // While the text waits for a shape, a size answers that and never replaces the text.
                Some(Err(ReadError::WhichSize { tiles, .. })) if *tiles == size.area() => {
                    self.options.size = Some(size);
                    self.read()?;
                }
                Some(Err(ReadError::WhichShape { choices })) if choices.contains(&size) => {
                    self.options.size = Some(size);
                    self.read()?;
                }
                Some(Err(_)) => {
                    let (text, reading) = (std::mem::take(&mut self.text), self.reading.take());
                    self.resize(size);
                    (self.text, self.reading) = (text, reading);
                }
                _ => self.resize(size),
            },
            Edit::Text(text) => {
                // The choices of symbol and board outlast typing, but not another paste.
                if !differ_by_a_keystroke(&self.text, &text) {
                    (self.options, self.shown) = (ReadOptions::default(), 0);
                }
                (self.text, self.options.size) = (Rc::from(text), None);
                self.read()?;
            }
            Edit::LitSymbol(symbol) => {
                self.options.lit = Some(symbol);
                self.read()?;
            }
            Edit::RemoveTile if grid.tiles().len() == 1 => return None,
            Edit::RemoveTile => self.draw(
                grid.without([self.cursor.tile()].into_iter().collect()),
                self.lit,
            ),
            Edit::RestoreTiles => self.draw(Grid::full(grid.size()), self.lit),
            Edit::Repair => match &self.answer {
                Some(Answer::Unsolvable(proof)) => self.draw(grid, self.lit ^ proof.repair()),
                _ => return None,
            },
        }
        Some(())
    }
}

/// Whether one text is the other with at most one character typed, deleted or replaced.
fn differ_by_a_keystroke(old: &str, new: &str) -> bool {
    let start = old
        .bytes()
        .zip(new.bytes())
        .take_while(|(a, b)| a == b)
        .count();
    let ends = old
        .bytes()
        .skip(start)
        .rev()
        .zip(new.bytes().skip(start).rev());
    let shared = start + ends.take_while(|(a, b)| a == b).count();
    let changed = |text: &str| {
        text.bytes()
            .skip(start)
            .take(text.len() - shared)
            .filter(|byte| byte & 0xc0 != 0x80)
            .count()
    };
    changed(old) <= 1 && changed(new) <= 1
}
