//! Puzzles whose solutions can be listed without any algebra, where a search over boards would be too long.

use super::any::Digits;

/// Each light has a switch of its own, and a few more switches are wired at random. However
/// those few are pressed, there is just one way to finish.
pub struct KnownSolutions {
    states: u8,
    board: Digits,
    wired: Vec<Digits>,
}

fn only(one: usize, count: usize) -> Digits {
    (0..count).map(|index| u8::from(index == one)).collect()
}

impl KnownSolutions {
    /// There are at most 32 lights, or a multiple of 32.
    pub fn random(states: u8, lights: usize, wired: usize, mut digit: impl FnMut() -> u8) -> Self {
        let mut digits = || (0..lights).map(|_| digit()).collect::<Digits>();
        Self {
            states,
            board: digits(),
            wired: (0..wired).map(|_| digits()).collect(),
        }
    }

    pub fn link(&self) -> String {
        let written = |digits: &[u8]| digits.iter().map(u8::to_string).collect::<String>();
        let own = (0..self.board.len()).map(|light| only(light, self.board.len()));
        let switches: Vec<_> = own
            .chain(self.wired.clone())
            .map(|steps| written(&steps))
            .collect();
        let rows: Vec<_> = self.board.chunks(32).map(written).collect();
        format!(
            "states={}&board={}&switches={}",
            self.states,
            rows.join("-"),
            switches.join("-")
        )
    }

    /// Steps through every solution in a Gray code, which needs one addition for each.
    pub fn fewest_presses(&self) -> usize {
        let (states, wired) = (self.states, self.wired.len());
        let undo = |digits: &Digits| {
            digits
                .iter()
                .map(|digit| (states - digit) % states)
                .collect::<Digits>()
        };
        let changes: Vec<_> = (0..wired)
            .map(|one| [undo(&self.wired[one]), only(one, wired)].concat())
            .collect();
        let mut presses = [undo(&self.board), vec![0; wired]].concat();
        let (mut counts, mut fewest) = (vec![0; wired], u16::MAX);
        loop {
            fewest = fewest.min(presses.iter().map(|&times| u16::from(times)).sum());
            let Some(turned) = counts.iter().position(|&count| count + 1 < states) else {
                return fewest.into();
            };
            counts[..turned].fill(0);
            counts[turned] += 1;
            for (times, step) in presses.iter_mut().zip(&changes[turned]) {
                *times = (*times + step).min((*times + step).wrapping_sub(states));
            }
        }
    }
}
