//! What is opened, resumed and saved, and what that does to the history.

use super::{
    Arrival, Memory, PAR_ONE, PlayAction, Tab, arrive, follow_hints, follow_link, moves, open,
};
use crate::logic::{Difficulty, Hardness, Phase, Rule};
use crate::store::GameEvent;
use crate::store::History::{Push, Replace};
use crate::store::game::Action;
use crate::store::links::SetupChange;
use crate::store::play::Choice;
use crate::store::testing::VERSION_1;

fn title(tab: &Tab) -> String {
    tab.state.screen.puzzle.title().to_string()
}

#[test]
fn a_puzzle_that_cannot_be_played_says_why_and_offers_a_way_on() {
    for (query, cause, way_on) in [
        (
            "board=10000-00000-00000-00000-00000",
            "unsolvable",
            "#/solve?",
        ),
        (
            "board=00-00",
            "already solved",
            "#/play?rule=cross&size=2x2",
        ),
        ("size=4x4&par=8", "7", "#/play?rule=cross&size=4x4"),
    ] {
        let failure = open(query).state.screen.failure.unwrap();
        assert!(
            failure.message.to_string().contains(cause),
            "{}",
            failure.message
        );
        assert!(failure.way_on.1.starts_with(way_on));
    }
}

#[test]
fn a_refused_pick_leaves_the_game_on_screen_until_play_goes_on() {
    let mut tab = open(PAR_ONE);
    let heard = tab.act(PlayAction::Choose(Choice::Hardness(Hardness::Par(99))));
    assert!(matches!(heard[..], [GameEvent::Error { .. }]));
    assert!(tab.board() == "010-111-010" && tab.state.screen.failure.is_some());
    tab.press(0);
    assert!(tab.state.screen.failure.is_none());
}

#[test]
fn a_saved_game_comes_back_with_its_history_and_its_help() {
    let memory = Memory::default();
    let mut first = follow_link("rule=kishi&level=20", &memory);
    for tile in [3, 9, 12] {
        first.press(tile);
    }
    first.act(PlayAction::Undo);
    first.act(PlayAction::Hint);
    let mut second = follow_link("", &memory);
    assert_eq!((second.board(), moves(&second)), (first.board(), 2));
    second.act(PlayAction::Redo);
    assert_eq!(moves(&second), 3);
    assert!(second.state.screen.run.unwrap().was_helped());
}

#[test]
fn the_version_1_fixture_resumes_its_game_and_its_difficulty() {
    let tab = follow_link("", &Memory::holding(VERSION_1));
    assert_eq!(tab.board(), "1111-1111-0101-0101");
    assert_eq!(
        tab.state.screen.hardness(),
        Hardness::Difficulty(Difficulty::Hard)
    );
}

#[test]
fn a_link_leaves_the_current_game_alone_and_a_level_from_the_list_replaces_it() {
    for (arrival, resumed) in [
        (Arrival::ByLink, "Level 9: Cross 5×5"),
        (Arrival::ByChoice, "Level 20: Cross 5×5"),
    ] {
        let memory = Memory::default();
        follow_link("level=9", &memory).press(0);
        arrive(Some("level=20"), arrival, &memory, 1).press(0);
        arrive(None, arrival, &memory, 1).press(0);
        assert_eq!(title(&follow_link("", &memory)), resumed);
    }
}

#[test]
fn a_win_outlasts_a_reload_and_then_leads_to_the_next_level() {
    let memory = Memory::default();
    follow_hints(&mut follow_link("level=1", &memory));
    let reloaded = arrive(Some("level=1"), Arrival::PageLoad, &memory, 1);
    assert_eq!(reloaded.scene().phase, Phase::Solved);
    assert_eq!(title(&follow_link("", &memory)), "Level 2: Cross 5×5");
    assert_eq!(follow_link("level=1", &memory).scene().phase, Phase::Solved);
}

#[test]
fn a_won_puzzle_that_was_restarted_stays_restarted() {
    let memory = Memory::default();
    let mut tab = follow_link("level=1", &memory);
    follow_hints(&mut tab);
    tab.apply(Action::Restart);
    let revisited = follow_link("level=1", &memory);
    assert_eq!(revisited.scene().phase, Phase::Playing);
    assert!(revisited.state.screen.result_to_beat().is_some());
}

#[test]
fn an_embed_resumes_only_under_the_attributes_that_it_was_played_with() {
    let memory = Memory::default();
    let embed = |query| arrive(Some(query), Arrival::InEmbed, &memory, 1);
    let mut tab = embed("level=1");
    follow_hints(&mut tab);
    tab.act(PlayAction::Choose(Choice::NextLevel));
    assert_eq!(title(&embed("level=1")), "Level 2: Cross 5×5");
    assert_eq!(title(&embed("level=7")), "Level 7: Cross 5×5");
}

#[test]
fn the_next_level_resumes_what_another_tab_has_played_of_it() {
    let memory = Memory::default();
    let mut tab = follow_link("level=8", &memory);
    follow_hints(&mut tab);
    follow_link("level=9", &memory).press(0);
    tab.act(PlayAction::Choose(Choice::NextLevel));
    assert_eq!(moves(&tab), 1);
}

#[test]
fn a_run_of_picks_is_one_history_entry_and_every_other_choice_has_its_own() {
    let mut tab = open(PAR_ONE);
    let pick = |rule| PlayAction::Choose(Choice::Setup(SetupChange::Rule(rule)));
    tab.act(pick(Rule::Kishi));
    tab.act(pick(Rule::Tacoyaki));
    tab.press(0);
    tab.act(pick(Rule::Cross));
    tab.act(PlayAction::Choose(Choice::NewPuzzle));
    tab.act(pick(Rule::Kishi));
    let history: Vec<_> = tab
        .outside
        .addresses
        .iter()
        .map(|(_, history)| *history)
        .collect();
    assert_eq!(history, [Replace, Push, Replace, Push, Push, Push]);
    assert_eq!(
        tab.outside.addresses[5].0,
        format!("#/play?rule=kishi&board={}", tab.board())
    );
}

#[test]
fn a_par_lasts_for_new_puzzles_of_its_game_and_no_other() {
    let mut tab = open("par=9");
    tab.act(PlayAction::Choose(Choice::NewPuzzle));
    assert_eq!(tab.state.screen.hardness(), Hardness::Par(9));
    tab.act(PlayAction::Choose(Choice::Setup(SetupChange::Wrap(true))));
    assert_eq!(
        tab.state.screen.hardness(),
        Hardness::Difficulty(Difficulty::Medium)
    );
}

#[test]
fn an_import_keeps_whichever_copy_of_a_game_is_newer() {
    let (here, there) = (Memory::default(), Memory::default());
    let mut tab = follow_link("level=20", &here);
    (0..9).for_each(|tile| _ = tab.press(tile));
    let older = here.export();
    tab.apply(Action::Restart);
    (0..7).for_each(|tile| _ = tab.press(tile));

    here.import(&older);
    assert_eq!(moves(&follow_link("", &here)), 7);
    there.import(&older);
    there.import(&here.export());
    assert_eq!(moves(&follow_link("", &there)), 7);
}

#[test]
fn an_import_leads_on_from_its_won_level_unless_there_is_newer_play() {
    let old_browser = Memory::default();
    follow_hints(&mut follow_link("level=3", &old_browser));
    let file = old_browser.export();
    for has_looked_at_play in [false, true] {
        let memory = Memory::default();
        if has_looked_at_play {
            follow_link("", &memory);
        }
        memory.import(&file);
        assert_eq!(title(&follow_link("", &memory)), "Level 4: Cross 5×5");
    }
    follow_link("level=30", &old_browser).press(0);
    follow_link("", &old_browser).act(PlayAction::Choose(Choice::NewPuzzle));
    old_browser.import(&file);
    assert_eq!(title(&follow_link("", &old_browser)), "Cross 5×5");
}

#[test]
fn play_resumes_the_last_of_the_players_own_games_to_be_played() {
    let memory = Memory::default();
    let mut tab = follow_link("level=12", &memory);
    tab.act(PlayAction::Choose(Choice::Setup(SetupChange::Rule(
        Rule::Kishi,
    ))));
    tab.press(0);
    let mut back = arrive(Some("level=12"), Arrival::ByHistory, &memory, 1);
    assert_eq!(title(&follow_link("", &memory)), "Kishi 4×4");
    back.press(0);
    assert_eq!(title(&follow_link("", &memory)), "Level 12: Cross 5×5");
    tab.press(1);
    assert_eq!(title(&follow_link("", &memory)), "Kishi 4×4");
}

#[test]
fn an_embed_of_levels_goes_on_from_the_last_one_won_after_a_new_puzzle() {
    let memory = Memory::default();
    let embed = || arrive(Some("level=1"), Arrival::InEmbed, &memory, 1);
    let mut tab = embed();
    for choice in [Choice::NextLevel, Choice::NextLevel, Choice::NewPuzzle] {
        follow_hints(&mut tab);
        tab.act(PlayAction::Choose(choice));
    }
    follow_hints(&mut tab);
    assert_eq!(title(&embed()), "Level 4: Cross 5×5");
}

#[test]
fn a_look_at_a_won_level_leaves_play_at_the_level_that_was_open() {
    for moves_made in [0, 1] {
        let memory = Memory::default();
        follow_hints(&mut follow_link("level=1", &memory));
        let mut fourth = arrive(Some("level=4"), Arrival::ByChoice, &memory, 1);
        (0..moves_made).for_each(|tile| _ = fourth.press(tile));
        arrive(Some("level=1"), Arrival::ByChoice, &memory, 1);
        assert_eq!(title(&follow_link("", &memory)), "Level 4: Cross 5×5");
    }
}
