//! Holds the rules and the solver to an oracle that shares no code with them.

mod any_answers;
mod any_comparison;
mod bridge;
mod challenge;
mod comparison;
mod figures;
mod large;
mod slices;
