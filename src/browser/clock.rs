//! The date, the time and a source of seeds: all that makes one visit differ from another.

use crate::logic::Date;

const MINUTE_MS: u64 = 60_000;

/// The player's local date, and the minutes that are left of it. A clock set outside the calendar gives its first day.
pub fn today() -> (Date, usize) {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month(), now.get_date());
    // The browser knows of the days on which the clocks change.
    let midnight = js_sys::Date::new_with_year_month_day(year, month as i32, day as i32 + 1);
    let left = (midnight.get_time() - now.get_time()) as u64;
    let date = Date::new(year as i32, month as u8 + 1, day as u8);
    (
        date.unwrap_or(Date::FIRST),
        left.div_ceil(MINUTE_MS) as usize,
    )
}

/// Milliseconds until the next minute begins.
pub fn until_next_minute() -> u32 {
    (MINUTE_MS - since_1970() % MINUTE_MS) as u32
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
