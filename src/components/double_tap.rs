//! Drops the second half of a double click or double tap on a control, where it would be a slip.
//!
//! The first half may have moved the page, so that the second lands on something
//! else. And a control marked `data-once`, such as Check board, is not to be
//! used twice by one gesture. Any other control, and any tile, takes both halves.
//!
//! The same goes for a key: if Enter takes its button away, a second Enter must not reach what gets focus.
//!
//! With Ignore repeats, each of those guards lasts a second, and no control takes a second use within it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, MouseEvent, PointerEvent};

use super::listener::bind;
use crate::browser::dom;
use crate::browser::keys::{Key, Keystroke};
use crate::store::shell::{Flag, REPEAT_MS, Repeats, Shell, ShellAction, Tap, is_double};
use crate::store::{Source, Store};

const CONTROLS: &str = "button:not(.tile), a, label, summary";
/// What a click works. A label passes its click on to its checkbox.
const CLICKED: &str = "button:not(.tile), a, summary, [type=checkbox]";

struct Guard {
    shell: Store<Shell>,
    /// Whether the latest pointer was a finger or a pen. Safari's click does not say.
    is_touch: Cell<bool>,
    /// The control that was last tapped.
    last_control: RefCell<Option<Element>>,
    /// The latest key, if it went down on a button: that button, and the time.
    last_key: RefCell<Option<(Key, Element, u32)>>,
    repeats: Repeats<Element>,
}

/// Guards all of `scope` for as long as the listeners are kept.
pub(super) fn ignore_slips(scope: &EventTarget, shell: &Store<Shell>) -> [EventListener; 4] {
    let guard = Rc::new(Guard {
        shell: shell.clone(),
        is_touch: Cell::new(false),
        last_control: RefCell::default(),
        last_key: RefCell::default(),
        repeats: Repeats::default(),
    });
    // A `mousedown` would move focus, open a list or select a word.
    ["keydown", "pointerdown", "mousedown", "click"].map(|name| {
        let guard = guard.clone();
        bind(scope, name, Box::new(move |event| guard.hear(name, event)))
    })
}

impl Guard {
    fn hear(&self, name: &str, event: &Event) {
        match name {
            "keydown" => _ = Keystroke::of(event).map(|stroke| self.hear_key(&stroke, event)),
            "pointerdown" => self
                .is_touch
                .set(event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse"),
            _ if dom::is_pointer_click(event) => self.hear_pointer(name, event),
            _ => {}
        }
        if name == "click" && !event.default_prevented() && self.is_repeat(event) {
            swallow(event);
        }
    }

    fn ignores_repeats(&self) -> bool {
        self.shell.state().guards_clicks(Flag::IgnoreRepeats)
    }

    /// Every use is noted, so that the click that turns the setting on is guarded too.
    fn is_repeat(&self, click: &Event) -> bool {
        let admits = |control| {
            self.repeats
                .admits(control, click.time_stamp() as u32, REPEAT_MS)
        };
        !dom::target(click, CLICKED).is_none_or(admits) && self.ignores_repeats()
    }

    /// Whether two inputs, at these times, are one gesture.
    fn is_double(&self, first: u32, second: u32) -> bool {
        is_double(first, second)
            || (self.ignores_repeats() && second.wrapping_sub(first) < REPEAT_MS)
    }

    fn hear_pointer(&self, name: &str, event: &Event) {
        let mouse = event.unchecked_ref::<MouseEvent>();
        let tap = Tap {
            time: event.time_stamp() as u32,
            x: mouse.client_x() as u32,
            y: mouse.client_y() as u32,
        };
        let control = dom::target(event, CONTROLS);
        let is_slip = self.is_slip(tap, mouse.detail(), control.as_ref());
        if is_slip {
            swallow(event);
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

    fn hear_key(&self, stroke: &Keystroke, event: &Event) {
        let time = event.time_stamp() as u32;
        let is_slip = self
            .last_key
            .borrow()
            .as_ref()
            .is_some_and(|(key, button, then)| {
                *key == stroke.key
                    && !button.is_connected()
                    && (stroke.repeat || self.is_double(*then, time))
            });
        if is_slip {
            swallow(event);
        } else {
            let button = dom::target(event, "button:not(.tile)")
                .filter(|_| matches!(stroke.key, Key::Enter | Key::Space));
            self.last_key
                .replace(button.map(|button| (stroke.key, button, time)));
        }
    }

    fn is_slip(&self, tap: Tap, clicks: i32, control: Option<&Element>) -> bool {
        let first = self.shell.state().last_tap;
        let is_same = control.is_some() && control == self.last_control.borrow().as_ref();
        let is_double_tap = first.is_some_and(|first| {
            self.is_double(first.time, tap.time) && (is_same || tap.is_near(first))
        });
        let is_second =
            clicks > 1 || (is_double_tap && (self.is_touch.get() || self.ignores_repeats()));
        let is_once = control.is_some_and(|control| control.has_attribute("data-once"));
        is_second && (is_once || (first.is_some() && !is_same))
    }
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}
