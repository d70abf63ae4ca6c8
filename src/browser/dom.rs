//! Finding, focusing and revealing elements, in a document or a shadow root alike.

use wasm_bindgen::JsCast;
use web_sys::{
    Document, Element, Event, FocusOptions, HtmlElement, HtmlSelectElement, MouseEvent,
    ScrollIntoViewOptions, ScrollLogicalPosition, ShadowRoot,
};

pub fn document() -> Option<Document> {
    web_sys::window()?.document()
}

pub fn find(within: &Element, selector: &str) -> Option<Element> {
    within.query_selector(selector).ok()?
}

/// The event's target, or its nearest ancestor, that matches.
pub fn target(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_ref::<Element>()?
        .closest(selector)
        .ok()?
}

/// Whether a click came from a mouse, pen or finger, and not from a key.
pub fn is_pointer_click(event: &Event) -> bool {
    event
        .dyn_ref::<MouseEvent>()
        .is_some_and(|click| click.detail() > 0)
}

pub fn text_is_selected() -> bool {
    let selection = web_sys::window().and_then(|window| window.get_selection().ok()?);
    selection.is_some_and(|selection| !selection.is_collapsed())
}

/// The element with focus, in the document or shadow root that holds `near`.
pub fn focused(near: &Element) -> Option<Element> {
    match near.get_root_node().dyn_into::<ShadowRoot>() {
        Ok(root) => root.active_element(),
        Err(_) => document()?.active_element(),
    }
}

pub fn holds_focus(element: &Element) -> bool {
    element.contains(focused(element).as_deref())
}

/// Whether focus is on nothing, or only parked on a screen's heading.
pub fn focus_is_idle() -> bool {
    let focused = document().and_then(|document| document.active_element());
    focused.is_none_or(|element| element.matches("body, .lights-out h1").unwrap_or(false))
}

/// Moves focus without scrolling anything.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element
        .unchecked_ref::<HtmlElement>()
        .focus_with_options(&options);
}

/// Moves a list on to its next choice, or clicks anything else.
pub fn operate(control: &Element) {
    if control.tag_name() != "SELECT" {
        return control.unchecked_ref::<HtmlElement>().click();
    }
    let list = control.unchecked_ref::<HtmlSelectElement>();
    let next = list.selected_index() + 1;
    list.set_selected_index(if next < list.length() as i32 { next } else { 0 });
    let _ = Event::new("change").and_then(|change| list.dispatch_event(&change));
}

/// Whether at least this share of the element's height, and some of it, is within the window.
fn shows(element: &Element, share: f64) -> bool {
    let place = element.get_bounding_client_rect();
    let height = web_sys::window().and_then(|window| window.inner_height().ok()?.as_f64());
    let least = (place.bottom() - place.top()) * share;
    place.bottom() > least && Some(place.top() + least) < height
}

/// Whether the element's middle is within the window's height.
pub fn is_in_sight(element: &Element) -> bool {
    shows(element, 0.5)
}

/// Whether none of the element is within the window.
pub fn is_scrolled_away(element: &Element) -> bool {
    !shows(element, 0.0)
}

/// Scrolls the page as Space does, which leaves a little of the last screen in view.
pub fn scroll_by_a_page(is_back: bool) -> Option<()> {
    let window = web_sys::window()?;
    let page = window.inner_height().ok()?.as_f64()? * 0.8;
    window.scroll_by_with_x_and_y(0.0, if is_back { -page } else { page });
    Some(())
}

pub fn page_is_scrolled() -> bool {
    web_sys::window().and_then(|window| window.scroll_y().ok()) > Some(0.0)
}

/// Scrolls the page as little as will show the element. A host's page moves only when
/// the element is wholly out of sight, which only the browser can tell inside an iframe.
pub fn reveal(element: &Element) {
    let is_framed =
        web_sys::window().is_some_and(|window| window.parent().ok().flatten() != Some(window));
    if !is_framed && element.get_root_node().has_type::<ShadowRoot>() && shows(element, 0.0) {
        return;
    }
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls the frame, and nothing around it, as little as will show the element.
pub fn reveal_within(frame: &Element, element: &Element) {
    /// Room for the selection's outline and a scroll bar.
    const MARGIN: f64 = 24.0;
    let (outer, inner) = (
        frame.get_bounding_client_rect(),
        element.get_bounding_client_rect(),
    );
    let overhang = |before: f64, after: f64| (before - MARGIN).min(0.0) + (after + MARGIN).max(0.0);
    frame.scroll_by_with_x_and_y(
        overhang(inner.left() - outer.left(), inner.right() - outer.right()),
        overhang(inner.top() - outer.top(), inner.bottom() - outer.bottom()),
    );
}
