//! The date, the time and a source of seeds: all that makes one visit differ from another.

use crate::logic::Date;
use crate::store::daily::Now;

const MINUTE_MS: u64 = 60_000;
const HOUR_MS: f64 = 3_600_000.0;
/// The time zones run from this many hours behind UTC to that many ahead.
const ZONES: [f64; 2] = [-12.0, 14.0];

/// The date here and elsewhere. A clock that is set outside the calendar gives its first day.
pub fn today() -> Now {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month(), now.get_date());
    // The browser knows of the days on which the clocks change.
    let midnight = js_sys::Date::new_with_year_month_day(year, month as i32, day as i32 + 1);
    let [earliest, latest] = ZONES.map(|hours| {
        let there = js_sys::Date::new(&(now.get_time() + hours * HOUR_MS).into());
        date(
            there.get_utc_full_year(),
            there.get_utc_month(),
            there.get_utc_date(),
        )
    });
    Now {
        today: date(year, month, day),
        minutes_to_midnight: ((midnight.get_time() - now.get_time()) as u64).div_ceil(MINUTE_MS)
            as usize,
        earliest,
        latest,
    }
}

/// The local date at this many milliseconds since 1970.
pub fn date_at(time: u64) -> Date {
    let then = js_sys::Date::new(&(time as f64).into());
    date(then.get_full_year(), then.get_month(), then.get_date())
}

/// The browser counts months from 0.
fn date(year: u32, month: u32, day: u32) -> Date {
    Date::new(year as i32, month as u8 + 1, day as u8).unwrap_or(Date::FIRST)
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
