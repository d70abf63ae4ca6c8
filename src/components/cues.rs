//! Plays a game's cues as sound and vibration, for a player who has chosen those.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::feedback;
use crate::store::game::BoardHandle;
use crate::store::shell::{Flag, use_shell};
use crate::store::{Source, use_subscription};

#[hook]
pub(super) fn use_cues(board: &BoardHandle) {
    let (watched, shell) = (board.clone(), use_shell());
    let heard = Cell::new(board.state().cues);
    // An effect could come after the press has ended, when a browser refuses both.
    let play_if_new = move || {
        let (view, settings) = (watched.state(), &shell.state().settings);
        let is_new = heard.replace(view.cues) != view.cues;
        if let Some(cue) = view.cue.filter(|_| is_new) {
            if settings.has(Flag::Sound) {
                feedback::play(cue.tune());
            }
            if settings.has(Flag::Vibration) {
                feedback::vibrate(cue.pulses());
            }
        }
    };
    use_subscription(board.subscribers(), Rc::new(play_if_new));
}
