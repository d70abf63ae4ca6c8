//! A line of lights and buttons, as in Advent of Code 2025, day 10: `[#.#] (0,1) (2) {3,5,4}`.
//!
//! The lights start off, and `#` marks those that must end on. Each bracket is a switch, with the
//! lights that it flips, counted from 0.

use super::Found;
use super::ReadError;
use super::ascii::{only, split};
use super::notes::{Notes, excerpt};
use crate::logic::{
    Goal, Grid, Lights, Machine, Mechanism, Parameters, Picture, Size, States, Steps,
};
use crate::messages::reader;

/// The line's puzzle, unless it is some other kind of line.
pub(super) fn read(line: &str) -> Result<Option<Found>, ReadError> {
    let parts = line
        .trim_ascii()
        .strip_prefix('[')
        .and_then(|line| line.split_once(']'));
    let is_puzzle = |(lights, rest): &(&str, &str)| {
        let first_button = rest.trim_ascii().strip_prefix('(');
        lights.contains(['.', '#'])
            && first_button.is_some_and(|button| !button.starts_with(char::is_alphabetic))
    };
    let Some((lights, rest)) = parts.filter(is_puzzle) else {
        return Ok(None);
    };
    if !only(lights, ".#") {
        return Err(ReadError::because(reader::ButtonLights {
            text: excerpt(lights),
        }));
    }
    let size = Size::new(lights.len(), 1).map_err(|_| ReadError::TooManyColumns {
        columns: lights.len(),
    })?;

    let mut steps = Steps {
        lights: lights.len(),
        digits: Vec::new(),
    };
    let mut rest = rest.trim_ascii();
    while let Some((button, after)) = rest.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
        if steps.digits.len() == Machine::MOST_SWITCHES * lights.len() {
            return Err(ReadError::because(reader::TooManyButtons));
        }
        steps.digits.extend(flips(button, lights.len())?);
        rest = after.trim_ascii();
    }
    let mut notes = Notes::default();
    notes.add(reader::ReadButtons);
    match rest
        .strip_prefix('{')
        .and_then(|rest| rest.strip_suffix('}'))
    {
        Some(inner) if !inner.contains(['{', '}', '(', '[']) => notes.add(reader::SkippedBraces {
            text: excerpt(rest),
        }),
        None if rest.is_empty() => {}
        _ => {
            return Err(ReadError::because(reader::NotAButton {
                text: excerpt(rest),
            }));
        }
    }

    let picture = |digit: fn(u8) -> u8| Picture {
        grid: Grid::full(size),
        digits: Lights::new(lights.bytes().map(digit).collect()),
    };
    Ok(Some(Found {
        board: picture(|_| 0),
        stated: Parameters {
            states: Some(States::TWO),
            mechanism: Some(Mechanism::Switches(steps)),
            goal: Some(Goal::Picture(picture(|light| u8::from(light == b'#')))),
            ..Parameters::default()
        },
        notes,
        symbols: Default::default(),
    }))
}

/// A 1 for each light that the button names.
fn flips(button: &str, lights: usize) -> Result<Vec<u8>, ReadError> {
    let mut flips = vec![0; lights];
    for written in split(button, ",")
        .into_iter()
        .filter(|_| !button.trim_ascii().is_empty())
    {
        let light = written.trim_ascii().parse::<usize>().ok();
        match light.and_then(|light| flips.get_mut(light)) {
            Some(flip @ 0) => *flip = 1,
            _ => {
                let (text, last) = (excerpt(button), lights - 1);
                return Err(ReadError::because(reader::BadButton { text, last }));
            }
        }
    }
    Ok(flips)
}
