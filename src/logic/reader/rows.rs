//! A line as a row of tiles.

use super::fields::{Field, Fields, Gap, Style};
use super::labels::Label;
use super::plans::Plan;
use super::words::commonest;

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub fields: &'a Fields<'a>,
    /// Its tiles. A row that is not whole has something else among them.
    pub tiles: Vec<Field<'a>>,
    pub is_whole: bool,
    pub label: Option<Label<'a>>,
    /// What stands after its last tile.
    pub end: Gap,
}

impl<'a> Row<'a> {
    pub fn of(fields: &'a Fields<'a>, plan: &Plan<'a>) -> Self {
        let ([before, body, after], alphabet) = (plan.margin.split(&fields.all), &plan.alphabet);
        let end = after.first().map_or(fields.end, |label| label.gap);
        // A bar at the edge of a line is its frame, where a comma has a cell outside it.
        let blanks = |gap: Gap, edges: &[bool]| {
            let is_framed = gap.has(Style::BAR) || gap.has(Style::MARK) || gap.cells() == 0;
            let outside = edges
                .iter()
                .filter(|&&is_edge| is_edge && !is_framed)
                .count();
            let count =
                (gap.cells() + outside).saturating_sub(1) * usize::from(alphabet.has_blank());
            std::iter::repeat_n(
                Field {
                    text: "",
                    start: 0,
                    gap,
                },
                count,
            )
        };
        let mut tiles = Vec::new();
        for (index, &field) in body.iter().enumerate() {
            tiles.extend(blanks(field.gap, &[index == 0 && before.is_empty()]));
            alphabet.split(field, &mut tiles);
        }
        tiles.extend(blanks(end, &[after.is_empty(), fields.all.is_empty()]));
        let label = Label::of(fields.written(before));
        let labels_agree = after.is_empty() || fields.written(after) == fields.written(before);
        let is_whole =
            labels_agree && !tiles.is_empty() && tiles.iter().all(|tile| alphabet.has(tile.text));
        Self {
            fields,
            tiles,
            is_whole,
            label,
            end,
        }
    }

    pub fn broken(self) -> Self {
        let is_whole = false;
        Self { is_whole, ..self }
    }

    /// Some of its tiles, as a row with no label.
    pub fn with_tiles(&self, tiles: &[Field<'a>]) -> Self {
        let (tiles, label) = (tiles.to_vec(), None);
        Self {
            tiles,
            label,
            ..*self
        }
    }

    pub fn width(&self) -> usize {
        self.tiles.len()
    }

    /// Its whole line.
    pub fn text(&self) -> &'a str {
        self.fields.line.text
    }

    pub fn texts(&self) -> Vec<&'a str> {
        self.tiles.iter().map(|tile| tile.text).collect()
    }

    pub fn stem(&self) -> Option<&'a str> {
        self.label.map(|label| label.stem)
    }

    /// The gaps between its tiles.
    pub fn gaps(&self) -> impl Iterator<Item = Gap> {
        self.tiles.iter().skip(1).map(|tile| tile.gap)
    }

    pub fn styles(&self) -> impl Iterator<Item = Style> {
        self.gaps().map(Gap::style)
    }

    /// What usually stands between its tiles.
    pub fn style(&self) -> Style {
        commonest(self.styles()).unwrap_or(Style::GLUED)
    }

    /// The rows of a board that is written on this one line. If no separator gives rows of one
    /// length, they are those of the rarest, so that the odd one can be named.
    pub fn unfolded(&self) -> Option<Vec<Self>> {
        let least_spaces = self.gaps().map(Gap::spaces).min()?;
        let split = |ends_row: &dyn Fn(Gap) -> bool| -> Vec<_> {
            self.tiles.chunk_by(|_, next| !ends_row(next.gap)).collect()
        };
        let by_style = Style::each().map(|style| split(&|gap| gap.has(style)));
        let ways = by_style.chain([split(&|gap| gap.spaces() > least_spaces)]);
        let has_rows = |rows: &Vec<&[Field]>| {
            rows.len() > 1 && commonest(rows.iter().map(|row| row.len())) > Some(1)
        };
        let is_uneven = |row: &&&[Field]| {
            row[1..]
                .iter()
                .any(|tile| tile.gap.style() != row[1].gap.style())
        };
        let rows = ways.filter(has_rows).min_by_key(|rows| {
            let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
            (is_ragged, rows.iter().filter(is_uneven).count(), rows.len())
        })?;
        Some(rows.into_iter().map(|row| self.with_tiles(row)).collect())
    }
}
