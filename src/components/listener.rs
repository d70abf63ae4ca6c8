//! Event listeners that go when their component goes.
//!
//! Yew's own `onclick` and its kin bind listeners on the app's root and never
//! remove them, which leaks an app each time an embed is removed. So no
//! component uses them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use web_sys::{Element, Event, EventTarget};
use yew::platform::spawn_local;
use yew::prelude::*;

/// Is given the component's element, and the event.
pub(super) type Handler = Rc<dyn Fn(&Element, &Event)>;

/// Listens in the capture phase, so an outer component hears before an inner one.
pub(super) fn bind(
    target: &EventTarget,
    name: &'static str,
    handler: Box<dyn Fn(&Event)>,
) -> EventListener {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(target, name, options, handler)
}

/// Listens in the bubble phase, once all that is inside the target has heard.
pub(super) fn bind_last(
    target: &EventTarget,
    name: &'static str,
    handler: Box<dyn Fn(&Event)>,
) -> EventListener {
    EventListener::new(target, name, handler)
}

/// Binds listeners once the component is in the page, and drops them when it goes.
///
/// An effect alone would be late. After a slow render Yew gives the browser a turn before it runs
/// the effects, and a tap in that turn would be lost. So a microtask binds them if it comes first.
#[hook]
pub(super) fn use_bound(bind_all: Box<dyn FnOnce() -> Vec<EventListener>>) {
    let binding = use_memo((), |()| {
        let (pending, bound) = (Cell::new(Some(bind_all)), Cell::new(Vec::new()));
        let binding = Rc::new(move || _ = pending.take().map(|bind_all| bound.set(bind_all())));
        let if_mounted = Rc::downgrade(&binding);
        spawn_local(async move { _ = if_mounted.upgrade().map(|bind| bind()) });
        binding
    });
    use_effect_with((), move |()| binding());
}

/// Calls the latest `handler` for each such event on or inside the node.
#[hook]
pub(super) fn use_listener(node: &NodeRef, name: &'static str, handler: Handler) {
    let latest: Rc<RefCell<Handler>> = use_mut_ref(|| handler.clone());
    latest.replace(handler);
    let node = node.clone();
    use_bound(Box::new(move || {
        let Some(element) = node.cast::<Element>() else {
            return Vec::new();
        };
        let target = element.clone();
        let hear = move |event: &Event| {
            let handler = latest.borrow().clone();
            handler(&element, event);
        };
        vec![bind(&target, name, Box::new(hear))]
    }));
}
