//! Lists the ways in which a text may be written.

use std::cmp::Reverse;

use super::alphabet::Alphabet;
use super::borders::TableRule;
use super::fields::{Field, Fields, Punctuation, Style};
use super::labels::Margin;
use super::lines::Line;
use super::sizes::Numbers;
use super::tokens::Kind;
use super::words::{by_count, glyphs, number};
use crate::logic::States;

/// How many of the commonest marks are tried as separators.
const MOST_MARKS: usize = 3;
/// How many ways of finding rows are tried, from those that find the most tiles. A board has under a dozen, but noise has thousands.
const MOST_WAYS: usize = 24;

/// One way to read a text.
#[derive(Clone)]
pub(super) struct Plan<'a> {
    pub lines: &'a [Fields<'a>],
    pub punctuation: Punctuation,
    pub margin: Margin,
    pub alphabet: Alphabet<'a>,
    pub layout: Layout,
    /// Whether a short line of digits is a count or a size, where it could be a row.
    pub skips_numbers: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    RowOnEachLine,
    BoardOnEachLine,
    SideBySide,
}

/// The lines' fields, under each punctuation that is worth trying. The usual one is first.
pub(super) type Splits<'a> = Vec<(Punctuation, Vec<Fields<'a>>)>;

pub(super) fn split<'a>(lines: &'a [Line<'a>]) -> Splits<'a> {
    let tokens = || lines.iter().flat_map(|line| &line.tokens);
    let characters = || {
        tokens()
            .filter(|token| token.kind == Kind::Text)
            .flat_map(|token| token.text.chars())
    };
    let is_mark = |c: &char| c.is_ascii_punctuation() && !"_/".contains(*c) || "‖–—·".contains(*c);
    let marks = by_count(characters().filter(is_mark).map(|mark| (mark, 1)))
        .into_iter()
        .take(MOST_MARKS);
    let mut all = vec![Punctuation::default()];
    all.extend(marks.map(|mark| Punctuation {
        mark: Some(mark),
        ..Punctuation::default()
    }));
    let is_used = |&mark: &char| lines.iter().any(|line| line.text.contains(mark));
    all.extend(
        ['/', ':', '|']
            .into_iter()
            .filter(is_used)
            .map(|tile| Punctuation {
                tile: Some(tile),
                ..Punctuation::default()
            }),
    );
    if lines
        .iter()
        .any(|line| line.has_doubtful_time() || line.rule != TableRule::No)
    {
        all.extend(all.clone().into_iter().map(|one| Punctuation {
            keeps_doubtful: true,
            ..one
        }));
    }
    all.into_iter()
        .map(|punctuation| {
            (
                punctuation,
                lines
                    .iter()
                    .map(|line| Fields::of(line, punctuation))
                    .collect(),
            )
        })
        .collect()
}

/// Without `states`, the plans are for two symbols.
pub(super) fn list<'a>(splits: &'a Splits<'a>, states: Option<States>) -> Vec<Plan<'a>> {
    let mut ways: Vec<_> = splits
        .iter()
        .flat_map(|(punctuation, lines)| ways_to_find_rows(*punctuation, lines, states))
        .enumerate()
        .collect();
    ways.sort_by_key(|&(_, (tiles, _))| Reverse(tiles));
    ways.truncate(MOST_WAYS);
    ways.sort_by_key(|&(index, _)| index);
    ways.into_iter()
        .flat_map(|(_, (_, plan))| plan.variants())
        .collect()
}

/// Each margin and alphabet under which some lines are rows, with the number of their tiles.
fn ways_to_find_rows<'a>(
    punctuation: Punctuation,
    lines: &'a [Fields<'a>],
    states: Option<States>,
) -> Vec<(usize, Plan<'a>)> {
    let has_empty_cells = lines.iter().any(|line| {
        let mut edges = line
            .all
            .first()
            .map(|field| field.gap)
            .into_iter()
            .chain([line.end]);
        edges.any(|gap| gap.cells() > 0) || line.all.iter().any(|field| field.gap.cells() > 1)
    });
    // With a lone symbol, only the `-` between rows of digits is surely no tile.
    let suits = |alphabet: &Alphabet<'_>| match (punctuation.mark, punctuation.tile) {
        (Some(mark), _) => {
            !alphabet.is_single()
                || mark == '-'
                    && alphabet
                        .symbols()
                        .iter()
                        .all(|symbol| number(symbol).is_some())
        }
        (_, Some(tile)) => {
            alphabet.has(&tile.to_string()) && !alphabet.is_single() && !alphabet.has_blank()
        }
        _ => true,
    };
    let has_mark = |body: &&[Field<'_>]| {
        punctuation.mark.is_none() || body.iter().any(|field| field.gap.style() == Style::MARK)
    };
    let may_fit = |margin: &Margin| {
        let is_allowed = punctuation.tile.is_none() || *margin == Margin::None;
        is_allowed && lines.iter().any(|line| margin.may_fit(line))
    };
    let mut ways = Vec::new();
    for margin in Margin::ALL.into_iter().filter(may_fit) {
        let bodies: Vec<_> = lines
            .iter()
            .map(|line| margin.split(&line.all)[1])
            .filter(has_mark)
            .collect();
        let plan = |alphabet| Plan {
            lines,
            punctuation,
            margin,
            alphabet,
            layout: Layout::RowOnEachLine,
            skips_numbers: true,
        };
        let alphabets = states.map_or_else(
            || Alphabet::learn(&bodies, has_empty_cells),
            |states| vec![Alphabet::Digits(states)],
        );
        for alphabet in alphabets.into_iter().filter(suits) {
            let rows = bodies
                .iter()
                .filter(|body| body.iter().all(|field| alphabet.has_all_of(field.text)));
            let tiles = rows
                .copied()
                .flatten()
                .map(|field| glyphs(field.text).count())
                .sum();
            ways.extend((tiles > 0).then(|| (tiles, plan(alphabet))));
        }
        // This one is always tried, so that there is a fault to name.
        if margin == Margin::None && punctuation == Punctuation::default() {
            let nearest = states.map_or_else(|| Alphabet::nearest(&bodies), Alphabet::Digits);
            match ways.iter_mut().find(|(_, plan)| plan.alphabet == nearest) {
                Some((tiles, _)) => *tiles = usize::MAX,
                None => ways.push((usize::MAX, plan(nearest))),
            }
        }
    }
    ways
}

impl Plan<'_> {
    /// The plan in each layout that its rows allow, and with short lines of digits taken both ways.
    fn variants(self) -> Vec<Self> {
        let is_tiles = |fields: &[Field<'_>]| {
            fields
                .iter()
                .all(|field| self.alphabet.has_all_of(field.text))
        };
        let is_grouped = |body: &[Field<'_>]| {
            let has_glued_tiles = !matches!(self.alphabet, Alphabet::Words(_))
                && body.iter().any(|field| glyphs(field.text).nth(1).is_some());
            body.len() > 1
                && is_tiles(body)
                && (has_glued_tiles || body[1..].iter().any(|field| field.gap != body[1].gap))
        };
        let has_groups = self.margin == Margin::Phrase
            || self
                .lines
                .iter()
                .any(|line| is_grouped(self.margin.split(&line.all)[1]));
        let allows = |layout: &Layout| match layout {
            Layout::RowOnEachLine => true,
            Layout::SideBySide => has_groups,
            Layout::BoardOnEachLine => {
                has_groups && matches!(self.margin, Margin::None | Margin::Phrase)
            }
        };
        let layouts = [
            Layout::BoardOnEachLine,
            Layout::RowOnEachLine,
            Layout::SideBySide,
        ];
        let has_numbers = self
            .lines
            .iter()
            .any(|line| is_tiles(&line.all) && Numbers::of(line).is_some());
        let mut plans = Vec::new();
        for skips_numbers in [true, false].into_iter().take(1 + usize::from(has_numbers)) {
            for layout in layouts.into_iter().filter(allows) {
                plans.push(Self {
                    layout,
                    skips_numbers,
                    ..self.clone()
                });
            }
        }
        plans
    }
}
