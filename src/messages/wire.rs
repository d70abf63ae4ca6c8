//! Values as text, for a call from one wasm module to another. Modules share no memory.

use std::cell::RefCell;

use super::{Content, Entry, Joined, Message};

pub trait Wire: Sized {
    fn put(&self, wire: &mut String);
    /// Takes what `put` wrote off the front.
    fn take(wire: &mut &str) -> Option<Self>;

    fn to_wire(&self) -> String {
        let mut wire = String::new();
        self.put(&mut wire);
        wire
    }
}

/// Puts the fields of a struct on the wire, in this order.
macro_rules! wire_fields {
    ($name:ty: $($field:ident),*) => {
        impl Wire for $name {
            fn put(&self, wire: &mut String) {
                $(self.$field.put(wire);)*
            }

            fn take(wire: &mut &str) -> Option<Self> {
                Some(Self { $($field: Wire::take(wire)?),* })
            }
        }
    };
}
pub(crate) use wire_fields;

impl Wire for usize {
    fn put(&self, wire: &mut String) {
        *wire += &format!("{self},");
    }

    fn take(wire: &mut &str) -> Option<Self> {
        let number;
        (number, *wire) = wire.split_once(',')?;
        number.parse().ok()
    }
}

impl Wire for bool {
    fn put(&self, wire: &mut String) {
        usize::from(*self).put(wire);
    }

    fn take(wire: &mut &str) -> Option<Self> {
        Some(usize::take(wire)? > 0)
    }
}

impl Wire for String {
    fn put(&self, wire: &mut String) {
        self.len().put(wire);
        *wire += self;
    }

    fn take(wire: &mut &str) -> Option<Self> {
        let text;
        let length = usize::take(wire)?;
        (text, *wire) = wire.split_at_checked(length)?;
        Some(text.to_owned())
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, wire: &mut String) {
        self.is_some().put(wire);
        self.iter().for_each(|value| value.put(wire));
    }

    fn take(wire: &mut &str) -> Option<Self> {
        match bool::take(wire)? {
            true => T::take(wire).map(Some),
            false => Some(None),
        }
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, wire: &mut String) {
        self.len().put(wire);
        self.iter().for_each(|item| item.put(wire));
    }

    fn take(wire: &mut &str) -> Option<Self> {
        (0..usize::take(wire)?).map(|_| T::take(wire)).collect()
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn put(&self, wire: &mut String) {
        self.0.put(wire);
        self.1.put(wire);
    }

    fn take(wire: &mut &str) -> Option<Self> {
        Some((A::take(wire)?, B::take(wire)?))
    }
}

/// For the catalogue's own strings alone. Each is kept for good, once.
impl Wire for &'static str {
    fn put(&self, wire: &mut String) {
        String::from(*self).put(wire);
    }

    fn take(wire: &mut &str) -> Option<Self> {
        thread_local!(static KEPT: RefCell<Vec<&'static str>> = RefCell::default());
        let text = String::take(wire)?;
        KEPT.with_borrow_mut(|kept| {
            if !kept.contains(&text.as_str()) {
                kept.push(text.clone().leak());
            }
            kept.iter().copied().find(|&known| known == text)
        })
    }
}

/// A message's tag is below this, unless it is a list, whose `Joined` is added to this.
const FIRST_LIST_TAG: usize = 5;

impl Wire for Message {
    fn put(&self, wire: &mut String) {
        *wire += &match &*self.0 {
            Content::Entry(entry, blanks) => (0, (entry.0, blanks.clone())).to_wire(),
            Content::Number(number) => (1, *number).to_wire(),
            Content::Text(text) => (2, text.clone()).to_wire(),
            Content::Line(names, index) => (3, (names.clone(), *index)).to_wire(),
            Content::Date(style, day, english) => (4, (*style, (*day, english.clone()))).to_wire(),
            Content::List(joined, items) => {
                (FIRST_LIST_TAG + *joined as usize, items.clone()).to_wire()
            }
        };
    }

    fn take(wire: &mut &str) -> Option<Self> {
        use Joined::{And, Commas, Lines, Or, Semicolons, Sentences};
        Some(Self::new(match usize::take(wire)? {
            0 => Content::Entry(Entry(Wire::take(wire)?), Wire::take(wire)?),
            1 => Content::Number(Wire::take(wire)?),
            2 => Content::Text(Wire::take(wire)?),
            3 => Content::Line(Wire::take(wire)?, Wire::take(wire)?),
            4 => Content::Date(Wire::take(wire)?, Wire::take(wire)?, Wire::take(wire)?),
            list => {
                let mut all = [And, Or, Commas, Semicolons, Sentences, Lines].into_iter();
                Content::List(
                    all.find(|&joined| FIRST_LIST_TAG + joined as usize == list)?,
                    Wire::take(wire)?,
                )
            }
        }))
    }
}
