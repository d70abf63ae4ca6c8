//! A language other than the built-in English, or a host's own texts.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::Language;

pub trait Translation {
    /// The value for a `lang` attribute.
    fn tag(&self) -> String;
    fn is_right_to_left(&self) -> bool;
    /// The pattern for an entry such as `game.restart`, if there is one.
    fn pattern(&self, key: &str) -> Option<String>;
    /// The name that Unicode's plural rules give to this number's form.
    fn plural_form(&self, count: usize) -> String;
    fn number(&self, number: usize, is_grouped: bool) -> String;
    /// A day, counted from 0001-01-01, in one of the styles of [`Message::date`](super::Message::date).
    fn date(&self, style: &str, day: usize) -> String;
}

// A language is a place in this list, so that every component can copy it.
thread_local!(static IN_USE: RefCell<Vec<Weak<dyn Translation>>> = RefCell::default());

impl Language {
    /// It speaks this translation for as long as the caller keeps that.
    pub fn of(translation: &Rc<dyn Translation>) -> Self {
        IN_USE.with_borrow_mut(|all| {
            all.push(Rc::downgrade(translation));
            Self(all.len())
        })
    }

    pub(super) fn translation(self) -> Option<Rc<dyn Translation>> {
        let index = self.0.checked_sub(1)?;
        IN_USE.with_borrow(|all| all.get(index)?.upgrade())
    }
}
