use super::{ProgressAction, ProgressPage, Status};
use crate::logic::{Generator, Rule};
use crate::messages::saves;
use crate::store::History;
use crate::store::links::{PuzzleLink, SetupChange};
use crate::store::shell::Flag;
use crate::store::testing::{Driver, Memory, VERSION_1, VERSION_2, VERSION_3, noon};

fn open(query: &str, memory: &Memory) -> Driver<ProgressPage> {
    let levels = ProgressPage::new(
        PuzzleLink::parse(query).ok().as_ref(),
        memory.read(),
        noon("2026-12-25"),
    );
    Driver::new(levels, memory)
}

/// The fixture, with its win of level 2 moved to another level.
fn with_win_of(level: &str) -> Memory {
    Memory::holding(&VERSION_1.replace("rule=cross&size=5x5&level=2\"", &format!("{level}\"")))
}

#[test]
fn the_list_reaches_past_the_highest_win_but_not_a_far_off_one() {
    for (level, last) in [(23, 24), (24, 48), (5000, 24)] {
        let mut list = open(
            "size=5x5",
            &with_win_of(&format!("rule=cross&size=5x5&level={level}")),
        );
        assert_eq!(list.state.numbers(), 1..=last);
        list.act(ProgressAction::ShowMore);
        assert_eq!(list.state.numbers(), 1..=last + 24);
    }
}

#[test]
fn a_link_chooses_the_game_to_list_and_a_pick_replaces_the_address() {
    let mut list = open("rule=tacoyaki", &Memory::holding(VERSION_1));
    assert_eq!(list.state.setup.mechanism.to_string(), "tacoyaki");
    list.act(ProgressAction::ShowMore);
    list.act(ProgressAction::PickSetup(SetupChange::Rule(Rule::Kishi)));
    assert_eq!(list.state.numbers(), 1..=24);
    assert_eq!(
        list.outside.addresses,
        [("#/levels?rule=kishi&size=4x4".into(), History::Replace)]
    );
}

#[test]
fn an_import_brings_its_setting_and_exports_as_it_came() {
    let mut list = open("", &Memory::default());
    list.act(ProgressAction::Import(Some(VERSION_3.into())));
    assert!(list.outside.keeper.settings().has(Flag::TabTiles));
    assert!(list.state.status == Status::Said(saves::Imported.into()));
    list.act(ProgressAction::Export);
    assert_eq!(list.outside.texts, [VERSION_3.trim_end()]);
}

#[test]
fn a_bad_file_says_why_and_changes_nothing() {
    let memory = Memory::default();
    let mut list = open("", &memory);
    for (file, cause) in [
        (None, "could not be read"),
        (Some("{"), "damaged"),
        (Some("{\"version\":9}"), "newer"),
    ] {
        list.act(ProgressAction::Import(file.map(Into::into)));
        assert!(
            matches!(&list.state.status, Status::Refused(why) if why.to_string().contains(cause))
        );
    }
    assert!(memory.items().is_empty());
}

#[test]
fn erasing_waits_for_a_second_answer() {
    let memory = Memory::holding(VERSION_1);
    let mut list = open("", &memory);
    list.act(ProgressAction::AskToErase);
    list.act(ProgressAction::CancelErase);
    assert!(memory.wins().len() == 4 && list.outside.keeper.settings().has(Flag::TabTiles));
    list.act(ProgressAction::Erase);
    assert!(memory.wins().is_empty() && !list.outside.keeper.settings().has(Flag::TabTiles));
    assert!(list.state.reply.saves.wins().next().is_none());
}

#[test]
fn an_import_that_storage_refuses_never_claims_to_be_saved() {
    let memory = Memory::default();
    let mut list = open("", &memory);
    memory.set_full(true);
    list.act(ProgressAction::Import(Some(VERSION_1.into())));
    list.act(ProgressAction::Refresh);
    assert!(
        list.state.status == Status::Refused(saves::ImportUnsaved.into())
            && list.state.reply.refused
    );
    memory.set_full(false);
    list.act(ProgressAction::Import(Some(VERSION_1.into())));
    assert!(list.state.status == Status::Said(saves::Imported.into()) && !list.state.reply.refused);
}

#[test]
fn a_file_with_an_impossible_result_is_refused_whole() {
    let possible = r#""rule=cross&size=5x5&level=1","moves":1,"par":1,"stars":3"#;
    for impossible in [
        r#""rule=cross&size=5x5&level=1","moves":1,"par":1,"stars":9"#,
        r#""rule=cross&size=5x5&level=1","moves":9,"par":null,"stars":0"#,
        r#""rule=cross&size=5x5&level=1","moves":40,"par":1,"stars":3"#,
        r#""rule=cross&size=5x5&level=1","moves":1,"par":4,"stars":3"#,
        r#""rule=cross&size=5x5&level=1","moves":0,"par":0,"stars":3"#,
        r#""rule=cross&size=5x5&level=1","moves":0,"par":null,"stars":3"#,
        r#""rule=cross&size=5x5&level=1","moves":26,"par":26,"stars":3"#,
        r#""rule=cross&size=5x5&par=1","moves":1,"par":1,"stars":3"#,
        r#""daily=2026-02-30","moves":1,"par":1,"stars":3"#,
        r#""anything","moves":1,"par":1,"stars":3"#,
    ] {
        let memory = Memory::default();
        let mut list = open("", &memory);
        list.act(ProgressAction::Import(Some(
            VERSION_1.replace(possible, impossible),
        )));
        let is_refused = matches!(&list.state.status, Status::Refused(why) if why.to_string().contains("no game could give"));
        assert!(is_refused && memory.items().is_empty(), "{impossible}");
    }
}

#[test]
fn the_list_opens_on_the_game_last_played_whether_or_not_that_was_a_level() {
    let text = VERSION_2.replacen("\"games\":[", r#""games":[{"puzzle":"rule=hex&board=100-000-000","moves":[1],"undone":[],"helped":false,"won":false,"played":9999999999999},"#, 1);
    assert_eq!(
        open("", &Memory::holding(&text)).state.setup.query(None),
        "rule=hex&size=3x3"
    );
}

#[test]
fn each_unfinished_game_has_its_board_as_it_stands() {
    let game = |puzzle: &str, time: u64| {
        format!(r#"{{"puzzle":"{puzzle}","game":{{"time":{time},"moves":[0]}}}}"#)
    };
    let games = [
        game("rule=cross&board=010-111-010", 1_700_000_000_000),
        game("rule=cross&size=5x5&level=9", 0),
    ]
    .join(",");
    let unset = r#"{"time":0,"value":""}"#;
    let text = format!(
        r#"{{"version":3,"resume":{unset},"picker":{unset},"journey":{{"time":0,"value":0}},"puzzles":[{games}]}}"#
    );
    let mut page = open("", &Memory::holding(&text));
    page.act(ProgressAction::Show);
    let [board, level] = &page.state.unfinished.games[..] else {
        panic!("two games are unfinished");
    };
    assert_eq!(
        board.lights.as_ref().unwrap().as_slice(),
        [1, 0, 0, 0, 1, 1, 0, 1, 0]
    );
    assert_eq!(
        [board.played, level.played],
        [Some(1_700_000_000_000), None]
    );

    let start = Generator::level((*level.puzzle.setup).clone(), 9)
        .unwrap()
        .finish()
        .unwrap()
        .puzzle
        .start;
    let flipped = start.differences(level.lights.as_ref().unwrap());
    assert!(flipped.iter().map(|light| light.index()).eq([0, 1, 5]));
}
