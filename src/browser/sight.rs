//! Floats a message at the top of the game's visible part, while its own place is out of sight.
//!
//! Only an intersection observer knows what shows of an iframe, or of a host's scrolling box.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{
    DomRectReadOnly, Element, Event, HtmlElement, IntersectionObserver, IntersectionObserverEntry,
    IntersectionObserverInit, KeyboardEvent,
};

use super::{dom, page};

/// The attribute that `styles/notice.css` floats an element by.
const AFLOAT: &str = "data-afloat";
/// The space between a floating message and the top of the view, in pixels.
const GAP: f64 = 4.0;
/// A place counts as seen once this share of it shows.
const WHOLE: f64 = 0.98;

#[derive(Clone, Copy, PartialEq)]
pub enum Stay {
    UntilNextAction,
    UntilSeenInPlace,
}

/// Dropping it puts the message back in its place.
pub struct Floating {
    message: Rc<Placed>,
    observer: IntersectionObserver,
    _on_sight: Closure<dyn Fn(Array)>,
}

/// A message, its place in the page, and the game that it belongs to.
struct Placed {
    card: HtmlElement,
    home: HtmlElement,
    game: Element,
    stay: Stay,
    is_judged: Cell<bool>,
    listeners: RefCell<Vec<EventListener>>,
}

impl Floating {
    /// Looks after the next frame, by which time any scrolling for the same action has been done.
    pub fn if_unseen(card: HtmlElement, stay: Stay) -> Option<Self> {
        let message = Rc::new(Placed {
            home: card.parent_element()?.unchecked_into(),
            game: dom::closest(&card, ".lights-out")?,
            card,
            stay,
            is_judged: Cell::new(false),
            listeners: RefCell::default(),
        });
        let watched = message.clone();
        let on_sight = Closure::<dyn Fn(Array)>::new(move |entries: Array| watched.hear(&entries));
        let options = IntersectionObserverInit::new();
        options.set_threshold(&Array::of2(&0.into(), &WHOLE.into()));
        let observer =
            IntersectionObserver::new_with_options(on_sight.as_ref().unchecked_ref(), &options)
                .ok()?;
        observer.observe(&message.game);
        observer.observe(&message.home);
        Some(Self {
            message,
            observer,
            _on_sight: on_sight,
        })
    }
}

impl Drop for Floating {
    fn drop(&mut self) {
        self.observer.disconnect();
        self.message.land();
    }
}

impl Placed {
    fn hear(self: &Rc<Self>, entries: &Array) {
        let is_first = !self.is_judged.replace(true);
        for entry in entries
            .iter()
            .map(IntersectionObserverEntry::unchecked_from_js)
        {
            match (entry.target() == self.game, entry.is_intersecting()) {
                (true, true) if is_first => {
                    _ = self.float_unless_within(&entry.intersection_rect())
                }
                (true, false) => self.land(),
                (false, _) if !is_first && entry.intersection_ratio() >= WHOLE => self.land(),
                _ => {}
            }
        }
    }

    fn float_unless_within(self: &Rc<Self>, visible: &DomRectReadOnly) -> Option<()> {
        let place = self.card.get_bounding_client_rect();
        let bottom = visible.bottom().min(page::top_of_bar().unwrap_or(f64::MAX));
        let is_seen = place.top() >= visible.top() - 1.0 && place.bottom() <= bottom + 1.0;
        // A whole board that is read out would cover the board itself.
        if is_seen
            || (self.stay == Stay::UntilNextAction && place.height() > visible.height() * 0.75)
        {
            return None;
        }
        // It goes below the game's tools, and below any other message that floats.
        let top = dom::find_all(&self.game, &format!(".tools, [{AFLOAT}]"))
            .into_iter()
            .map(|other| other.get_bounding_client_rect().bottom())
            .fold(visible.top() + GAP, f64::max);

        let column = self.home.get_bounding_client_rect();
        set_pixels(&self.home, "min-height", column.height());
        set_pixels(&self.card, "width", column.width());
        self.card.set_attribute(AFLOAT, "").ok()?;
        // A host's transform can move the origin of `position: fixed`, so that is measured.
        let origin = self.card.get_bounding_client_rect();
        set_pixels(
            &self.card,
            "top",
            top.min(bottom - origin.height()).max(visible.top()) - origin.top(),
        );
        set_pixels(&self.card, "left", column.left() - origin.left());
        self.listen()
    }

    fn listen(self: &Rc<Self>) -> Option<()> {
        let on = |target: &web_sys::EventTarget, name, lands: fn(&Self, &Event) -> bool| {
            let message = Rc::downgrade(self);
            EventListener::new(target, name, move |event| {
                // This waits for the browser to scroll to a new focus, and lets the listener return before it is dropped.
                let (message, event) = (message.clone(), event.clone());
                Timeout::new(0, move || {
                    _ = message
                        .upgrade()
                        .filter(|message| lands(message, &event))
                        .map(|message| message.land())
                })
                .forget();
            })
        };
        let is_action = |message: &Self, event: &Event| {
            message.stay == Stay::UntilNextAction
                && !event.unchecked_ref::<KeyboardEvent>().repeat()
        };
        let window = dom::window_of(&self.game)?;
        self.listeners.replace(vec![
            on(&self.game, "click", is_action),
            on(&self.game, "keydown", is_action),
            // The site's own links lie outside the game, and a move within a shadow root is heard only there.
            on(&self.game, "focusin", |message, _| message.covers_focus()),
            on(&window, "focusin", |message, _| message.covers_focus()),
            on(&window, "resize", |message, _| {
                message.has_lost_its_column()
            }),
        ]);
        Some(())
    }

    fn covers_focus(&self) -> bool {
        let card = self.card.get_bounding_client_rect();
        let focused = dom::focused(&self.game).filter(|focused| !self.card.contains(Some(focused)));
        focused
            .map(|focused| focused.get_bounding_client_rect())
            .is_some_and(|other| {
                other.top() < card.bottom()
                    && other.bottom() > card.top()
                    && other.left() < card.right()
                    && other.right() > card.left()
            })
    }

    /// A phone's window changes height as it scrolls, so only a change of width counts.
    fn has_lost_its_column(&self) -> bool {
        let (card, home) = (
            self.card.get_bounding_client_rect(),
            self.home.get_bounding_client_rect(),
        );
        (card.left() - home.left()).abs() + (card.width() - home.width()).abs() > 1.0
    }

    fn land(&self) {
        self.listeners.take();
        if self.card.has_attribute(AFLOAT) {
            _ = self.card.remove_attribute(AFLOAT);
            _ = self.card.remove_attribute("style");
            _ = self.home.remove_attribute("style");
        }
    }
}

/// A strict Content Security Policy allows this where it refuses the `style` attribute.
fn set_pixels(element: &HtmlElement, property: &str, pixels: f64) {
    _ = element
        .style()
        .set_property(property, &format!("{}px", pixels.round() as i32));
}
