//! Making a puzzle of the solver's board, to play or to send.

use super::{Edit, Effects, Mode, SolverAction, SolverScreen};
use crate::logic::{AnyAnswer, ReadOptions};
use crate::messages::{Joined, Message, maker, solver};
use crate::store::Effect;
use crate::store::copying::Copying;
use crate::store::game::Event;
use crate::store::links::{Name, fragment};

impl SolverScreen {
    /// A board that is blank or unsolvable gives way to the goal. Presses from there can always be solved.
    pub(super) fn begin_making(&mut self, effects: &mut Effects) {
        if self.draft.lights.total() == 0 || matches!(self.answer, Some(AnyAnswer::Unsolvable(_))) {
            self.edit(Edit::AtGoal, effects);
        }
    }

    /// `Par 5.`, or why the board is no puzzle.
    pub(super) fn par_or_fault(&self) -> Result<Message, Message> {
        let solution = match self.answer() {
            Some(AnyAnswer::Solvable(solution)) => solution,
            Some(AnyAnswer::Unsolvable(_)) => return Err(maker::Unsolvable.into()),
            None => return Err(self.waiting()),
        };
        match solution.total() {
            0 => Err(maker::AlreadySolved.into()),
            par if solution.is_proven() => Ok(maker::Par { par }.into()),
            par => Ok(maker::AtMost { par }.into()),
        }
    }

    /// The address that opens the board as a game, with no answer showing.
    fn game_address(&self) -> Result<String, Message> {
        self.par_or_fault()?;
        self.address("play").ok_or(solver::TooLongForLink.into())
    }

    /// The puzzle's address on a screen, unless it is too long to have one.
    pub fn address(&self, screen: &str) -> Option<String> {
        let unnamed = fragment(screen, self.query.as_ref()?);
        let address = Name::add_to(unnamed, Name::new(&self.name).as_ref());
        (address.len() <= ReadOptions::MAX_BYTES).then_some(address)
    }

    pub(super) fn play_or_send(
        &mut self,
        action: SolverAction,
        effects: &mut Effects,
    ) -> Option<Event> {
        let address = match self.game_address() {
            Ok(address) => address,
            Err(fault) => {
                self.refusal = Some(fault);
                return Some(Event::Quiet);
            }
        };
        let site = self.share_url.clone()?;
        if action == SolverAction::PlayBoard {
            effects.push(Effect::Navigate(site + &address));
        } else {
            let mut lines = Vec::from_iter(Name::new(&self.name).map(|name| {
                maker::Invitation {
                    name: name.as_str(),
                }
                .into()
            }));
            lines.push((site + &address).into());
            let text = Message::joined(Joined::Lines, lines);
            self.copying = Some(Copying::new(action, text.clone()));
            effects.push(Effect::Share(text, SolverAction::Delivered));
        }
        Some(Event::Quiet)
    }

    pub fn is_making(&self) -> bool {
        self.mode == Mode::Make
    }
}
