//! Telling a double tap from two taps. A mouse counts its own clicks, but not every phone does.

/// The longest gap, and the furthest slip, between the two halves of a double tap.
const DOUBLE_TAP_MS: u32 = 500;
const DOUBLE_TAP_PIXELS: u32 = 32;

/// When a pointer clicked, in milliseconds, and where in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tap {
    pub time: u32,
    pub x: u32,
    pub y: u32,
}

impl Tap {
    pub fn is_soon_after(self, first: Self) -> bool {
        self.time.wrapping_sub(first.time) <= DOUBLE_TAP_MS
    }

    pub fn is_near(self, first: Self) -> bool {
        self.x.abs_diff(first.x).max(self.y.abs_diff(first.y)) <= DOUBLE_TAP_PIXELS
    }
}
