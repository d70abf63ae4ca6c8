//! Opens versions 1 and 2, which kept games, results and help in separate lists.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Best, File, Record, SavedGame, Saves, Stamped, Time};
use crate::store::links::{DAILY, JOURNEY};
use crate::store::shell::{Flag, Setting, Settings, Theme};

/// The time for play whose time is not known: before any real time, but after a puzzle that was only opened.
pub(super) const LONG_AGO: Time = 1_000_000;

/// Version 1 lacks each field that has a default.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document<'a> {
    version: u64,
    current: String,
    #[serde(default)]
    played: Time,
    /// The latest opened first.
    #[serde(borrow)]
    games: Vec<&'a RawValue>,
    /// In the order in which they were first won.
    results: Vec<&'a RawValue>,
    #[serde(default)]
    begun_on_time: Vec<String>,
    #[serde(default)]
    helped: Vec<String>,
    picker: String,
    tab_tiles: bool,
    #[serde(default)]
    theme: String,
    #[serde(default)]
    language: String,
    #[serde(default)]
    sound: bool,
    #[serde(default)]
    vibration: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Game {
    puzzle: String,
    moves: Vec<usize>,
    undone: Vec<usize>,
    helped: bool,
    won: bool,
    #[serde(default)]
    played: Time,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Win {
    puzzle: String,
    moves: usize,
    par: Option<usize>,
    stars: u8,
    helped: bool,
    #[serde(default)]
    late: bool,
}

pub(super) fn migrate(text: &str) -> Option<File> {
    let old: Document = serde_json::from_str(text).ok()?;
    let (mut saves, time) = (Saves::default(), old.played.max(LONG_AGO));
    // The ids of the puzzles, from the one that was played longest ago.
    let mut history = Vec::new();

    // The wins have an order but no times, so they are put just before the last move.
    for (json, first_won) in old
        .results
        .iter()
        .zip(time.saturating_sub(old.results.len() as Time)..)
    {
        let record = serde_json::from_str(json.get())
            .ok()
            .map(|win: Win| Record {
                best: Some(Best {
                    helped: win.helped,
                    moves: win.moves,
                    par: win.par,
                    stars: win.stars,
                }),
                first_won: Some(first_won),
                helped: win.helped,
                on_time: win.puzzle.starts_with(DAILY) && !win.late,
                ..Record::new(&win.puzzle)
            });
        history.extend(record.as_ref().map(|record| record.puzzle.clone()));
        saves.merge_or_set_aside(record, json);
    }
    for json in old.games.iter().rev() {
        let record = serde_json::from_str(json.get()).ok().map(|game: Game| {
            let was_played =
                game.played > 0 || game.helped || game.moves.len() + game.undone.len() > 0;
            Record {
                // A game that was kept beside a result is no older than that result.
                first_won: saves
                    .best(&game.puzzle)
                    .filter(|_| was_played)
                    .map(|_| game.played),
                helped: game.helped,
                // Version 1 could open a daily puzzle only on its day.
                on_time: old.version == 1 && game.puzzle.starts_with(DAILY) && was_played,
                game: was_played.then_some(SavedGame {
                    time: game.played,
                    helped_later: false,
                    moves: game.moves,
                    undone: game.undone,
                    restarted: None,
                    won: game.won,
                }),
                ..Record::new(&game.puzzle)
            }
        });
        history.extend(record.as_ref().map(|record| record.puzzle.clone()));
        saves.merge_or_set_aside(record, json);
    }
    for board in &old.helped {
        saves.merge_record(Record {
            helped: true,
            ..Record::new(board)
        });
    }
    for puzzle in &old.begun_on_time {
        saves.merge_record(Record {
            on_time: true,
            ..Record::new(puzzle)
        });
    }

    // An empty value must not replace another tab's or browser's.
    let stamped = |value: String| Stamped {
        time: if value.is_empty() { 0 } else { time },
        value,
    };
    (saves.resume, saves.picker) = (stamped(old.current), stamped(old.picker));
    let level = history
        .iter()
        .rev()
        .find_map(|id| id.strip_prefix(JOURNEY)?.parse().ok());
    saves.journey = level
        .map(|value| Stamped { time, value })
        .unwrap_or_default();
    let settings = Settings::from_iter([
        Setting::Theme(Theme::named(&old.theme).unwrap_or_default()),
        Setting::Language(old.language),
        Setting::Flag(Flag::TabTiles, old.tab_tiles),
        Setting::Flag(Flag::Sound, old.sound),
        Setting::Flag(Flag::Vibration, old.vibration),
    ]);
    Some(File {
        saves,
        settings: Some(settings),
        is_legacy: true,
    })
}
