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

/// Whether two inputs, at these times in milliseconds, are close enough to be one gesture.
pub fn is_double(first: u32, second: u32) -> bool {
    second.wrapping_sub(first) <= DOUBLE_TAP_MS
}

impl Tap {
    pub fn is_near(self, first: Self) -> bool {
        self.x.abs_diff(first.x).max(self.y.abs_diff(first.y)) <= DOUBLE_TAP_PIXELS
    }
}
