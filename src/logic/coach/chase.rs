//! The chase: press under each wrong light, row by row, until only the last row can be wrong.

use crate::logic::{Grid, Lights, Machine, Position, Rule, Setup, States, Switch, TileSet};

/// Whether a chase can run from the first row to the last, with no gap to stop it and no way round.
pub(super) fn can_chase(setup: &Setup) -> bool {
    let size = setup.grid.size();
    setup.mechanism.rule() == Some(Rule::Cross)
        && !setup.wrap
        && size.rows() > 1
        && setup.grid == Grid::full(size)
}

/// The lights that would still differ from `end` after a chase.
pub(super) fn chase(machine: &Machine, lights: &Lights, end: &Lights) -> TileSet {
    let (size, mut lights) = (machine.grid().size(), lights.clone());
    for under in size.columns()..size.area() {
        let light = Position::new(under - size.columns());
        let times = machine.states().gap(lights[light], end[light]);
        machine.press(&mut lights, Switch(under), times);
    }
    lights.differences(end)
}

/// Whether the lights stand as a chase leaves them when it fails: some are wrong, and all of those are in the last row.
pub(crate) fn left_by_chase(setup: &Setup, lights: &Lights) -> bool {
    let size = setup.grid.size();
    let is_in_last_row = |first: Position| first.index() >= size.area() - size.columns();
    can_chase(setup)
        && setup.states == States::TWO
        && !setup.is_met_by(lights)
        && lights
            .differences(&setup.goal_lights())
            .first()
            .is_some_and(is_in_last_row)
}
