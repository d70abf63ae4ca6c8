//! The messages that name the logic's values, for every screen.

use crate::logic::any::{Aim, Mechanism, Panel, Piece, Setup, States};
use crate::logic::{Position, Rule, Size};
use crate::messages::{Message, board, rule};

/// `row 2, column 3`, or `switch 4`.
pub fn place(panel: &Panel, piece: Piece) -> Message {
    match piece {
        Piece::Tile(tile) => {
            let (row, column) = row_and_column(panel.grid.size(), tile);
            board::Place { row, column }.into()
        }
        Piece::Switch(switch) => board::SwitchPlace {
            number: switch.0 + 1,
        }
        .into(),
    }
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

pub fn rule(rule: Rule) -> Message {
    mechanism(&Mechanism::Rule(rule))
}

pub fn mechanism(mechanism: &Mechanism) -> Message {
    match mechanism {
        Mechanism::Rule(Rule::Cross) => rule::Cross.into(),
        Mechanism::Rule(Rule::Tacoyaki) => rule::Tacoyaki.into(),
        Mechanism::Rule(Rule::Kishi) => rule::Kishi.into(),
        Mechanism::Lines => rule::Lines.into(),
        Mechanism::Block => rule::Block.into(),
        Mechanism::Hex => rule::Hex.into(),
        Mechanism::Pattern(_) => rule::Pattern.into(),
        Mechanism::Wiring(_) => rule::Wiring.into(),
        Mechanism::Switches(_) => rule::Switches.into(),
    }
}

/// What a press does under one of the three rules, in full.
pub fn rule_effect(rule: Rule) -> Message {
    match rule {
        Rule::Cross => rule::CrossPress.into(),
        Rule::Tacoyaki => rule::TacoyakiPress.into(),
        Rule::Kishi => rule::KishiPress.into(),
    }
}

/// What a press does, for a player who cannot see the rule's picture.
pub fn press_effect(setup: &Setup) -> Message {
    let press = match setup.mechanism {
        Mechanism::Rule(rule) if setup.grid.size().rows() > 1 => rule_effect(rule),
        _ => reach(setup),
    };
    let highest = usize::from(setup.states.count() - 1);
    press
        .then_any((setup.states != States::TWO).then(|| rule::Counting { highest }.into()))
        .then_any(setup.wraps().then(|| rule::Wrapping.into()))
}

/// The same in a few words, to go beside the rule's picture.
pub fn press_caption(setup: &Setup) -> Message {
    let highest = usize::from(setup.states.count() - 1);
    reach(setup)
        .then_any((setup.states != States::TWO).then(|| rule::CountingCaption { highest }.into()))
        .then_any(setup.wraps().then(|| rule::WrappingCaption.into()))
}

fn reach(setup: &Setup) -> Message {
    // A light with one state beside 0 flips, and one with more turns.
    let steps = usize::from(setup.states.count() - 1);
    match setup.mechanism {
        Mechanism::Rule(Rule::Cross) => rule::CrossCaption { steps }.into(),
        Mechanism::Rule(Rule::Tacoyaki) => rule::TacoyakiCaption { steps }.into(),
        Mechanism::Rule(Rule::Kishi) => rule::KishiCaption { steps }.into(),
        Mechanism::Lines => rule::LinesCaption { steps }.into(),
        Mechanism::Block => rule::BlockCaption { steps }.into(),
        Mechanism::Hex => rule::HexCaption { steps }.into(),
        Mechanism::Pattern(_) => rule::PatternCaption { steps }.into(),
        Mechanism::Wiring(_) => rule::WiringCaption { steps }.into(),
        Mechanism::Switches(_) => rule::SwitchesCaption { steps }.into(),
    }
}

/// What the goal asks the player to do.
pub fn goal(setup: &Setup) -> Message {
    match (&setup.aim, setup.states) {
        (Aim::All(0), States::TWO) => rule::TurnOff.into(),
        (Aim::All(_), States::TWO) => rule::TurnOn.into(),
        (&Aim::All(state), _) => rule::TurnTo {
            state: state.into(),
        }
        .into(),
        (Aim::Same, _) => rule::MakeSame.into(),
        (Aim::Picture(_), _) => rule::MatchPicture.into(),
    }
}
