use super::{Day, Month, Now, Streaks};
use crate::logic::Date;
use crate::store::saves::{File, Saves};
use crate::store::testing::{VERSION_1, noon};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// Saves with a win on each of these days. A `!` after one says that it was begun late.
fn won_on(days: &str) -> Saves {
    let result = |day: &str| {
        let (date, late) = (day.trim_end_matches('!'), day.ends_with('!'));
        format!(
            r#"{{"puzzle":"daily={date}","moves":9,"par":7,"stars":2,"helped":false,"late":{late}}}"#
        )
    };
    let results: Vec<_> = days.split_whitespace().map(result).collect();
    let results = results.join(",");
    let text = format!(
        r#"{{"version":2,"current":"","games":[],"picker":"","tab_tiles":false,"results":[{results}]}}"#
    );
    File::parse(&text).unwrap().saves
}

fn streaks(saves: &Saves, today: &str) -> [usize; 3] {
    let Streaks {
        current,
        best,
        days_won,
    } = Streaks::of(saves, noon(today));
    [current, best, days_won]
}

#[test]
fn daily_one_is_the_first_of_2026() {
    let numbers = ["2025-12-31", "2026-01-01", "2026-12-25", "2027-01-01"]
        .map(|day| date(day).daily_number());
    assert_eq!(numbers, [None, Some(1), Some(359), Some(366)]);
}

#[test]
fn a_streak_lasts_through_the_day_after_its_last_win() {
    let saves = won_on("2027-01-01 2026-12-30 2026-12-31 2026-12-20");
    assert_eq!(streaks(&saves, "2027-01-01"), [3, 3, 4]);
    assert_eq!(streaks(&saves, "2027-01-02"), [3, 3, 4]);
    assert_eq!(streaks(&saves, "2027-01-03"), [0, 3, 4]);
    // A traveller's clock can go back a day.
    assert_eq!(streaks(&saves, "2026-12-31"), [3, 3, 4]);
    assert_eq!(streaks(&won_on(""), "2027-01-01"), [0, 0, 0]);
}

#[test]
fn a_day_begun_late_is_won_but_mends_no_streak() {
    let saves = won_on("2026-12-21 2026-12-22 2026-12-23! 2026-12-24");
    assert_eq!(streaks(&saves, "2026-12-25"), [1, 2, 4]);
}

#[test]
fn every_daily_result_of_version_1_counts() {
    assert_eq!(
        streaks(&File::parse(VERSION_1).unwrap().saves, "2026-12-25"),
        [2, 2, 2]
    );
}

#[test]
fn a_month_shows_each_result_and_ends_at_the_first_daily_and_today() {
    let (saves, today) = (won_on("2026-12-23! 2026-12-24"), date("2026-12-25"));
    let december = Month::of(today, &saves, today);
    assert_eq!(december.title.to_string(), "December 2026");
    assert_eq!(
        (december.previous, december.next),
        (Some(date("2026-11-01")), None)
    );
    let described: Vec<_> = december.days[22..25]
        .iter()
        .map(|day| day.describe().to_string())
        .collect();
    assert_eq!(
        described,
        [
            "23 December 2026, Daily 357: 2 stars of 3, begun late",
            "24 December 2026, Daily 358: 2 stars of 3",
            "25 December 2026, Daily 359: not played",
        ]
    );
    assert_eq!(december.days.iter().filter(|day| day.is_future).count(), 6);

    let january = Month::of(date("2026-01-31"), &saves, today);
    assert_eq!(
        (january.previous, january.next),
        (None, Some(date("2026-02-01")))
    );
    assert_eq!(
        Month::of(today, &saves, date("2027-01-01")).next,
        Some(date("2027-01-01"))
    );
}

#[test]
fn the_week_ends_with_today() {
    let week = Day::last_week(&won_on("2026-12-31"), date("2027-01-02"));
    let won: Vec<_> = week.iter().map(|day| day.result.is_some()).collect();
    assert_eq!(won, [false, false, false, false, true, false, false]);
    assert!(week[6].is_today && week[0].date == date("2026-12-27"));
}

#[test]
fn the_time_to_the_next_puzzle_leaves_out_no_hours() {
    let left = |minutes_to_midnight| {
        Now {
            minutes_to_midnight,
            ..noon("2026-12-25")
        }
        .time_to_next()
        .to_string()
    };
    assert_eq!(
        [left(552), left(1)],
        ["Next puzzle in 9 h 12 min", "Next puzzle in 1 min"]
    );
}
