//! Programs that were written against release 0.1.0, and must still compile unchanged.
//!
//! Nothing here runs: building the tests is the check. If one of them stops compiling, so may a
//! user's program, so mend the crate and leave the program alone.
#![allow(dead_code, reason = "each program has a `main` that nothing calls")]

#[path = "../../install/logic-app/src/main.rs"]
mod logic_app;
/// A copy of `examples/solve.rs` as it was released.
mod solve;
#[cfg(feature = "ui")]
#[path = "../../install/yew-app/src/main.rs"]
mod yew_app;
