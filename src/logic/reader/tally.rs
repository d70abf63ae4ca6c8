//! Counts symbols, whatever their letter case.

use std::cmp::Reverse;

use super::Row;

/// Whether two symbols are equal but for letter case.
pub(super) fn same(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() {
        return a.eq_ignore_ascii_case(b);
    }
    let [a, b] = [a, b].map(|text| text.chars().flat_map(char::to_lowercase));
    a.eq(b)
}

pub(super) fn is_among(symbol: &str, symbols: &[&str]) -> bool {
    symbols.iter().any(|known| same(known, symbol))
}

/// How often each symbol occurs, in order of first appearance. `_` is counted apart.
#[derive(Default)]
pub(super) struct Tally<'a> {
    entries: Vec<Entry<'a>>,
    underscores: usize,
}

struct Entry<'a> {
    symbol: &'a str,
    cells: usize,
    rows: usize,
}

impl<'a> Tally<'a> {
    /// No board has so many symbols, and the cap keeps a long text quick.
    const MOST: usize = 16;

    pub fn of(rows: &[Row<'a>]) -> Self {
        let mut tally = Self::default();
        for row in rows {
            tally.add(row);
        }
        tally
    }

    /// Counts one row.
    pub fn add(&mut self, row: &[&'a str]) {
        let mut seen = 0u32;
        for &symbol in row {
            if symbol == "_" {
                self.underscores += 1;
                continue;
            }
            let at = self.position(symbol).unwrap_or(self.len());
            if at == self.len() && at < Self::MOST {
                self.entries.push(Entry {
                    symbol,
                    cells: 0,
                    rows: 0,
                });
            }
            if let Some(entry) = self.entries.get_mut(at) {
                entry.cells += 1;
                entry.rows += usize::from(seen >> at & 1 == 0);
                seen |= 1 << at;
            }
        }
    }

    fn position(&self, symbol: &str) -> Option<usize> {
        self.entries
            .iter()
            .position(|entry| same(entry.symbol, symbol))
    }

    /// The number of different symbols, `_` aside.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn symbols(&self) -> impl Iterator<Item = &'a str> {
        self.entries.iter().map(|entry| entry.symbol)
    }

    pub fn count(&self, symbol: &str) -> usize {
        match self.position(symbol) {
            Some(at) => self.entries[at].cells,
            None if symbol == "_" => self.underscores,
            None => 0,
        }
    }

    /// The two symbols that are in the most rows, in order of first appearance.
    /// Rows count before cells, so that one row in other symbols is the odd one out.
    pub fn commonest(&self) -> Row<'a> {
        let mut ranked: Vec<_> = self.entries.iter().enumerate().collect();
        ranked.sort_by_key(|(_, entry)| Reverse((entry.rows, entry.cells)));
        ranked.truncate(2);
        ranked.sort_by_key(|&(at, _)| at);
        ranked.iter().map(|(_, entry)| entry.symbol).collect()
    }
}

/// The length that most rows have: of 4, 3 and 4 it is 4. Of two equally common, it is the longer.
pub(super) fn usual(lengths: impl Iterator<Item = usize>) -> usize {
    // No board has so many rows, and the cap keeps a huge text quick.
    let lengths: Vec<_> = lengths.take(128).collect();
    let rank = |&length: &usize| {
        (
            lengths.iter().filter(|&&other| other == length).count(),
            length,
        )
    };
    lengths.iter().copied().max_by_key(rank).unwrap_or(0)
}
