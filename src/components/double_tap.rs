//! Drops the second half of a double click or double tap on a control, where it would be a slip.
//!
//! The first half may have moved the page, so that the second lands on something
//! else. And a control marked `data-once`, such as Check board, is not to be
//! used twice by one gesture. Any other control, and any tile, takes both halves.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, MouseEvent, PointerEvent};

use super::listener::bind;
use crate::browser::dom;
use crate::store::shell::{Shell, ShellAction, Tap};
use crate::store::{Source, Store};

const CONTROLS: &str = "button:not(.tile), a, label, summary";

struct Guard {
    shell: Store<Shell>,
    /// Whether the latest pointer was a finger or a pen. Safari's click does not say.
    is_touch: Cell<bool>,
    /// The control that was last tapped.
    last_control: RefCell<Option<Element>>,
}

/// Guards all of `scope` for as long as the listeners are kept.
pub(super) fn ignore_slips(scope: &EventTarget, shell: &Store<Shell>) -> [EventListener; 3] {
    let guard = Rc::new(Guard {
        shell: shell.clone(),
        is_touch: Cell::new(false),
        last_control: RefCell::default(),
    });
    // A `mousedown` would move focus, open a list or select a word.
    ["pointerdown", "mousedown", "click"].map(|name| {
        let guard = guard.clone();
        bind(scope, name, Box::new(move |event| guard.hear(name, event)))
    })
}

impl Guard {
    fn hear(&self, name: &str, event: &Event) {
        if name == "pointerdown" {
            return self
                .is_touch
                .set(event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse");
        }
        // A key or a script clicks with a count of 0.
        let Some(mouse) = event
            .dyn_ref::<MouseEvent>()
            .filter(|mouse| mouse.detail() > 0)
        else {
            return;
        };
        let tap = Tap {
            time: event.time_stamp() as u32,
            x: mouse.client_x() as u32,
            y: mouse.client_y() as u32,
        };
        let control = dom::target(event, CONTROLS);
        let is_slip = self.is_slip(tap, mouse.detail(), control.as_ref());
        if is_slip {
            event.prevent_default();
            event.stop_propagation();
        }
        if name == "click" {
            self.shell.dispatch(ShellAction::Tap(
                (is_slip || control.is_some()).then_some(tap),
            ));
            if !is_slip {
                self.last_control.replace(control);
            }
        }
    }

    fn is_slip(&self, tap: Tap, clicks: i32, control: Option<&Element>) -> bool {
        let first = self.shell.state().last_tap;
        let is_same = control.is_some() && control == self.last_control.borrow().as_ref();
        let is_double_tap =
            first.is_some_and(|first| tap.is_soon_after(first) && (is_same || tap.is_near(first)));
        let is_second = clicks > 1 || (self.is_touch.get() && is_double_tap);
        let is_once = control.is_some_and(|control| control.has_attribute("data-once"));
        is_second && (is_once || (first.is_some() && !is_same))
    }
}
