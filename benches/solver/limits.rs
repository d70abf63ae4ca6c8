//! The worst time, slice and memory over the boards that the limits allow.

use fastrand::Rng;
use lights_out::logic::{Grid, Position, Rule, Size, Solver, TileSet, Wiring};

use crate::boards::{noise, scrambled};
use crate::timing::Run;
use crate::{Outcome, heap, verdict};

/// The highest figure so far, and the board that set it.
#[derive(Default)]
struct Maximum(f64, String);

impl Maximum {
    fn offer(&mut self, figure: f64, name: &str) {
        if figure > self.0 {
            *self = Self(figure, name.into());
        }
    }
}

#[derive(Default)]
struct Worst {
    boards: usize,
    unproven: usize,
    total: Maximum,
    slice: Maximum,
    heap: Maximum,
}

impl Worst {
    /// Solves a scrambled board and noise, each from a fresh elimination.
    fn visit(&mut self, name: &str, wiring: &Wiring) {
        for board in [scrambled(wiring, 1), noise(wiring, 1)] {
            let solve = || Run::of(&Solver::new(wiring.clone()), board);
            heap::take_peak();
            let mut run = solve();
            self.heap.offer(heap::take_peak(), name);
            // A time counts as a record only if it repeats, and so was no interruption.
            for _ in 0..4 {
                if run.total > self.total.0 || run.slice > self.slice.0 {
                    let again = solve();
                    run.total = run.total.min(again.total);
                    run.slice = run.slice.min(again.slice);
                }
            }
            self.total.offer(run.total, name);
            self.slice.offer(run.slice, name);
            self.boards += 1;
            self.unproven += usize::from(run.unproven);
        }
    }

    fn report(&self, kind: &str) -> bool {
        let Self {
            boards,
            unproven,
            total,
            slice,
            heap,
        } = self;
        println!("{kind}: {boards} boards, {unproven} not proven shortest");
        println!("longest slice: {:.1} ms, for {}", slice.0, slice.1);
        let time = format!("worst time: {:.0} ms, for {}", total.0, total.1);
        let memory = format!("peak heap: {:.1} MB, for {}", heap.0, heap.1);
        verdict(&time, "2,000", total.0 <= 2000.0) & verdict(&memory, "64", heap.0 <= 64.0)
    }
}

pub fn measure() -> Outcome {
    let rules = every_rule_and_size().report("Every rule, size and wrapping");
    Ok(rules & awkward_wirings().report("Awkward wirings"))
}

fn every_rule_and_size() -> Worst {
    let (mut worst, mut rng) = (Worst::default(), Rng::with_seed(1));
    let sides = || (1..=Size::MAX_SIDE).rev();
    for size in sides().flat_map(|columns| sides().flat_map(move |rows| Size::new(columns, rows))) {
        let area = size.area();
        let holes = match size.columns() == size.rows() {
            true => vec![0, 1, 3, area / 20, area / 4, area / 2],
            false => vec![0],
        };
        for holes in holes {
            let missing = rng.choose_multiple((0..area).map(Position::new), holes);
            let grid = Grid::full(size).without(missing.into_iter().collect());
            for rule in [Rule::Cross, Rule::Tacoyaki, Rule::Kishi] {
                for (wrap, word) in [(false, ""), (true, " wrapped")] {
                    let name = format!("{} {size}{word} with {holes} holes", rule.name());
                    worst.visit(&name, &rule.wiring(grid, wrap));
                }
            }
        }
    }
    worst
}

/// Wirings that no rule makes: 1,024 tiles in equal blocks, each wired densely at
/// random with a chosen nullity. Many small parts of nullity 24 cost the most.
fn awkward_wirings() -> Worst {
    let (mut worst, mut rng) = (Worst::default(), Rng::with_seed(1));
    let grid = Grid::full(Size::new(32, 32).expect("a legal size"));
    let blocks = [
        (32, 24),
        (36, 24),
        (40, 24),
        (64, 24),
        (40, 25),
        (64, 25),
        (128, 64),
    ];
    let wholes = [0, 24, 25, 100, 512, 1000].map(|nullity| (1024, nullity));
    for (block, nullity) in blocks.into_iter().chain(wholes) {
        let wiring = Wiring::new(grid, |tile| -> TileSet {
            let first = tile.index() / block * block;
            let lights = (first..first + block - nullity).filter(|_| rng.bool());
            lights.map(Position::new).collect()
        });
        worst.visit(
            &format!("blocks of {block} tiles and nullity {nullity}"),
            &wiring,
        );
    }
    worst
}
