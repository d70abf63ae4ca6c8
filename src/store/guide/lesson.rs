//! The guide's lessons: the board that each deals, and what it advises.

use super::Practice;
use crate::logic::method::{self, ParityLine, Pattern};
use crate::logic::random::Random;
use crate::logic::{AnyPuzzle, Lights, Rule, Setup, Size, TileSet, Wiring};
use crate::messages::{Joined, Message, guide};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Order,
    /// Light chasing on a square of this side.
    Chase(u8),
    Pattern(Pattern),
    Tacoyaki,
    Kishi,
}

/// What to do on the board as it stands.
#[derive(Default)]
pub(super) struct Advice {
    pub rings: TileSet,
    pub table: Vec<TableLine>,
}

/// One line of a lesson's table.
#[derive(Clone, PartialEq)]
pub struct TableLine {
    pub press: Message,
    pub condition: Message,
    pub applies: bool,
}

impl Lesson {
    pub fn name(self) -> Message {
        match self {
            Self::Order => guide::PracticeBoard.into(),
            Self::Chase(_) => guide::ChasingBoard.into(),
            Self::Pattern(Pattern::OneRow) => guide::OneRowDark.into(),
            Self::Pattern(Pattern::TwoRows) => guide::TwoRowsDark.into(),
            Self::Pattern(Pattern::TwoTiles) => guide::TwoTilesDark.into(),
            Self::Pattern(Pattern::WholeBoard) => guide::AllDark.into(),
            Self::Tacoyaki => guide::TacoyakiBoard.into(),
            Self::Kishi => guide::KishiBoard.into(),
        }
    }

    pub(super) fn can_shuffle(self) -> bool {
        !matches!(self, Self::Order | Self::Pattern(_))
    }

    /// A solvable puzzle for the lesson. The seed matters only where it can shuffle.
    pub(super) fn deal(self, seed: u64) -> AnyPuzzle {
        let (rule, side) = match self {
            Self::Order => (Rule::Cross, 3),
            Self::Chase(side) => (Rule::Cross, side),
            Self::Pattern(_) | Self::Tacoyaki => (Rule::Tacoyaki, 4),
            Self::Kishi => (Rule::Kishi, 4),
        };
        let setup = Setup::new(rule, Size::square(side));
        let wiring = rule.wiring(setup.grid, false);
        let wrong = match self {
            Self::Order => TileSet::EMPTY,
            Self::Pattern(pattern) => wiring.effect_of(&pattern.presses()),
            _ => scramble(&wiring, seed),
        };
        let lit = setup.goal_lights().support() ^ wrong;
        let start = Lights::ones(&lit, setup.grid.size().area());
        AnyPuzzle { setup, start }
    }

    pub(super) fn advise(self, board: &Practice) -> Advice {
        let rings = match self {
            Self::Order => board.pressed,
            Self::Pattern(pattern) => pattern.presses() ^ board.pressed,
            Self::Chase(_) => return chase(board),
            Self::Tacoyaki => return by_table(&method::tacoyaki_table(), &board.lit),
            Self::Kishi => return by_table(&method::kishi_table(), &board.lit),
        };
        Advice {
            rings,
            table: Vec::new(),
        }
    }
}

fn scramble(wiring: &Wiring, seed: u64) -> TileSet {
    let mut random = Random::new(seed);
    loop {
        let presses = wiring
            .grid()
            .tiles()
            .iter()
            .filter(|_| random.below(2) == 0)
            .collect();
        let wrong = wiring.effect_of(&presses);
        if !wrong.is_empty() {
            return wrong;
        }
    }
}

/// The tiles' numbers counted from 1, which in the top row are their columns too.
fn numbers(tiles: &TileSet) -> Message {
    Message::list(Joined::And, tiles.iter().map(|tile| tile.index() + 1))
}

/// Advice from a parity table. The table is linear, so reading it from the board as it stands gives
/// just the presses still to make.
fn by_table(lines: &[ParityLine], lit: &TileSet) -> Advice {
    let mut advice = Advice::default();
    for line in lines {
        let applies = line.applies(lit);
        if applies {
            advice.rings.insert(line.press);
        }
        let tiles = numbers(&line.among);
        advice.table.push(TableLine {
            press: Message::from(line.press.index() + 1),
            condition: if line.when_odd {
                guide::IsOdd { tiles }.into()
            } else {
                guide::IsEven { tiles }.into()
            },
            applies,
        });
    }
    advice
}

/// The chase comes first. Once it has reached the bottom, or the top row has
/// been touched, the top-row presses that are still owed come before it.
fn chase(board: &Practice) -> Advice {
    let wiring = board.machine.wiring();
    let size = wiring.grid().size();
    let chased = |mut lit: TileSet| {
        while let Some(tile) = method::next_chase_press(size, &lit) {
            lit ^= *wiring.effect(tile);
        }
        lit
    };
    let from_here = chased(board.lit);
    let next = method::next_chase_press(size, &board.lit);
    let top_touched = board
        .pressed
        .first()
        .is_some_and(|tile| tile.index() < size.columns());
    let at_top = !from_here.is_empty() && (next.is_none() || top_touched);

    // The table reads the bottom row once the chase has reached it. Presses in the top row light only the first two.
    let middle = 2 * size.columns()..size.area() - size.columns();
    let is_chased = !board.lit.iter().any(|tile| middle.contains(&tile.index()));

    let mut advice = Advice::default();
    for line in method::chase_table(size) {
        let light = line.bottom.first().unwrap_or_default();
        if at_top && from_here.contains(light) {
            advice.rings ^= line.top;
        }
        advice.table.push(TableLine {
            press: numbers(&line.top),
            condition: Message::from(size.row_and_column(light).1 + 1),
            applies: at_top && is_chased && board.lit.contains(light),
        });
    }
    if let Some(tile) = next.filter(|_| !at_top) {
        advice.rings.insert(tile);
    }
    advice
}
