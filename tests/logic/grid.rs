//! How a cursor crosses a board with missing tiles.

use lights_out::logic::{Direction, Grid, Picture, Position, Size, TileSet};

#[test]
fn the_cursor_jumps_a_hole_and_stops_where_the_tiles_end() {
    let grid = "00_-0_0-000".parse::<Picture>().unwrap().grid();
    let step = |from, direction| grid.step(Position::new(from), direction).index();
    assert_eq!(
        [step(1, Direction::Down), step(3, Direction::Right)],
        [7, 5]
    );
    assert_eq!([step(1, Direction::Right), step(5, Direction::Up)], [1, 5]);
}

#[test]
fn arrows_reach_every_tile_whatever_is_missing() {
    let full = Grid::full(Size::new(4, 4).unwrap());
    for holes in 0..u16::MAX {
        let grid = full.without(
            (0..16)
                .filter(|tile| holes >> tile & 1 == 1)
                .map(Position::new)
                .collect(),
        );
        let mut reached = TileSet::EMPTY;
        let mut frontier = vec![grid.tiles().first().unwrap()];
        while let Some(tile) = frontier.pop() {
            if !reached.contains(tile) {
                reached.insert(tile);
                let directions = [
                    Direction::Up,
                    Direction::Down,
                    Direction::Left,
                    Direction::Right,
                ];
                frontier.extend(directions.map(|direction| grid.step(tile, direction)));
            }
        }
        assert_eq!(reached, grid.tiles());
    }
}
