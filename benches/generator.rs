//! Times new puzzles of two states: `cargo bench --bench generator`.
//!
//! Each time includes the elimination.

use std::time::{Duration, Instant};

use lights_out::logic::{
    Difficulty, Generator, Hardness, Rule, Setup, SetupError, Size, States, picker,
};

#[derive(Clone, Copy, Debug)]
struct Game(Rule, usize, usize, bool);

impl Game {
    fn size(self) -> Size {
        Size::new(self.1, self.2).expect("a legal size")
    }

    fn name(self) -> String {
        let wrapped = if self.3 { "wrapped " } else { "" };
        format!("{wrapped}{} {}", self.size(), self.0.name())
    }

    /// The time that one puzzle takes, and its number of slices.
    fn time(self, begin: impl Fn(Setup) -> Result<Generator, SetupError>) -> (Duration, usize) {
        let start = Instant::now();
        let setup = Setup {
            wrap: self.3,
            ..Setup::new(self.0, self.size())
        };
        let (mut generator, mut slices) = (begin(setup).expect("a legal setup"), 1);
        while generator.advance().is_none() {
            slices += 1;
        }
        (start.elapsed(), slices)
    }

    /// The 95th of 100 times, at the difficulty for which that is longest.
    fn slowest_difficulty(self) -> (Duration, usize) {
        let at = |&difficulty: &Difficulty| {
            let hardness = Hardness::Difficulty(difficulty);
            let time = |seed| self.time(|setup| Generator::new(setup, hardness, seed));
            let mut times: Vec<_> = (0..100).map(time).collect();
            times.sort();
            times[94]
        };
        Difficulty::ALL.iter().map(at).max().unwrap_or_default()
    }
}

fn report(what: &str, game: Game, (time, slices): (Duration, usize)) {
    let milliseconds = time.as_secs_f64() * 1e3;
    let name = game.name();
    println!("{name:24} {what:22} {milliseconds:8.2} ms {slices:5} slices");
}

fn main() {
    let mut results = Vec::new();
    for rule in [Rule::Cross, Rule::Tacoyaki, Rule::Kishi] {
        for wrap in [false, true] {
            for columns in picker::SIDES {
                let games = picker::SIDES.map(|rows| Game(rule, columns, rows, wrap));
                for game in
                    games.filter(|game| picker::offers(rule, States::TWO, game.size(), wrap))
                {
                    results.push((game.slowest_difficulty(), game));
                }
            }
        }
    }
    results.sort_by_key(|&(time, _)| std::cmp::Reverse(time));
    println!(
        "The slowest of the picker's {} cross, Tacoyaki and Kishi games:",
        results.len()
    );
    for &(time, game) in &results[..6] {
        report("95th of 100 puzzles", game, time);
    }

    println!("\nThe hardest requests:");
    for game in [
        Game(Rule::Kishi, 9, 9, true),
        Game(Rule::Tacoyaki, 26, 26, false),
        Game(Rule::Tacoyaki, 32, 32, false),
    ] {
        let levels = (31..=50).map(|level| game.time(|setup| Generator::level(setup, level)));
        let slowest = levels.max().unwrap_or_default();
        report("worst of levels 31-50", game, slowest);
    }
    for (game, par) in [
        (Game(Rule::Cross, 5, 5, false), 15),
        (Game(Rule::Cross, 9, 9, false), 41),
        (Game(Rule::Tacoyaki, 26, 26, false), 330),
    ] {
        let time = game.time(|setup| Generator::new(setup, Hardness::Par(par), 0));
        report(&format!("par {par}"), game, time);
    }
}
