//! Ignore repeats: telling a tremor from a second use that was meant.

use std::cell::RefCell;

/// A second use within this many milliseconds is a repeat.
pub const REPEAT_MS: u32 = 1000;
/// The same, where two uses in a row are the ordinary way to act: a tap that confirms, or a choice in scanning.
pub const QUICK_REPEAT_MS: u32 = 300;

/// The things that were used within the last second, and when.
pub struct Repeats<T>(RefCell<Vec<(T, u32)>>);

impl<T> Default for Repeats<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T: PartialEq> Repeats<T> {
    /// Whether this use of a thing counts. One that does not is forgotten, so a shaking hand still gets through.
    pub fn admits(&self, thing: T, now: u32, window_ms: u32) -> bool {
        let mut uses = self.0.borrow_mut();
        uses.retain(|&(_, then)| now.wrapping_sub(then) < REPEAT_MS);
        let is_repeat = uses
            .iter()
            .any(|(used, then)| *used == thing && now.wrapping_sub(*then) < window_ms);
        uses.extend((!is_repeat).then_some((thing, now)));
        !is_repeat
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thing_counts_once_a_second_whatever_comes_between() {
        let repeats = Repeats::default();
        let uses = [
            ('a', 0),
            ('b', 100),
            ('a', 200),
            ('a', 999),
            ('a', 1000),
            ('b', 1050),
        ];
        let admitted = uses.map(|(thing, now)| repeats.admits(thing, now, REPEAT_MS));
        assert_eq!(admitted, [true, true, false, false, true, false]);
    }

    #[test]
    fn a_confirming_use_waits_only_briefly_and_then_counts_as_a_use() {
        let repeats = Repeats::default();
        let uses = [
            (0, REPEAT_MS),
            (299, QUICK_REPEAT_MS),
            (300, QUICK_REPEAT_MS),
            (1200, REPEAT_MS),
        ];
        assert_eq!(
            uses.map(|(now, window)| repeats.admits((), now, window)),
            [true, false, true, false]
        );
    }
}
