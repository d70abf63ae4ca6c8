//! The switch: Space, Enter, or a click or tap anywhere. While scanning is on, these do nothing else.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::Scanner;
use crate::browser::dom;
use crate::browser::keys::{Key, Keystroke};
use crate::components::listener::bind;
use crate::components::shell_input::input_scope;
use crate::store::Source;
use crate::store::shell::{Flag, QUICK_REPEAT_MS, Repeats, Scan};

/// What takes typing.
const TEXT_FIELDS: &str = "textarea, input:not([type=checkbox], [type=file], [type=range])";

struct Input {
    scanner: Rc<Scanner>,
    /// The scan as it stood when a pointer went down. The pointer chooses as it comes up, unless it has scrolled.
    held: RefCell<Option<Scan<Element>>>,
    /// Whether the click that is to come belongs to a pointer that has already chosen.
    is_click_spent: Cell<bool>,
    repeats: Repeats<()>,
}

pub(super) fn listen(scanner: &Rc<Scanner>) -> Vec<EventListener> {
    let Some(scope) = input_scope(&scanner.shell, &scanner.root) else {
        return Vec::new();
    };
    let input = Rc::new(Input {
        scanner: scanner.clone(),
        held: RefCell::default(),
        is_click_spent: Cell::new(false),
        repeats: Repeats::default(),
    });
    let hear = |name, handle: fn(&Input, &Event) -> bool| {
        let input = input.clone();
        // The scanner's own clicks are not trusted, and go through.
        let keep = move |event: &Event| {
            if event.is_trusted() && handle(&input, event) {
                event.prevent_default();
                event.stop_immediate_propagation();
            }
        };
        bind(&scope, name, Box::new(keep))
    };
    vec![
        hear("keydown", Input::key_down),
        hear("keyup", |input, event| input.switch_key(event).is_some()),
        hear("pointerdown", Input::pointer_down),
        hear("pointerup", Input::pointer_up),
        // These would move focus, open a list or open a menu.
        hear("mousedown", |input, _| input.is_click_spent.get()),
        hear("contextmenu", |input, _| input.held.borrow().is_some()),
        hear("click", Input::click),
        hear("focusin", Input::focus),
    ]
}

/// Each handler returns whether the event was the switch's.
impl Input {
    /// Someone who has a keyboard too can still type in a field.
    fn switch_key(&self, event: &Event) -> Option<Keystroke> {
        let stroke = Keystroke::of(event).filter(|_| self.scanner.is_on())?;
        let is_switch = matches!(stroke.key, Key::Space | Key::Enter) && !stroke.modified;
        (is_switch && dom::target(event, TEXT_FIELDS).is_none()).then_some(stroke)
    }

    fn key_down(&self, event: &Event) -> bool {
        self.is_click_spent.set(false);
        let stroke = self.switch_key(event);
        if stroke.as_ref().is_some_and(|stroke| !stroke.repeat) {
            self.choose(self.current(), event);
        }
        stroke.is_some()
    }

    fn pointer_down(&self, event: &Event) -> bool {
        let is_switch = self.scanner.is_on() && event.unchecked_ref::<MouseEvent>().button() == 0;
        self.is_click_spent.set(is_switch);
        self.held.replace(self.current().filter(|_| is_switch));
        is_switch
    }

    fn pointer_up(&self, event: &Event) -> bool {
        // A tap wakes an embed, which from then on needs focus.
        let root = self
            .scanner
            .root
            .cast::<Element>()
            .filter(|_| self.is_click_spent.get());
        if let Some(root) = root.filter(|root| !dom::holds_focus(root) && !self.is_site()) {
            super::focus_start(&root);
        }
        self.choose(self.held.take(), event);
        self.is_click_spent.get()
    }

    /// A screen reader or a switch's own software may click with no pointer.
    fn click(&self, event: &Event) -> bool {
        let is_spent = self.is_click_spent.take();
        if !is_spent && self.scanner.is_on() {
            self.choose(self.current(), event);
            return true;
        }
        is_spent
    }

    /// An embed wakes when focus comes into it.
    fn focus(&self, _: &Event) -> bool {
        if !self.is_site() && self.current().is_some_and(|scan| scan.is_resting()) {
            self.scanner.begin_soon(None);
        }
        false
    }

    fn is_site(&self) -> bool {
        self.scanner.shell.state().surroundings.is_site
    }

    fn current(&self) -> Option<Scan<Element>> {
        self.scanner.scan.borrow().clone()
    }

    fn choose(&self, scan: Option<Scan<Element>>, event: &Event) {
        let ignores_repeats = self.scanner.shell.state().settings.has(Flag::IgnoreRepeats);
        let counts = || {
            !ignores_repeats
                || self
                    .repeats
                    .admits((), event.time_stamp() as u32, QUICK_REPEAT_MS)
        };
        if let Some(scan) = scan.filter(|_| self.scanner.is_on() && counts()) {
            self.scanner.choose(scan);
        }
    }
}
