//! One switch: moves a highlight through the page's own controls, and uses the one that the player chooses.
//!
//! It finds them in the page, so a new screen is scanned with no more work. The highlight moves no
//! focus, and a live region speaks each step.

mod caption;
mod input;
mod survey;

pub(super) use caption::ScanCaption;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::START;
use super::listener::use_bound;
use crate::browser::dom;
use crate::messages::{Message, scan};
use crate::store::shell::{Flag, Highlight, Scan, ScanItem, Shell, ShellAction, Topic};
use crate::store::{Source, Store, use_selector};

/// The attribute that `styles/scanning.css` draws the highlight by.
const MARK: &str = "data-scan";
/// The events that a tile hears as the highlight comes and goes, so that it can show its preview.
pub(super) const ARRIVES: &str = "scanarrive";
pub(super) const LEAVES: &str = "scanleave";
/// Long enough for the page to show what a choice did.
const RENDER_MS: u32 = 60;
/// Using these twice is seldom meant, or would be a mistake.
const NOT_AGAIN: &str = ".tile, a, option, [data-once], [aria-expanded]";

struct Scanner {
    shell: Store<Shell>,
    root: NodeRef,
    /// It is `None` while the setting is off, and while a choice takes effect.
    scan: RefCell<Option<Scan<Element>>>,
    marked: RefCell<Vec<Element>>,
    /// What had focus at the latest step.
    focused: RefCell<Option<Element>>,
    timer: RefCell<Option<Timeout>>,
}

/// Scans while the setting is on. Call it before any hook that listens on the same root, so that it hears first.
#[hook]
pub(super) fn use_scanning(shell: &Store<Shell>, root: &NodeRef) {
    let scanner = use_memo((), |()| Scanner {
        shell: shell.clone(),
        root: root.clone(),
        scan: RefCell::default(),
        marked: RefCell::default(),
        focused: RefCell::default(),
        timer: RefCell::default(),
    });
    let heard = scanner.clone();
    use_bound(Box::new(move || input::listen(&heard)));
    let is_on = use_selector(shell, |shell| shell.settings.has(Flag::OneSwitch));
    use_effect_with(is_on, move |&is_on| {
        if is_on {
            scanner.introduce();
        }
        move || {
            if is_on {
                scanner.stop()
            }
        }
    });
}

impl Scanner {
    /// After a crash the game leaves the page, and Try again must still take a click.
    fn is_on(&self) -> bool {
        let is_in_page = self.root.get().is_some_and(|root| root.is_connected());
        is_in_page && self.shell.state().settings.has(Flag::OneSwitch)
    }

    fn step_ms(&self) -> u32 {
        self.shell.state().settings.scan_speed.step_ms()
    }

    fn after(self: &Rc<Self>, milliseconds: u32, then: impl FnOnce(&Rc<Self>) + 'static) {
        let scanner = Rc::downgrade(self);
        let timer = Timeout::new(milliseconds, move || _ = scanner.upgrade().inspect(then));
        self.timer.replace(Some(timer));
    }

    /// Says how it works, and begins at the board: Settings, where it may have been turned on, is closed.
    fn introduce(self: &Rc<Self>) {
        self.shell
            .dispatch(ShellAction::Scanned(Some(scan::Intro.into())));
        self.after(self.step_ms(), |scanner| {
            scanner.note_focus();
            scanner.shell.dispatch(ShellAction::Close(Topic::Settings));
            scanner.begin_soon(None);
        });
    }

    fn stop(&self) {
        self.timer.take();
        self.scan.take();
        self.mark(Vec::new(), "");
        self.shell.dispatch(ShellAction::Scanned(None));
    }

    /// The first step lasts twice as long, which leaves time to hear what the latest choice did.
    fn begin_soon(self: &Rc<Self>, again: Option<Element>) {
        self.scan.take();
        self.mark(Vec::new(), "");
        self.after(RENDER_MS, |scanner| {
            scanner.show(Scan::new(scanner.choices(), again), 2)
        });
    }

    fn step(self: &Rc<Self>) {
        if let Some(mut scan) = self.scan.take() {
            scan.step(self.choices());
            self.show(scan, 1);
        }
    }

    /// Takes what was highlighted when the switch went down.
    fn choose(self: &Rc<Self>, mut scan: Scan<Element>) {
        if scan.is_resting() {
            return self.begin_soon(None);
        }
        let Some(control) = scan.choose() else {
            return self.show(scan, 1);
        };
        let again = (!dom::matches(&control, NOT_AGAIN)).then(|| control.clone());
        self.begin_soon(again);
        // A slip may turn One switch off. With focus on its checkbox, the next Space turns it on again.
        if dom::matches(&control, "input") {
            dom::focus(&control);
        }
        self.note_focus();
        if control.is_connected() {
            dom::operate(&control);
        }
    }

    /// An embed hears the switch only while it has focus, so without that it offers nothing, and rests.
    fn choices(&self) -> Vec<ScanItem<Element>> {
        let Some(root) = self.root.cast::<Element>() else {
            return Vec::new();
        };
        let was_removed = self
            .focused
            .take()
            .is_some_and(|focused| !focused.is_connected());
        if was_removed && dom::focus_is_idle(&root) {
            focus_start(&root);
        }
        self.note_focus();
        let is_site = self.shell.state().surroundings.is_site;
        match is_site || dom::holds_focus(&root) {
            true => survey::choices(&root, is_site),
            false => Vec::new(),
        }
    }

    fn note_focus(&self) {
        let root = self.root.cast::<Element>().filter(dom::holds_focus);
        self.focused.replace(root.as_ref().and_then(dom::focused));
    }

    fn show(self: &Rc<Self>, scan: Scan<Element>, steps: u32) {
        let (caption, choice, look): (Message, _, _) = match scan.highlight() {
            Highlight::Resting => (scan::Resting.into(), None, ""),
            Highlight::Take(choice) => (survey::name(choice), Some(choice), "take"),
            Highlight::Leave(group) => (scan::Back.into(), Some(group), "leave"),
        };
        let controls = choice.map(ScanItem::things).unwrap_or_default();
        self.mark(controls.into_iter().map(survey::drawn_part).collect(), look);
        match scan.is_resting() {
            true => _ = self.timer.take(),
            false => self.after(steps * self.step_ms(), Self::step),
        }
        self.scan.replace(Some(scan));
        self.shell.dispatch(ShellAction::Scanned(Some(caption)));
    }

    fn mark(&self, controls: Vec<Element>, look: &str) {
        let before = self.marked.replace(controls.clone());
        for control in &before {
            _ = control.remove_attribute(MARK);
        }
        for control in &controls {
            _ = control.set_attribute(MARK, look);
        }
        for (marked, event) in [(&before, LEAVES), (&controls, ARRIVES)] {
            if let [only] = marked.as_slice() {
                dom::fire(only, event);
            }
        }
        // Where a group is too large to be seen whole, its start is in view.
        for control in controls.last().into_iter().chain(controls.first()) {
            dom::closest(control, ".board").inspect(|frame| dom::reveal_within(frame, control));
            dom::scroll_to(control);
        }
    }
}

fn focus_start(root: &Element) {
    dom::find(root, START)
        .or_else(|| dom::find(root, "button"))
        .inspect(dom::focus);
}
