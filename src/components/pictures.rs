//! Small pictures in dots: of what a press does, and of a board. Callers must also say it in words.

use yew::prelude::*;

use crate::logic::{
    Goal, Grid, Lights, Mechanism, Position, Rule, Setup, Size, States, TileSet, Wiring,
};
use crate::store::game::Shape;

/// The dots of these tiles, as an SVG path in which a tile is 2 wide.
fn dots(size: Size, tiles: &TileSet, is_slanted: bool) -> String {
    let mut path = String::new();
    for tile in tiles.iter() {
        let (row, column) = size.row_and_column(tile);
        let x = 2 * column + if is_slanted { row } else { 0 };
        path += &format!("M{x} {}h0", 2 * row);
    }
    path
}

/// A square view of a board, with this many half tiles cut from each side.
fn view_box(size: Size, is_slanted: bool, trim: usize) -> String {
    let slant = if is_slanted { size.rows() - 1 } else { 0 };
    let (width, height) = (2 * size.columns() - 2 + slant, 2 * size.rows() - 2);
    let side = (width - 2 * trim).max(height) + 4;
    let start = |length: usize| (length as isize - side as isize) / 2;
    format!("{} {} {side} {side}", start(width), start(height))
}

/// What one press flips. With `moves`, the press is animated once.
pub fn press_picture(wiring: &Wiring, pressed: Position, is_slanted: bool, moves: bool) -> Html {
    let (grid, centre) = (wiring.grid(), TileSet::from_iter([pressed]));
    let dots = |tiles: &TileSet| dots(grid.size(), tiles, is_slanted);
    let trim = if is_slanted {
        grid.size().rows() / 2
    } else {
        0
    };
    html! {
        <svg class={if moves { "rule-picture moves" } else { "rule-picture" }} viewBox={view_box(grid.size(), is_slanted, trim)} aria-hidden="true">
            <path d={dots(&grid.tiles())} />
            <path class="flipped" d={dots(&(*wiring.effect(pressed) - centre))} />
            <path class="finger" d={dots(&centre)} />
            <path class="pressed" d={dots(&(*wiring.effect(pressed) & centre))} />
        </svg>
    }
}

/// A rule or a pattern, on a board of its own.
pub fn rule_picture(rule: &Mechanism) -> Html {
    sample_press(rule, false, false)
}

fn sample_press(rule: &Mechanism, wrap: bool, moves: bool) -> Html {
    let side = match rule {
        Mechanism::Pattern(pattern) => pattern
            .grid
            .size()
            .columns()
            .max(pattern.grid.size().rows())
            .max(5),
        _ => 5,
    };
    let (size, is_slanted) = (
        Size::square(side as u8),
        *rule == Mechanism::Rule(Rule::Hex),
    );
    let grid = if is_slanted {
        Grid::hexagon(size)
    } else {
        Grid::full(size)
    };
    // A press at the edge shows what wrapping does.
    let pressed = size.position(side / 2, if wrap && !is_slanted { 0 } else { side / 2 });
    press_picture(
        rule.machine(grid, States::TWO, wrap).wiring(),
        pressed,
        is_slanted,
        moves,
    )
}

/// A board. The higher a light's state, the larger its dot.
pub fn board_picture(grid: &Grid, lights: &Lights, states: States, shape: Shape) -> Html {
    let (size, is_slanted) = (
        grid.size(),
        matches!(shape, Shape::Slanted | Shape::Hexagon),
    );
    let trim = if shape == Shape::Hexagon {
        (size.rows() - 1) / 2
    } else {
        0
    };
    let at = |state: u8| {
        grid.tiles()
            .iter()
            .filter(|&light| lights[light] == state)
            .collect()
    };
    let width = |state: u8| {
        format!(
            "{:.2}",
            0.7 + f32::from(state) / f32::from(states.count() - 1)
        )
    };
    html! {
        <svg class="rule-picture" viewBox={view_box(size, is_slanted, trim)} aria-hidden="true">
            <path d={dots(size, &grid.tiles(), is_slanted)} />
            for state in 1..states.count() {
                <path class="lit" stroke-width={width(state)} d={dots(size, &at(state), is_slanted)} />
            }
        </svg>
    }
}

/// What best explains a puzzle: its target, or else its rule. Steps that are given switch by switch have no picture.
pub fn setup_picture(setup: &Setup, moves: bool) -> Html {
    match &setup.goal {
        Goal::Picture(target) => {
            board_picture(&setup.grid, &target.digits, setup.states, Shape::of(setup))
        }
        _ if setup.mechanism.steps().is_some() => Html::default(),
        _ if setup.grid.size().rows() == 1 => {
            let row = Grid::full(Size::new(5, 1).unwrap_or(setup.grid.size()));
            let machine = setup.mechanism.machine(row, States::TWO, false);
            press_picture(machine.wiring(), Position::new(2), false, moves)
        }
        _ => sample_press(&setup.mechanism, setup.wrap, moves),
    }
}
