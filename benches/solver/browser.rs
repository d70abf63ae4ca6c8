//! The same searches natively and in Chromium, built as the site builds them.

use std::process::Command;

use lights_out::logic::{Rule, Solver};

use crate::boards::{noise, scrambled, square};
use crate::timing::{Run, least};
use crate::tools::{build_example, output};
use crate::{Outcome, verdict};

/// The two sides cannot take turns, so each keeps its best time, which other work
/// on the machine disturbs least.
const RUNS: usize = 15;

/// The rule's index, the side, wrapping, and whether the board is scrambled or noise.
const BOARDS: [(usize, usize, bool, bool); 10] = [
    (0, 30, false, true),
    (0, 5, false, true),
    (1, 9, true, true),
    (2, 9, true, true),
    (0, 19, false, true),
    (1, 32, false, true),
    (1, 32, false, false),
    (1, 31, true, true),
    (0, 31, true, true),
    (0, 31, true, false),
];

/// Runs a script of this folder on the module that `wasm.rs` builds, and gives what it prints.
pub fn run_script(script: &str, runs: usize, cases: &[String]) -> Result<String, String> {
    let flags = ["--profile=site", "--target=wasm32-unknown-unknown"];
    let built = build_example("solver_wasm", &flags)?;
    let module = built.with_extension("opt.wasm");
    let features = [
        "bulk-memory",
        "nontrapping-float-to-int",
        "sign-ext",
        "reference-types",
    ];
    let mut shrink = Command::new("wasm-opt");
    shrink.args(features.map(|feature| format!("--enable-{feature}")));
    shrink.arg("-Oz").arg(&built).arg("-o").arg(&module);
    output(&mut shrink, "npm install --global binaryen@121")?;

    let mut node = Command::new("node");
    node.arg(format!("benches/solver/{script}")).arg(&module);
    node.arg(runs.to_string()).args(cases);
    output(&mut node, "sudo apt-get install nodejs npm")
}

pub fn compare() -> Outcome {
    let boards = BOARDS.map(|(rule, side, wrap, solvable)| {
        format!("{rule},{side},{},{}", u8::from(wrap), u8::from(solvable))
    });
    let report = run_script("browser.mjs", RUNS, &boards)?;
    let [version, bytes, rows @ ..] = &report.lines().collect::<Vec<_>>()[..] else {
        return Err(format!("browser.mjs printed {report:?}"));
    };
    assert_eq!(rows.len(), BOARDS.len());

    println!(
        "Chromium {version}; the module, with its allocator and the rules, is {bytes} bytes with brotli"
    );
    println!(
        "{:36}{:^27}{:^36}",
        format!("ms, best of {RUNS}"),
        "native",
        "Chromium"
    );
    let headings = [
        "first", "second", "slice", "first", "second", "slice", "worst",
    ];
    println!("{:36}{}", "", headings.map(|h| format!("{h:>9}")).concat());
    let (mut ratios, mut longest_slice) = (Vec::new(), 0f64);
    for ((rule, side, wrap, solvable), row) in BOARDS.into_iter().zip(rows) {
        let browser: Vec<f64> = row.split(' ').flat_map(str::parse).collect();
        let wiring = square(rule, side, wrap);
        let draw = if solvable { scrambled } else { noise };
        let pair = |_| {
            let solver = Solver::new(wiring.clone());
            [1, 2].map(|seed| Run::of(&solver, draw(&wiring, seed)))
        };
        let runs: Vec<_> = (0..RUNS).map(pair).collect();
        assert_eq!(runs[0][0].length as f64, browser[0], "the answers differ");
        let native = [
            least(runs.iter().map(|[first, _]| first.total)),
            least(runs.iter().map(|[_, second]| second.total)),
            least(runs.iter().map(|[first, _]| first.slice)),
        ];
        let name = format!(
            "{} {side}x{side}{}{}",
            Rule::ALL[rule].name(),
            if wrap { " wrapped" } else { "" },
            if solvable { "" } else { " unsolvable" },
        );
        let times = native
            .iter()
            .chain(&browser[1..])
            .map(|time| format!("{time:9.3}"));
        println!("{name:36}{}", times.collect::<Vec<_>>().concat());
        ratios.push(browser[1] / native[0]);
        longest_slice = longest_slice.max(browser[4]);
    }
    let ratio = format!("30x30 cross in Chromium: {:.1} times native", ratios[0]);
    let slice = format!("longest slice in Chromium: {longest_slice:.1} ms");
    Ok(verdict(&ratio, "3 or less", ratios[0] <= 3.0)
        & verdict(&slice, "under 50", longest_slice < 50.0))
}
