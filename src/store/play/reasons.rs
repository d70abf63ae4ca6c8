//! A hint and its reason, in words.

use crate::logic::coach::{Hint, Reason};
use crate::logic::{Direction, Setup, Switch};
use crate::messages::{Joined, Message, hint, play};
use crate::store::game::{Announcement, Shape, name_tiles};
use crate::store::names;

/// Past this many, naming each option takes longer to hear than it is worth.
const MOST_OPTIONS_NAMED: usize = 4;

pub(super) fn explain(setup: &Setup, hint: &Hint) -> Announcement {
    let shape = Shape::of(setup);
    let clue = name_tiles(setup.grid.size(), shape, &hint.clue)
        .map(|tiles| Message::from(hint::Underlined { tiles }));
    let options = (1..=MOST_OPTIONS_NAMED)
        .contains(&hint.options.len())
        .then(|| {
            let places = hint
                .options
                .iter()
                .map(|number| names::switch(setup, Switch(number.index())));
            hint::Options {
                places: Message::list(Joined::Semicolons, places),
            }
            .into()
        });
    Announcement::Reasoned {
        press: play::Hinted {
            place: names::switch(setup, hint.switch),
        }
        .into(),
        reason: reason(hint, shape),
        marks: clue.map(|clue| clue.then_any(options)),
    }
}

fn reason(hint: &Hint, shape: Shape) -> Message {
    let (count, others) = (hint.clue.len(), hint.options.len());
    match hint.reason {
        Reason::TakeBack => hint::TakeBack.into(),
        Reason::Shape => hint::Shape.into(),
        Reason::Chase { .. } if shape == Shape::Ring => hint::ChaseInRing.into(),
        Reason::Chase { direction, lines } => match direction {
            Direction::Down => hint::ChaseDown { lines }.into(),
            Direction::Up => hint::ChaseUp { lines }.into(),
            Direction::Right => hint::ChaseRight { lines }.into(),
            Direction::Left => hint::ChaseLeft { lines }.into(),
        },
        Reason::FirstRow { presses } => {
            Message::from(hint::ChaseWouldLeave { count }).then(hint::FirstRow { presses })
        }
        Reason::Pair => hint::Pair { others }.into(),
        Reason::Mends { spoils } => hint::Mends { count, spoils }.into(),
        Reason::Light => hint::Light { others }.into(),
    }
}
