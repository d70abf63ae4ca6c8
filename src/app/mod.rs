//! Puts the screens in a page: the standalone [`site`], or an [`embed`] in someone else's.
//!
//! Both draw [`screens`] for a `Route`, and both have a [`runner`] carry out the effects that reducers return.

pub mod embed;
mod focus;
mod runner;
mod screens;
pub mod site;
mod slices;
