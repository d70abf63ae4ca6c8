//! Gives each line a role: a row, or something from the closed list in [`Role`].
//! A line that is neither is a broken row, which no reading survives.

use super::alphabet::Alphabet;
use super::blocks::Block;
use super::borders::TableRule;
use super::fields::{Fields, Style};
use super::labels::{self, Margin};
use super::plans::{Layout, Plan};
use super::rows::Row;
use super::sizes::Numbers;
use super::titles::Title;
use super::words::commonest;

/// What may stand outside a board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Blank,
    Border,
    /// A border that is as long as a row, and so cannot stand among the rows.
    RowOfStrokes,
    /// A comment that is alone on its line.
    Remark,
    Title,
    Numbers,
    ColumnLabels,
    /// The end of a list of lists.
    ArrayEnd,
}

#[derive(Clone, Copy)]
pub(super) struct Aside<'a> {
    pub role: Role,
    pub text: &'a str,
    pub line: &'a Fields<'a>,
}

/// The stretches of rows that have nothing among them, each with what stands above it.
pub(super) fn stretches<'a>(plan: &Plan<'a>) -> Vec<Block<'a>> {
    let whole = whole_rows(plan);
    let places = places(&whole, plan);
    let (mut blocks, mut above) = (Vec::<Block>::new(), Vec::<Aside>::new());
    for ((line, block), place) in plan.lines.iter().zip(whole).zip(places) {
        let text = line.line.text;
        let aside = |role| Aside { role, text, line };
        above.extend(line.line.follows_array.then(|| aside(Role::ArrayEnd)));
        let block = match block.filter(|_| !place.comment_hides_tiles()) {
            Some(block) => block,
            None if line.all.is_empty() && line.line.is_time_alone() => continue,
            None => match place.role(above.last().map(|aside| aside.role)) {
                Some(role) => {
                    above.push(aside(role));
                    continue;
                }
                None => Block::of(Row::of(line, plan).broken(), plan),
            },
        };
        match blocks.last_mut() {
            Some(last) if above.is_empty() && last.line.is_none() => last.rows.extend(block.rows),
            _ => blocks.push(block.under(&mut above)),
        }
    }
    if let Some(last) = blocks.last_mut() {
        last.others = above;
    }
    blocks
}

/// The block of each line that is all tiles, unless the rest of the text shows it to be something else.
fn whole_rows<'a>(plan: &Plan<'a>) -> Vec<Option<Block<'a>>> {
    let is_row = |row: &Row<'_>| row.is_whole && !row.end.has(Style::EQUALS);
    let row = |line| Some(Row::of(line, plan)).filter(is_row);
    let rows: Vec<_> = plan.lines.iter().map(row).collect();
    let all = || rows.iter().flatten();
    let usual_stem = commonest(all().map(Row::stem)).flatten();
    let usual_width = commonest(all().map(Row::width));
    let (first, last) = (all().next(), all().rfind(|row| row.width() > 1));

    let mut blocks = Vec::<Option<Block>>::new();
    for (index, row) in rows.iter().enumerate() {
        let rule = |index| plan.lines.get(index).map(|one: &Fields| one.line.rule);
        let follows_row = blocks.last().is_some_and(Option::is_some);
        let is_rule = rule(index) == Some(TableRule::Yes)
            || rule(index) == Some(TableRule::Maybe) && !follows_row;
        let is_ruled = rule(index + 1).is_some_and(|rule| rule != TableRule::No);
        let is_other = |row: &Row<'_>| {
            let is_narrow = plan.margin != Margin::None && Some(row.width()) < usual_width;
            let is_doubted = is_ruled && !plan.punctuation.keeps_doubtful;
            let is_header = (is_narrow || is_doubted) && labels::all_count(row.fields);
            let is_first = first.is_some_and(|first| std::ptr::eq(first, row));
            let is_numbers =
                plan.skips_numbers && last.is_some_and(|last| is_count(row, last, is_first));
            let is_unlabelled = plan.layout != Layout::BoardOnEachLine && row.stem() != usual_stem;
            is_header || is_numbers || is_unlabelled || is_doubted && row.fields.all.is_empty()
        };
        let row = row
            .clone()
            .filter(|_| !is_rule && !row.as_ref().is_some_and(is_other));
        blocks.push(row.map(|row| Block::of(row, plan)));
    }
    blocks
}

/// Whether a line of tiles may be a count or a size: it is unlike the last row, or is a pair at the top.
fn is_count(row: &Row<'_>, last: &Row<'_>, is_first: bool) -> bool {
    let shape = |row: &Row<'_>| (row.fields.all.len(), row.fields.length());
    match Numbers::of(row.fields) {
        Some(Numbers::Two(..)) if is_first => true,
        numbers => numbers.is_some() && shape(row) != shape(last),
    }
}

/// A line, and what stands around it.
struct Place<'p, 'a> {
    plan: &'p Plan<'a>,
    line: &'a Fields<'a>,
    /// The widths of the nearest rows. The line must be unlike both.
    above: Option<usize>,
    below: Option<usize>,
    usual_width: Option<usize>,
    /// The cells that end before the first tile of a row.
    indent: usize,
    /// The word that starts the label of each row.
    stem: Option<&'a str>,
    is_underlined: bool,
    /// Whether the text has several lines of strokes.
    has_frame: bool,
}

fn places<'p, 'a>(whole: &[Option<Block<'a>>], plan: &'p Plan<'a>) -> Vec<Place<'p, 'a>> {
    let nearest = |last: &mut Option<usize>, block: &Option<Block>| {
        *last = block.as_ref().map(|block| block.rows[0].width()).or(*last);
        Some(*last)
    };
    let mut below: Vec<_> = whole.iter().rev().scan(None, nearest).collect();
    let rows = || whole.iter().flatten().map(|block| &block.rows[0]);
    let usual_width = commonest(rows().map(Row::width));
    let stem = rows().find_map(Row::stem).filter(|stem| stem.len() > 1);
    let indent = rows().next().map_or(0, |row| row.tiles[0].gap.cells());
    let has_frame = plan.lines.iter().filter(|line| line.is_strokes()).count() > 1;
    let place = |(index, above): (usize, _)| Place {
        plan,
        line: &plan.lines[index],
        above,
        below: below.pop().flatten(),
        usual_width,
        indent,
        stem,
        is_underlined: plan.lines.get(index + 1).is_some_and(Fields::is_strokes),
        has_frame,
    };
    let above = whole.iter().scan(None, nearest);
    above.enumerate().map(place).collect()
}

impl Place<'_, '_> {
    /// Where there is no row to compare with, a line with words is a title unless it has several digits.
    fn any_width(&self, test: impl Fn(usize) -> bool) -> bool {
        match (self.above, self.below) {
            (None, None) if self.plan.alphabet.has("0") => test(5),
            (None, None) => test(super::ReadOptions::MAX_BYTES),
            (above, below) => above.is_some_and(&test) || below.is_some_and(&test),
        }
    }

    fn role(&self, previous: Option<Role>) -> Option<Role> {
        let (line, plan) = (self.line, self.plan);
        if self.comment_hides_tiles() {
            return None;
        } else if line.all.is_empty() {
            return self.role_without_fields();
        } else if line.is_strokes() {
            return self.role_of_strokes(previous);
        }
        let labels = |width| labels::is_header(line, width, plan, self.is_underlined);
        let has_corner = line.all[0].gap.cells() > self.indent;
        let is_aligned = plan.margin != Margin::None || !has_corner;
        let is_header =
            is_aligned && (self.any_width(labels) || self.usual_width.is_some_and(labels));
        let is_table = plan.margin != Margin::None || self.is_underlined;
        if let Some(numbers) = Numbers::of(line).filter(|_| !(is_header && is_table)) {
            // `21` and `1x1` may be mistyped rows.
            let is_as_long = |width| width > 1 && line.all.len() == 1 && line.length() == width;
            let is_row = self.any_width(|width| is_as_long(width) && !numbers.has_side(width));
            let is_placed = self.below.is_some() || numbers.ends_input();
            return (is_placed && !is_row).then_some(Role::Numbers);
        } else if is_header {
            return Some(Role::ColumnLabels);
        }
        let title = Title::new(line, &line.all, &plan.alphabet);
        let is_labelled = line.texts().any(|text| Some(text) == self.stem);
        let is_row = is_labelled || self.any_width(|width| !title.fits(width));
        (!is_row).then_some(Role::Title)
    }

    fn role_without_fields(&self) -> Option<Role> {
        let Some(comment) = self.line.line.comments().next() else {
            return Some(Role::Blank);
        };
        // The heading `### Level 3` may be a row too. So it can only name the board under it.
        let marks = comment.bytes().take_while(|&mark| mark == b'#').count();
        match self.plan.alphabet.has("#") && self.any_width(|width| width == marks) {
            true => self.below.map(|_| Role::Title),
            false => Some(Role::Remark),
        }
    }

    /// Strokes that are as many as a row's tiles must underline a title, part two boards, or be part of a frame.
    fn role_of_strokes(&self, previous: Option<Role>) -> Option<Role> {
        let (line, alphabet, text) = (self.line, &self.plan.alphabet, self.line.line.text);
        let is_boxed = text.contains('+') || text.trim().starts_with('|') || !text.is_ascii();
        let is_words = matches!(alphabet, Alphabet::Words(_));
        let tiles = if is_words {
            line.all.len()
        } else {
            line.length()
        };
        let is_between = self.above.and(self.below).is_some();
        let is_excused = previous == Some(Role::Title) || is_between || self.has_frame;
        if is_boxed || line.line.rule != TableRule::No {
            Some(Role::Border)
        } else if alphabet.is_single() && self.any_width(|width| line.length() <= width + 1) {
            // Beside a lone symbol, a stroke may be the second.
            None
        } else if self.any_width(|width| width == tiles) {
            is_excused.then_some(Role::RowOfStrokes)
        } else {
            Some(Role::Border)
        }
    }

    /// Whether a comment's mark may be a tile, or may part rows of words, and tiles follow it.
    fn comment_hides_tiles(&self) -> bool {
        let alphabet = &self.plan.alphabet;
        let is_tiles = |word: &str| !word.is_empty() && alphabet.has_all_of(word);
        let may_part_words = matches!(alphabet, Alphabet::Words(_));
        self.line.line.comments().any(|comment| {
            let rest = comment.trim_start_matches(['#', '%', '/']);
            let mark = &comment[..comment.len() - rest.len()];
            let is_suspect =
                is_tiles(mark) || alphabet.is_single() || mark == "//" && may_part_words;
            is_suspect && rest.split(|c| " \t,;|/\"]".contains(c)).any(is_tiles)
        })
    }
}
