//! Finding, focusing and revealing elements, in a document or a shadow root alike.
//!
//! A host may move the game into a frame. So these use the element's own window, and never
//! `dyn_ref`, whose `instanceof` fails for a node or an event of another window.

use wasm_bindgen::JsCast;
use web_sys::{
    Document, Element, Event, FocusOptions, HtmlElement, HtmlSelectElement, MouseEvent, Node,
    ScrollIntoViewOptions, ScrollLogicalPosition, Window,
};

/// The document that loaded the module, which is the site's.
pub fn document() -> Option<Document> {
    web_sys::window()?.document()
}

pub fn window_of(element: &Element) -> Option<Window> {
    element.owner_document()?.default_view()
}

pub fn is_in_frame(element: &Element) -> bool {
    window_of(element).is_some_and(|window| window.parent().ok().flatten() != Some(window))
}

pub fn find(within: &Element, selector: &str) -> Option<Element> {
    within.query_selector(selector).ok()?
}

pub fn find_all(within: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = within.query_selector_all(selector) else {
        return Vec::new();
    };
    (0..found.length())
        .filter_map(|index| found.get(index))
        .map(JsCast::unchecked_into)
        .collect()
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

pub fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

/// Sends the element an event that does not bubble.
pub fn fire(element: &Element, name: &str) {
    _ = Event::new(name).and_then(|event| element.dispatch_event(&event));
}

/// The event's target, or its nearest ancestor, that matches.
pub fn target(event: &Event, selector: &str) -> Option<Element> {
    let node: Node = event.target()?.unchecked_into();
    let element =
        (node.node_type() == Node::ELEMENT_NODE).then(|| node.unchecked_into::<Element>());
    closest(&element?, selector)
}

/// Whether a click came from a mouse, pen or finger, and not from a key.
pub fn is_pointer_click(click: &Event) -> bool {
    click.unchecked_ref::<MouseEvent>().detail() > 0
}

pub fn text_is_selected(near: &Element) -> bool {
    let selection = window_of(near).and_then(|window| window.get_selection().ok()?);
    selection.is_some_and(|selection| !selection.is_collapsed())
}

/// The element with focus, in the document or shadow root that holds `near`.
pub fn focused(near: &Element) -> Option<Element> {
    // Both have the same property.
    near.get_root_node()
        .unchecked_into::<Document>()
        .active_element()
}

pub fn holds_focus(element: &Element) -> bool {
    element.contains(focused(element).as_deref())
}

/// Whether the page's focus is on nothing, or only parked on a screen's heading.
pub fn focus_is_idle(near: &Element) -> bool {
    let focused = near.owner_document().and_then(|page| page.active_element());
    focused.is_none_or(|element| matches(&element, "body, .lights-out h1"))
}

/// Moves focus without scrolling anything.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element
        .unchecked_ref::<HtmlElement>()
        .focus_with_options(&options);
}

/// Chooses an option, moves a list on to its next one, or clicks anything else.
pub fn operate(control: &Element) {
    let Some(list) = closest(control, "select") else {
        return control.unchecked_ref::<HtmlElement>().click();
    };
    let list = list.unchecked_into::<HtmlSelectElement>();
    match control.get_attribute("value") {
        Some(value) => list.set_value(&value),
        None => list.set_selected_index((list.selected_index() + 1) % list.length().max(1) as i32),
    }
    fire(&list, "change");
}

/// Whether at least this share of the element's height, and some of it, is within the window.
fn shows(element: &Element, share: f64) -> bool {
    let place = element.get_bounding_client_rect();
    let height = window_of(element).and_then(|window| window.inner_height().ok()?.as_f64());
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
pub fn scroll_by_a_page(near: &Element, is_back: bool) -> Option<()> {
    let window = window_of(near)?;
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
    let is_embedded = element.get_root_node().node_type() == Node::DOCUMENT_FRAGMENT_NODE;
    if is_in_frame(element) || !is_embedded || is_scrolled_away(element) {
        scroll_to(element);
    }
}

/// Scrolls any page, a host's too, as little as will show the element.
pub fn scroll_to(element: &Element) {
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
