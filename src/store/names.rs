//! The messages that name the logic's values, for every screen.

use super::game::Shape;
use crate::logic::{Goal, Mechanism, Piece, Position, Rule, Setup, Size, States, Switch};
use crate::messages::{Message, board, rule};

/// `row 2, column 3`, `switch 4`, or in a ring `light 5`.
pub fn place(size: Size, shape: Shape, piece: Piece) -> Message {
    match piece {
        Piece::Tile(tile) if shape == Shape::Ring => board::RingPlace {
            number: tile.index() + 1,
        }
        .into(),
        Piece::Tile(tile) => {
            let (row, column) = row_and_column(size, tile);
            board::Place { row, column }.into()
        }
        Piece::Switch(switch) => board::SwitchPlace {
            number: switch.0 + 1,
        }
        .into(),
    }
}

/// The [`place`] of the piece that works a switch.
pub fn switch(setup: &Setup, switch: Switch) -> Message {
    place(
        setup.grid.size(),
        Shape::of(setup),
        setup.panel().piece(switch),
    )
}

/// Numbers count from 1, as a player counts them.
pub fn row_and_column(size: Size, tile: Position) -> (usize, usize) {
    let (row, column) = size.row_and_column(tile);
    (row + 1, column + 1)
}

/// `5×4`.
pub fn size(size: Size) -> Message {
    let (columns, rows) = (size.columns(), size.rows());
    board::Size { columns, rows }.into()
}

pub fn rule(rule: Rule) -> Message {
    mechanism(&Mechanism::Rule(rule))
}

pub fn mechanism(mechanism: &Mechanism) -> Message {
    match mechanism {
        Mechanism::Rule(Rule::Cross) => rule::Cross.into(),
        Mechanism::Rule(Rule::Tacoyaki) => rule::Tacoyaki.into(),
        Mechanism::Rule(Rule::Kishi) => rule::Kishi.into(),
        Mechanism::Rule(Rule::Lines) => rule::Lines.into(),
        Mechanism::Rule(Rule::Block) => rule::Block.into(),
        Mechanism::Rule(Rule::Hex) => rule::Hex.into(),
        Mechanism::Pattern(_) => rule::Pattern.into(),
        Mechanism::Wiring(_) => rule::Wiring.into(),
        Mechanism::Switches(_) => rule::Switches.into(),
    }
}

/// What a press does, in full. Only the rules that the guide teaches have such a sentence.
pub fn rule_effect(rule: Rule) -> Option<Message> {
    match rule {
        Rule::Cross => Some(rule::CrossPress.into()),
        Rule::Tacoyaki => Some(rule::TacoyakiPress.into()),
        Rule::Kishi => Some(rule::KishiPress.into()),
        Rule::Lines | Rule::Block | Rule::Hex => None,
    }
}

/// What a press does, for a player who cannot see the rule's picture.
pub fn press_effect(setup: &Setup) -> Message {
    let rule = setup
        .mechanism
        .rule()
        .filter(|_| setup.grid.size().rows() > 1);
    let press = rule.and_then(rule_effect).unwrap_or_else(|| reach(setup));
    let highest = usize::from(setup.states.count() - 1);
    press
        .then_any((setup.states != States::TWO).then(|| rule::Counting { highest }.into()))
        .then_any(setup.wraps().then(|| rule::Wrapping.into()))
}

/// What a press does in a few words, to go beside the rule's picture.
pub fn press_caption(setup: &Setup) -> Message {
    let highest = usize::from(setup.states.count() - 1);
    reach(setup)
        .then_any((setup.states != States::TWO).then(|| rule::CountingCaption { highest }.into()))
        .then_any(setup.wraps().then(|| rule::WrappingCaption.into()))
}

/// The same, for a rule that runs backwards.
pub fn backwards_caption(setup: &Setup) -> Message {
    reach(setup)
        .then(rule::Backwards)
        .then_any(setup.wraps().then(|| rule::WrappingCaption.into()))
}

fn reach(setup: &Setup) -> Message {
    // The plural form picks the verb: a light with two states flips, and one with more turns.
    let steps = usize::from(setup.states.count() - 1);
    match setup.mechanism {
        Mechanism::Rule(Rule::Cross) => rule::CrossCaption { steps }.into(),
        Mechanism::Rule(Rule::Tacoyaki) => rule::TacoyakiCaption { steps }.into(),
        Mechanism::Rule(Rule::Kishi) => rule::KishiCaption { steps }.into(),
        Mechanism::Rule(Rule::Lines) => rule::LinesCaption { steps }.into(),
        Mechanism::Rule(Rule::Block) => rule::BlockCaption { steps }.into(),
        Mechanism::Rule(Rule::Hex) => rule::HexCaption { steps }.into(),
        Mechanism::Pattern(_) => rule::PatternCaption { steps }.into(),
        Mechanism::Wiring(_) => rule::WiringCaption { steps }.into(),
        Mechanism::Switches(_) => rule::SwitchesCaption { steps }.into(),
    }
}

/// The same as [`goal`], for a board that has its target drawn on it.
pub fn drawn_goal(setup: &Setup) -> Message {
    match (&setup.goal, setup.states) {
        (Goal::Picture(_), States::TWO) => rule::LightOutlined.into(),
        _ => goal(setup),
    }
}

/// What the goal asks the player to do.
pub fn goal(setup: &Setup) -> Message {
    match (&setup.goal, setup.states) {
        (Goal::All(0), States::TWO) => rule::TurnOff.into(),
        (Goal::All(_), States::TWO) => rule::TurnOn.into(),
        (&Goal::All(state), _) => rule::TurnTo {
            state: state.into(),
        }
        .into(),
        (Goal::Same, _) => rule::MakeSame.into(),
        (Goal::Picture(_), _) => rule::MatchPicture.into(),
    }
}
