//! The tiles as they are drawn. A large board catches up with its scene a few rows at a time, so that it never blocks the page.

use super::{Scene, Shape, Tile};
use crate::logic::{Panel, Piece, Position, Size, Switch};

/// Up to this many pieces, a board is drawn in one go, and with glow and motion.
pub const MOST_IN_ONE_GO: usize = 144;
/// On a larger board, a step ends with the row in which this many tiles have changed.
const CHANGES_PER_STEP: usize = 64;

#[derive(Default)]
pub struct Drawing {
    /// The board's size and shape, and how many switches stand apart. When one changes, every tile is drawn afresh.
    form: Option<(Size, Shape, usize)>,
    /// The tiles, and then the switches that stand apart. A row is empty until it is first drawn.
    rows: Vec<Vec<Option<Tile>>>,
    /// Whether some rows are behind the scene.
    pub is_behind: bool,
    /// Counts the steps.
    pub steps: u32,
}

impl Drawing {
    /// Draws one step. The cursor's row comes first, so that focus always has its tile.
    pub(super) fn catch_up(&mut self, scene: &Scene) {
        let (panel, size) = (&scene.panel, scene.panel.grid.size());
        let pieces = rows_of(panel);
        if self.form.replace((size, scene.shape, panel.apart)) != self.form {
            self.rows.clear();
            self.rows.resize_with(pieces.len(), Vec::new);
        }
        let (first, _) = panel.row_and_column(scene.cursor);
        let is_large = size.area() + panel.apart > MOST_IN_ONE_GO;
        let mut changes = 0;
        self.steps = self.steps.wrapping_add(1);
        for row in (first..pieces.len()).chain(0..first) {
            self.is_behind = is_large && changes >= CHANGES_PER_STEP;
            if self.is_behind {
                return;
            }
            let before = std::mem::take(&mut self.rows[row]);
            for (column, &piece) in pieces[row].iter().enumerate() {
                let tile = scene.tile(piece);
                changes += usize::from(before.get(column) != Some(&tile));
                self.rows[row].push(tile);
            }
        }
    }

    pub fn tile(&self, row: usize, column: usize) -> Option<Tile> {
        *self.rows.get(row)?.get(column)?
    }

    /// How many places of each row have been drawn: all or none.
    pub fn lengths(&self) -> Vec<usize> {
        self.rows.iter().map(Vec::len).collect()
    }
}

/// The rows of tiles, missing ones too, and then those of the switches that stand apart.
pub fn rows_of(panel: &Panel) -> Vec<Vec<Piece>> {
    let tiles = (0..panel.grid.size().area()).map(|index| Piece::Tile(Position::new(index)));
    let mut rows = Vec::new();
    for piece in tiles.chain((0..panel.apart).map(|number| Piece::Switch(Switch(number)))) {
        let (row, _) = panel.row_and_column(piece);
        rows.resize_with(row + 1, Vec::new);
        rows[row].push(piece);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::{Grid, TileSet};

    #[test]
    fn a_small_board_is_drawn_at_once_and_a_large_one_in_steps_from_its_cursor() {
        for (side, steps) in [(12, 1), (32, 17)] {
            let (grid, mut drawing) = (Grid::full(Size::square(side)), Drawing::default());
            let (last, cursor) = (
                usize::from(side) - 1,
                Piece::Tile(Position::new(grid.size().area() - 1)),
            );
            for lit in [grid.tiles(), TileSet::EMPTY] {
                let (scene, before) = (Scene::new(grid, &lit, cursor, 0, "".into()), drawing.steps);
                drawing.catch_up(&scene);
                assert!(drawing.tile(last, last) == scene.tile(cursor));
                while drawing.is_behind {
                    drawing.catch_up(&scene);
                }
                assert!((steps - 1..=steps).contains(&(drawing.steps - before)));
                assert!(
                    (0..=last).all(
                        |row| drawing.tile(row, 0) == scene.tile(Piece::Tile(Position::new(0)))
                    )
                );
            }
        }
    }

    #[test]
    fn a_large_board_takes_a_new_shape_in_steps() {
        let (grid, mut drawing) = (Grid::full(Size::square(32)), Drawing::default());
        let cursor = Piece::Tile(Position::new(0));
        let mut scene = Scene::new(grid, &TileSet::EMPTY, cursor, 0, "".into());
        let drawn = |drawing: &Drawing| drawing.lengths().iter().sum::<usize>();
        while drawn(&drawing) < 1024 {
            drawing.catch_up(&scene);
        }
        scene.shape = Shape::Hexagons;
        drawing.catch_up(&scene);
        assert!(drawing.is_behind);
        assert_eq!(drawn(&drawing), CHANGES_PER_STEP);
    }
}
