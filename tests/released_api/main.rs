//! The released Rust API, written out so that breaking it fails to compile.
//!
//! Nothing here runs: `cargo test` checks it by building it. If it stops
//! building, so may a user's code, so mend the crate and leave this alone. When
//! an item is released, add it.

/// Compiles only if the type meets the bounds.
macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            check::<$type>();
        };
    };
}

/// Compiles only if each type has every auto trait, and borrows nothing.
macro_rules! has_auto_traits {
    ($($type:ty),+) => {
        $(implements!(
            $type: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + 'static
        );)+
    };
}

/// Compiles only if the enum has just these variants, and `as` gives these numbers.
macro_rules! has_only_variants {
    ($type:ident: $($variant:ident = $number:literal),+) => {
        const _: fn($type) = |value| match value {
            $($type::$variant => {})+
        };
        $(const _: () = assert!($type::$variant as usize == $number);)+
    };
}

mod board;
mod challenge;
mod generator;
mod reader;
mod solver;
#[cfg(feature = "ui")]
mod ui;
