//! Where focus goes as the boss screen comes and goes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::SELECTED_TILE;
use crate::browser::dom;
use crate::store::shell::Shell;
use crate::store::{Source, Store, use_subscription};

/// Moves focus to the spreadsheet when it appears, and back to where it was when it goes.
#[hook]
pub(super) fn use_boss_focus(shell: &Store<Shell>, root: &NodeRef, covered: bool) {
    // Focus is noted before the render that makes the game inert, and moved after it.
    let before: Rc<RefCell<Option<Element>>> = use_mut_ref(|| None);
    let (watched, node, noted) = (shell.clone(), root.clone(), before.clone());
    let note_focus = move || {
        if !covered && watched.state().is_covered {
            noted.replace(node.cast().and_then(|root| dom::focused(&root)));
        }
    };
    use_subscription(shell.subscribers(), Rc::new(note_focus));

    let (root, was_covered) = (root.clone(), use_memo((), |()| Cell::new(covered)));
    use_effect_with(covered, move |&covered| {
        let Some(root) = root
            .cast::<Element>()
            .filter(|_| was_covered.replace(covered) != covered)
        else {
            return;
        };
        let target = if covered {
            dom::find(&root, ".sheet")
        } else {
            let usable = |before: &Element| before.is_connected() && !before.contains(Some(&root));
            before
                .take()
                .filter(usable)
                .or_else(|| dom::find(&root, SELECTED_TILE))
        };
        target.inspect(dom::focus);
    });
}
