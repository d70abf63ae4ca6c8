//! Every released format opens whole, and a record that cannot be read costs only itself.

use super::{press, wins};
use crate::store::saves::{File, Saves};
use crate::store::testing::{KEY, Memory, VERSION_1, VERSION_2, VERSION_3};

/// A line for each record.
fn facts(saves: &Saves) -> Vec<String> {
    let lines = saves.records.values().map(|record| {
        let game = record
            .game()
            .map(|game| format!("{:?} {:?}", game.moves, game.undone));
        let best = record.best.map(|best| best.describe().to_string());
        let flags = [(record.helped, "was helped"), (record.on_time, "on time")];
        let flags = flags
            .into_iter()
            .filter(|(is_set, _)| *is_set)
            .map(|(_, name)| name.to_owned());
        let parts: Vec<_> = [record.puzzle.to_string()]
            .into_iter()
            .chain(game)
            .chain(best)
            .chain(flags)
            .collect();
        parts.join("; ")
    });
    lines.collect()
}

/// The saves of a fixture, once they have been written in today's format.
fn migrated(text: &str) -> Saves {
    let saves = File::parse(text).unwrap().saves;
    assert_eq!(File::parse(&saves.to_text(None)).unwrap().saves, saves);
    saves
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let saves = migrated(VERSION_1);
    assert_eq!(
        facts(&saves),
        [
            "daily=2026-12-24; 9 moves, par 7: 2 stars of 3; on time",
            "daily=2026-12-25; 8 moves, par unknown: 3 stars of 3; on time",
            "rule=cross&size=5x5&level=1; 1 move, par 1: 3 stars of 3",
            "rule=cross&size=5x5&level=2; 4 moves, par 2: 2 stars of 3, helped; was helped",
            "rule=cross&size=5x5&level=3; [12] []",
            "rule=kishi&board=0110-1001-0000-1111; [0, 5] [15]; was helped",
        ]
    );
    assert!(saves.is_current("rule=kishi&board=0110-1001-0000-1111"));
    assert_eq!(
        saves.picker(),
        "rule=tacoyaki&size=6x6&wrap=1&difficulty=hard"
    );
}

#[test]
fn the_version_2_fixture_opens_whole() {
    let saves = migrated(VERSION_2);
    assert_eq!(
        facts(&saves),
        [
            "daily=2026-12-24; 9 moves, par 6: 2 stars of 3, helped; was helped",
            "daily=2026-12-25; on time",
            "rule=cross&board=010-111-010; 3 moves, par 1: 2 stars of 3; was helped",
            "rule=cross&size=5x5&level=1; 1 move, par 1: 3 stars of 3",
            "rule=cross&size=5x5&level=3; [12, 4] [7]",
            "rule=kishi&board=0110-1001-0000-1111; [0, 5] []; was helped",
        ]
    );
    assert!(saves.is_current("rule=cross&size=5x5&level=3"));
    assert_eq!(saves.picker(), "rule=cross&size=5x5&difficulty=easy");
}

#[test]
fn version_2_gives_the_place_in_the_journey_and_keeps_a_second_game_of_a_won_puzzle() {
    let game = r#""games":[{"puzzle":"journey=7","moves":[1],"undone":[],"helped":false,"won":false,"played":5},"#;
    let result = r#""results":[{"puzzle":"journey=7","moves":9,"par":3,"stars":1,"helped":false},"#;
    let saves = migrated(
        &VERSION_2
            .replace(r#""games":["#, game)
            .replace(r#""results":["#, result),
    );
    assert_eq!(saves.place_in_journey(), 7);
    assert!(facts(&saves).contains(&"journey=7; [1] []; 9 moves, par 3: 1 star of 3".into()));
}

#[test]
fn the_version_3_fixture_is_exported_as_it_was_imported() {
    let memory = Memory::default();
    memory.import(&format!("\u{feff}{VERSION_3}"));
    assert!(memory.read().set_aside.is_empty());
    assert_eq!(memory.export(), VERSION_3.trim_end());
}

#[test]
fn a_record_that_cannot_be_read_costs_only_itself_and_is_kept_as_it_is() {
    for (fixture, good, bad) in [
        (
            VERSION_1,
            r#""rule=cross&size=5x5&level=3""#,
            r#""rule=rook&size=5x5&level=3""#,
        ),
        (VERSION_1, "[0,5]", "[0,16]"),
        (VERSION_2, r#""undone":[7]"#, r#""undone":"seven""#),
        (
            VERSION_3,
            r#""undone":[7]"#,
            r#""undone":[7], "colour":1.50"#,
        ),
    ] {
        let (whole, memory) = (
            Memory::holding(fixture).read(),
            Memory::holding(&fixture.replace(good, bad)),
        );
        let reply = memory.read();
        assert_eq!(
            reply.saves.unfinished().len(),
            whole.saves.unfinished().len() - 1,
            "{bad}"
        );
        assert!(
            reply.warning.is_none() && matches!(&reply.set_aside[..], [odd] if odd.contains(bad))
        );
        assert_eq!(wins(press(&mut memory.keeper(), 9)), wins(whole));
        assert!(
            memory.items()[KEY].contains(&*reply.set_aside[0]) && memory.export().contains(bad)
        );
    }
}
