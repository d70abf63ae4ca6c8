//! The messages that name the logic's values, for every screen.

use crate::logic::{Goal, Position, Rule, Size};
use crate::messages::{Message, board, rule};

/// `row 2, column 3`.
pub fn place(size: Size, tile: Position) -> Message {
    let (row, column) = row_and_column(size, tile);
    board::Place { row, column }.into()
}

/// As a player counts them, from 1.
pub fn row_and_column(size: Size, tile: Position) -> (usize, usize) {
    let (row, column) = size.row_and_column(tile);
    (row + 1, column + 1)
}

/// `5×4`.
pub fn size(size: Size) -> Message {
    let (columns, rows) = (size.columns(), size.rows());
    board::Size { columns, rows }.into()
}

pub fn light(lit: bool) -> Message {
    if lit {
        board::On.into()
    } else {
        board::Off.into()
    }
}

pub fn rule(rule: Rule) -> Message {
    match rule {
        Rule::Cross => rule::Cross.into(),
        Rule::Tacoyaki => rule::Tacoyaki.into(),
        Rule::Kishi => rule::Kishi.into(),
    }
}

/// What a press does under the rule.
pub fn press_effect(rule: Rule, wrap: bool) -> Message {
    let press: Message = match rule {
        Rule::Cross => rule::CrossPress.into(),
        Rule::Tacoyaki => rule::TacoyakiPress.into(),
        Rule::Kishi => rule::KishiPress.into(),
    };
    press.then_any(wrap.then(|| rule::Wrapping.into()))
}

/// The same in a few words, to go beside the rule's picture.
pub fn press_caption(rule: Rule, wrap: bool) -> Message {
    let press: Message = match rule {
        Rule::Cross => rule::CrossCaption.into(),
        Rule::Tacoyaki => rule::TacoyakiCaption.into(),
        Rule::Kishi => rule::KishiCaption.into(),
    };
    press.then_any(wrap.then(|| rule::WrappingCaption.into()))
}

/// What the goal asks the player to do.
pub fn goal(goal: Goal) -> Message {
    match goal {
        Goal::Off => rule::TurnOff.into(),
        Goal::On => rule::TurnOn.into(),
    }
}
