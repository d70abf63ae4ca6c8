//! The date, the time and a source of seeds: all that makes one visit differ from another.

use crate::logic::Date;

/// The player's local date. A clock set outside the calendar gives its first day.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(
        now.get_full_year() as i32,
        now.get_month() as u8 + 1,
        now.get_date() as u8,
    )
    .unwrap_or(Date::FIRST)
}

/// Milliseconds since the page loaded.
pub fn now() -> f64 {
    web_sys::window()
        .and_then(|window| window.performance())
        .map_or(0.0, |clock| clock.now())
}

/// Milliseconds since 1970.
pub fn since_1970() -> u64 {
    js_sys::Date::now() as u64
}

pub fn seed() -> u64 {
    js_sys::Math::random().to_bits()
}
