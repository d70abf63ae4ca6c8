//! Lines that are drawn in strokes.

use super::lines::Line;

/// Whether a line is the rule under a Markdown table's first line.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum TableRule {
    #[default]
    No,
    /// It is drawn like the line above, so `|-|-|` may be a dark row.
    Maybe,
    Yes,
}

pub(super) fn is_stroke(character: char) -> bool {
    "-=+~_*—".contains(character) || ('─'..='╿').contains(&character)
}

/// Judges the last of these lines.
pub(super) fn table_rule(lines: &[Line<'_>]) -> TableRule {
    let mut back = lines.iter().rev().map(|line| line.text.trim());
    let [rule, header, before] = [(); 3].map(|()| back.next().unwrap_or(""));
    let bars = |text: &str| text.matches('|').count();
    if bars(rule) == 0 || bars(rule) != bars(header) || bars(before) > 0 {
        return TableRule::No;
    }
    let [rules, headers] = [rule, header].map(|text| text.trim_matches('|').split('|'));
    let is_dashes =
        |cell: &str| cell.contains('-') && cell.trim().trim_matches([':', '-']).is_empty();
    let length = |cell: &str| cell.trim().len();
    let is_longer = rules.clone().map(length).min() > headers.clone().map(length).max();
    let is_tighter = !rule.contains(' ') && headers.clone().all(|cell| cell.starts_with(' '));
    match rules.clone().all(is_dashes) {
        false => TableRule::No,
        true if rules.count() > 1 && (is_longer || is_tighter) => TableRule::Yes,
        true => TableRule::Maybe,
    }
}
