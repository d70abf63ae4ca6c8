//! Notes when an element that has focus is scrolled out of sight by a page that the game cannot measure.

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};

use super::dom;

const UNSEEN: &str = "data-unseen";

/// Watches for as long as it is kept. Only an intersection observer knows what shows of an iframe.
pub struct Watch {
    observer: IntersectionObserver,
    _on_sight: Closure<dyn Fn(Array)>,
    _on_focus: EventListener,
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
        // Focus brings it back into view, and the next key may come before the observer hears of that.
        let watched = element.clone();
        let on_focus = EventListener::new(element, "focusin", move |_| {
            _ = watched.remove_attribute(UNSEEN)
        });
        Some(Self {
            observer,
            _on_sight: on_sight,
            _on_focus: on_focus,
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
