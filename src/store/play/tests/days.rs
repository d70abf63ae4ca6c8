//! The daily puzzle: its dates, midnight, and what counts towards the streak.

use super::{
    Arrival, Entry, Link, Memory, PlayAction, Tab, begin, follow_hints, moves, noon, win_unhelped,
};
use crate::logic::Phase;
use crate::store::daily::{Now, Streaks};
use crate::store::game::Action;
use crate::store::play::Choice;
use crate::store::{GameEvent, History};

const THURSDAY: &str = "2026-12-24";
const FRIDAY: &str = "2026-12-25";

fn visit(date: Option<&str>, today: &str, arrival: Arrival, memory: &Memory) -> Tab {
    let link = Link::Daily(date.map(|date| date.parse().unwrap()));
    begin(Entry { link, arrival }, noon(today), memory, 1)
}

fn open_on(today: &str, memory: &Memory) -> Tab {
    visit(None, today, Arrival::ByLink, memory)
}

fn title(tab: &Tab) -> String {
    tab.state.screen.puzzle.title().to_string()
}

fn offer(tab: &Tab) -> Option<String> {
    Some(tab.state.screen.offer()?.label.to_string())
}

fn streak(memory: &Memory, today: &str) -> usize {
    Streaks::of(&memory.read().saves, noon(today)).current
}

#[test]
fn a_date_opens_that_days_puzzle_under_its_own_address() {
    let memory = Memory::default();
    let past = visit(Some(THURSDAY), FRIDAY, Arrival::ByLink, &memory);
    assert_eq!(past.board(), open_on(THURSDAY, &memory).board());
    assert_eq!(title(&past), "Daily 358");
    assert_eq!(past.outside.addresses[0].0, "#/daily?date=2026-12-24");
    assert_eq!(offer(&past).unwrap(), "Today’s puzzle");
    assert_eq!(open_on(FRIDAY, &memory).outside.addresses[0].0, "#/daily");
}

#[test]
fn a_future_date_is_refused_until_it_comes() {
    let mut tab = visit(
        Some(FRIDAY),
        "2026-12-23",
        Arrival::ByLink,
        &Memory::default(),
    );
    let cause = tab
        .state
        .screen
        .failure
        .clone()
        .unwrap()
        .message
        .to_string();
    assert!(cause.starts_with("The puzzle for 25 December 2026 is not out yet."));
    assert!(!tab.scene().has_board());
    tab.act(PlayAction::Tick(noon(THURSDAY)));
    assert!(tab.scene().has_board() && tab.state.screen.failure.is_none());
}

#[test]
fn a_date_before_the_first_is_refused_but_a_slow_clock_still_has_a_puzzle() {
    let memory = Memory::default();
    let early = visit(Some("2025-12-31"), FRIDAY, Arrival::ByLink, &memory);
    assert!(
        early
            .state
            .screen
            .failure
            .clone()
            .unwrap()
            .message
            .to_string()
            .contains("1 January 2026")
    );
    let slow = open_on("2019-06-01", &memory);
    assert!(slow.scene().has_board() && title(&slow) == "Daily puzzle");
}

#[test]
fn a_game_under_way_at_midnight_stays_and_still_counts() {
    let memory = Memory::default();
    let mut tab = open_on(THURSDAY, &memory);
    tab.press(0);
    assert_eq!(tab.act(PlayAction::Tick(noon(FRIDAY))), []);
    assert_eq!((title(&tab), moves(&tab)), ("Daily 358".into(), 1));
    assert!(tab.said().starts_with("Today’s puzzle is ready.") && offer(&tab).is_some());
    assert_eq!(
        tab.outside.addresses.last(),
        Some(&("#/daily?date=2026-12-24".into(), History::Replace))
    );
    tab.apply(Action::Restart);
    win_unhelped(&mut tab);
    assert_eq!(streak(&memory, FRIDAY), 1);
    tab.act(PlayAction::Tick(noon(FRIDAY)));
    assert_eq!(
        tab.scene().phase,
        Phase::Solved,
        "the result stays on screen"
    );
}

#[test]
fn a_hint_alone_keeps_a_game_on_screen_at_midnight() {
    let mut tab = open_on(THURSDAY, &Memory::default());
    tab.act(PlayAction::Hint);
    tab.act(PlayAction::Tick(noon(FRIDAY)));
    assert_eq!(title(&tab), "Daily 358");
}

#[test]
fn free_play_opens_no_daily_that_an_edited_file_names() {
    let daily = format!("daily={THURSDAY}");
    let memory = Memory::default();
    open_on(THURSDAY, &memory).press(0);
    let edited = Memory::holding(
        &memory
            .export()
            .replace(r#""value":"""#, &format!(r#""value":"{daily}""#)),
    );
    let saves = edited.read().saves;
    assert!(saves.is_current(&daily) && saves.picker() == daily);
    let tab = super::follow_link("", &edited);
    assert!(tab.scene().has_board() && tab.state.screen.puzzle.date().is_none());
}

#[test]
fn an_untouched_or_won_puzzle_gives_way_at_midnight() {
    for (arrival, is_won) in [
        (Arrival::ByLink, false),
        (Arrival::ByLink, true),
        (Arrival::InEmbed, true),
    ] {
        let mut tab = visit(None, THURSDAY, arrival, &Memory::default());
        if is_won {
            win_unhelped(&mut tab);
        }
        tab.act(PlayAction::Tick(noon(FRIDAY)));
        assert_eq!(
            (title(&tab), tab.scene().phase),
            ("Daily 359".into(), Phase::Playing)
        );
        assert_eq!(
            tab.outside.addresses.last(),
            Some(&("#/daily".into(), History::Push))
        );
    }
}

#[test]
fn a_day_that_the_player_or_the_host_chose_stays_at_midnight() {
    for (date, arrival) in [
        ("2026-12-01", Arrival::ByLink),
        (THURSDAY, Arrival::InEmbed),
    ] {
        let mut tab = visit(Some(date), THURSDAY, arrival, &Memory::default());
        let before = title(&tab);
        tab.act(PlayAction::Tick(noon(FRIDAY)));
        assert_eq!(title(&tab), before);
        assert_eq!(
            tab.state.screen.calendar().is_some(),
            arrival == Arrival::ByLink
        );
    }
}

#[test]
fn yesterdays_game_is_offered_the_next_day_until_it_is_won() {
    let memory = Memory::default();
    open_on(THURSDAY, &memory).press(0);
    let mut tab = visit(None, FRIDAY, Arrival::InEmbed, &memory);
    assert_eq!(offer(&tab).unwrap(), "Finish yesterday’s");
    tab.act(PlayAction::Choose(Choice::Day(noon(THURSDAY).today)));
    assert_eq!(moves(&tab), 1);
    win_unhelped(&mut tab);
    assert_eq!(
        (streak(&memory, FRIDAY), offer(&open_on(FRIDAY, &memory))),
        (1, None)
    );
}

#[test]
fn a_day_that_was_only_looked_at_is_begun_late() {
    let memory = Memory::default();
    open_on(THURSDAY, &memory);
    let mut tab = visit(Some(THURSDAY), FRIDAY, Arrival::ByLink, &memory);
    win_unhelped(&mut tab);
    let record = tab.state.screen.daily_record().unwrap();
    assert!(record.is_late && record.next.is_none());
    assert_eq!(
        record.streaks.map(|all| (all.current, all.days_won)),
        Some((0, 1))
    );
}

#[test]
fn a_better_win_on_a_later_day_or_another_device_keeps_the_streak() {
    let (memory, other) = (Memory::default(), Memory::default());
    follow_hints(&mut open_on(THURSDAY, &memory));
    win_unhelped(&mut visit(Some(THURSDAY), FRIDAY, Arrival::ByLink, &other));
    let exports = [&other, &memory].map(|from| from.export());
    for (to, export) in [&memory, &other].into_iter().zip(exports) {
        to.import(&export);
        assert_eq!(streak(to, FRIDAY), 1);
        assert!(!to.wins()[0].helped);
    }
}

#[test]
fn an_unfinished_daily_of_version_1_was_begun_on_time() {
    let memory = Memory::holding(
        r#"{"version":1,"current":"","games":[{"puzzle":"daily=2026-12-24","moves":[3],"undone":[],"helped":false,"won":false}],"results":[],"picker":"","tab_tiles":false}"#,
    );
    win_unhelped(&mut visit(Some(THURSDAY), FRIDAY, Arrival::ByLink, &memory));
    assert_eq!(streak(&memory, FRIDAY), 1);
}

#[test]
fn a_won_day_is_still_won_and_shares_the_same_text_on_any_later_visit() {
    let memory = Memory::default();
    let share = |tab: &mut Tab| {
        tab.act(PlayAction::Show(Some("https://example.org/".into())));
        tab.act(PlayAction::Share);
        tab.outside.texts.pop().unwrap()
    };
    let mut tab = open_on(FRIDAY, &memory);
    for _ in 0..2 {
        tab.press(0);
    }
    win_unhelped(&mut tab);
    let text = "Lights Out Daily 359 ★★☆\n9 moves, par 7\n🟨🟨🟨🟨🟨🟨🟨\n⬛⬛\n🎯 1 try · ↩️ 0 · 💡 0\nhttps://example.org/#/daily?date=2026-12-25";
    assert_eq!(share(&mut tab), text);

    let mut later = open_on("2026-12-27", &memory);
    for _ in 0..2 {
        let events = later.act(PlayAction::Choose(Choice::Day(noon(FRIDAY).today)));
        assert!(
            !events
                .iter()
                .any(|event| matches!(event, GameEvent::Complete(_)))
        );
        assert_eq!((later.scene().phase, moves(&later)), (Phase::Solved, 9));
        assert_eq!(share(&mut later), text);
    }
    later.apply(Action::Restart);
    assert_eq!((later.scene().phase, moves(&later)), (Phase::Playing, 0));
}

#[test]
fn the_rule_is_demonstrated_until_the_player_has_won_under_it() {
    let memory = Memory::default();
    let mut tab = open_on(FRIDAY, &memory);
    assert!(tab.state.screen.demonstrates);
    win_unhelped(&mut tab);
    let demonstrates = |today| open_on(today, &memory).state.screen.demonstrates;
    // Saturday's rule is Kishi, and Tuesday's is Friday's again.
    assert!(demonstrates("2026-12-26") && !demonstrates("2026-12-29"));
}

#[test]
fn turning_the_calendar_speaks_the_month() {
    let mut tab = open_on(FRIDAY, &Memory::default());
    tab.act(PlayAction::ShowMonth("2026-11-01".parse().unwrap()));
    assert_eq!(tab.said(), "November 2026");
}

/// A player's own date, while these are the first and last dates on Earth.
fn abroad(today: &str, [earliest, latest]: [&str; 2]) -> Now {
    Now {
        earliest: noon(earliest).today,
        latest: noon(latest).today,
        ..noon(today)
    }
}

fn visit_at(date: Option<&str>, now: Now, memory: &Memory) -> Tab {
    let link = Link::Daily(date.map(|date| date.parse().unwrap()));
    begin(
        Entry {
            link,
            arrival: Arrival::ByLink,
        },
        now,
        memory,
        1,
    )
}

#[test]
fn a_link_from_auckland_opens_and_counts_in_los_angeles_where_the_calendar_ends_a_day_sooner() {
    let (memory, los_angeles) = (Memory::default(), abroad(THURSDAY, [THURSDAY, FRIDAY]));
    assert_eq!(title(&visit_at(None, los_angeles, &memory)), "Daily 358");
    let mut tab = visit_at(Some(FRIDAY), los_angeles, &memory);
    win_unhelped(&mut tab);
    assert_eq!(title(&tab), "Daily 359");
    let record = tab.state.screen.daily_record().unwrap();
    assert!(record.streaks.unwrap().current == 1 && !record.is_late);
    let days = tab.state.screen.calendar().unwrap().days;
    assert!(!days[23].is_future && days[24].is_future);
}

#[test]
fn a_day_skipped_by_flying_west_is_offered_and_keeps_the_streak() {
    let (memory, auckland) = (Memory::default(), abroad(FRIDAY, [THURSDAY, FRIDAY]));
    win_unhelped(&mut open_on("2026-12-23", &memory));
    let mut tab = visit_at(None, auckland, &memory);
    win_unhelped(&mut tab);
    assert_eq!(offer(&tab).unwrap(), "Play yesterday’s");
    win_unhelped(&mut visit_at(Some(THURSDAY), auckland, &memory));
    assert_eq!(streak(&memory, FRIDAY), 3);
}

#[test]
fn a_backup_from_before_the_win_leaves_the_day_won() {
    let memory = Memory::default();
    let mut tab = open_on(FRIDAY, &memory);
    tab.press(0);
    let backup = memory.export();
    win_unhelped(&mut tab);
    memory.import(&backup);
    assert_eq!(open_on(FRIDAY, &memory).scene().phase, Phase::Solved);
}

#[test]
fn a_won_day_that_was_restarted_still_shows_and_shares_its_win() {
    for moves_since in [0, 1] {
        let memory = Memory::default();
        let mut tab = open_on(FRIDAY, &memory);
        win_unhelped(&mut tab);
        tab.apply(Action::Restart);
        (0..moves_since).for_each(|tile| _ = tab.press(tile));
        let mut later = open_on(FRIDAY, &memory);
        assert!(
            later
                .scene()
                .summary
                .to_string()
                .contains("7 moves, par 7: 3 stars")
        );
        later.act(PlayAction::Show(Some("https://example.org/".into())));
        later.act(PlayAction::Share);
        assert!(later.outside.texts[0].starts_with("Lights Out Daily 359 ★★★\n7 moves"));
    }
}

#[test]
fn no_streak_is_claimed_until_the_win_is_stored() {
    let memory = Memory::default();
    let mut tab = open_on(FRIDAY, &memory);
    memory.set_full(true);
    win_unhelped(&mut tab);
    let record = tab.state.screen.daily_record().unwrap();
    assert!(record.streaks.is_none() && tab.state.screen.warning.is_some());
}

#[test]
fn a_streak_of_a_week_is_worth_an_export() {
    let memory = Memory::default();
    for day in 1..=7 {
        let mut tab = open_on(&format!("2026-12-0{day}"), &memory);
        win_unhelped(&mut tab);
        assert_eq!(
            tab.state.screen.daily_record().unwrap().has_much_to_lose(),
            day == 7
        );
        tab.act(PlayAction::Export);
        assert_eq!(tab.outside.texts, [memory.export()]);
    }
}
