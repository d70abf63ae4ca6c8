//! Tiles, grids, rules and puzzles.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, BitXorAssign, Sub};
use std::str::FromStr;

use lights_out::logic::{
    Direction, Flip, Goal, Grid, Layout, LayoutError, Position, Puzzle, Rule, Size, SizeError,
    TileSet, UnknownName, Wiring,
};

// Position
has_auto_traits!(Position);
implements!(Position: Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash);
const _: fn(usize) -> Position = Position::new;
const _: fn(Position) -> usize = Position::index;
// Both can be called in a constant.
const _: usize = Position::new(0).index();

// TileSet
has_auto_traits!(TileSet);
implements!(TileSet: Clone + Copy + Default + PartialEq + Eq + Hash + Debug);
implements!(TileSet: BitXor<Output = TileSet>);
implements!(TileSet: BitXorAssign);
implements!(TileSet: BitAnd<Output = TileSet>);
implements!(TileSet: BitOr<Output = TileSet>);
implements!(TileSet: Sub<Output = TileSet>);
implements!(TileSet: FromIterator<Position>);
const _: TileSet = TileSet::EMPTY;
const _: fn(&TileSet, Position) -> bool = TileSet::contains;
const _: fn(&mut TileSet, Position) = TileSet::insert;
const _: fn(&mut TileSet, Position) = TileSet::toggle;
const _: fn(&TileSet) -> usize = TileSet::len;
const _: fn(&TileSet) -> bool = TileSet::is_empty;
const _: fn(&TileSet) -> Option<Position> = TileSet::first;
// The iterator's type has no name, so its bounds are pinned.
const _: fn(&TileSet) -> Box<dyn Iterator<Item = Position> + Send + Sync + Unpin + '_> =
    |set| Box::new(TileSet::iter(set));

// Size
has_auto_traits!(Size);
implements!(Size: Clone + Copy + Debug + PartialEq + Eq + Hash + Display);
implements!(Size: FromStr<Err = SizeError>);
const _: usize = Size::MAX_SIDE;
const _: fn(usize, usize) -> Result<Size, SizeError> = Size::new;
const _: fn(Size) -> usize = Size::columns;
const _: fn(Size) -> usize = Size::rows;
const _: fn(Size) -> usize = Size::area;
const _: fn(Size, usize, usize) -> Position = Size::position;
const _: fn(Size, Position) -> (usize, usize) = Size::row_and_column;

// SizeError
has_auto_traits!(SizeError);
implements!(SizeError: Clone + Copy + Debug + PartialEq + Eq + Display + Error);
const _: SizeError = SizeError::Malformed;
const _: SizeError = SizeError::OutOfRange;

// Direction
has_auto_traits!(Direction);
implements!(Direction: Clone + Copy + Debug + PartialEq + Eq);
has_only_variants!(Direction: Up = 0, Down = 1, Left = 2, Right = 3);

// Grid
has_auto_traits!(Grid);
implements!(Grid: Clone + Copy + Debug + PartialEq + Eq + Hash);
const _: fn(Size) -> Grid = Grid::full;
const _: fn(Grid, TileSet) -> Grid = Grid::without;
const _: fn(&Grid) -> Size = Grid::size;
const _: fn(&Grid) -> TileSet = Grid::tiles;
const _: fn(&Grid, Position) -> bool = Grid::has;
const _: fn(&Grid, Position, Direction) -> Position = Grid::step;

// Layout
has_auto_traits!(Layout);
implements!(Layout: Clone + Copy + Debug + PartialEq + Eq + Hash + Display);
implements!(Layout: FromStr<Err = LayoutError>);
const _: fn(Grid, TileSet) -> Layout = Layout::new;
const _: fn(&Layout) -> Grid = Layout::grid;
const _: fn(&Layout) -> TileSet = Layout::lit;
const _: fn(&Layout, char) -> String = Layout::draw;

// LayoutError
has_auto_traits!(LayoutError);
implements!(LayoutError: Clone + Copy + Debug + PartialEq + Eq + Display + Error);
const _: LayoutError = LayoutError::NoTiles;
const _: fn(SizeError) -> LayoutError = LayoutError::Size;
const _: fn(usize, char) -> LayoutError = |row, symbol| LayoutError::Symbol { row, symbol };
const _: fn(usize, usize, usize) -> LayoutError = |row, tiles, expected| LayoutError::Ragged {
    row,
    tiles,
    expected,
};

// Rule
has_auto_traits!(Rule);
implements!(Rule: Clone + Copy + Debug + Default + PartialEq + Eq + Hash);
implements!(Rule: FromStr<Err = UnknownName>);
const _: Rule = Rule::Cross;
const _: Rule = Rule::Tacoyaki;
const _: Rule = Rule::Kishi;
const _: &[Rule] = Rule::ALL;
const _: fn(Rule) -> &'static str = Rule::name;
const _: fn(Rule) -> Goal = Rule::default_goal;
const _: fn(Rule) -> Size = Rule::default_size;
const _: fn(Rule, Grid, bool) -> Wiring = Rule::wiring;

// UnknownName
has_auto_traits!(UnknownName);
implements!(UnknownName: Clone + Copy + Debug + PartialEq + Eq + Display + Error);

// Goal
has_auto_traits!(Goal);
implements!(Goal: Clone + Copy + Debug + PartialEq + Eq + Hash);
implements!(Goal: FromStr<Err = UnknownName>);
has_only_variants!(Goal: Off = 0, On = 1);
const _: fn(Goal) -> &'static str = Goal::name;
const _: fn(Goal, &Grid) -> TileSet = Goal::lights;

// Wiring
has_auto_traits!(Wiring);
implements!(Wiring: Clone + Debug + PartialEq + Eq);
// This takes any `FnMut`, even one that borrows and cannot be sent or copied.
const _: fn(Grid, &mut dyn FnMut(Position) -> TileSet) -> Wiring =
    |grid, effect| Wiring::new(grid, effect);
const _: fn(&Wiring) -> &Grid = Wiring::grid;
const _: fn(&Wiring, Position) -> &TileSet = Wiring::effect;
const _: fn(&Wiring, &TileSet) -> TileSet = Wiring::effect_of;
const _: fn(&Wiring, &mut TileSet, Position) -> Flip = Wiring::press;

// Flip
has_auto_traits!(Flip);
implements!(Flip: Clone + Copy + Debug + PartialEq + Eq);
const _: fn(TileSet, TileSet) -> Flip = |turned_on, turned_off| Flip {
    turned_on,
    turned_off,
};

// Puzzle
has_auto_traits!(Puzzle);
implements!(Puzzle: Clone + Debug + PartialEq + Eq);
const _: fn(Wiring, TileSet, Goal) -> Puzzle = Puzzle::new;
const _: fn(&Puzzle) -> &Wiring = Puzzle::wiring;
const _: fn(&Puzzle) -> TileSet = Puzzle::start;
const _: fn(&Puzzle) -> Goal = Puzzle::goal;
const _: fn(&Puzzle, TileSet) -> TileSet = Puzzle::difference;
