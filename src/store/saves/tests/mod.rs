mod formats;
mod merging;
mod settings;
mod storage;

use super::{Best, Effort, Keeper, Played, Record, SavedGame, SavesReply, SavesRequest};
use crate::store::testing::tick;

fn ask(keeper: &mut Keeper, request: SavesRequest) -> SavesReply {
    keeper.carry_out(request, tick())
}

fn best(moves: usize, helped: bool) -> Best {
    Best {
        moves,
        par: Some(3),
        stars: 1,
        helped,
    }
}

/// Saves a game of one move, from a tab that is up to date.
fn save(keeper: &mut Keeper, level: usize, helped: bool, result: Option<Best>) -> SavesReply {
    let puzzle = format!("level={level}");
    let played = Played {
        effort: Effort::default(),
        follows: ask(keeper, SavesRequest::Read)
            .saves
            .record(&puzzle)
            .and_then(Record::changed),
        board: format!("board={level:b}"),
        puzzle,
        game: SavedGame {
            moves: vec![1],
            won: result.is_some(),
            ..SavedGame::default()
        },
        is_own: true,
        helped,
        is_on_time: false,
        result,
    };
    ask(keeper, SavesRequest::Play(played))
}

fn press(keeper: &mut Keeper, level: usize) -> SavesReply {
    save(keeper, level, false, None)
}

fn win(keeper: &mut Keeper, level: usize) -> SavesReply {
    save(keeper, level, false, Some(best(5, false)))
}

fn wins(reply: SavesReply) -> usize {
    reply.saves.wins().count()
}
