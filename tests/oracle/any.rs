//! The oracle for any puzzle: a plain breadth-first search over boards. It has its own geometry,
//! and imports nothing from the crate. A board has a digit for each cell of the rectangle.

use std::collections::{HashMap, VecDeque};

use super::Shape;

pub type Digits = Vec<u8>;

pub struct Machine {
    pub states: u8,
    /// What each switch adds to each cell.
    pub steps: Vec<Digits>,
}

impl Machine {
    /// A switch on each cell, under a rule that has a name.
    pub fn of_rule(shape: &Shape, states: u8) -> Self {
        let columns = shape.columns;
        match shape.rule {
            "block" => Self::of_pattern(shape, states, &["111", "111", "111"]),
            "hex" => Self::of_pattern(shape, states, &["011", "111", "110"]),
            "lines" => Self::on_cells(shape, states, |pressed, cell| {
                (pressed / columns == cell / columns || pressed % columns == cell % columns).into()
            }),
            _ => {
                let effects = shape.effects();
                Self::on_cells(shape, states, |pressed, cell| effects[pressed][cell].into())
            }
        }
    }

    pub fn of_pattern(shape: &Shape, states: u8, pattern: &[&str]) -> Self {
        let (columns, rows) = (shape.columns as i64, shape.rows as i64);
        let lands = |gap: i64, side: i64| gap == 0 || shape.wrap && gap % side == 0;
        Self::on_cells(shape, states, |pressed, cell| {
            let (pressed, cell, mut largest) = (pressed as i64, cell as i64, 0);
            for (down, line) in (-(pattern.len() as i64 / 2)..).zip(pattern) {
                for (right, digit) in (-(line.len() as i64 / 2)..).zip(line.bytes()) {
                    if lands(pressed / columns + down - cell / columns, rows)
                        && lands(pressed % columns + right - cell % columns, columns)
                    {
                        largest = largest.max(digit - b'0');
                    }
                }
            }
            largest
        })
    }

    pub fn on_cells(shape: &Shape, states: u8, mut step: impl FnMut(usize, usize) -> u8) -> Self {
        let cells = 0..shape.columns * shape.rows;
        let mut step = |pressed, cell| match shape.missing.contains(&pressed)
            || shape.missing.contains(&cell)
        {
            true => 0,
            false => step(pressed, cell),
        };
        let steps = cells
            .clone()
            .map(|pressed| cells.clone().map(|cell| step(pressed, cell)).collect());
        Self {
            states,
            steps: steps.collect(),
        }
    }

    pub fn sum(&self, one: &[u8], other: &[u8]) -> Digits {
        one.iter()
            .zip(other)
            .map(|(a, b)| (a + b) % self.states)
            .collect()
    }

    pub fn play(&self, start: &[u8], presses: &[u8]) -> Digits {
        let each_press = self
            .steps
            .iter()
            .zip(presses)
            .flat_map(|(step, &times)| vec![step; times.into()]);
        each_press.fold(start.to_vec(), |board, step| self.sum(&board, step))
    }

    pub fn weigh(&self, weights: &[u8], digits: &[u8]) -> usize {
        let products = weights.iter().zip(digits).map(|(a, b)| usize::from(a * b));
        products.sum::<usize>() % usize::from(self.states)
    }

    /// The fewest presses, by trying every count of each switch in order. It gives up on a line once
    /// a light is wrong that no later switch reaches, so it suits presses that reach only nearby.
    pub fn fewest_by_chasing(&self, board: &[u8], goal: &[u8]) -> Option<usize> {
        self.chase(0, board.to_vec(), goal)
    }

    fn chase(&self, switch: usize, mut board: Digits, goal: &[u8]) -> Option<usize> {
        let later = &self.steps[switch..];
        if (0..board.len())
            .any(|cell| board[cell] != goal[cell] && later.iter().all(|step| step[cell] == 0))
        {
            return None;
        }
        let Some(step) = later.first() else {
            return Some(0);
        };
        let counts = if step.iter().all(|&digit| digit == 0) {
            1
        } else {
            self.states
        };
        let attempt = |times: usize| {
            let rest = self.chase(switch + 1, board.clone(), goal);
            board = self.sum(&board, step);
            Some(times + rest?)
        };
        (0..counts.into()).filter_map(attempt).min()
    }

    /// The fewest presses from each board that can reach one of the goals.
    pub fn distances(&self, goals: &[Digits]) -> HashMap<Digits, usize> {
        let undo = |step: &Digits| step.iter().map(|digit| self.states - digit).collect();
        let backwards: Vec<Digits> = self.steps.iter().map(undo).collect();
        let mut distances: HashMap<_, _> = goals.iter().map(|goal| (goal.clone(), 0)).collect();
        let mut queue: VecDeque<_> = goals.iter().cloned().collect();
        while let Some(board) = queue.pop_front() {
            let distance = distances[&board] + 1;
            for before in backwards.iter().map(|step| self.sum(&board, step)) {
                if !distances.contains_key(&before) {
                    distances.insert(before.clone(), distance);
                    queue.push_back(before);
                }
            }
        }
        distances
    }
}
