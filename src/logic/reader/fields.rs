//! Splits a line into fields, which are what stands between its separators.

use super::borders::is_stroke;
use super::lines::Line;
use super::tokens::Kind;
use super::words::glyphs;

/// What separates, beyond the usual separators.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Punctuation {
    /// Any other mark that separates, as `-` does in `1-0-1`.
    pub mark: Option<char>,
    /// The usual separator that is a tile here, as `/` is in `//./`.
    pub tile: Option<char>,
    /// Whether what may be a row, but may also be a time or a table's header, is taken as a row.
    pub keeps_doubtful: bool,
}

/// The kinds of separator. `*` stands for [`Punctuation::mark`], and `)` for any bracket.
/// The first five end a cell, so two of one of those have an empty cell between them.
const SEPARATORS: &str = ",;\t|*:/=) ";
const CELL_ENDS: usize = 5;

/// A set of the [`SEPARATORS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Style(u16);

impl Style {
    pub const GLUED: Self = Self(0);
    pub const BAR: Self = Self(1 << 3);
    pub const MARK: Self = Self(1 << 4);
    pub const COLON: Self = Self(1 << 5);
    pub const SLASH: Self = Self(1 << 6);
    pub const EQUALS: Self = Self(1 << 7);
    pub const SPACE: Self = Self(1 << 9);

    pub fn each() -> impl Iterator<Item = Self> {
        (0..SEPARATORS.len()).map(|index| Self(1 << index))
    }
}

/// What stands between two fields.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Gap {
    kinds: u16,
    spaces: u16,
    cell_ends: [u16; CELL_ENDS],
}

impl Gap {
    fn add(&mut self, separator: char) {
        let Some(index) = SEPARATORS.find(separator) else {
            return;
        };
        self.kinds |= 1 << index;
        if let Some(count) = self
            .cell_ends
            .get_mut(index)
            .or((separator == ' ').then_some(&mut self.spaces))
        {
            *count = count.saturating_add(1);
        }
    }

    pub fn spaces(self) -> usize {
        self.spaces.into()
    }

    /// Its separators. Spaces count only where there is nothing else.
    pub fn style(self) -> Style {
        match self.kinds & !Style::SPACE.0 {
            0 => Style(self.kinds),
            marks => Style(marks),
        }
    }

    pub fn has(self, style: Style) -> bool {
        self.style().0 & style.0 != 0
    }

    pub fn ends_phrase(self) -> bool {
        self.has(Style::COLON) || self.has(Style::EQUALS)
    }

    /// How many cells it ends. Between two fields, all but one of those are empty.
    pub fn cells(self) -> usize {
        self.cells_of(self.style())
    }

    /// The same, counting only separators of this style.
    pub fn cells_of(self, style: Style) -> usize {
        let count = |index: usize| self.cell_ends[index] * (style.0 >> index & 1);
        (0..CELL_ENDS).map(count).max().unwrap_or(0).into()
    }
}

/// A field, or one tile of a field.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub text: &'a str,
    /// Its place in the whole text.
    pub start: usize,
    /// What stands before it.
    pub gap: Gap,
}

pub(super) struct Fields<'a> {
    pub line: &'a Line<'a>,
    pub all: Vec<Field<'a>>,
    /// What stands after the last.
    pub end: Gap,
}

impl<'a> Fields<'a> {
    pub fn of(line: &'a Line<'a>, punctuation: Punctuation) -> Self {
        let mut fields = Self {
            line,
            all: Vec::new(),
            end: Gap::default(),
        };
        for token in &line.tokens {
            match token.kind {
                Kind::Separator(tile) if Some(tile) == punctuation.tile && !token.is_markup => {
                    fields.push(token.text, token.start)
                }
                Kind::Separator(separator) => fields.end.add(separator),
                Kind::Bracket(_) => fields.end.add(')'),
                Kind::LineEnd => fields.end.add(' '),
                Kind::Decimal => fields.push(&token.text[..1], token.start),
                Kind::Checkbox => {
                    fields.end.add(')');
                    fields.push("□", token.start);
                }
                Kind::Text => fields.split(token.text, token.start, punctuation),
                Kind::DoubtfulTime if punctuation.keeps_doubtful => {
                    fields.split(token.text, token.start, punctuation)
                }
                Kind::Time | Kind::DoubtfulTime | Kind::Markup | Kind::Comment => {}
            }
        }
        fields
    }

    fn push(&mut self, text: &'a str, start: usize) {
        if !text.is_empty() {
            self.all.push(Field {
                text,
                start,
                gap: std::mem::take(&mut self.end),
            });
        }
    }

    fn split(&mut self, text: &'a str, start: usize, punctuation: Punctuation) {
        let separates =
            |c| Some(c) == punctuation.mark || ":/".contains(c) && Some(c) != punctuation.tile;
        let mut from = 0;
        for (at, separator) in text.char_indices().filter(|&(_, c)| separates(c)) {
            self.push(&text[from..at], start + from);
            self.end.add(if Some(separator) == punctuation.mark {
                '*'
            } else {
                separator
            });
            from = at + separator.len_utf8();
        }
        self.push(&text[from..], start + from);
    }

    pub fn texts(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.all.iter().map(|field| field.text)
    }

    /// How many characters the fields have in all.
    pub fn length(&self) -> usize {
        self.texts().flat_map(glyphs).count()
    }

    pub fn is_strokes(&self) -> bool {
        !self.all.is_empty() && self.texts().flat_map(str::chars).all(is_stroke)
    }

    /// Some of the fields as they were written, with what is between them.
    pub fn written(&self, fields: &[Field<'a>]) -> &'a str {
        match fields {
            [] => "",
            [only] => only.text,
            [first, .., last] => self.line.between(first.start, last.start + last.text.len()),
        }
    }
}
