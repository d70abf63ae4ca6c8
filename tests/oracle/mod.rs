//! An independent oracle over GF(2). It has its own geometry, elimination and
//! enumeration, is written to be plain and not fast, and imports nothing from
//! the crate. Cells are numbered from 0 across each row.

#[allow(dead_code, reason = "only the solver's tests use it")]
pub mod any;
#[allow(dead_code, reason = "only the solver's tests use it")]
pub mod enumeration;

use std::collections::HashMap;

/// One entry for each cell of the rectangle.
pub type Vector = Vec<bool>;

pub fn sum(one: &[bool], other: &[bool]) -> Vector {
    one.iter().zip(other).map(|(a, b)| a != b).collect()
}

pub fn weight(vector: &[bool]) -> usize {
    vector.iter().filter(|&&entry| entry).count()
}

pub fn cells(vector: &[bool]) -> Vec<usize> {
    (0..vector.len()).filter(|&cell| vector[cell]).collect()
}

/// Whether the two vectors share an odd number of cells.
pub fn odd_overlap(one: &[bool], other: &[bool]) -> bool {
    one.iter().zip(other).filter(|(a, b)| **a && **b).count() % 2 == 1
}

/// A board's geometry.
#[derive(Clone, Debug)]
pub struct Shape {
    pub rule: &'static str,
    pub columns: usize,
    pub rows: usize,
    pub wrap: bool,
    pub missing: Vec<usize>,
}

impl Shape {
    pub fn square(rule: &'static str, side: usize, wrap: bool) -> Self {
        Self {
            rule,
            columns: side,
            rows: side,
            wrap,
            missing: Vec::new(),
        }
    }

    /// Every cell that a press reaches, whether or not its tile is missing.
    fn reach(&self, pressed: usize) -> Vector {
        match self.rule {
            "cross" => self.at_squared_distance(pressed, 1),
            "kishi" => self.at_squared_distance(pressed, 5),
            "tacoyaki" => self.diagonals(pressed),
            other => panic!("there is no rule called {other}"),
        }
    }

    /// The pressed cell, and those whose offset from it has this squared length.
    fn at_squared_distance(&self, pressed: usize, squared: i64) -> Vector {
        let (columns, rows) = (self.columns as i64, self.rows as i64);
        let is_reached = |cell: usize| {
            let down = cell as i64 / columns - pressed as i64 / columns;
            let right = cell as i64 % columns - pressed as i64 % columns;
            let offset_is = |y: i64, x: i64| match self.wrap {
                true => (down - y) % rows == 0 && (right - x) % columns == 0,
                false => (down, right) == (y, x),
            };
            cell == pressed
                || (-2..=2).any(|y| (-2..=2).any(|x| y * y + x * x == squared && offset_is(y, x)))
        };
        (0..self.columns * self.rows).map(is_reached).collect()
    }

    /// Walks from the pressed cell in each diagonal direction, one step at a time,
    /// until it leaves the board or comes back to where it began.
    fn diagonals(&self, pressed: usize) -> Vector {
        let (columns, rows) = (self.columns as i64, self.rows as i64);
        let start = (pressed as i64 / columns, pressed as i64 % columns);
        let mut reached = vec![false; self.columns * self.rows];
        for (down, right) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let (mut row, mut column) = start;
            while (0..rows).contains(&row) && (0..columns).contains(&column) {
                reached[(row * columns + column) as usize] = true;
                (row, column) = (row + down, column + right);
                if self.wrap {
                    (row, column) = (row.rem_euclid(rows), column.rem_euclid(columns));
                }
                if (row, column) == start {
                    break;
                }
            }
        }
        reached
    }

    /// For each cell, whether it has a tile.
    fn present(&self) -> Vector {
        let cells = 0..self.columns * self.rows;
        cells.map(|cell| !self.missing.contains(&cell)).collect()
    }

    /// For each cell, the lights that pressing it flips.
    pub fn effects(&self) -> Vec<Vector> {
        let present = self.present();
        let effect = |pressed: usize| {
            let cells = self.reach(pressed).into_iter().zip(&present);
            cells
                .map(|(reached, &has_tile)| reached && has_tile && present[pressed])
                .collect()
        };
        (0..present.len()).map(effect).collect()
    }

    pub fn matrix(&self) -> Matrix {
        Matrix::new(self.present(), self.effects())
    }
}

/// The effect of each press, and the equations that they make.
pub struct Matrix {
    pub present: Vector,
    pub effects: Vec<Vector>,
    /// The equations, one for each light, after Gauss–Jordan elimination. Each is
    /// its coefficients, followed by the original equations that it is the sum of.
    equations: Vec<Vector>,
    /// The press that leads each of the first equations.
    leaders: Vec<usize>,
}

impl Matrix {
    pub fn new(present: Vector, effects: Vec<Vector>) -> Self {
        let area = present.len();
        let equation = |light: usize| {
            let coefficients = effects.iter().map(|effect| effect[light]);
            coefficients.chain((0..area).map(|l| l == light)).collect()
        };
        let mut equations: Vec<Vector> = (0..area).map(equation).collect();
        let mut leaders = Vec::new();
        for press in 0..area {
            let top = leaders.len();
            let Some(found) = (top..area).find(|&row| equations[row][press]) else {
                continue;
            };
            equations.swap(top, found);
            for row in 0..area {
                if row != top && equations[row][press] {
                    equations[row] = sum(&equations[row], &equations[top]);
                }
            }
            leaders.push(press);
        }
        Self {
            present,
            effects,
            equations,
            leaders,
        }
    }

    pub fn area(&self) -> usize {
        self.present.len()
    }

    pub fn rank(&self) -> usize {
        self.leaders.len()
    }

    pub fn nullity(&self) -> usize {
        weight(&self.present) - self.rank()
    }

    pub fn effect_of(&self, presses: &[bool]) -> Vector {
        let pressed = cells(presses).into_iter();
        pressed.fold(vec![false; self.area()], |lit, press| {
            sum(&lit, &self.effects[press])
        })
    }

    /// What the equations with no coefficient left come to. It is all zero just
    /// when the board is solvable.
    pub fn syndrome(&self, difference: &[bool]) -> Vector {
        let empty = self.equations[self.rank()..].iter();
        empty
            .map(|equation| odd_overlap(&equation[self.area()..], difference))
            .collect()
    }

    pub fn any_solution(&self, difference: &[bool]) -> Option<Vector> {
        let mut presses = vec![false; self.area()];
        for (equation, &leader) in self.equations.iter().zip(&self.leaders) {
            presses[leader] = odd_overlap(&equation[self.area()..], difference);
        }
        (self.effect_of(&presses) == difference).then_some(presses)
    }

    pub fn null_basis(&self) -> Vec<Vector> {
        let free = cells(&self.present)
            .into_iter()
            .filter(|press| !self.leaders.contains(press));
        let quiet = |press: usize| {
            let mut presses = vec![false; self.area()];
            presses[press] = true;
            for (equation, &leader) in self.equations.iter().zip(&self.leaders) {
                presses[leader] = equation[press];
            }
            presses
        };
        free.map(quiet).collect()
    }

    /// The length of a shortest solution, found by counting every solution.
    pub fn shortest(&self, difference: &[bool]) -> Option<usize> {
        fn fewest(presses: &mut [u64], basis: &[Vec<u64>]) -> u32 {
            let Some((first, rest)) = basis.split_first() else {
                return presses.iter().map(|word| word.count_ones()).sum();
            };
            let without = fewest(presses, rest);
            presses.iter_mut().zip(first).for_each(|(a, b)| *a ^= b);
            without.min(fewest(presses, rest))
        }
        let basis: Vec<_> = self.null_basis().iter().map(|quiet| pack(quiet)).collect();
        Some(fewest(&mut pack(&self.any_solution(difference)?), &basis) as usize)
    }

    /// The fewest presses for each solvable board, packed, by breadth-first search.
    /// It suits a low rank, whatever the nullity.
    pub fn distances(&self) -> HashMap<Vec<u64>, usize> {
        let effects: Vec<_> = self.effects.iter().map(|effect| pack(effect)).collect();
        let mut queue = vec![(pack(&vec![false; self.area()]), 0)];
        let mut distances: HashMap<_, _> = queue.iter().cloned().collect();
        let mut next = 0;
        while let Some((board, distance)) = queue.get(next).cloned() {
            for effect in &effects {
                let after: Vec<u64> = board.iter().zip(effect).map(|(a, b)| a ^ b).collect();
                distances.entry(after.clone()).or_insert_with(|| {
                    queue.push((after, distance + 1));
                    distance + 1
                });
            }
            next += 1;
        }
        distances
    }

    /// For a board of 16 cells, the effect of each of the 65,536 press masks.
    pub fn effects_of_all_masks(&self) -> Vec<usize> {
        assert_eq!(self.area(), 16);
        let columns: Vec<_> = self.effects.iter().map(|e| pack(e)[0] as usize).collect();
        let effect = |mask: usize| {
            let pressed = (0..16).filter(|press| mask >> press & 1 == 1);
            pressed.fold(0, |lit, press| lit ^ columns[press])
        };
        (0..1 << 16).map(effect).collect()
    }

    /// For a board of 16 cells, the fewest presses that flip each mask of lights.
    /// It uses no elimination.
    pub fn shortest_of_all_masks(&self) -> Vec<Option<usize>> {
        let mut shortest = vec![None; 1 << 16];
        for (mask, effect) in self.effects_of_all_masks().into_iter().enumerate() {
            let length = mask.count_ones() as usize;
            shortest[effect] = Some(length.min(shortest[effect].unwrap_or(length)));
        }
        shortest
    }
}

/// The vector as words, with cell 0 in the lowest bit.
pub fn pack(vector: &[bool]) -> Vec<u64> {
    let word = |chunk: &[bool]| {
        chunk
            .iter()
            .rev()
            .fold(0, |bits, &on| bits << 1 | u64::from(on))
    };
    vector.chunks(64).map(word).collect()
}
