use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{
    Best, GameRecord, Notice, SaveSlots, SavedGame, Saves, SavesReply, SavesRequest, Storage,
};
use crate::store::shell::Settings;
use crate::store::testing::{KEY, Memory, VERSION_1, VERSION_2};

fn won(puzzle: &str, moves: usize, helped: bool) -> Best {
    Best {
        puzzle: puzzle.into(),
        moves,
        par: Some(3),
        stars: 1,
        helped,
        late: false,
    }
}

fn ask(slots: &mut SaveSlots, request: SavesRequest) -> SavesReply {
    slots.carry_out(request, &Settings::default(), 0)
}

fn save(slots: &mut SaveSlots, game: SavedGame, result: Option<Best>) -> SavesReply {
    let record = GameRecord {
        board: game.puzzle.clone(),
        game,
        was_played: true,
        is_todays: false,
        make_current: true,
        picker: None,
        result,
    };
    ask(slots, SavesRequest::SaveGame(record))
}

fn win(slots: &mut SaveSlots, puzzle: &str) -> SavesReply {
    let game = SavedGame {
        puzzle: puzzle.into(),
        won: true,
        ..game(1, &[])
    };
    save(slots, game, Some(won(puzzle, 5, false)))
}

fn game(level: usize, moves: &[usize]) -> SavedGame {
    SavedGame {
        puzzle: format!("level={level}"),
        moves: moves.to_vec(),
        undone: Vec::new(),
        helped: false,
        won: false,
        played: 0,
    }
}

#[test]
fn the_version_1_fixture_opens_whole_as_version_2() {
    let saves = Saves::parse(VERSION_1).unwrap();
    let current = saves.game(&saves.resumed().unwrap().to_string()).unwrap();
    assert_eq!(
        (&current.moves[..], &current.undone[..], current.helped),
        (&[0, 5][..], &[15][..], true)
    );
    assert_eq!(saves.unfinished().count(), 2);
    let best = saves.best("rule=cross&size=5x5&level=2").unwrap();
    assert_eq!(
        best.describe().to_string(),
        "4 moves, par 2: 2 stars of 3, helped"
    );
    assert!(saves.was_helped(&best.puzzle, ""));
    assert!(saves.settings().tab_tiles && saves.picker.ends_with("difficulty=hard"));

    // What is written has all that was read, and differs only in the new fields.
    let pieces = |text: &str| {
        text.split(['{', '}', '[', ']', ',', '\n'])
            .filter(|piece| !piece.is_empty())
            .map(String::from)
            .collect::<BTreeSet<_>>()
    };
    let (old, new) = (pieces(VERSION_1), pieces(&saves.to_text()));
    assert!(old.difference(&new).eq(["\"version\":1"]));
    assert!(new.difference(&old).eq([
        "\"begun_on_time\":",
        "\"helped\":",
        "\"played\":0",
        "\"sound\":false",
        "\"theme\":\"auto\"",
        "\"version\":2",
        "\"vibration\":false"
    ]));
    assert_eq!(Saves::parse(&saves.to_text()), Ok(saves));
}

#[test]
fn the_version_2_fixture_opens_whole() {
    let saves = Saves::parse(VERSION_2).unwrap();
    assert!(saves.was_helped("", "rule=cross&board=010-111-010"));
    assert_eq!(saves.to_text(), VERSION_2.trim_end());
}

#[test]
fn what_an_older_tab_saves_in_the_next_slot_is_merged_in() {
    let memory = Memory::holding(VERSION_2);
    memory.set("key:2", Some(VERSION_1));
    assert_eq!(win(&mut memory.slots(), "level=9").saves.results().len(), 6);
    assert!(memory.items().keys().eq([KEY]));
    assert_eq!(memory.read().saves.results().len(), 6);
}

#[test]
fn erasing_never_hides_what_was_set_aside_in_a_later_slot() {
    let memory = Memory::holding(VERSION_2);
    memory.set("key:2", Some("{broken"));
    ask(&mut memory.slots(), SavesRequest::Erase);
    let left = memory.read();
    assert!(left.saves.results().is_empty() && left.set_aside == ["{broken".into()]);
}

#[test]
fn the_best_result_is_unhelped_first_and_then_shortest() {
    let mut saves = Saves::default();
    for (moves, helped, kept) in [
        (3, true, 3),
        (9, false, 9),
        (3, true, 9),
        (7, false, 7),
        (8, false, 7),
    ] {
        saves.put_result(won("level=1", moves, helped));
        assert_eq!(saves.best("level=1").unwrap().moves, kept);
    }
}

#[test]
fn links_never_displace_the_game_in_progress() {
    let mut saves = Saves::default();
    saves.put_game(game(1, &[]), true);
    saves.put_game(game(2, &[]), false);
    assert!(saves.is_current("level=1"));
    saves.put_game(game(1, &[4]), false);
    for level in 2..100 {
        saves.put_game(game(level, &[0]), false);
    }
    assert!(saves.is_current("level=1") && saves.game("level=1") == Some(&game(1, &[4])));
    assert!(saves.game("level=50").is_some() && saves.game("level=2").is_none());
    for presses in [&[0, 1][..], &[0, 1, 2]] {
        saves.put_game(game(99, presses), false);
        assert_eq!(saves.unfinished().count(), 1 + 50);
    }
    saves.put_game(game(200, &[]), true);
    assert!(saves.is_current("level=200"));
}

#[test]
fn every_win_counts_however_many_there_are() {
    let memory = Memory::default();
    let mut slots = memory.slots();
    for board in 1..=210 {
        win(&mut slots, &format!("rule=cross&board={board:b}"));
    }
    assert_eq!(memory.read().saves.results().len(), 210);
}

#[test]
fn a_press_copies_no_result_whether_or_not_storage_takes_it() {
    let memory = Memory::holding(VERSION_2);
    let mut slots = memory.slots();
    let before = ask(&mut slots, SavesRequest::Read).saves;
    for full in [false, true, true, false] {
        memory.set_full(full);
        let after = save(&mut slots, game(7, &[1]), None).saves;
        assert!(Rc::ptr_eq(&before.results, &after.results));
    }
}

#[test]
fn the_warning_comes_for_each_new_failure_and_goes_when_saving_works() {
    let memory = Memory::default();
    let slots = &mut memory.slots();
    let press = |slots: &mut SaveSlots| save(slots, game(7, &[1]), None).notice;
    for level in ["level=1", "level=2"] {
        memory.set_full(true);
        assert_eq!([press(slots), press(slots)], [Some(Notice::CannotSave); 2]);
        ask(slots, SavesRequest::DismissNotice);
        assert_eq!(press(slots), None);
        assert_eq!(win(slots, level).notice, Some(Notice::CannotSave));
        memory.set_full(false);
        assert_eq!(press(slots), None);
    }
}

#[test]
fn two_tabs_add_to_each_others_results() {
    let memory = Memory::default();
    let (mut one, mut other) = (memory.slots(), memory.slots());
    win(&mut one, "level=1");
    win(&mut other, "level=2");
    win(&mut one, "level=3");
    assert_eq!(memory.read().saves.results().len(), 3);
}

#[test]
fn full_storage_is_reported_and_loses_nothing_when_it_recovers() {
    let memory = Memory::default();
    let mut slots = memory.slots();
    win(&mut slots, "level=1");
    memory.set_full(true);
    assert_eq!(win(&mut slots, "level=2").notice, Some(Notice::CannotSave));
    assert_eq!(win(&mut slots, "level=3").saves.results().len(), 3);
    memory.set_full(false);
    win(&mut memory.slots(), "level=4");
    assert_eq!(win(&mut slots, "level=5").notice, None);
    assert_eq!(memory.read().saves.results().len(), 5);
}

#[test]
fn unreadable_data_is_set_aside_and_never_overwritten() {
    let cases = [
        (VERSION_1[..200].to_owned(), Notice::Damaged),
        (String::new(), Notice::Damaged),
        ("[".repeat(100_000), Notice::Damaged),
        (VERSION_1.replace("[0,5]", "[0,16]"), Notice::Damaged),
        (
            VERSION_1.replace("rule=kishi", "rule=rook"),
            Notice::Damaged,
        ),
        (
            VERSION_1.replace("\"picker\"", "\"extra\":1,\"picker\""),
            Notice::Damaged,
        ),
        (
            VERSION_1.replace("\"version\":1", "\"version\":99"),
            Notice::Newer,
        ),
        (
            r#"{"shape":{"of":[1.5,"things"]},"version":999}"#.to_owned(),
            Notice::Newer,
        ),
    ];
    for (text, notice) in cases {
        let memory = Memory::holding(&text);
        let mut slots = memory.slots();
        assert_eq!(win(&mut slots, "level=1").notice, Some(notice), "{text}");
        ask(&mut slots, SavesRequest::DismissNotice);
        assert_eq!(win(&mut slots, "level=2").notice, None);
        assert_eq!(memory.read().saves.results().len(), 2);
        assert!(!ask(&mut slots, SavesRequest::Erase).refused);
        assert_eq!(
            *memory.items(),
            BTreeMap::from([(KEY.to_owned(), text.clone())])
        );
        assert_eq!(memory.read().set_aside, [text.into()]);
    }
}

#[test]
fn an_import_adds_to_what_is_here() {
    let mut slots = Memory::default().slots();
    win(&mut slots, "rule=cross&size=5x5&level=2");
    win(&mut slots, "rule=cross&size=5x5&level=9");
    save(&mut slots, game(7, &[1]), None);
    let file = Saves::parse(&format!("\u{feff}{VERSION_1}")).unwrap();
    let saves = ask(&mut slots, SavesRequest::Import(file)).saves;
    assert_eq!((saves.results().len(), saves.unfinished().count()), (5, 3));
    assert!(!saves.best("rule=cross&size=5x5&level=2").unwrap().helped);
}

#[test]
fn an_imported_game_outlasts_older_ones_that_were_here() {
    let played = |level, played| SavedGame {
        played,
        ..game(level, &[0])
    };
    let (mut here, mut file) = (Saves::default(), Saves::default());
    for level in 1..=60 {
        here.put_game(played(level, level as u64), false);
    }
    file.put_game(played(100, 1000), false);
    here.merge(file);
    here.put_game(played(61, 1001), true);
    assert!(here.game("level=100").is_some());
}

#[test]
fn without_a_key_nothing_is_stored_and_nothing_is_said() {
    let memory = Memory::default();
    let mut slots = SaveSlots::new(Box::new(memory.clone()), None);
    win(&mut slots, "level=1");
    let reply = win(&mut slots, "level=2");
    assert_eq!((reply.saves.results().len(), reply.notice), (2, None));
    assert!(memory.items().is_empty());
}

#[test]
fn the_latest_thousand_helped_boards_are_kept_whatever_their_text() {
    let board = |number| format!("board=\"{number}\"\\");
    let mut saves = Saves::default();
    for number in (0..=1000).chain([500]) {
        saves.put_helped(&board(number));
    }
    let saves = Saves::parse(&saves.to_text()).unwrap();
    let is_kept = |&number: &usize| saves.was_helped("", &board(number));
    assert!((0..=1001).filter(is_kept).eq(1..=1000));
}
