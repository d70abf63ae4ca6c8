//! Messages on the page, in the player's language.

use std::rc::Rc;

use yew::prelude::*;

use crate::messages::{Language, Message};
use crate::store::shell::use_shell;
use crate::store::use_selector;

#[derive(Clone, Copy, PartialEq)]
pub struct Words(Language);

#[hook]
pub fn use_words() -> Words {
    let shell = use_shell();
    Words(use_selector(&shell, |shell| shell.language))
}

impl Words {
    /// The words for an attribute, or for text that never changes.
    pub fn say(self, message: impl Into<Message>) -> AttrValue {
        AttrValue::Rc(self.0.say(&message.into()).into())
    }

    /// The words for text that can change.
    pub fn text(self, message: impl Into<Message>) -> Html {
        changing_text(&self.say(message))
    }
}

/// A span that is replaced whole when its text changes.
///
/// A page translator swaps text nodes for its own. Yew would go on updating the
/// originals, now detached, and would panic on inserting beside one.
/// `tests/accessibility/translation.spec.js` shows it.
pub(super) fn changing_text(text: &AttrValue) -> Html {
    // The fragment keeps this key from clashing with that of a sibling with the same text.
    html! { <><span key={Rc::<str>::from(text.as_str())}>{ text }</span></> }
}
