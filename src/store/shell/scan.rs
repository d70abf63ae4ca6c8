//! Scanning, for a player with one switch: a highlight steps through the choices, and the switch takes one.

/// After this many rounds with no choice, scanning rests.
const ROUNDS: u8 = 3;
/// After this many, it leaves a group by itself.
const ROUNDS_IN_A_GROUP: u8 = 2;

/// A thing to use, or a group to step into.
#[derive(Clone, Debug, PartialEq)]
pub enum ScanItem<T> {
    One(T),
    Group(Vec<Self>),
}

impl<T> ScanItem<T> {
    /// A group of one would cost a press and offer nothing, so its member stands in its place.
    pub fn group(mut members: Vec<Self>) -> Option<Self> {
        match members.len() {
            0 | 1 => members.pop(),
            _ => Some(Self::Group(members)),
        }
    }

    /// Every thing in it, in order.
    pub fn things(&self) -> Vec<&T> {
        match self {
            Self::One(thing) => vec![thing],
            Self::Group(members) => members.iter().flat_map(Self::things).collect(),
        }
    }
}

/// What the switch would do now.
#[derive(Debug, PartialEq)]
pub enum Highlight<'a, T> {
    /// Wake the scanning.
    Resting,
    Take(&'a ScanItem<T>),
    /// Leave this group.
    Leave(&'a ScanItem<T>),
}

#[derive(Clone)]
pub struct Scan<T> {
    choices: Vec<ScanItem<T>>,
    /// The place in each list, from the outermost in. It is empty at rest.
    path: Vec<Place>,
    /// The thing that was just used, while it is offered a second time.
    again: Option<ScanItem<T>>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// A group begins with the way out of it, so that a wrong one is left at once. That is `None`.
    index: Option<usize>,
    rounds: u8,
}

impl<T: PartialEq> Scan<T> {
    /// Begins at the first choice. Before that it offers `again`, if that is still among them.
    pub fn new(choices: Vec<ScanItem<T>>, again: Option<T>) -> Self {
        let is_offered = |again: &T| {
            choices
                .iter()
                .any(|choice| choice.things().contains(&again))
        };
        Self {
            again: again.filter(is_offered).map(ScanItem::One),
            path: Vec::from_iter(choices.first().map(|_| Place {
                index: Some(0),
                rounds: 0,
            })),
            choices,
        }
    }

    pub fn is_resting(&self) -> bool {
        self.path.is_empty()
    }

    /// The list that holds the place at this depth.
    fn list(&self, depth: usize) -> &[ScanItem<T>] {
        self.path[..depth]
            .iter()
            .fold(&self.choices, |list, place| {
                match place.index.map(|index| &list[index]) {
                    Some(ScanItem::Group(members)) => members,
                    _ => list,
                }
            })
    }

    fn choice_at(&self, depth: usize) -> Option<&ScanItem<T>> {
        self.list(depth).get(self.path[depth].index?)
    }

    pub fn highlight(&self) -> Highlight<'_, T> {
        let Some(depth) = self.path.len().checked_sub(1) else {
            return Highlight::Resting;
        };
        match self.again.as_ref().or(self.choice_at(depth)) {
            Some(choice) => Highlight::Take(choice),
            None => self
                .choice_at(depth - 1)
                .map_or(Highlight::Resting, Highlight::Leave),
        }
    }

    /// Moves the highlight on, among the choices as they now are. If those have changed, it begins again.
    pub fn step(&mut self, choices: Vec<ScanItem<T>>) {
        if choices != self.choices || self.again.is_some() {
            *self = Self::new(choices, None);
            return;
        }
        let Some(depth) = self.path.len().checked_sub(1) else {
            return;
        };
        let (length, place) = (self.list(depth).len(), &mut self.path[depth]);
        let next = place.index.map_or(0, |index| index + 1);
        if next < length {
            place.index = Some(next);
            return;
        }
        (place.index, place.rounds) = ((depth == 0).then_some(0), place.rounds + 1);
        if place.rounds
            == if depth == 0 {
                ROUNDS
            } else {
                ROUNDS_IN_A_GROUP
            }
        {
            self.path.pop();
        }
    }

    /// Steps into or out of a group, or else gives the thing to use.
    pub fn choose(&mut self) -> Option<T>
    where
        T: Clone,
    {
        match self.highlight() {
            Highlight::Take(ScanItem::One(thing)) => return Some(thing.clone()),
            Highlight::Take(ScanItem::Group(_)) => self.path.push(Place::default()),
            Highlight::Leave(_) => _ = self.path.pop(),
            Highlight::Resting => {}
        }
        // The player is there, so the count towards a rest begins again.
        self.path.iter_mut().for_each(|place| place.rounds = 0);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A group for each word, and a thing for each letter.
    fn choices(words: &str) -> Vec<ScanItem<char>> {
        let group = |word: &str| ScanItem::group(word.chars().map(ScanItem::One).collect());
        words.split(' ').filter_map(group).collect()
    }

    fn shown(scan: &Scan<char>) -> String {
        match scan.highlight() {
            Highlight::Resting => "rest".into(),
            Highlight::Take(choice) => choice.things().into_iter().collect(),
            Highlight::Leave(_) => "back".into(),
        }
    }

    /// What is highlighted now, and after each of these steps.
    fn watch(scan: &mut Scan<char>, words: &str, steps: usize) -> String {
        let mut seen = vec![shown(scan)];
        for _ in 0..steps {
            scan.step(choices(words));
            seen.push(shown(scan));
        }
        seen.join(" ")
    }

    #[test]
    fn scanning_rests_after_three_rounds() {
        let mut scan = Scan::new(choices("ab c"), None);
        assert_eq!(watch(&mut scan, "ab c", 7), "ab c ab c ab c rest rest");
        assert_eq!(scan.choose(), None);
    }

    #[test]
    fn a_chosen_group_offers_its_members_and_is_left_after_two_rounds() {
        let mut scan = Scan::new(choices("ab cd"), None);
        watch(&mut scan, "ab cd", 1);
        assert_eq!(scan.choose(), None);
        assert_eq!(
            watch(&mut scan.clone(), "ab cd", 7),
            "back c d back c d cd ab"
        );
        watch(&mut scan, "ab cd", 2);
        assert_eq!(scan.choose(), Some('d'));
    }

    #[test]
    fn a_wrong_group_is_left_by_a_second_press() {
        let mut scan = Scan::new(choices("ab cd"), None);
        assert_eq!([scan.choose(), scan.choose()], [None, None]);
        assert_eq!(watch(&mut scan, "ab cd", 1), "ab cd");
    }

    #[test]
    fn what_was_just_used_is_offered_once_more_if_it_is_still_there() {
        let mut scan = Scan::new(choices("ab cd"), Some('d'));
        assert_eq!(scan.clone().choose(), Some('d'));
        assert_eq!(watch(&mut scan, "ab cd", 2), "d ab cd");
        assert_eq!(shown(&Scan::new(choices("ab cd"), Some('z'))), "ab");
    }

    #[test]
    fn other_choices_are_scanned_from_their_start() {
        let mut scan = Scan::new(choices("ab cd"), None);
        scan.choose();
        assert_eq!(watch(&mut scan, "x yz", 2), "back x yz");
        assert_eq!(watch(&mut scan, "", 1), "yz rest");
    }
}
