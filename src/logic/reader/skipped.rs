//! The last check on a reading: no line that it skips may hold a row of the board that it found.
//!
//! Roles are given before the board is known, from symbols learnt from the plain
//! rows. Beside `000` over `000`, nothing says that the `1` in `100 Level 3` is a tile.

use super::Board;
use super::ascii::count;
use super::line::{self, Line};
use super::roles::{self, Marked, Role};
use super::tally::Tally;

/// Any text has runs that are shorter than this.
const SHORTEST_RUN: usize = 3;

pub(super) fn could_hold_row(marked: &Marked<'_, '_>, board: &Board<'_>, words: bool) -> bool {
    let symbols = Tally::of(std::slice::from_ref(&board.tiles));
    let (line, width) = (marked.line, board.size.columns());
    let (cells, row) = (
        line.cells(words),
        RowShape {
            symbols,
            width,
            words,
        },
    );
    match marked.role {
        // A scrap such as the `l` of a broken `lit` is not the board of a longer text.
        Role::Caption if board.tiles.len() < SHORTEST_RUN => cells.len() > SHORTEST_RUN,
        Role::Caption if roles::has_heading_marks(line) => false,
        Role::Caption => {
            row.runs_through(&cells) || row.is_scattered_in(line) || row.is_broken_in(line)
        }
        // A square is reason enough to take `10:00` for a time.
        Role::Time => {
            !marked.in_doubt && !board.is_square() && cells.len() == width && row.are_tiles(&cells)
        }
        // `----` above `-x-- x--x`. Bars show that it is a table's rule.
        Role::Border => {
            line.bars() == 0 && cells.len() == width && cells.iter().all(|cell| row.has(cell))
        }
        _ => false,
    }
}

/// What the board's rows are like.
struct RowShape<'a> {
    symbols: Tally<'a>,
    width: usize,
    words: bool,
}

impl RowShape<'_> {
    fn has(&self, cell: &str) -> bool {
        self.symbols.count(cell) > 0
    }

    /// Whether the board would still be in two symbols with these, and shares one with them.
    fn are_tiles(&self, cells: &[&str]) -> bool {
        let mut others = Tally::default();
        cells
            .iter()
            .filter(|cell| !self.has(cell))
            .for_each(|cell| others.add(&[cell]));
        self.symbols.len() + others.len() <= 2 && cells.iter().any(|cell| self.has(cell))
    }

    /// `Level 100`, beside rows of three.
    fn runs_through(&self, cells: &[&str]) -> bool {
        cells
            .windows(self.width.max(SHORTEST_RUN))
            .any(|run| self.are_tiles(run))
    }

    /// `1 0 My board: 0`.
    fn is_scattered_in(&self, line: &Line<'_>) -> bool {
        let mut candidates = Tally::default();
        candidates.add(&line.cells(self.words));
        candidates.symbols().any(|other| {
            let fields = line
                .filled
                .iter()
                .map(|field| line::cells(&[field], self.words));
            let is_bare =
                |cells: &Vec<&str>| cells.iter().all(|cell| *cell == other || self.has(cell));
            let tiles: Vec<_> = fields.filter(is_bare).flatten().collect();
            tiles.len() >= self.width.max(SHORTEST_RUN) && self.are_tiles(&tiles)
        })
    }

    /// `lit da rk dark`, but not the key `1 = lit, 0 = dark`.
    fn is_broken_in(&self, line: &Line<'_>) -> bool {
        let joined = line.filled.concat();
        let tiles: usize = self
            .symbols
            .symbols()
            .map(|word| joined.matches(word).count())
            .sum();
        let is_as_long = (self.width..=self.width + 2).contains(&line.filled.len());
        let is_delimited = count(line.text, ",;|\t") + 1 >= self.width;
        let is_like_row = is_as_long && 2 * tiles >= self.width || is_delimited && tiles > 0;
        self.words && is_like_row && !line.text.contains('=')
    }
}
