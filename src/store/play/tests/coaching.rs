//! Hints in words, the lessons on offer, reviews, and a daily's story.

use super::super::{Choice, Lesson, ReviewAction};
use super::{
    Arrival, Entry, Link, Memory, PAR_ONE, Phase, PlayAction, Tab, arrive, begin, follow_link,
    moves, noon, open, win_unhelped,
};
use crate::store::GameEvent;
use crate::store::game::Action;
use crate::store::journey::FIRST_ROW;

/// A chase leaves its bottom left light on, and the first two tiles win it.
const NEEDS_FIRST_ROW: &str = "board=001-110-000";

fn press_all(tab: &mut Tab, tiles: &[usize]) {
    tiles.iter().for_each(|&tile| _ = tab.press(tile));
}

fn review(tab: &mut Tab, action: ReviewAction) -> Vec<GameEvent> {
    tab.act(PlayAction::Review(action))
}

fn offers(tab: &Tab, label: &str) -> bool {
    tab.state
        .controls
        .iter()
        .any(|control| control.label.to_string() == label)
}

fn lesson(tab: &Tab) -> Option<Lesson> {
    tab.state.screen.advice()?.1
}

fn chase(tab: &mut Tab) {
    let size = tab.scene().panel.grid.size();
    while let Some(under) = tab
        .lit()
        .first()
        .map(|light| light.index() + size.columns())
        .filter(|&under| under < size.area())
    {
        tab.press(under);
    }
}

fn daily(memory: &Memory) -> Tab {
    let mut tab = arrive(None, Arrival::ByLink, memory, 1);
    tab.act(PlayAction::Show(Some("site".into())));
    tab
}

fn shared(tab: &mut Tab) -> String {
    tab.act(PlayAction::Share);
    tab.outside.texts.pop().unwrap()
}

#[test]
fn a_hint_says_its_press_its_reason_and_its_marks_which_the_next_move_clears() {
    let mut tab = open(NEEDS_FIRST_ROW);
    tab.act(PlayAction::Hint);
    assert_eq!(
        tab.said(),
        "Hint: press row 1, column 1. The two rows below need no more presses, \
         so only this one can mend the light below it. Underlined: row 2 column 1."
    );
    assert_eq!(tab.scene().clue.len(), 1);
    tab.press(0);
    assert!(tab.scene().clue.is_empty());
}

#[test]
fn a_chase_that_leaves_the_last_row_is_offered_the_lesson_which_is_not_help() {
    let mut tab = open(NEEDS_FIRST_ROW);
    assert!(lesson(&tab).is_none());
    chase(&mut tab);
    assert!(
        lesson(&tab) == Some(Lesson::FirstRow) && tab.said().ends_with("a chase cannot clear it.")
    );
    assert_eq!(tab.scene().progress.helped, Some(false));
    tab.press(0);
    assert!(lesson(&tab).is_none());
}

#[test]
fn the_table_of_the_chapter_wins_each_of_its_puzzles_and_makes_par_when_its_presses_come_first() {
    const TABLE: [&[usize]; 3] = [&[0, 1], &[0, 1, 2], &[1, 2]];
    for level in FIRST_ROW {
        let (link, arrival) = (Link::journey(Some(level)), Arrival::ByLink);
        let mut tab = begin(
            Entry { link, arrival },
            noon("2026-12-25"),
            &Memory::default(),
            0,
        );
        chase(&mut tab);
        assert!(
            tab.scene()
                .summary
                .to_string()
                .starts_with("Light 1 left? Press 1 and 2"),
            "{level}"
        );
        let columns = tab.scene().panel.grid.size().columns();
        let asked: Vec<_> = tab
            .lit()
            .iter()
            .filter_map(|light| TABLE.get(light.index() % columns).copied())
            .flatten()
            .collect();
        let first_row: Vec<_> = (0..3)
            .filter(|tile| asked.iter().filter(|&&other| other == tile).count() % 2 == 1)
            .collect();
        for _ in 0..2 {
            press_all(&mut tab, &first_row);
            chase(&mut tab);
            assert_eq!(tab.scene().phase, Phase::Solved, "{level}");
            let is_par = Some(moves(&tab)) == tab.scene().progress.par;
            assert_eq!(is_par, !offers(&tab, "Review"));
            tab.apply(Action::Restart);
        }
        assert_eq!(
            tab.state.screen.result_to_beat().unwrap().stars,
            3,
            "{level}"
        );
    }
}

#[test]
fn a_review_opens_at_the_first_detour_and_steps_with_no_event_for_the_host() {
    let mut tab = open(NEEDS_FIRST_ROW);
    press_all(&mut tab, &[0, 8, 4, 8, 4, 1]);
    assert_eq!(review(&mut tab, ReviewAction::Open), []);
    assert_eq!(
        tab.said(),
        "4 moves over par: 4 from presses that cancelled, and 0 from a longer solution."
    );
    assert_eq!(
        tab.state.screen.chart().unwrap().left,
        [2, 1, 2, 3, 2, 1, 0]
    );
    assert_eq!(
        tab.scene().summary.to_string(),
        "Move 2: row 3, column 3. Your first detour: presses left went from 1 to 2. Move 4 cancelled it."
    );
    assert_eq!(
        (tab.board(), review(&mut tab, ReviewAction::Previous)),
        ("111-010-000".into(), vec![])
    );
    assert_eq!(tab.board(), "001-110-000");
    review(&mut tab, ReviewAction::Close);
    assert_eq!(
        (tab.board(), moves(&tab), tab.scene().progress.helped),
        ("000-000-000".into(), 6, Some(false))
    );
}

#[test]
fn two_chases_are_priced_and_not_called_a_detour() {
    let mut tab = open(NEEDS_FIRST_ROW);
    chase(&mut tab);
    press_all(&mut tab, &[0, 1]);
    chase(&mut tab);
    review(&mut tab, ReviewAction::Open);
    assert!(
        tab.said()
            .ends_with("Begin with columns 1 and 2 of the first row, and one chase makes par.")
    );
    assert!(!tab.scene().summary.to_string().contains("detour"));
}

#[test]
fn a_retry_is_a_restart_with_help_and_the_recorded_result_stays() {
    let memory = Memory::default();
    let mut tab = follow_link(NEEDS_FIRST_ROW, &memory);
    press_all(&mut tab, &[0, 8, 8, 1]);
    review(&mut tab, ReviewAction::Open);
    assert!(matches!(
        review(&mut tab, ReviewAction::Retry)[..],
        [GameEvent::Restart(_), GameEvent::Change(_)]
    ));
    assert_eq!((moves(&tab), tab.scene().phase), (1, Phase::Playing));
    assert!(
        matches!(tab.press(1).last(), Some(GameEvent::Complete(run)) if run.helped == Some(true))
    );
    assert!(matches!(memory.wins()[..], [best] if best.moves == 4 && !best.helped));
}

#[test]
fn watching_par_is_no_event_and_helps_only_a_later_win_after_a_reload_too() {
    let memory = Memory::default();
    let mut tab = follow_link(NEEDS_FIRST_ROW, &memory);
    press_all(&mut tab, &[0, 8, 8, 1]);
    review(&mut tab, ReviewAction::Open);
    let mut boards = Vec::new();
    // The first timer is that of an earlier showing.
    for action in [
        ReviewAction::ToggleWatch,
        ReviewAction::Watch(0),
        ReviewAction::Watch(1),
        ReviewAction::Watch(1),
    ] {
        assert_eq!(review(&mut tab, action), []);
        boards.push(tab.board());
    }
    assert_eq!(
        boards,
        ["001-110-000", "001-110-000", "111-010-000", "000-000-000"]
    );
    for mut tab in [follow_link(NEEDS_FIRST_ROW, &memory), tab] {
        assert!(!tab.state.screen.result().unwrap().helped);
        review(&mut tab, ReviewAction::Close);
        assert!(offers(&tab, "Review"));
    }
    let mut later = follow_link(NEEDS_FIRST_ROW, &memory);
    later.apply(Action::Restart);
    press_all(&mut later, &[0, 1]);
    assert!(later.state.screen.result().unwrap().helped);
    assert!(matches!(memory.wins()[..], [best] if best.moves == 4 && !best.helped));
}

#[test]
fn a_win_at_par_has_no_review() {
    let mut tab = open(PAR_ONE);
    tab.press(4);
    review(&mut tab, ReviewAction::Open);
    assert!(!offers(&tab, "Review") && !tab.state.screen.is_reviewing());
}

#[test]
fn a_daily_shares_its_first_win_and_what_that_took_across_reloads_and_a_better_replay() {
    let memory = Memory::default();
    let mut tab = daily(&memory);
    tab.apply(Action::Restart);
    press_all(&mut tab, &[0, 1]);
    tab.act(PlayAction::Undo);
    tab.apply(Action::Restart);
    let mut tab = daily(&memory);
    press_all(&mut tab, &[3, 3]);
    win_unhelped(&mut tab);
    let first = shared(&mut tab);
    assert!(
        first.contains("★★☆\n9 moves, par 7") && first.contains("🎯 2 tries · ↩️ 1 · 💡 0"),
        "{first}"
    );
    tab.apply(Action::Restart);
    win_unhelped(&mut tab);
    assert_eq!(
        (shared(&mut tab), memory.wins()[0].stars),
        (first.clone(), 3)
    );

    // Another device wins the same day later, with two hints of which one is asked for twice.
    let other = Memory::default();
    let mut later = daily(&other);
    for action in [
        PlayAction::Hint,
        PlayAction::Hint,
        PlayAction::ToggleSolution,
    ] {
        later.act(action);
    }
    win_unhelped(&mut later);
    assert!(shared(&mut later).contains("🎯 1 try · ↩️ 0 · 💡 2"));
    other.import(&memory.export());
    assert_eq!(shared(&mut daily(&other)), first);
}

#[test]
fn an_older_result_lacks_the_counts_and_stays_the_first_win() {
    let memory = Memory::holding(
        r#"{"version":2,"current":"","games":[],"picker":"","tab_tiles":false,"results":[{"puzzle":"daily=2026-12-25","moves":9,"par":7,"stars":2,"helped":false}]}"#,
    );
    let mut tab = daily(&memory);
    let first = shared(&mut tab);
    tab.apply(Action::Restart);
    win_unhelped(&mut tab);
    assert!(first.contains("9 moves") && !first.contains('🎯'));
    assert_eq!((shared(&mut tab), memory.wins()[0].moves), (first, 7));
}

#[test]
fn a_new_rule_is_offered_a_practice_of_one_press_that_the_host_does_not_hear_of() {
    let memory = Memory::default();
    let on = |date, memory| {
        begin(
            Entry {
                link: Link::Daily(None),
                arrival: Arrival::InEmbed,
            },
            noon(date),
            memory,
            1,
        )
    };
    // Plain cross has been won, but Thursday's edges join.
    follow_link(PAR_ONE, &memory).press(4);
    assert!(lesson(&on("2026-12-21", &memory)).is_none());
    let mut tab = on("2026-12-24", &memory);
    let board = tab.board();
    assert!(lesson(&tab) == Some(Lesson::Practice));
    assert_eq!(tab.act(PlayAction::Choose(Choice::Practice)), []);
    assert_eq!(
        (tab.board(), tab.scene().progress.par),
        ("00000-10000-11001-10000-00000".into(), Some(1))
    );
    assert_eq!(tab.press(10), []);
    let onward = tab
        .state
        .controls
        .iter()
        .find(|control| control.label.to_string() == "On to the daily");
    tab.apply(onward.unwrap().action.clone());
    assert!(tab.board() == board && lesson(&tab).is_none());
}
