//! Keeps the keys that an embed uses from its host, whose shortcuts would act on them too.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Reflect;
use web_sys::{Event, EventTarget};

use super::listener::bind_last;
use crate::browser::dom;
use crate::browser::keys::{Key, Keystroke};

const FIELDS: &str = "textarea, select, input:not([type=checkbox], [type=file])";
const CONTROLS: &str = "button, summary, input";
const SCROLLERS: &str = ".disclosed, .sheet";

/// Stops all three events of each such key at `root`, for as long as the listeners are kept.
pub(super) fn keep_own_keys(root: &EventTarget) -> [EventListener; 3] {
    // The codes of the keys whose latest `keydown` was ours.
    let kept: Rc<RefCell<Vec<String>>> = Rc::default();
    ["keydown", "keypress", "keyup"].map(|name| {
        let kept = kept.clone();
        let hear = move |event: &Event| {
            let Some(code) = code_of(event) else {
                return;
            };
            let mut kept = kept.borrow_mut();
            if name == "keydown" {
                kept.retain(|other| *other != code);
                kept.extend(is_ours(event).then(|| code.clone()));
            }
            if kept.contains(&code) {
                event.stop_propagation();
            }
        };
        bind_last(root, name, Box::new(hear))
    })
}

/// Autofill sends key events that have no code.
fn code_of(event: &Event) -> Option<String> {
    Reflect::get(event, &"code".into()).ok()?.as_string()
}

/// The game cancels each key that it acts on itself. The others here are ones that the browser acts on for it.
fn is_ours(event: &Event) -> bool {
    let is_on = |selector| dom::target(event, selector).is_some();
    let Some(stroke) = Keystroke::of(event) else {
        // An input method is composing.
        return true;
    };
    match stroke.key {
        _ if event.default_prevented() => true,
        _ if is_on(FIELDS) => stroke.is_typing(),
        _ if stroke.modified => false,
        Key::Enter => is_on(CONTROLS) || is_on("a"),
        Key::Space => is_on(CONTROLS) || is_on(SCROLLERS),
        Key::Arrow(_) => is_on(SCROLLERS),
        _ => false,
    }
}
