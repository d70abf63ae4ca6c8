//! The text that Share gives.

use super::Play;
use crate::messages::{Joined, Message, play};
use crate::store::links::{Origin, fragment};
use crate::store::saves::{Best, Effort};

const SQUARES_IN_A_ROW: usize = 7;
const MOST_SQUARES: usize = 3 * SQUARES_IN_A_ROW;

impl Play {
    /// A link to this very puzzle, after the result once there is one.
    pub(super) fn share_text(&self) -> Option<Message> {
        let address = match self.puzzle.origin {
            Origin::Daily(_) | Origin::Journey(..) => self.puzzle.fragment(),
            _ => self.dress(fragment("play", &self.board_id()?)),
        };
        let link = Message::from(self.share_url.clone()? + &address);
        let first = self.first_win_of_day();
        let Some(best) = first.map(|first| first.result).or(self.result()) else {
            return Some(link);
        };
        let (title, stars) = (self.title(), best.star_row());
        let lines = match (self.puzzle.date(), best.par) {
            (Some(_), Some(par)) => [
                play::SharedDaily { title, stars }.into(),
                best.mark_if_helped(
                    play::SharedMoves {
                        moves: best.moves,
                        par,
                    }
                    .into(),
                ),
                picture(&best, par).into(),
            ]
            .into_iter()
            .chain(first.and_then(|first| first.effort).map(symbols))
            .chain([link])
            .collect(),
            _ => {
                let result = best.describe();
                vec![
                    play::SharedWin {
                        title,
                        stars,
                        result,
                    }
                    .into(),
                    link,
                ]
            }
        };
        Some(Message::joined(Joined::Lines, lines))
    }
}

/// `🎯 3 tries · ↩️ 2 · 💡 1`.
fn symbols(effort: Effort) -> Message {
    let (tries, undos, hints) = (effort.tries(), effort.undos, effort.hints);
    play::SharedEffort {
        tries,
        undos,
        hints,
    }
    .into()
}

/// A square for each move: yellow up to par (blue if helped), and dark past it. It says nothing of where they were made.
fn picture(best: &Best, par: usize) -> String {
    let mut picture = String::new();
    for index in 0..best.moves.min(MOST_SQUARES) {
        if index > 0 && index % SQUARES_IN_A_ROW == 0 {
            picture.push('\n');
        }
        picture.push(match (index < par, best.helped) {
            (true, false) => '🟨',
            (true, true) => '🟦',
            (false, _) => '⬛',
        });
    }
    if best.moves > MOST_SQUARES {
        picture.push('…');
    }
    picture
}
