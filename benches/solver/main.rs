//! Times the solver beside its baselines, and fails if it misses a target.
//!
//! `cargo bench --bench solver` runs every section. Name some after `--` to run
//! only those.

mod baseline;
mod boards;
mod browser;
mod flip;
mod heap;
mod limits;
#[allow(dead_code, reason = "only its geometry is used")]
#[path = "../../tests/oracle/mod.rs"]
mod oracle;
mod states;
mod states_limits;
mod timing;
mod tools;
mod unproven;

use std::process::ExitCode;

/// Whether the targets were met, or why they could not be measured.
type Outcome = Result<bool, String>;
type Section = (&'static str, fn() -> Outcome);

const SECTIONS: [Section; 8] = [
    ("flip", flip::compare),
    ("baseline", baseline::compare),
    ("browser", browser::compare),
    ("limits", limits::measure),
    ("cp-sat", states::beside_cp_sat),
    ("enumeration", states::beside_enumeration),
    ("states", states_limits::measure),
    ("unproven", unproven::measure),
];

fn verdict(figure: &str, target: &str, met: bool) -> bool {
    println!(
        "{figure} (target: {target}) {}",
        if met { "ok" } else { "MISSED" }
    );
    met
}

fn main() -> ExitCode {
    let mut chosen: Vec<_> = std::env::args().skip(1).collect();
    if !chosen.iter().any(|word| word == "--bench") {
        // This is `cargo test --all-targets`, whose build is too slow to time.
        return ExitCode::SUCCESS;
    }
    chosen.retain(|word| word != "--bench");
    let names = SECTIONS.map(|(name, _)| name);
    if let Some(word) = chosen.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!(
            "error: there is no section {word}; choose from {}",
            names.join(", ")
        );
        return ExitCode::FAILURE;
    }
    let mut status = ExitCode::SUCCESS;
    for (name, run) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            println!("\n== {name} ==");
            if run().inspect_err(|cause| eprintln!("error: {cause}")) != Ok(true) {
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}
