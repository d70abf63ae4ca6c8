//! Why a hint is a good press, and where a run lost its moves. `docs/coaching.md` defines both.

mod chase;
mod hint;
mod review;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub(crate) use chase::left_by_chase;
pub(crate) use hint::{Hint, Reason, Situation};
pub(crate) use review::Review;
