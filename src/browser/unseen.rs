//! Notes when an element that has focus is scrolled out of sight by a page that the game cannot measure.

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};

use super::dom;

const UNSEEN: &str = "data-unseen";
/// The event to send a watched element on scrolling it into view.
pub const SHOWN: &str = "shown";

/// Watches for as long as it is kept. Only an intersection observer knows what shows of an iframe.
pub struct Watch {
    observer: IntersectionObserver,
    _on_sight: Closure<dyn Fn(Array)>,
    _on_return: [EventListener; 2],
}

impl Watch {
    pub fn new(element: &Element) -> Option<Self> {
        let on_sight = Closure::<dyn Fn(Array)>::new(|entries: Array| {
            let latest = IntersectionObserverEntry::unchecked_from_js(entries.at(-1));
            let is_unseen = !latest.is_intersecting() && dom::holds_focus(&latest.target());
            _ = latest
                .target()
                .toggle_attribute_with_force(UNSEEN, is_unseen);
        });
        let observer = IntersectionObserver::new(on_sight.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        // These bring it back into view, and the next key may come before the observer hears of that.
        let on_return = ["focusin", SHOWN].map(|name| {
            let (watched, observer) = (element.clone(), observer.clone());
            EventListener::new(element, name, move |_| {
                // What it has yet to report is out of date.
                observer.take_records();
                _ = watched.remove_attribute(UNSEEN);
            })
        });
        Some(Self {
            observer,
            _on_sight: on_sight,
            _on_return: on_return,
        })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Whether none of a watched element shows.
pub fn is_unseen(element: &Element) -> bool {
    dom::is_scrolled_away(element) || element.has_attribute(UNSEEN)
}
