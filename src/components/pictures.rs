//! Small pictures in dots: of what a press does, and of a board. Callers must also say it in words.

use yew::prelude::*;

use crate::logic::{
    Goal, Grid, Lights, Mechanism, Position, Rule, Setup, Size, States, TileSet, Wiring,
};
use crate::store::game::{Layout, Shape};

/// The room around a picture's outermost dots. A dot is 2 from the next.
const MARGIN: isize = 2;

/// Where a picture's dots go.
struct Dots {
    layout: Layout,
    /// How many places there are, if they make a ring.
    ring: Option<usize>,
}

impl Dots {
    fn new(grid: &Grid, shape: Shape) -> Self {
        Self {
            layout: Layout::new(grid, shape),
            ring: (shape == Shape::Ring).then_some(grid.size().columns()),
        }
    }

    fn radius(places: usize) -> usize {
        places / 3 + 1
    }

    fn view_box(&self, margin: isize) -> String {
        let (across, rows) = (&self.layout.across, &self.layout.rows);
        let [left, top, width, height] = match self.ring.map(|places| Self::radius(places) as isize)
        {
            Some(radius) => [-radius, -radius, 2 * radius, 2 * radius],
            None => [
                across.start,
                2 * rows.start,
                across.len().max(2) - 2,
                2 * rows.len().max(1) - 2,
            ]
            .map(|length| length as isize),
        };
        format!(
            "{} {} {} {}",
            left - margin,
            top - margin,
            width + 2 * margin,
            height + 2 * margin
        )
    }

    fn draw(&self, tiles: &TileSet, class: Option<&'static str>, width: Option<String>) -> Html {
        let Some(places) = self.ring else {
            let dot = |(left, row)| format!("M{left} {}h0", 2 * row);
            let path: String = tiles
                .iter()
                .map(|tile| dot(self.layout.place(tile)))
                .collect();
            return html! { <path {class} stroke-width={width} d={path} /> };
        };
        html! {
            <g {class} stroke-width={width}>
                for tile in tiles.iter() {
                    <path transform={format!("rotate({})", 360 * tile.index() / places)} d={format!("M0-{}h0", Self::radius(places))} />
                }
            </g>
        }
    }
}

/// What one press flips. With `moves`, the press is animated once.
pub fn press_picture(wiring: &Wiring, pressed: Position, shape: Shape, moves: bool) -> Html {
    let (dots, centre) = (
        Dots::new(wiring.grid(), shape),
        TileSet::from_iter([pressed]),
    );
    let draw = |tiles: TileSet, class| dots.draw(&tiles, class, None);
    html! {
        <svg class={if moves { "rule-picture moves" } else { "rule-picture" }} viewBox={dots.view_box(MARGIN)} aria-hidden="true">
            { draw(wiring.grid().tiles(), None) }
            { draw(*wiring.effect(pressed) - centre, Some("flipped")) }
            { draw(centre, Some("finger")) }
            { draw(*wiring.effect(pressed) & centre, Some("pressed")) }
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
        if is_slanted {
            Shape::Hexagons
        } else {
            Shape::Grid
        },
        moves,
    )
}

/// A board. The higher a light's state, the larger its dot.
pub fn board_picture(grid: &Grid, lights: &Lights, states: States, shape: Shape) -> Html {
    dotted_board(grid, lights, states, shape, ("rule-picture", MARGIN))
}

/// The step that one switch adds to each light, to be drawn on that switch.
pub(super) fn wiring_map(grid: &Grid, steps: &Lights, states: States, shape: Shape) -> Html {
    dotted_board(grid, steps, states, shape, ("map", 1))
}

fn dotted_board(
    grid: &Grid,
    lights: &Lights,
    states: States,
    shape: Shape,
    (class, margin): (&'static str, isize),
) -> Html {
    let dots = Dots::new(grid, shape);
    let at = |state: u8| {
        grid.tiles()
            .iter()
            .filter(|&light| lights[light] == state)
            .collect()
    };
    let percent = |state: u8| 70 + 100 * usize::from(state) / usize::from(states.count() - 1);
    html! {
        <svg {class} viewBox={dots.view_box(margin)} aria-hidden="true">
            { dots.draw(&grid.tiles(), None, None) }
            for state in 1..states.count() {
                { dots.draw(&at(state), Some("lit"), Some(format!("{}e-2", percent(state)))) }
            }
        </svg>
    }
}

/// What best explains a puzzle: its target, or else its rule.
pub fn setup_picture(setup: &Setup) -> Html {
    match &setup.goal {
        Goal::Picture(target) => {
            board_picture(&setup.grid, &target.digits, setup.states, Shape::of(setup))
        }
        _ => mechanism_picture(setup, false),
    }
}

/// What a press does in this puzzle. Steps that are given switch by switch have no one picture.
pub fn mechanism_picture(setup: &Setup, moves: bool) -> Html {
    if setup.mechanism.steps().is_some() {
        return Html::default();
    }
    match Size::new(5, 1)
        .ok()
        .filter(|_| setup.grid.size().rows() == 1)
    {
        Some(row) => {
            let machine = setup.mechanism.machine(Grid::full(row), States::TWO, false);
            press_picture(machine.wiring(), Position::new(2), Shape::Grid, moves)
        }
        None => sample_press(&setup.mechanism, setup.wrap, moves),
    }
}
