//! Runs a store's search in bursts of slices, between which the page gets a turn.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use crate::browser::clock;

/// How long to search before the page gets a turn. The clock decides only when
/// slices run, never what they find.
const BURST_MS: f64 = 5.0;
/// Ends a burst where the browser blurs its clock, as some do for privacy.
const MOST_SLICES: usize = 16;

#[derive(Default)]
pub struct Slices {
    /// The slice to run next. Running it sets another, until the search ends.
    next: Cell<Option<Box<dyn FnOnce()>>>,
    is_running: Cell<bool>,
}

impl Slices {
    /// The first burst follows the current event, so that a short search ends before the next paint.
    pub fn run_soon(self: &Rc<Self>, slice: Box<dyn FnOnce()>) {
        self.next.set(Some(slice));
        if !self.is_running.replace(true) {
            let this = self.clone();
            yew::platform::spawn_local(async move { this.burst() });
        }
    }

    fn burst(self: Rc<Self>) {
        let deadline = clock::now() + BURST_MS;
        for _ in 0..MOST_SLICES {
            let Some(slice) = self.next.take() else {
                return self.is_running.set(false);
            };
            slice();
            if clock::now() > deadline {
                break;
            }
        }
        Timeout::new(0, move || self.burst()).forget();
    }
}
