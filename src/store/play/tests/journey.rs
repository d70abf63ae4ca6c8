//! The journey: its order, its saves and its occasions.

use super::super::Choice;
use super::{
    Arrival, Entry, Link, Memory, PAR_ONE, PlayAction, Tab, begin, follow_link, moves, noon,
    win_unhelped,
};
use crate::store::journey::JourneyMap;
use crate::store::progress_page::{ProgressAction, ProgressPage};
use crate::store::testing::Driver;

fn arrive(level: Option<usize>, arrival: Arrival, memory: &Memory) -> Tab {
    let link = Link::journey(level);
    begin(Entry { link, arrival }, noon("2026-12-25"), memory, 0)
}

fn open(level: usize, memory: &Memory) -> Tab {
    arrive(Some(level), Arrival::ByLink, memory)
}

fn next(memory: &Memory) -> usize {
    JourneyMap::new(memory.read()).next()
}

fn level(tab: &Tab) -> usize {
    tab.state.screen.place_in_journey().unwrap().1
}

#[test]
fn the_whole_journey_is_won_in_order_and_each_chapter_opens_with_a_lesson_and_ends_in_an_occasion()
{
    let memory = Memory::default();
    let mut tab = open(1, &memory);
    let mut tips = Vec::new();
    for number in (1..=20).chain(101..=110).chain(21..=100) {
        assert_eq!((level(&tab), next(&memory)), (number, number));
        let summary = tab.scene().summary.to_string();
        assert!(summary.len() > 20, "{summary}");
        tips.extend((!summary.contains("three stars")).then_some(number));
        win_unhelped(&mut tab);
        let ending = match number {
            100 => "Journey complete!".into(),
            _ if number % 10 == 0 => format!("Chapter {} complete!", number / 10),
            41..50 => format!(
                "3 stars of 3. {}.",
                tab.state.screen.picture_name().unwrap()
            ),
            _ => "3 stars of 3.".into(),
        };
        assert!(tab.said().ends_with(&ending), "{}", tab.said());
        assert_eq!(tab.state.screen.milestone().is_some(), number % 10 == 0);
        tab.act(PlayAction::Choose(Choice::NextLevel));
    }
    assert_eq!(level(&tab), 100);
    for first in (1..=101).step_by(10) {
        assert!(
            tips.contains(&first) && tips.iter().any(|tip| (first + 1..first + 10).contains(tip)),
            "{first}"
        );
    }
}

#[test]
fn whichever_puzzle_is_won_last_completes_its_chapter() {
    let memory = Memory::default();
    for number in (1..=10).rev() {
        win_unhelped(&mut open(number, &memory));
    }
    let completes = |number| open(number, &memory).state.screen.milestone().is_some();
    assert_eq!(
        (completes(1), completes(10), next(&memory)),
        (true, false, 11)
    );
}

#[test]
fn a_journey_game_is_resumed_and_displaces_no_game_of_free_play() {
    let memory = Memory::default();
    follow_link(PAR_ONE, &memory);
    open(37, &memory).press(0);
    assert_eq!((next(&memory), moves(&open(37, &memory))), (37, 1));
    assert_eq!(follow_link("", &memory).board(), "010-111-010");
}

#[test]
fn an_embed_goes_on_where_it_was_until_its_host_names_another_puzzle() {
    let memory = Memory::default();
    let embed = |number| arrive(number, Arrival::InEmbed, &memory);
    assert_eq!((level(&embed(Some(37))), level(&embed(Some(37)))), (37, 37));
    win_unhelped(&mut embed(Some(37)));
    assert_eq!(
        [Some(37), None, Some(12)].map(|number| level(&embed(number))),
        [38, 38, 12]
    );
}

#[test]
fn the_journey_is_exported_and_imported_with_the_rest() {
    let (old, new) = (Memory::default(), Memory::default());
    win_unhelped(&mut open(1, &old));
    open(5, &old).press(0);
    let levels = ProgressPage::new(None, new.read(), noon("2026-12-25"));
    let mut list = Driver::new(levels, &new);
    list.act(ProgressAction::Import(Some(
        old.export().replace("journey=1\"", "journey=111\""),
    )));
    assert!(new.wins().is_empty());
    list.act(ProgressAction::Import(Some(old.export())));
    assert_eq!(
        list.state.unfinished.games[0].puzzle.fragment(),
        "#/journey?level=5"
    );
    assert_eq!(
        (new.wins().len(), next(&new), moves(&open(5, &new))),
        (1, 5, 1)
    );
}

#[test]
fn continue_leads_on_from_the_puzzle_won_last_whatever_is_opened_since() {
    let memory = Memory::default();
    open(53, &memory).press(0);
    win_unhelped(&mut open(23, &memory));
    super::arrive(None, Arrival::ByLink, &memory, 1).press(0);
    assert_eq!(next(&memory), 24);
}
