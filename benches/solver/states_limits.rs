//! The slowest and the largest searches among hard puzzles of every kind, natively and in Chromium.

use fastrand::Rng;
use lights_out::logic::{AnyAnswer, AnyPuzzle};

use crate::oracle::Shape;
use crate::oracle::any::{Digits, Machine};
use crate::states::written;
use crate::timing::{least, time};
use crate::{Outcome, browser, heap, verdict};

/// How many of the slowest puzzles go on to Chromium, and how often each runs there.
const SLOWEST: usize = 3;
const RUNS: usize = 2;

/// A link that lacks its board, what its switches do, and its board's shape.
struct Case(String, Machine, Shape);

fn rules(states: u8) -> impl Iterator<Item = Case> {
    let rules = ["cross", "tacoyaki", "kishi", "lines", "block", "hex"];
    let shapes = rules.into_iter().flat_map(|rule| {
        [(32, false), (30, true), (12, true)].map(|(side, wrap)| Shape::square(rule, side, wrap))
    });
    // Blocks of 8 by 5 have 2²⁴ solutions each in four states.
    let islands = Shape {
        missing: (0..1024)
            .filter(|cell| cell % 32 % 9 == 8 || cell / 32 % 6 == 5)
            .collect(),
        ..Shape::square("block", 32, false)
    };
    shapes.chain([islands]).map(move |shape| {
        Case(
            format!("rule={}&wrap={}", shape.rule, u8::from(shape.wrap)),
            Machine::of_rule(&shape, states),
            shape,
        )
    })
}

/// Random switches in as many independent parts as a link has room for, each with up to 2²⁴ solutions or far more.
fn wirings(states: u8, rng: &mut Rng) -> Vec<Case> {
    let free = (1usize << 24).ilog(states.into()) as usize;
    let case = |(parts, lights, spare): (usize, usize, usize)| {
        // Two states have the most spare switches, so fewer parts fit.
        let parts = if states == 2 {
            parts.div_ceil(2)
        } else {
            parts
        };
        let step = |switch: usize| {
            (0..parts * lights)
                .map(|light| rng.u8(..states) * u8::from(light / lights == switch % parts))
                .collect()
        };
        let steps: Vec<Digits> = (0..parts * (lights + spare)).map(step).collect();
        let groups: Vec<_> = steps.iter().map(|step| written(step)).collect();
        let shape = Shape {
            rows: parts * lights / 32,
            ..Shape::square("switches", 32, false)
        };
        Case(
            format!("switches={}", groups.join("-")),
            Machine { states, steps },
            shape,
        )
    };
    [
        (1, 224, free),
        (4, 48, free),
        (8, 24, free),
        (16, 8, free),
        (1, 32, 992),
        (1, 128, 128),
    ]
    .map(case)
    .into()
}

/// One search, from its link.
struct Timed {
    name: String,
    link: String,
    total: f64,
    slice: f64,
    heap: f64,
    unproven: bool,
}

impl Timed {
    fn of(name: String, link: String) -> Self {
        let puzzle: AnyPuzzle = link.parse().expect("the link is valid");
        heap::take_peak();
        let (mut total, mut search) = time(|| puzzle.search());
        let mut slice = total;
        let answer = loop {
            let (taken, answer) = time(|| search.advance());
            (total, slice) = (total + taken, slice.max(taken));
            if let Some(answer) = answer {
                break answer;
            }
        };
        let unproven = matches!(answer, AnyAnswer::Solvable(solution) if !solution.is_proven());
        Self {
            name,
            link,
            total,
            slice,
            heap: heap::take_peak(),
            unproven,
        }
    }
}

fn notation(shape: &Shape, board: &[u8]) -> String {
    let tile = |(cell, state): (usize, &u8)| match shape.missing.contains(&cell) {
        true => "_".into(),
        false => state.to_string(),
    };
    let tiles: Vec<_> = board.iter().enumerate().map(tile).collect();
    let rows: Vec<_> = tiles.chunks(shape.columns).map(<[_]>::concat).collect();
    rows.join("-")
}

/// Each case has a board that presses have made, and one of noise.
fn time_all(goal: &str) -> Vec<Timed> {
    let (rng, mut all) = (&mut Rng::with_seed(9), Vec::new());
    for states in 2..=9 {
        for Case(query, machine, shape) in rules(states).chain(wirings(states, rng)) {
            let cells = shape.columns * shape.rows;
            let presses: Digits = machine.steps.iter().map(|_| rng.u8(..states)).collect();
            let noise = (0..cells).map(|_| rng.u8(..states)).collect();
            for board in [machine.play(&vec![0; cells], &presses), noise] {
                let name = format!(
                    "{} in {states} states, {} switches",
                    shape.rule,
                    machine.steps.len()
                );
                let board = notation(&shape, &board);
                all.push(Timed::of(
                    name,
                    format!("states={states}&goal={goal}&{query}&board={board}"),
                ));
            }
        }
    }
    all
}

/// `same` is the hardest goal, since each state is a goal of its own.
pub fn measure() -> Outcome {
    let mut met = true;
    for goal in ["off", "same"] {
        let mut all = time_all(goal);
        all.sort_by(|one, other| other.total.total_cmp(&one.total));
        let most = |figure: fn(&Timed) -> f64| all.iter().map(figure).fold(0.0, f64::max);
        let (slowest, heap) = (&all[0], most(|one| one.heap));
        println!(
            "goal {goal}: {} puzzles, {} left unproven, {} over 2 s; longest slice {:.1} ms",
            all.len(),
            all.iter().filter(|one| one.unproven).count(),
            all.iter().filter(|one| one.total > 2000.0).count(),
            most(|one| one.slice),
        );
        met &= verdict(
            &format!("slowest: {:.0} ms ({})", slowest.total, slowest.name),
            "2000 ms",
            slowest.total <= 2000.0,
        );
        met &= verdict(&format!("most heap: {heap:.1} MB"), "64 MB", heap <= 64.0);
        let links: Vec<_> = all[..SLOWEST].iter().map(|one| one.link.clone()).collect();
        met &= in_chromium(&links)?;
    }
    Ok(met)
}

fn in_chromium(links: &[String]) -> Outcome {
    let report = browser::run_script("links.mjs", RUNS, links)?;
    assert_eq!(report.lines().count(), links.len());
    let [mut slowest, mut ratio, mut slice] = [0f64; 3];
    for (link, line) in links.iter().zip(report.lines()) {
        let [total, longest] = line.split(' ').flat_map(str::parse).collect::<Vec<f64>>()[..]
        else {
            return Err(format!("links.mjs printed {line:?}"));
        };
        let native = least(
            (0..RUNS).map(|_| time(|| link.parse::<AnyPuzzle>().map(|puzzle| puzzle.solve())).0),
        );
        (slowest, ratio, slice) = (
            slowest.max(total),
            ratio.max(total / native),
            slice.max(longest),
        );
    }
    let figure = format!(
        "the {SLOWEST} slowest in Chromium: at worst {slowest:.0} ms, and {ratio:.1} times native"
    );
    Ok(verdict(&figure, "3 or less", ratio <= 3.0)
        & verdict(
            &format!("longest slice in Chromium: {slice:.1} ms"),
            "under 50",
            slice < 50.0,
        ))
}
