use std::collections::BTreeMap;

use super::{Best, GameRecord, Notice, SaveSlots, SavedGame, Saves, SavesReply, SavesRequest};
use crate::logic::Date;
use crate::store::shell::Settings;
use crate::store::testing::{KEY, Memory, VERSION_1};

fn won(puzzle: &str, moves: usize, helped: bool) -> Best {
    Best {
        puzzle: puzzle.into(),
        moves,
        par: Some(3),
        stars: 1,
        helped,
    }
}

fn ask(slots: &mut SaveSlots, request: SavesRequest) -> SavesReply {
    slots.carry_out(request, Settings::default())
}

fn keep(slots: &mut SaveSlots, game: SavedGame, result: Option<Best>) -> SavesReply {
    let record = GameRecord {
        game,
        make_current: true,
        picker: None,
        result,
    };
    ask(slots, SavesRequest::Keep(record))
}

fn win(slots: &mut SaveSlots, puzzle: &str) -> SavesReply {
    let game = SavedGame {
        puzzle: puzzle.into(),
        won: true,
        ..game(1, &[])
    };
    keep(slots, game, Some(won(puzzle, 5, false)))
}

fn game(level: usize, moves: &[usize]) -> SavedGame {
    SavedGame {
        puzzle: format!("level={level}"),
        moves: moves.to_vec(),
        undone: Vec::new(),
        helped: false,
        won: false,
    }
}

fn day(text: &str) -> Date {
    text.parse().unwrap()
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let saves = Saves::parse(VERSION_1).unwrap();
    let current = saves.current().unwrap().clone();
    assert_eq!(
        (&current.moves[..], &current.undone[..], current.helped),
        (&[0, 5][..], &[15][..], true)
    );
    assert_eq!(saves.unfinished().count(), 2);
    assert_eq!(
        saves
            .best("rule=cross&size=5x5&level=2")
            .unwrap()
            .describe()
            .to_string(),
        "4 moves, par 2: 2 stars of 3, helped"
    );
    assert_eq!(saves.streak(day("2026-12-25")), 2);
    assert!(saves.tab_tiles && saves.picker.ends_with("difficulty=hard"));
    assert_eq!(saves.to_text(), VERSION_1.trim_end());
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
        saves.record(won("level=1", moves, helped));
        assert_eq!(saves.best("level=1").unwrap().moves, kept);
    }
}

#[test]
fn a_streak_crosses_the_year_and_ends_with_a_missed_day() {
    let mut saves = Saves::default();
    for date in ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"] {
        saves.record(won(&format!("daily={date}"), 5, false));
    }
    let streaks = ["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| saves.streak(day(today)));
    assert_eq!(streaks, [3, 3, 0]);
}

#[test]
fn links_never_displace_the_game_in_progress() {
    let mut saves = Saves::default();
    saves.keep(game(1, &[]), true);
    saves.keep(game(2, &[]), false);
    assert_eq!(saves.current(), Some(&game(1, &[])));
    saves.keep(game(1, &[4]), false);
    for level in 2..100 {
        saves.keep(game(level, &[0]), false);
    }
    assert_eq!(saves.current(), Some(&game(1, &[4])));
    assert!(saves.game("level=50").is_some() && saves.game("level=2").is_none());
    saves.keep(game(200, &[]), true);
    assert_eq!(saves.current(), Some(&game(200, &[])));
}

#[test]
fn trimming_forgets_only_the_oldest_one_off_results() {
    let mut saves = Saves::default();
    saves.record(won("rule=cross&size=5x5&level=1", 5, false));
    for board in 0..210 {
        saves.record(won(&format!("rule=cross&board={board:b}"), 5, false));
    }
    saves.trim();
    assert_eq!(saves.results().len(), 201);
    assert_eq!(
        [&saves.results()[0].puzzle, &saves.results()[1].puzzle],
        ["rule=cross&size=5x5&level=1", "rule=cross&board=1010"]
    );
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
        assert_eq!(win(&mut slots, "level=2").notice, None);
        assert_eq!(memory.read().saves.results().len(), 2);
        assert!(!ask(&mut slots, SavesRequest::Erase).refused);
        assert_eq!(
            *memory.items(),
            BTreeMap::from([(KEY.to_owned(), text.clone())])
        );
        assert_eq!(memory.read().set_aside, [text]);
    }
}

#[test]
fn an_import_adds_to_what_is_here() {
    let mut slots = Memory::default().slots();
    win(&mut slots, "rule=cross&size=5x5&level=2");
    win(&mut slots, "rule=cross&size=5x5&level=9");
    keep(&mut slots, game(7, &[1]), None);
    let file = Saves::parse(&format!("\u{feff}{VERSION_1}")).unwrap();
    let saves = ask(&mut slots, SavesRequest::Import(file)).saves;
    assert_eq!((saves.results().len(), saves.unfinished().count()), (5, 3));
    assert!(!saves.best("rule=cross&size=5x5&level=2").unwrap().helped);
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
