//! The daily puzzle: its dates, midnight, and what counts towards the streak.

use super::{
    Arrival, Entry, Link, Memory, Play, PlayAction, Tab, begin, follow_hints, moves, noon,
    win_unhelped,
};
use crate::logic::Phase;
use crate::store::daily::Streaks;
use crate::store::game::Action;
use crate::store::play::Choice;
use crate::store::saves::{Saves, SavesRequest};
use crate::store::{GameEvent, History};

const THURSDAY: &str = "2026-12-24";
const FRIDAY: &str = "2026-12-25";

fn visit(date: Option<&str>, today: &str, arrival: Arrival, memory: &Memory) -> Tab {
    let link = Link::Daily(date.map(|date| date.parse().unwrap()));
    begin(Entry { link, arrival }, today, memory, 1)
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
    Streaks::of(&memory.read().saves, noon(today).today).current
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
    let mut tab = visit(Some(FRIDAY), THURSDAY, Arrival::ByLink, &Memory::default());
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
    tab.act(PlayAction::Tick(noon(FRIDAY)));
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
    let mut saves = memory.read();
    let edited = saves
        .saves
        .to_text()
        .replace(r#""current":"""#, &format!(r#""current":"{daily}""#));
    let edited = edited.replace(r#""picker":"""#, &format!(r#""picker":"{daily}""#));
    saves.saves = Saves::parse(&edited).unwrap().into();
    assert!(saves.saves.is_current(&daily) && saves.saves.picker == daily);
    let entry = Entry {
        link: Link::Play(super::PuzzleLink::parse("").unwrap()),
        arrival: Arrival::ByLink,
    };
    let mut tab = super::Driver::new(
        super::Game::new(Play::new(entry, noon(FRIDAY), saves.saves, 1)),
        &memory,
    );
    tab.act(PlayAction::Show(None));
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
    assert_eq!((record.streaks.current, record.streaks.days_won), (0, 1));
}

#[test]
fn a_better_win_on_a_later_day_or_another_device_keeps_the_streak() {
    let (memory, other) = (Memory::default(), Memory::default());
    follow_hints(&mut open_on(THURSDAY, &memory));
    win_unhelped(&mut visit(Some(THURSDAY), FRIDAY, Arrival::ByLink, &other));
    let exports = [&other, &memory].map(|from| Saves::clone(&from.read().saves));
    for (to, export) in [&memory, &other].into_iter().zip(exports) {
        to.slots()
            .carry_out(SavesRequest::Import(export), &Default::default(), 0);
        assert_eq!(streak(to, FRIDAY), 1);
        assert!(!to.read().saves.results()[0].helped);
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
    let text = "Lights Out Daily 359 ★★☆\n9 moves, par 7\n🟨🟨🟨🟨🟨🟨🟨\n⬛⬛\nhttps://example.org/#/daily?date=2026-12-25";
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
