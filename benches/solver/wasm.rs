//! The solver alone as a WebAssembly module, which `browser.mjs` and `links.mjs` drive.

// Exporting a function by name is unsafe only in that the name might clash.
#![allow(unsafe_code)]

mod boards;

use std::cell::RefCell;

use lights_out::logic::{Answer, AnyPuzzle, AnySearch, Search, Solver};

thread_local! {
    static SOLVER: RefCell<Option<Solver>> = const { RefCell::new(None) };
    static SEARCH: RefCell<Option<Search>> = const { RefCell::new(None) };
    static LINK: RefCell<String> = const { RefCell::new(String::new()) };
    static LINK_SEARCH: RefCell<Option<AnySearch>> = const { RefCell::new(None) };
}

/// Makes a solver that has done no elimination.
#[unsafe(no_mangle)]
pub extern "C" fn wire(rule: usize, side: usize, wrap: bool) {
    SOLVER.set(Some(Solver::new(boards::square(rule, side, wrap))));
}

/// Begins a search of a scrambled board, or of noise.
#[unsafe(no_mangle)]
pub extern "C" fn begin(seed: u32, scrambled: bool) {
    let draw = if scrambled {
        boards::scrambled
    } else {
        boards::noise
    };
    let search = |solver: &Solver| solver.search(draw(solver.wiring(), seed.into()));
    SEARCH.set(SOLVER.with_borrow(|solver| solver.as_ref().map(search)));
}

/// Runs one slice. It gives the number of tiles in the solution or the proof,
/// or a negative number while there is more to do.
#[unsafe(no_mangle)]
pub extern "C" fn advance() -> i32 {
    SEARCH.with_borrow_mut(|search| {
        let search = search.as_mut().expect("a search has begun");
        match search.advance() {
            Some(Answer::Solvable(solution)) => solution.presses().len() as i32,
            Some(Answer::Unsolvable(proof)) => proof.tiles().len() as i32,
            None => -1 - i32::from(search.progress()),
        }
    })
}

/// Adds a character to the next link.
#[unsafe(no_mangle)]
pub extern "C" fn add_to_link(ascii: u8) {
    LINK.with_borrow_mut(|link| link.push(ascii.into()));
}

/// Reads the link, and begins its search.
#[unsafe(no_mangle)]
pub extern "C" fn begin_link() {
    let puzzle: AnyPuzzle = LINK.take().parse().expect("the link is valid");
    LINK_SEARCH.set(Some(puzzle.search()));
}

/// Runs one slice of that search, and gives whether it was the last.
#[unsafe(no_mangle)]
pub extern "C" fn advance_link() -> bool {
    LINK_SEARCH.with_borrow_mut(|search| {
        let search = search.as_mut().expect("a search has begun");
        search.advance().is_some()
    })
}
