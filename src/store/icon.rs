//! The icons.

#[derive(Clone, Copy, PartialEq)]
pub struct Icon {
    /// An SVG path, to be stroked in a box of 24 by 24.
    pub path: &'static str,
    /// Whether it points back or forward, and so is mirrored where text runs right to left.
    pub points: bool,
}

impl Icon {
    const fn new(path: &'static str) -> Self {
        Self {
            path,
            points: false,
        }
    }

    const fn pointing(path: &'static str) -> Self {
        Self { path, points: true }
    }

    pub const PRESS: Self =
        Self::new("M12 4a8 8 0 0 0 0 16 8 8 0 0 0 0-16m0 6a2 2 0 0 0 0 4 2 2 0 0 0 0-4");
    pub const CHECK: Self = Self::new("m4 13 5 5L20 7");
    pub const RESTART: Self = Self::new("M20 13a8 8 0 1 1-2-6l2 2m0-5v5h-5");
    pub const UNDO: Self = Self::pointing("M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3");
    pub const REDO: Self = Self::pointing("m15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3");
    pub const HINT: Self = Self::new("M9 17v-2a6.5 6.5 0 1 1 6 0v2zm1 4h4");
    pub const CHART: Self = Self::new("M4 4v16h16M8 8l4 5 3-3 5 6");
    pub const WATCH: Self = Self::new("M7 4v16l13-8z");
    // A chart runs left to right in every language.
    pub const EARLIER: Self = Self::new(Self::PREVIOUS.path);
    pub const LATER: Self = Self::new(Self::NEXT.path);
    pub const SHARE: Self = Self::new("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const NEXT: Self = Self::pointing("m9 5 7 7-7 7");
    pub const PREVIOUS: Self = Self::pointing("m15 5-7 7 7 7");
    pub const BACK: Self = Self::pointing("m11 5-7 7 7 7m-7-7h16");
    pub const FORWARD: Self = Self::pointing("m13 5 7 7-7 7m7-7H4");
    pub const CLEAR: Self = Self::new("m6 6 12 12m0-12L6 18");
    pub const GAP: Self = Self::new("M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4");
    pub const LESS: Self = Self::new("M6 12h12");
    pub const MORE: Self = Self::new("M6 12h12m-6-6v12");
    pub const HELP: Self =
        Self::new("M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18m0 14h0M9.5 9.5A2.5 2.5 0 1 1 12 12v1.5");
    pub const CALENDAR: Self = Self::new("M4 6h16v14H4zm0 5h16M8 3v5m8-5v5");
    pub const JOURNEY: Self = Self::new("M19 5H9a3.5 3.5 0 0 0 0 7h6a3.5 3.5 0 0 1 0 7H5");
    pub const SPREADSHEET: Self = Self::new("M4 5h16v14H4zm0 5h16M4 14.5h16M10 5v14");
    pub const SETTINGS: Self = Self::new("M4 8h16M4 16h16M15 5v6M9 13v6");
}
